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
    if (jari_plate_appearances(batter) == 0 && lineup->regress == 0)
        return JARI_FAIL(
            error, JARI_BAD_INPUT, "pinned-never-batted",
            "{name} is pinned but has no plate appearances; give everyone some with {option}",
            batter->name, JARI_OPTION("regress", TRUSTED_APPEARANCES));
    return JARI_FAIL(error, JARI_BAD_INPUT, "pinned-not-batting",
                     "{name} is pinned but is not among today's batters; choose them with "
                     "{players} or {batters}",
                     batter->name, jari_option("players"), jari_option("batters"));
}

static jari_status add_pin(jari_lineup *lineup, const jari_team *team, const jari_pin *pin,
                           jari_error *error)
{
    struct rules *rules = &lineup->rules;
    uint8_t player = 0;
    JARI_TRY(find_player(lineup, team, pin->name, &player, error));
    const char *name = lineup->players[player].name;
    if (pin->slot < 1 || pin->slot > rules->batters)
        return JARI_FAIL(error, JARI_BAD_INPUT, "no-such-slot",
                         "{name} is pinned to slot {slot}; use a slot from 1 to {most}", name,
                         pin->slot, rules->batters);
    uint8_t *holder = &rules->pinned[pin->slot - 1];
    if (*holder == player)
        return JARI_OK;
    if (*holder != NOBODY)
        return JARI_FAIL(
            error, JARI_IMPOSSIBLE, "slot-pinned-twice",
            "no order has both {first} and {second} in slot {slot}; drop one of the pins",
            lineup->players[*holder].name, name, pin->slot);
    if (rules->pinned_batters >> player & 1)
        return JARI_FAIL(error, JARI_IMPOSSIBLE, "batter-pinned-twice",
                         "no order has {name} in two slots; drop one of the pins", name);
    *holder = player;
    rules->pinned_batters |= 1U << player;
    return JARI_OK;
}

static jari_status add_streak_rule(jari_lineup *lineup, const jari_team *team,
                                   const jari_streak_rule *given, jari_error *error)
{
    struct rules *rules = &lineup->rules;
    if (!given->column || !given->value)
        return JARI_FAIL(error, JARI_BAD_INPUT, "incomplete-streak-rule",
                         "a streak rule needs a column and a value");
    struct streak_rule rule = {.most = (unsigned)JARI_MIN(given->most, rules->batters)};
    for (unsigned player = 0; player < rules->batters; player++)
        if (jari_team_matches(team, lineup->players[player].index, given->column, given->value))
            rule.members |= 1U << player;
    unsigned members = (unsigned)__builtin_popcount(rule.members);
    unsigned others = rules->batters - members;
    unsigned fitting = others * rule.most;
    if (members > fitting && lineup->goal != JARI_LINEUP_EVALUATE) {
        jari_status status = JARI_FAIL(
            error, JARI_IMPOSSIBLE, "streak-unavoidable",
            "no order has at most {most} in a row with {column}={value}: {members} of the "
            "{batters} batters have it, and {fitting} fit between the rest",
            given->most, given->column, given->value, members, rules->batters, fitting);
        if (others)
            JARI_ADD(error, "allow-longer-streak", "allow more in a row");
        else
            JARI_ADD(error, "drop-streak-rule", "drop the rule or change the batters");
        return status;
    }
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
