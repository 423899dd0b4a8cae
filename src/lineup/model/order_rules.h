/* Which batting orders are allowed, and which of them are alike. */
#ifndef JARI_LINEUP_MODEL_ORDER_RULES_H
#define JARI_LINEUP_MODEL_ORDER_RULES_H

#include "lineup/model/game.h"

enum { NOBODY = UINT8_MAX };

struct streak_rule {
    uint32_t members; /* a bit per batter */
    unsigned most;
};

struct rules {
    unsigned batters;                 /* in an order */
    unsigned spares;                  /* how many more there are to choose from */
    uint32_t automatic_outs;          /* a bit for each batter that is one */
    uint8_t pinned[JARI_MAX_LINEUP];  /* by slot: a batter, or NOBODY */
    uint32_t pinned_batters;          /* a bit for each */
    uint32_t ranged_batters;          /* pinned to a range of slots instead */
    uint32_t barred[JARI_MAX_LINEUP]; /* by batter: a bit for each slot outside that range */
    struct streak_rule streaks[JARI_MAX_STREAK_RULES];
    unsigned streak_count;
    /* Twins have the same talent and the same rules, so they can trade slots unnoticed. This is the
     * first of each batter's twins, or the batter. */
    uint8_t first_twin[JARI_MAX_LINEUP];
};

/* Whether pins or ranges tell the rotations of a cycle apart. Without them all are allowed or none
 * is, and the screen and the bound both answer for a cycle's best rotation. With them both answer
 * for the order as it stands. A proof needs the two to agree. */
static inline bool jari_has_pins(const struct rules *rules)
{
    return rules->pinned_batters || rules->ranged_batters;
}

/* A bit for each batter whom no choice may leave out. */
static inline uint32_t jari_required_batters(const struct rules *rules)
{
    return rules->pinned_batters | rules->ranged_batters | rules->automatic_outs;
}

/* A bit for each position of `cycle` that may lead off, as far as pins and ranges go. */
uint32_t jari_allowed_leadoffs(const struct rules *rules, const struct order *cycle);

/* A bit for each streak rule that counts `batter`. */
unsigned jari_streaks_of(const struct rules *rules, unsigned batter);

/* The first of `count` batters in a row who makes a streak too long, or `count` if none does. */
unsigned jari_first_past_streak(const struct rules *rules, const uint8_t *batters, unsigned count);

bool jari_meets_streaks(const struct rules *rules, const struct order *cycle);
bool jari_meets_rules(const struct rules *rules, const struct order *order);

#endif
