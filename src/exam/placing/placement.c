/* Lays the rooms end to end, and pins people to seats. */
#include "exam/placing/placement.h"

#include "base/messages/error.h"
#include "exam/capacity/capacity.h"
#include "seating/rooms/pairs.h"
#include "seating/rules/spacing.h"

#include <math.h>
#include <string.h>

static jari_status allocate(struct placement *placement, jari_error *error)
{
    size_t seats = 0;
    for (uint32_t r = 0; r < placement->room_count && seats <= JARI_MAX_EXAM_SEATS; r++)
        seats += placement->rooms[r]->size;
    if (seats > JARI_MAX_EXAM_SEATS)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "the rooms have more than %d seats in all; leave some out",
                          JARI_MAX_EXAM_SEATS);
    size_t people = placement->roster->size;
    placement->seats = (uint32_t)seats;
    placement->room_first = jari_allocate(placement->room_count + 1ULL, sizeof(uint32_t));
    placement->x = jari_allocate(seats, sizeof(double));
    placement->y = jari_allocate(seats, sizeof(double));
    placement->kind = jari_allocate(seats, sizeof(uint32_t));
    placement->cohort = jari_allocate(people, sizeof(uint32_t));
    placement->seat_of = jari_allocate(people, sizeof(uint32_t));
    placement->occupant = jari_allocate(seats, sizeof(uint32_t));
    placement->pinned = jari_allocate(placement->room_count, sizeof(uint32_t));
    placement->people = jari_allocate(people + 1, sizeof(uint32_t));
    placement->usable = jari_allocate(seats, 1);
    placement->largest = jari_allocate(seats, 1);
    placement->bound = jari_allocate(placement->room_count, sizeof(uint32_t));
    placement->chosen = jari_allocate(seats, 1);
    if (!jari_lists_begin(&placement->conflicts, placement->seats, placement->seats) ||
        !placement->room_first || !placement->x || !placement->y || !placement->kind ||
        !placement->cohort || !placement->seat_of || !placement->occupant || !placement->pinned ||
        !placement->people || !placement->usable || !placement->largest || !placement->bound ||
        !placement->chosen)
        return JARI_FAIL_MEMORY(error);
    memset(placement->seat_of, 0xff, people * sizeof(uint32_t));
    memset(placement->occupant, 0xff, seats * sizeof(uint32_t));
    return JARI_OK;
}

static struct nearness within(const jari_rule *rule, double distance)
{
    bool scaled = rule->kind == JARI_RULE_DISTANCE;
    return (struct nearness){NEAR_WITHIN, distance, scaled ? rule->pitch_x : 1,
                             scaled ? rule->pitch_y : 1};
}

static jari_status append_room(struct placement *placement, uint32_t r, const struct lists *own,
                               jari_error *error)
{
    struct lists *all = &placement->conflicts;
    uint32_t from = placement->room_first[r];
    if ((all->length + own->length) / 2 > JARI_MAX_CONFLICTS)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "the rooms have more than %d conflicts in all; leave some out",
                          JARI_MAX_CONFLICTS);
    if (!jari_lists_reserve(all, own->length))
        return JARI_FAIL_MEMORY(error);
    struct nearness scale = within(&placement->rule, 0);
    for (uint32_t s = 0; s < own->count; s++) {
        const jari_seat *seat = &placement->rooms[r]->seats[s];
        EACH_ITEM (other, own, s)
            jari_lists_add(all, from + *other);
        jari_lists_end(all);
        placement->x[from + s] = seat->x * scale.pitch_x;
        placement->y[from + s] = seat->y * scale.pitch_y;
        placement->usable[from + s] = jari_rule_allows(&placement->rule, seat);
    }
    placement->room_first[r + 1] = from + own->count;
    return JARI_OK;
}

static jari_status join_rooms(struct placement *placement, jari_error *error)
{
    for (uint32_t r = 0; r < placement->room_count; r++) {
        struct lists own;
        JARI_TRY(jari_rule_conflicts(&placement->rule, placement->rooms[r], &own, error));
        jari_status status = append_room(placement, r, &own, error);
        jari_lists_free(&own);
        JARI_TRY(status);
    }
    return JARI_OK;
}

