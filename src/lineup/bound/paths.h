/* An order's price is the sum of its steps' prices. For one leadoff, the dearest way to finish an
 * order from any point follows by dynamic programming over the batters used and the last three. */
#ifndef JARI_LINEUP_BOUND_PATHS_H
#define JARI_LINEUP_BOUND_PATHS_H

#include "lineup/bound/potential.h"
#include "lineup/model/order_rules.h"

/* The prices, laid out for looking up. */
struct tariff {
    const struct features *features;
    const struct rules *rules;
    struct prices prices;
    /* The part of a price that does not depend on the earlier batters as a set, or -INFINITY if the
     * four batters break a rule. By slot, its batter, and the batters one back, ahead and two back.
     */
    double windows[MOST_BATTERS][MOST_BATTERS][MOST_BATTERS][MOST_BATTERS][MOST_BATTERS];
};

/* Sets the windows from the prices. */
void jari_lay_out_tariff(struct tariff *tariff);

struct paths {
    const struct tariff *tariff;
    unsigned leadoff;
    /* The first two steps depend on the last two batters. They are charged as a head, for the
     * second and third batters, and a tail, for the last two, which together are never less. */
    double seams[MOST_BATTERS][MOST_BATTERS][MOST_BATTERS]; /* step 1's part for the set */
    double heads[MOST_BATTERS][MOST_BATTERS], tails[MOST_BATTERS][MOST_BATTERS];
    uint32_t
        places[1 << MOST_BATTERS]; /* in `rests`, by set of earlier batters; 0 if no order has it */
    uint16_t candidates[1 << MOST_BATTERS]; /* by the same: who may come next */
    double rests[];                         /* the most that the steps from a slot on can cost */
};

size_t jari_paths_bytes(const struct chain *chain);
void jari_find_paths(struct paths *paths, const struct tariff *tariff, unsigned leadoff);

/* The first `length` batters of an order. */
struct stem {
    struct order order;
    unsigned length;
    uint32_t used;
    double paid; /* the head, and the steps from the third to the last but one */
    double most; /* no order that begins so has a higher price; a whole order's own */
};

enum { MOST_BRANCHES = MOST_BATTERS * MOST_BATTERS };

/* Of all the leadoff's orders, or -INFINITY if it has none. */
double jari_dearest_price(const struct paths *paths);

/* Lists the longer stems whose `most` is above `level`, and returns how many. A stem of length 1
 * stands for the leadoff, and grows by two batters; others grow by one. */
size_t jari_grow_stem(const struct paths *paths, const struct stem *stem, double level,
                      struct stem *branches);

#endif
