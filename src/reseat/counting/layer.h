/* Moving between the layers of a sweep. States are ranked by the number of seats taken, and then by
 * value, which is the combinatorial number system. */
#ifndef JARI_RESEAT_COUNTING_LAYER_H
#define JARI_RESEAT_COUNTING_LAYER_H

#include "base/search.h"
#include "reseat/counting/sweep.h"

struct ranks {
    uint8_t ones[256];
    /* choose[n][k] is a binomial coefficient, and fewer[n][k] the sum of those before it. Both wrap
     * round; the differences that are used fit. */
    uint32_t choose[WIDEST_WINDOW + 1][WIDEST_WINDOW + 2];
    uint32_t fewer[WIDEST_WINDOW + 1][WIDEST_WINDOW + 2];
    /* What a byte adds to a rank, by its place and the ones below it: see jari_rank_row. */
    uint32_t bytes[][256];
};

/* Makes sweep->ranks, which everything below needs. */
bool jari_sweep_rank(struct sweep *sweep);

static inline size_t jari_rank_row(unsigned byte, unsigned ones_below)
{
    return 4 * (size_t)byte * byte - 3 * (size_t)byte + ones_below;
}

/* UINT32_MAX if the layer has no such state. */
static inline uint32_t jari_rank(const struct ranks *ranks, const struct step *layer,
                                 uint64_t state)
{
    uint32_t rank = 0;
    unsigned ones = 0;
    for (unsigned byte = 0; 8 * byte < layer->width; byte++, state >>= 8) {
        rank += ranks->bytes[jari_rank_row(byte, ones)][state & 255];
        ones += ranks->ones[state & 255];
    }
    const uint32_t *fewer = ranks->fewer[layer->width];
    return ones < layer->least || ones > layer->most ? UINT32_MAX
                                                     : rank + fewer[ones] - fewer[layer->least];
}

/* Some states of one layer: the ranks from `from` up to `to`, of which `state` is the first. */
struct span {
    const struct step *layer;
    uint32_t from, to;
    uint64_t state;
};

/* Passes all of the layer before `step` to `work`, in spans of up to `most` states and on several
 * threads. Layers are taken from last to first. False if the search has stopped. */
bool jari_share_layer(const struct sweep *sweep, uint32_t step, uint32_t most,
                      struct search *search, void (*work)(void *context, struct span span),
                      void *context);

/* The state whose rank is one higher. */
static inline uint64_t jari_next_state(const struct step *layer, uint64_t state)
{
    if (!state)
        return 1;
    uint64_t carried = state + (state & -state);
    uint64_t refill = (state ^ carried) >> 2 >> __builtin_ctzll(state);
    return carried >> layer->width ? refill << 2 | 3 : carried | refill;
}

/* What a row can do in one state. */
struct moves {
    uint64_t taken; /* the state once the step's seats have joined */
    uint32_t count;
    uint32_t idle; /* the rank reached by taking no seat, or UINT32_MAX */
    uint32_t ranks[WIDEST_WINDOW];
    uint8_t bits[WIDEST_WINDOW];
};

static inline void jari_find_moves(const struct sweep *sweep, const struct step *step,
                                   uint64_t taken, struct moves *moves)
{
    for (uint64_t opened = step->opened; opened; opened &= opened - 1)
        taken += taken & -(opened & -opened);
    uint64_t vacant = step->choices & ~taken;
    uint64_t last_chance = sweep->spare ? 0 : ~taken & (((uint64_t)1 << step->closing) - 1);
    if (last_chance)
        vacant &= last_chance & (last_chance - 1) ? 0 : last_chance;
    moves->taken = taken;
    moves->idle = sweep->idle && !last_chance
                      ? jari_rank(sweep->ranks, step + 1, taken >> step->closing)
                      : UINT32_MAX;
    uint32_t count = 0;
    for (; vacant; vacant &= vacant - 1) {
        uint32_t rank =
            jari_rank(sweep->ranks, step + 1, (taken | (vacant & -vacant)) >> step->closing);
        moves->ranks[count] = rank;
        moves->bits[count] = (uint8_t)__builtin_ctzll(vacant);
        count += rank != UINT32_MAX;
    }
    moves->count = count;
}

#endif
