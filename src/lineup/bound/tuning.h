/* How the bound on batting orders is fitted and used. These values change how tight it is and what
 * it costs, never whether it holds. In brackets is the range that makes sense. */
#ifndef JARI_LINEUP_BOUND_TUNING_H
#define JARI_LINEUP_BOUND_TUNING_H

/* Where it is used. Work is counted in stems. */
enum {
    STEMS_AN_ORDER = 40,               /* what screening an order costs [20, 100] */
    MOST_INNING_STATES = 1512,         /* innings times states, which memory grows with */
    MOST_BYTES_OF_THREADS = 300 << 20, /* for the tables of all threads together */
    STEMS_BETWEEN_CHECKS = 1 << 14     /* of the clock [2^10, 2^18] */
};
static const double stems_a_cycle = 0.6; /* what a cycle costs when all are screened [0.3, 2] */
static const double cycles_a_bound =
    4e6; /* screened in the time of the quickest bound [2e6, 2e7] */
/* The least under a cap. A low one has few states, but so many innings reach it that the bound is
 * loose and takes many rounds. [5e7, 4e8] */
static const double cycles_a_capped_bound = 1e8;
/* The first fit stops if it needs this times the time that is left. [1, 2] */
static const double fitting_doubt = 1.3;
/* A proof is then guessed to take so many times that fit. It depends on the rounds. [2, 6] */
static const double fits_a_proof = 2;

/* The waves. More damping or echo needs fewer of them, and gives a looser bound. */
static const double damping = 1.55;       /* about the log of their fall over a game [1.2, 2.5] */
static const double free_echo = 0.01;     /* [0.003, 0.04] */
static const double pinned_echo = 0.0002; /* [1e-5, 1e-3] */

/* The sample. */
enum {
    SAMPLE_SIZE = 600, /* orders added in a round [200, 2000] */
    FIRST_SWAPS = 20,  /* that make the first from the best known [8, 40] */
    SWAP_REACH = 4,    /* in slots [2, 8] */
    DESCENTS = 640     /* that find later ones, and estimate how many survive [200, 2000] */
};
static const double feature_ridge = 1e-5; /* [1e-7, 1e-3] */

/* The slopes. */
enum {
    MOST_REGRESSIONS = 400, /* for each estimate [100, 1000] */
    SLOPE_STEPS = 3         /* of least squares [1, 8] */
};
static const double settled_change = 1e-7; /* at which regressions stop [1e-9, 1e-6] */

/* The curvature. */
enum {
    MOST_STEPS = 90,     /* of Newton's method [40, 200] */
    MOST_HALVINGS = 14,  /* of one of them [8, 20] */
    POLISH = 10,         /* of them once it suits every batter [3, 20] */
    BRIEF_POLISH = 3,    /* the same under a cap, or when it is fitted again [1, 10] */
    TURNS_AN_INNING = 2, /* through which a step is followed [1, 5] */
    BALANCING_ROUNDS = 2 /* towards a geometric mean [2, 5] */
};
static const double least_out_chance = 0.1; /* added to each, to weigh the mean [0.02, 0.3] */
static const double error_ridge = 0.03;     /* a share of the mean squared error [1e-4, 0.1] */
static const double first_caution = 0.5;    /* the barrier's weight against the excess [0.25, 2] */
static const double later_caution = 0.15;   /* when it is fitted again [0.05, 0.5] */
static const double easing = 0.85;          /* of the caution, at each step of polish [0.7, 0.95] */
static const double kept_promise = 0.3;     /* of a step's fall, for it to be taken [0.1, 0.45] */
static const double short_step = 0.02;    /* after which the spread is left as it is [0.001, 0.1] */
static const double widest_stride = 0.25; /* of the spread [0.1, 0.5] */
static const double least_stride = 0.005; /* [0.001, 0.02] */
static const double stride_margin = 2.5;  /* so many strides must be possible to take one [2, 4] */

/* The rounds. */
enum {
    MOST_ROUNDS = 12,  /* [4, 30] */
    IDLE_ROUNDS = 2,   /* in a row that end them [1, 4] */
    LEVEL_HALVINGS = 8 /* in the search for a level that leaves so much work [6, 12] */
};
static const double idle_share = 0.8;     /* of the work, which an idle round leaves [0.5, 0.95] */
static const double settling_work = 3e5;  /* for a leadoff in the first round [1e5, 3e6] */
static const double skimming_work = 4e4;  /* for one that is not settled [1e4, 3e5] */
static const double parting_work = 6e5;   /* the same, once a proof is out of reach [1e5, 3e6] */
static const double trifling_gap = 0.005; /* in runs, which that is not spent on [0.001, 0.02] */
static const double overrun = 4;          /* times its estimate, at which a sweep stops [2, 10] */

#endif
