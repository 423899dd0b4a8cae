/* Today's players: who they are, in which order they bat, and when they are there. */
#include "field/game.h"

#include "base/options.h"
#include "table/body.h"
#include "team/team.h"

#include <string.h>

enum { LAST_SLOT = 999, LAST_INNING = 99 };

static const char *cell_of(const jari_team *team, size_t index, const char *column)
{
    const char *cell = jari_team_attribute(team, index, column);
    return cell && !jari_is_blank(cell) ? cell : "";
}

jari_status jari_spots_in_column(const struct game *game, const jari_team *team, size_t index,
                                 const char *column, spot_set *spots, jari_error *error)
{
    const char *cell = cell_of(team, index, column);
    jari_status status = jari_parse_standing_spots(game, cell, spots, error);
    /* To have none left would mean that they can play anywhere. */
    if (status == JARI_OK && !*spots && strcmp(column, "can") == 0)
        status = jari_parse_spots(game, cell, false, spots, error);
    if (status != JARI_OK)
        JARI_ADD(error, "in-column-of", "it is in the column {column} of {name}", column,
                 jari_team_batter(team, index)->name);
    return status;
}

/* Leaves `value` alone if the cell is blank. */
static jari_status number_in_column(const jari_team *team, size_t index, const char *column,
                                    unsigned most, unsigned *value, jari_error *error)
{
    const char *cell = cell_of(team, index, column);
    double number = 0;
    if (!*cell)
        return JARI_OK;
    if (!jari_parse_number(cell, &number) || number < 1 || number > most ||
        number != (unsigned)number)
        return JARI_FAIL(error, JARI_BAD_INPUT, "column-not-whole",
                         "{column} of {name} is '{text}'; give a whole number from 1 to {most}, or "
                         "leave it blank",
                         column, jari_team_batter(team, index)->name, cell, most);
    *value = (unsigned)number;
    return JARI_OK;
}

static jari_status read_presence(const struct game *game, const jari_team *team,
                                 struct fielder *player, jari_error *error)
{
    unsigned from = 1, until = LAST_INNING;
    JARI_TRY(number_in_column(team, player->index, "from", LAST_INNING, &from, error));
    JARI_TRY(number_in_column(team, player->index, "until", LAST_INNING, &until, error));
    if (from > until)
        return JARI_FAIL(error, JARI_BAD_INPUT, "leaves-before-coming",
                         "{name} comes in inning {from} but leaves after inning {until}; correct "
                         "the columns from and until",
                         player->name, from, until);
    for (unsigned inning = 0; inning < game->innings; inning++)
        player->present |= inning + 1 >= from && inning < until ? BIT(inning) : 0;
    return JARI_OK;
}

static bool is_among(const struct game *game, size_t index)
{
    for (unsigned player = 0; player < game->player_count; player++)
        if (game->players[player].index == index)
            return true;
    return false;
}

static jari_status add_fielder(struct game *game, const jari_team *team, size_t index,
                               jari_error *error)
{
    const char *name = jari_team_batter(team, index)->name, *number = jari_team_number(team, index);
    if (is_among(game, index))
        return JARI_FAIL(error, JARI_BAD_INPUT, "batter-twice",
                         "{name} is in the order twice; name them once", name);
    if (game->player_count == MOST_PLAYERS)
        return JARI_FAIL(error, JARI_BAD_INPUT, "too-many-fielders",
                         "a game has at most {most} players; choose today's with {players}, or one "
                         "team with {where}",
                         MOST_PLAYERS, jari_option("players"), jari_option("where"));
    struct fielder *player = &game->players[game->player_count++];
    *player = (struct fielder){
        .name = jari_arena_copy(&game->texts, name, strlen(name)),
        .number = number ? jari_arena_copy(&game->texts, number, strlen(number)) : NULL,
        .index = index};
    if (!player->name || (number && !player->number))
        return JARI_FAIL_MEMORY(error);
    JARI_TRY(read_presence(game, team, player, error));
    return jari_spots_in_column(game, team, index, "prefers", &player->prefers, error);
}

