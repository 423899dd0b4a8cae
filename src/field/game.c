/* Turns a team and the options into a game, and checks them once. */
#include "field/game.h"

#include "field/earlier.h"

#include <string.h>

enum { USUAL_INNINGS = 6 };

static void add_rule(struct game *game, struct rule rule)
{
    game->rules[game->rule_count++] = rule;
}

static jari_status add_worded_rule(struct game *game, struct rule rule, const char *text,
                                   jari_error *error)
{
    rule.text = jari_arena_copy(&game->texts, text, strlen(text));
    add_rule(game, rule);
    return rule.text ? JARI_OK : JARI_FAIL_MEMORY(error);
}

/* A duty keeps it in a byte, which still holds more than any game can give. */
static int amount_of(unsigned innings)
{
    return (int)JARI_MIN(innings, (unsigned)UINT8_MAX);
}

static jari_status add_zone_rules(struct game *game, const jari_field_options *options,
                                  jari_error *error)
{
    const unsigned amounts[] = {[RULE_MIN_INFIELD] = options->min_infield,
                                [RULE_MIN_OUTFIELD] = options->min_outfield,
                                [RULE_INFIELD_BY] = options->infield_by};
    if (options->infield_by > game->innings)
        return JARI_FAIL(
            error, JARI_BAD_INPUT, "past-last-inning",
            "{option} goes past inning {last}, the last; correct it, or give {innings}",
            JARI_OPTION("infield-by", options->infield_by), game->innings, jari_option("innings"));
    for (enum rule_kind kind = 0; kind < JARI_COUNT(amounts); kind++)
        if (amounts[kind])
            add_rule(game,
                     (struct rule){kind, game->throughout, amount_of(amounts[kind]), .text = ""});
    return JARI_OK;
}

static jari_status add_limits(struct game *game, const jari_field_options *options,
                              jari_error *error)
{
    size_t first = game->rule_count;
    spot_set singled_out = 0;
    for (size_t i = 0; i < options->limit_count; i++) {
        const jari_position_limit *limit = &options->limits[i];
        struct rule rule = {RULE_MAX_AT, FIRST(game->player_count),
                            .amount = amount_of(limit->innings)};
        char text[VALUE_BYTES] = "";
        if (limit->position) {
            JARI_TRY(jari_parse_spots(game, limit->position, false, &rule.spots, error));
            jari_print_to(text, sizeof text, "%.150s=", limit->position);
        }
        if (jari_set_size(rule.spots) > 1)
            return JARI_FAIL(error, JARI_BAD_INPUT, "max-at-several",
                             "{option} limits one position, and '{text}' is several; name each, or "
                             "ask for innings elsewhere with {infield} or {outfield}",
                             jari_option("max-at"), limit->position, jari_option("min-infield"),
                             jari_option("min-outfield"));
        singled_out |= limit->innings ? rule.spots : 0;
        if (limit->innings)
            JARI_TRY(add_worded_rule(game, rule, text, error));
    }
    for (size_t i = first; i < game->rule_count; i++)
        if (!*game->rules[i].text)
            game->rules[i].spots = FIRST(game->position_count) & ~singled_out;
    return JARI_OK;
}

static jari_status add_group(struct game *game, const jari_team *team,
                             const jari_field_group *group, jari_error *error)
{
    if (!group->column || !group->value)
        return JARI_FAIL_NULL(error);
    struct rule rule = {RULE_MIN_ON_FIELD, .amount = amount_of(group->least)};
    const char *value = jari_team_spelling(group->column, group->value), *example = NULL;
    bool is_known = false;
    for (size_t index = 0; index < jari_team_count(team); index++) {
        const char *own = jari_team_attribute(team, index, group->column);
        is_known |= jari_team_matches(team, index, group->column, value);
        example = !example && own && *own ? own : example;
    }
    if (!is_known) {
        jari_status status = JARI_FAIL(error, JARI_BAD_INPUT, "group-of-nobody",
                                       "no player has {column}={value}; correct {option}",
                                       group->column, group->value, jari_option("min-on-field"));
        if (example)
            JARI_ADD(error, "column-holds", "the column holds values such as {value}", example);
        return status;
    }
    for (unsigned player = 0; player < game->player_count; player++)
        if (jari_team_matches(team, game->players[player].index, group->column, value))
            rule.players |= BIT(player);
    char text[VALUE_BYTES];
    jari_print_to(text, sizeof text, "%.80s=%.80s:", group->column, group->value);
    return add_worded_rule(game, rule, text, error);
}

