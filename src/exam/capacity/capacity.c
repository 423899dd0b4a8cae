#include "exam/capacity/capacity.h"

#include "base/memory.h"
#include "base/messages/error.h"
#include "graph/matching.h"
#include "seating/rules/spacing.h"

jari_status jari_capacity_find(const jari_room *room, const jari_rule *rule,
                               struct independent_problem problem, struct search *search,
                               jari_capacity **result, jari_error *error)
{
    jari_capacity *capacity = jari_allocate(1, sizeof *capacity);
    double *coordinates = jari_allocate(2 * (size_t)room->size, sizeof *coordinates);
    uint8_t *usable = jari_allocate(room->size, 1);
    jari_status status = capacity && coordinates && usable ? JARI_OK : JARI_FAIL_MEMORY(error);
    if (status == JARI_OK) {
        bool scaled = rule->kind == JARI_RULE_DISTANCE;
        capacity->room_size = room->size;
        for (uint32_t seat = 0; seat < room->size; seat++) {
            coordinates[seat] = room->seats[seat].x * (scaled ? rule->pitch_x : 1);
            coordinates[room->size + seat] = room->seats[seat].y * (scaled ? rule->pitch_y : 1);
            usable[seat] = jari_rule_allows(rule, &room->seats[seat]);
            capacity->usable += usable[seat];
        }
        problem.x = coordinates;
        problem.y = coordinates + room->size;
        problem.usable = usable;
        status = jari_independent_set(&problem, search, &capacity->set, error);
    }
    free(coordinates);
    free(usable);
    if (status != JARI_OK)
        free(capacity);
    *result = status == JARI_OK ? capacity : NULL;
    return status;
}

jari_status jari_exam_capacity(const jari_room *room, const jari_rule *rule,
                               const jari_solver *solver, const jari_search_options *options,
                               jari_capacity **result, jari_error *error)
{
    if (result)
        *result = NULL;
    if (!room || !result || (solver && !solver->solve))
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "jari_exam_capacity needs a room, a place for its result and, "
                          "in any solver, a solve function");
    struct search search;
    jari_rule settled;
    struct lists conflicts;
    JARI_TRY(jari_search_begin(&search, options, "proving the capacity", error));
    JARI_TRY(jari_rule_settle(rule, room, &settled, error));
    JARI_TRY(jari_rule_conflicts(&settled, room, &conflicts, error));
    struct independent_problem problem = {.graph = &conflicts, .solver = solver};
    jari_status status = jari_capacity_find(room, &settled, problem, &search, result, error);
    jari_lists_free(&conflicts);
    return status;
}

void jari_capacity_free(jari_capacity *capacity)
{
    if (capacity)
        jari_independent_set_free(&capacity->set);
    free(capacity);
}

uint32_t jari_capacity_seats(const jari_capacity *capacity)
{
    return capacity->usable;
}

uint32_t jari_capacity_seated(const jari_capacity *capacity)
{
    return capacity->set.size;
}

uint32_t jari_capacity_upper_bound(const jari_capacity *capacity)
{
    return capacity->set.upper_bound;
}

bool jari_capacity_proven(const jari_capacity *capacity)
{
    return capacity->set.size == capacity->set.upper_bound;
}

bool jari_capacity_chosen(const jari_capacity *capacity, uint32_t seat)
{
    return seat < capacity->room_size && capacity->set.chosen[seat];
}

bool jari_capacity_has_cover(const jari_capacity *capacity)
{
    return capacity->set.mate != NULL;
}

uint32_t jari_capacity_partner(const jari_capacity *capacity, uint32_t seat)
{
    const uint32_t *mate = capacity->set.mate;
    return mate && seat < capacity->room_size && mate[seat] != JARI_NO_VERTEX ? mate[seat] : seat;
}
