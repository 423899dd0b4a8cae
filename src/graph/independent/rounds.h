/* Closing a part's gap in rounds, each a few times as long as the one before. */
#ifndef JARI_GRAPH_INDEPENDENT_ROUNDS_H
#define JARI_GRAPH_INDEPENDENT_ROUNDS_H

#include "graph/independent/part.h"

/* Starts zeroed but for the part. */
struct rounds {
    struct part part;
    uint32_t played;
    double breadth;          /* of the part, in hops */
    double tile_size;        /* 0 if the part is small enough to be taken whole */
    uint64_t passes;         /* of the next annealing */
    uint32_t strips;         /* for the next round, or 0 if none fit */
    uint32_t fitted;         /* the fewest strips that have fitted in memory */
    uint32_t stalls;         /* rounds since they could be no fewer */
    double window_thickness; /* of the strips in windows, or 0 before that is known */
    uint32_t windows;        /* passes made with them */
    bool finished;           /* proven, or nothing is left to try */
};

/* `solver` may be NULL. False for lack of memory. */
bool jari_play_round(struct rounds *rounds, const jari_solver *solver, struct effort *effort);

#endif
