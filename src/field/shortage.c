/* The counts by which a coach can see that there is no plan. Each one is a proof by itself. */
#include "field/field.h"

#include <string.h>

/* By the end of so many innings, each who takes turns has sat this often. */
static int fewest_sits(const struct game *game, unsigned innings)
{
    int sits = 0;
    for (unsigned inning = 0; inning < innings; inning++)
        sits += JARI_MAX(jari_sitters(game, inning) -
                             jari_set_size(game->present[inning] & ~game->turn_takers),
                         0);
    return game->turn_takers ? sits / jari_set_size(game->turn_takers) : 0;
}

static int innings_allowed(const struct game *game, unsigned player, spot_set spots,
                           unsigned innings)
{
    int count = 0;
    for (unsigned inning = 0; inning < innings; inning++)
        count += (jari_spots_allowed(game, player, inning) & spots) != 0;
    return count;
}

/* The most that one player can play at some positions, in the first so many innings. */
static int most_innings(const struct game *game, unsigned player, spot_set positions,
                        unsigned innings)
{
    const struct duty *duty = &game->duties[player];
    int most = 0, others = duty->takes_turns ? fewest_sits(game, innings) : 0;
    EACH_BIT (position, positions)
        most +=
            JARI_MIN(duty->most[position], innings_allowed(game, player, BIT(position), innings));
    if (innings == game->innings)
        others += (positions & game->infield ? 0 : duty->min_infield) +
                  (positions & game->outfield ? 0 : duty->min_outfield);
    most = JARI_MIN(most, innings_allowed(game, player, positions, innings));
    return JARI_MAX(JARI_MIN(most, jari_set_size(duty->present & FIRST(innings)) - others), 0);
}

static jari_status check_zone(const struct game *game, const struct rule *rule, jari_error *error)
{
    bool is_infield = rule->kind == RULE_MIN_INFIELD;
    spot_set zone = is_infield ? game->infield : game->outfield;
    int players = jari_set_size(rule->players), needed = players * rule->amount;
    int supply = jari_innings_at(game, zone, game->innings);
    if (needed > supply && is_infield)
        return JARI_FAIL(error, JARI_IMPOSSIBLE, "too-few-infield-innings",
                         "{players} player[ needs|s need] {needed} infield inning[|s], and "
                         "{innings} inning[ has|s have] {supply}",
                         players, needed, game->innings, supply);
    if (needed > supply)
        return JARI_FAIL(error, JARI_IMPOSSIBLE, "too-few-outfield-innings",
                         "{players} player[ needs|s need] {needed} outfield inning[|s], and "
                         "{innings} inning[ has|s have] {supply}",
                         players, needed, game->innings, supply);
    EACH_BIT (player, rule->players) {
        const char *name = game->players[player].name;
        int most = most_innings(game, player, zone, game->innings);
        if (most < rule->amount && is_infield)
            return JARI_FAIL(error, JARI_IMPOSSIBLE, "short-of-infield",
                             "{name} needs {needed} infield inning[|s], and can have {most}", name,
                             rule->amount, most);
        if (most < rule->amount)
            return JARI_FAIL(error, JARI_IMPOSSIBLE, "short-of-outfield",
                             "{name} needs {needed} outfield inning[|s], and can have {most}", name,
                             rule->amount, most);
    }
    return JARI_OK;
}

static jari_status check_early_infield(const struct game *game, const struct rule *rule,
                                       jari_error *error)
{
    unsigned by = (unsigned)rule->amount;
    int players = jari_set_size(rule->players), supply = jari_innings_at(game, game->infield, by);
    if (players > supply)
        return JARI_FAIL(
            error, JARI_IMPOSSIBLE, "too-few-early-innings",
            "{players} player[ needs|s need] the infield by the end of inning {inning}, "
            "and until then it has {supply} place[|s]",
            players, by, supply);
    EACH_BIT (player, rule->players)
        if (!innings_allowed(game, player, game->infield, by))
            return JARI_FAIL(error, JARI_IMPOSSIBLE, "player-late-to-infield",
                             "{name} cannot be in the infield by the end of inning {inning}",
                             game->players[player].name, by);
    return JARI_OK;
}

