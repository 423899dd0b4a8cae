#include "lineup/model/order_rules.h"

#include "base/memory.h"

#include <string.h>

unsigned jari_streaks_of(const struct rules *rules, unsigned batter)
{
    unsigned streaks = 0;
    for (unsigned rule = 0; rule < rules->streak_count; rule++)
        streaks |= (rules->streaks[rule].members >> batter & 1) << rule;
    return streaks;
}

unsigned jari_first_past_streak(const struct rules *rules, const uint8_t *batters, unsigned count)
{
    for (unsigned rule = 0; rule < rules->streak_count; rule++)
        for (unsigned i = 0, streak = 0; i < count; i++) {
            streak = rules->streaks[rule].members >> batters[i] & 1 ? streak + 1 : 0;
            if (streak > rules->streaks[rule].most)
                count = i;
        }
    return count;
}

bool jari_meets_streaks(const struct rules *rules, const struct order *cycle)
{
    uint8_t two_laps[2 * JARI_MAX_LINEUP];
    memcpy(two_laps, cycle->at, rules->batters);
    memcpy(two_laps + rules->batters, cycle->at, rules->batters);
    return jari_first_past_streak(rules, two_laps, 2 * rules->batters) == 2 * rules->batters;
}

uint32_t jari_allowed_leadoffs(const struct rules *rules, const struct order *cycle)
{
    unsigned batters = rules->batters;
    uint32_t leadoffs = rules->pinned_batters ? 1 : (1U << batters) - 1;
    for (unsigned position = 0; rules->ranged_batters && position < batters; position++)
        for (uint32_t rest = rules->barred[cycle->at[position]]; rest; rest &= rest - 1)
            leadoffs &= ~(1U << (position + batters - jari_lowest_bit(rest)) % batters);
    return leadoffs;
}

bool jari_meets_rules(const struct rules *rules, const struct order *order)
{
    uint32_t missing = jari_required_batters(rules);
    for (unsigned slot = 0; slot < rules->batters; slot++) {
        if ((rules->pinned[slot] != NOBODY && rules->pinned[slot] != order->at[slot]) ||
            rules->barred[order->at[slot]] >> slot & 1)
            return false;
        missing &= ~(1U << order->at[slot]);
    }
    return !missing && jari_meets_streaks(rules, order);
}
