/* Turns a coach's pins and streak rules, given by name, into rules on today's batters. */
#include "lineup/lineup.h"

#include "base/messages/error.h"

#include <string.h>

/* A name that fits several of the team will do if only one of them bats today. */
static jari_status find_player(const jari_lineup *lineup, const jari_team *team, const char *name,
                               uint8_t *player, jari_error *error)
{
    size_t fitting = 0;
    for (size_t i = 0; name && i < lineup->player_count; i++)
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
            batter->name, JARI_OPTION("regress", "auto"));
    return JARI_FAIL(error, JARI_BAD_INPUT, "pinned-not-batting",
                     "{name} is pinned but is not among today's batters; choose them with "
                     "{players} or {batters}",
                     batter->name, jari_option("players"), jari_option("batters"));
}

static jari_status pinned_twice(const char *name, jari_error *error)
{
    return JARI_FAIL(error, JARI_IMPOSSIBLE, "batter-pinned-twice",
                     "no order has {name} in two slots; drop one of the pins", name);
}

static jari_status pin_to_slot(jari_lineup *lineup, uint8_t player, size_t slot, jari_error *error)
{
    struct rules *rules = &lineup->rules;
    const char *name = lineup->players[player].name;
    uint8_t *holder = &rules->pinned[slot - 1];
    if (*holder == player)
        return JARI_OK;
    if (*holder != NOBODY)
        return JARI_FAIL(
            error, JARI_IMPOSSIBLE, "slot-pinned-twice",
            "no order has both {first} and {second} in slot {slot}; drop one of the pins",
            lineup->players[*holder].name, name, slot);
    if (rules->pinned_batters >> player & 1)
        return pinned_twice(name, error);
    *holder = player;
    rules->pinned_batters |= 1U << player;
    return JARI_OK;
}

/* A bit for each slot from `first` to `last`, which count from 1. */
static uint32_t slots_between(size_t first, size_t last)
{
    return (1U << last) - (1U << (first - 1));
}

static jari_status add_pin(jari_lineup *lineup, const jari_team *team, jari_pin_range pin,
                           jari_error *error)
{
    struct rules *rules = &lineup->rules;
    uint8_t player = 0;
    JARI_TRY(find_player(lineup, team, pin.name, &player, error));
    const char *name = lineup->players[player].name;
    const size_t ends[] = {pin.first, pin.last};
    for (size_t i = 0; i < JARI_COUNT(ends); i++)
        if (ends[i] < 1 || ends[i] > rules->batters)
            return JARI_FAIL(error, JARI_BAD_INPUT, "no-such-slot",
                             "{name} is pinned to slot {slot}; use a slot from 1 to {most}", name,
                             ends[i], rules->batters);
    if (pin.first > pin.last)
        return JARI_FAIL(
            error, JARI_BAD_INPUT, "range-backwards",
            "{name} is pinned to the slots from {first} to {last}; give the earlier slot first",
            name, pin.first, pin.last);
    if (pin.first == pin.last)
        return pin_to_slot(lineup, player, pin.first, error);
    rules->ranged_batters |= 1U << player;
    rules->barred[player] |= slots_between(1, rules->batters) & ~slots_between(pin.first, pin.last);
    return JARI_OK;
}

/* Pins can all be met unless some run of slots has too many batters (Hall's theorem). */
static jari_status check_crowding(const jari_lineup *lineup, jari_error *error)
{
    const struct rules *rules = &lineup->rules;
    uint32_t open[JARI_MAX_LINEUP] = {0};
    for (uint32_t rest = rules->pinned_batters | rules->ranged_batters; rest; rest &= rest - 1) {
        unsigned player = jari_lowest_bit(rest);
        const uint8_t *slot = memchr(rules->pinned, (int)player, rules->batters);
        open[player] = (slot ? 1U << (slot - rules->pinned) : slots_between(1, rules->batters)) &
                       ~rules->barred[player];
        if (!open[player])
            return pinned_twice(lineup->players[player].name, error);
    }
    for (size_t length = 2; length <= rules->batters && rules->ranged_batters; length++)
        for (size_t last = length; last <= rules->batters; last++) {
            struct listing names = {.style = LIST_PEOPLE};
            for (unsigned player = 0; player < lineup->player_count; player++)
                if (open[player] && !(open[player] & ~slots_between(last + 1 - length, last)))
                    jari_listing_add(&names, lineup->players[player].name);
            if (names.count > length)
                return JARI_FAIL(error, JARI_IMPOSSIBLE, "range-crowded",
                                 "no order has {names} all in the slots from {first} to {last}; "
                                 "widen or drop one of the pins",
                                 &names, last + 1 - length, last);
        }
    return JARI_OK;
}

