/* A problem being solved. Its people are boiled down to demands of the form "at least so many seats
 * of these kinds". Every solution meets every demand. There can be too many demands to list, so
 * they are learnt from the choices of seats that fail. */
#ifndef JARI_EXAM_PLACING_CHOOSING_DEMANDS_H
#define JARI_EXAM_PLACING_CHOOSING_DEMANDS_H

#include "exam/placing/choosing/problem.h"

/* The last place is reused once all are taken. */
enum { DEMAND_SEATS, DEMAND_GOAL, MOST_DEMANDS = 32 };

struct demands {
    const struct seat_problem *problem;
    uint32_t count;
    uint32_t needed[MOST_DEMANDS]; /* the goal's may start below the aim, but never falls */
    uint32_t *served;              /* per kind: a bit for each demand that it counts towards */
    uint32_t *census;              /* per kind: the seats in the choice judged last */
    struct allotment allotment;
};

/* Their memory is from `pool`. False if that has failed. */
bool jari_demands_begin(struct demands *demands, const struct seat_problem *problem,
                        struct pool *pool);

/* A demand that `chosen` does not meet, perhaps a new one, or JARI_NONE if it is a solution. */
uint32_t jari_demands_judge(struct demands *demands, const uint8_t *chosen);

/* Demands a higher score than `solution` has. False, with no change, if it has reached the aim. */
bool jari_demands_raise(struct demands *demands, const uint8_t *solution);

static inline bool jari_serves(const struct demands *demands, uint32_t seat, uint32_t demand)
{
    return demands->served[demands->problem->kind[seat]] >> demand & 1;
}

/* Replaces patches of `ours` with those of `theirs`, to come nearer to meeting the demands. */
jari_status jari_cross(const struct demands *demands, uint8_t *ours, const uint8_t *theirs,
                       jari_error *error);

/* The three methods. Each changes `chosen` only to a solution, and then answers ANSWER_FOUND. */

/* Local search on the set `draft`, which it first melts if `hot`, and otherwise only mends. While a
 * solution scores less than the problem's aim, it raises the goal's demand and goes on. */
jari_status jari_anneal(struct demands *demands, uint64_t effort, bool hot, uint8_t *draft,
                        uint8_t *chosen, enum answer *answer, jari_error *error);

/* Branch and bound. Given the effort, it always has an answer. The first sets that it comes upon
 * are crossed into `draft`, which may be NULL. */
jari_status jari_branch(struct demands *demands, uint64_t effort, uint8_t *draft, uint8_t *chosen,
                        enum answer *answer, jari_error *error);

/* The problem's integer solver, for up to `nodes` branches. With `best`, it seeks the most seats
 * that serve the goal, and *best says whether it is proven that `chosen` then has those. */
jari_status jari_ask_solver(struct demands *demands, uint64_t nodes, uint8_t *chosen,
                            enum answer *answer, bool *best, jari_error *error);

#endif
