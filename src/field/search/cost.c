/* What makes one player's part in an allowed plan worse than another. */
#include "field/search/search.h"

#include "field/tuning.h"

static int within(int value, int most)
{
    return JARI_MAX(JARI_MIN(value, most), -most);
}

/* Of the positions that a player would have, those that they have had most cost most. */
static void find_habits(const struct game *game, unsigned player, int habits[SPOTS])
{
    const struct fielder *own = &game->players[player];
    spot_set able = game->duties[player].can & FIRST(game->position_count);
    spot_set wanted = able & own->prefers ? able & own->prefers : able;
    int total = 0, count = jari_set_size(wanted);
    EACH_BIT (position, wanted)
        total += own->innings_at[position];
    EACH_BIT (position, wanted)
        habits[position] =
            COST_OF_HABIT *
            within(own->innings_at[position] - (total + count / 2) / count, LONGEST_MEMORY);
}

/* A coach who names a pitcher's innings means those and no more. */
static inning_set overtime_of(const struct game *game, unsigned player)
{
    inning_set named = 0;
    for (const struct rule *rule = game->rules; rule < game->rules + game->rule_count; rule++)
        if (rule->kind == RULE_LOCK && rule->players == BIT(player) &&
            rule->spots == BIT(game->mound))
            named |= rule->innings;
    return named ? ~named : 0;
}

struct due jari_due_of(const struct game *game, unsigned player)
{
    const struct fielder *own = &game->players[player];
    struct due due = {.wait =
                          COST_OF_WAIT * within(own->wait_surplus, LONGEST_MEMORY * PARTS) / PARTS,
                      .overtime = overtime_of(game, player),
                      .present = own->present};
    EACH_BIT (inning, own->present) {
        int present = jari_set_size(game->present[inning]);
        due.kept[inning] = own->kept[inning];
        due.planned |= own->kept[inning] != AWAY ? BIT(inning) : 0;
        due.bench += PARTS * PARTS * jari_sitters(game, inning) / present;
        due.infield += PARTS * PARTS * jari_set_size(game->open[inning] & game->infield) / present;
    }
    due.bench = due.bench / PARTS - own->bench_surplus;
    due.infield = due.infield / PARTS - own->infield_surplus;
    find_habits(game, player, due.habits);
    return due;
}

static int64_t unfairness(int weight, inning_set innings, int share)
{
    int64_t parts = PARTS * jari_set_size(innings) - share;
    return weight * parts * parts / PARTS / PARTS;
}

int64_t jari_sharing_cost(const struct due *due, const struct shift *shift, const uint8_t *spots)
{
    int cost = 0;
    EACH_BIT (inning, due->planned)
        cost += spots[inning] != due->kept[inning] ? COST_OF_CHANGE : 0;
    return unfairness(COST_OF_BENCH, shift->bench, due->bench) + cost;
}

int64_t jari_whole_cost(const struct due *due, const struct shift *shift, const uint8_t *spots)
{
    int cost = COST_OF_MISS * shift->misses +
               COST_OF_MORE_MISSES * shift->misses * (shift->misses - 1) / 2 +
               COST_OF_REPEAT * shift->repeats +
               COST_OF_LONG_SIT * jari_set_size(shift->bench & shift->bench >> 1) +
               COST_OF_OVERTIME * jari_set_size(shift->mound & due->overtime) +
               (shift->bench & 1 ? due->wait : 0);
    EACH_BIT (inning, due->present)
        cost += due->habits[spots[inning]];
    return jari_sharing_cost(due, shift, spots) +
           unfairness(COST_OF_INFIELD, shift->infield, due->infield) + cost;
}
