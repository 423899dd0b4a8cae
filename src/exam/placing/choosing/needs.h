/* The cohorts of people and the kinds of seat, as seating/model/cohorts.h finds them, and the
 * matching of the one to the other. */
#ifndef JARI_EXAM_PLACING_CHOOSING_NEEDS_H
#define JARI_EXAM_PLACING_CHOOSING_NEEDS_H

#include "base/memory.h"
#include "exam/effort.h"
#include <jari/room.h>

/* Cohort 0 needs nothing, and may be empty. */
struct needs {
    uint32_t cohorts, kinds;
    uint8_t *suits; /* per kind and cohort */
    /* Every tag but "front" is special: such a seat is saved for those who need one. */
    uint8_t *special_kind, *special_cohort;
    /* Kinds from this one on stand for staying in the seat one had, a kind per cohort. */
    uint32_t first_staying;
};

static inline bool jari_suits(const struct needs *needs, uint32_t kind, uint32_t cohort)
{
    return needs->suits[(size_t)kind * needs->cohorts + cohort];
}

/* A maximum matching of people to the seats offered so far. A seat that is taken stays taken,
 * though perhaps by another cohort, so offering seats from best to worst takes the best. */
struct allotment {
    const struct needs *needs;
    uint32_t unseated; /* of those admitted */
    uint32_t *waiting; /* per cohort */
    uint32_t *taken;   /* per kind and cohort */
    uint8_t *unwanted; /* per kind: no more of it can be taken */
    uint8_t *reached;  /* per kind */
    uint32_t *queue, *from_kind, *from_cohort;
};

/* Starts with nobody admitted. Its memory is from `pool`, which may fail. */
void jari_allotment_begin(struct allotment *allotment, const struct needs *needs,
                          struct pool *pool);
void jari_allotment_clear(struct allotment *allotment);

/* Admits `people[c]` of each cohort c that is special, or of each that is not. */
void jari_allotment_admit(struct allotment *allotment, const uint32_t *people, bool special);

/* Offers `count` seats of a kind, and returns how many of them are taken. */
uint32_t jari_allotment_offer(struct allotment *allotment, uint32_t kind, uint32_t count);

/* With more than `excused` people unseated: finds people who outnumber the seats offered that suit
 * them by more than that (Hall's condition). Returns how many, and marks the kinds in `reached`. */
uint32_t jari_allotment_shortage(struct allotment *allotment, uint32_t excused);

/* Strikes off someone who has a seat of this kind, and returns their cohort. */
uint32_t jari_allotment_deal(struct allotment *allotment, uint32_t kind);

/* Offering in these rounds gives the fewest special seats to people who need none. */
enum round { ROUND_SPECIAL, ROUND_ORDINARY, ROUND_LAST_RESORT, ROUNDS };

/* Admits those whom a round is for. The rounds before it must have been run. */
void jari_round_begin(struct allotment *allotment, const uint32_t *people, enum round round);

static inline bool jari_round_offers(const struct needs *needs, enum round round, uint32_t kind)
{
    return needs->special_kind[kind] != (round == ROUND_ORDINARY);
}

#endif
