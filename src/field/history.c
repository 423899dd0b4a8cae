/* Earlier games: by how much each player has had more than a fair share of the bench and of the
 * infield, and where they have played. A share goes by the innings for which they were there, so a
 * missed game is no debt. */
#include "field/earlier.h"

#include "team/team.h"

/* Keeps the square of a surplus in range. */
enum { LARGEST_SURPLUS = 100 * PARTS };

struct tally {
    int present, zones[ZONES], spots[SPOTS + 1];
};

static jari_status count_row(const struct game *game, const struct earlier *earlier, size_t index,
                             inning_set innings, struct tally *tally, jari_error *error)
{
    EACH_BIT (inning, innings) {
        struct place place;
        JARI_TRY(jari_earlier_place(game, earlier, index, inning, &place, error));
        if (place.spot == AWAY)
            continue;
        tally->present++;
        tally->zones[place.zone]++;
        tally->spots[place.spot]++;
    }
    return JARI_OK;
}

static void add_surplus(int *surplus, const struct tally *own, const struct tally *all,
                        enum zone zone)
{
    if (!all->present)
        return;
    int64_t share =
        ((int64_t)PARTS * own->present * all->zones[zone] + all->present / 2) / all->present;
    *surplus += PARTS * own->zones[zone] - (int)share;
    *surplus = JARI_MAX(JARI_MIN(*surplus, LARGEST_SURPLUS), -LARGEST_SURPLUS);
}

jari_status jari_add_earlier_game(struct game *game, const jari_team *team, const jari_input *input,
                                  jari_error *error)
{
    struct earlier earlier JARI_FREED_BY(jari_earlier_free) = {.team = NULL};
    JARI_TRY(jari_earlier_read(input, "history", &earlier, error));
    struct tally all = {0}, all_at_first = {0};
    for (size_t index = 0; index < earlier.team->count; index++) {
        JARI_TRY(count_row(game, &earlier, index, earlier.innings, &all, error));
        JARI_TRY(count_row(game, &earlier, index, BIT(0), &all_at_first, error));
    }
    struct listing strangers = {.style = LIST_PEOPLE};
    for (size_t index = 0; index < earlier.team->count; index++) {
        struct fielder *player = jari_player_today(game, &earlier, index);
        const char *name = jari_team_batter(earlier.team, index)->name;
        if (!player && !jari_team_has(team, name, &(size_t){0}))
            jari_listing_add(&strangers, name);
        if (!player)
            continue;
        struct tally own = {0}, at_first = {0};
        JARI_TRY(count_row(game, &earlier, index, earlier.innings, &own, error));
        JARI_TRY(count_row(game, &earlier, index, BIT(0), &at_first, error));
        add_surplus(&player->bench_surplus, &own, &all, ZONE_BENCH);
        add_surplus(&player->infield_surplus, &own, &all, ZONE_INFIELD);
        add_surplus(&player->wait_surplus, &at_first, &all_at_first, ZONE_BENCH);
        for (unsigned position = 0; position < game->position_count; position++)
            player->innings_at[position] += own.spots[position];
    }
    if (strangers.count == earlier.team->count)
        return JARI_FAIL_AT(error, earlier.input.name, 0, "game-of-strangers",
                            "nobody here is on the roster; check that it is this team's game");
    if (strangers.count)
        JARI_NOTE(&earlier.input, 0, "not-on-the-roster",
                  "{names} [is|are] not on the roster, and so left out of the season", &strangers);
    game->earlier_games++;
    return JARI_OK;
}
