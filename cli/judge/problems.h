/* The names of the classic problems, for `jari judge` and `jari stress`. */
#ifndef CLI_JUDGE_PROBLEMS_H
#define CLI_JUDGE_PROBLEMS_H

#include "arguments.h"

extern const char *const problem_names[];

/* The problem that the first operand names. Returns an exit status. */
int problem_of(const struct arguments *arguments, jari_problem *problem);

#endif
