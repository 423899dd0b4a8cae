/* Who plays where in each inning, under a league's rules on playing time. */
#ifndef JARI_FIELD_H
#define JARI_FIELD_H

#include <jari/breaks.h>
#include <jari/card.h>
#include <jari/team.h>

#ifdef __cplusplus
extern "C" {
#endif

#define JARI_MAX_FIELD_PLAYERS 30
#define JARI_MAX_FIELD_INNINGS 12
#define JARI_MAX_POSITIONS 15
#define JARI_MAX_FIELD_GROUPS 8

/** Reads players as jari_team_read_all does, but needs only their names, which may be a bare list.
 *  Batting counts are passed over. The columns `slot`, `can`, `cannot`, `prefers`, `from` and
 *  `until` become attributes, where there are any. `options` may be NULL. */
JARI_API jari_status jari_field_read_roster(const jari_input *const *inputs, size_t count,
                                            const jari_team_options *options, jari_team **team,
                                            jari_error *error);

/** Reads all that a lineup, a field or its history could use: what jari_field_read_roster does, the
 *  counts if the files have any, and the attributes `Team`, `Year`, `Gender`, `Bats`, `inning 1`
 *  and so on. `can`, `cannot` and `prefers` get the usual names, split by ", ". */
JARI_API jari_status jari_field_read_players(const jari_input *const *inputs, size_t count,
                                             const jari_team_options *options, jari_team **team,
                                             jari_error *error);

/** Here and below, a position is named in any case, and a list of them is split at commas. */
typedef struct jari_position_limit {
    const char *position; /**< NULL for every position that has no limit of its own. */
    unsigned innings;
} jari_position_limit;

/** In every inning, at least `least` players in the field have `value` in `column`. */
typedef struct jari_field_group {
    const char *column, *value;
    unsigned least;
} jari_field_group;

typedef struct jari_field_lock {
    const char *name;
    unsigned first, last; /**< Innings, from 1. */
    const char *position; /**< Or "bench", "infield", "outfield", or a list to choose from. */
} jari_field_lock;

/** Names are matched as by jari_team_find. A rule of 0 innings is no rule. */
typedef struct jari_field_options {
    size_t size;
    /** Today's players, in batting order. Default: all, by their attribute `slot`. */
    const char *const *players;
    size_t player_count;
    const char *const *without;
    size_t without_count;
    unsigned innings;      /**< Default 6. */
    const char *positions; /**< "9", which is the default, or "10", or a list. */
    const char *infield;   /**< A list. Default: P, C, 1B, 2B, 3B and SS. */
    /** For each player who is there throughout: innings, and the inning by whose end they have been
     *  in the infield. */
    unsigned min_infield, min_outfield, infield_by;
    const jari_position_limit *limits; /**< On one player's innings at one position. */
    size_t limit_count;
    const jari_field_group *groups;
    size_t group_count;
    const jari_field_lock *locks;
    size_t lock_count;
    /** Otherwise the bench counts of those who are there throughout never differ by more than one,
     *  and nobody sits twice running unless over half must sit. */
    bool free_bench;
    /** Where no plan is found that meets the rules, give one that breaks few. */
    bool anyway;
    const jari_input *const *history; /**< Earlier plans, as CSV or xlsx. */
    size_t history_count;
    /** A plan for this same game, or NULL. It changes only for the rules, the bench or a
     * preference. */
    const jari_input *keep;
    unsigned played; /**< So many of its first innings stay as they are, even under `anyway`. */
} jari_field_options;

typedef struct jari_field jari_field;

/** Finds a plan that meets every rule and, within them, honours preferences, varies positions and
 *  evens out the season. A pitcher who has left the mound never returns to it.
 *
 *  JARI_IMPOSSIBLE is proven, and comes with the reason. Both sets of options may be NULL. The
 *  result does not refer to the team. */
JARI_API jari_status jari_field_find(const jari_team *team, const jari_field_options *options,
                                     const jari_search_options *search, jari_field **field,
                                     jari_error *error);
JARI_API void jari_field_free(jari_field *field);

JARI_API unsigned jari_field_innings(const jari_field *field);

/** Today's players are numbered from 0, in batting order. */
JARI_API size_t jari_field_player_count(const jari_field *field);

/** The player's index in the team, or SIZE_MAX past the last. */
JARI_API size_t jari_field_player(const jari_field *field, size_t player);

/** A position, "bench", or NULL if the player is away. `inning` counts from 1. */
JARI_API const char *jari_field_position(const jari_field *field, size_t player, unsigned inning);

/** With `anyway`: a break from 0, or NULL past the last. Its rule is an option's name, "needs" for
 *  `can` and `cannot`, or "pitcher", and its people are numbered as today's players. `message` may
 *  be NULL, and otherwise gets the break in words. */
JARI_API const jari_break *jari_field_break(const jari_field *field, size_t index,
                                            jari_error *message);

/** Whether it is proven that no plan breaks fewer. */
JARI_API bool jari_field_fewest_breaks(const jari_field *field);

/** Writes a report as text, or JSON, or a row for each player as CSV or xlsx. */
JARI_API jari_status jari_field_write(const jari_field *field, const jari_output *output,
                                      jari_error *error);

/** Makes the card of a plan that was found for `team`. `options` may be NULL. */
JARI_API jari_status jari_field_card(const jari_field *field, const jari_team *team,
                                     const jari_card_options *options, jari_card **card,
                                     jari_error *error);

#ifdef __cplusplus
}
#endif
#endif
