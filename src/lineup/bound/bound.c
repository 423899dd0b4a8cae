/* Fits the waves side by side, and adds up their prices. */
#include "lineup/bound/bound.h"

#include "lineup/bound/tuning.h"

#include <math.h>
#include <string.h>

bool jari_can_bound(const struct game *game)
{
    return game->batters >= FEWEST_SLOTS && game->batters + game->spares <= MOST_BATTERS &&
           jari_chain_states(game) <= MOST_ROWS &&
           jari_chain_states(game) * game->innings <= MOST_INNING_STATES;
}

double jari_bound_cost(const struct game *game, const struct rules *rules)
{
    double blocks = (double)jari_chain_states(game) / STATES;
    double cycles = cycles_a_bound * JARI_MAX(1, game->innings / 9.0) * blocks * blocks *
                    (jari_has_pins(rules) ? 2 : 1);
    return game->cap == NO_CAP ? cycles : JARI_MAX(cycles, cycles_a_capped_bound);
}

/* The waves fall short of the runs by at most a share of those of the cycle's best rotation. With
 * pins that rotation may not be allowed, so the share is made small, and taken of runs that no game
 * can pass. */
static void choose_spectrum(struct bound *bound, const struct rules *rules, float inning_runs)
{
    bool pinned = jari_has_pins(rules);
    bound->spectrum = jari_spectrum(&bound->chain, pinned ? pinned_echo : free_echo);
    double echo = bound->spectrum.echo;
    double share = echo / (1 - echo * echo) * (1 + 1e-9);
    bound->times = pinned ? 1 : 1 / (1 - share);
    /* `inning_runs` was rounded, perhaps downward, by under 1e-7 of itself. 1.001 amply covers it.
     */
    bound->plus = pinned ? share * bound->chain.innings * 1.001 * (double)inning_runs : 0;
}

struct bound *jari_bound_new(const struct game *game, const struct rules *rules, float inning_runs,
                             struct search *search)
{
    struct bound *bound = jari_allocate(1, sizeof *bound);
    if (!bound)
        return NULL;
    struct chain *chain = &bound->chain;
    bound->search = search;
    bound->tariff.features = &bound->features;
    bound->tariff.rules = rules;
    jari_chain_prepare(chain, game, search->options.kernel);
    jari_features_prepare(&bound->features, chain, game);
    choose_spectrum(bound, rules, inning_runs);
    JARI_TAKE(&bound->pool, bound->potentials, bound->spectrum.waves);
    JARI_TAKE(&bound->pool, bound->wave_prices, bound->spectrum.waves);
    for (size_t wave = 0; wave < bound->spectrum.waves && !bound->pool.failed; wave++) {
        struct potential *potential = &bound->potentials[wave];
        potential->wave = jari_wave(chain, bound->spectrum, wave);
        potential->features = &bound->features;
        potential->curvature =
            jari_matrix(&bound->pool, chain->kernel, chain->states, chain->states);
        for (unsigned slot = 0; slot < chain->slots; slot++) {
            potential->slopes[slot] =
                jari_matrix(&bound->pool, chain->kernel, chain->states, BLOCK);
            potential->visits[slot] =
                jari_matrix(&bound->pool, chain->kernel, chain->states, BLOCK);
            potential->values[slot] =
                jari_matrix(&bound->pool, chain->kernel, chain->states, BLOCK);
        }
    }
    if (bound->pool.failed)
        jari_bound_free(&bound);
    return bound;
}

void jari_bound_free(struct bound **bound)
{
    if (*bound)
        jari_pool_free(&(*bound)->pool);
    free(*bound);
    *bound = NULL;
}

static struct desk *make_desk(struct pool *pool, const struct bound *bound)
{
    const struct chain *chain = &bound->chain;
    struct desk *desk;
    if (!JARI_TAKE(pool, desk, 1))
        return NULL;
    desk->search = bound->search;
    for (size_t i = 0; i < JARI_COUNT(desk->square); i++)
        desk->square[i] = jari_matrix(pool, chain->kernel, chain->states, chain->states);
    for (size_t i = 0; i < JARI_COUNT(desk->narrow); i++)
        desk->narrow[i] = jari_matrix(pool, chain->kernel, chain->states, BLOCK);
    for (unsigned batter = 0; batter < chain->batters; batter++) {
        desk->factors[batter] = jari_matrix(pool, chain->kernel, chain->states, chain->states);
        for (size_t i = 0; i < JARI_COUNT(desk->narrows); i++)
            desk->narrows[i][batter] = jari_matrix(pool, chain->kernel, chain->states, BLOCK);
    }
    desk->flat = jari_matrix(pool, chain->kernel, BLOCK, chain->states);
    return pool->failed ? NULL : desk;
}

