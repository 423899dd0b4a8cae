/* Baekjoon 17281: the best batting order when every result is known in advance. */
#ifndef JARI_BASEBALL_H
#define JARI_BASEBALL_H

#include <jari/core.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { JARI_BASEBALL_PLAYERS = 9, JARI_BASEBALL_MAX_INNINGS = 100000 };

/** What players 1 to 9 do whenever they bat in one inning: 0 is an out, 1 to 3 a hit for that many
 *  bases, 4 a home run. At least one of them must be out. */
typedef struct jari_inning {
    uint8_t results[JARI_BASEBALL_PLAYERS];
} jari_inning;

typedef struct jari_baseball_answer {
    uint32_t runs;
    uint8_t order[JARI_BASEBALL_PLAYERS]; /**< Player numbers, from 1. */
} jari_baseball_answer;

/** Plays all 40,320 orders in which player 1 bats fourth, and gives the lexicographically first of
 *  those that score most. The time is linear in `count`. The time limit does not apply, but the
 *  progress callback can cancel. `options` may be NULL. */
JARI_API jari_status jari_baseball_solve(const jari_inning *innings, size_t count,
                                         const jari_search_options *options,
                                         jari_baseball_answer *answer, jari_error *error);

#ifdef __cplusplus
}
#endif
#endif
