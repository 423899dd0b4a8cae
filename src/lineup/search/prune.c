/* The proof by the bound. Each round fits the bound, settles the leadoffs that it leaves few
 * orders, and adds the survivors of the others to the sample for the next. */
#include "lineup/search/optimise.h"

#include "base/messages/error.h"
#include "lineup/bound/bound.h"
#include "lineup/search/sample.h"

#include <math.h>

struct leadoff {
    double ceiling;       /* its unranked orders score no more; -INFINITY once it is settled */
    double work, seconds; /* of its sweeps */
};

struct pruner {
    const struct screen *screen;
    struct ranking *ranking;
    struct search *search;
    struct bound *bound;
    unsigned round;
    double threshold; /* the ranking's when the round began, so that threads change nothing */
    double most_work, skimming; /* for each leadoff in this round */
    atomic_bool out_of_memory;
    struct paths *paths[MOST_BATTERS]; /* by worker */
    struct leadoff leadoffs[MOST_BATTERS];
    struct survey surveys[MOST_BATTERS]; /* by leadoff */
    struct order sample[SAMPLE_SIZE];
};

static bool is_open(const struct pruner *pruner, unsigned leadoff)
{
    return pruner->leadoffs[leadoff].ceiling > -(double)INFINITY;
}

static double price_of(const struct pruner *pruner, double runs)
{
    return (runs - pruner->bound->plus) / pruner->bound->times;
}

static void lower_ceiling(struct pruner *pruner, unsigned leadoff, double price)
{
    double *ceiling = &pruner->leadoffs[leadoff].ceiling;
    *ceiling = fmin(*ceiling, price * pruner->bound->times + pruner->bound->plus);
    if (price <= price_of(pruner, pruner->threshold))
        *ceiling = -(double)INFINITY;
}

static void sweep_above(struct pruner *pruner, const struct paths *paths, double level,
                        double most_work, unsigned threads)
{
    struct leadoff *leadoff = &pruner->leadoffs[paths->leadoff];
    struct sweep sweep = {paths,          pruner->screen, pruner->ranking,
                          pruner->search, .level = level, .most_work = most_work};
    double began = jari_clock();
    lower_ceiling(pruner, paths->leadoff, jari_sweep_survivors(&sweep, threads));
    leadoff->seconds += jari_clock() - began;
    leadoff->work += (double)atomic_load(&sweep.work);
    if (sweep.out_of_memory)
        pruner->out_of_memory = true;
}

/* About the lowest level from `low` to `high` above which the survivors take no more than `work`.
 */
static double level_for(const struct paths *paths, double low, double high, double work,
                        struct random *random)
{
    struct survey survey;
    for (unsigned halving = 0; halving < LEVEL_HALVINGS; halving++) {
        double level = (low + high) / 2;
        jari_survey_survivors(&survey, paths, level, DESCENTS / LEVEL_HALVINGS, random);
        *(survey.work > work ? &low : &high) = level;
    }
    return high;
}

static const struct paths *paths_of(struct pruner *pruner, unsigned leadoff, unsigned worker)
{
    if (!is_open(pruner, leadoff) || pruner->out_of_memory ||
        jari_search_stopped(pruner->search, -1))
        return NULL;
    if (!pruner->paths[worker])
        pruner->paths[worker] = malloc(jari_paths_bytes(&pruner->bound->chain));
    if (pruner->paths[worker])
        jari_find_paths(pruner->paths[worker], &pruner->bound->tariff, leadoff);
    else
        pruner->out_of_memory = true;
    return pruner->paths[worker];
}

/* Ranks the leadoff's survivors, or if they would take more than `most_work`, the dearest of them
 * for `skimming`. That still lowers the ceiling, and may raise the threshold. */
static void try_leadoff(void *context, size_t index, unsigned worker)
{
    struct pruner *pruner = context;
    unsigned leadoff = (unsigned)index;
    const struct paths *paths = paths_of(pruner, leadoff, worker);
    if (!paths)
        return;
    struct survey *survey = &pruner->surveys[leadoff];
    struct random random = jari_random_start(pruner->search->options.seed,
                                             (pruner->round + 1) * MOST_BATTERS + leadoff);
    double level = price_of(pruner, pruner->threshold);
    double dearest = jari_dearest_price(paths);
    lower_ceiling(pruner, leadoff, dearest);
    jari_survey_survivors(survey, paths, level, DESCENTS, &random);
    bool skims = survey->work > pruner->most_work;
    sweep_above(pruner, paths,
                skims ? level_for(paths, level, dearest, pruner->skimming, &random) : level,
                overrun * (skims ? pruner->skimming : pruner->most_work), 1);
    if (!is_open(pruner, leadoff))
        survey->count = 0; /* later fits need not be tight here */
}

static void free_paths(struct pruner *pruner)
{
    for (size_t worker = 0; worker < MOST_BATTERS; worker++) {
        free(pruner->paths[worker]);
        pruner->paths[worker] = NULL;
    }
}

static double work_left(const struct pruner *pruner)
{
    double work = 0;
    for (unsigned leadoff = 0; leadoff < MOST_BATTERS; leadoff++)
        work += is_open(pruner, leadoff) ? 1 + pruner->surveys[leadoff].work : 0;
    return work;
}