static size_t desk_bytes(const struct chain *chain)
{
    struct desk *desk = NULL;
    size_t squares = JARI_COUNT(desk->square) + chain->batters;
    size_t narrows = JARI_COUNT(desk->narrow) + 1 + JARI_COUNT(desk->narrows) * chain->batters;
    return 2 * sizeof(double) * chain->states * (squares * chain->states + narrows * BLOCK);
}

struct fitting {
    struct bound *bound;
    unsigned threads;
    double began;
    atomic_uint finished;
    atomic_bool failed, out_of_memory;
};

/* False if no curvature was found that suits every batter. */
static bool fit_potential(struct potential *potential, const struct bound *bound, struct desk *desk)
{
    const struct chain *chain = &bound->chain;
    jari_estimate(potential, desk);
    /* Under a cap, a better curvature costs more than it saves. */
    if (!potential->curved || chain->states == STATES)
        jari_fit_curvature(potential, desk, bound->examples);
    jari_matrix_mirror(potential->curvature);
    for (unsigned batter = 0; batter < chain->batters; batter++)
        if (!jari_factor(desk, &potential->wave, potential->curvature, batter,
                         &chain->turns[batter]))
            return false;
    for (unsigned slot = 0; slot < chain->slots; slot++) {
        jari_matrix_multiply(potential->slopes[slot], potential->curvature,
                             potential->visits[slot]);
        jari_matrix_mix(potential->slopes[slot], -2, potential->values[slot], 1);
    }
    jari_fit_slopes(potential, desk);
    return true;
}

/* Once every thread has done a wave, the pace shows whether the first fit can be done in time. */
static void judge_pace(struct fitting *fitting)
{
    struct bound *bound = fitting->bound;
    if (++fitting->finished != fitting->threads || bound->fits > 1)
        return;
    double seconds = jari_clock() - fitting->began;
    double needed = seconds * (double)bound->spectrum.waves / fitting->threads;
    if (needed - seconds > fitting_doubt * jari_search_seconds_left(bound->search)) {
        bound->fitting_seconds = needed;
        fitting->failed = true;
    }
}

static void fit_wave(void *context, size_t wave, unsigned worker)
{
    (void)worker;
    struct fitting *fitting = context;
    struct bound *bound = fitting->bound;
    if (fitting->failed || jari_search_stopped(bound->search, -1))
        return;
    JARI_SCRATCH(scratch);
    struct desk *desk = make_desk(&scratch, bound);
    if (!desk) {
        fitting->failed = fitting->out_of_memory = true;
    } else if (fit_potential(&bound->potentials[wave], bound, desk)) {
        jari_price(&bound->wave_prices[wave], &bound->potentials[wave], desk);
        judge_pace(fitting);
    } else {
        fitting->failed = true;
    }
}

/* False if a price is no number, or so large that sums of prices could overflow. */
static bool add_waves(struct bound *bound)
{
    bool sane = true;
    for (unsigned slot = 0; slot < bound->chain.slots; slot++)
        for (unsigned batter = 0; batter < bound->chain.batters; batter++)
            for (size_t i = 0; i < (size_t)FEATURES * FEATURES; i++) {
                double sum = 0;
                for (size_t wave = 0; wave < bound->spectrum.waves; wave++)
                    sum += bound->wave_prices[wave].forms[slot][batter][i];
                bound->tariff.prices.forms[slot][batter][i] = sum;
                sane &= fabs(sum) < 1e100;
            }
    return sane;
}

bool jari_bound_fit(struct bound *bound, const struct order *orders, size_t count)
{
    /* The first orders are spread widely, and count double to keep the fit sane far from the best.
     */
    unsigned renewal = bound->fits ? bound->fits + 2 : 1;
    bound->holds = false;
    if (!jari_add_sample(&bound->features, orders, count, 1.0 / renewal))
        return false;
    for (size_t i = 0; i < BLOCK; i += renewal)
        bound->examples[i] = orders[i];
    bound->fits++;
    size_t fitting_desks = MOST_BYTES_OF_THREADS / desk_bytes(&bound->chain);
    struct fitting fitting = {bound,
                              (unsigned)JARI_MIN(bound->search->options.threads, fitting_desks),
                              .began = jari_clock()};
    jari_run_tasks(fitting.threads, bound->spectrum.waves, fit_wave, &fitting);
    bound->holds = fitting.finished == bound->spectrum.waves && add_waves(bound);
    if (bound->holds)
        jari_lay_out_tariff(&bound->tariff);
    return !fitting.out_of_memory;
}
