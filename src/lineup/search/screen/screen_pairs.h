/* Joins a vector of fronts with a vector of backs, each with each.
 *
 * A tile holds a number for every pair. Seen from one side, lane l of its k-th vector pairs that
 * side's segment l with the other's segment l ^ k. So a whole tile multiplies by one vector of a
 * summary, which is read once for all the pairs, and it changes sides by a shuffle. */
#ifndef JARI_LINEUP_SEARCH_SCREEN_SCREEN_PAIRS_H
#define JARI_LINEUP_SEARCH_SCREEN_SCREEN_PAIRS_H

#include "lineup/search/screen/screen_lanes.h"

struct tile {
    lanes of[LANES];
};

struct pairing {
    struct innings innings[LANES]; /* seen from the front */
    struct tile states[2][STATES]; /* seen from the side that the inning is about to enter */
};

INLINED struct tile from_other_side(struct tile tile)
{
    UNROLLED
    for (size_t k = 1; k < LANES; k++) {
        lanes before = tile.of[k];
#define CROSSED(lane) before[(lane) ^ k]
        tile.of[k] = (lanes){EACH_LANE(CROSSED)};
#undef CROSSED
    }
    return tile;
}

/* A number of one side's segments as a tile, seen from that side. */
INLINED struct tile repeat(lanes vector)
{
    struct tile tile;
    UNROLLED
    for (size_t k = 0; k < LANES; k++)
        tile.of[k] = vector;
    return tile;
}

/* The sum of `states` times a column of a passage, over `rows`. */
INLINED struct tile weigh(const struct tile *states, uint32_t rows, const struct passage *passage,
                          const lanes *column)
{
    struct tile sums = repeat(zero);
    for (; rows; rows &= rows - 1) {
        size_t state = jari_lowest_bit(rows);
        lanes entry = column[(state - passage->first_row) * passage->width];
        UNROLLED
        for (size_t k = 0; k < LANES; k++)
            sums.of[k] = MULTIPLY_ADD(states[state].of[k], entry, sums.of[k]);
    }
    return sums;
}

/* Stores or adds a tile, seen from `side`, at the same place in each of `innings`. */
INLINED void record(struct tile tile, unsigned side, bool add, lanes *place_in_first)
{
    if (side == BACK)
        tile = from_other_side(tile);
    UNROLLED
    for (size_t k = 0; k < LANES; k++) {
        lanes *place = (lanes *)((char *)place_in_first + k * sizeof(struct innings));
        *place = add ? *place + tile.of[k] : tile.of[k];
    }
}

/* One leadoff's inning, on its way through the segments. */
struct journey {
    const struct screen *screen;
    const struct inning_plan *plan;
    const lanes *summaries[SIDES];
    unsigned horizon;
    lanes *runs, *ends; /* in the first of `innings`; `ends` is NULL if no inning follows */
};

INLINED lanes *ends_at(const struct journey *journey, unsigned side, size_t index)
{
    return journey->ends + (journey->screen->starts[side] + index) * journey->screen->game->batters;
}

/* Records the part of the inning that lies in the leadoff's own segment. */
INLINED void set_out(const struct journey *journey, unsigned side, unsigned leadoff,
                     struct tile *states)
{
    unsigned length = journey->screen->lengths[side];
    const lanes *head = journey->summaries[side] + journey->plan->heads[side] +
                        (size_t)leadoff * (length + 1 + STATES);
    for (size_t i = 0; journey->ends && i < length; i++)
        record(repeat(head[i]), side, false, ends_at(journey, side, i));
    record(repeat(head[length]), side, false, journey->runs);
    uint32_t live = journey->plan->passages[!side][length - leadoff].entering;
    for (; live; live &= live - 1)
        states[jari_lowest_bit(live)] =
            from_other_side(repeat(head[length + 1 + jari_lowest_bit(live)]));
}

/* Takes the inning through `side`, and returns whether it goes on. */
INLINED bool pass(const struct journey *journey, unsigned side, unsigned age, bool been_here,
                  const struct tile *states, struct tile *states_after)
{
    const struct passage *passage = &journey->plan->passages[side][age];
    const lanes *matrix = journey->summaries[side] + passage->at;
    unsigned length = journey->screen->lengths[side];
    for (size_t i = 0; journey->ends && i < (been_here ? passage->turns : length); i++)
        record(weigh(states, i < passage->turns ? passage->entering : 0, passage, matrix + i), side,
               been_here, ends_at(journey, side, i));
    matrix += passage->turns;
    bool goes_on = age + length < journey->horizon && passage->leaving;
    record(
        weigh(states, passage->entering, passage, matrix + (goes_on ? RUNS_INSIDE : RUNS_IN_ALL)),
        side, true, journey->runs);
    for (uint32_t exits = goes_on ? passage->leaving : 0; exits; exits &= exits - 1) {
        unsigned state = jari_lowest_bit(exits);
        uint32_t rows = passage->entering & ~(with_outs_of(state) << BASE_STATES);
        states_after[state] = from_other_side(
            weigh(states, rows, passage, matrix + EXITS + (state - passage->first_exit)));
    }
    return goes_on;
}

static void follow(const struct journey *journey, unsigned leadoff, struct pairing *pairing)
{
    const struct screen *screen = journey->screen;
    unsigned side = leadoff >= screen->starts[BACK];
    unsigned age = screen->starts[side] + screen->lengths[side] - leadoff;
    set_out(journey, side, leadoff - screen->starts[side], pairing->states[!side]);
    for (bool been_here = false;; been_here = true) {
        side = !side;
        if (!pass(journey, side, age, been_here, pairing->states[side], pairing->states[!side]))
            return;
        age += screen->lengths[side];
    }
}

static void bound_pairs(const struct screen *screen, enum look look,
                        const void *const summaries[SIDES], void *work, float *bounds)
{
    struct pairing *pairing = work;
    struct journey journey = {screen, .summaries = {summaries[FRONT], summaries[BACK]}};
    for (size_t which = 0; which < screen->plan_count; which++) {
        journey.plan = &screen->plans[which];
        journey.horizon = journey.plan->horizons[look];
        for (unsigned leadoff = 0; leadoff < screen->game->batters; leadoff++) {
            journey.runs = &pairing->innings->runs[which][leadoff];
            journey.ends = which == 0 ? &pairing->innings->ends[leadoff] : NULL;
            follow(&journey, leadoff, pairing);
        }
    }
    for (size_t k = 0; k < LANES; k++)
        bound_game(screen, &pairing->innings[k], true, bounds + k * LANES);
}

#endif