static void try_leadoffs(struct pruner *pruner, double most_work, double skimming)
{
    const struct chain *chain = &pruner->bound->chain;
    size_t threads =
        JARI_MIN(pruner->search->options.threads, MOST_BYTES_OF_THREADS / jari_paths_bytes(chain));
    pruner->threshold = (double)pruner->ranking->threshold;
    pruner->most_work = most_work;
    pruner->skimming = skimming;
    jari_run_tasks((unsigned)threads, chain->batters, try_leadoff, pruner);
    free_paths(pruner);
}

/* Until all is settled or rounds no longer help. Returns whether the last had a bound. */
static bool play_rounds(struct pruner *pruner)
{
    struct random random = jari_random_start(pruner->search->options.seed, 0);
    double blocks = (double)pruner->bound->chain.states / STATES;
    double least_left = (double)INFINITY;
    for (unsigned idle = 0; pruner->round < MOST_ROUNDS && idle < IDLE_ROUNDS && least_left > 0;
         pruner->round++) {
        if (pruner->round)
            jari_sample_survivors(pruner->sample, pruner->surveys, &random);
        else
            jari_sample_near_the_best(pruner->sample, pruner->ranking, &random);
        if (!jari_bound_fit(pruner->bound, pruner->sample, SAMPLE_SIZE))
            pruner->out_of_memory = true;
        if (!pruner->bound->holds)
            return false;
        try_leadoffs(pruner, settling_work * (pruner->round + 1) * blocks, skimming_work);
        idle = work_left(pruner) > idle_share * least_left ? idle + 1 : 0;
        least_left = fmin(least_left, work_left(pruner));
    }
    return true;
}

static double seconds_to_finish(const struct pruner *pruner)
{
    double seconds = 0;
    double work = 1;
    for (unsigned leadoff = 0; leadoff < MOST_BATTERS; leadoff++) {
        seconds += pruner->leadoffs[leadoff].seconds;
        work += pruner->leadoffs[leadoff].work;
    }
    return seconds / work * work_left(pruner) / pruner->search->options.threads;
}

/* One leadoff may have nearly all the survivors, so the threads share each. */
static void finish(struct pruner *pruner)
{
    for (unsigned leadoff = 0; leadoff < MOST_BATTERS; leadoff++) {
        const struct paths *paths = paths_of(pruner, leadoff, 0);
        pruner->threshold = (double)pruner->ranking->threshold;
        if (paths)
            sweep_above(pruner, paths, price_of(pruner, pruner->threshold), (double)INFINITY,
                        pruner->search->options.threads);
    }
    free_paths(pruner);
}

static double upper_bound(const struct pruner *pruner)
{
    double most = pruner->ranking->best[0].runs;
    for (unsigned leadoff = 0; leadoff < MOST_BATTERS; leadoff++)
        most = fmax(most, pruner->leadoffs[leadoff].ceiling);
    return most;
}

/* Returns about how many seconds a proof takes in all, or 0 if that is not known. */
static double prune(struct pruner *pruner, double cycles)
{
    struct search *search = pruner->search;
    if (!play_rounds(pruner) || jari_search_stopped(search, -1))
        return fits_a_proof * pruner->bound->fitting_seconds;
    double seconds = seconds_to_finish(pruner);
    double in_all = jari_search_seconds(search) + seconds;
    bool in_reach = seconds <= least_doubt * jari_search_seconds_left(search);
    if (in_reach && work_left(pruner) < cycles * stems_a_cycle) {
        finish(pruner);
        return 0; /* if that did not end in time, the estimate was wrong */
    }
    if (!in_reach && upper_bound(pruner) > pruner->ranking->best[0].runs + trifling_gap)
        try_leadoffs(pruner, parting_work, parting_work);
    return in_all;
}

static enum bound_fate fate_of_bound(const struct pruner *pruner)
{
    if (pruner->bound->fitting_seconds > 0)
        return BOUND_TOO_SLOW;
    return pruner->round || pruner->search->stopped ? BOUND_USED : BOUND_REFUSED;
}

jari_status jari_prune(const struct screen *screen, struct ranking *ranking, double cycles,
                       struct search *search, struct proof *proof, jari_error *error)
{
    JARI_SCRATCH(scratch);
    struct bound *bound JARI_FREED_BY(jari_bound_free) =
        jari_bound_new(screen->game, ranking->rules, screen->later_runs[0], search);
    struct pruner *pruner;
    if (!bound || !JARI_TAKE(&scratch, pruner, 1))
        return JARI_FAIL_MEMORY(error);
    pruner->screen = screen;
    pruner->ranking = ranking;
    pruner->search = search;
    pruner->bound = bound;
    for (unsigned leadoff = 0; leadoff < MOST_BATTERS; leadoff++)
        pruner->leadoffs[leadoff].ceiling =
            (double)(leadoff < bound->chain.batters ? INFINITY : -INFINITY);
    double seconds = prune(pruner, cycles);
    proof->complete = work_left(pruner) == 0;
    proof->seconds = proof->complete ? 0 : seconds;
    proof->upper_bound = upper_bound(pruner);
    proof->bound = fate_of_bound(pruner);
    return pruner->out_of_memory ? JARI_FAIL_MEMORY(error) : JARI_OK;
}
