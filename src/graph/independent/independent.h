/* A largest independent set of any graph: the most vertices of which no two are neighbours. */
#ifndef JARI_GRAPH_INDEPENDENT_INDEPENDENT_H
#define JARI_GRAPH_INDEPENDENT_INDEPENDENT_H

#include "base/lists.h"
#include "base/search.h"
#include <jari/solver.h>

/* Everything but `graph` may be left zero. */
struct independent_problem {
    const struct lists *graph; /* without loops or repeated edges */
    const double *x, *y;       /* per vertex: where it lies, a hint that only affects speed */
    const uint8_t *usable;     /* per vertex: 0 to leave it out */
    const jari_solver *solver;
    /* Stop as soon as size >= target or upper_bound < target. */
    uint32_t target;
    /* Stop after about this much counted work, which unlike the clock gives the same result on
     * every run. A unit is a microsecond or two. Simple reductions, matching and a first greedy set
     * are always done. `solver` is used only when there is no such cap. */
    uint64_t effort;
};

struct independent_set {
    uint32_t size, upper_bound; /* it is proven largest when they meet */
    uint8_t *chosen;            /* per vertex; no usable vertex can be added */
    /* The cover, or NULL if none exists or the set is not proven. Per vertex: the neighbour it is
     * paired with, or JARI_NO_VERTEX. The pairs and the other usable vertices are `size` groups. */
    uint32_t *mate;
    uint64_t work; /* spent, in the units of `effort` */
};

/* Always gives a valid set and bound, even if `search` has already stopped; fails only for lack
 * of memory. The search's seed is not used: the set depends on the problem alone. Worker threads
 * may call this too. It uses one thread. */
jari_status jari_independent_set(const struct independent_problem *problem, struct search *search,
                                 struct independent_set *set, jari_error *error);

void jari_independent_set_free(struct independent_set *set);

/* The first step. Clears `present` for vertices that some largest set does without, in time linear
 * in the size of the graph. False for lack of memory. */
bool jari_reduce(const struct lists *graph, uint8_t *present);

#endif
