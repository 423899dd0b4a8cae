/* A plan being drawn, and one room's section of it. */
#ifndef JARI_PAPER_CHART_SECTION_H
#define JARI_PAPER_CHART_SECTION_H

#include "paper/chart/captions.h"
#include "paper/chart/floor.h"
#include "paper/page.h"

struct document {
    const jari_plan *plan;
    const jari_roster *roster; /* or NULL */
    jari_chart_options options;
    struct captions captions;
    struct frame frame;
};

struct section {
    struct document *document;
    const jari_pen *pen;
    const jari_room *room;
    uint32_t number; /* of the room in the plan */
    uint32_t usable, taken;
    uint32_t versions; /* the highest, or 0 */
    struct floor floor;
    jari_box *boxes; /* space for one for each seat */
    /* In a font of 1 point: the widest label, the space for a version beside it, and a width that
     * holds most people's longest word. */
    double label_width, version_width, word_width;
};

/* Free the section even if this fails. */
jari_status jari_section_survey(struct section *section, struct document *document, uint32_t room,
                                jari_error *error);
void jari_section_free(struct section *section);

/* A version as the chart shows it, such as "v2". Returns `text`. */
enum { VERSION_BYTES = 24 };
const char *jari_version_mark(const jari_pen *pen, uint32_t version, char text[VERSION_BYTES]);

static inline uint32_t jari_section_occupant(const struct section *section, uint32_t seat)
{
    return jari_plan_occupant(section->document->plan, section->number, seat);
}

#endif
