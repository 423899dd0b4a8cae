#include "lineup/search/survivors.h"

#include <math.h>

/* About in proportion to the survivors that begin with a stem. */
static double promise_of(const struct stem *stem, double level, unsigned slots)
{
    double promise = 1;
    for (unsigned left = slots - stem->length, power = 0; left >= 3 && power < 3;
         left -= 3, power++)
        promise *= stem->most - level + 1e-9;
    return promise;
}

/* Knuth's estimate of the size of a tree: a stem stands for as many as the inverse of its chance.
 */
static void descend(struct survey *survey, const struct paths *paths, double level, double share,
                    struct random *random)
{
    unsigned slots = paths->tariff->rules->batters;
    struct stem stem = {.length = 1};
    struct stem branches[MOST_BRANCHES];
    while (stem.length < slots) {
        size_t count = jari_grow_stem(paths, &stem, level, branches);
        survey->work += share;
        if (!count)
            return;
        double total = 0;
        for (size_t i = 0; i < count; i++)
            total += promise_of(&branches[i], level, slots);
        double rest = total * (double)(jari_random_bits(random) >> 11) * 0x1p-53;
        size_t chosen = 0;
        while (chosen + 1 < count && (rest -= promise_of(&branches[chosen], level, slots)) > 0)
            chosen++;
        stem = branches[chosen];
        share *= total / promise_of(&stem, level, slots);
    }
    survey->work += share * STEMS_AN_ORDER;
    survey->orders[survey->count++] = stem.order;
}

void jari_survey_survivors(struct survey *survey, const struct paths *paths, double level,
                           size_t descents, struct random *random)
{
    survey->work = 0;
    survey->count = 0;
    for (size_t i = 0; i < descents; i++)
        descend(survey, paths, level, 1 / (double)descents, random);
}

struct sweeper {
    struct sweep *sweep;
    struct stem roots[MOST_BRANCHES];
    void *allocations[JARI_MAX_THREADS], *works[JARI_MAX_THREADS];
};

struct batch {
    size_t count;
    struct order orders[MOST_LANES];
};

static void screen_batch(struct sweep *sweep, struct batch *batch, void *work)
{
    const struct kernel *kernel = sweep->screen->kernel;
    float bounds[MOST_LANES];
    for (size_t first = 0; first < batch->count; first += kernel->lanes)
        kernel->bound_cycles(sweep->screen, batch->orders + first, work, bounds + first);
    for (size_t i = 0; i < batch->count; i++)
        if (bounds[i] >= sweep->ranking->threshold)
            jari_rank_cycle(sweep->ranking, &batch->orders[i]);
    batch->count = 0;
}

static void record_work(struct sweep *sweep, uint64_t work)
{
    uint64_t done = atomic_fetch_add(&sweep->work, work) + work;
    if ((double)done > sweep->most_work || jari_search_stopped(sweep->search, -1))
        sweep->given_up = true;
}

static void sweep_root(void *context, size_t index, unsigned worker)
{
    struct sweeper *sweeper = context;
    struct sweep *sweep = sweeper->sweep;
    const struct rules *rules = sweep->ranking->rules;
    if (!sweeper->works[worker])
        sweeper->works[worker] = jari_screen_vectors(
            sweep->screen, sweep->screen->kernel->work_size, &sweeper->allocations[worker]);
    if (!sweeper->works[worker])
        sweep->given_up = sweep->out_of_memory = true;
    struct stem waiting[MOST_BRANCHES] = {sweeper->roots[index]};
    struct batch batch = {.count = 0};
    uint64_t work = 0;
    for (size_t count = 1; count && !sweep->given_up;) {
        struct stem stem = waiting[--count];
        if (stem.length < rules->batters) {
            count += jari_grow_stem(sweep->paths, &stem, sweep->level, waiting + count);
            work++;
        } else if (jari_meets_streaks(rules, &stem.order)) {
            batch.orders[batch.count++] = stem.order;
            work += STEMS_AN_ORDER;
        }
        if (batch.count == MOST_LANES || !count)
            screen_batch(sweep, &batch, sweeper->works[worker]);
        if (work >= STEMS_BETWEEN_CHECKS || !count) {
            record_work(sweep, work);
            work = 0;
        }
    }
}

double jari_sweep_survivors(struct sweep *sweep, unsigned threads)
{
    struct sweeper sweeper = {.sweep = sweep};
    struct stem leadoff = {.length = 1};
    size_t count = jari_grow_stem(sweep->paths, &leadoff, sweep->level, sweeper.roots);
    jari_run_tasks(threads, count, sweep_root, &sweeper);
    for (size_t worker = 0; worker < JARI_MAX_THREADS; worker++)
        free(sweeper.allocations[worker]);
    return sweep->given_up ? (double)INFINITY : sweep->level;
}
