/* Draws along a sweep. Each state has a bound on its ways to finish: the sum of the bounds that its
 * moves lead to, rounded up. A move is made with probability exactly (its bound) / (this one), and
 * what rounding added is the chance that the trial fails. The ratios telescope, so every seating
 * has probability 1 / (the first bound), however coarse the rounding is. */
#ifndef JARI_RESEAT_DRAWING_BOUNDS_H
#define JARI_RESEAT_DRAWING_BOUNDS_H

#include "base/search.h"
#include "reseat/counting/sweep.h"
#include "reseat/drawing/trial.h"

enum { TABLE_PRECISION = 32 };

struct bound_table {
    const struct lists *choices;
    struct sweep sweep;
    unsigned precision; /* bits in a mantissa */
    struct bound {
        uint32_t mantissa; /* 0 at a dead end; otherwise its top bit is set */
        int32_t exponent;
    } * bounds; /* layer after layer */
};

/* Fills in the bounds of a table whose other fields are set. */
jari_status jari_bounds_fill(struct bound_table *table, struct search *search, jari_error *error);
void jari_bounds_clear(struct bound_table *table);

bool jari_bounds_try(const struct bound_table *table, struct trial *trial);

#endif
