/* The orders of one leadoff whose price is above a level: how many there are, and a visit to each.
 * Work is counted in stems, and an order costs as much as screening it does. */
#ifndef JARI_LINEUP_SEARCH_SURVIVORS_H
#define JARI_LINEUP_SEARCH_SURVIVORS_H

#include "base/numbers/random.h"
#include "lineup/bound/paths.h"
#include "lineup/bound/tuning.h"
#include "lineup/search/ranking.h"
#include "lineup/search/screen/screen.h"

struct survey {
    double work; /* an estimate of what ranking the survivors takes */
    size_t count;
    struct order orders[DESCENTS]; /* survivors, at random */
};

/* Makes so many random descents, at most DESCENTS. */
void jari_survey_survivors(struct survey *survey, const struct paths *paths, double level,
                           size_t descents, struct random *random);

struct sweep {
    const struct paths *paths;
    const struct screen *screen;
    struct ranking *ranking;
    struct search *search;
    double level, most_work;
    _Atomic uint64_t work; /* done */
    atomic_bool given_up, out_of_memory;
};

/* Ranks every survivor that might be among the best, or gives up past `most_work` or the time
 * limit. Which were ranked before it gave up depends on chance if there are several threads.
 * Returns the price above which no order was missed: the level, or INFINITY if it gave up. */
double jari_sweep_survivors(struct sweep *sweep, unsigned threads);

#endif
