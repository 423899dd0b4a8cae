#include "exam/capacity/capacity.h"

#include "base/memory.h"
#include "base/messages/error.h"
#include "graph/matching.h"
#include "seating/rules/spacing.h"

jari_status jari_capacity_find(const jari_room *room, const jari_rule *rule,
                               struct independent_problem problem, struct search *search,
                               jari_capacity **result, jari_error *error)
{
    JARI_SCRATCH(scratch);
    struct lists conflicts JARI_FREED_BY(jari_lists_free) = {0};
    JARI_TRY(jari_rule_conflicts(rule, room, &conflicts, error));
    problem.graph = &conflicts;
    jari_capacity found = {.room_size = room->size};
    double *x = NULL, *y = NULL;
    uint8_t *usable = NULL;
    problem.x = JARI_TAKE(&scratch, x, room->size);
    problem.y = JARI_TAKE(&scratch, y, room->size);
    problem.usable = JARI_TAKE(&scratch, usable, room->size);
    if (scratch.failed)
        return JARI_FAIL_MEMORY(error);
    for (uint32_t seat = 0; seat < room->size; seat++) {
        x[seat] = room->seats[seat].x * rule->pitch_x;
        y[seat] = room->seats[seat].y * rule->pitch_y;
        found.usable += usable[seat] = jari_rule_allows(rule, &room->seats[seat]);
    }
    JARI_TRY(jari_independent_set(&problem, search, &found.set, error));
    *result = malloc(sizeof found);
    if (!*result) {
        jari_independent_set_free(&found.set);
        return JARI_FAIL_MEMORY(error);
    }
    **result = found;
    return JARI_OK;
}

jari_status jari_exam_capacity(const jari_room *room, const jari_rule *rule,
                               const jari_solver *solver, const jari_search_options *options,
                               jari_capacity **result, jari_error *error)
{
    if (result)
        *result = NULL;
    if (!room || !result || (solver && !solver->solve))
        return JARI_FAIL_NULL(error);
    struct search search;
    jari_rule settled;
    JARI_TRY(jari_search_begin(&search, options, JARI_WORDS("proving the capacity"), error));
    JARI_TRY(jari_rule_settle(rule, room, &settled, error));
    return jari_capacity_find(room, &settled, (struct independent_problem){.solver = solver},
                              &search, result, error);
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
