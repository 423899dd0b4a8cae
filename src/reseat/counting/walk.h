/* Goes through all seatings of the listed people, depth first. Those not yet seated always hold a
 * matching of seats that suit them, so only the joint rules can lead to a dead end. */
#ifndef JARI_RESEAT_COUNTING_WALK_H
#define JARI_RESEAT_COUNTING_WALK_H

#include "base/search.h"
#include "reseat/allowed.h"

struct walk {
    const struct allowed_seats *allowed;
    struct lists around;   /* per seat: the adjacent ones, if there are rules on pairs */
    uint32_t count, depth; /* the people in `order`, and how many of them are seated */
    uint32_t *order;
    uint32_t *tried;    /* per depth: choices tried */
    uint32_t *seating;  /* per person: their seat, or the one held for them */
    uint32_t *holder;   /* per seat: the reverse */
    uint32_t *occupant; /* per seat: only those who are seated */
    uint32_t *last;     /* per seat: the last depth that wants it, if no seat is spare; else NULL */
    uint32_t *queue, *pushed_by;
    uint64_t *seen;   /* per person: when a search for a seat last reached them */
    uint8_t *clashed; /* per person, then per seat: a rule on pairs has turned them down */
    uint64_t looks;   /* the work so far, in seats looked at */
    uint64_t most_looks, clock_due;
    bool found;
    struct pool pool;
};

/* With `in_order` the seatings come in lexicographic order; without, dead ends are met sooner.
 * JARI_IMPOSSIBLE if seats are short. Free the walk either way. */
jari_status jari_walk_begin(struct walk *walk, const struct allowed_seats *allowed, bool in_order,
                            jari_error *error);
void jari_walk_free(struct walk *walk);

enum stride { WALK_FOUND, WALK_ENDED, WALK_STOPPED };

/* Goes on to the next seating. It stops when the search does, or at walk->most_looks, which can
 * then be raised. */
enum stride jari_walk_on(struct walk *walk, struct search *search);

/* The looks that a whole walk takes, by Knuth's random probes. Only before the walk sets out. */
double jari_walk_estimate(struct walk *walk);

/* The failure of a walk that ended without a seating. */
jari_status jari_walk_failure(const struct walk *walk, jari_error *error);

#endif
