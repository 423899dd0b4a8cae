/* The rules of a seat change with every name resolved, and what comes of them. */
#ifndef JARI_RESEAT_MODEL_H
#define JARI_RESEAT_MODEL_H

#include "seating/people/roster.h"
#include <jari/reseat.h>

/* A copy with a rule loosened is a valid model too, as long as only the original is freed. */
struct jari_reseat {
    const jari_room *room; /* with the roster, NULL only in a row too long for names */
    const jari_roster *roster;
    jari_room *own_room;
    jari_roster *own_roster;
    uint32_t people, seats; /* broken seats included */
    bool row, ring, must_move;
    uint32_t reach;  /* JARI_NONE for no limit */
    uint32_t *home;  /* per person: where they sit now, or JARI_NONE */
    uint32_t *fixed; /* per person: the seat they must have, or JARI_NONE */
    uint32_t *past;  /* per history, newest first, and person: a seat or JARI_NONE */
    uint32_t histories, new_neighbours;
    struct groups groups;
};

struct jari_seatings {
    const jari_reseat *reseat;
    char *count;
    bool count_asked;
    uint64_t seed;
    size_t draws;
    uint32_t *seats; /* per draw and person */
};

static inline uint32_t jari_past_seat(const jari_reseat *reseat, uint32_t age, uint32_t person)
{
    return reseat->past[(size_t)age * reseat->people + person];
}

static inline bool jari_seat_broken(const jari_reseat *reseat, uint32_t seat)
{
    return reseat->room && reseat->room->seats[seat].broken;
}

#endif
