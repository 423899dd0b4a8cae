/* Rooms and rosters from text. The caller frees them. */
#ifndef TESTS_ROOM_ROOMS_H
#define TESTS_ROOM_ROOMS_H

#include "support/support.h"

jari_room *room_of(const char *name, const char *text, jari_front front);

/* From "name/id name/id ...", where either part may be empty. */
jari_roster *roster_of(const char *people);

#endif
