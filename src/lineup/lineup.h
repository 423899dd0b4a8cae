/* Today's batters and the result of a search, as the reports see them. */
#ifndef JARI_LINEUP_LINEUP_H
#define JARI_LINEUP_LINEUP_H

#include "base/memory.h"
#include "base/text/writer.h"
#include "lineup/amateur.h"
#include "lineup/search/optimise.h"
#include "team/team.h"

enum {
    TRUSTED_APPEARANCES = 30, /* fewer say little about a batter */
    AMPLE_APPEARANCES = 200   /* with fewer on average, much of an order's gain is luck */
};

struct player {
    const char *name, *number; /* each may be NULL: an automatic out has no name */
    bool guest;
    size_t index;                                /* in the team */
    double plate_appearances, on_base, slugging; /* of the season, before any regression */
    struct talent talent, likely_talent; /* as the options have it, and under JARI_REGRESS_AUTO */
};

/* Not among today's batters, among them but not in the best choice, and so on. */
enum absence { NOT_LISTED, NOT_CHOSEN, DROPPED, NEVER_BATTED };

struct absentee {
    const char *name, *number;
    enum absence reason;
};

struct jari_lineup {
    struct arena texts;
    const char *model;
    unsigned innings, run_cap;
    bool open_last_inning;
    jari_lineup_goal goal;
    double error_rate, regress;
    bool is_amateur;
    struct level level; /* if it is */

    /* The given order's batters, and then the others to choose from. The rules number automatic
     * outs after them. */
    struct player players[JARI_MAX_LINEUP];
    unsigned player_count;
    struct absentee *left_out;
    size_t left_out_count;
    struct rules rules;

    jari_batting_order given, *top;
    size_t top_count;
    bool given_allowed, small_samples;
    double likely_gain;
    struct proof proof;
    struct forecast forecast;
};

/* The counts of each event, which add up to the plate appearances. */
struct talent jari_count_events(const jari_batter *batter, double error_rate);

/* A team with its guests, and what each of them is today. */
struct squad {
    jari_team team; /* shares the attributes and texts of the caller's */
    uint8_t *roles;
};

void jari_squad_free(struct squad *squad);

/* Sets the squad, the players, and `given` but for its runs. */
jari_status jari_choose_players(jari_lineup *lineup, struct squad *squad, const jari_team *team,
                                const jari_lineup_options *options, jari_error *error);

/* Lists those who are not in the best order. */
jari_status jari_list_left_out(jari_lineup *lineup, struct squad *squad, jari_error *error);

/* Sets the rules and `given_allowed`, once there are players. The given order gets its automatic
 * outs. */
jari_status jari_choose_rules(jari_lineup *lineup, const jari_team *team,
                              const jari_lineup_options *options, struct search *search,
                              jari_error *error);

/* The slots of `order` that have a batter. */
size_t jari_count_batters(const jari_batting_order *order);

/* The player whom the rules call `batter`. */
const struct player *jari_player(const jari_lineup *lineup, unsigned batter);

/* The player in `slot`, from 0, of one of the lineup's orders. */
const struct player *jari_player_at(const jari_lineup *lineup, const jari_batting_order *order,
                                    size_t slot);

/* Whether a card gets this column from the lineup itself, and not from the team. */
bool jari_is_lineup_figure(const char *column);

/* If a proof was wanted and time did not allow it, sets `note` to say so and what would help. */
void jari_explain_no_proof(jari_error *note, const jari_lineup *lineup);

void jari_put_lineup_text(struct writer *writer, const jari_lineup *lineup);

#endif