void jari_placement_pin(struct placement *placement, uint32_t person, uint32_t seat)
{
    const struct lists *conflicts = &placement->conflicts;
    placement->seat_of[person] = seat;
    placement->occupant[seat] = person;
    placement->pinned[jari_placement_room(placement, seat)]++;
    placement->people[placement->cohort[person]]--;
    placement->unpinned--;
    placement->usable[seat] = 0;
    for (uint32_t e = conflicts->first[seat]; e < conflicts->first[seat + 1]; e++)
        placement->usable[conflicts->items[e]] = 0;
}

#define FAIL_FIXED(placement, who, error, ...)                                                     \
    (jari_prose(error, (placement)->roster->name, (who)->line, __VA_ARGS__), JARI_IMPOSSIBLE)

static jari_status pin_fixed(struct placement *placement, uint32_t person, jari_place place,
                             jari_error *error)
{
    const jari_person *people = placement->roster->people;
    const jari_person *who = &people[person];
    const char *name = jari_person_title(who);
    const jari_seat *facts = &placement->rooms[place.room]->seats[place.seat];
    uint32_t seat = placement->room_first[place.room] + place.seat;
    if (!jari_rule_allows(&placement->rule, facts))
        return FAIL_FIXED(placement, who, error, "%.100s is fixed to %.100s, which is %s", name,
                          who->fixed, facts->broken ? "broken" : "in a free row");
    if (!jari_suits(&placement->needs, placement->kind[seat], placement->cohort[person]))
        return FAIL_FIXED(placement, who, error,
                          "%.100s needs %.100s, and is fixed to %.100s, which is not such a seat",
                          name, placement->needs.words[placement->cohort[person]], who->fixed);
    if (placement->occupant[seat] != JARI_NONE)
        return FAIL_FIXED(placement, who, error, "%.100s and %.100s are both fixed to %.100s",
                          jari_person_title(&people[placement->occupant[seat]]), name, who->fixed);
    for (uint32_t e = placement->conflicts.first[seat]; e < placement->conflicts.first[seat + 1];
         e++) {
        uint32_t other = placement->occupant[placement->conflicts.items[e]];
        if (other != JARI_NONE)
            return FAIL_FIXED(
                placement, who, error,
                "%.100s and %.100s are fixed to %.100s and %.100s, which are too close",
                jari_person_title(&people[other]), name, people[other].fixed, who->fixed);
    }
    jari_placement_pin(placement, person, seat);
    return JARI_OK;
}

jari_status jari_placement_open(struct placement *placement, bool staying, jari_error *error)
{
    const jari_roster *roster = placement->roster;
    JARI_TRY(allocate(placement, error));
    JARI_TRY(join_rooms(placement, error));
    JARI_TRY(jari_needs_find(&placement->needs, roster, placement->rooms, placement->room_count,
                             staying, placement->cohort, placement->kind, error));
    jari_place place;
    /* A seat that does not exist is reported ahead of seats that clash. */
    for (uint32_t p = 0; p < roster->size; p++) {
        JARI_TRY(jari_roster_fixed_place(roster, p, placement->rooms, placement->room_count, &place,
                                         error));
        placement->people[placement->cohort[p]]++;
    }
    placement->unpinned = roster->size;
    for (uint32_t p = 0; p < roster->size; p++)
        if (jari_roster_fixed_place(roster, p, placement->rooms, placement->room_count, &place,
                                    NULL) == JARI_OK &&
            place.seat != JARI_NONE)
            JARI_TRY(pin_fixed(placement, p, place, error));
    return JARI_OK;
}

void jari_placement_free(struct placement *placement)
{
    free(placement->room_first);
    jari_lists_free(&placement->conflicts);
    free(placement->x);
    free(placement->y);
    jari_needs_free(&placement->needs);
    free(placement->kind);
    free(placement->cohort);
    free(placement->seat_of);
    free(placement->occupant);
    free(placement->pinned);
    free(placement->people);
    free(placement->usable);
    free(placement->largest);
    free(placement->bound);
    free(placement->chosen);
}

