/* A piece of a graph whose largest independent set is being sought, and the methods that close the
 * gap between its best set and its bound. Those that return bool return false for lack of memory.
 * Running out of effort is no failure. */
#ifndef JARI_GRAPH_INDEPENDENT_PART_H
#define JARI_GRAPH_INDEPENDENT_PART_H

#include "base/lists.h"
#include "graph/effort.h"
#include <jari/solver.h>

struct part {
    struct lists graph;
    uint32_t *origin; /* per vertex: its number in the graph that the part was cut from */
    /* Per vertex. Once the part is laid out, vertices are numbered in the order of the sweep, x
     * runs along it and y across it. */
    double *x, *y;
    uint8_t *chosen; /* per vertex: the best set so far, to which no vertex can be added */
    uint32_t size, bound;
};

/* Cuts `members` out of `graph`, with a greedy set and bound. `place` is as for jari_subgraph.
 * Without coordinates the members must be connected. Free the part either way. */
bool jari_part_cut(const struct lists *graph, const double *x, const double *y,
                   const uint32_t *members, uint32_t count, uint32_t *place, struct part *part);
void jari_part_free(struct part *part);

static inline bool jari_part_proven(const struct part *part)
{
    return part->size >= part->bound;
}

/* Adds to an independent set, in order, every `usable` vertex that fits, and returns its size.
 * `usable` may be NULL for all. */
uint32_t jari_fill_set(const struct lists *graph, const uint8_t *usable, uint8_t *chosen);

/* Fills an independent set, and keeps it if it is then the best so far. */
void jari_part_offer(struct part *part, uint8_t *chosen);

/* How far a part reaches in one of its coordinates. */
struct extent {
    double low, high;
    double edge; /* the largest difference between neighbours */
    double hops; /* how many such edges it takes to cross the part: at least 1 */
};
struct extent jari_part_extent(const struct part *part, const double *coordinate);

/* Finds the direction in which a sweep has the least to remember, and renumbers the vertices. */
bool jari_part_lay_out(struct part *part, struct effort *effort);

/* Fills `order` with the numbers below `count`, by rising `major` and then `minor`. */
bool jari_sort_by(const double *major, const double *minor, uint32_t count, uint32_t *order);

/* Local search from the best set, visiting each vertex `passes` times. */
bool jari_part_anneal(struct part *part, uint64_t passes, struct effort *effort);

/* Hands the part to an integer solver. A `node_limit` of 0 is none. */
bool jari_part_solve(struct part *part, const jari_solver *solver, uint64_t node_limit,
                     struct effort *effort);

#endif
