/* The question under every step of placing: is there a set of seats, no two in conflict, to which
 * these people can be matched? */
#ifndef JARI_EXAM_PLACING_CHOOSING_PROBLEM_H
#define JARI_EXAM_PLACING_CHOOSING_PROBLEM_H

#include "exam/placing/choosing/needs.h"
#include "graph/independent/independent.h"

/* What a choice of seats scores. */
enum goal {
    GOAL_NONE,
    GOAL_ORDINARY, /* people with no special need who can have an ordinary seat */
    GOAL_STAYING   /* seats of the staying kinds */
};

/* It borrows all that it points to. Its seats are the vertices of `graph`. */
struct seat_problem {
    const struct needs *needs;
    const struct lists *graph;
    const uint32_t *kind;
    const double *x, *y;
    const uint8_t *usable;
    uint32_t rooms;
    const uint32_t *room_first; /* room r has the seats from room_first[r] up to the next */
    const uint32_t *people;     /* per cohort */
    enum goal goal;
    uint32_t aim; /* the least score that will do */
    struct search *search;
    const jari_solver *solver;
};

enum answer { ANSWER_UNKNOWN, ANSWER_FOUND, ANSWER_NONE };

/* The effort for each method in turn, in the independent-set solver's units. 0 skips it. */
struct method_efforts {
    uint64_t repairing, annealing, branching;
};

/* A set of seats is a flag per seat, and has no conflict. `chosen` is replaced only by a solution,
 * which may have more seats than there are people. ANSWER_NONE is proven. */

jari_status jari_problem_try(const struct seat_problem *problem, struct method_efforts effort,
                             const uint8_t *start, uint8_t *chosen, enum answer *answer,
                             jari_error *error);

/* Goes on until it has an answer, or fails because the search has stopped. */
jari_status jari_problem_decide(const struct seat_problem *problem, const uint8_t *start,
                                uint8_t *chosen, enum answer *answer, jari_error *error);

/* Raises the score of the solution `chosen` towards `aim`, which none can pass. The search
 * starts from `ideal`: a set that scores well, but need not be a solution. */
jari_status jari_problem_improve(const struct seat_problem *problem, struct method_efforts effort,
                                 const uint8_t *ideal, uint8_t *chosen, bool *proven_best,
                                 jari_error *error);

struct heaviest {
    uint32_t weight, bound;
    uint64_t work;
};

/* A heaviest set of one room's seats without a conflict, for small weights. It reads `weight` and
 * sets `chosen` for that room alone. */
jari_status jari_problem_heaviest(const struct seat_problem *problem, uint32_t room,
                                  const uint8_t *weight, uint64_t effort, uint8_t *chosen,
                                  struct heaviest *result, jari_error *error);

/* Makes a graph in which each vertex v from `from` up to `to` has the copies from start[v - from]
 * up to the next, and the copies of neighbours are neighbours. The copies of one vertex are
 * neighbours too if they are `rivals`. More than JARI_MAX_CONFLICTS edges are JARI_BAD_INPUT. */
jari_status jari_copy_vertices(const struct lists *graph, uint32_t from, uint32_t to,
                               const uint32_t *start, bool rivals, struct lists *copies,
                               jari_error *error);

#endif
