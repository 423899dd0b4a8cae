/* Matches cohorts to kinds of seat, one offer at a time, along augmenting paths. */
#include "exam/placing/choosing/needs.h"

#include <string.h>

void jari_allotment_begin(struct allotment *allotment, const struct needs *needs, struct pool *pool)
{
    *allotment = (struct allotment){.needs = needs};
    JARI_TAKE(pool, allotment->waiting, needs->cohorts);
    JARI_TAKE(pool, allotment->taken, (size_t)needs->kinds * needs->cohorts);
    JARI_TAKE(pool, allotment->unwanted, needs->kinds);
    JARI_TAKE(pool, allotment->reached, needs->kinds);
    JARI_TAKE(pool, allotment->queue, JARI_MAX(needs->kinds, needs->cohorts));
    JARI_TAKE(pool, allotment->from_kind, needs->cohorts);
    JARI_TAKE(pool, allotment->from_cohort, needs->kinds);
}

void jari_allotment_clear(struct allotment *allotment)
{
    const struct needs *needs = allotment->needs;
    allotment->unseated = 0;
    memset(allotment->waiting, 0, needs->cohorts * sizeof(uint32_t));
    memset(allotment->taken, 0, (size_t)needs->kinds * needs->cohorts * sizeof(uint32_t));
}

void jari_allotment_admit(struct allotment *allotment, const uint32_t *people, bool special)
{
    const struct needs *needs = allotment->needs;
    for (uint32_t c = 0; c < needs->cohorts; c++) {
        if (needs->special_cohort[c] == special) {
            allotment->waiting[c] += people[c];
            allotment->unseated += people[c];
        }
    }
    memset(allotment->unwanted, 0, needs->kinds);
}

void jari_round_begin(struct allotment *allotment, const uint32_t *people, enum round round)
{
    if (round == ROUND_SPECIAL)
        jari_allotment_clear(allotment);
    if (round != ROUND_LAST_RESORT)
        jari_allotment_admit(allotment, people, round == ROUND_SPECIAL);
}

static uint32_t *taken(const struct allotment *allotment, uint32_t kind, uint32_t cohort)
{
    return &allotment->taken[(size_t)kind * allotment->needs->cohorts + cohort];
}

static void forget_paths(struct allotment *allotment)
{
    memset(allotment->reached, 0, allotment->needs->kinds);
    memset(allotment->from_kind, 0xff, allotment->needs->cohorts * sizeof(uint32_t));
}

/* A cohort with someone waiting who can have a seat of `start`, or one that others leave for it.
 * Cohort 0 comes last, so that those who have a choice of seats seldom need to be shifted. */
static uint32_t find_taker(struct allotment *allotment, uint32_t start)
{
    const struct needs *needs = allotment->needs;
    forget_paths(allotment);
    uint32_t queued = 0;
    allotment->queue[queued++] = start;
    allotment->reached[start] = 1;
    for (uint32_t next = 0; next < queued; next++) {
        uint32_t kind = allotment->queue[next];
        for (uint32_t c = needs->cohorts; c-- > 0;) {
            if (allotment->from_kind[c] != JARI_NONE || !jari_suits(needs, kind, c))
                continue;
            allotment->from_kind[c] = kind;
            if (allotment->waiting[c])
                return c;
            for (uint32_t k = 0; k < needs->kinds; k++) {
                if (!allotment->reached[k] && *taken(allotment, k, c)) {
                    allotment->reached[k] = 1;
                    allotment->from_cohort[k] = c;
                    allotment->queue[queued++] = k;
                }
            }
        }
    }
    return JARI_NONE;
}

/* Sends as many people along the path to `taker` as it has room for, up to `most`. */
static uint32_t shift(struct allotment *allotment, uint32_t start, uint32_t taker, uint32_t most)
{
    uint32_t count = JARI_MIN(most, allotment->waiting[taker]);
    for (uint32_t k = allotment->from_kind[taker]; k != start;) {
        uint32_t leaver = allotment->from_cohort[k];
        count = JARI_MIN(count, *taken(allotment, k, leaver));
        k = allotment->from_kind[leaver];
    }
    for (uint32_t c = taker;;) {
        uint32_t k = allotment->from_kind[c];
        *taken(allotment, k, c) += count;
        if (k == start)
            break;
        c = allotment->from_cohort[k];
        *taken(allotment, k, c) -= count;
    }
    allotment->waiting[taker] -= count;
    allotment->unseated -= count;
    return count;
}

uint32_t jari_allotment_offer(struct allotment *allotment, uint32_t kind, uint32_t count)
{
    uint32_t accepted = 0;
    while (accepted < count && allotment->unseated && !allotment->unwanted[kind]) {
        uint32_t taker = find_taker(allotment, kind);
        if (taker == JARI_NONE)
            allotment->unwanted[kind] = 1;
        else
            accepted += shift(allotment, kind, taker, count - accepted);
    }
    return accepted;
}

uint32_t jari_allotment_shortage(struct allotment *allotment, uint32_t excused)
{
    const struct needs *needs = allotment->needs;
    forget_paths(allotment);
    uint32_t queued = 0;
    for (uint32_t c = needs->cohorts - 1, short_by = 0; short_by <= excused; c--) {
        if (allotment->waiting[c]) {
            short_by += allotment->waiting[c];
            allotment->queue[queued++] = c;
            allotment->from_kind[c] = 0;
        }
    }
    uint32_t needed = 0;
    for (uint32_t next = 0; next < queued; next++) {
        uint32_t cohort = allotment->queue[next];
        needed += allotment->waiting[cohort];
        for (uint32_t k = 0; k < needs->kinds; k++) {
            if (allotment->reached[k] || !jari_suits(needs, k, cohort))
                continue;
            allotment->reached[k] = 1;
            for (uint32_t c = 0; c < needs->cohorts; c++) {
                needed += *taken(allotment, k, c);
                if (*taken(allotment, k, c) && allotment->from_kind[c] == JARI_NONE) {
                    allotment->from_kind[c] = k;
                    allotment->queue[queued++] = c;
                }
            }
        }
    }
    return needed;
}

uint32_t jari_allotment_deal(struct allotment *allotment, uint32_t kind)
{
    uint32_t cohort = 0;
    while (!*taken(allotment, kind, cohort))
        cohort++;
    --*taken(allotment, kind, cohort);
    return cohort;
}
