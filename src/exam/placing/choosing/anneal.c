/* Simulated annealing over sets of seats without a conflict. A move takes a seat, gives up those
 * that conflict with it, and takes any that this frees. A seat is worth the prices of the demands
 * that it serves, and the price of a demand rises for as long as it is not met.
 *
 * Prices are in bits: a move that loses n is made once in 2^n tries. */
#include "base/messages/error.h"
#include "base/numbers/random.h"
#include "exam/placing/choosing/demands.h"

#include <string.h>

enum {
    STEPS_PER_EFFORT = 100,
    STEPS_PER_MOVE = 2,
    MELTING_PRICE = 5, /* of any seat; it rises from here to the next while the set cools */
    FROZEN_PRICE = 13,
    DEAREST = 8 /* no demand's price passes this many seats */
};

struct annealing {
    struct demands *demands;
    const struct seat_problem *problem;
    uint8_t *chosen;
    uint32_t *blockers; /* per seat: its chosen neighbours; never 0 for an unusable seat */
    uint32_t *members;  /* the usable seats that serve each demand, end to end */
    size_t member_capacity, member_first[MOST_DEMANDS + 1];
    uint32_t *evicted;
    int *worth; /* per kind */
    int price[MOST_DEMANDS];
    uint32_t supply[MOST_DEMANDS];
    uint32_t unmet; /* a bit per demand */
    uint64_t steps, most_steps, sweeps;
    bool hot;
    struct random random;
};

static void set_seat(struct annealing *a, uint32_t seat, bool taken)
{
    const struct lists *graph = a->problem->graph;
    uint32_t change = taken ? 1 : UINT32_MAX;
    uint32_t *blockers = a->blockers;
    a->chosen[seat] = taken;
    for (uint32_t e = graph->first[seat], end = graph->first[seat + 1]; e < end; e++)
        blockers[graph->items[e]] += change;
    a->steps += jari_list_size(graph, seat) / 2;
    for (uint32_t bits = a->demands->served[a->problem->kind[seat]]; bits; bits &= bits - 1) {
        int demand = __builtin_ctz(bits);
        a->supply[demand] += change;
        a->unmet &= ~(1U << demand);
        a->unmet |= (uint32_t)(a->supply[demand] < a->demands->needed[demand]) << demand;
    }
}

static bool list_members(struct annealing *a)
{
    const struct seat_problem *problem = a->problem;
    uint32_t seats = problem->graph->count;
    size_t listed = 0;
    a->unmet = 0;
    for (uint32_t demand = 0; demand < a->demands->count; demand++) {
        if (!jari_reserve(&a->members, &a->member_capacity, listed + seats + 1, sizeof(uint32_t)))
            return false;
        a->supply[demand] = 0;
        for (uint32_t seat = 0; seat < seats; seat++) {
            if (problem->usable[seat] && jari_serves(a->demands, seat, demand)) {
                a->members[listed++] = seat;
                a->supply[demand] += a->chosen[seat];
            }
        }
        a->member_first[demand + 1] = listed;
        a->unmet |= (uint32_t)(a->supply[demand] < a->demands->needed[demand]) << demand;
        a->steps += seats;
    }
    return true;
}

static bool too_few_members(const struct annealing *a)
{
    for (uint32_t demand = 0; demand < a->demands->count; demand++)
        if (a->member_first[demand + 1] - a->member_first[demand] < a->demands->needed[demand])
            return true;
    return false;
}

static void set_prices(struct annealing *a, int seat_price)
{
    const struct demands *demands = a->demands;
    a->price[DEMAND_SEATS] = seat_price;
    for (uint32_t demand = DEMAND_SEATS + 1; demand < demands->count; demand++) {
        int *price = &a->price[demand];
        if (a->unmet >> demand & 1)
            *price = JARI_MIN(*price + seat_price / 4, DEAREST * seat_price);
        else if (a->supply[demand] > demands->needed[demand] || !jari_random_below(&a->random, 4))
            *price = JARI_MAX(*price - 1, 0);
    }
    if (a->problem->goal != GOAL_NONE && !a->hot) /* mending gives away no score for nothing */
        a->price[DEMAND_GOAL] = JARI_MAX(a->price[DEMAND_GOAL], seat_price / 2);
    for (uint32_t k = 0; k < a->problem->needs->kinds; k++) {
        a->worth[k] = 0;
        for (uint32_t bits = demands->served[k]; bits; bits &= bits - 1)
            a->worth[k] += a->price[__builtin_ctz(bits)];
    }
    a->steps += a->problem->needs->kinds;
}

static void try_seat(struct annealing *a, uint32_t seat, int allowed_loss)
{
    const struct lists *graph = a->problem->graph;
    const uint32_t *kind = a->problem->kind;
    uint32_t blockers = a->blockers[seat];
    int64_t gain = a->worth[kind[seat]] + allowed_loss;
    if (a->chosen[seat] || gain < (int64_t)blockers * a->price[DEMAND_SEATS])
        return;
    for (uint32_t e = graph->first[seat], found = 0; found < blockers; e++) {
        a->evicted[found] = graph->items[e];
        found += a->chosen[graph->items[e]];
    }
    a->steps += 4 + jari_list_size(graph, seat) / 2;
    for (uint32_t i = 0; i < blockers; i++)
        gain -= a->worth[kind[a->evicted[i]]];
    if (gain < 0)
        return;
    for (uint32_t i = 0; i < blockers; i++)
        set_seat(a, a->evicted[i], false);
    set_seat(a, seat, true);
    for (uint32_t i = 0; i < blockers; i++)
        for (uint32_t e = graph->first[a->evicted[i]]; e < graph->first[a->evicted[i] + 1]; e++)
            if (!a->blockers[graph->items[e]] && !a->chosen[graph->items[e]])
                set_seat(a, graph->items[e], true);
}

