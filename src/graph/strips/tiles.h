/* Putting strips to work on a whole part, or tile by tile on one that is too large for that.
 * Functions return false for lack of memory. */
#ifndef JARI_GRAPH_STRIPS_TILES_H
#define JARI_GRAPH_STRIPS_TILES_H

#include "graph/independent/part.h"

/* How to use strips, and how large they turned out. Lengths are in hops, as in struct extent. */
struct attempt {
    double thickness; /* of a strip, without its overlap */
    double shift;     /* of the borders of strips and tiles, from 0 to 1 */
    uint32_t zeal;    /* multiplies the passes over the prices and the width of the beam */
    uint64_t nodes, layers, most_nodes; /* in all the strips that fitted, and in any one tile's */
    bool overflowed;
};

/* Builds and prices the strips of a part that is laid out, and sweeps it if `sweeping`. */
bool jari_use_strips(struct part *part, bool sweeping, struct attempt *attempt,
                     struct effort *effort);

/* Lowers the bound to the sum of the bounds of square tiles of about `size` vertices. */
bool jari_bound_tiles(struct part *part, double size, struct attempt *attempt,
                      struct effort *effort);

/* Solves each of many small tiles afresh, with the set outside it held still. A beam spread over a
 * long frontier finds less than such windows do. */
bool jari_improve_tiles(struct part *part, struct attempt *attempt, struct effort *effort);

#endif
