/* Turns a coach's pins and streak rules, given by name, into rules on today's batters. */
#include "lineup/lineup.h"

#include "base/messages/error.h"
#include "team/team.h"

#include <string.h>

/* A name that fits several of the team will do if only one of them bats today. */
static jari_status find_player(const jari_lineup *lineup, const jari_team *team, const char *name,
                               uint8_t *player, jari_error *error)
{
    size_t fitting = 0;
    for (size_t i = 0; name && i < lineup->given.count; i++)
        if (jari_is_best_match(team, lineup->players[i].index, name)) {
            *player = (uint8_t)i;
            fitting++;
        }
    if (fitting == 1)
        return JARI_OK;
    size_t index = 0;
    JARI_TRY(jari_team_find(team, name, &index, error));
    const jari_batter *batter = jari_team_batter(team, index);
    bool unseen = jari_plate_appearances(batter) == 0 && lineup->regress == 0;
    return PROSE_FAIL(
        error, JARI_BAD_INPUT, "%.200s is pinned but %s", batter->name,
        unseen ? "has no plate appearances; give everyone some with --regress 30"
               : "is not among today's batters; choose them with --players or --batters");
}

static jari_status add_pin(jari_lineup *lineup, const jari_team *team, const jari_pin *pin,
                           jari_error *error)
{
    struct rules *rules = &lineup->rules;
    uint8_t player = 0;
    JARI_TRY(find_player(lineup, team, pin->name, &player, error));
    const char *name = lineup->players[player].name;
    if (pin->slot < 1 || pin->slot > rules->batters)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "%.200s is pinned to slot %zu; use a slot from 1 to %u", name, pin->slot,
                          rules->batters);
    uint8_t *holder = &rules->pinned[pin->slot - 1];
    if (*holder == player)
        return JARI_OK;
    if (*holder != NOBODY)
        return PROSE_FAIL(error, JARI_IMPOSSIBLE,
                          "no order has both %.200s and %.200s in slot %zu; drop one of the pins",
                          lineup->players[*holder].name, name, pin->slot);
    if (rules->pinned_batters >> player & 1)
        return PROSE_FAIL(error, JARI_IMPOSSIBLE,
                          "no order has %.200s in two slots; drop one of the pins", name);
    *holder = player;
    rules->pinned_batters |= 1U << player;
    return JARI_OK;
}

static jari_status add_streak_rule(jari_lineup *lineup, const jari_team *team,
                                   const jari_streak_rule *wish, jari_error *error)
{
    struct rules *rules = &lineup->rules;
    if (!wish->column || !wish->value)
        return PROSE_FAIL(error, JARI_BAD_INPUT, "a streak rule needs a column and a value");
    struct streak_rule rule = {.most = (unsigned)JARI_MIN(wish->most, rules->batters)};
    for (unsigned player = 0; player < rules->batters; player++)
        if (jari_team_matches(team, lineup->players[player].index, wish->column, wish->value))
            rule.members |= 1U << player;
    unsigned members = (unsigned)__builtin_popcount(rule.members);
    unsigned others = rules->batters - members;
    if (members > others * rule.most && lineup->goal != JARI_LINEUP_EVALUATE)
        return PROSE_FAIL(error, JARI_IMPOSSIBLE,
                          "no order has at most %zu in a row with %.200s=%.200s: %u of the %u "
                          "batters have it, and %u fit between the rest; %s",
                          wish->most, wish->column, wish->value, members, rules->batters,
                          others * rule.most,
                          others ? "allow more in a row" : "drop the rule or change the batters");
    if (members > rule.most || others == 0)
        rules->streaks[rules->streak_count++] = rule;
    return JARI_OK;
}

static bool are_twins(const jari_lineup *lineup, unsigned a, unsigned b)
{
    const struct rules *rules = &lineup->rules;
    for (unsigned event = 0; event < EVENTS; event++)
        if (lineup->players[a].talent.chances[event] != lineup->players[b].talent.chances[event])
            return false;
    return !(rules->pinned_batters & (1U << a | 1U << b)) &&
           jari_streaks_of(rules, a) == jari_streaks_of(rules, b);
}

jari_status jari_choose_rules(jari_lineup *lineup, const jari_team *team,
                              const jari_lineup_options *options, jari_error *error)
{
    struct rules *rules = &lineup->rules;
    rules->batters = (unsigned)lineup->given.count;
    memset(rules->pinned, NOBODY, sizeof rules->pinned);
    for (size_t i = 0; i < options->pin_count; i++)
        JARI_TRY(add_pin(lineup, team, &options->pins[i], error));
    for (size_t i = 0; i < options->streak_rule_count; i++)
        JARI_TRY(add_streak_rule(lineup, team, &options->streak_rules[i], error));
    for (unsigned player = 0; player < rules->batters; player++) {
        unsigned first = 0;
        while (first < player && !are_twins(lineup, first, player))
            first++;
        rules->first_twin[player] = (uint8_t)first;
    }
    return JARI_OK;
}
