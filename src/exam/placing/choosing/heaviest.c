/* Weighted independent sets, from the solver that knows no weights: a seat of weight w becomes w
 * copies that do not conflict with each other, so a largest set takes all of them or none. */
#include "base/messages/error.h"
#include "exam/placing/choosing/problem.h"

static uint32_t link_copy(const struct lists *graph, uint32_t from, const uint32_t *start,
                          uint32_t vertex, uint32_t copy, bool rivals, uint32_t *neighbours)
{
    uint32_t count = 0;
    for (uint32_t e = graph->first[vertex]; e < graph->first[vertex + 1]; e++) {
        uint32_t other = graph->items[e] - from;
        for (uint32_t twin = start[other]; twin < start[other + 1]; twin++)
            neighbours[count++] = twin;
    }
    for (uint32_t twin = start[vertex - from]; rivals && twin < start[vertex - from + 1]; twin++) {
        if (twin == copy)
            continue;
        uint32_t at = count++;
        for (; at > 0 && neighbours[at - 1] > twin; at--)
            neighbours[at] = neighbours[at - 1];
        neighbours[at] = twin;
    }
    return count;
}

jari_status jari_copy_vertices(const struct lists *graph, uint32_t from, uint32_t to,
                               const uint32_t *start, bool rivals, struct lists *copies,
                               jari_error *error)
{
    uint64_t ends = 0;
    for (uint32_t v = from; v < to; v++) {
        uint64_t own = start[v - from + 1] - start[v - from];
        ends += rivals ? own * (own - 1) : 0;
        for (uint32_t e = graph->first[v]; own && e < graph->first[v + 1]; e++)
            ends += own * (start[graph->items[e] - from + 1] - start[graph->items[e] - from]);
    }
    if (ends / 2 > JARI_MAX_CONFLICTS)
        return JARI_FAIL(
            error, JARI_BAD_INPUT, "too-many-copied-conflicts",
            "the seats have more than {most} conflicts; use fewer rooms or a looser rule",
            JARI_MAX_CONFLICTS);
    if (!jari_lists_begin(copies, start[to - from], start[to - from]) ||
        !jari_lists_reserve(copies, (size_t)ends)) {
        jari_lists_free(copies);
        return JARI_FAIL_MEMORY(error);
    }
    for (uint32_t v = from; v < to; v++)
        for (uint32_t copy = start[v - from]; copy < start[v - from + 1]; copy++) {
            copies->length +=
                link_copy(graph, from, start, v, copy, rivals, copies->items + copies->length);
            jari_lists_end(copies);
        }
    return JARI_OK;
}

static jari_status solve_copies(const struct seat_problem *problem, uint32_t from, uint32_t to,
                                const uint32_t *start, uint64_t effort, struct independent_set *set,
                                jari_error *error)
{
    JARI_SCRATCH(scratch);
    struct lists copies JARI_FREED_BY(jari_lists_free) = {0};
    double *x = NULL, *y = NULL;
    JARI_TRY(jari_copy_vertices(problem->graph, from, to, start, false, &copies, error));
    if (!JARI_TAKE(&scratch, x, copies.count) || !JARI_TAKE(&scratch, y, copies.count))
        return JARI_FAIL_MEMORY(error);
    for (uint32_t seat = from; seat < to; seat++)
        for (uint32_t copy = start[seat - from]; copy < start[seat - from + 1]; copy++) {
            x[copy] = problem->x[seat];
            y[copy] = problem->y[seat];
        }
    struct independent_problem plain = {.graph = &copies, .x = x, .y = y, .effort = effort};
    return jari_independent_set(&plain, problem->search, set, error);
}

jari_status jari_problem_heaviest(const struct seat_problem *problem, uint32_t room,
                                  const uint8_t *weight, uint64_t effort, uint8_t *chosen,
                                  struct heaviest *result, jari_error *error)
{
    uint32_t from = problem->room_first[room];
    uint32_t to = problem->room_first[room + 1];
    uint32_t *start = jari_allocate(to - from + 1ULL, sizeof *start);
    if (!start)
        return JARI_FAIL_MEMORY(error);
    for (uint32_t seat = from; seat < to; seat++)
        start[seat - from + 1] = start[seat - from] + weight[seat];
    struct independent_set set = {0};
    jari_status status =
        start[to - from] ? solve_copies(problem, from, to, start, effort, &set, error) : JARI_OK;
    for (uint32_t seat = from; status == JARI_OK && seat < to; seat++)
        chosen[seat] = weight[seat] && set.chosen && set.chosen[start[seat - from]];
    *result = (struct heaviest){set.size, set.upper_bound, set.work + start[to - from] / 2 + 2};
    jari_independent_set_free(&set);
    free(start);
    return status;
}
