/* Seeded random numbers: xoshiro256** seeded by SplitMix64, both by Blackman and Vigna.
 * Users repeat draws from their seeds, so the stream of a seed must never change. */
#ifndef JARI_BASE_NUMBERS_RANDOM_H
#define JARI_BASE_NUMBERS_RANDOM_H

#include <stddef.h>
#include <stdint.h>

struct random {
    uint64_t state[4];
};

/* One seed has many independent streams: give each task its own, whichever thread runs it. */
struct random jari_random_start(uint64_t seed, uint64_t stream);

static inline uint64_t jari_rotate_left(uint64_t bits, unsigned by)
{
    return bits << by | bits >> (64 - by);
}

static inline uint64_t jari_random_bits(struct random *random)
{
    uint64_t *s = random->state;
    uint64_t bits = jari_rotate_left(s[1] * 5, 7) * 9;
    uint64_t shifted = s[1] << 17;
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = jari_rotate_left(s[3], 45);
    return bits;
}

/* Each of 0 to bound - 1 exactly as likely as any other (Lemire's method). `bound` is above 0. */
static inline uint32_t jari_random_below(struct random *random, uint32_t bound)
{
    for (;;) {
        uint64_t product = (jari_random_bits(random) >> 32) * bound;
        if ((uint32_t)product >= bound || (uint32_t)product >= (0U - bound) % bound)
            return (uint32_t)(product >> 32);
    }
}

/* The same for a bound of up to 64 bits. */
static inline uint64_t jari_random_below_wide(struct random *random, uint64_t bound)
{
    for (;;) {
        uint64_t bits = jari_random_bits(random) >> __builtin_clzll((bound - 1) | 1);
        if (bits < bound)
            return bits;
    }
}

void jari_random_shuffle(struct random *random, uint32_t *items, uint32_t count);

#endif
