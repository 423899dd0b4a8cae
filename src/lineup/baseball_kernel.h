/* The body of every baseball kernel: one order per byte lane, and no branch. The including file
 * defines LANES first, and look_up() after.
 *
 * No lane is simulated. Counting outs round the order finds the slot that makes the third. Every
 * batter up to there is out, home or left on base, and those left on base are the hitters whose
 * own bases and all that followed add up to three at most. */
#ifndef JARI_LINEUP_BASEBALL_KERNEL_H
#define JARI_LINEUP_BASEBALL_KERNEL_H

#include "lineup/baseball.h"

#include <string.h>

#ifndef LANES
#define LANES 16
#endif

/* A comparison of two of these is -1 in the lanes where it holds, and 0 in the others. */
typedef int8_t lanes __attribute__((vector_size(LANES)));
typedef uint8_t unsigned_lanes __attribute__((vector_size(LANES)));

/* An inning scores 24 at most, so a byte holds the runs of this many. */
enum { INNINGS_PER_BYTE = 10 };

/* The bases of each lane's player. */
static inline lanes look_up(const struct known_inning *inning, lanes players);

static inline lanes play_inning(const struct known_inning *inning, const lanes players[PLAYERS],
                                lanes *leadoff)
{
    lanes bases[PLAYERS];
    lanes outs_to_pass = (lanes){0} + inning->outs_passed; /* counted from slot 0 */
#pragma GCC unroll 9
    for (int slot = 0; slot < PLAYERS; slot++) {
        bases[slot] = look_up(inning, players[slot]);
        outs_to_pass -= (bases[slot] == 0) & (*leadoff > (int8_t)slot);
    }
    outs_to_pass -= inning->outs & ~(outs_to_pass < inning->outs);

    lanes past_end[PLAYERS];
    lanes next_leadoff = (lanes){0} + (PLAYERS + 1);
    lanes bases_to_end = {0};
#pragma GCC unroll 9
    for (int slot = 0; slot < PLAYERS; slot++) {
        outs_to_pass += bases[slot] == 0;
        past_end[slot] = outs_to_pass < 0;
        next_leadoff += past_end[slot];
        bases_to_end += bases[slot] & ~past_end[slot];
    }
    lanes batters = next_leadoff - *leadoff;
    batters += PLAYERS & (batters < 1);
    *leadoff = next_leadoff & (next_leadoff < PLAYERS);

    /* Slots past the end last batted a turn earlier. That may be in an earlier inning, but then
     * none of this inning's later hitters has scored, and the result is rightly cut off at 0. */
    lanes runs = batters + (int8_t)(inning->turn_batters - 3);
#pragma GCC unroll 9
    for (int slot = 0; slot < PLAYERS; slot++) {
        lanes advance = bases_to_end + (inning->total_bases & past_end[slot]);
        runs += (advance < 4) & ~(bases[slot] == 0);
        bases_to_end -= bases[slot];
    }
    return runs & (runs > 0);
}

static inline void play_block(const struct known_inning *innings, size_t count,
                              struct order_block *block)
{
    for (size_t first = 0; first < BLOCK_ORDERS; first += LANES) {
        lanes players[PLAYERS];
        lanes leadoff = {0};
        for (size_t slot = 0; slot < PLAYERS; slot++)
            memcpy(&players[slot], &block->players[slot][first], LANES);
        for (size_t played = 0; played < count;) {
            unsigned_lanes runs = {0};
            for (size_t i = 0; i < INNINGS_PER_BYTE && played < count; i++)
                runs += (unsigned_lanes)play_inning(&innings[played++], players, &leadoff);
            uint8_t bytes[LANES];
            memcpy(bytes, &runs, LANES);
            for (size_t lane = 0; lane < LANES; lane++)
                block->runs[first + lane] += bytes[lane];
        }
    }
}

#endif
