/* Today's plan as it stood before something changed, and the innings of it that are played. */
#include "field/earlier.h"

#include "team/team.h"

#include <string.h>

static jari_status refuse_absentee(const jari_team *team, const struct earlier *earlier,
                                   const char *name, unsigned inning, jari_error *error)
{
    if (jari_team_has(team, name, &(size_t){0}))
        return JARI_FAIL(error, JARI_BAD_INPUT, "played-but-dropped",
                         "{name} played in inning {inning}; keep them among the players, and "
                         "give the inning after which they left",
                         name, inning + 1);
    jari_status status = JARI_FAIL_AT(error, earlier->input.name, 0, "played-by-stranger",
                                      "{name} is in inning {inning} but not on the roster; correct "
                                      "the name, or add them",
                                      name, inning + 1);
    const char *nearest = jari_nearest_player(team, name);
    if (nearest)
        JARI_ADD(error, "meant-word", "did you mean '{word}'?", nearest);
    return status;
}

static jari_status keep_rows(struct game *game, const jari_team *team,
                             const struct earlier *earlier, jari_error *error)
{
    for (size_t index = 0; index < earlier->team->count; index++) {
        struct fielder *player = jari_player_today(game, earlier, index);
        game->keeps |= player != NULL;
        for (unsigned inning = 0; inning < game->innings; inning++) {
            struct place place;
            JARI_TRY(jari_earlier_place(game, earlier, index, inning, &place, error));
            if (player)
                player->kept[inning] = (uint8_t)place.spot;
            else if (inning < game->played && place.spot != AWAY)
                return refuse_absentee(team, earlier, jari_team_batter(earlier->team, index)->name,
                                       inning, error);
        }
    }
    if (!game->keeps)
        JARI_NOTE(&earlier->input, 0, "game-of-strangers",
                  "nobody here is on the roster; check that it is this team's game");
    return JARI_OK;
}

/* Who was there, and which positions they filled. False if they could not have. */
static bool take_as_played(struct game *game, unsigned inning)
{
    unsigned present = 0, fielders = 0;
    for (struct fielder *player = game->players; player < game->players + game->player_count;
         player++) {
        unsigned spot = player->kept[inning];
        present += spot != AWAY;
        fielders += spot != AWAY && spot != BENCH;
        game->open[inning] |= spot <= BENCH ? BIT(spot) : 0;
        player->present =
            spot == AWAY ? player->present & ~BIT(inning) : player->present | BIT(inning);
    }
    return present && fielders == JARI_MIN(present, game->position_count) &&
           jari_set_size(game->open[inning] & ~BIT(BENCH)) == (int)fielders;
}

jari_status jari_keep_field(struct game *game, const jari_team *team,
                            const jari_field_options *options, jari_error *error)
{
    struct argument played = JARI_OPTION("played", options->played);
    for (unsigned player = 0; player < game->player_count; player++)
        memset(game->players[player].kept, AWAY, sizeof game->players[player].kept);
    if (!options->keep && options->played)
        return JARI_FAIL(error, JARI_BAD_INPUT, "played-without-plan",
                         "{option} needs the plan that was played; give it with {keep}", played,
                         jari_option("keep"));
    if (options->played > game->innings)
        return JARI_FAIL(
            error, JARI_BAD_INPUT, "past-last-inning",
            "{option} goes past inning {last}, the last; correct it, or give {innings}", played,
            game->innings, jari_option("innings"));
    if (!options->keep)
        return JARI_OK;
    struct earlier earlier JARI_FREED_BY(jari_earlier_free) = {.team = NULL};
    JARI_TRY(jari_earlier_read(options->keep, "keep", &earlier, error));
    game->played = options->played;
    JARI_TRY(keep_rows(game, team, &earlier, error));
    for (unsigned inning = 0; inning < game->played; inning++)
        if (!take_as_played(game, inning))
            return JARI_FAIL_AT(error, earlier.input.name, 0, "played-unfilled",
                                "inning {inning} of the plan does not have one player at each of "
                                "today's positions; correct the plan, or lower {option}",
                                inning + 1, jari_option("played"));
    return JARI_OK;
}