static unsigned turn_of(const struct fielder *player)
{
    return player->slot ? player->slot : LAST_SLOT + 1;
}

/* What a slot becomes when those who are absent have left theirs. */
static unsigned closed_up(const struct game *game, const jari_team *team, unsigned slot)
{
    unsigned closed = slot;
    for (size_t index = 0; index < team->count; index++) {
        unsigned own = slot;
        (void)number_in_column(team, index, "slot", LAST_SLOT, &own, NULL);
        closed -= own < slot && closed > 1 && !is_among(game, index);
    }
    return closed;
}

/* Those without a slot come last, as they were. */
static jari_status sort_by_slot(struct game *game, const jari_team *team, jari_error *error)
{
    struct fielder *players = game->players;
    for (unsigned i = 0; i < game->player_count; i++) {
        struct fielder player = players[i];
        JARI_TRY(number_in_column(team, player.index, "slot", LAST_SLOT, &player.slot, error));
        unsigned at = i;
        for (; at && turn_of(&players[at - 1]) > turn_of(&player); at--)
            players[at] = players[at - 1];
        players[at] = player;
        if (at && player.slot && players[at - 1].slot == player.slot)
            return JARI_FAIL(error, JARI_BAD_INPUT, "slot-twice",
                             "{name} and {other} both have slot {slot}; give each their own, or "
                             "the whole order with {option}",
                             players[at - 1].name, player.name, player.slot,
                             jari_option("players"));
    }
    for (unsigned i = 0; i < game->player_count; i++)
        players[i].slot = closed_up(game, team, players[i].slot);
    game->closes_up = closed_up(game, team, LAST_SLOT + 1) <= LAST_SLOT;
    EACH_BIT (out, team->automatic_outs)
        game->automatic_outs |= BIT(closed_up(game, team, out + 1) - 1);
    return JARI_OK;
}

void jari_take_attendance(struct game *game)
{
    for (unsigned player = 0; player < game->player_count; player++) {
        EACH_BIT (inning, game->players[player].present)
            game->present[inning] |= BIT(player);
        if (game->players[player].present == FIRST(game->innings))
            game->throughout |= BIT(player);
    }
    for (unsigned inning = game->played; inning < game->innings; inning++)
        game->open[inning] = jari_sitters(game, inning)
                                 ? FIRST(game->position_count) | BIT(BENCH)
                                 : FIRST(jari_set_size(game->present[inning]));
}

jari_status jari_choose_fielders(struct game *game, const jari_team *team,
                                 const jari_field_options *options, jari_error *error)
{
    JARI_SCRATCH(scratch);
    bool *dropped = JARI_TAKE(&scratch, dropped, team->count);
    if (!dropped)
        return JARI_FAIL_MEMORY(error);
    size_t index = 0;
    for (size_t i = 0; i < options->without_count; i++) {
        JARI_TRY(jari_team_find(team, options->without[i], &index, error));
        dropped[index] = true;
    }
    for (size_t i = 0; i < (options->player_count ? options->player_count : team->count); i++) {
        index = i;
        if (options->player_count)
            JARI_TRY(jari_team_find(team, options->players[i], &index, error));
        if (!dropped[index])
            JARI_TRY(add_fielder(game, team, index, error));
    }
    if (!game->player_count)
        return JARI_FAIL(error, JARI_BAD_INPUT, "nobody-to-field",
                         "no player is left; check the roster and who is dropped");
    for (unsigned player = 0; options->player_count && player < game->player_count; player++)
        game->players[player].slot = player + 1;
    if (!options->player_count)
        JARI_TRY(sort_by_slot(game, team, error));
    return JARI_OK;
}

struct listing jari_list_players(const struct game *game, player_set players)
{
    struct listing names = {.style = LIST_PEOPLE};
    EACH_BIT (player, players)
        jari_listing_add(&names, game->players[player].name);
    return names;
}
