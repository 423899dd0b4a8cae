/* Finds allowed orders by backtracking. */
#include "lineup/search/allowed.h"

#include "base/memory.h"
#include "base/messages/error.h"
#include "base/numbers/random.h"

#include <string.h>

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

/* Whether the slots from `slot` on have room for each required batter who is `waiting`. */
static bool has_room(const struct rules *rules, uint32_t waiting, unsigned slot)
{
    unsigned due[JARI_MAX_LINEUP] = {0}; /* by the last slot of their range */
    for (uint32_t rest = waiting & rules->ranged_batters & ~rules->pinned_batters; rest;
         rest &= rest - 1) {
        uint32_t open = ((1U << rules->batters) - 1) & ~rules->barred[jari_lowest_bit(rest)];
        due[31 - __builtin_clz(open)]++;
    }
    unsigned room = 0;
    for (unsigned last = 0; rules->ranged_batters && last < rules->batters; last++) {
        room += last >= slot && rules->pinned[last] == NOBODY;
        if (due[last] > room)
            return false;
        room -= due[last];
    }
    return (unsigned)__builtin_popcount(waiting & jari_required_batters(rules)) <=
           rules->batters - slot;
}

/* False if the longer prefix breaks a rule, or leaves too few batters to part the streaks to come.
 * With the last batter, that test is exactly the rule across the end of the order. */
static bool extend(const struct rules *rules, struct prefix *prefix, unsigned batter)
{
    prefix->used |= 1U << batter;
    uint32_t waiting = ((1U << (rules->batters + rules->spares)) - 1) & ~prefix->used;
    unsigned filled = (unsigned)__builtin_popcount(prefix->used);
    for (unsigned i = 0; i < rules->streak_count; i++) {
        const struct streak_rule *rule = &rules->streaks[i];
        bool parted = prefix->used & ~rule->members;
        if (parted)
            prefix->closing[i] = rule->members >> batter & 1 ? prefix->closing[i] + 1 : 0;
        else
            prefix->opening[i]++;
        unsigned others = JARI_MIN((unsigned)__builtin_popcount(waiting & ~rule->members),
                                   rules->batters - filled);
        unsigned gaps = others + parted;
        unsigned members = rules->batters - filled - others;
        if (JARI_MAX(prefix->opening[i], prefix->closing[i]) > rule->most ||
            members + prefix->opening[i] + prefix->closing[i] > gaps * rule->most)
            return false;
    }
    return has_room(rules, waiting, filled);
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
    if (rules->barred[batter] >> slot & 1)
        return false;
    uint32_t required = jari_required_batters(rules);
    uint32_t alike =
        ~(used | rules->pinned_batters) & (required >> batter & 1 ? required : ~required);
    for (unsigned i = 0; i < rules->streak_count; i++) {
        uint32_t members = rules->streaks[i].members;
        alike &= members >> batter & 1 ? members : ~members;
    }
    for (unsigned earlier = 0; earlier < rank; earlier++)
        if (alike >> tracker->preference[earlier] & 1 &&
            rules->barred[tracker->preference[earlier]] == rules->barred[batter])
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
        if (rank == rules->batters + rules->spares) {
            if (slot == 0)
                return JARI_IMPOSSIBLE;
            *dead_end_for(tracker, &prefixes[slot]) = prefixes[slot];
            slot--;
        } else if (worth_trying(tracker, prefixes[slot].used, slot, rank)) {
            struct prefix longer = prefixes[slot];
            order->at[slot] = (uint8_t)tracker->preference[rank];
            if (!extend(rules, &longer, order->at[slot]) ||
                ((rules->streak_count || rules->ranged_batters) &&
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
    for (unsigned batter = 0; batter < rules->batters + rules->spares; batter++)
        tracker.preference[batter] = batter;
    struct random random = jari_random_start(search->options.seed, 0);
    jari_status status = JARI_OK;
    size_t found = 0;
    while (found < *count && (status = backtrack(&tracker, &orders[found])) == JARI_OK) {
        if (found++ == 0)
            tracker.most_steps = tracker.steps + STEPS_FOR_THE_REST;
        jari_random_shuffle(&random, tracker.preference, rules->batters + rules->spares);
    }
    free(tracker.dead_ends);
    *count = found;
    if (found)
        return JARI_OK;
    if (status == JARI_GAVE_UP)
        return jari_search_give_up(search, error);
    if (jari_has_pins(rules))
        return JARI_FAIL(
            error, JARI_IMPOSSIBLE, "no-order-with-pins",
            "no batting order meets all the rules together; drop a pin or allow more in a row");
    return JARI_FAIL(error, JARI_IMPOSSIBLE, "no-order",
                     "no batting order meets all the rules together; allow more in a row");
}
