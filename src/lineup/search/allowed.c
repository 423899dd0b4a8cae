/* Checks orders against the rules, and finds allowed ones by backtracking. */
#include "lineup/search/allowed.h"

#include "base/memory.h"
#include "base/messages/error.h"
#include "base/numbers/random.h"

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

bool jari_meets_rules(const struct rules *rules, const struct order *order)
{
    for (unsigned slot = 0; slot < rules->batters; slot++)
        if (rules->pinned[slot] != NOBODY && rules->pinned[slot] != order->at[slot])
            return false;
    return jari_meets_streaks(rules, order);
}

/* All that decides whether the first slots of an order can be completed. */
struct prefix {
    uint32_t used;
    uint8_t opening[JARI_MAX_STREAK_RULES],
        closing[JARI_MAX_STREAK_RULES]; /* streaks at its ends */
};

struct backtracker {
    const struct rules *rules;
    struct search *search;
    struct prefix *dead_ends; /* a cache, in which a newcomer takes an older one's place */
    uint32_t preference[JARI_MAX_LINEUP];
    uint64_t steps, most_steps;
};

static struct prefix *dead_end_for(const struct backtracker *tracker, const struct prefix *prefix)
{
    static const uint64_t golden = 0x9e3779b97f4a7c15;
    uint64_t opening = 0;
    uint64_t closing = 0;
    memcpy(&opening, prefix->opening, sizeof opening);
    memcpy(&closing, prefix->closing, sizeof closing);
    uint64_t hash = ((prefix->used * golden + opening) * golden + closing) * golden;
    return &tracker->dead_ends[hash >> (64 - DEAD_END_BITS)];
}

/* False if the longer prefix breaks a rule, or leaves too few batters to part the streaks to come.
 * With the last batter, that test is exactly the rule across the end of the order. */
static bool extend(const struct rules *rules, struct prefix *prefix, unsigned batter)
{
    prefix->used |= 1U << batter;
    uint32_t waiting = ((1U << rules->batters) - 1) & ~prefix->used;
    for (unsigned i = 0; i < rules->streak_count; i++) {
        const struct streak_rule *rule = &rules->streaks[i];
        bool parted = prefix->used & ~rule->members;
        if (parted)
            prefix->closing[i] = rule->members >> batter & 1 ? prefix->closing[i] + 1 : 0;
        else
            prefix->opening[i]++;
        unsigned gaps = (unsigned)__builtin_popcount(waiting & ~rule->members) + parted;
        unsigned members = (unsigned)__builtin_popcount(waiting & rule->members);
        if (JARI_MAX(prefix->opening[i], prefix->closing[i]) > rule->most ||
            members + prefix->opening[i] + prefix->closing[i] > gaps * rule->most)
            return false;
    }
    return true;
}

/* Whether `rank` is the first preference that can take `slot` among batters under the same rules.
 * The others would fare no better. */
static bool worth_trying(const struct backtracker *tracker, uint32_t used, unsigned slot,
                         unsigned rank)
{
    const struct rules *rules = tracker->rules;
    unsigned batter = tracker->preference[rank];
    if (rules->pinned[slot] != NOBODY)
        return rules->pinned[slot] == batter;
    uint32_t alike = ~(used | rules->pinned_batters);
    for (unsigned i = 0; i < rules->streak_count; i++) {
        uint32_t members = rules->streaks[i].members;
        alike &= members >> batter & 1 ? members : ~members;
    }
    for (unsigned earlier = 0; earlier < rank; earlier++)
        if (alike >> tracker->preference[earlier] & 1)
            return false;
    return alike >> batter & 1;
}

static jari_status backtrack(struct backtracker *tracker, struct order *order)
{
    const struct rules *rules = tracker->rules;
    struct prefix prefixes[JARI_MAX_LINEUP + 1] = {{0}};
    unsigned ranks[JARI_MAX_LINEUP + 1] = {0};
    for (unsigned slot = 0; slot < rules->batters;) {
        if (++tracker->steps % STEPS_BETWEEN_CHECKS == 0 &&
            (tracker->steps > tracker->most_steps || jari_search_stopped(tracker->search, -1)))
            return JARI_GAVE_UP;
        unsigned rank = ranks[slot]++;
        if (rank == rules->batters) {
            if (slot == 0)
                return JARI_IMPOSSIBLE;
            *dead_end_for(tracker, &prefixes[slot]) = prefixes[slot];
            slot--;
        } else if (worth_trying(tracker, prefixes[slot].used, slot, rank)) {
            struct prefix longer = prefixes[slot];
            order->at[slot] = (uint8_t)tracker->preference[rank];
            if (!extend(rules, &longer, order->at[slot]) ||
                (rules->streak_count &&
                 memcmp(dead_end_for(tracker, &longer), &longer, sizeof longer) == 0))
                continue;
            prefixes[++slot] = longer;
            ranks[slot] = 0;
        }
    }
    return JARI_OK;
}

jari_status jari_allowed_orders(const struct rules *rules, struct search *search,
                                struct order *orders, size_t *count, jari_error *error)
{
    struct backtracker tracker = {.rules = rules, .search = search, .most_steps = UINT64_MAX};
    tracker.dead_ends = jari_allocate((size_t)1 << DEAD_END_BITS, sizeof *tracker.dead_ends);
    if (!tracker.dead_ends)
        return JARI_FAIL_MEMORY(error);
    for (unsigned batter = 0; batter < rules->batters; batter++)
        tracker.preference[batter] = batter;
    struct random random = jari_random_start(search->options.seed, 0);
    jari_status status = JARI_OK;
    size_t found = 0;
    while (found < *count && (status = backtrack(&tracker, &orders[found])) == JARI_OK) {
        if (found++ == 0)
            tracker.most_steps = tracker.steps + STEPS_FOR_THE_REST;
        jari_random_shuffle(&random, tracker.preference, rules->batters);
    }
    free(tracker.dead_ends);
    *count = found;
    if (found)
        return JARI_OK;
    if (status == JARI_GAVE_UP)
        return jari_search_give_up(search, error);
    if (rules->pinned_batters)
        return JARI_FAIL(
            error, JARI_IMPOSSIBLE, "no-order-with-pins",
            "no batting order meets all the rules together; drop a pin or allow more in a row");
    return JARI_FAIL(error, JARI_IMPOSSIBLE, "no-order",
                     "no batting order meets all the rules together; allow more in a row");
}
