/* Known outcomes: what the search and its kernels share. */
#ifndef JARI_LINEUP_BASEBALL_H
#define JARI_LINEUP_BASEBALL_H

#include <jari/baseball.h>

enum { PLAYERS = JARI_BASEBALL_PLAYERS, BLOCK_ORDERS = 32 };

/* An inning in 16 bytes, so that it is the table of a byte shuffle. */
struct known_inning {
    int8_t bases[PLAYERS]; /* by player, from 0 */
    int8_t outs;           /* in one turn of the order */
    int8_t total_bases;    /* likewise */
    int8_t outs_passed;    /* after the whole turns, the outs that come before the last */
    int8_t turn_batters;   /* the batters in those whole turns */
    int8_t padding[3];
};

struct order_block {
    int8_t players[PLAYERS][BLOCK_ORDERS]; /* by slot, then by order */
    uint32_t runs[BLOCK_ORDERS];           /* a kernel adds each order's runs here */
};

void jari_baseball_play_portable(const struct known_inning *innings, size_t count,
                                 struct order_block *block);
void jari_baseball_play_avx2(const struct known_inning *innings, size_t count,
                             struct order_block *block);

/* Plays one inning batter by batter. Returns its runs, and moves `leadoff` on to the next's. */
unsigned jari_baseball_replay(const jari_inning *inning, const uint8_t order[PLAYERS],
                              unsigned *leadoff);

#endif
