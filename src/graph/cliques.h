/* Cliques: sets of vertices that are all neighbours, so that an independent set holds at most one
 * of each. Functions return false for lack of memory. */
#ifndef JARI_GRAPH_CLIQUES_H
#define JARI_GRAPH_CLIQUES_H

#include "base/lists.h"

/* Lists maximal cliques of two or more vertices so that every edge is in one: all there are, unless
 * the graph is dense. Free `cliques` either way. */
bool jari_maximal_cliques(const struct lists *graph, struct lists *cliques);

/* Splits the vertices into cliques greedily, in linear time, and counts those. */
bool jari_clique_bound(const struct lists *graph, uint32_t *bound);

#endif
