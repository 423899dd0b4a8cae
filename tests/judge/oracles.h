/* The three problems, solved as their statements read. */
#ifndef TESTS_JUDGE_ORACLES_H
#define TESTS_JUDGE_ORACLES_H

#include "support/support.h"

unsigned oracle_game_runs(const jari_inning *innings, size_t count, const uint8_t order[9]);
jari_baseball_answer oracle_baseball(const jari_inning *innings, size_t count);

/* Bit i of `vips` is seat i + 1. */
unsigned oracle_theater(unsigned seats, unsigned vips);

/* For up to 20 cells. */
unsigned oracle_cheating(size_t rows, size_t columns, const char *cells);

/* Checks one case of the JSON output: that its seats are allowed, and that its cover proves that no
 * more are. Returns how many are seated. */
size_t check_proof(const json_t *proof, size_t rows, size_t columns, const char *cells);

#endif
