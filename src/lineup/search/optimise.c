/* Finds allowed orders, climbs from them, and then tries to prove the best. */
#include "lineup/search/optimise.h"

#include "base/messages/error.h"

#include <math.h>

/* By counted work, so that the answer does not depend on the machine. */
static size_t count_climbs(const struct screen *screen, const struct openings *openings,
                           jari_lineup_goal goal)
{
    double cycles_a_climb = 5.0 * openings->count * openings->count;
    double turns_a_cycle = 0;
    for (unsigned plan = 0; plan < screen->plan_count; plan++)
        turns_a_cycle += screen->game->batters * screen->plans[plan].horizons[CLOSE_LOOK];
    double cycles = climbing_turns / turns_a_cycle;
    double all_cycles = 1;
    for (unsigned i = 2; i <= openings->count; i++)
        all_cycles *= i;
    if (goal == JARI_LINEUP_PROVE)
        cycles = fmin(cycles, climbing_share * all_cycles);
    return (size_t)fmax(FEWEST_CLIMBS, fmin(MOST_CLIMBS, cycles / cycles_a_climb));
}

jari_status jari_optimise(struct screen *screen, struct ranking *ranking, jari_lineup_goal goal,
                          struct search *search, struct proof *proof, jari_error *error)
{
    struct openings openings = jari_openings(ranking->rules);
    /* With no opening, or one among pins, there is only one cycle. */
    bool one_cycle = openings.count <= 1;
    struct order starts[MOST_CLIMBS] = {{{0}}};
    size_t count = 1;
    if (!one_cycle) {
        jari_screen_prepare(screen, ranking->game, ranking->rules, openings.front_length,
                            search->options.kernel);
        count = count_climbs(screen, &openings, goal);
    }
    JARI_TRY(jari_allowed_orders(ranking->rules, search, starts, &count, error));
    jari_rank_cycle(ranking, &starts[0]);
    proof->complete = one_cycle;
    if (!one_cycle) {
        search->stage = JARI_WORDS("looking for a good order");
        JARI_TRY(jari_improve(screen, ranking, starts, count, search, error));
    }
    if (!one_cycle && goal == JARI_LINEUP_PROVE) {
        search->stage = JARI_WORDS("proving the best order");
        JARI_TRY(jari_prove(screen, &openings, ranking, search, proof, error));
    }
    jari_ranking_add_twins(ranking);
    return JARI_OK;
}
