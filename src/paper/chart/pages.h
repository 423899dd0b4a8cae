/* The pages of one room. */
#ifndef JARI_PAPER_CHART_PAGES_H
#define JARI_PAPER_CHART_PAGES_H

#include "paper/chart/section.h"

/* Call this first. Where names are short of space, it lets them have some of the empty seats'.
 * Fails if the room cannot be drawn legibly with this pen. */
jari_status jari_prepare_chart(struct section *section, jari_error *error);

/* The chart takes one page if it is legible so; else an overview, then a page per part. */
unsigned jari_count_chart_pages(const struct section *section);
jari_status jari_draw_chart_pages(const struct section *section, jari_error *error);

/* The chart as one picture, in whole points, as large as legibility asks. */
struct size jari_picture_size(const struct section *section);
void jari_draw_picture(const struct section *section, struct size size);

/* The door list, then the attendance sheet. */
unsigned jari_count_list_pages(const struct section *section);
jari_status jari_draw_list_pages(const struct section *section, jari_error *error);

#endif
