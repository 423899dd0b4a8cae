#include "lineup/search/sample.h"

#include <math.h>
#include <string.h>

/* Swaps two batters who are near each other, or one with a spare. */
static struct order disturb(const struct rules *rules, struct order order, struct random *random)
{
    unsigned slot = jari_random_below(random, rules->batters);
    unsigned other = (slot + 1 + jari_random_below(random, SWAP_REACH)) % rules->batters;
    uint8_t batter = (uint8_t)jari_random_below(random, rules->batters + rules->spares);
    if (memchr(order.at, batter, rules->batters)) {
        batter = order.at[other];
        order.at[other] = order.at[slot];
    }
    order.at[slot] = batter;
    return order;
}

void jari_sample_near_the_best(struct order sample[SAMPLE_SIZE], const struct ranking *ranking,
                               struct random *random)
{
    for (size_t i = 0; i < SAMPLE_SIZE; i++) {
        struct order order = ranking->best[i % ranking->count].order;
        for (unsigned tries = 0, swaps = 0; swaps < FIRST_SWAPS && tries < 100; tries++) {
            struct order other = disturb(ranking->rules, order, random);
            if (jari_meets_rules(ranking->rules, &other)) {
                order = other;
                swaps++;
            }
        }
        sample[i] = order;
    }
}

/* A leadoff with far more survivors gets somewhat more of the sample. */
void jari_sample_survivors(struct order sample[SAMPLE_SIZE],
                           const struct survey surveys[MOST_BATTERS], struct random *random)
{
    double sums[MOST_BATTERS + 1] = {0};
    for (unsigned i = 0; i < MOST_BATTERS; i++)
        sums[i + 1] = sums[i] + (surveys[i].count ? sqrt(sqrt(surveys[i].work)) : 0);
    for (size_t i = 0; i < SAMPLE_SIZE && sums[MOST_BATTERS] > 0; i++) {
        double point = sums[MOST_BATTERS] * (1 + jari_random_below(random, 1024)) / 1024;
        unsigned leadoff = 0;
        while (sums[leadoff + 1] < point)
            leadoff++;
        const struct survey *survey = &surveys[leadoff];
        sample[i] = survey->orders[jari_random_below(random, (uint32_t)survey->count)];
    }
}
