/* From a team and options to a plan, and what a caller may ask of it. */
#include "field/field.h"

#include <limits.h>

/* The share of the time that is kept back from the rules as they stand, to break some instead. */
static const double kept_for_breaking = 0.3;

static enum verdict decide(jari_field *field, struct hunt *hunt)
{
    struct search *search = hunt->search;
    double limit = search->options.time_limit;
    if (field->anyway)
        search->options.time_limit *= 1 - kept_for_breaking;
    enum verdict verdict = jari_field_decide(&field->game, UINT_MAX, hunt, &field->plan);
    search->options.time_limit = limit;
    search->stopped = search->cancelled;
    return verdict;
}

static jari_status solve(jari_field *field, struct search *search, jari_error *error)
{
    JARI_SCRATCH(scratch);
    struct game *game = &field->game;
    struct hunt hunt = {search, jari_random_start(field->seed, game->earlier_games),
                        jari_pool_keep(&scratch, malloc(jari_exhaust_bytes(game)))};
    if (!hunt.path)
        return JARI_FAIL_MEMORY(error);
    enum verdict verdict = decide(field, &hunt);
    if (verdict == REFUTED && !field->anyway)
        return jari_refuse_game(game, &hunt, error);
    if (verdict == UNDECIDED && (!field->anyway || search->cancelled)) {
        jari_status status = jari_search_give_up(search, error);
        if (status == JARI_GAVE_UP)
            JARI_ADD(error, "field-anyway", "{option} breaks as few rules as it can",
                     jari_option("anyway"));
        return status;
    }
    if (verdict != FOUND)
        jari_field_break_fewest(game, &hunt, &field->plan);
    jari_field_polish(game, &hunt, &field->plan);
    JARI_TRY(jari_list_field_breaks(field, error));
    field->fewest = !field->break_count ||
                    (verdict == REFUTED && jari_field_must_break(game, field->break_count, search));
    return JARI_OK;
}

jari_status jari_field_find(const jari_team *team, const jari_field_options *options,
                            const jari_search_options *search, jari_field **field,
                            jari_error *error)
{
    jari_field_options ours;
    jari_adopt(&ours, sizeof ours, options);
    if (!team || !field || (ours.player_count && !ours.players) ||
        (ours.without_count && !ours.without) || (ours.limit_count && !ours.limits) ||
        (ours.group_count && !ours.groups) || (ours.lock_count && !ours.locks) ||
        (ours.history_count && !ours.history))
        return JARI_FAIL_NULL(error);
    *field = NULL;
    struct search running;
    JARI_TRY(jari_search_begin(&running, search, JARI_WORDS("setting the field"), error));
    jari_field *result = jari_allocate(1, sizeof *result);
    if (!result)
        return JARI_FAIL_MEMORY(error);
    result->seed = running.options.seed;
    result->anyway = ours.anyway;
    jari_status status = jari_game_make(&result->game, team, &ours, error);
    if (status == JARI_OK)
        status = solve(result, &running, error);
    if (status == JARI_OK)
        *field = result;
    else
        jari_field_free(result);
    return status;
}

void jari_field_free(jari_field *field)
{
    if (!field)
        return;
    jari_game_free(&field->game);
    free(field->breaks);
    free(field);
}

unsigned jari_field_rows(const struct game *game, struct field_row rows[MOST_ROWS])
{
    unsigned count = 0;
    uint32_t outs = game->automatic_outs;
    for (unsigned player = 0; player <= game->player_count; player++) {
        unsigned slot = player < game->player_count ? game->players[player].slot : 0;
        for (; outs && (!slot || jari_set_lowest(outs) < slot); outs &= outs - 1)
            rows[count++] = (struct field_row){MOST_PLAYERS, jari_set_lowest(outs) + 1};
        if (player < game->player_count)
            rows[count++] = (struct field_row){player, slot};
    }
    return count;
}

unsigned jari_field_innings(const jari_field *field)
{
    return field ? field->game.innings : 0;
}

size_t jari_field_player_count(const jari_field *field)
{
    return field ? field->game.player_count : 0;
}

size_t jari_field_player(const jari_field *field, size_t player)
{
    return player < jari_field_player_count(field) ? field->game.players[player].index : SIZE_MAX;
}

const char *jari_field_position(const jari_field *field, size_t player, unsigned inning)
{
    if (player >= jari_field_player_count(field) || !inning || inning > field->game.innings)
        return NULL;
    return jari_spot_name(&field->game, field->plan.spots[player][inning - 1]);
}

const jari_break *jari_field_break(const jari_field *field, size_t index, jari_error *message)
{
    if (!field || index >= field->break_count)
        return NULL;
    jari_describe_field_break(field, &field->breaks[index], message);
    return &field->breaks[index].shown;
}

bool jari_field_fewest_breaks(const jari_field *field)
{
    return field && field->fewest;
}
