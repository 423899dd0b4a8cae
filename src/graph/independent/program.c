/* A part as an integer program: choose the most vertices, at most one from each maximal clique. */
#include "base/memory.h"
#include "graph/cliques.h"
#include "graph/independent/part.h"

#include <math.h>

static bool time_is_up(void *search)
{
    return jari_search_stopped(search, -1);
}

/* The solver is the caller's, so its solution is checked before it is used. */
static void take_solution(struct part *part, const jari_solver_result *result)
{
    const struct lists *graph = &part->graph;
    uint8_t *values = result->values;
    for (uint32_t v = 0; result->found && v < graph->count; v++) {
        values[v] = values[v] != 0;
        EACH_ITEM (w, graph, v)
            if (values[v] && values[*w])
                return;
    }
    if (result->found)
        jari_part_offer(part, values);
    double bound = floor(result->bound + 1e-3);
    if (bound >= part->size && bound < part->bound)
        part->bound = (uint32_t)bound;
}

bool jari_part_solve(struct part *part, const jari_solver *solver, uint64_t node_limit,
                     struct effort *effort)
{
    uint32_t n = part->graph.count;
    struct lists cliques JARI_FREED_BY(jari_lists_free) = {0};
    bool ok = jari_maximal_cliques(&part->graph, &cliques);
    uint32_t longest = JARI_MAX(n, cliques.count);
    double *ones;
    jari_solver_result result = {.bound = HUGE_VAL};
    JARI_SCRATCH(scratch);
    JARI_TAKE(&scratch, ones, longest);
    JARI_TAKE(&scratch, result.values, n);
    ok = ok && !scratch.failed;
    double seconds = jari_search_seconds_left(effort->search);
    if (ok && seconds > 0) {
        for (uint32_t i = 0; i < longest; i++)
            ones[i] = 1;
        jari_program program = {
            .size = sizeof program,
            .variables = n,
            .rows = cliques.count,
            .objective = ones,
            .first = cliques.first,
            .variable = cliques.items,
            .upper = ones,
            .start = part->chosen,
            .time_limit = seconds,
            .node_limit = node_limit,
            .stop = time_is_up,
            .context = effort->search,
        };
        if (solver->solve(solver->context, &program, &result, NULL) == JARI_OK)
            take_solution(part, &result);
    }
    /* A solver may stop a little before its time is up. What it found then depends on the clock, so
     * nothing may be proven on top of it. */
    effort->over =
        time_is_up(effort->search) || (result.verdict == JARI_SOLVER_STOPPED &&
                                       jari_search_seconds_left(effort->search) < seconds / 4);
    return ok;
}
