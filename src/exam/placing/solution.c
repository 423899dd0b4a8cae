/* Finds a first solution, or proves that there is none. */
#include "base/messages/error.h"
#include "exam/placing/reason.h"

enum { QUICK_EFFORT_PER_SEAT = 2 };

/* Seats only those who have needs, among only the seats that suit them. That is a much smaller
 * puzzle, and often all that is hard. `start` becomes its solution, and as much of the largest
 * seating as fits around that. */
static jari_status seat_the_needy(struct venue *venue, uint8_t *start, enum answer *answer,
                                  jari_error *error)
{
    const struct lists *conflicts = &venue->conflicts;
    uint32_t without_needs = venue->people[0];
    struct puzzle puzzle = jari_venue_puzzle(venue);
    puzzle.usable = start;
    jari_venue_suitable(venue, venue->people, start);
    venue->people[0] = 0;
    jari_status status = jari_puzzle_decide(&puzzle, venue->largest, venue->chosen, answer, error);
    venue->people[0] = without_needs;
    for (uint32_t seat = 0; seat < venue->seats; seat++) {
        bool fits = venue->largest[seat];
        for (uint32_t e = conflicts->first[seat]; fits && e < conflicts->first[seat + 1]; e++)
            fits = !venue->chosen[conflicts->items[e]];
        start[seat] = fits || venue->chosen[seat];
    }
    return status;
}

static jari_status solve(struct venue *venue, enum answer *answer, jari_error *error)
{
    struct puzzle puzzle = jari_venue_puzzle(venue);
    struct effort quick = {.repairing = (uint64_t)QUICK_EFFORT_PER_SEAT * venue->seats};
    JARI_TRY(jari_puzzle_try(&puzzle, quick, venue->largest, venue->chosen, answer, error));
    if (*answer != ANSWER_UNKNOWN)
        return JARI_OK;
    uint8_t *start = jari_allocate(venue->seats, 1);
    jari_status status =
        start ? seat_the_needy(venue, start, answer, error) : JARI_FAIL_MEMORY(error);
    if (status == JARI_OK && *answer == ANSWER_FOUND)
        status = jari_puzzle_decide(&puzzle, start, venue->chosen, answer, error);
    free(start);
    return status;
}

jari_status jari_find_solution(struct venue *venue, const jari_exam *exam, bool staying,
                               jari_error *error)
{
    jari_error reason = {0};
    enum answer answer = ANSWER_NONE;
    jari_status status = jari_venue_open(venue, staying, &reason);
    if (status == JARI_OK)
        status = jari_venue_largest(venue, exam->rooms, venue->usable, venue->largest, venue->bound,
                                    &reason);
    bool crowded = status == JARI_OK && jari_venue_holds(venue).most < venue->roster->size;
    if (status == JARI_OK && !crowded)
        status = solve(venue, &answer, &reason);
    if (status == JARI_OK && answer == ANSWER_NONE)
        status = jari_give_reason(venue, &reason);
    if (status == JARI_IMPOSSIBLE)
        status = jari_suggest_rule(venue, crowded, &reason);
    if (status != JARI_OK && error)
        *error = reason;
    return status;
}
