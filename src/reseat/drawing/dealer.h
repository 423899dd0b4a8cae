/* Deals seats to the open people, as from a shuffled pack. Which of the seats that listed people
 * want will be left over is not known beforehand, but their number is, so the pack holds a token
 * for each. Those who can fail are thus dealt first, and most trials end before any costly work. */
#ifndef JARI_RESEAT_DRAWING_DEALER_H
#define JARI_RESEAT_DRAWING_DEALER_H

#include "reseat/drawing/trial.h"

struct dealer {
    const struct allowed_seats *allowed;
    uint32_t *people; /* the open ones */
    uint32_t at_risk; /* the first so many are bound by a joint rule or a ban */
    uint32_t *pack, *wanted;
    uint32_t pack_size, wanted_count;
};

/* The listed people must be able to sit. False if out of memory. Free the dealer either way. */
bool jari_dealer_make(struct dealer *dealer, const struct allowed_seats *allowed);
void jari_dealer_free(struct dealer *dealer);

/* Trials leave the pack in any order. After this they depend on their random numbers alone. */
void jari_dealer_restart(const struct dealer *dealer, struct trial *trial);

/* Before and after the listed people are seated. False at a ban or a clash. */
bool jari_deal_first(const struct dealer *dealer, struct trial *trial);
bool jari_deal_rest(const struct dealer *dealer, struct trial *trial);

#endif
