/* The rules on pairs. Two people are partners if they share an apart value, so that they may not be
 * adjacent, or were side neighbours lately, so that they may not be again. */
#ifndef JARI_RESEAT_PARTNERS_H
#define JARI_RESEAT_PARTNERS_H

#include "base/lists.h"
#include "reseat/model.h"
#include "seating/rooms/pairs.h"

/* Starts zeroed, which stands for no such rules. */
struct partners {
    bool any;
    struct lists groups, former; /* per person: their apart groups, and their old neighbours */
    struct lists around, beside; /* per seat */
    /* Per person, bit (i mod 64) for each item i of those lists: most pairs need no more. */
    uint64_t *group_bits, *former_bits;
};

/* Free them either way. */
jari_status jari_partners_make(struct partners *partners, const jari_reseat *reseat,
                               jari_error *error);
void jari_partners_free(struct partners *partners);

static inline bool jari_has_partners(const struct partners *partners, uint32_t person)
{
    return partners->any && (partners->group_bits[person] | partners->former_bits[person]);
}

/* A partner whom `person` would be too near in `seat`, or JARI_NONE. `occupant` is per seat. */
uint32_t jari_partner_near(const struct partners *partners, const uint32_t *occupant,
                           uint32_t person, uint32_t seat);

/* JARI_IMPOSSIBLE if a group is plainly too large to be kept apart in this room. */
jari_status jari_partners_check(const struct partners *partners, const jari_reseat *reseat,
                                jari_error *error);

/* As jari_room_pairs, with the broken seats too: someone may sit, or have sat, in one. */
jari_status jari_seats_within(const jari_room *room, struct nearness nearness, struct lists *graph,
                              jari_error *error);

#endif
