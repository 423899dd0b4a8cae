/* How much work reseat gives to what, in one place. */
#ifndef JARI_RESEAT_EFFORT_H
#define JARI_RESEAT_EFFORT_H

/* These fix what a seed draws, which is promised never to change. So they must not change either:
 * nor must the work that the samplers count, or the arithmetic of drawing/weights.c. */
enum {
    BLOCK_WORK = 1 << 18,              /* of the trials that share one random stream */
    FIRST_ROUND = 16,                  /* blocks; each later round doubles the total */
    WORK_A_LOOK = 32,                  /* so the catalogue gets about a tenth of the time */
    MOST_TABLE_STATES = 80000000,      /* eight bytes each */
    SMALL_LAYER = 1000,                /* a table this narrow is always worth filling */
    WORK_A_STATE = 16,                 /* of filling a table */
    TRIALS_FOR_PAIRS = 100,            /* how often joint rules are expected to repeat a trial */
    MOST_PILOT_WORK = 1 << 27,         /* to find out whether weights will do */
    MOST_WEIGHTED_CHOICES = 16000000,  /* sixteen bytes each */
    MOST_TUNING_ROUNDS = 40,           /* of the weights */
    MOST_TUNING_WORK = 10000000,       /* choices looked at in those rounds */
    MOST_CATALOGUED_CHOICES = 1000000, /* past these three, the catalogue is abandoned */
    MOST_CATALOGUED_SEATS = 16000000,
    MOST_CATALOGUED_SEATINGS = 1000000,
    NARROW_LAYER = 24, /* states: no better order for a sweep is looked for */
    WIDE_LAYER = 300,  /* states: the greedy order is worth trying */
    MOST_GREEDY_WORK = 20000000
};

/* These only decide when to give up, and what is said then. */
enum {
    MOST_CHOICES = 32000000,       /* of a seat, over all the people who are listed */
    BLOCKS_A_SECOND_ALLOWED = 100, /* of the time limit, before a draw may be called hopeless */
    BRIEF_BLOCKS = 256,            /* these two are for a draw that tests a piece of advice */
    BRIEF_STATES = 4000000,
    MOST_ADVISED_PEOPLE = 100000,
    ADVICE_MILLISECONDS = 1500,
    QUICKLY_COUNTED_PEOPLE = 300, /* a draw comes with the count if that is within these two */
    QUICK_COUNT_MILLISECONDS = 20,
    LONGEST_COUNT = 86400, /* seconds, whatever the time limit */
    MOST_PROBES = 200,     /* these two are for estimating the size of a walk */
    PROBING_LOOKS = 400000,
    LOOKS_BETWEEN_CLOCKS = 1 << 16
};

#endif