static jari_status add_pins(jari_lineup *lineup, const jari_team *team,
                            const jari_lineup_options *options, jari_error *error)
{
    for (size_t i = 0; i < options->pin_count; i++) {
        const jari_pin *pin = &options->pins[i];
        JARI_TRY(add_pin(lineup, team, (jari_pin_range){pin->name, pin->slot, pin->slot}, error));
    }
    for (size_t i = 0; i < options->range_count; i++) {
        jari_pin_range range = options->ranges[i];
        range.first = range.first == JARI_LAST_SLOT ? lineup->rules.batters : range.first;
        range.last = range.last == JARI_LAST_SLOT ? lineup->rules.batters : range.last;
        JARI_TRY(add_pin(lineup, team, range, error));
    }
    return check_crowding(lineup, error);
}

static jari_status add_streak_rule(jari_lineup *lineup, const jari_team *team,
                                   const jari_streak_rule *given, jari_error *error)
{
    struct rules *rules = &lineup->rules;
    if (!given->column || !given->value)
        return JARI_FAIL(error, JARI_BAD_INPUT, "incomplete-streak-rule",
                         "a streak rule needs a column and a value");
    struct streak_rule rule = {.most = (unsigned)JARI_MIN(given->most, rules->batters)};
    for (unsigned player = 0; player < lineup->player_count; player++)
        if (jari_team_matches(team, lineup->players[player].index, given->column, given->value))
            rule.members |= 1U << player;
    unsigned counted = (unsigned)__builtin_popcount(rule.members);
    unsigned members = counted - JARI_MIN(counted, rules->spares); /* who must bat */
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
    if (counted > rule.most || counted >= rules->batters)
        rules->streaks[rules->streak_count++] = rule;
    return JARI_OK;
}

/* Starts the rules afresh, with the streak rules, for an order of so many batters and automatic
 * outs. */
static jari_status begin_rules(jari_lineup *lineup, const jari_team *team,
                               const jari_lineup_options *options, unsigned outs, jari_error *error)
{
    if (lineup->player_count + outs > JARI_MAX_LINEUP)
        return JARI_FAIL(error, JARI_BAD_INPUT, "too-many-auto-outs",
                         "the batters and their automatic outs would number over {most}; choose "
                         "fewer with {batters} or {players}",
                         JARI_MAX_LINEUP, jari_option("batters"), jari_option("players"));
    unsigned batters = options->choose ? (unsigned)options->choose : lineup->player_count;
    lineup->rules = (struct rules){.batters = batters + outs,
                                   .spares = lineup->player_count - batters,
                                   .automatic_outs = ((1U << outs) - 1) << lineup->player_count};
    memset(lineup->rules.pinned, NOBODY, sizeof lineup->rules.pinned);
    for (size_t i = 0; i < options->streak_rule_count; i++)
        JARI_TRY(add_streak_rule(lineup, team, &options->streak_rules[i], error));
    return JARI_OK;
}

/* Tries no automatic outs, then one, and so on. An out after every batter parts all that the pins
 * let be parted. */
static jari_status add_fewest_outs(jari_lineup *lineup, const jari_team *team,
                                   const jari_lineup_options *options, struct search *search,
                                   jari_error *error)
{
    jari_status status = JARI_IMPOSSIBLE;
    for (unsigned outs = 0; status == JARI_IMPOSSIBLE && outs <= lineup->player_count; outs++) {
        status = begin_rules(lineup, team, options, outs, error);
        if (status != JARI_OK)
            continue;
        JARI_TRY(add_pins(lineup, team, options, error));
        struct order order;
        size_t count = 1;
        status = jari_allowed_orders(&lineup->rules, search, &order, &count, error);
    }
    return status;
}

