/* Today's batters and the result of a search, as the reports see them. */
#ifndef JARI_LINEUP_LINEUP_H
#define JARI_LINEUP_LINEUP_H

#include "base/memory.h"
#include "base/text/writer.h"
#include "lineup/search/optimise.h"

/* Fewer plate appearances say little about a batter. */
enum { TRUSTED_APPEARANCES = 30 };

struct player {
    const char *name;
    size_t index;                                /* in the team */
    double plate_appearances, on_base, slugging; /* of the season, before any regression */
    struct talent talent;
};

enum absence { NOT_CHOSEN, DROPPED, NEVER_BATTED };

struct absentee {
    const char *name;
    enum absence reason;
};

struct jari_lineup {
    struct arena texts;
    const char *model;
    unsigned innings, run_cap;
    bool open_last_inning;
    jari_lineup_goal goal;
    double error_rate, regress;

    struct player players[JARI_MAX_LINEUP]; /* in the given order */
    struct absentee *left_out;
    size_t left_out_count;
    struct rules rules;

    jari_batting_order given, *top;
    size_t top_count;
    bool given_allowed;
    struct proof proof;
    struct forecast forecast;
};

/* Sets the players, those left out, and `given` but for its runs. */
jari_status jari_choose_players(jari_lineup *lineup, const jari_team *team,
                                const jari_lineup_options *options, jari_error *error);

/* Sets the rules, once there are players. */
jari_status jari_choose_rules(jari_lineup *lineup, const jari_team *team,
                              const jari_lineup_options *options, jari_error *error);

/* The player in `slot`, from 0, of one of the lineup's orders. */
const struct player *jari_player_at(const jari_lineup *lineup, const jari_batting_order *order,
                                    size_t slot);

void jari_put_lineup_text(struct writer *writer, const jari_lineup *lineup);

#endif
