/* Chooses today's batters, and turns their counts into the chance of each event. */
#include "lineup/lineup.h"

#include "base/messages/error.h"
#include "team/team.h"

#include <math.h>
#include <string.h>

enum { USUAL_BATTERS = 9 };

/* What each of the team's batters is today. */
enum role { ON_THE_BENCH, AWAY, BATTING };

struct choice {
    jari_lineup *lineup;
    const jari_team *team;
    uint8_t *roles;
    struct talent average;
};

/* The counts of each event, which add up to the plate appearances. */
static struct talent count_events(const jari_batter *batter, double error_rate)
{
    double outs =
        fmax(0, batter->at_bats - batter->hits + batter->sacrifice_flies + batter->sacrifice_hits);
    double strikeouts = batter->strikeouts_known
                            ? batter->strikeouts
                            : fmax(0, fmin(outs / 3, outs - batter->reached_on_error));
    double in_play = fmax(0, outs - strikeouts);
    double errors = batter->errors_known ? batter->reached_on_error : error_rate * in_play;
    return (struct talent){{
        [WALK] = batter->walks + batter->hit_by_pitch,
        [SINGLE] = fmax(0, batter->hits - batter->doubles - batter->triples - batter->home_runs),
        [DOUBLE] = batter->doubles,
        [TRIPLE] = batter->triples,
        [HOME_RUN] = batter->home_runs,
        [STRIKEOUT] = strikeouts,
        [OUT_IN_PLAY] = fmax(0, in_play - errors),
        [ON_ERROR] = errors,
    }};
}

static void add_events(struct talent *sum, const struct talent *counts, double times)
{
    for (unsigned event = 0; event < EVENTS; event++)
        sum->chances[event] += times * counts->chances[event];
}

/* Turns counts into chances. False if there are none. */
static bool normalise(struct talent *talent)
{
    double total = 0;
    for (unsigned event = 0; event < EVENTS; event++)
        total += talent->chances[event];
    for (unsigned event = 0; event < EVENTS && total > 0; event++)
        talent->chances[event] /= total;
    return total > 0;
}

static jari_status find_average(struct choice *choice, jari_error *error)
{
    for (size_t i = 0; i < choice->team->count; i++) {
        struct talent counts =
            count_events(jari_team_batter(choice->team, i), choice->lineup->error_rate);
        add_events(&choice->average, &counts, choice->roles[i] != AWAY);
    }
    if (!normalise(&choice->average))
        return JARI_FAIL(
            error, JARI_BAD_INPUT, "nobody-has-batted",
            "no batter with a plate appearance is left; check the stats and who is dropped");
    return JARI_OK;
}

static double appearances(const struct choice *choice, size_t index)
{
    return jari_plate_appearances(jari_team_batter(choice->team, index));
}

static bool can_bat(const struct choice *choice, size_t index)
{
    return appearances(choice, index) > 0 || choice->lineup->regress > 0;
}

static jari_status add_player(struct choice *choice, size_t index, jari_error *error)
{
    jari_lineup *lineup = choice->lineup;
    const jari_batter *batter = jari_team_batter(choice->team, index);
    double reached = batter->hits + batter->walks + batter->hit_by_pitch;
    double bases = batter->hits + batter->doubles + 2 * batter->triples + 3 * batter->home_runs;
    double tries = appearances(choice, index) - batter->sacrifice_hits;
    struct player player = {
        .name = jari_arena_copy(&lineup->texts, batter->name, strlen(batter->name)),
        .index = index,
        .plate_appearances = appearances(choice, index),
        .on_base = tries > 0 ? reached / tries : (double)NAN,
        .slugging = batter->at_bats > 0 ? bases / batter->at_bats : (double)NAN,
        .talent = count_events(batter, lineup->error_rate),
    };
    if (!player.name)
        return JARI_FAIL_MEMORY(error);
    add_events(&player.talent, &choice->average, lineup->regress);
    if (!normalise(&player.talent))
        return JARI_FAIL(
            error, JARI_BAD_INPUT, "never-batted",
            "{name} has no plate appearances; leave them out, or give everyone some with {option}",
            batter->name, JARI_OPTION("regress", TRUSTED_APPEARANCES));
    choice->roles[index] = BATTING;
    lineup->players[lineup->given.count] = player;
    lineup->given.batters[lineup->given.count++] = index;
    return JARI_OK;
}

