/* How the searches on graphs spend their work. No value here changes the size of a proven set, but
 * most change which set is found, and whether it is proven in time. In brackets is the range that
 * makes sense. */
#ifndef JARI_GRAPH_TUNING_H
#define JARI_GRAPH_TUNING_H

/* Matching. */
enum {
    RELABEL_SHARE = 4, /* relabel once the pushes number 1 / this of the vertices [1, 16] */
    LOOKAHEAD = 8      /* vertices in the queue whose memory is fetched early [4, 32] */
};

/* Domination is never interrupted, so that its outcome cannot depend on the clock. These keep it
 * short on dense graphs. */
enum {
    REDUCING_STEPS_PER_END = 64,    /* of an edge [16, 256] */
    MOST_REDUCING_STEPS = 200000000 /* [1e7, 1e9] */
};

/* Annealing. The chance of pushing two vertices out falls from the first pass to the last. */
enum {
    FIRST_PASSES = 64,    /* in the first round; it triples while that pays [16, 256] */
    MOST_PASSES = 1 << 20 /* in one round [2^16, 2^24] */
};
static const double hottest = 0.003;  /* [0.001, 0.01] */
static const double coldest = 0.0001; /* [0.00001, 0.001] */

/* Strips. Thickness is in hops, the length of the longest edge. */
enum {
    DENSE_DEGREE = 24,           /* from here on, the first strips are half as thick [12, 48] */
    MOST_STRIP_NODES = 10000000, /* at 12 bytes each [1e6, 1e8] */
    PRICING_PASSES = 2,          /* for each sharpness, doubled at every stall [1, 8] */
    BEAM_PER_NODE = 3,           /* states that the sweep keeps, per node of a vertex [1, 10] */
    MOST_TRAIL = 16000000,       /* states that it can trace back, at 4 bytes each [1e6, 1e8] */
    MOST_KEY_WORDS = 1000000     /* in one of its steps [1e5, 1e7] */
};
static const double least_growth = 2.5;   /* in nodes, from round to round [1.5, 10] */
static const double thinnest_strip = 0.5; /* if even these do not fit, none do [0.25, 1] */

/* Tiles bound a part that is too large for one sweep, and windows improve its set. */
enum {
    SMALLEST_TILE = 1500,  /* vertices [500, 5000] */
    LARGEST_TILE = 30000,  /* [1e4, 1e5] */
    THIN_PART = 16,        /* hops across; such a part is kept whole for longer [8, 32] */
    WINDOWS_FROM = 6,      /* strips; more than a window has [5, 12] */
    STRIPS_PER_WINDOW = 4, /* [2, 8] */
    WINDOW_WIDTH = 100     /* the most nodes to a layer that are worth it there [30, 1000] */
};
static const double tile_work = 2e7; /* a tile's vertices times their degree squared [5e6, 1e8] */

/* The integer solver. A stall is a round after which the strips could not grow. */
enum {
    SOLVER_STALL = 3,       /* it has a short turn at this one [1, LAST_STALL - 1] */
    SOLVER_NODES = 500,     /* in that turn [100, 1e4] */
    LAST_STALL = 7,         /* it has the rest of the time, and the rounds end [4, 10] */
    CLIQUES_PER_VERTEX = 32 /* with more than this, only some become its rows [8, 128] */
};
/* Listing cliques takes about the sum of the squared degrees, and cannot be interrupted. */
static const double most_clique_work = 2e7; /* [1e6, 1e8] */

#endif
