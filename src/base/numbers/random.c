#include "base/numbers/random.h"

static uint64_t split_mix(uint64_t *counter)
{
    uint64_t bits = *counter += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

struct random jari_random_start(uint64_t seed, uint64_t stream)
{
    uint64_t counter = split_mix(&seed) ^ stream;
    counter = split_mix(&counter);
    struct random random;
    for (size_t i = 0; i < 4; i++)
        random.state[i] = split_mix(&counter);
    return random;
}

void jari_random_shuffle(struct random *random, uint32_t *items, uint32_t count)
{
    for (uint32_t left = count; left > 1; left--) {
        uint32_t pick = jari_random_below(random, left);
        uint32_t item = items[pick];
        items[pick] = items[left - 1];
        items[left - 1] = item;
    }
}
