/* Who may sit where, leaving aside the rules on pairs of people. The seatings are the ways to put a
 * rook in each row of this allowed, so their number is its permanent. */
#ifndef JARI_RESEAT_ALLOWED_H
#define JARI_RESEAT_ALLOWED_H

#include "base/lists.h"
#include "reseat/model.h"
#include "reseat/partners.h"

enum { MOST_CHOICES = 32000000 };

/* A person is listed, with the seats that they may take, or open: welcome in any unbroken seat but
 * a few. So a million people who must move take a million entries, not the square of that. */
struct allowed_seats {
    const jari_reseat *reseat;
    struct lists choices; /* per person, ascending; empty for an open person */
    struct lists bans;    /* per person; empty for a listed person */
    uint8_t *open;        /* per person */
    uint8_t *shut;        /* per seat: it is broken, or a fixed person's */
    uint32_t open_count, unbroken;
};

/* Free the allowed either way. */
jari_status jari_allowed_make(struct allowed_seats *allowed, const jari_reseat *reseat,
                              jari_error *error);
void jari_allowed_free(struct allowed_seats *allowed);

/* Lists the open people who have a ban or a partner, or all of them if `partners` is NULL. Whoever
 * stays open can then be seated last, anywhere. JARI_GAVE_UP if it takes over `most` entries. */
jari_status jari_allowed_spell_out(struct allowed_seats *allowed, const struct partners *partners,
                                   size_t most, jari_error *error);

/* Writes the listed people to `order`, those with partners and then those with few choices first,
 * since they are the likeliest to fail. People who are alike in that are scattered: weights fail
 * far less often so than along a front. Returns how many, or JARI_NONE if out of memory. */
uint32_t jari_allowed_order(const struct allowed_seats *allowed, const struct partners *partners,
                            uint32_t *order);

/* Finds seats for the listed people, or is JARI_IMPOSSIBLE and names people who share too few.
 * `seating` may be NULL. */
jari_status jari_allowed_match(const struct allowed_seats *allowed, uint32_t *seating,
                               jari_error *error);

#endif
