/* Earlier games: by how much each player has had more than a fair share of the bench and of the
 * infield, and where they have played. A share goes by the innings for which they were there, so a
 * missed game is no debt. */
#include "field/game.h"

#include "table/body.h"
#include "team/team.h"

#include <string.h>

/* Keeps the square of a surplus in range. */
enum { LARGEST_SURPLUS = 100 * PARTS };

static const struct field innings[MOST_INNINGS] = {
    {"inning 1", "1|1st|1회"},     {"inning 2", "2|2nd|2회"},     {"inning 3", "3|3rd|3회"},
    {"inning 4", "4|4th|4회"},     {"inning 5", "5|5th|5회"},     {"inning 6", "6|6th|6회"},
    {"inning 7", "7|7th|7회"},     {"inning 8", "8|8th|8회"},     {"inning 9", "9|9th|9회"},
    {"inning 10", "10|10th|10회"}, {"inning 11", "11|11th|11회"}, {"inning 12", "12|12th|12회"}};

const struct field *jari_inning_column(unsigned inning)
{
    return &innings[inning];
}

struct tally {
    int present, zones[ZONES], positions[SPOTS + 1];
};

static const char *cell_of(const jari_team *earlier, size_t index, unsigned inning)
{
    const char *cell = jari_team_attribute(earlier, index, innings[inning].name);
    return cell ? cell : "";
}

static bool is_away(const char *cell)
{
    return jari_is_blank(cell) || jari_is_one_of(cell, "away|absent|부재|결석");
}

static bool is_dash(const char *cell)
{
    return *cell && jari_is_blank(cell) && !jari_is_letter(*cell);
}

/* Those in which a player's row names a position or the bench. */
static inning_set innings_named(const jari_team *earlier, size_t index)
{
    inning_set named = 0;
    for (unsigned inning = 0; inning < MOST_INNINGS; inning++)
        named |= is_away(cell_of(earlier, index, inning)) ? 0 : BIT(inning);
    return named;
}

static inning_set innings_played(const jari_team *earlier)
{
    inning_set played = 0;
    for (size_t index = 0; index < earlier->count; index++)
        played |= innings_named(earlier, index);
    return played;
}

/* A dash is the bench, as in the report, unless dashes strike out the whole row. */
static jari_status count_row(const struct game *game, const jari_team *earlier, size_t index,
                             inning_set played, struct tally *tally, jari_error *error)
{
    EACH_BIT (inning, innings_named(earlier, index) ? played : 0) {
        const char *cell = cell_of(earlier, index, inning);
        enum zone zone = ZONE_BENCH;
        bool sits = is_dash(cell);
        if (!sits && is_away(cell))
            continue;
        jari_status status = sits ? JARI_OK : jari_parse_zone(game, cell, &zone, error);
        if (status != JARI_OK) {
            JARI_ADD(error, "in-column-of", "it is in the column {column} of {name}",
                     innings[inning].name, jari_team_batter(earlier, index)->name);
            return status;
        }
        tally->present++;
        tally->zones[zone]++;
        tally->positions[jari_position_called(game, cell)]++;
    }
    return JARI_OK;
}

/* How surely a player of today is the one at `index`. A jersey alone may have been handed on. */
static int likeness(const struct fielder *player, const jari_team *earlier, size_t index)
{
    const char *name = jari_team_batter(earlier, index)->name;
    const char *number = jari_team_number(earlier, index);
    bool same_number = number && player->number && strcmp(number, player->number) == 0;
    if (jari_player_key(name) == jari_player_key(player->name))
        return 2 + same_number;
    return same_number && jari_names_are_related(name, player->name);
}

/* NULL unless one player is more like them than any other. */
static struct fielder *player_today(struct game *game, const jari_team *earlier, size_t index)
{
    struct fielder *found = NULL;
    int best = 0;
    for (struct fielder *player = game->players; player < game->players + game->player_count;
         player++) {
        int own = likeness(player, earlier, index);
        found = own > best ? player : own == best ? NULL : found;
        best = JARI_MAX(best, own);
    }
    return found;
}

static void add_surplus(int *surplus, const struct tally *own, const struct tally *all,
                        enum zone zone)
{
    if (!own->present)
        return;
    int64_t share =
        ((int64_t)PARTS * own->present * all->zones[zone] + all->present / 2) / all->present;
    *surplus += PARTS * own->zones[zone] - (int)share;
    *surplus = JARI_MAX(JARI_MIN(*surplus, LARGEST_SURPLUS), -LARGEST_SURPLUS);
}

static jari_status add_game(struct game *game, const jari_team *team, const jari_input *input,
                            const jari_team *earlier, jari_error *error)
{
    struct tally all = {0}, all_at_first = {0};
    inning_set played = innings_played(earlier);
    for (size_t index = 0; index < earlier->count; index++) {
        JARI_TRY(jari_locate(count_row(game, earlier, index, played, &all, error), error,
                             input->name, 0));
        JARI_TRY(count_row(game, earlier, index, played & 1, &all_at_first, error));
    }
    if (!all.present)
        return JARI_FAIL_AT(error, input->name, 0, "not-a-field-plan",
                            "there are no positions under titles such as 'inning 1'; give {option} "
                            "a file that jari field wrote",
                            jari_option("history"));
    struct listing strangers = {.style = LIST_PEOPLE};
    for (size_t index = 0; index < earlier->count; index++) {
        struct tally own = {0}, at_first = {0};
        struct fielder *player = player_today(game, earlier, index);
        JARI_TRY(count_row(game, earlier, index, played, &own, error));
        JARI_TRY(count_row(game, earlier, index, played & 1, &at_first, error));
        const char *name = jari_team_batter(earlier, index)->name;
        if (!player && !jari_team_has(team, name, &(size_t){0}))
            jari_listing_add(&strangers, name);
        if (!player)
            continue;
        add_surplus(&player->bench_surplus, &own, &all, ZONE_BENCH);
        add_surplus(&player->infield_surplus, &own, &all, ZONE_INFIELD);
        add_surplus(&player->wait_surplus, &at_first, &all_at_first, ZONE_BENCH);
        for (unsigned position = 0; position < game->position_count; position++)
            player->played[position] += own.positions[position];
    }
    if (strangers.count == earlier->count)
        return JARI_FAIL_AT(error, input->name, 0, "game-of-strangers",
                            "nobody here is on the roster; check that it is this team's game");
    if (strangers.count)
        JARI_NOTE(input, 0, "not-on-the-roster",
                  "{names} [is|are] not on the roster, and so left out of the season", &strangers);
    game->earlier_games++;
    return JARI_OK;
}

jari_status jari_add_earlier_game(struct game *game, const jari_team *team, const jari_input *input,
                                  jari_error *error)
{
    jari_team *earlier = NULL;
    jari_input adopted;
    jari_adopt(&adopted, sizeof adopted, input);
    JARI_TRY(jari_team_read_as(
        &input, 1, NULL, (struct team_files){innings, MOST_INNINGS, true, NULL}, &earlier, error));
    jari_status status = add_game(game, team, &adopted, earlier, error);
    jari_team_free(earlier);
    return status;
}
