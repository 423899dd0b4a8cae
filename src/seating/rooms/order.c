#include "seating/rooms/order.h"

#include "base/memory.h"

#include <string.h>

enum { DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

static void sort_by_digit(const struct keyed *from, struct keyed *to, uint32_t count,
                          unsigned shift)
{
    uint32_t next[DIGITS + 1] = {0};
    for (uint32_t i = 0; i < count; i++)
        next[(from[i].key >> shift) % DIGITS + 1]++;
    for (unsigned digit = 1; digit < DIGITS; digit++)
        next[digit] += next[digit - 1];
    for (uint32_t i = 0; i < count; i++)
        to[next[(from[i].key >> shift) % DIGITS]++] = from[i];
}

bool jari_sort_keyed(struct keyed *items, uint32_t count)
{
    uint64_t varying = 0;
    bool sorted = true;
    for (uint32_t i = 1; i < count; i++) {
        varying |= items[i].key ^ items[0].key;
        sorted &= items[i - 1].key <= items[i].key;
    }
    if (sorted)
        return true;
    struct keyed *spare = jari_allocate(count, sizeof *spare);
    if (!spare)
        return false;
    struct keyed *const sides[] = {items, spare};
    unsigned side = 0;
    for (unsigned shift = 0; shift < 64; shift += DIGIT_BITS)
        if ((varying >> shift) % DIGITS) {
            sort_by_digit(sides[side], sides[!side], count, shift);
            side = !side;
        }
    if (side)
        memcpy(items, spare, count * sizeof *items);
    free(spare);
    return true;
}

uint64_t jari_key_of(double value)
{
    uint64_t bits = 0;
    value += 0.0; /* -0 becomes 0 */
    memcpy(&bits, &value, sizeof bits);
    return bits >> 63 ? ~bits : bits | (uint64_t)1 << 63;
}
