/* The part that talks to CBC. It runs in a child process, which it may crash or leak in. */
#ifndef JARI_CBC_CBC_H
#define JARI_CBC_CBC_H

#include <jari/solver.h>

/* CBC's answer, in memory that both processes share. */
struct answer {
    double bound;
    jari_solver_verdict verdict;
    bool found;
    bool complete; /* set last: nothing else counts without it */
    uint8_t values[];
};

/* Looks only among solutions whose objective is above `cutoff`, which may be -INFINITY. */
void jari_cbc_answer(const jari_program *program, double cutoff, struct answer *answer);

/* Runs jari_cbc_answer in a child process until it ends, or until the program's time limit or
 * `stop` says to kill it. */
void jari_cbc_answer_apart(const jari_program *program, double cutoff, struct answer *answer);

#endif