static jari_status add_lock(struct game *game, const jari_team *team, const jari_field_lock *lock,
                            jari_error *error)
{
    size_t index = 0;
    struct rule rule = {.kind = RULE_LOCK};
    if (!lock->name || !lock->position)
        return JARI_FAIL_NULL(error);
    JARI_TRY(jari_team_find(team, lock->name, &index, error));
    JARI_TRY(jari_parse_spots(game, lock->position, true, &rule.spots, error));
    char text[VALUE_BYTES], last[JARI_NUMBER_BYTES] = "";
    if (lock->last != lock->first)
        jari_print_to(last, sizeof last, "-%u", lock->last);
    jari_print_to(text, sizeof text, "%.100s:%u%s=%.60s", lock->name, lock->first, last,
                  lock->position);
    struct argument option = JARI_OPTION("lock", text);
    if (!lock->first || lock->first > lock->last || !rule.spots)
        return JARI_FAIL(error, JARI_BAD_INPUT, "lock-form",
                         "{option} is not NAME:INNING=POSITION; write it like Ana:1-2=P", option);
    if (lock->last > game->innings)
        return JARI_FAIL(
            error, JARI_BAD_INPUT, "past-last-inning",
            "{option} goes past inning {last}, the last; correct it, or give {innings}", option,
            game->innings, jari_option("innings"));
    rule.innings = FIRST(lock->last) & ~FIRST(lock->first - 1);
    inning_set missed = rule.innings & ~FIRST(game->played);
    for (unsigned player = 0; player < game->player_count; player++)
        if (game->players[player].index == index) {
            rule.players = BIT(player);
            missed &= ~game->players[player].present;
        }
    if (missed)
        return JARI_FAIL(error, JARI_BAD_INPUT, "locked-but-away",
                         "{name} is not there in inning {inning}; correct or drop {option}",
                         jari_team_batter(team, index)->name, jari_set_lowest(missed) + 1, option);
    return add_worded_rule(game, rule, text, error);
}

static jari_status add_needs(struct game *game, const jari_team *team, unsigned player,
                             jari_error *error)
{
    spot_set all = FIRST(game->position_count), can = 0, cannot = 0;
    size_t index = game->players[player].index;
    JARI_TRY(jari_spots_in_column(game, team, index, "can", &can, error));
    JARI_TRY(jari_spots_in_column(game, team, index, "cannot", &cannot, error));
    can = (can ? can : all) & ~cannot;
    if (can != all)
        add_rule(game, (struct rule){RULE_NEEDS, BIT(player), .spots = can | BIT(BENCH)});
    return JARI_OK;
}

static jari_status add_rules(struct game *game, const jari_team *team,
                             const jari_field_options *options, jari_error *error)
{
    if (options->group_count > MOST_GROUPS)
        return JARI_FAIL(error, JARI_BAD_INPUT, "option-too-often",
                         "{option} is given more than {most} times; drop some",
                         jari_option("min-on-field"), MOST_GROUPS);
    /* The advice tries out one more than there are. */
    game->rules = jari_allocate(1 + RULE_KINDS + MOST_GROUPS + MOST_PLAYERS + options->limit_count +
                                    options->lock_count,
                                sizeof *game->rules);
    if (!game->rules)
        return JARI_FAIL_MEMORY(error);
    player_set everyone = FIRST(game->player_count);
    JARI_TRY(add_zone_rules(game, options, error));
    JARI_TRY(add_limits(game, options, error));
    if (!options->free_bench)
        add_rule(game, (struct rule){RULE_BENCH, everyone, .text = "even"});
    for (size_t i = 0; i < options->group_count; i++)
        JARI_TRY(add_group(game, team, &options->groups[i], error));
    if (game->mound != SPOTS)
        add_rule(game, (struct rule){RULE_PITCHER, .players = everyone});
    for (size_t i = 0; i < options->lock_count; i++)
        JARI_TRY(add_lock(game, team, &options->locks[i], error));
    for (unsigned player = 0; player < game->player_count; player++)
        JARI_TRY(add_needs(game, team, player, error));
    return JARI_OK;
}

jari_status jari_game_make(struct game *game, const jari_team *team,
                           const jari_field_options *options, jari_error *error)
{
    game->innings = options->innings ? options->innings : USUAL_INNINGS;
    if (game->innings > MOST_INNINGS)
        return JARI_FAIL(error, JARI_BAD_INPUT, "too-many-field-innings",
                         "a plan has at most {most} innings; lower {option}", MOST_INNINGS,
                         jari_option("innings"));
    JARI_TRY(jari_choose_positions(game, options, error));
    JARI_TRY(jari_choose_fielders(game, team, options, error));
    JARI_TRY(jari_keep_field(game, team, options, error));
    jari_take_attendance(game);
    JARI_TRY(add_rules(game, team, options, error));
    for (size_t i = 0; i < options->history_count; i++)
        JARI_TRY(jari_add_earlier_game(game, team, options->history[i], error));
    jari_field_exempt(game);
    jari_field_bind(game);
    return JARI_OK;
}

void jari_game_free(struct game *game)
{
    free(game->rules);
    jari_arena_free(&game->texts);
}
