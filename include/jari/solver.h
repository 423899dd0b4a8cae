/* How a caller lends jari an integer solver. The core library links none and works without one,
 * but proves more with one. <jari/mip.h> supplies CBC. */
#ifndef JARI_SOLVER_H
#define JARI_SOLVER_H

#include <jari/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Choose 0 or 1 for each variable so that every row's sum is within its limits and the objective
 *  is as large as it can be. */
typedef struct jari_program {
    size_t size;
    uint32_t variables, rows;
    const double *objective; /**< Per variable. NULL asks for any solution. */
    /** Row r is the terms from `first[r]` up to `first[r + 1]`, each variable at most once. */
    const uint32_t *first;
    const uint32_t *variable;  /**< Per term. */
    const double *coefficient; /**< Per term. NULL means that all are 1. */
    const double *lower;       /**< Per row; -INFINITY for no limit. NULL means none has one. */
    const double *upper;       /**< Per row; INFINITY for no limit. NULL means none has one. */
    const uint8_t *start;      /**< Per variable: a solution to improve on, or NULL. */
    double time_limit;         /**< Seconds. 0 and INFINITY both mean none. */
    /** Stop after this many branches, which unlike a time limit gives the same result on every
     *  run. 0 means no limit. */
    uint64_t node_limit;
    /** Asked often, on the thread that called `solve`, whether to stop now. May be NULL. */
    bool (*stop)(void *context);
    void *context;
} jari_program;

typedef enum jari_solver_verdict {
    JARI_SOLVER_STOPPED,   /**< By a limit or by `stop`, with or without a solution. */
    JARI_SOLVER_OPTIMAL,   /**< `values` is a best solution. */
    JARI_SOLVER_INFEASIBLE /**< It is proven that there is no solution. */
} jari_solver_verdict;

typedef struct jari_solver_result {
    uint8_t *values; /**< Per variable. The caller of `solve` supplies the memory. */
    double bound;    /**< No solution's objective is larger. INFINITY if nothing is known. */
    jari_solver_verdict verdict;
    bool found; /**< Whether `values` holds a solution. */
} jari_solver_result;

typedef struct jari_solver {
    /** Fills in `solution`. Being stopped is not a failure. The same program must give the same
     *  solution unless its time limit or `stop` ends the search. Several threads may call it at
     *  once. */
    jari_status (*solve)(void *context, const jari_program *program, jari_solver_result *solution,
                         jari_error *error);
    void *context;
} jari_solver;

#ifdef __cplusplus
}
#endif
#endif
