/* Crosses two sets of seats. The seats that are in just one of them fall into patches that do not
 * touch, and each patch may follow either set whatever the others do. That shifts a whole block of
 * seats by a column at once, which moves of single seats almost never manage. */
#include "base/messages/error.h"
#include "base/numbers/random.h"
#include "exam/placing/choosing/demands.h"

enum { PRICE_OF_SHORTFALL = 16 };

struct patch {
    uint32_t first, end; /* in `seats` */
    bool crossed;
};

struct crossing {
    const struct demands *demands;
    const uint8_t *ours, *theirs;
    uint8_t *seen;
    uint32_t *seats; /* patch by patch */
    struct patch *patches;
    int32_t *gains; /* per patch and demand: what following their set adds */
    size_t count, patch_capacity, gain_capacity;
    int64_t supply[MOST_DEMANDS];
};

static bool add_patch(struct crossing *c, uint32_t root)
{
    const struct lists *graph = c->demands->problem->graph;
    uint32_t demands = c->demands->count;
    if (!jari_reserve(&c->patches, &c->patch_capacity, c->count + 1, sizeof *c->patches) ||
        !jari_reserve(&c->gains, &c->gain_capacity, (c->count + 1) * demands, sizeof *c->gains))
        return false;
    uint32_t first = c->count ? c->patches[c->count - 1].end : 0;
    uint32_t end = first;
    c->seats[end++] = root;
    c->seen[root] = 1;
    for (uint32_t next = first; next < end; next++) {
        for (uint32_t e = graph->first[c->seats[next]]; e < graph->first[c->seats[next] + 1]; e++) {
            uint32_t seat = graph->items[e];
            if (!c->seen[seat] && c->ours[seat] != c->theirs[seat]) {
                c->seen[seat] = 1;
                c->seats[end++] = seat;
            }
        }
    }
    for (uint32_t demand = 0; demand < demands; demand++) {
        int32_t gain = 0;
        for (uint32_t i = first; i < end; i++)
            if (jari_serves(c->demands, c->seats[i], demand))
                gain += c->theirs[c->seats[i]] ? 1 : -1;
        c->gains[c->count * demands + demand] = gain;
    }
    c->patches[c->count++] = (struct patch){.first = first, .end = end};
    return true;
}

/* Shortfalls cost most. Short of those, it is better to have more for the goal, then more seats. */
static int64_t cost(const struct crossing *c)
{
    int64_t sum = -c->supply[DEMAND_SEATS];
    if (c->demands->problem->goal != GOAL_NONE)
        sum -= 2 * c->supply[DEMAND_GOAL];
    for (uint32_t demand = 0; demand < c->demands->count; demand++)
        sum += PRICE_OF_SHORTFALL * JARI_MAX(c->demands->needed[demand] - c->supply[demand], 0);
    return sum;
}

static void flip(struct crossing *c, size_t patch)
{
    int64_t sign = c->patches[patch].crossed ? -1 : 1;
    c->patches[patch].crossed = !c->patches[patch].crossed;
    for (uint32_t demand = 0; demand < c->demands->count; demand++)
        c->supply[demand] += sign * c->gains[patch * c->demands->count + demand];
}

/* Flips patches singly and in pairs, since one may pay for another, and keeps what does no harm. */
static void choose_patches(struct crossing *c)
{
    struct random random = jari_random_start(c->count, 0);
    int64_t least = cost(c);
    for (size_t move = 0; move < CROSSING_SWEEPS * c->count; move++) {
        size_t patch = move % c->count;
        size_t other = move / c->count % 4 ? jari_random_below(&random, (uint32_t)c->count) : patch;
        flip(c, patch);
        if (other != patch)
            flip(c, other);
        int64_t now = cost(c);
        if (now <= least) {
            least = now;
            continue;
        }
        flip(c, patch);
        if (other != patch)
            flip(c, other);
    }
}

jari_status jari_cross(const struct demands *demands, uint8_t *ours, const uint8_t *theirs,
                       jari_error *error)
{
    uint32_t seats = demands->problem->graph->count;
    JARI_SCRATCH(scratch);
    struct crossing c = {.demands = demands, .ours = ours, .theirs = theirs};
    bool ready = JARI_TAKE(&scratch, c.seen, seats) && JARI_TAKE(&scratch, c.seats, seats);
    for (uint32_t seat = 0; ready && seat < seats; seat++) {
        for (uint32_t demand = 0; ours[seat] && demand < demands->count; demand++)
            c.supply[demand] += jari_serves(demands, seat, demand);
        if (!c.seen[seat] && ours[seat] != theirs[seat])
            ready = add_patch(&c, seat);
    }
    if (ready)
        choose_patches(&c);
    for (size_t patch = 0; ready && patch < c.count; patch++)
        for (uint32_t i = c.patches[patch].first;
             c.patches[patch].crossed && i < c.patches[patch].end; i++)
            ours[c.seats[i]] = theirs[c.seats[i]];

    free(c.patches);
    free(c.gains);
    return ready ? JARI_OK : JARI_FAIL_MEMORY(error);
}
