/* A plan being drawn, and what its pages have in common. */
#ifndef JARI_PAPER_DOCUMENT_H
#define JARI_PAPER_DOCUMENT_H

#include "cairo/pen.h"
#include "paper/captions.h"
#include "paper/floor.h"

struct document {
    const jari_plan *plan;
    const jari_roster *roster; /* or NULL */
    jari_chart_options options;
    struct captions captions;
    struct pen pen;
};

/* One room of it. */
struct section {
    struct document *document;
    const jari_room *room;
    uint32_t number; /* of the room in the plan */
    uint32_t usable, taken;
    bool has_versions;
    struct floor floor;
    /* At a size of 1: the widest label, and a width that holds most people's longest word. */
    double label_width, word_width;
    unsigned page, page_count;
};

/* The caller frees `floor.spots`, even if this fails. */
jari_status jari_section_survey(struct section *section, struct document *document, uint32_t room,
                                jari_error *error);

static inline uint32_t jari_section_occupant(const struct section *section, uint32_t seat)
{
    return jari_plan_occupant(section->document->plan, section->number, seat);
}

struct size {
    double width, height;
};

struct size jari_paper_size(const struct document *document, bool landscape);

/* What is left of a page between its heading and its foot, and the page that leaves so much. */
struct box jari_page_body(const struct document *document, struct size page);
struct size jari_page_around(const struct document *document, struct size body);

/* Draws the heading and the foot, and returns the body. `what` is such as "Door list". The right
 * end of the heading, `reserved` wide, is left free. */
struct box jari_page_draw(struct section *section, struct size page, const char *what,
                          const char *remark, double reserved);

/* The same on the next page of a PDF. End it with cairo_show_page. */
struct box jari_page_begin(struct section *section, struct size page, const char *what,
                           const char *remark, double reserved);

#endif
