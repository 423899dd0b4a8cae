/* Reads a plan as jari wrote it, or as a coach corrected it. */
#include "field/earlier.h"

#include "table/body.h"
#include "team/team.h"

#include <string.h>

static const struct field innings[MOST_INNINGS] = {
    {"inning 1", "1|1st|1회"},     {"inning 2", "2|2nd|2회"},     {"inning 3", "3|3rd|3회"},
    {"inning 4", "4|4th|4회"},     {"inning 5", "5|5th|5회"},     {"inning 6", "6|6th|6회"},
    {"inning 7", "7|7th|7회"},     {"inning 8", "8|8th|8회"},     {"inning 9", "9|9th|9회"},
    {"inning 10", "10|10th|10회"}, {"inning 11", "11|11th|11회"}, {"inning 12", "12|12th|12회"}};

const struct field *jari_inning_column(unsigned inning)
{
    return &innings[inning];
}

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

jari_status jari_earlier_read(const jari_input *input, const char *option, struct earlier *earlier,
                              jari_error *error)
{
    *earlier = (struct earlier){.team = NULL};
    jari_adopt(&earlier->input, sizeof earlier->input, input);
    JARI_TRY(jari_team_read_as(&input, 1, NULL,
                               (struct team_files){innings, MOST_INNINGS, true, NULL},
                               &earlier->team, error));
    for (size_t index = 0; index < earlier->team->count; index++)
        earlier->innings |= innings_named(earlier->team, index);
    if (!earlier->innings)
        return JARI_FAIL_AT(error, earlier->input.name, 0, "not-a-field-plan",
                            "there are no positions under titles such as 'inning 1'; give {option} "
                            "a file that jari field wrote",
                            jari_option(option));
    return JARI_OK;
}

void jari_earlier_free(struct earlier *earlier)
{
    jari_team_free(earlier->team);
}

/* A dash is the bench, as in the report, unless dashes strike out the whole row or inning. */
jari_status jari_earlier_place(const struct game *game, const struct earlier *earlier, size_t index,
                               unsigned inning, struct place *place, jari_error *error)
{
    const char *cell = cell_of(earlier->team, index, inning);
    if (is_away(cell)) {
        bool sits =
            is_dash(cell) && earlier->innings & BIT(inning) && innings_named(earlier->team, index);
        *place = sits ? (struct place){BENCH, ZONE_BENCH} : (struct place){AWAY, ZONES};
        return JARI_OK;
    }
    jari_status status = jari_parse_zone(game, cell, &place->zone, error);
    if (status != JARI_OK) {
        JARI_ADD(error, "in-column-of", "it is in the column {column} of {name}",
                 innings[inning].name, jari_team_batter(earlier->team, index)->name);
        return jari_locate(status, error, earlier->input.name, 0);
    }
    place->spot = place->zone == ZONE_BENCH ? BENCH : jari_position_called(game, cell);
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

struct fielder *jari_player_today(struct game *game, const struct earlier *earlier, size_t index)
{
    struct fielder *found = NULL;
    int best = 0;
    for (struct fielder *player = game->players; player < game->players + game->player_count;
         player++) {
        int own = likeness(player, earlier->team, index);
        found = own > best ? player : own == best ? NULL : found;
        best = JARI_MAX(best, own);
    }
    return found;
}
