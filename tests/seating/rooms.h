/* Rooms and rosters from text. The caller frees them. */
#ifndef TESTS_SEATING_ROOMS_H
#define TESTS_SEATING_ROOMS_H

#include "support/support.h"

jari_room *room_of(const char *name, const char *text, jari_front front);

/* From "name/id name/id ...", where either part may be empty. */
jari_roster *roster_of(const char *people);

#endif
