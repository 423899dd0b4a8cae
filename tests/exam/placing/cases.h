/* Small random exams, and the truth about them by trying every set of seats. */
#ifndef TESTS_EXAM_PLACING_CASES_H
#define TESTS_EXAM_PLACING_CASES_H

#include "support/support.h"

enum { MOST_SEATS = 14, MOST_ROOMS = 3, NOWHERE = -1 };
enum { TAG_LEFT = 1, TAG_ACCESSIBLE = 2, TAG_POWER = 4, TAG_FRONT = 8 };

struct small_seat {
    int room, index, x, y;
    unsigned tags;
    bool broken;
};

struct small_person {
    unsigned needs;
    int fixed, had; /* seats, or NOWHERE */
};

struct small_exam {
    int room_count, seat_count, person_count;
    struct small_seat seats[MOST_SEATS];
    struct small_person people[MOST_SEATS];
    jari_rule rule;
    /* The same, as the library takes it. `before` is a plan of the seats that people had. */
    jari_room *owned[MOST_ROOMS];
    const jari_room *rooms[MOST_ROOMS];
    jari_roster *roster, *before;
};

void make_small_exam(struct small_exam *exam, uint64_t *seed, int room_count);
void free_small_exam(struct small_exam *exam);

struct truth {
    bool feasible;
    int fewest_moves;
    int fewest_wasted; /* special seats for people with no special need and no fixed seat */
    int widest;        /* the largest squared smallest distance of the plans that waste so few */
    int fewest_first_rooms;
};
struct truth find_truth(const struct small_exam *exam);

/* Fails the test unless the plan meets the rule, the needs and the fixed seats. Returns its own
 * moves, waste, spread and last room, in the same terms. */
struct truth measure_plan(const struct small_exam *exam, const jari_plan *plan);

/* Larger things to test with. Each fails the test if the library refuses it. */
char *full_map(unsigned rows, unsigned columns);
jari_room *room_of_map(const char *name, const char *map);
jari_roster *roster_of_text(const char *text, const char *apart_column);
jari_roster *roster_of_plan(const jari_plan *plan);
char *plan_text(const jari_plan *plan);

#endif