static jari_status check_group(const struct game *game, const struct rule *rule, jari_error *error)
{
    struct argument group = jari_excerpt(rule->text, strlen(rule->text) - 1);
    int spare = 0, takers = jari_set_size(rule->players & game->turn_takers);
    if (rule->amount > (int)game->position_count)
        return JARI_FAIL(error, JARI_IMPOSSIBLE, "group-past-positions",
                         "{needed} players are wanted in a field of {positions}", rule->amount,
                         game->position_count);
    for (unsigned inning = 0; inning < game->innings; inning++) {
        int present = jari_set_size(rule->players & game->present[inning]);
        if (present < rule->amount)
            return JARI_FAIL(error, JARI_IMPOSSIBLE, "too-few-members",
                             "inning {inning} needs {needed} with {group}, and has {present}",
                             inning + 1, rule->amount, group, present);
        spare += present - rule->amount;
        int sits = takers * fewest_sits(game, inning + 1);
        if (sits > spare)
            return JARI_FAIL(
                error, JARI_IMPOSSIBLE, "members-must-sit",
                "for an even bench, the players with {group} must sit {sits} inning[|s] "
                "by the end of inning {inning}, and can be spared for {spare}",
                group, sits, inning + 1, spare);
    }
    return JARI_OK;
}

static jari_status check_lock(const struct game *game, const struct rule *rule, jari_error *error)
{
    unsigned player = jari_set_lowest(rule->players);
    char value[VALUE_BYTES];
    EACH_BIT (inning, rule->innings & ~FIRST(game->played))
        if (!(rule->spots & game->open[inning]))
            return JARI_FAIL(
                error, JARI_IMPOSSIBLE, "locked-at-empty",
                "inning {inning} has {players} player[|s], which is too few for {option}",
                inning + 1, jari_set_size(game->present[inning]),
                jari_field_rule_argument(rule, value));
    for (unsigned innings = 1; game->duties[player].takes_turns && innings <= game->innings;
         innings++)
        if (innings_allowed(game, player, BIT(BENCH), innings) < fewest_sits(game, innings))
            return JARI_FAIL(error, JARI_IMPOSSIBLE, "locked-must-sit",
                             "for an even bench, {name} must sit {sits} inning[|s] by the end of "
                             "inning {inning}",
                             game->players[player].name, fewest_sits(game, innings), innings);
    return JARI_OK;
}

static jari_status check_positions(const struct game *game, spot_set positions, jari_error *error)
{
    struct listing names = jari_list_positions(game, positions);
    for (unsigned inning = 0; inning < game->innings; inning++) {
        player_set able = 0;
        spot_set open = positions & game->open[inning];
        for (unsigned player = 0; player < game->player_count; player++)
            able |= jari_spots_allowed(game, player, inning) & open ? BIT(player) : 0;
        struct listing who = jari_list_players(game, able);
        if (open == positions && !able)
            return JARI_FAIL(error, JARI_IMPOSSIBLE, "nobody-can-play",
                             "nobody can play {positions} in inning {inning}", &names, inning + 1);
        if (open == positions && jari_set_size(able) < jari_set_size(open))
            return JARI_FAIL(error, JARI_IMPOSSIBLE, "too-few-can-play",
                             "only {names} can play {positions} in inning {inning}", &who, &names,
                             inning + 1);
    }
    for (unsigned innings = game->innings; innings; innings--) {
        player_set able = 0;
        int supply = 0, needed = jari_innings_at(game, positions, innings);
        for (unsigned player = 0; player < game->player_count; player++) {
            supply += most_innings(game, player, positions, innings);
            able |= innings_allowed(game, player, positions, innings) ? BIT(player) : 0;
        }
        struct listing who = jari_list_players(game, able);
        if (supply < needed)
            return JARI_FAIL(error, JARI_IMPOSSIBLE, "positions-short",
                             "{positions} [has|have] {needed} inning[|s] to fill up to inning "
                             "{inning}, and {names} can play only {supply}",
                             &names, needed, innings, &who, supply);
    }
    return JARI_OK;
}

static jari_status check_rule(const struct game *game, const struct rule *rule, jari_error *error)
{
    switch (rule->kind) {
    case RULE_MIN_INFIELD:
    case RULE_MIN_OUTFIELD:
        return check_zone(game, rule, error);
    case RULE_INFIELD_BY:
        return check_early_infield(game, rule, error);
    case RULE_MIN_ON_FIELD:
        return check_group(game, rule, error);
    case RULE_LOCK:
        return check_lock(game, rule, error);
    default:
        return JARI_OK;
    }
}

jari_status jari_field_check_shortage(const struct game *game, jari_error *error)
{
    for (const struct rule *rule = game->rules; rule < game->rules + game->rule_count; rule++)
        if (!rule->is_waived)
            JARI_TRY(check_rule(game, rule, error));
    /* Larger sets of positions explain little, but for the infield and the outfield. */
    for (int size = 1; size <= 3; size++)
        for (spot_set positions = 1; positions <= FIRST(game->position_count); positions++)
            if (jari_set_size(positions) == size)
                JARI_TRY(check_positions(game, positions, error));
    if (game->infield)
        JARI_TRY(check_positions(game, game->infield, error));
    return game->outfield ? check_positions(game, game->outfield, error) : JARI_OK;
}
