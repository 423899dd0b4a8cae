/* Lays the rooms end to end, and pins people to seats. */
#include "exam/placing/venue.h"

#include "base/messages/error.h"
#include "exam/capacity/capacity.h"
#include "seating/rooms/pairs.h"
#include "seating/rules/spacing.h"

#include <math.h>
#include <string.h>

static jari_status allocate(struct venue *venue, jari_error *error)
{
    size_t seats = 0;
    for (uint32_t r = 0; r < venue->room_count && seats <= JARI_MAX_EXAM_SEATS; r++)
        seats += venue->rooms[r]->size;
    if (seats > JARI_MAX_EXAM_SEATS)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "the rooms have more than %d seats in all; leave some out",
                          JARI_MAX_EXAM_SEATS);
    size_t people = venue->roster->size;
    venue->seats = (uint32_t)seats;
    venue->room_first = jari_allocate(venue->room_count + 1ULL, sizeof(uint32_t));
    venue->x = jari_allocate(seats, sizeof(double));
    venue->y = jari_allocate(seats, sizeof(double));
    venue->kind = jari_allocate(seats, sizeof(uint32_t));
    venue->cohort = jari_allocate(people, sizeof(uint32_t));
    venue->seat_of = jari_allocate(people, sizeof(uint32_t));
    venue->occupant = jari_allocate(seats, sizeof(uint32_t));
    venue->pinned = jari_allocate(venue->room_count, sizeof(uint32_t));
    venue->people = jari_allocate(people + 1, sizeof(uint32_t));
    venue->usable = jari_allocate(seats, 1);
    venue->largest = jari_allocate(seats, 1);
    venue->bound = jari_allocate(venue->room_count, sizeof(uint32_t));
    venue->chosen = jari_allocate(seats, 1);
    if (!jari_lists_begin(&venue->conflicts, venue->seats, venue->seats) || !venue->room_first ||
        !venue->x || !venue->y || !venue->kind || !venue->cohort || !venue->seat_of ||
        !venue->occupant || !venue->pinned || !venue->people || !venue->usable || !venue->largest ||
        !venue->bound || !venue->chosen)
        return JARI_FAIL_MEMORY(error);
    memset(venue->seat_of, 0xff, people * sizeof(uint32_t));
    memset(venue->occupant, 0xff, seats * sizeof(uint32_t));
    return JARI_OK;
}

static struct nearness within(const jari_rule *rule, double distance)
{
    bool scaled = rule->kind == JARI_RULE_DISTANCE;
    return (struct nearness){NEAR_WITHIN, distance, scaled ? rule->pitch_x : 1,
                             scaled ? rule->pitch_y : 1};
}

static jari_status append_room(struct venue *venue, uint32_t r, const struct lists *own,
                               jari_error *error)
{
    struct lists *all = &venue->conflicts;
    uint32_t from = venue->room_first[r];
    if ((all->length + own->length) / 2 > JARI_MAX_CONFLICTS)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "the rooms have more than %d conflicts in all; leave some out",
                          JARI_MAX_CONFLICTS);
    if (!jari_lists_reserve(all, own->length))
        return JARI_FAIL_MEMORY(error);
    struct nearness scale = within(&venue->rule, 0);
    for (uint32_t s = 0; s < own->count; s++) {
        const jari_seat *seat = &venue->rooms[r]->seats[s];
        EACH_ITEM (other, own, s)
            jari_lists_add(all, from + *other);
        jari_lists_end(all);
        venue->x[from + s] = seat->x * scale.pitch_x;
        venue->y[from + s] = seat->y * scale.pitch_y;
        venue->usable[from + s] = jari_rule_allows(&venue->rule, seat);
    }
    venue->room_first[r + 1] = from + own->count;
    return JARI_OK;
}

static jari_status join_rooms(struct venue *venue, jari_error *error)
{
    for (uint32_t r = 0; r < venue->room_count; r++) {
        struct lists own;
        JARI_TRY(jari_rule_conflicts(&venue->rule, venue->rooms[r], &own, error));
        jari_status status = append_room(venue, r, &own, error);
        jari_lists_free(&own);
        JARI_TRY(status);
    }
    return JARI_OK;
}

