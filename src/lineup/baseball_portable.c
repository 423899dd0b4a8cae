#include "lineup/baseball_kernel.h"

#ifdef __aarch64__
#include <arm_neon.h>
#endif

static inline lanes look_up(const struct known_inning *inning, lanes players)
{
#ifdef __aarch64__
    return (lanes)vqtbl1q_s8(vld1q_s8((const int8_t *)inning), (uint8x16_t)players);
#else
    lanes bases = {0};
    for (int player = 0; player < PLAYERS; player++)
        bases |= inning->bases[player] & (players == (int8_t)player);
    return bases;
#endif
}

void jari_baseball_play_portable(const struct known_inning *innings, size_t count,
                                 struct order_block *block)
{
    play_block(innings, count, block);
}
