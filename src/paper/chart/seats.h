/* Draws a room's seats, or those of one part of it, with the front and a legend. */
#ifndef JARI_PAPER_CHART_SEATS_H
#define JARI_PAPER_CHART_SEATS_H

#include "paper/chart/section.h"

/* The height that the front and the legend take from a page's body. */
#define FURNITURE_HEIGHT 48.0

struct drawing {
    bool named;              /* boxes hold names, not just labels */
    double scale_x, scale_y; /* points to the room's unit */
    unsigned columns, rows;  /* of the parts that the room is cut into, by its seats' centres */
};

/* The smallest box in which a seat's text is legible. */
struct size jari_least_box(const struct section *section, bool named);

/* Parts are numbered across, then down. */
unsigned jari_part_of(const struct section *section, const struct drawing *drawing, uint32_t seat);

void jari_draw_seats(const struct section *section, const struct drawing *drawing, unsigned part,
                     jari_box body);

/* The whole room in miniature, with one part dark. */
void jari_draw_locator(const struct section *section, const struct drawing *drawing, unsigned part,
                       jari_box box);

#endif
