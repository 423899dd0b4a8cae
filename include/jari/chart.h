/* Plans on paper. This is libjari-chart, which needs pango and cairo. */
#ifndef JARI_CHART_H
#define JARI_CHART_H

#include <jari/roster.h>

#ifdef __cplusplus
extern "C" {
#endif

#define JARI_MAX_CHART_SEATS 10000 /**< In one room. */

typedef enum jari_paper { JARI_PAPER_A4, JARI_PAPER_LETTER } jari_paper;

typedef enum jari_view {
    JARI_VIEW_STUDENT, /**< The front is at the top, as those who sit in the room see it. */
    JARI_VIEW_TEACHER  /**< Turned round: the front is at the bottom. */
} jari_view;

enum {
    /** The chart and the door list show only the shortest unique end of each id. */
    JARI_CHART_ANONYMOUS = 1,
    /** A PDF holds no door list and no attendance sheet. */
    JARI_CHART_NO_LISTS = 2
};

typedef struct jari_chart_options {
    size_t size;
    const char *title; /**< Heads every page. */
    const char *note;  /**< Small print at the foot of every page, such as the seed. */
    /** Stated under each room's name, if there is one. */
    const jari_rule *rule;
    jari_paper paper;
    jari_view view;
    uint64_t flags; /**< JARI_CHART_ flags. */
} jari_chart_options;

/** Draws a plan in output->format. A PDF holds each room's chart and, if the plan has a roster, its
 *  door list and attendance sheet. SVG and PNG hold the charts alone. Needs never appear.
 *
 *  A character that no installed font has is JARI_BAD_INPUT, as is a room too large to be legible.
 *  Unlike jari, pango ends the process if it runs out of memory. `options` may be NULL. */
JARI_API jari_status jari_chart_write(const jari_plan *plan, const jari_chart_options *options,
                                      const jari_output *output, jari_error *error);

#ifdef __cplusplus
}
#endif
#endif