/* The given order as the rules number it. */
static struct order number_given(const jari_lineup *lineup)
{
    struct order order = {{0}};
    unsigned batter = 0;
    unsigned out = lineup->player_count;
    for (size_t slot = 0; slot < lineup->given.count; slot++)
        order.at[slot] = (uint8_t)(lineup->given.batters[slot] == JARI_AUTO_OUT ? out++ : batter++);
    return order;
}

/* The first slot of the given order, over two laps, that makes a streak too long; else SIZE_MAX. */
static size_t first_too_many(const jari_batting_order *given, const jari_team *team,
                             const jari_lineup_options *options)
{
    size_t streaks[JARI_MAX_STREAK_RULES] = {0};
    for (size_t turn = 0; turn < 2 * given->count; turn++)
        for (size_t i = 0; i < options->streak_rule_count; i++) {
            const jari_streak_rule *rule = &options->streak_rules[i];
            size_t batter = given->batters[turn % given->count];
            bool counts = batter != JARI_AUTO_OUT &&
                          jari_team_matches(team, batter, rule->column, rule->value);
            streaks[i] = counts ? streaks[i] + 1 : 0;
            if (streaks[i] > rule->most)
                return turn;
        }
    return SIZE_MAX;
}

/* As an umpire does, charges an out wherever a streak of the given order would grow too long. One
 * that runs on into the next lap is ended after the last batter. */
static void charge_outs(jari_batting_order *given, const jari_team *team,
                        const jari_lineup_options *options)
{
    size_t most = JARI_MIN(2 * jari_count_batters(given), (size_t)JARI_MAX_LINEUP), slot = 0;
    while (given->count < most && (slot = first_too_many(given, team, options)) != SIZE_MAX) {
        slot = JARI_MIN(slot, given->count);
        for (size_t later = given->count++; later > slot; later--)
            given->batters[later] = given->batters[later - 1];
        given->batters[slot] = JARI_AUTO_OUT;
    }
}

static bool are_twins(const jari_lineup *lineup, unsigned a, unsigned b)
{
    const struct rules *rules = &lineup->rules;
    const struct talent *first = &jari_player(lineup, a)->talent;
    const struct talent *second = &jari_player(lineup, b)->talent;
    for (size_t i = 0; i < JARI_COUNT(first->chances); i++)
        if (first->chances[i] != second->chances[i])
            return false;
    return first->two_base_walk == second->two_base_walk &&
           first->automatic_out == second->automatic_out &&
           !((rules->pinned_batters | rules->ranged_batters) & (1U << a | 1U << b)) &&
           jari_streaks_of(rules, a) == jari_streaks_of(rules, b);
}

jari_status jari_choose_rules(jari_lineup *lineup, const jari_team *team,
                              const jari_lineup_options *options, struct search *search,
                              jari_error *error)
{
    struct rules *rules = &lineup->rules;
    if (options->auto_out)
        charge_outs(&lineup->given, team, options);
    size_t outs = lineup->given.count - jari_count_batters(&lineup->given);
    if (lineup->goal == JARI_LINEUP_EVALUATE) {
        JARI_TRY(begin_rules(lineup, team, options, (unsigned)outs, error));
        JARI_TRY(add_pins(lineup, team, options, error));
    } else if (options->auto_out) {
        JARI_TRY(add_fewest_outs(lineup, team, options, search, error));
    } else {
        /* A pin that is mistyped is reported before a streak rule that cannot be met. */
        jari_status streaks = begin_rules(lineup, team, options, 0, error);
        JARI_TRY(add_pins(lineup, team, options, error));
        if (streaks == JARI_IMPOSSIBLE)
            JARI_ADD(error, "try-auto-out", "if the league charges an out instead, add {option}",
                     jari_option("auto-out"));
        JARI_TRY(streaks);
    }
    for (unsigned player = 0; player < rules->batters + rules->spares; player++) {
        unsigned first = 0;
        while (first < player && !are_twins(lineup, first, player))
            first++;
        rules->first_twin[player] = (uint8_t)first;
    }
    struct order given = number_given(lineup);
    lineup->given_allowed = lineup->given.count == rules->batters &&
                            outs == (size_t)__builtin_popcount(rules->automatic_outs) &&
                            jari_meets_rules(rules, &given);
    return JARI_OK;
}
