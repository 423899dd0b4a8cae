/* Draws along a sweep. Each state has a bound on its ways to finish: the sum of the bounds that its
 * moves lead to, rounded up. A move is made with probability exactly (its bound) / (this one), and
 * what rounding added is the chance that the trial fails. The ratios telescope, so every seating
 * has probability 1 / (the first bound), however coarse the rounding is. */
#ifndef JARI_RESEAT_DRAWING_TABLE_H
#define JARI_RESEAT_DRAWING_TABLE_H

#include "base/search.h"
#include "reseat/counting/sweep.h"
#include "reseat/drawing/trial.h"

enum { MOST_TABLE_STATES = 80000000, TABLE_PRECISION = 32 };

struct table {
    const struct lists *choices;
    struct sweep sweep;
    unsigned precision; /* bits in a mantissa */
    struct bound {
        uint32_t mantissa; /* 0 at a dead end; otherwise its top bit is set */
        int32_t exponent;
    } * bounds; /* layer after layer */
};

/* Fills in the bounds of a table whose other fields are set. */
jari_status jari_table_fill(struct table *table, struct search *search, jari_error *error);
void jari_table_clear(struct table *table);

bool jari_table_try(const struct table *table, struct trial *trial);

#endif
