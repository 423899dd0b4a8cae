/* The distinct states of one step of a sweep: a set of keys, numbered in the order they came. */
#ifndef JARI_GRAPH_STRIPS_STATES_H
#define JARI_GRAPH_STRIPS_STATES_H

#include "base/memory.h"

#include <stdint.h>
#include <string.h>

/* Starts zeroed. */
struct states {
    size_t words; /* in a key */
    uint32_t count;
    uint64_t *keys;
    uint32_t *slots; /* open addressing: 1 + a key's number, or 0 */
    unsigned slot_bits;
    size_t key_capacity, slot_capacity;
};

/* Empties the set and makes room for `most` keys. False for lack of memory. */
static inline bool jari_states_reset(struct states *states, size_t words, size_t most)
{
    states->words = words;
    states->count = 0;
    states->slot_bits = 2;
    while ((size_t)1 << states->slot_bits < 2 * most)
        states->slot_bits++;
    size_t slots = (size_t)1 << states->slot_bits;
    if (!jari_reserve(&states->keys, &states->key_capacity, (most + 1) * words, sizeof(uint64_t)) ||
        !jari_reserve(&states->slots, &states->slot_capacity, slots, sizeof(uint32_t)))
        return false;
    memset(states->slots, 0, slots * sizeof(uint32_t));
    return true;
}

static inline uint64_t *jari_states_key(const struct states *states, uint32_t number)
{
    return states->keys + number * states->words;
}

/* Adds the key that was written just past the last one, unless it is there already. Returns its
 * number. */
static inline uint32_t jari_states_add(struct states *states)
{
    const uint64_t *key = jari_states_key(states, states->count);
    size_t words = states->words, mask = ((size_t)1 << states->slot_bits) - 1;
    uint64_t hash = 0;
    for (size_t i = 0; i < words; i++)
        hash = ((hash ^ hash >> 29) + key[i]) * UINT64_C(0x9E3779B97F4A7C15);
    for (size_t slot = (size_t)(hash >> (64 - states->slot_bits));; slot = (slot + 1) & mask) {
        if (!states->slots[slot]) {
            states->slots[slot] = ++states->count;
            return states->count - 1;
        }
        const uint64_t *other = jari_states_key(states, states->slots[slot] - 1);
        size_t same = 0;
        while (same < words && key[same] == other[same])
            same++;
        if (same == words)
            return states->slots[slot] - 1;
    }
}

static inline void jari_states_free(struct states *states)
{
    free(states->keys);
    free(states->slots);
}

#endif
