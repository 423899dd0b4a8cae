/* Branch and bound over seats. A node has some seats taken and some ruled out. Its candidate is a
 * heaviest set of the rest. If the candidate fails a demand, every solution below the node has a
 * seat that serves the demand and that the candidate lacks: take one such seat, or rule it out.
 *
 * A node is dead if the rooms cannot meet one demand, or a weighted sum of the demands. */
#include "base/messages/error.h"
#include "exam/placing/choosing/demands.h"

#include <string.h>

enum { BLEND = MOST_DEMANDS };

/* The heaviest set for one demand, or for the blend of them, kept room by room. */
struct view {
    uint8_t *chosen;
    uint32_t *bound;
    uint64_t *as_of;
};

struct decision {
    uint32_t seat;
    bool taken;
};

struct branching {
    struct demands *demands;
    const struct seat_problem *problem;
    struct view views[BLEND + 1]; /* a demand gets one when a candidate first fails it */
    uint8_t *blend;               /* per kind: its weight */
    uint64_t blend_needed;
    uint32_t *barred; /* per seat: how many reasons there are not to use it */
    uint8_t *weight;
    uint64_t *changed; /* per room: the time of its last change */
    uint64_t time, work, effort;
    struct decision *path;
    uint32_t depth;
    struct pool *pool;
};

static jari_status open_view(struct branching *b, uint32_t index, jari_error *error)
{
    struct view *view = &b->views[index];
    if (!view->chosen) {
        JARI_TAKE(b->pool, view->chosen, b->problem->graph->count);
        JARI_TAKE(b->pool, view->bound, b->problem->rooms);
        JARI_TAKE(b->pool, view->as_of, b->problem->rooms);
    }
    return b->pool->failed ? JARI_FAIL_MEMORY(error) : JARI_OK;
}

static void forget_view(struct branching *b, uint32_t index)
{
    memset(b->views[index].as_of, 0, b->problem->rooms * sizeof(uint64_t));
}

/* Brings a view up to date, and sets *dead if it shows that the node has no solution. */
static jari_status look(struct branching *b, uint32_t index, bool *dead, jari_error *error)
{
    const struct seat_problem *problem = b->problem;
    JARI_TRY(open_view(b, index, error));
    struct view *view = &b->views[index];
    if (index == MOST_DEMANDS - 1)
        forget_view(b, index);
    uint64_t effort = JARI_MAX(b->effort / 2 / problem->rooms, LEAST_ROOM_EFFORT);
    uint64_t bound = 0;
    for (uint32_t r = 0; r < problem->rooms; r++) {
        if (view->as_of[r] != b->changed[r]) {
            for (uint32_t seat = problem->room_first[r]; seat < problem->room_first[r + 1]; seat++)
                b->weight[seat] = b->barred[seat]  ? 0
                                  : index == BLEND ? b->blend[problem->kind[seat]]
                                                   : jari_serves(b->demands, seat, index);
            struct heaviest found;
            JARI_TRY(
                jari_problem_heaviest(problem, r, b->weight, effort, view->chosen, &found, error));
            view->bound[r] = found.bound;
            view->as_of[r] = b->changed[r];
            b->work += found.work;
        }
        bound += view->bound[r];
    }
    *dead = bound < (index == BLEND ? b->blend_needed : b->demands->needed[index]);
    return JARI_OK;
}

/* Finds a node dead, or its candidate a solution, or else a demand that the candidate fails. */
static jari_status examine(struct branching *b, uint8_t *chosen, enum answer *answer,
                           uint32_t *failed, jari_error *error)
{
    bool dead = false;
    b->work += b->problem->graph->count / 128 + 1;
    JARI_TRY(look(b, BLEND, &dead, error));
    *failed = dead ? JARI_NONE : jari_demands_judge(b->demands, b->views[BLEND].chosen);
    for (uint32_t demand = 0; *failed != JARI_NONE && !dead && demand < MOST_DEMANDS; demand++)
        if (demand == *failed || b->views[demand].chosen)
            JARI_TRY(look(b, demand, &dead, error));
    *answer = dead ? ANSWER_NONE : *failed == JARI_NONE ? ANSWER_FOUND : ANSWER_UNKNOWN;
    if (*answer == ANSWER_FOUND)
        memcpy(chosen, b->views[BLEND].chosen, b->problem->graph->count);
    return JARI_OK;
}

static void blend_in(struct branching *b, uint32_t demand)
{
    for (uint32_t k = 0; k < b->problem->needs->kinds; k++)
        if (b->demands->served[k] >> demand & 1)
            b->blend[k]++;
    b->blend_needed += b->demands->needed[demand];
    forget_view(b, BLEND);
}

/* Of the seats that serve `demand` and that the candidate lacks, the one that upsets it least,
 * preferring those of the demand's own best set. JARI_NONE if there is none. */
