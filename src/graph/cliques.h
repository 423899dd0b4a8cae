/* Cliques: sets of vertices that are all neighbours, so that an independent set holds at most one
 * of each. Functions return false for lack of memory. */
#ifndef JARI_GRAPH_CLIQUES_H
#define JARI_GRAPH_CLIQUES_H

#include "graph/graph.h"
#include <stdbool.h>

/* Laid out as the rows of a jari_program. */
struct cliques {
    uint32_t count;
    uint32_t *first; /* clique c is at first[c] up to first[c + 1] */
    uint32_t *members;
    size_t first_capacity, member_capacity;
};

/* Lists maximal cliques of two or more vertices so that every edge is in one: all there are, unless
 * the graph is dense. Free `cliques` either way. */
bool jari_maximal_cliques(const struct graph *graph, struct cliques *cliques);
void jari_cliques_free(struct cliques *cliques);

/* Splits the vertices into cliques greedily, in linear time, and counts those. */
bool jari_clique_bound(const struct graph *graph, uint32_t *bound);

#endif