uint32_t jari_placement_room(const struct placement *placement, uint32_t seat)
{
    uint32_t low = 0;
    for (uint32_t high = placement->room_count; high - low > 1;) {
        uint32_t middle = (low + high) / 2;
        if (placement->room_first[middle] <= seat)
            low = middle;
        else
            high = middle;
    }
    return low;
}

struct holding jari_placement_holds(const struct placement *placement)
{
    uint32_t pinned = placement->roster->size - placement->unpinned;
    struct holding holds = {pinned, pinned};
    for (uint32_t seat = 0; seat < placement->seats; seat++)
        holds.found += placement->largest[seat];
    for (uint32_t r = 0; r < placement->room_count; r++)
        holds.most += placement->bound[r];
    return holds;
}

void jari_placement_suitable(const struct placement *placement, const uint32_t *people,
                             uint8_t *suitable)
{
    for (uint32_t seat = 0; seat < placement->seats; seat++) {
        suitable[seat] = 0;
        for (uint32_t c = 1; placement->usable[seat] && c < placement->needs.cohorts; c++)
            suitable[seat] |= people[c] && jari_suits(&placement->needs, placement->kind[seat], c);
    }
}

struct seat_problem jari_placement_problem(const struct placement *placement)
{
    return (struct seat_problem){.needs = &placement->needs,
                                 .graph = &placement->conflicts,
                                 .kind = placement->kind,
                                 .x = placement->x,
                                 .y = placement->y,
                                 .usable = placement->usable,
                                 .rooms = placement->room_count,
                                 .room_first = placement->room_first,
                                 .people = placement->people,
                                 .search = placement->search,
                                 .solver = placement->solver};
}

double jari_closest_in_order(const struct placement *placement, uint32_t room,
                             const uint8_t *present)
{
    uint32_t from = placement->room_first[room];
    double closest = HUGE_VAL;
    for (uint32_t seat = from, before = JARI_NONE; seat < placement->room_first[room + 1]; seat++) {
        if (!present[seat - from])
            continue;
        if (before != JARI_NONE)
            closest = fmin(closest, jari_squared_distance(placement, before, seat));
        before = seat;
    }
    return sqrt(closest);
}

jari_status jari_placement_pairs(const struct placement *placement, uint32_t room, double distance,
                                 const uint8_t *present, struct lists *pairs, jari_error *error)
{
    struct nearness nearness = within(&placement->rule, distance);
    return jari_room_pairs(placement->rooms[room], &nearness, present, pairs, error);
}

struct packing {
    const struct placement *placement;
    const struct exam_room *known;
    const uint8_t *among;
    uint8_t *set;
    uint32_t *bound;
    atomic_bool failed;
};

static void pack_room(void *context, size_t room, unsigned worker)
{
    (void)worker;
    struct packing *packing = context;
    const struct placement *placement = packing->placement;
    const jari_capacity *known = packing->known ? packing->known[room].capacity : NULL;
    uint32_t from = placement->room_first[room];
    uint32_t size = placement->rooms[room]->size;
    uint32_t offered = 0;
    for (uint32_t seat = from; seat < from + size; seat++)
        offered += packing->among[seat];
    struct seat_problem problem = jari_placement_problem(placement);
    struct heaviest found = {0};
    if (known && offered == known->usable) {
        memcpy(packing->set + from, known->set.chosen, size);
        found.bound = known->set.upper_bound;
    } else if (jari_problem_heaviest(&problem, (uint32_t)room, packing->among,
                                     jari_room_effort(size, placement->seats) / 2, packing->set,
                                     &found, NULL) != JARI_OK) {
        packing->failed = true;
    }
    if (packing->bound)
        packing->bound[room] =
            known ? JARI_MIN(found.bound, known->set.upper_bound - placement->pinned[room])
                  : found.bound;
}

jari_status jari_placement_largest(const struct placement *placement, const struct exam_room *known,
                                   const uint8_t *among, uint8_t *set, uint32_t *bound,
                                   jari_error *error)
{
    struct packing packing = {placement, known, among, set, bound, false};
    jari_run_tasks(placement->search->options.threads, placement->room_count, pack_room, &packing);
    return packing.failed ? JARI_FAIL_MEMORY(error) : JARI_OK;
}
