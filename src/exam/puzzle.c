/* Solves a puzzle with the cheapest method that will do. */
#include "base/error.h"
#include "exam/demands.h"

#include <string.h>

enum {
    FIRST_EFFORT = 8000,
    EFFORT_BEFORE_SOLVER = 100000,
    EFFORT_PER_NODE = 2000,
    NODES_FOR_BEST = 2000
};
static const uint64_t most_effort = 1ULL << 40;

struct solving {
    struct demands demands;
    uint8_t *draft;
};

static jari_status begin(struct solving *solving, const struct puzzle *puzzle, jari_error *error)
{
    solving->draft = jari_allocate(puzzle->graph->vertices, 1);
    return jari_demands_begin(&solving->demands, puzzle) && solving->draft
               ? JARI_OK
               : JARI_FAIL_MEMORY(error);
}

static void end(struct solving *solving)
{
    jari_demands_free(&solving->demands);
    free(solving->draft);
}

/* Each method in turn, the solver last if it is given any `nodes`. */
static jari_status attempt(struct solving *solving, struct effort effort, uint64_t nodes,
                           const uint8_t *start, uint8_t *chosen, enum answer *answer,
                           jari_error *error)
{
    struct demands *demands = &solving->demands;
    const struct puzzle *puzzle = demands->puzzle;
    uint8_t *draft = solving->draft;
    for (uint32_t seat = 0; seat < puzzle->graph->vertices; seat++)
        draft[seat] = start[seat] && puzzle->usable[seat];
    *answer = ANSWER_UNKNOWN;
    JARI_TRY(jari_anneal(demands, effort.repairing, false, draft, answer, error));
    if (*answer == ANSWER_UNKNOWN && effort.branching)
        JARI_TRY(jari_branch(demands, effort.branching, draft, answer, error));
    if (*answer == ANSWER_UNKNOWN && effort.annealing)
        JARI_TRY(jari_anneal(demands, effort.annealing, true, draft, answer, error));
    if (*answer == ANSWER_UNKNOWN && nodes && puzzle->solver)
        JARI_TRY(jari_ask_solver(demands, nodes, draft, answer, NULL, error));
    if (*answer == ANSWER_FOUND)
        memcpy(chosen, draft, puzzle->graph->vertices);
    return JARI_OK;
}

jari_status jari_puzzle_try(const struct puzzle *puzzle, struct effort effort, const uint8_t *start,
                            uint8_t *chosen, enum answer *answer, jari_error *error)
{
    struct solving solving;
    jari_status status = begin(&solving, puzzle, error);
    if (status == JARI_OK)
        status = attempt(&solving, effort, 0, start, chosen, answer, error);
    end(&solving);
    return status;
}

jari_status jari_puzzle_decide(const struct puzzle *puzzle, const uint8_t *start, uint8_t *chosen,
                               enum answer *answer, jari_error *error)
{
    struct solving solving;
    jari_status status = begin(&solving, puzzle, error);
    *answer = ANSWER_UNKNOWN;
    for (uint64_t effort = FIRST_EFFORT + puzzle->graph->vertices;
         status == JARI_OK && *answer == ANSWER_UNKNOWN;
         effort = JARI_MIN(effort * 4, most_effort)) {
        uint64_t nodes = effort < EFFORT_BEFORE_SOLVER ? 0 : effort / EFFORT_PER_NODE;
        status = attempt(&solving, (struct effort){effort / 2, effort / 2, effort}, nodes, start,
                         chosen, answer, error);
        if (status == JARI_OK && *answer == ANSWER_UNKNOWN &&
            jari_search_stopped(puzzle->search, -1))
            status = jari_search_give_up(puzzle->search, error);
    }
    end(&solving);
    return status;
}

/* Bisects between the score in hand and the lowest that has not been reached, trying the top first
 * since it is usually in reach. */
static jari_status raise_score(struct solving *solving, struct effort effort, const uint8_t *ideal,
                               uint8_t *chosen, bool *proven_best, jari_error *error)
{
    struct puzzle trial = *solving->demands.puzzle;
    uint32_t score = jari_demands_score(&solving->demands, chosen);
    uint32_t missed = trial.aim + 1;
    uint32_t refuted = trial.aim + 1;
    do {
        enum answer answer = ANSWER_UNKNOWN;
        JARI_TRY(jari_puzzle_try(&trial, effort, ideal, chosen, &answer, error));
        if (answer == ANSWER_FOUND)
            score = jari_demands_score(&solving->demands, chosen);
        else
            missed = trial.aim;
        if (answer == ANSWER_NONE)
            refuted = trial.aim;
        trial.aim = (score + missed + 1) / 2;
    } while (score + 1 < missed && !jari_search_stopped(trial.search, -1));
    *proven_best = score + 1 >= refuted;
    if (*proven_best || !trial.solver || trial.goal != GOAL_STAYING)
        return JARI_OK;
    enum answer answer = ANSWER_UNKNOWN;
    memcpy(solving->draft, chosen, trial.graph->vertices);
    solving->demands.needed[DEMAND_GOAL] = score;
    JARI_TRY(jari_ask_solver(&solving->demands, NODES_FOR_BEST, solving->draft, &answer,
                             proven_best, error));
    if (answer == ANSWER_FOUND)
        memcpy(chosen, solving->draft, trial.graph->vertices);
    return JARI_OK;
}

jari_status jari_puzzle_improve(const struct puzzle *puzzle, struct effort effort,
                                const uint8_t *ideal, uint8_t *chosen, bool *proven_best,
                                jari_error *error)
{
    struct solving solving;
    jari_status status = begin(&solving, puzzle, error);
    if (status == JARI_OK)
        status = raise_score(&solving, effort, ideal, chosen, proven_best, error);
    end(&solving);
    return status;
}
