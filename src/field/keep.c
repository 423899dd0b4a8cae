/* Today's plan as it stood before something changed, and the innings of it that are played. */
#include "field/earlier.h"

#include "team/team.h"

#include <string.h>

static jari_status keep_row(struct game *game, const struct earlier *earlier, size_t index,
                            jari_error *error)
{
    struct fielder *player = jari_player_today(game, earlier, index);
    for (unsigned inning = 0; inning < game->innings; inning++) {
        struct place place;
        JARI_TRY(jari_earlier_place(game, earlier, index, inning, &place, error));
        if (player)
            player->kept[inning] = (uint8_t)place.spot;
        else if (inning < game->played && place.spot != AWAY && place.spot != BENCH)
            return JARI_FAIL(error, JARI_BAD_INPUT, "played-but-dropped",
                             "{name} played in inning {inning}; keep them among the players, and "
                             "give the inning after which they left",
                             jari_team_batter(earlier->team, index)->name, inning + 1);
    }
    return JARI_OK;
}

static bool is_filled(const struct game *game, unsigned inning)
{
    unsigned present = 0, fielders = 0;
    spot_set filled = 0;
    for (unsigned player = 0; player < game->player_count; player++) {
        unsigned spot = game->players[player].kept[inning];
        present += spot != AWAY;
        fielders += spot != AWAY && spot != BENCH;
        filled |= spot < BENCH ? BIT(spot) : 0;
    }
    return present && fielders == JARI_MIN(present, game->position_count) &&
           filled == FIRST(fielders);
}

jari_status jari_keep_field(struct game *game, const jari_field_options *options, jari_error *error)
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
    game->keeps = true;
    game->played = options->played;
    for (size_t index = 0; index < earlier.team->count; index++)
        JARI_TRY(keep_row(game, &earlier, index, error));
    for (unsigned inning = 0; inning < game->played; inning++) {
        if (!is_filled(game, inning))
            return JARI_FAIL(error, JARI_BAD_INPUT, "played-unfilled",
                             "inning {inning} of the plan does not have one player at each of "
                             "today's positions; correct the plan, or lower {option}",
                             inning + 1, jari_option("played"));
        for (struct fielder *player = game->players; player < game->players + game->player_count;
             player++)
            player->present = player->kept[inning] == AWAY ? player->present & ~BIT(inning)
                                                           : player->present | BIT(inning);
    }
    return JARI_OK;
}
