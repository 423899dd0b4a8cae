/* Judges a choice of seats, and learns a demand from each that fails. */
#include "exam/placing/choosing/demands.h"

#include <string.h>

enum { MOST_FIRST_DEMANDS = 12 };

static bool scores(const struct seat_problem *problem, uint32_t kind)
{
    return problem->goal == GOAL_STAYING ? kind >= problem->needs->first_staying
                                         : !problem->needs->special_kind[kind];
}

bool jari_demands_begin(struct demands *demands, const struct seat_problem *problem,
                        struct pool *pool)
{
    const struct needs *needs = problem->needs;
    *demands = (struct demands){.problem = problem, .count = DEMAND_GOAL + 1};
    JARI_TAKE(pool, demands->served, needs->kinds);
    JARI_TAKE(pool, demands->census, needs->kinds);
    jari_allotment_begin(&demands->allotment, needs, pool);
    if (pool->failed)
        return false;
    for (uint32_t k = 0; k < needs->kinds; k++)
        demands->served[k] = 1U << DEMAND_SEATS | (scores(problem, k) ? 1U << DEMAND_GOAL : 0);
    demands->needed[DEMAND_GOAL] = problem->goal == GOAL_NONE ? 0 : problem->aim;
    for (uint32_t c = 0; c < needs->cohorts; c++) {
        demands->needed[DEMAND_SEATS] += problem->people[c];
        if (c == 0 || !problem->people[c] || demands->count == MOST_FIRST_DEMANDS)
            continue;
        for (uint32_t k = 0; k < needs->kinds; k++)
            demands->served[k] |= (uint32_t)jari_suits(needs, k, c) << demands->count;
        demands->needed[demands->count++] = problem->people[c];
    }
    return true;
}

static void take_census(struct demands *demands, const uint8_t *chosen)
{
    const struct seat_problem *problem = demands->problem;
    memset(demands->census, 0, problem->needs->kinds * sizeof *demands->census);
    for (uint32_t seat = 0; seat < problem->graph->count; seat++)
        if (chosen[seat])
            demands->census[problem->kind[seat]]++;
}

static uint32_t supply(const struct demands *demands, uint32_t demand)
{
    uint32_t seats = 0;
    for (uint32_t k = 0; k < demands->problem->needs->kinds; k++)
        if (demands->served[k] >> demand & 1)
            seats += demands->census[k];
    return seats;
}

/* Matches everybody to the seats of the census, or else only the ordinary to the ordinary. */
static uint32_t match(struct demands *demands, bool only_ordinary)
{
    const struct seat_problem *problem = demands->problem;
    struct allotment *allotment = &demands->allotment;
    jari_allotment_clear(allotment);
    jari_allotment_admit(allotment, problem->people, false);
    if (!only_ordinary)
        jari_allotment_admit(allotment, problem->people, true);
    uint32_t seated = 0;
    for (uint32_t k = 0; k < problem->needs->kinds; k++)
        if (!only_ordinary || !problem->needs->special_kind[k])
            seated += jari_allotment_offer(allotment, k, demands->census[k]);
    return seated;
}

/* Turns the shortage in the last matching into a demand. `excused` people may go without. */
static uint32_t learn(struct demands *demands, bool only_ordinary, uint32_t excused)
{
    const struct needs *needs = demands->problem->needs;
    uint32_t demand = demands->count < MOST_DEMANDS ? demands->count++ : MOST_DEMANDS - 1;
    demands->needed[demand] = jari_allotment_shortage(&demands->allotment, excused) - excused;
    for (uint32_t k = 0; k < needs->kinds; k++) {
        bool serves = demands->allotment.reached[k] && !(only_ordinary && needs->special_kind[k]);
        demands->served[k] = (demands->served[k] & ~(1U << demand)) | (uint32_t)serves << demand;
    }
    return demand;
}

uint32_t jari_demands_judge(struct demands *demands, const uint8_t *chosen)
{
    const struct seat_problem *problem = demands->problem;
    take_census(demands, chosen);
    for (uint32_t demand = 0; demand < demands->count; demand++)
        if (supply(demands, demand) < demands->needed[demand])
            return demand;
    match(demands, false);
    if (demands->allotment.unseated)
        return learn(demands, false, 0);
    if (problem->goal != GOAL_ORDINARY)
        return JARI_NONE;
    uint32_t aim = demands->needed[DEMAND_GOAL];
    uint32_t score = match(demands, true);
    return score >= aim ? JARI_NONE
                        : learn(demands, true, score + demands->allotment.unseated - aim);
}

bool jari_demands_raise(struct demands *demands, const uint8_t *solution)
{
    take_census(demands, solution);
    uint32_t score = demands->problem->goal == GOAL_ORDINARY ? match(demands, true)
                                                             : supply(demands, DEMAND_GOAL);
    if (score < demands->problem->aim)
        demands->needed[DEMAND_GOAL] = score + 1;
    return score < demands->problem->aim;
}
