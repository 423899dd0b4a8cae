/* Which seats each person may take, leaving aside where the others sit. As a matrix of ones and
 * zeros, its permanent is the number of seatings, unless there are joint rules too. */
#ifndef JARI_RESEAT_ALLOWED_H
#define JARI_RESEAT_ALLOWED_H

#include "reseat/model.h"
#include "seating/model/joint.h"

/* A person is listed, with the seats that they may take, or open: welcome in any usable seat but
 * a few. So a million people who must move take a million entries, not the square of that. */
struct allowed_seats {
    const struct seating_model *model;
    struct lists choices; /* per person, ascending; empty for an open person */
    struct lists bans;    /* per person; empty for a listed person */
    uint8_t *open;        /* per person */
    uint8_t *shut;        /* per seat: it is broken, closed, or a fixed person's */
    uint32_t open_count, usable;
    struct joint_rules joint;
    struct pool pool;
};

/* JARI_IMPOSSIBLE if the fixed seats break a rule. Free it either way; it must not move. */
jari_status jari_allowed_make(struct allowed_seats *allowed, const struct seating_model *model,
                              jari_error *error);
void jari_allowed_free(struct allowed_seats *allowed);

/* Lists the open people whom a ban or a joint rule binds, or else `everyone`. Whoever
 * stays open can then be seated last, anywhere. JARI_GAVE_UP if it takes over `most` entries. */
jari_status jari_allowed_spell_out(struct allowed_seats *allowed, bool everyone, size_t most,
                                   jari_error *error);

/* Writes the listed people to `order`, those under a joint rule and then those with few choices
 * first, since they are the likeliest to fail. People who are alike in that are scattered: weights
 * fail far less often so than along a front. Returns how many, or JARI_NONE if out of memory. */
uint32_t jari_allowed_order(const struct allowed_seats *allowed, uint32_t *order);

/* Finds seats for the listed people, or is JARI_IMPOSSIBLE and names people who share too few.
 * `seating` may be NULL. */
jari_status jari_allowed_match(const struct allowed_seats *allowed, uint32_t *seating,
                               jari_error *error);

#endif
