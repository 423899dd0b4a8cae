/* The constants that steer the search for a field. None decides whether a plan is allowed. */
#ifndef JARI_FIELD_TUNING_H
#define JARI_FIELD_TUNING_H

enum {
    /* What makes one allowed plan worse than another. An inning of the bench, which moves from one
     * player to another, outweighs two preferences. */
    COST_OF_BENCH = 60,      /* times the square of the innings above or below a fair share */
    COST_OF_INFIELD = 6,     /* the same for the infield */
    COST_OF_MISS = 40,       /* an inning at a position that is not preferred */
    COST_OF_MORE_MISSES = 3, /* each pair of those, so that a sought position is shared */
    COST_OF_REPEAT = 4,      /* each pair of innings at one position */
    COST_OF_LONG_SIT = 50,   /* an inning on the bench straight after another */
    COST_OF_OVERTIME = 50,   /* an inning on the mound beyond those that a pitcher is locked to */
    COST_OF_CHANGE = 15,     /* an inning at another spot than in a kept plan */
    COST_OF_WAIT = 10,       /* a start on the bench, times the earlier ones above a fair share */
    COST_OF_HABIT = 1,       /* an inning at a position, times the earlier ones above their mean */
    LONGEST_MEMORY = 2,      /* where those last two counts stop, either way */

    /* What a fault weighs while a plan is sought. Under --anyway, to break a rule at all weighs
     * more than to break it further. */
    WEIGHT_OF_INNING = 1,
    WEIGHT_OF_BREAK = 4,
    WEIGHT_OF_FIRM = 3, /* a factor, for needs and locks */

    /* Temperatures are in sixteenths of a weight or a cost. */
    SEEKING_HOTTEST = 7,
    SEEKING_COLDEST = 2,
    BREAKING_HOTTEST = 28,
    BREAKING_COLDEST = 5,
    POLISHING_HOTTEST = 400,
    POLISHING_COLDEST = 10,
    STAGES = 256, /* of one cooling */

    /* Moves of one cooling, for each player and inning. */
    SEEKING_MOVES = 400,
    BREAKING_MOVES = 3000,
    SHARING_MOVES = 600,
    POLISHING_MOVES = 2500,
    BREAKING_ROUNDS = 3,

    /* Choices that the exhaustive search makes in its first round. Each round is half as long again
     * as the one before, and so is the cooling between them. */
    FIRST_CHOICES = 50,
    LONGEST_ROUND = 2000, /* times the first */

    /* Rounds that are spent on one question for the advice, and on all of them. */
    ADVICE_ROUNDS = 2,
    ADVICE_QUESTIONS = 100,
    /* Ways to break fewer rules that are refuted one by one. */
    MOST_WAIVERS = 3000,
};

#endif
