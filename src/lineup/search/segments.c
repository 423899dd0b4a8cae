#include "lineup/search/segments.h"

#include "base/memory.h"

#include <string.h>

struct openings jari_openings(const struct rules *rules)
{
    struct openings openings = {.rules = rules};
    uint32_t held = rules->pinned_batters ? rules->pinned_batters : 1;
    for (unsigned position = !rules->pinned_batters; position < rules->batters; position++) {
        if (rules->pinned[position] == NOBODY)
            openings.positions[openings.count++] = (uint8_t)position;
        else
            openings.held.at[position] = rules->pinned[position];
    }
    size_t listed = 0;
    for (unsigned first = 0; first < rules->batters; first++)
        for (unsigned batter = first; batter < rules->batters; batter++)
            if (rules->first_twin[batter] == first && !(held >> batter & 1))
                openings.batters[listed++] = (uint8_t)first;
    openings.in_front = JARI_MIN(openings.count / 2, (unsigned)MOST_IN_FRONT);
    openings.front_length = openings.positions[openings.in_front];
    return openings;
}

/* The next larger number with as many bits set (Gosper's method). */
static uint32_t next_subset(uint32_t subset)
{
    uint32_t carried = subset + (subset & (0U - subset));
    return carried | (subset ^ carried) >> (2 + jari_lowest_bit(subset));
}

size_t jari_list_splits(const struct openings *openings, uint32_t *splits)
{
    uint32_t younger_twins = 0;
    for (unsigned i = 1; i < openings->count; i++)
        younger_twins |= (uint32_t)(openings->batters[i] == openings->batters[i - 1]) << i;
    size_t count = 0;
    uint32_t split = (1U << openings->in_front) - 1;
    do {
        if (split & younger_twins & ~(split << 1))
            continue;
        if (splits)
            splits[count] = split;
        count++;
    } while (split && (split = next_subset(split)) < 1U << openings->count);
    return count;
}

struct arranger jari_arranger(const struct openings *openings, uint32_t split, unsigned side)
{
    struct arranger arranger = {.rules = openings->rules,
                                .positions = openings->positions,
                                .length = openings->front_length,
                                .cycle = openings->held};
    if (side == BACK) {
        arranger.positions += openings->in_front;
        arranger.start = openings->front_length;
        arranger.length = openings->rules->batters - openings->front_length;
        split = ~split;
    }
    for (unsigned i = 0; i < openings->count; i++)
        if (split >> i & 1)
            arranger.batters[arranger.count++] = openings->batters[i];
    return arranger;
}

static void swap(uint8_t *a, uint8_t *b)
{
    uint8_t kept = *a;
    *a = *b;
    *b = kept;
}

static void sort_down(uint8_t *batters, unsigned count)
{
    for (unsigned i = 1; i < count; i++)
        for (unsigned j = i; j && batters[j - 1] < batters[j]; j--)
            swap(&batters[j - 1], &batters[j]);
}

static bool next_permutation(uint8_t *batters, unsigned count)
{
    unsigned tail = count ? count - 1 : 0; /* where the batters stop rising */
    while (tail && batters[tail - 1] >= batters[tail])
        tail--;
    if (!tail)
        return false;
    unsigned successor = count - 1;
    while (batters[successor] <= batters[tail - 1])
        successor--;
    swap(&batters[tail - 1], &batters[successor]);
    for (unsigned last = count - 1; tail < last; tail++, last--)
        swap(&batters[tail], &batters[last]);
    return true;
}

size_t jari_arrange(struct arranger *arranger, struct order *cycles, size_t most)
{
    size_t count = 0;
    for (size_t step = 0; step < STEPS_BETWEEN_CHECKS && count < most && !arranger->finished;
         step++) {
        for (unsigned i = 0; i < arranger->count; i++)
            arranger->cycle.at[arranger->positions[i]] = arranger->batters[i];
        unsigned fault = jari_first_past_streak(
            arranger->rules, arranger->cycle.at + arranger->start, arranger->length);
        if (fault == arranger->length)
            cycles[count++] = arranger->cycle;
        /* Skips to the last arrangement that has the same batters up to the fault. */
        unsigned kept = 0;
        while (kept < arranger->count && arranger->positions[kept] <= arranger->start + fault)
            kept++;
        sort_down(arranger->batters + kept, arranger->count - kept);
        arranger->finished = !next_permutation(arranger->batters, arranger->count);
    }
    return count;
}

double jari_arranged_share(const struct arranger *arranger)
{
    if (arranger->finished)
        return 1;
    double behind = 0;
    double alike = 1; /* the share that begins as this arrangement does */
    for (unsigned i = 0; i < arranger->count; i++) {
        unsigned lower = 0;
        unsigned equal = 0;
        for (unsigned later = i; later < arranger->count; later++) {
            lower += arranger->batters[later] < arranger->batters[i];
            equal += arranger->batters[later] == arranger->batters[i];
        }
        behind += alike * lower / (arranger->count - i);
        alike *= (double)equal / (arranger->count - i);
    }
    return behind;
}