void jari_venue_pin(struct venue *venue, uint32_t person, uint32_t seat)
{
    const struct lists *conflicts = &venue->conflicts;
    venue->seat_of[person] = seat;
    venue->occupant[seat] = person;
    venue->pinned[jari_venue_room(venue, seat)]++;
    venue->people[venue->cohort[person]]--;
    venue->unpinned--;
    venue->usable[seat] = 0;
    for (uint32_t e = conflicts->first[seat]; e < conflicts->first[seat + 1]; e++)
        venue->usable[conflicts->items[e]] = 0;
}

#define FAIL_FIXED(venue, who, error, ...)                                                         \
    (jari_prose(error, (venue)->roster->name, (who)->line, __VA_ARGS__), JARI_IMPOSSIBLE)

static jari_status pin_fixed(struct venue *venue, uint32_t person, jari_place place,
                             jari_error *error)
{
    const jari_person *people = venue->roster->people;
    const jari_person *who = &people[person];
    const char *name = jari_person_title(who);
    const jari_seat *facts = &venue->rooms[place.room]->seats[place.seat];
    uint32_t seat = venue->room_first[place.room] + place.seat;
    if (!jari_rule_allows(&venue->rule, facts))
        return FAIL_FIXED(venue, who, error, "%.100s is fixed to %.100s, which is %s", name,
                          who->fixed, facts->broken ? "broken" : "in a free row");
    if (!jari_suits(&venue->needs, venue->kind[seat], venue->cohort[person]))
        return FAIL_FIXED(venue, who, error,
                          "%.100s needs %.100s, and is fixed to %.100s, which is not such a seat",
                          name, venue->needs.words[venue->cohort[person]], who->fixed);
    if (venue->occupant[seat] != JARI_NONE)
        return FAIL_FIXED(venue, who, error, "%.100s and %.100s are both fixed to %.100s",
                          jari_person_title(&people[venue->occupant[seat]]), name, who->fixed);
    for (uint32_t e = venue->conflicts.first[seat]; e < venue->conflicts.first[seat + 1]; e++) {
        uint32_t other = venue->occupant[venue->conflicts.items[e]];
        if (other != JARI_NONE)
            return FAIL_FIXED(
                venue, who, error,
                "%.100s and %.100s are fixed to %.100s and %.100s, which are too close",
                jari_person_title(&people[other]), name, people[other].fixed, who->fixed);
    }
    jari_venue_pin(venue, person, seat);
    return JARI_OK;
}

jari_status jari_venue_open(struct venue *venue, bool staying, jari_error *error)
{
    const jari_roster *roster = venue->roster;
    JARI_TRY(allocate(venue, error));
    JARI_TRY(join_rooms(venue, error));
    JARI_TRY(jari_needs_find(&venue->needs, roster, venue->rooms, venue->room_count, staying,
                             venue->cohort, venue->kind, error));
    jari_place place;
    /* A seat that does not exist is reported ahead of seats that clash. */
    for (uint32_t p = 0; p < roster->size; p++) {
        JARI_TRY(
            jari_roster_fixed_place(roster, p, venue->rooms, venue->room_count, &place, error));
        venue->people[venue->cohort[p]]++;
    }
    venue->unpinned = roster->size;
    for (uint32_t p = 0; p < roster->size; p++)
        if (jari_roster_fixed_place(roster, p, venue->rooms, venue->room_count, &place, NULL) ==
                JARI_OK &&
            place.seat != JARI_NONE)
            JARI_TRY(pin_fixed(venue, p, place, error));
    return JARI_OK;
}

void jari_venue_free(struct venue *venue)
{
    free(venue->room_first);
    jari_lists_free(&venue->conflicts);
    free(venue->x);
    free(venue->y);
    jari_needs_free(&venue->needs);
    free(venue->kind);
    free(venue->cohort);
    free(venue->seat_of);
    free(venue->occupant);
    free(venue->pinned);
    free(venue->people);
    free(venue->usable);
    free(venue->largest);
    free(venue->bound);
    free(venue->chosen);
}

