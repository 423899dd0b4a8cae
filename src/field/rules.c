/* What the rules ask of each player, and what they are called. */
#include "field/game.h"

#include <string.h>

/* Nobody sits twice running unless, of those whom the rule binds, over half must sit. */
static bool has_room_to_rest(const struct game *game, unsigned inning, player_set benched)
{
    return 2 * (jari_sitters(game, inning) - jari_set_size(benched & game->exempt)) <=
           jari_set_size(game->present[inning] & ~game->exempt);
}

void jari_field_exempt(struct game *game)
{
    inning_set locked[MOST_PLAYERS] = {0}, roomy = 0;
    player_set benched[MOST_INNINGS] = {0};
    game->exempt = 0;
    for (const struct rule *rule = game->rules; rule < game->rules + game->rule_count; rule++) {
        if (rule->kind != RULE_LOCK || rule->is_waived)
            continue;
        unsigned player = jari_set_lowest(rule->players);
        if ((locked[player] |= rule->innings) == FIRST(game->innings))
            game->exempt |= rule->players;
        EACH_BIT (inning, rule->spots == BIT(BENCH) ? rule->innings : 0)
            benched[inning] |= rule->players;
    }
    for (unsigned inning = 0; inning < game->innings; inning++)
        roomy |= has_room_to_rest(game, inning, benched[inning]) ? BIT(inning) : 0;
    game->spaced_sits = roomy & roomy >> 1;
}

static void bind_player(struct game *game, const struct rule *rule, unsigned player)
{
    struct duty *duty = &game->duties[player];
    uint8_t amount = (uint8_t)rule->amount;
    switch (rule->kind) {
    case RULE_MIN_INFIELD:
        duty->min_infield = amount;
        break;
    case RULE_MIN_OUTFIELD:
        duty->min_outfield = amount;
        break;
    case RULE_INFIELD_BY:
        duty->infield_by = amount;
        break;
    case RULE_MAX_AT:
        EACH_BIT (position, rule->spots)
            duty->most[position] = JARI_MIN(duty->most[position], amount);
        break;
    case RULE_BENCH:
        duty->never_sits_twice = !(game->exempt & BIT(player));
        duty->takes_turns = duty->never_sits_twice && game->throughout & BIT(player);
        game->turn_takers |= duty->takes_turns ? BIT(player) : 0;
        break;
    case RULE_MIN_ON_FIELD:
        duty->groups |= (uint16_t)BIT(game->group_count);
        break;
    case RULE_PITCHER:
        duty->never_returns = true;
        break;
    case RULE_LOCK:
        EACH_BIT (inning, rule->innings & ~FIRST(game->played))
            duty->locked[inning] &= (uint16_t)rule->spots;
        break;
    default:
        duty->can = (uint16_t)rule->spots;
    }
}

void jari_field_bind(struct game *game)
{
    game->turn_takers = 0;
    game->group_count = 0;
    for (unsigned player = 0; player < game->player_count; player++) {
        struct duty *duty = &game->duties[player];
        *duty =
            (struct duty){.can = UINT16_MAX, .present = (uint16_t)game->players[player].present};
        memset(duty->locked, UINT8_MAX, sizeof duty->locked);
        memset(duty->most, (int)game->innings, sizeof duty->most);
        EACH_BIT (inning, duty->present & FIRST(game->played))
            duty->locked[inning] = (uint16_t)BIT(game->players[player].kept[inning]);
    }
    for (const struct rule *rule = game->rules; rule < game->rules + game->rule_count; rule++) {
        if (rule->is_waived || (rule->kind == RULE_MIN_ON_FIELD && game->let_off[rule->kind]))
            continue;
        EACH_BIT (player, rule->players & ~game->let_off[rule->kind])
            bind_player(game, rule, player);
        if (rule->kind == RULE_MIN_ON_FIELD)
            game->groups[game->group_count++] = rule;
    }
}

const char *jari_field_rule_name(enum rule_kind kind)
{
    static const char *const names[RULE_KINDS] = {"min-infield", "min-outfield", "infield-by",
                                                  "max-at",      "bench",        "min-on-field",
                                                  "pitcher",     "lock",         "needs"};
    return names[kind];
}

struct argument jari_field_rule_argument(const struct rule *rule, char value[VALUE_BYTES])
{
    if (rule->kind == RULE_PITCHER)
        return jari_term(JARI_WORDS("the rule that a pitcher never returns"));
    if (rule->kind == RULE_NEEDS)
        return jari_term(JARI_WORDS("the limits on who can play where"));
    if (rule->kind == RULE_LOCK || rule->kind == RULE_BENCH)
        return JARI_OPTION(jari_field_rule_name(rule->kind), rule->text);
    jari_print_to(value, VALUE_BYTES, "%s%d", rule->text, rule->amount);
    return JARI_OPTION(jari_field_rule_name(rule->kind), value);
}
