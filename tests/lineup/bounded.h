/* Random lineups under every model and rule, solved by jari_lineup_find and then set up afresh for
 * another search. On few batters the first covers every order, and the other can try the bound. */
#ifndef TESTS_LINEUP_BOUNDED_H
#define TESTS_LINEUP_BOUNDED_H

#include "lineup/lineup.h"
#include "oracle.h"

enum team_kind {
    USUAL,
    SOME_TWINS,
    EQUALS,
    NEAR_EQUALS,
    SOME_HITLESS,
    ONE_SELDOM_OUT,
    LAST_LEADS_OFF
};

enum rule_bit {
    PINS = 1,
    RANGES = 2,
    STREAKS = 4,
    AUTO_OUTS = 8,
    CHOICE = 16,
    TWO_BASE_WALKS = 32,
    OPEN_LAST = 64,
    CHOICE_OF_FIVE = 128,
    LONG_TOP = 256 /* more orders than local search finds */
};

struct recipe {
    const char *model;
    enum team_kind kind;
    unsigned batters, innings, cap, rules;
};

struct bounded {
    jari_lineup *covered;
    struct game game;
    struct search search;
    struct screen screen;
    struct ranking ranking;
};

/* It lives until the next call. */
struct bounded *make_bounded(uint64_t *seed, struct recipe recipe);

/* Starts a search with no time limit, and a ranking that knows one allowed cycle. */
void begin_bounded(struct bounded *test, unsigned threads, jari_kernel kernel);

/* The orders that were kept are those of the search that covered all. */
void check_same_top(struct bounded *test);

#endif
