/* A laid-out part as strips that run along the sweep and overlap so that each edge is within one.
 *
 * A strip's independent sets are the paths through a decision diagram with a layer per vertex,
 * whose nodes are the patterns of vertices ahead that earlier choices block. Each strip pays a
 * price for each of its vertices, and a vertex's prices sum to 1. A set's size is then the sum of
 * what the strips pay for it, which is at most the sum of their dearest paths. */
#ifndef JARI_GRAPH_STRIPS_STRIPS_H
#define JARI_GRAPH_STRIPS_STRIPS_H

#include "graph/independent/part.h"

/* A strip's layers are consecutive, and end with one of a single node and no vertex. */
struct layer {
    uint32_t strip;
    uint32_t first, width; /* its nodes. The first is the one in which nothing is blocked. */
    uint32_t open;         /* the nodes, which come first, in which its vertex is not blocked */
    double price;
};

struct strips {
    uint32_t count;
    uint32_t layer_count, node_count;
    struct layer *layers;
    uint16_t *skip, *take; /* per node: where in the next layer each choice leads */
    double *value;         /* per node: once priced, the dearest path from it to the end */
    /* Vertex v's layers are listed in `visits` from first_visit[v] up to first_visit[v + 1]. */
    uint32_t *first_visit, *visits;
    double bound; /* once priced */
    size_t skip_capacity, take_capacity;
};

/* Cuts the part into `count` strips of equal breadth, with their borders moved by `shift` (0 to 1)
 * of an edge's length. Leaves strips->count at 0 if they take too much memory or effort. False for
 * lack of memory. Free the strips either way. */
bool jari_strips_build(const struct part *part, uint32_t count, double shift, struct effort *effort,
                       struct strips *strips);
void jari_strips_free(struct strips *strips);

/* Looks for prices that make the bound low, in a number of passes over the nodes that is
 * proportional to `patience`, and lowers the part's bound to theirs. */
void jari_strips_price(struct strips *strips, struct part *part, uint32_t patience,
                       struct effort *effort);

/* Looks for a larger set than the part has, keeping the `beam` most promising states at each
 * vertex, and lowers the bound to the most that a discarded state could have reached. The strips
 * must be priced. False for lack of memory. */
bool jari_sweep(const struct strips *strips, struct part *part, uint32_t beam,
                struct effort *effort);

/* The widest beam that fits the sweep's memory. */
uint32_t jari_widest_beam(const struct strips *strips, const struct part *part);

#endif
