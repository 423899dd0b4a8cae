/* Names the people and seats that make a seat change impossible. */
#ifndef JARI_RESEAT_BLAME_H
#define JARI_RESEAT_BLAME_H

#include "reseat/model.h"

struct phrase {
    uint32_t count; /* of those it stands for, named or not */
    char text[320];
};

/* Such as "Ann, Bo and 4 more". `chosen` has a flag for each person, or for each seat. */
struct phrase jari_name_people(const jari_reseat *reseat, const uint8_t *chosen);
struct phrase jari_name_seats(const jari_reseat *reseat, const uint8_t *chosen);

#endif
