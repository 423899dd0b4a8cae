/* The bound on batting orders: a price for every order that its runs cannot pass, and that is a sum
 * over its slots. docs/algorithms/bound.md has the proof. */
#ifndef JARI_LINEUP_BOUND_BOUND_H
#define JARI_LINEUP_BOUND_BOUND_H

#include "lineup/bound/paths.h"

struct bound {
    struct pool pool;
    struct search *search;
    struct chain chain;
    struct features features;
    struct spectrum spectrum;
    struct potential *potentials; /* for each wave */
    struct prices *wave_prices;
    struct tariff tariff;
    /* The runs are at most `times` the price, and `plus`. Without pins this is only so for the best
     * rotation of each cycle. */
    double times, plus;
    bool holds;             /* whether the tariff gives a bound */
    double fitting_seconds; /* what a fit that was given up would have taken, or 0 */
    unsigned fits;
    struct order examples[BLOCK]; /* of the sample */
};

/* Whether the game is of a size that the bound serves. */
bool jari_can_bound(const struct game *game);

/* About how many cycles the screen covers in the time that a proof by the bound takes. */
double jari_bound_cost(const struct game *game, const struct rules *rules);

/* No inning of any order may expect more than `inning_runs`, but for its rounding to a float. NULL
 * for lack of memory. */
struct bound *jari_bound_new(const struct game *game, const struct rules *rules, float inning_runs,
                             struct search *search);
void jari_bound_free(struct bound **bound);

/* Adds BLOCK or more orders to the sample, fits the bound, and sets `holds`. It gives up if it
 * clearly cannot finish in time. False for lack of memory. */
bool jari_bound_fit(struct bound *bound, const struct order *orders, size_t count);

#endif
