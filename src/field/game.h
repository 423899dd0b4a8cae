/* One game: its positions, its players and its rules, and what those ask of each player. */
#ifndef JARI_FIELD_GAME_H
#define JARI_FIELD_GAME_H

#include "base/memory.h"
#include "base/messages/error.h"
#include "base/text/unicode.h"
#include "table/header.h"

#include <jari/field.h>

enum {
    MOST_PLAYERS = JARI_MAX_FIELD_PLAYERS,
    MOST_INNINGS = JARI_MAX_FIELD_INNINGS,
    MOST_GROUPS = JARI_MAX_FIELD_GROUPS,
    /* A spot is a position, counted from 0, or one of these. */
    BENCH = JARI_MAX_POSITIONS,
    AWAY,
    SPOTS
};

/* A bit for each, from 0. No set of spots has AWAY. */
typedef uint32_t spot_set, inning_set, player_set;

#define BIT(index) ((uint32_t)1 << (index))
#define FIRST(count) (BIT(count) - 1)
#define EACH_BIT(index, set)                                                                       \
    for (uint32_t index##_left = (set), (index) = 0;                                               \
         index##_left && ((index) = jari_set_lowest(index##_left), true);                          \
         index##_left &= index##_left - 1)

static inline unsigned jari_set_lowest(uint32_t set)
{
    return (unsigned)__builtin_ctz(set);
}

/* Without an instruction for it, __builtin_popcount is a call. */
static inline int jari_set_size(uint32_t set)
{
    set -= set >> 1 & 0x55555555U;
    set = (set & 0x33333333U) + (set >> 2 & 0x33333333U);
    return (int)(((set + (set >> 4)) & 0x0F0F0F0FU) * 0x01010101U >> 24);
}

/* In the order in which advice offers them up. The last two are also the last to be broken. */
enum rule_kind {
    RULE_MIN_INFIELD,
    RULE_MIN_OUTFIELD,
    RULE_INFIELD_BY,
    RULE_MAX_AT,
    RULE_BENCH,
    RULE_MIN_ON_FIELD,
    RULE_PITCHER,
    RULE_LOCK,
    RULE_NEEDS,
    RULE_KINDS
};

struct rule {
    enum rule_kind kind;
    player_set players; /* whom it binds, or for RULE_MIN_ON_FIELD counts */
    int amount;
    spot_set spots;     /* those that it limits or allows */
    inning_set innings; /* of a lock */
    const char *text;   /* its option's value up to the amount, such as "P=", or all of a lock's */
    bool is_waived;
};

/* A season's surplus counts innings in these parts. */
enum { PARTS = 12 };

struct fielder {
    const char *name, *number; /* no number is NULL */
    size_t index;              /* in the team */
    unsigned slot;             /* in the batting order, from 1, or 0 */
    inning_set present;
    spot_set prefers;
    /* Over a fair share of earlier games, in PARTS. The last is of first innings on the bench. */
    int bench_surplus, infield_surplus, wait_surplus;
    int innings_at[BENCH];      /* each position, in those games */
    uint8_t kept[MOST_INNINGS]; /* their spots in a kept plan: SPOTS for one that is gone */
};

/* Players with equal duties, byte for byte, can change places. */
struct duty {
    uint16_t can;                  /* spots */
    uint16_t locked[MOST_INNINGS]; /* the spots that locks leave */
    uint16_t present, groups;
    uint8_t most[BENCH]; /* innings at each position */
    uint8_t min_infield, min_outfield, infield_by;
    bool takes_turns, never_sits_twice, never_returns;
    uint8_t padding;
};

struct game {
    unsigned innings, position_count, player_count;
    const char *positions[BENCH];
    spot_set infield, outfield;
    unsigned mound; /* the pitcher's position, or SPOTS */
    struct fielder players[MOST_PLAYERS];
    player_set present[MOST_INNINGS], throughout;
    spot_set open[MOST_INNINGS]; /* the positions that are filled, and the bench if anyone sits */
    uint32_t automatic_outs;     /* their slots, from 0 */
    bool closes_up;              /* the order, behind somebody who is dropped */
    size_t earlier_games;
    bool keeps;      /* an earlier plan for this game */
    unsigned played; /* so many of its innings cannot change, and needs and locks pass them by */
    struct rule *rules;
    size_t rule_count;
    player_set let_off[RULE_KINDS]; /* for a while, to see what follows */

    /* From jari_field_exempt: */
    player_set exempt;      /* from the rule of the bench */
    inning_set spaced_sits; /* those who sit in such an inning play the next */

    /* From jari_field_bind: */
    struct duty duties[MOST_PLAYERS];
    player_set turn_takers;
    const struct rule *groups[MOST_GROUPS];
    unsigned group_count;

    struct arena texts;
};

struct plan {
    uint8_t spots[MOST_PLAYERS][MOST_INNINGS];
};

static inline int jari_sitters(const struct game *game, unsigned inning)
{
    return JARI_MAX(jari_set_size(game->present[inning]) - (int)game->position_count, 0);
}

/* How many innings there are to play at some positions, in the first so many of the game. */
static inline int jari_innings_at(const struct game *game, spot_set positions, unsigned innings)
{
    int total = 0;
    for (unsigned inning = 0; inning < innings; inning++)
        total += jari_set_size(game->open[inning] & positions);
    return total;
}

/* Those that are not filled in some inning. */
static inline spot_set jari_empty_positions(const struct game *game)
{
    spot_set empty = 0;
    for (unsigned inning = 0; inning < game->innings; inning++)
        empty |= FIRST(game->position_count) & ~game->open[inning];
    return empty;
}

/* The spots that a player's needs and locks leave in an inning. */
static inline spot_set jari_spots_allowed(const struct game *game, unsigned player, unsigned inning)
{
    const struct duty *duty = &game->duties[player];
    spot_set can = inning < game->played ? UINT16_MAX : duty->can;
    return duty->present & BIT(inning) ? can & duty->locked[inning] & game->open[inning] : 0;
}

/* game.c */

/* The game starts zeroed. Free it either way. */
jari_status jari_game_make(struct game *game, const jari_team *team,
                           const jari_field_options *options, jari_error *error);
void jari_game_free(struct game *game);

/* positions.c */

jari_status jari_choose_positions(struct game *game, const jari_field_options *options,
                                  jari_error *error);

/* Reads a list of positions, "infield" and "outfield", and if `with_bench`, "bench". */
jari_status jari_parse_spots(const struct game *game, const char *list, bool with_bench,
                             spot_set *spots, jari_error *error);

/* The same for a list that serves all season. It passes over a usual position that today's game
 * lacks, but the centre of three outfielders and the two of four stand for each other. */
jari_status jari_parse_standing_spots(const struct game *game, const char *list, spot_set *spots,
                                      jari_error *error);

/* Appends the list with each position that jari knows under its usual name, split by ", ". False
 * for lack of memory. */
bool jari_spell_spots(const char *list, struct buffer *spelt);

/* Whether the list has nothing but positions that jari knows. */
bool jari_lists_usual_spots(const char *list);

/* SPOTS if the game has no such position. */
unsigned jari_position_called(const struct game *game, const char *name);

/* What a cell of an earlier plan says, whose positions need not be today's. */
enum zone { ZONE_INFIELD, ZONE_OUTFIELD, ZONE_BENCH, ZONES };
jari_status jari_parse_zone(const struct game *game, const char *cell, enum zone *zone,
                            jari_error *error);

/* A position, "bench" or NULL. */
const char *jari_spot_name(const struct game *game, unsigned spot);

struct listing jari_list_positions(const struct game *game, spot_set positions);

/* players.c */

jari_status jari_choose_fielders(struct game *game, const jari_team *team,
                                 const jari_field_options *options, jari_error *error);

/* Sets who is present and what is open in each inning that is still to be played. */
void jari_take_attendance(struct game *game);

/* The positions in one of a player's columns, or 0 if it is blank. */
jari_status jari_spots_in_column(const struct game *game, const jari_team *team, size_t index,
                                 const char *column, spot_set *spots, jari_error *error);

struct listing jari_list_players(const struct game *game, player_set players);

/* earlier.c */

/* The title of an inning's column in a plan. */
const struct field *jari_inning_column(unsigned inning);

/* rules.c */

/* These work out what the rules that are not waived come to. A lock for the whole game lifts the
 * rule of the bench, so to waive one is a relaxation only as long as jari_field_exempt is not
 * called. */
void jari_field_exempt(struct game *game);
void jari_field_bind(struct game *game);

/* Its option, or "needs" or "pitcher". */
const char *jari_field_rule_name(enum rule_kind kind);

/* The rule as it would be typed, or its name in words. The argument borrows `value`. */
enum { VALUE_BYTES = 200 };
struct argument jari_field_rule_argument(const struct rule *rule, char value[VALUE_BYTES]);

#endif