/* Tries seats at fixed prices. Every other one serves a demand that is not met. */
static void sweep(struct annealing *a)
{
    uint32_t later = a->unmet & UINT32_MAX << jari_random_below(&a->random, a->demands->count);
    uint32_t wanted = (uint32_t)__builtin_ctz(later ? later : a->unmet);
    size_t wanted_seats = a->member_first[wanted + 1] - a->member_first[wanted];
    size_t moves = JARI_MIN(a->member_first[DEMAND_SEATS + 1] / 2, 2 * wanted_seats) + 16;
    for (size_t move = 0; move < moves && a->unmet; move++) {
        uint32_t demand = move % 2 ? wanted : DEMAND_SEATS;
        uint64_t members = a->member_first[demand + 1] - a->member_first[demand];
        uint64_t bits = jari_random_bits(&a->random);
        uint32_t seat = a->members[a->member_first[demand] + ((bits >> 32) * members >> 32)];
        try_seat(a, seat, __builtin_ctzll(bits | 1ULL << 32));
    }
    a->steps += moves * STEPS_PER_MOVE;
}

/* Takes the start, and then every seat that is free, from the first. */
static void fill(struct annealing *a)
{
    uint32_t seats = a->problem->graph->count;
    for (uint32_t seat = 0; seat < seats; seat++)
        a->blockers[seat] = !a->problem->usable[seat];
    for (uint32_t seat = 0; seat < seats; seat++)
        if (a->chosen[seat])
            set_seat(a, seat, true);
    for (uint32_t seat = 0; seat < seats; seat++)
        if (!a->chosen[seat] && !a->blockers[seat])
            set_seat(a, seat, true);
}

/* Sweeps until every known demand is met. False if the effort or the time runs out first. */
static bool meet_demands(struct annealing *a)
{
    /* Mending must be cold enough to harm under one seat a sweep, however many there are. */
    int mending_price = 34 - __builtin_clz(a->problem->graph->count | 64);
    for (; a->unmet; a->sweeps++) {
        if (a->steps >= a->most_steps ||
            (a->sweeps % 16 == 0 && jari_search_stopped(a->problem->search, -1)))
            return false;
        int cooled = (int)(a->steps * (FROZEN_PRICE + 1 - MELTING_PRICE) / a->most_steps);
        set_prices(a, a->hot ? MELTING_PRICE + cooled : mending_price);
        sweep(a);
    }
    return true;
}

/* False for lack of memory. */
static bool run(struct annealing *a, uint8_t *solution, enum answer *answer)
{
    const struct seat_problem *problem = a->problem;
    uint32_t listed = 0; /* the demands whose members are known */
    fill(a);
    do {
        a->steps += problem->graph->count / 8;
        if (jari_demands_judge(a->demands, a->chosen) == JARI_NONE) {
            memcpy(solution, a->chosen, problem->graph->count);
            *answer = ANSWER_FOUND;
            if (!jari_demands_raise(a->demands, solution))
                break;
        }
        if ((listed != a->demands->count || listed == MOST_DEMANDS) && !list_members(a))
            return false;
        listed = a->demands->count;
        a->unmet |= (uint32_t)(a->supply[DEMAND_GOAL] < a->demands->needed[DEMAND_GOAL])
                    << DEMAND_GOAL;
        if (too_few_members(a)) {
            *answer = *answer == ANSWER_FOUND ? ANSWER_FOUND : ANSWER_NONE;
            break;
        }
    } while (meet_demands(a));
    return true;
}

jari_status jari_anneal(struct demands *demands, uint64_t effort, bool hot, uint8_t *draft,
                        uint8_t *chosen, enum answer *answer, jari_error *error)
{
    const struct seat_problem *problem = demands->problem;
    struct annealing a = {
        .demands = demands,
        .problem = problem,
        .chosen = draft,
        .most_steps = effort * STEPS_PER_EFFORT,
        .hot = hot,

        /* Not the user's seed: whether there is a plan, and its seats, do not depend on luck. */
        .random = jari_random_start(effort, hot),
    };
    JARI_SCRATCH(scratch);
    JARI_TAKE(&scratch, a.blockers, problem->graph->count);
    JARI_TAKE(&scratch, a.evicted, problem->graph->count);
    JARI_TAKE(&scratch, a.worth, problem->needs->kinds);
    bool ran = !scratch.failed &&
               jari_reserve(&a.members, &a.member_capacity, 1, sizeof *a.members) &&
               run(&a, chosen, answer);
    free(a.members);
    return ran ? JARI_OK : JARI_FAIL_MEMORY(error);
}
