/* One wave's share of the bound. Its potential gives the visits x to the states at a slot the value
 * x W x* + Re(x l), where the curvature W is fixed and the slope l depends on the slot's context.
 * Any potential for which every batter's W - P W P* is positive definite gives a true bound. All
 * the fitting only makes it tight. What has to be right is in price.c: jari_factor, which refuses
 * any other potential, and jari_price with its jari_step_gain. */
#ifndef JARI_LINEUP_BOUND_POTENTIAL_H
#define JARI_LINEUP_BOUND_POTENTIAL_H

#include "base/search.h"
#include "lineup/bound/features.h"

/* By slot and batter, a step's price as a quadratic form in its features. */
struct prices {
    double forms[MOST_BATTERS][MOST_BATTERS][FEATURES * FEATURES];
};

struct potential {
    struct wave wave;
    const struct features *features;
    struct matrix curvature;
    bool curved;                        /* whether the curvature suits every batter */
    struct matrix slopes[MOST_BATTERS]; /* by slot, with a column for each feature */
    /* Estimates, in the same form, of the visits (conjugated) and of the runs to come. */
    struct matrix visits[MOST_BATTERS], values[MOST_BATTERS];
};

/* A thread's matrices, with a row for each state. */
struct desk {
    struct search *search;
    struct matrix factors[MOST_BATTERS]; /* the Cholesky factor of each batter's W - P W P* */
    struct matrix square[9];
    struct matrix narrow[4], narrows[3][MOST_BATTERS]; /* of one block */
    struct matrix flat;                                /* the adjoint of a narrow one */
    struct chain_turn blend;
};

/* Sets a desk's factor for one batter, whose turn this is. False if there is none. */
bool jari_factor(struct desk *desk, const struct wave *wave, struct matrix curvature,
                 unsigned batter, const struct chain_turn *turn);

/* Brings the estimates up to date with the sample. */
void jari_estimate(struct potential *potential, struct desk *desk);

/* Fits the curvature to the estimates' errors on BLOCK orders, and sets `curved`. */
void jari_fit_curvature(struct potential *potential, struct desk *desk, const struct order *orders);

/* Fits the slopes to the sample. It takes the desk's factors as given, and leaves them. */
void jari_fit_slopes(struct potential *potential, struct desk *desk);

/* out = a step's gain a = weighted runs + P l' - l, with a column for each feature. If `linear`,
 * only the part that depends on the slopes. Uses the desk's first narrow matrix. */
void jari_step_gain(struct matrix out, const struct potential *potential, struct desk *desk,
                    const struct matrix *slopes, unsigned slot, unsigned batter, bool linear);

/* Sets the wave's prices from the desk's factors. */
void jari_price(struct prices *prices, const struct potential *potential, struct desk *desk);

#endif