static jari_status too_many(size_t count, jari_error *error)
{
    return JARI_FAIL(error, JARI_BAD_INPUT, "lineup-too-long",
                     "a lineup has at most {most} batters, not {count}; choose fewer with "
                     "{batters} or {players}",
                     JARI_MAX_LINEUP, count, jari_option("batters"), jari_option("players"));
}

static jari_status choose_by_name(struct choice *choice, const jari_lineup_options *options,
                                  jari_error *error)
{
    if (options->player_count > JARI_MAX_LINEUP)
        return too_many(options->player_count, error);
    for (size_t i = 0; i < options->player_count; i++) {
        size_t index = 0;
        JARI_TRY(jari_team_find(choice->team, options->players[i], &index, error));
        if (choice->roles[index] == BATTING)
            return JARI_FAIL(error, JARI_BAD_INPUT, "batter-twice",
                             "{name} is in the order twice; name them once",
                             jari_team_batter(choice->team, index)->name);
        if (choice->roles[index] != AWAY)
            JARI_TRY(add_player(choice, index, error));
    }
    if (!choice->lineup->given.count)
        return JARI_FAIL(error, JARI_BAD_INPUT, "all-dropped",
                         "every player named is also dropped; keep one");
    return JARI_OK;
}

static jari_status choose_regulars(struct choice *choice, size_t wanted, jari_error *error)
{
    size_t count = choice->team->count;
    size_t available = 0;
    for (size_t i = 0; i < count; i++)
        available += choice->roles[i] == ON_THE_BENCH && can_bat(choice, i);
    if (wanted == 0 || wanted == JARI_ALL_BATTERS)
        wanted = wanted ? available : JARI_MIN(available, (size_t)USUAL_BATTERS);
    if (wanted > JARI_MAX_LINEUP)
        return too_many(wanted, error);
    if (wanted > available)
        return JARI_FAIL(error, JARI_BAD_INPUT, "too-few-batters",
                         "{wanted} batters are wanted, but only {available} can bat; use {option}",
                         wanted, available, JARI_OPTION("batters", "all"));
    while (wanted--) {
        size_t most = count;
        for (size_t i = 0; i < count; i++)
            if (choice->roles[i] == ON_THE_BENCH &&
                (most == count || appearances(choice, i) > appearances(choice, most)))
                most = i;
        choice->roles[most] = BATTING;
    }
    for (size_t i = 0; i < count; i++)
        if (choice->roles[i] == BATTING)
            JARI_TRY(add_player(choice, i, error));
    return JARI_OK;
}

static jari_status list_left_out(const struct choice *choice, jari_error *error)
{
    jari_lineup *lineup = choice->lineup;
    lineup->left_out =
        jari_allocate(choice->team->count - lineup->given.count, sizeof *lineup->left_out);
    if (!lineup->left_out)
        return JARI_FAIL_MEMORY(error);
    for (size_t i = 0; i < choice->team->count; i++) {
        if (choice->roles[i] == BATTING)
            continue;
        const char *name = jari_team_batter(choice->team, i)->name;
        struct absentee *absentee = &lineup->left_out[lineup->left_out_count++];
        absentee->name = jari_arena_copy(&lineup->texts, name, strlen(name));
        absentee->reason = choice->roles[i] == AWAY ? DROPPED
                           : can_bat(choice, i)     ? NOT_CHOSEN
                                                    : NEVER_BATTED;
        if (!absentee->name)
            return JARI_FAIL_MEMORY(error);
    }
    return JARI_OK;
}

jari_status jari_choose_players(jari_lineup *lineup, const jari_team *team,
                                const jari_lineup_options *options, jari_error *error)
{
    struct choice choice = {.lineup = lineup, .team = team};
    JARI_SCRATCH(scratch);
    if (!JARI_TAKE(&scratch, choice.roles, team->count))
        return JARI_FAIL_MEMORY(error);
    for (size_t i = 0; i < options->without_count; i++) {
        size_t index = 0;
        JARI_TRY(jari_team_find(team, options->without[i], &index, error));
        choice.roles[index] = AWAY;
    }
    JARI_TRY(find_average(&choice, error));
    JARI_TRY(options->player_count ? choose_by_name(&choice, options, error)
                                   : choose_regulars(&choice, options->batters, error));
    return list_left_out(&choice, error);
}

const struct player *jari_player_at(const jari_lineup *lineup, const jari_batting_order *order,
                                    size_t slot)
{
    const struct player *player = lineup->players;
    while (player->index != order->batters[slot])
        player++;
    return player;
}
