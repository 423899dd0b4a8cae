/* Finds a first solution, or proves that there is none. */
#include "base/messages/error.h"
#include "exam/placing/reason.h"

enum { QUICK_EFFORT_PER_SEAT = 2 };

/* Seats only those who have needs, among only the seats that suit them. That is a much smaller
 * problem, and often all that is hard. `start` becomes its solution, and as much of the largest
 * seating as fits around that. */
static jari_status seat_the_needy(struct placement *placement, uint8_t *start, enum answer *answer,
                                  jari_error *error)
{
    const struct lists *conflicts = &placement->conflicts;
    uint32_t without_needs = placement->people[0];
    struct seat_problem problem = jari_placement_problem(placement);
    problem.usable = start;
    jari_placement_suitable(placement, placement->people, start);
    placement->people[0] = 0;
    jari_status status =
        jari_problem_decide(&problem, placement->largest, placement->chosen, answer, error);
    placement->people[0] = without_needs;
    for (uint32_t seat = 0; seat < placement->seats; seat++) {
        bool fits = placement->largest[seat];
        for (uint32_t e = conflicts->first[seat]; fits && e < conflicts->first[seat + 1]; e++)
            fits = !placement->chosen[conflicts->items[e]];
        start[seat] = fits || placement->chosen[seat];
    }
    return status;
}

static jari_status solve(struct placement *placement, enum answer *answer, jari_error *error)
{
    struct seat_problem problem = jari_placement_problem(placement);
    struct method_efforts quick = {.repairing = (uint64_t)QUICK_EFFORT_PER_SEAT * placement->seats};
    JARI_TRY(
        jari_problem_try(&problem, quick, placement->largest, placement->chosen, answer, error));
    if (*answer != ANSWER_UNKNOWN)
        return JARI_OK;
    uint8_t *start = jari_allocate(placement->seats, 1);
    jari_status status =
        start ? seat_the_needy(placement, start, answer, error) : JARI_FAIL_MEMORY(error);
    if (status == JARI_OK && *answer == ANSWER_FOUND)
        status = jari_problem_decide(&problem, start, placement->chosen, answer, error);
    free(start);
    return status;
}

jari_status jari_find_solution(struct placement *placement, const jari_exam *exam, bool staying,
                               jari_error *error)
{
    jari_error reason = {0};
    enum answer answer = ANSWER_NONE;
    jari_status status = jari_placement_open(placement, staying, &reason);
    if (status == JARI_OK)
        status = jari_placement_largest(placement, exam->rooms, placement->usable,
                                        placement->largest, placement->bound, &reason);
    bool crowded =
        status == JARI_OK && jari_placement_holds(placement).most < placement->roster->size;
    if (status == JARI_OK && !crowded)
        status = solve(placement, &answer, &reason);
    if (status == JARI_OK && answer == ANSWER_NONE)
        status = jari_give_reason(placement, &reason);
    if (status == JARI_IMPOSSIBLE)
        status = jari_suggest_rule(placement, crowded, &reason);
    if (status != JARI_OK && error)
        *error = reason;
    return status;
}
