/* Holds a plan against the rules. */
#include "field/search/search.h"

struct shift jari_shift_of(const struct game *game, const struct plan *plan, unsigned player)
{
    const struct duty *duty = &game->duties[player];
    spot_set prefers = game->players[player].prefers;
    uint8_t times[SPOTS] = {0};
    struct shift shift = {0};
    EACH_BIT (inning, duty->present) {
        unsigned spot = plan->spots[player][inning];
        shift.unable += inning >= game->played && !(duty->can >> spot & 1);
        shift.unlocked += !(duty->locked[inning] >> spot & 1);
        if (spot == BENCH) {
            shift.bench |= BIT(inning);
            continue;
        }
        shift.infield |= (game->infield >> spot & 1) << inning;
        shift.mound |= (inning_set)(spot == game->mound) << inning;
        shift.misses += prefers && !(prefers >> spot & 1);
        shift.repeats += times[spot]++;
        shift.excess += times[spot] > duty->most[spot];
    }
    shift.outfield = duty->present & ~shift.bench & ~shift.infield;
    return shift;
}

void jari_find_sitting(const struct game *game, const struct plan *plan, player_set *sitting)
{
    for (unsigned inning = 0; inning < game->innings; inning++) {
        sitting[inning] = 0;
        for (unsigned player = 0; player < game->player_count; player++)
            sitting[inning] |= plan->spots[player][inning] == BENCH ? BIT(player) : 0;
    }
}

/* Counts differ by at most one exactly if each is their mean, rounded down, or one more. */
struct levels jari_field_levels(const struct game *game, const player_set *sitting)
{
    struct levels levels = {{0}};
    int takers = jari_set_size(game->turn_takers), sits = 0;
    for (unsigned inning = 0; takers && inning < game->innings; inning++) {
        sits += jari_set_size(sitting[inning] & game->turn_takers);
        levels.sits[inning] = (uint8_t)(sits / takers);
    }
    return levels;
}

static int bench_faults(const struct game *game, const struct duty *duty, inning_set bench,
                        const struct levels *levels)
{
    int faults = duty->never_sits_twice ? jari_set_size(bench & bench >> 1 & game->spaced_sits) : 0;
    int sits = 0;
    for (unsigned inning = 0; duty->takes_turns && inning < game->innings; inning++) {
        sits += (int)(bench >> inning & 1);
        faults += (unsigned)(sits - levels->sits[inning]) > 1;
    }
    return faults;
}

void jari_field_find_faults(const struct game *game, unsigned player, const struct shift *shift,
                            const struct levels *levels, int faults[RULE_KINDS])
{
    const struct duty *duty = &game->duties[player];
    int outings = duty->never_returns ? jari_set_size(shift->mound & ~(shift->mound << 1)) : 0;
    faults[RULE_MIN_INFIELD] = JARI_MAX(duty->min_infield - jari_set_size(shift->infield), 0);
    faults[RULE_MIN_OUTFIELD] = JARI_MAX(duty->min_outfield - jari_set_size(shift->outfield), 0);
    faults[RULE_INFIELD_BY] = duty->infield_by && !(shift->infield & FIRST(duty->infield_by));
    faults[RULE_MAX_AT] = shift->excess;
    faults[RULE_BENCH] = bench_faults(game, duty, shift->bench, levels);
    faults[RULE_MIN_ON_FIELD] = 0;
    faults[RULE_PITCHER] = JARI_MAX(outings - 1, 0);
    faults[RULE_LOCK] = shift->unlocked;
    faults[RULE_NEEDS] = shift->unable;
}