uint32_t jari_venue_room(const struct venue *venue, uint32_t seat)
{
    uint32_t low = 0;
    for (uint32_t high = venue->room_count; high - low > 1;) {
        uint32_t middle = (low + high) / 2;
        if (venue->room_first[middle] <= seat)
            low = middle;
        else
            high = middle;
    }
    return low;
}

struct holding jari_venue_holds(const struct venue *venue)
{
    uint32_t pinned = venue->roster->size - venue->unpinned;
    struct holding holds = {pinned, pinned};
    for (uint32_t seat = 0; seat < venue->seats; seat++)
        holds.found += venue->largest[seat];
    for (uint32_t r = 0; r < venue->room_count; r++)
        holds.most += venue->bound[r];
    return holds;
}

void jari_venue_suitable(const struct venue *venue, const uint32_t *people, uint8_t *suitable)
{
    for (uint32_t seat = 0; seat < venue->seats; seat++) {
        suitable[seat] = 0;
        for (uint32_t c = 1; venue->usable[seat] && c < venue->needs.cohorts; c++)
            suitable[seat] |= people[c] && jari_suits(&venue->needs, venue->kind[seat], c);
    }
}

struct puzzle jari_venue_puzzle(const struct venue *venue)
{
    return (struct puzzle){.needs = &venue->needs,
                           .graph = &venue->conflicts,
                           .kind = venue->kind,
                           .x = venue->x,
                           .y = venue->y,
                           .usable = venue->usable,
                           .rooms = venue->room_count,
                           .room_first = venue->room_first,
                           .people = venue->people,
                           .search = venue->search,
                           .solver = venue->solver};
}

double jari_closest_in_order(const struct venue *venue, uint32_t room, const uint8_t *present)
{
    uint32_t from = venue->room_first[room];
    double closest = HUGE_VAL;
    for (uint32_t seat = from, before = JARI_NONE; seat < venue->room_first[room + 1]; seat++) {
        if (!present[seat - from])
            continue;
        if (before != JARI_NONE)
            closest = fmin(closest, jari_squared_distance(venue, before, seat));
        before = seat;
    }
    return sqrt(closest);
}

jari_status jari_venue_pairs(const struct venue *venue, uint32_t room, double distance,
                             const uint8_t *present, struct lists *pairs, jari_error *error)
{
    struct nearness nearness = within(&venue->rule, distance);
    return jari_room_pairs(venue->rooms[room], &nearness, present, pairs, error);
}

struct packing {
    const struct venue *venue;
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
    const struct venue *venue = packing->venue;
    const jari_capacity *known = packing->known ? packing->known[room].capacity : NULL;
    uint32_t from = venue->room_first[room];
    uint32_t size = venue->rooms[room]->size;
    uint32_t offered = 0;
    for (uint32_t seat = from; seat < from + size; seat++)
        offered += packing->among[seat];
    struct puzzle puzzle = jari_venue_puzzle(venue);
    struct heaviest found = {0};
    if (known && offered == known->usable) {
        memcpy(packing->set + from, known->set.chosen, size);
        found.bound = known->set.upper_bound;
    } else if (jari_puzzle_heaviest(&puzzle, (uint32_t)room, packing->among,
                                    jari_room_effort(size, venue->seats) / 2, packing->set, &found,
                                    NULL) != JARI_OK) {
        packing->failed = true;
    }
    if (packing->bound)
        packing->bound[room] =
            known ? JARI_MIN(found.bound, known->set.upper_bound - venue->pinned[room])
                  : found.bound;
}

jari_status jari_venue_largest(const struct venue *venue, const struct exam_room *known,
                               const uint8_t *among, uint8_t *set, uint32_t *bound,
                               jari_error *error)
{
    struct packing packing = {venue, known, among, set, bound, false};
    jari_run_tasks(venue->search->options.threads, venue->room_count, pack_room, &packing);
    return packing.failed ? JARI_FAIL_MEMORY(error) : JARI_OK;
}
