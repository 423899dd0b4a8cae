/* What else a coach wants to know of one order: who bats how often, and the chance of each score.
 */
#include "lineup/model/game.h"

#include "base/memory.h"
#include "base/messages/error.h"

#include <string.h>

enum { TOTALS = JARI_MAX_RUN_TOTAL + 1 };

/* The chance of each number of runs. The last stands for that many or more. */
struct totals {
    unsigned count; /* those from here on are 0 */
    double chances[TOTALS];
};

/* The innings that one batter leads off. */
struct innings {
    double plate_appearances[JARI_MAX_LINEUP];
    struct totals by_next_leadoff[JARI_MAX_LINEUP];
};

struct work {
    struct totals so_far[JARI_MAX_LINEUP], next[JARI_MAX_LINEUP]; /* by who leads off next */
    struct innings led_by[];
};

static void add_chance(struct totals *totals, unsigned runs, double chance)
{
    if (chance == 0)
        return;
    runs = JARI_MIN(runs, TOTALS - 1U);
    totals->chances[runs] += chance;
    totals->count = JARI_MAX(totals->count, runs + 1);
}

/* Adds the ways in which `turn` ends the inning. */
static void add_endings(struct totals *totals, const struct inning *inning, const struct turn *turn)
{
    for (uint32_t rest = jari_live_states(inning->age, inning->cap); rest; rest &= rest - 1) {
        unsigned state = jari_lowest_bit(rest);
        unsigned scored = inning->age - jari_out_or_on_base(state);
        for (unsigned outcome = 0; outcome < OUTCOMES; outcome++) {
            double chance = inning->states[state] * turn->chances[state][outcome];
            unsigned runs = outcome >= THIRD_OUT ? scored + outcome - THIRD_OUT
                                                 : inning->age + 1 - jari_out_or_on_base(outcome);
            if (inning->cap != NO_CAP && runs >= inning->cap)
                add_chance(totals, inning->cap, chance);
            else if (outcome >= THIRD_OUT)
                add_chance(totals, runs, chance);
        }
    }
}

static void study_innings(const struct game *game, const struct order *order, unsigned cap,
                          struct innings *led_by)
{
    memset(led_by, 0, game->batters * sizeof *led_by);
    for (unsigned leadoff = 0; leadoff < game->batters; leadoff++) {
        struct inning inning = jari_inning_begin(cap);
        for (unsigned slot = leadoff; inning.going > game->negligible;) {
            const struct turn *turn = &game->turns[order->at[slot]];
            led_by[leadoff].plate_appearances[slot] += inning.going;
            slot = (slot + 1) % game->batters;
            add_endings(&led_by[leadoff].by_next_leadoff[slot], &inning, turn);
            jari_inning_play(&inning, turn);
        }
    }
}

static void convolve(struct totals *sum, const struct totals *game, const struct totals *inning)
{
    for (unsigned runs = 0; runs < inning->count && game->count; runs++) {
        double chance = inning->chances[runs];
        if (chance == 0)
            continue;
        unsigned exact = JARI_MIN(game->count, TOTALS - runs);
        for (size_t before = 0; before < exact; before++)
            sum->chances[runs + before] += chance * game->chances[before];
        for (size_t before = exact; before < game->count; before++)
            sum->chances[TOTALS - 1] += chance * game->chances[before];
        sum->count = JARI_MAX(sum->count, runs + exact);
    }
}

static void add_inning(const struct game *game, struct work *work, struct forecast *forecast)
{
    memset(work->next, 0, game->batters * sizeof *work->next);
    for (unsigned leadoff = 0; leadoff < game->batters; leadoff++) {
        const struct totals *so_far = &work->so_far[leadoff];
        const struct innings *innings = &work->led_by[leadoff];
        double leads_off = 0;
        for (unsigned runs = 0; runs < so_far->count; runs++)
            leads_off += so_far->chances[runs];
        for (unsigned slot = 0; slot < game->batters; slot++) {
            forecast->plate_appearances[slot] += leads_off * innings->plate_appearances[slot];
            convolve(&work->next[slot], so_far, &innings->by_next_leadoff[slot]);
        }
    }
    for (unsigned slot = 0; slot < game->batters; slot++) {
        struct totals *totals = &work->next[slot];
        while (totals->count && totals->chances[totals->count - 1] < game->negligible)
            totals->count--;
        work->so_far[slot] = *totals;
    }
}

jari_status jari_forecast(const struct game *game, const struct order *order,
                          struct forecast *forecast, jari_error *error)
{
    struct work *work = jari_allocate(1, sizeof *work + game->batters * sizeof *work->led_by);
    if (!work)
        return JARI_FAIL_MEMORY(error);
    memset(forecast, 0, sizeof *forecast);
    add_chance(&work->so_far[0], 0, 1);
    study_innings(game, order, game->cap, work->led_by);
    for (unsigned inning = 1; inning <= game->innings; inning++) {
        if (inning == game->innings && game->last_cap != game->cap)
            study_innings(game, order, game->last_cap, work->led_by);
        add_inning(game, work, forecast);
    }
    for (unsigned slot = 0; slot < game->batters; slot++)
        for (unsigned runs = 0; runs < work->so_far[slot].count; runs++)
            forecast->chances[runs] += work->so_far[slot].chances[runs];
    free(work);
    return JARI_OK;
}
