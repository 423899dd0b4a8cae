/* Leaves as many people as can be in the seats that they had.
 *
 * A seat that someone had becomes a seat of a staying kind, which only their cohort can use. It
 * gets a rival of its own kind as well if someone with another need could want it. Anyone else who
 * took it could just as well change places with its owner. */
#include "base/messages/error.h"
#include "exam/placing/placement.h"

struct keeping {
    struct placement *placement;
    uint32_t *owner;      /* per seat: someone who could stay in it, or JARI_NONE */
    uint32_t *next_owner; /* per person: another, if a plan gave one seat to several */
    uint32_t owners;
    /* The problem's seats are copies of the placement's: one per owner, and then the rival. */
    uint32_t *start, *room_first;
    struct lists conflicts;
    uint32_t *kind;
    double *x, *y;
    uint8_t *usable, *ideal, *chosen;
};

static void find_owners(struct keeping *k, const uint32_t *earlier)
{
    const struct placement *placement = k->placement;
    for (uint32_t p = 0; p < placement->roster->size; p++) {
        uint32_t seat = earlier[p];
        if (seat == JARI_NONE || placement->seat_of[p] != JARI_NONE || !placement->usable[seat] ||
            !jari_suits(&placement->needs, placement->kind[seat], placement->cohort[p]))
            continue;
        uint32_t *link = &k->owner[seat];
        while (*link != JARI_NONE && placement->cohort[*link] != placement->cohort[p])
            link = &k->next_owner[*link];
        if (*link != JARI_NONE)
            continue;
        k->owners += k->owner[seat] == JARI_NONE;
        *link = p;
        k->next_owner[p] = JARI_NONE;
    }
}

static uint32_t count_copies(const struct keeping *k, uint32_t seat)
{
    const struct placement *placement = k->placement;
    if (k->owner[seat] == JARI_NONE)
        return placement->usable[seat];
    uint32_t copies = 0;
    for (uint32_t p = k->owner[seat]; p != JARI_NONE; p = k->next_owner[p])
        copies++;
    for (uint32_t c = 1; c < placement->needs.cohorts; c++)
        if (c != placement->cohort[k->owner[seat]] && placement->people[c] &&
            jari_suits(&placement->needs, placement->kind[seat], c))
            return copies + 1;
    return copies;
}

static void describe_copies(struct keeping *k, uint32_t seat)
{
    const struct placement *placement = k->placement;
    const struct lists *conflicts = &k->conflicts;
    uint32_t first = k->start[seat];
    uint32_t stand_in = first; /* for the seat in the solution so far */
    uint32_t p = k->owner[seat];
    for (uint32_t copy = first; copy < k->start[seat + 1]; copy++) {
        k->x[copy] = placement->x[seat];
        k->y[copy] = placement->y[seat];
        k->usable[copy] = 1;
        if (p == JARI_NONE) {
            k->kind[copy] = placement->kind[seat];
            stand_in = copy;
        } else {
            k->kind[copy] = placement->needs.first_staying + placement->cohort[p];
            p = k->next_owner[p];
        }
    }
    if (placement->chosen[seat])
        k->chosen[stand_in] = 1;
    if (k->owner[seat] == JARI_NONE)
        return;
    k->ideal[first] = 1;
    for (uint32_t e = conflicts->first[first]; e < conflicts->first[first + 1]; e++)
        k->ideal[first] &= !k->ideal[conflicts->items[e]];
}

static jari_status make_copies(struct keeping *k, struct pool *pool, jari_error *error)
{
    const struct placement *placement = k->placement;
    for (uint32_t seat = 0; seat < placement->seats; seat++)
        k->start[seat + 1] = k->start[seat] + count_copies(k, seat);
    for (uint32_t r = 0; r <= placement->room_count; r++)
        k->room_first[r] = k->start[placement->room_first[r]];
    JARI_TRY(jari_copy_vertices(&placement->conflicts, 0, placement->seats, k->start, true,
                                &k->conflicts, error));
    jari_lists_keep(&k->conflicts, pool);
    uint32_t copies = k->conflicts.count;
    JARI_TAKE(pool, k->kind, copies);
    JARI_TAKE(pool, k->x, copies);
    JARI_TAKE(pool, k->y, copies);
    JARI_TAKE(pool, k->usable, copies);
    JARI_TAKE(pool, k->ideal, copies);
    JARI_TAKE(pool, k->chosen, copies);
    if (pool->failed)
        return JARI_FAIL_MEMORY(error);
    for (uint32_t seat = 0; seat < placement->seats; seat++)
        describe_copies(k, seat);
    return JARI_OK;
}

static void pin_stayers(struct keeping *k)
{
    struct placement *placement = k->placement;
    for (uint32_t seat = 0; seat < placement->seats; seat++) {
        uint32_t p = k->owner[seat];
        placement->chosen[seat] = 0;
        for (uint32_t copy = k->start[seat]; copy < k->start[seat + 1]; copy++) {
            if (k->chosen[copy] && p == JARI_NONE)
                placement->chosen[seat] = 1;
            else if (k->chosen[copy])
                jari_placement_pin(placement, p, seat);
            p = p == JARI_NONE ? p : k->next_owner[p];
        }
    }
}

jari_status jari_keep_seats(struct placement *placement, const uint32_t *earlier, bool *fewest,
                            jari_error *error)
{
    JARI_SCRATCH(scratch);
    struct keeping k = {.placement = placement,
                        .owner = jari_take_unset(&scratch, placement->seats)};
    JARI_TAKE(&scratch, k.next_owner, placement->roster->size);
    JARI_TAKE(&scratch, k.start, placement->seats + 1);
    JARI_TAKE(&scratch, k.room_first, placement->room_count + 1);
    if (scratch.failed)
        return JARI_FAIL_MEMORY(error);
    find_owners(&k, earlier);
    JARI_TRY(make_copies(&k, &scratch, error));
    struct seat_problem problem = jari_placement_problem(placement);
    problem.graph = &k.conflicts;
    problem.kind = k.kind;
    problem.x = k.x;
    problem.y = k.y;
    problem.usable = k.usable;
    problem.room_first = k.room_first;
    problem.goal = GOAL_STAYING;
    problem.aim = k.owners;
    uint64_t effort = KEEPING_EFFORT + 2ULL * k.conflicts.count;
    JARI_TRY(jari_problem_improve(&problem, (struct method_efforts){effort, 2 * effort, 4 * effort},
                                  k.ideal, k.chosen, fewest, error));
    pin_stayers(&k);
    return JARI_OK;
}
