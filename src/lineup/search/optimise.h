/* The searches for the best batting orders. */
#ifndef JARI_LINEUP_SEARCH_OPTIMISE_H
#define JARI_LINEUP_SEARCH_OPTIMISE_H

#include "lineup/search/ranking.h"
#include "lineup/search/segments.h"

/* Climbs from each of `count` allowed orders, and ranks the peaks and their neighbours. */
jari_status jari_improve(const struct screen *screen, struct ranking *ranking,
                         const struct order *starts, size_t count, struct search *search,
                         jari_error *error);

/* What became of the bound in a search. */
enum bound_fate {
    BOUND_UNTRIED,  /* it does not serve the game, or the screen is quicker */
    BOUND_REFUSED,  /* no potential was found that suits every batter */
    BOUND_TOO_SLOW, /* its first fit would not have ended in time */
    BOUND_USED      /* until the proof, its rounds or the time ended */
};

struct proof {
    bool complete;
    double seconds;     /* what an incomplete one would have taken, or 0 */
    double upper_bound; /* runs that no allowed order can pass, or INFINITY */
    enum bound_fate bound;
};

/* Ranks every allowed order that the bound does not rule out, for a game that it serves. It stops
 * short if screening all `cycles` would be quicker. */
jari_status jari_prune(const struct screen *screen, struct ranking *ranking, double cycles,
                       struct search *search, struct proof *proof, jari_error *error);

/* Ranks every allowed order that might be among the best. */
jari_status jari_prove(const struct screen *screen, const struct openings *openings,
                       struct ranking *ranking, struct search *search, struct proof *proof,
                       jari_error *error);

/* Fills the ranking by both searches, or by the first alone if `goal` says so. Prepares `screen`.
 */
jari_status jari_optimise(struct screen *screen, struct ranking *ranking, jari_lineup_goal goal,
                          struct search *search, struct proof *proof, jari_error *error);

#endif
