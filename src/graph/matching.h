/* Maximum matching in a bipartite graph, with the largest independent set that it proves. */
#ifndef JARI_GRAPH_MATCHING_H
#define JARI_GRAPH_MATCHING_H

#include "base/lists.h"
#include <jari/core.h>

#define JARI_NO_VERTEX UINT32_MAX

/* A vertex's side. An absent vertex and its edges are ignored. */
enum { SIDE_ABSENT, SIDE_LEFT, SIDE_RIGHT };

struct matching {
    uint32_t size;        /* pairs */
    uint32_t *mate;       /* per vertex, or JARI_NO_VERTEX */
    uint8_t *independent; /* per vertex: 1 if unmatched, and for one end of each pair */
};

/* Every edge between vertices that are present must join the two sides.
 *
 * The independent right vertices are the unmatched ones and those that no alternating path from an
 * unmatched left vertex reaches. So the independent left vertices are the ones that such paths do
 * reach: if any is unmatched, they have too few neighbours between them (Hall's condition). */
jari_status jari_match(const struct lists *graph, const uint8_t *side, struct matching *matching,
                       jari_error *error);

/* A graph that needs no lists: v's neighbours are v + steps[i] and v - steps[i]. Enough vertices at
 * either end are absent that no step from one that is present leaves the range. */
struct lattice {
    uint32_t vertices;
    uint32_t steps[3];
};

jari_status jari_match_lattice(const struct lattice *lattice, const uint8_t *side,
                               struct matching *matching, jari_error *error);

void jari_matching_free(struct matching *matching);

#endif
