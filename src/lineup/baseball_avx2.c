#define LANES 32
#include "lineup/baseball_kernel.h"

#include <immintrin.h>

static inline lanes look_up(const struct known_inning *inning, lanes players)
{
    __m256i table = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)inning));
    return (lanes)_mm256_shuffle_epi8(table, (__m256i)players);
}

void jari_baseball_play_avx2(const struct known_inning *innings, size_t count,
                             struct order_block *block)
{
    play_block(innings, count, block);
}