static uint32_t pick_seat(struct branching *b, uint32_t demand)
{
    const struct lists *graph = b->problem->graph;
    const uint8_t *candidate = b->views[BLEND].chosen;
    uint32_t best = JARI_NONE;
    uint64_t least = UINT64_MAX;
    for (uint32_t seat = 0; seat < graph->count; seat++) {
        if (b->barred[seat] || candidate[seat] || !jari_serves(b->demands, seat, demand))
            continue;
        uint64_t upset = b->views[demand].chosen[seat] ? 0 : UINT32_MAX;
        for (uint32_t e = graph->first[seat]; upset < least && e < graph->first[seat + 1]; e++)
            if (candidate[graph->items[e]])
                upset += b->blend[b->problem->kind[graph->items[e]]];
        if (upset < least) {
            least = upset;
            best = seat;
        }
    }
    b->work += graph->count / 128;
    return best;
}

/* Makes a decision, or takes it back. A seat is taken by barring its neighbours. */
static void apply(struct branching *b, struct decision decision, bool undo)
{
    const struct lists *graph = b->problem->graph;
    uint32_t change = undo ? UINT32_MAX : 1;
    if (decision.taken)
        for (uint32_t e = graph->first[decision.seat]; e < graph->first[decision.seat + 1]; e++)
            b->barred[graph->items[e]] += change;
    else
        b->barred[decision.seat] += change;
    uint32_t room = 0;
    while (b->problem->room_first[room + 1] <= decision.seat)
        room++;
    b->changed[room] = ++b->time;
}

/* Moves on from a dead node. False if the whole tree is dead. */
static bool backtrack(struct branching *b)
{
    for (; b->depth; b->depth--) {
        struct decision *last = &b->path[b->depth - 1];
        apply(b, *last, true);
        if (last->taken) {
            last->taken = false;
            apply(b, *last, false);
            return true;
        }
    }
    return false;
}

static bool may_go_on(const struct branching *b)
{
    return b->work < b->effort && !jari_search_stopped(b->problem->search, -1);
}

/* At the root, adds to the blend each demand that its candidate fails. The candidates lean this way
 * and that, so a cross of them often meets all demands. */
static jari_status blend(struct branching *b, uint8_t *draft, uint8_t *chosen, enum answer *answer,
                         jari_error *error)
{
    const struct lists *graph = b->problem->graph;
    uint64_t edges = graph->first[graph->count] / 2;
    uint32_t failed = DEMAND_SEATS;
    /* A blend multiplies the edges by the square of its weights. */
    for (uint64_t weight = 1; weight == 1 || (weight <= MOST_BLENDINGS && may_go_on(b) &&
                                              edges * weight * weight < JARI_MAX_CONFLICTS / 4);
         weight++) {
        blend_in(b, failed);
        JARI_TRY(examine(b, chosen, answer, &failed, error));
        if (*answer != ANSWER_UNKNOWN || (weight == 1 && failed == DEMAND_SEATS))
            break;
        if (!draft)
            continue;
        JARI_TRY(jari_cross(b->demands, draft, b->views[BLEND].chosen, error));
        b->work += graph->count / 8;
        if (jari_demands_judge(b->demands, draft) == JARI_NONE) {
            memcpy(chosen, draft, graph->count);
            if (!jari_demands_raise(b->demands, chosen)) {
                *answer = ANSWER_FOUND;
                break;
            }
        }
    }
    return JARI_OK;
}

static jari_status explore(struct branching *b, uint8_t *draft, uint8_t *chosen,
                           enum answer *answer, jari_error *error)
{
    const struct seat_problem *problem = b->problem;
    for (uint32_t seat = 0; seat < problem->graph->count; seat++)
        b->barred[seat] = !problem->usable[seat];
    for (uint32_t r = 0; r < problem->rooms; r++)
        b->changed[r] = ++b->time;
    JARI_TRY(open_view(b, BLEND, error));
    JARI_TRY(blend(b, draft, chosen, answer, error));
    while (*answer == ANSWER_UNKNOWN && may_go_on(b)) {
        uint32_t failed = JARI_NONE;
        JARI_TRY(examine(b, chosen, answer, &failed, error));
        uint32_t seat = *answer == ANSWER_UNKNOWN ? pick_seat(b, failed) : JARI_NONE;
        if (seat != JARI_NONE) {
            b->path[b->depth] = (struct decision){seat, true};
            apply(b, b->path[b->depth++], false);
        } else if (*answer != ANSWER_FOUND) {
            *answer = backtrack(b) ? ANSWER_UNKNOWN : ANSWER_NONE;
        }
    }
    return JARI_OK;
}

jari_status jari_branch(struct demands *demands, uint64_t effort, uint8_t *draft, uint8_t *chosen,
                        enum answer *answer, jari_error *error)
{
    const struct seat_problem *problem = demands->problem;
    uint32_t seats = problem->graph->count;
    JARI_SCRATCH(scratch);
    struct branching b = {
        .demands = demands, .problem = problem, .effort = effort, .pool = &scratch};
    JARI_TAKE(&scratch, b.blend, problem->needs->kinds);
    JARI_TAKE(&scratch, b.barred, seats);
    JARI_TAKE(&scratch, b.weight, seats);
    JARI_TAKE(&scratch, b.changed, problem->rooms);
    JARI_TAKE(&scratch, b.path, seats);
    return scratch.failed ? JARI_FAIL_MEMORY(error) : explore(&b, draft, chosen, answer, error);
}
