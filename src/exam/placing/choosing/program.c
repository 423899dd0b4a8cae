/* A problem as an integer program: a variable per seat, at most one seat of each clique, and a row
 * per demand. A solution of that may fail a demand not yet learnt, and then it is solved again. */
#include "base/messages/error.h"
#include "exam/placing/choosing/demands.h"
#include "graph/cliques.h"

#include <math.h>
#include <string.h>

struct formulation {
    struct demands *demands;
    uint32_t *start; /* per seat: its variable, if the next seat's is higher */
    struct lists usable;
    struct lists cliques;
    uint32_t *first, *terms;
    double *lower, *upper, *objective;
    uint8_t *values; /* per variable */
    uint8_t *seats;  /* the same per seat */
    struct pool *pool;
};

static bool stop(void *search)
{
    return jari_search_stopped(search, -1);
}

static jari_status list_cliques(struct formulation *m, jari_error *error)
{
    const struct seat_problem *problem = m->demands->problem;
    JARI_TRY(jari_copy_vertices(problem->graph, 0, problem->graph->count, m->start, false,
                                &m->usable, error));
    if (!jari_maximal_cliques(&m->usable, &m->cliques))
        return JARI_FAIL_MEMORY(error);
    size_t variables = m->usable.count;
    size_t cliques = m->cliques.count;
    size_t terms = cliques ? m->cliques.first[cliques] : 0;
    JARI_TAKE(m->pool, m->first, cliques + MOST_DEMANDS + 1);
    JARI_TAKE(m->pool, m->terms, terms + MOST_DEMANDS * variables);
    JARI_TAKE(m->pool, m->lower, cliques + MOST_DEMANDS);
    JARI_TAKE(m->pool, m->upper, cliques + MOST_DEMANDS);
    JARI_TAKE(m->pool, m->objective, variables);
    JARI_TAKE(m->pool, m->seats, problem->graph->count);
    JARI_TAKE(m->pool, m->values, variables);
    if (m->pool->failed)
        return JARI_FAIL_MEMORY(error);
    for (size_t c = 0; c < cliques; c++) {
        m->first[c + 1] = m->cliques.first[c + 1];
        m->lower[c] = -HUGE_VAL;
        m->upper[c] = 1;
    }
    if (terms)
        memcpy(m->terms, m->cliques.items, terms * sizeof *m->terms);
    return JARI_OK;
}

/* Puts the demands after the cliques, and returns how many rows that makes. */
static uint32_t list_demands(struct formulation *m)
{
    const struct seat_problem *problem = m->demands->problem;
    uint32_t row = m->cliques.count;
    for (uint32_t demand = 0; demand < m->demands->count; demand++) {
        if (!m->demands->needed[demand])
            continue;
        uint32_t terms = m->first[row];
        for (uint32_t seat = 0; seat < problem->graph->count; seat++)
            if (problem->usable[seat] && jari_serves(m->demands, seat, demand))
                m->terms[terms++] = m->start[seat];
        m->lower[row] = m->demands->needed[demand];
        m->upper[row] = HUGE_VAL;
        m->first[++row] = terms;
    }
    return row;
}

/* The solver is the caller's, and works in floating point, so its solution is not taken on trust.
 */
static bool has_conflict(const struct formulation *m)
{
    const struct lists *graph = &m->usable;
    for (uint32_t v = 0; v < graph->count; v++)
        for (uint32_t e = graph->first[v]; m->values[v] && e < graph->first[v + 1]; e++)
            if (m->values[graph->items[e]])
                return true;
    return false;
}

static jari_status solve(struct formulation *m, uint64_t nodes, uint8_t *chosen,
                         enum answer *answer, bool *best, jari_error *error)
{
    const struct seat_problem *problem = m->demands->problem;
    JARI_TRY(list_cliques(m, error));
    for (uint32_t seat = 0; seat < problem->graph->count; seat++)
        if (problem->usable[seat])
            m->objective[m->start[seat]] = jari_serves(m->demands, seat, DEMAND_GOAL);
    jari_program program = {.size = sizeof program,
                            .variables = m->usable.count,
                            .objective = best ? m->objective : NULL,
                            .first = m->first,
                            .variable = m->terms,
                            .lower = m->lower,
                            .upper = m->upper,
                            .node_limit = nodes,
                            .stop = stop,
                            .context = problem->search};
    for (unsigned round = 0; round < MOST_DEMANDS && !stop(problem->search); round++) {
        program.rows = list_demands(m);
        jari_solver_result result = {.values = m->values};
        JARI_TRY(problem->solver->solve(problem->solver->context, &program, &result, error));
        if (result.verdict == JARI_SOLVER_INFEASIBLE) {
            *answer = ANSWER_NONE;
            if (best)
                *best = true;
        }
        if (!result.found || has_conflict(m))
            break;
        for (uint32_t seat = 0; seat < problem->graph->count; seat++)
            m->seats[seat] = problem->usable[seat] && m->values[m->start[seat]];
        if (jari_demands_judge(m->demands, m->seats) == JARI_NONE) {
            memcpy(chosen, m->seats, problem->graph->count);
            *answer = ANSWER_FOUND;
            if (best)
                *best = result.verdict == JARI_SOLVER_OPTIMAL;
            break;
        }
    }
    return JARI_OK;
}

jari_status jari_ask_solver(struct demands *demands, uint64_t nodes, uint8_t *chosen,
                            enum answer *answer, bool *best, jari_error *error)
{
    const struct seat_problem *problem = demands->problem;
    uint32_t seats = problem->graph->count;
    JARI_SCRATCH(scratch);
    struct formulation m = {.demands = demands, .pool = &scratch};
    if (!JARI_TAKE(&scratch, m.start, seats + 1))
        return JARI_FAIL_MEMORY(error);
    for (uint32_t seat = 0; seat < seats; seat++)
        m.start[seat + 1] = m.start[seat] + problem->usable[seat];
    jari_status status = m.start[seats] <= MOST_SOLVER_SEATS
                             ? solve(&m, nodes, chosen, answer, best, error)
                             : JARI_OK;

    jari_lists_free(&m.usable);
    jari_lists_free(&m.cliques);

    return status;
}
