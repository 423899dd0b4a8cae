/* Solves a problem with the cheapest method that will do. */
#include "base/messages/error.h"
#include "exam/placing/choosing/demands.h"

static const uint64_t most_effort = 1ULL << 40;

struct solving {
    struct demands demands;
    uint8_t *draft;  /* the set being worked on */
    uint8_t *chosen; /* the caller's: the best solution so far */
    /* ANSWER_FOUND once the aim is reached; ANSWER_NONE if the demands are proven too much. */
    enum answer answer;
};

static jari_status begin(struct solving *solving, const struct seat_problem *problem,
                         uint8_t *chosen, struct pool *pool, jari_error *error)
{
    *solving = (struct solving){.chosen = chosen, .answer = ANSWER_UNKNOWN};
    JARI_TAKE(pool, solving->draft, problem->graph->count);
    return jari_demands_begin(&solving->demands, problem, pool) ? JARI_OK : JARI_FAIL_MEMORY(error);
}

static void start_from(struct solving *solving, const uint8_t *start)
{
    const struct seat_problem *problem = solving->demands.problem;
    for (uint32_t seat = 0; seat < problem->graph->count; seat++)
        solving->draft[seat] = start[seat] && problem->usable[seat];
}

/* Whether there is more to do. A solution that falls short of the aim only raises the demands. */
static bool is_open(struct solving *solving)
{
    if (solving->answer == ANSWER_FOUND && jari_demands_raise(&solving->demands, solving->chosen))
        solving->answer = ANSWER_UNKNOWN;
    return solving->answer == ANSWER_UNKNOWN;
}

/* Each method in turn from the draft, the solver last if it is given any `nodes`. */
static jari_status attempt(struct solving *solving, struct method_efforts effort, uint64_t nodes,
                           jari_error *error)
{
    struct demands *demands = &solving->demands;
    uint8_t *draft = solving->draft;
    uint8_t *chosen = solving->chosen;
    enum answer *answer = &solving->answer;
    if (!nodes) { /* local search soon has nothing new to try among a few seats */
        uint64_t seats = demands->problem->graph->count;
        effort.repairing = JARI_MIN(effort.repairing, seats * seats / 4);
        effort.annealing = JARI_MIN(effort.annealing, seats * seats / 4);
    }
    JARI_TRY(jari_anneal(demands, effort.repairing, false, draft, chosen, answer, error));
    if (is_open(solving) && effort.branching)
        JARI_TRY(jari_branch(demands, effort.branching, draft, chosen, answer, error));
    if (is_open(solving) && effort.annealing)
        JARI_TRY(jari_anneal(demands, effort.annealing, true, draft, chosen, answer, error));
    if (is_open(solving) && nodes && demands->problem->solver)
        JARI_TRY(jari_ask_solver(demands, nodes, chosen, answer, NULL, error));
    return JARI_OK;
}

jari_status jari_problem_try(const struct seat_problem *problem, struct method_efforts effort,
                             const uint8_t *start, uint8_t *chosen, enum answer *answer,
                             jari_error *error)
{
    JARI_SCRATCH(scratch);
    struct solving solving;
    JARI_TRY(begin(&solving, problem, chosen, &scratch, error));
    start_from(&solving, start);
    JARI_TRY(attempt(&solving, effort, 0, error));
    *answer = solving.answer;
    return JARI_OK;
}

jari_status jari_problem_decide(const struct seat_problem *problem, const uint8_t *start,
                                uint8_t *chosen, enum answer *answer, jari_error *error)
{
    JARI_SCRATCH(scratch);
    struct solving solving;
    JARI_TRY(begin(&solving, problem, chosen, &scratch, error));
    for (uint64_t effort = FIRST_EFFORT_PER_SEAT * (problem->graph->count + 1ULL);
         is_open(&solving); effort = JARI_MIN(effort * 4, most_effort)) {
        uint64_t nodes = effort < EFFORT_BEFORE_SOLVER ? 0 : effort / EFFORT_PER_NODE;
        start_from(&solving, start);
        JARI_TRY(
            attempt(&solving, (struct method_efforts){effort, effort / 2, effort}, nodes, error));
        if (is_open(&solving) && jari_search_stopped(problem->search, -1))
            return jari_search_give_up(problem->search, error);
    }
    *answer = solving.answer;
    return JARI_OK;
}

static jari_status raise_score(struct solving *solving, struct method_efforts effort,
                               const uint8_t *ideal, bool *proven_best, jari_error *error)
{
    struct demands *demands = &solving->demands;
    const struct seat_problem *problem = demands->problem;
    /* Even if the solution in hand has reached the aim, one that is nearer the ideal is better. */
    bool had_reached = !jari_demands_raise(demands, solving->chosen);
    start_from(solving, ideal);
    JARI_TRY(jari_cross(demands, solving->draft, solving->chosen, error));
    uint32_t climbs = had_reached ? 1 : 2 + SEATS_FOR_CLIMBS / (problem->graph->count + 32);
    for (uint32_t demanded = UINT32_MAX;
         is_open(solving) && demanded != demands->needed[DEMAND_GOAL] && climbs; climbs--) {
        demanded = demands->needed[DEMAND_GOAL];
        JARI_TRY(attempt(solving, effort, 0, error));
        start_from(solving, solving->chosen);
    }
    /* Every move is a student to be told, so staying is worth fresh starts with more effort. */
    while (problem->goal == GOAL_STAYING && !had_reached && is_open(solving) &&
           effort.repairing <= LAST_EFFORT_TO_RAISE) {
        effort = (struct method_efforts){effort.repairing * 4, effort.annealing * 4,
                                         effort.branching * 4};
        start_from(solving, ideal);
        JARI_TRY(attempt(solving, effort, 0, error));
    }
    *proven_best = had_reached || !is_open(solving);
    if (*proven_best || !problem->solver)
        return JARI_OK;
    bool most_seats = false;
    JARI_TRY(jari_ask_solver(demands, NODES_FOR_BEST, solving->chosen, &solving->answer,
                             &most_seats, error));
    /* An ordinary seat scores only if it suits someone, so the most of those need not be the best.
     */
    *proven_best = most_seats && (problem->goal == GOAL_STAYING || !is_open(solving));
    return JARI_OK;
}

jari_status jari_problem_improve(const struct seat_problem *problem, struct method_efforts effort,
                                 const uint8_t *ideal, uint8_t *chosen, bool *proven_best,
                                 jari_error *error)
{
    JARI_SCRATCH(scratch);
    struct solving solving;
    JARI_TRY(begin(&solving, problem, chosen, &scratch, error));
    return raise_score(&solving, effort, ideal, proven_best, error);
}
