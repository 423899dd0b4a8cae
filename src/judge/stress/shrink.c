/* Each kind of step is tried on long spans first, then on shorter ones down to a single grid, row,
 * column or cell, so that a large input takes few runs. */
#include "judge/stress/sample.h"

#include "base/memory.h"
#include "base/messages/error.h"

#include <string.h>

enum step { DROP_GRIDS, DROP_ROWS, DROP_COLUMNS, LOWER_CELLS };

struct shrinker {
    struct sample *sample;
    sample_test *test;
    void *context;
    bool shrank; /* in this round */
};

struct cut {
    enum step step;
    unsigned grid, first, span;
    uint8_t ceiling; /* for LOWER_CELLS */
};

static unsigned extent(const struct sample *sample, const struct cut *cut)
{
    const struct grid *grid = &sample->grids[cut->grid];
    return cut->step == DROP_GRIDS     ? sample->grid_count
           : cut->step == DROP_ROWS    ? grid->rows
           : cut->step == DROP_COLUMNS ? grid->columns
                                       : grid->rows * grid->columns;
}

/* Returns whether the cut changed anything. */
static bool apply(struct sample *sample, const struct cut *cut)
{
    struct grid *grid = &sample->grids[cut->grid];
    unsigned end = JARI_MIN(cut->first + cut->span, extent(sample, cut));
    unsigned span = end - cut->first;
    if (cut->step == DROP_GRIDS) {
        memmove(sample->grids + cut->first, sample->grids + end,
                (sample->grid_count - end) * sizeof *grid);
        sample->grid_count -= span;
        return true;
    }
    if (cut->step == LOWER_CELLS) {
        bool changed = false;
        for (unsigned cell = cut->first; cell < end; cell++) {
            changed |= grid->cells[cell] > cut->ceiling;
            grid->cells[cell] = JARI_MIN(grid->cells[cell], cut->ceiling);
        }
        return changed;
    }
    unsigned kept = 0;
    for (unsigned cell = 0; cell < grid->rows * grid->columns; cell++) {
        unsigned place = cut->step == DROP_ROWS ? cell / grid->columns : cell % grid->columns;
        if (place < cut->first || place >= end)
            grid->cells[kept++] = grid->cells[cell];
    }
    *(cut->step == DROP_ROWS ? &grid->rows : &grid->columns) -= span;
    return true;
}

static jari_status sweep(struct shrinker *shrinker, struct cut cut)
{
    struct sample *sample = shrinker->sample;
    for (cut.span = extent(sample, &cut); cut.span; cut.span /= 2)
        for (cut.first = 0; cut.first < extent(sample, &cut);) {
            struct sample smaller = *sample;
            bool fails = false;
            if (apply(&smaller, &cut) && jari_sample_is_legal(&smaller))
                JARI_TRY(shrinker->test(shrinker->context, &smaller, &fails));
            if (fails) {
                *sample = smaller;
                shrinker->shrank = true;
            } else {
                cut.first += cut.span;
            }
        }
    return JARI_OK;
}

jari_status jari_sample_shrink(struct sample *sample, sample_test *test, void *context)
{
    struct shrinker shrinker = {sample, test, context, true};
    unsigned values = jari_sample_bounds(sample->problem).values;
    while (shrinker.shrank) {
        shrinker.shrank = false;
        JARI_TRY(sweep(&shrinker, (struct cut){.step = DROP_GRIDS}));
        for (unsigned grid = 0; grid < sample->grid_count; grid++) {
            JARI_TRY(sweep(&shrinker, (struct cut){DROP_ROWS, .grid = grid}));
            JARI_TRY(sweep(&shrinker, (struct cut){DROP_COLUMNS, .grid = grid}));
            for (unsigned ceiling = 0; ceiling + 1 < values; ceiling++)
                JARI_TRY(
                    sweep(&shrinker, (struct cut){LOWER_CELLS, grid, .ceiling = (uint8_t)ceiling}));
        }
    }
    return JARI_OK;
}
