/* Taking a graph apart. Functions that return bool return false for lack of memory. */
#ifndef JARI_GRAPH_SUBGRAPH_H
#define JARI_GRAPH_SUBGRAPH_H

#include "base/lists.h"

/* The graph among `members`, in which members[i] is vertex i. `place` is scratch with an entry per
 * vertex of `graph`, zero before and after. */
bool jari_subgraph(const struct lists *graph, const uint32_t *members, uint32_t count,
                   uint32_t *place, struct lists *subgraph);

/* The components that are not bipartite. Starts zeroed. */
struct components {
    uint32_t count;
    uint32_t *first;   /* component c is at first[c] up to first[c + 1] */
    uint32_t *members; /* ascending within each */
    uint8_t *side;     /* per vertex, for jari_match: absent unless its component is bipartite */
    struct pool pool;
};

/* Splits the vertices that are `present`, in place of any earlier split. Free its pool either way.
 */
bool jari_components(const struct lists *graph, const uint8_t *present,
                     struct components *components);

#endif
