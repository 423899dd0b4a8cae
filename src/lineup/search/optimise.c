/* Finds allowed orders, climbs from them, and then tries to prove the best. */
#include "lineup/search/optimise.h"

#include "base/messages/error.h"
#include "base/numbers/random.h"
#include "lineup/bound/bound.h"

#include <math.h>

/* By counted work, so that the answer does not depend on the machine. */
static size_t count_climbs(const struct screen *screen, const struct openings *openings,
                           uint32_t choices, jari_lineup_goal goal)
{
    double cycles_a_climb = 5.0 * openings->count * (openings->count + screen->game->spares);
    double turns_a_cycle = 0;
    for (unsigned plan = 0; plan < screen->plan_count; plan++)
        turns_a_cycle += screen->game->batters * screen->plans[plan].horizon;
    double cycles = climbing_turns / turns_a_cycle;
    double all_cycles = choices;
    for (unsigned i = 2; i <= openings->count; i++)
        all_cycles *= i;
    if (goal == JARI_LINEUP_PROVE)
        cycles = fmin(cycles, climbing_share * all_cycles);
    return (size_t)fmax(FEWEST_CLIMBS, fmin(MOST_CLIMBS, cycles / cycles_a_climb));
}

static void rank_each_choice(struct ranking *ranking, const struct choices *choices)
{
    for (uint32_t index = 0; index < choices->count; index++) {
        struct openings openings = jari_openings(ranking->rules, jari_choice(choices, index));
        if (openings.count)
            openings.held.at[openings.positions[0]] = openings.batters[0];
        jari_rank_cycle(ranking, &openings.held);
    }
}

/* About how many cycles the screen would have to cover. */
static double count_cycles(const struct openings *openings, uint32_t choices)
{
    const struct rules *rules = openings->rules;
    uint32_t places[JARI_MAX_LINEUP];
    double cycles = choices;
    for (unsigned i = 0, twins = 0; i < openings->count; i++) {
        twins = openings->younger_twins >> i & 1 ? twins + 1 : 1;
        cycles *= (i + 1.0) / twins;
        places[i] = i;
    }
    if (!rules->streak_count && !rules->ranged_batters)
        return cycles;
    struct random random = jari_random_start(0, 0);
    struct order cycle = openings->held;
    unsigned allowed = 1;
    for (unsigned trial = 1; trial < TRIAL_CYCLES; trial++) {
        jari_random_shuffle(&random, places, openings->count);
        for (unsigned i = 0; i < openings->count; i++)
            cycle.at[openings->positions[i]] = openings->batters[places[i]];
        allowed += jari_allowed_leadoffs(rules, &cycle) && jari_meets_streaks(rules, &cycle);
    }
    return cycles * allowed / TRIAL_CYCLES;
}

/* By the bound where that is likely to be quicker, and if it leaves too much, by the screen. */
static jari_status prove(struct screen *screen, const struct openings *openings, uint32_t choices,
                         struct ranking *ranking, struct search *search, struct proof *proof,
                         jari_error *error)
{
    double cycles = count_cycles(openings, choices);
    if (jari_can_bound(screen->game) && cycles > jari_bound_cost(screen->game, ranking->rules)) {
        JARI_TRY(jari_prune(screen, ranking, cycles, search, proof, error));
        if (proof->complete || jari_search_stopped(search, -1))
            return JARI_OK;
    }
    double seconds = proof->seconds;
    double spent = jari_search_seconds(search);
    screen->leadoffs = openings->leadoffs;
    JARI_TRY(jari_prove(screen, openings, ranking, search, proof, error));
    if (proof->seconds > 0)
        proof->seconds += spent; /* a longer search would spend it again */
    if (!proof->complete && seconds > 0)
        proof->seconds = proof->seconds > 0 ? fmin(seconds, proof->seconds) : seconds;
    return JARI_OK;
}

jari_status jari_optimise(struct screen *screen, struct ranking *ranking, jari_lineup_goal goal,
                          struct search *search, struct proof *proof, jari_error *error)
{
    struct choices choices;
    jari_count_choices(&choices, ranking->rules);
    struct openings openings = jari_openings(ranking->rules, jari_choice(&choices, 0));
    /* With no opening, or one among pins, each choice has only one cycle. */
    bool one_cycle = openings.count <= 1;
    struct order starts[MOST_CLIMBS] = {{{0}}};
    size_t count = 1;
    if (!one_cycle) {
        jari_screen_prepare(screen, ranking->game, ranking->rules, openings.front_length,
                            search->options.kernel);
        count = count_climbs(screen, &openings, choices.count, goal);
    }
    JARI_TRY(jari_allowed_orders(ranking->rules, search, starts, &count, error));
    jari_rank_cycle(ranking, &starts[0]);
    proof->complete = one_cycle;
    if (one_cycle) {
        rank_each_choice(ranking, &choices);
    } else {
        search->stage = JARI_WORDS("looking for a good order");
        JARI_TRY(jari_improve(screen, ranking, starts, count, search, error));
    }
    if (!one_cycle && goal == JARI_LINEUP_PROVE) {
        search->stage = JARI_WORDS("proving the best order");
        JARI_TRY(prove(screen, &openings, choices.count, ranking, search, proof, error));
    }
    double best = ranking->best[0].runs;
    proof->upper_bound = proof->complete ? best : fmax(best, proof->upper_bound);
    jari_ranking_add_twins(ranking);
    return JARI_OK;
}
