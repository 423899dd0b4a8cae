/* Small seat changes made at random, and an oracle that tries every seating against the rules. */
#ifndef TESTS_RESEAT_SCENE_H
#define TESTS_RESEAT_SCENE_H

#include "support/support.h"

enum { SCENE_SEATS = 8, SCENE_HISTORIES = 3, MOST_SEATINGS = 40320 };

enum feature {
    WITH_REACH = 1,
    WITH_MUST_MOVE = 2,
    WITH_FIXED = 4,
    WITH_HISTORY = 8,
    WITH_NEW_NEIGHBOURS = 16,
    WITH_ROW = 32, /* the rest, but for the ring, are then ignored */
    WITH_RING = 64,
    WITH_SPARE_SEATS = 128,
    WITH_NEEDS = 256,
    WITH_APART = 512,
    WITH_PINS = 1024, /* the roster's fixed column */
    ALL_FEATURES = 2047
};

struct scene {
    unsigned features;
    uint32_t people, seats, reach, histories, new_neighbours;
    struct {
        double x, y;
        bool broken;
        unsigned tags;
    } seat[SCENE_SEATS];
    struct {
        uint32_t home, pin, past[SCENE_HISTORIES];
        bool stays;
        unsigned needs, groups;
    } person[SCENE_SEATS];

    jari_room *room;
    jari_roster *roster, *plans[SCENE_HISTORIES];
    jari_reseat *reseat;
};

struct scene scene_at_random(unsigned features, uint64_t *seed);
/* Makes the library's view of a scene. */
jari_status scene_build(struct scene *scene, jari_error *error);
void scene_free(struct scene *scene);

/* Seatings packed four bits to a person, so that their order is the lexicographic one. */
struct seatings {
    size_t count;
    uint32_t codes[MOST_SEATINGS];
};
uint32_t seating_code(const uint32_t *seating, uint32_t people);
/* The result lasts until the next call. */
const struct seatings *every_seating(const struct scene *scene);
/* Fails the test if the seating is not among them. */
size_t seating_index(const struct seatings *all, const uint32_t *seating, uint32_t people);

/* A full room of plain seats. It lives until the test program ends. */
const jari_room *grid_room(unsigned rows, unsigned columns);
jari_reseat_rules within_reach(uint32_t reach, uint32_t more_flags);

#endif
