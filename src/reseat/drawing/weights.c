#include "reseat/drawing/weights.h"

#include "base/numbers/product.h"

enum {
    LEAST_DEMAND = 1 << 20,
    MOST_SHARE = 1 << 28,
    KEPT_BITS = 30, /* the product of u / (u + x) is in units of 2^-30 */
    LOAD_BITS = 24
};

struct tuner {
    struct weights *weights;
    uint64_t *demand; /* per seat: of those who come later */
    uint64_t *total;  /* per seat: of everyone */
    uint64_t *keys;
    uint32_t seats;
};

/* The second limit keeps a peak below 2^63. */
static uint32_t limit_share(uint64_t share, const struct turn *turn)
{
    uint64_t choices = JARI_MAX(turn->end - turn->first, 1);
    uint64_t most = JARI_MIN(MOST_SHARE, (uint64_t)LEAST_DEMAND * MOST_SHARE / (choices * choices));
    return (uint32_t)JARI_MAX(JARI_MIN(share, most), 1);
}

static void forget_demand(const struct tuner *tuner)
{
    for (uint32_t seat = 0; seat < tuner->seats; seat++)
        tuner->demand[seat] = LEAST_DEMAND;
}

/* Returns the seats that are wanted but will stay free. */
static uint32_t start_shares(const struct tuner *tuner)
{
    const struct weights *weights = tuner->weights;
    uint64_t wanted = 0;
    for (uint32_t at = 0; at < weights->turns[weights->count - 1].end; at++) {
        wanted += !tuner->total[weights->offers[at].seat];
        tuner->total[weights->offers[at].seat] = LEAST_DEMAND;
    }
    uint64_t spare = wanted - weights->count;
    for (struct turn *turn = weights->turns; turn < weights->turns + weights->count; turn++) {
        uint64_t spare_choices = (turn->end - turn->first) * spare;
        uint64_t share = LEAST_DEMAND * wanted / JARI_MAX(wanted + spare_choices, 1);
        turn->share = limit_share(share, turn);
        for (uint32_t at = turn->first; at < turn->end; at++)
            tuner->total[weights->offers[at].seat] += turn->share;
    }
    return (uint32_t)spare;
}

/* A turn fails least when the weights of the free seats add up to 1, and a seat is free about
 * (u + x) / (its whole demand) of the time. This is Sinkhorn's scaling towards that, with
 * a damping that was found by measurement. */
static void tune_shares(const struct tuner *tuner)
{
    const struct weights *weights = tuner->weights;
    forget_demand(tuner);
    for (struct turn *turn = weights->turns + weights->count; turn-- > weights->turns;) {
        uint64_t share = turn->share;
        uint64_t load = 0;
        for (uint32_t at = turn->first; at < turn->end; at++) {
            uint32_t seat = weights->offers[at].seat;
            uint64_t part = (share << LOAD_BITS) / tuner->total[seat];
            load += part + part * share / (tuner->demand[seat] + share / 4);
        }
        turn->share = limit_share((share << (LOAD_BITS + 1)) / (load + (1 << LOAD_BITS)), turn);
        for (uint32_t at = turn->first; at < turn->end; at++) {
            tuner->total[weights->offers[at].seat] += turn->share - share;
            tuner->demand[weights->offers[at].seat] += turn->share;
        }
    }
}

static uint64_t keep(uint64_t kept, uint64_t loss)
{
    return kept - (kept * loss >> 32);
}

static struct offer make_offer(uint64_t share, uint64_t demand, uint32_t seat)
{
    return (struct offer){((share << 32) + demand - 1) / demand,
                          (uint32_t)((share << 32) / (demand + share)), seat};
}

/* Of all the sets of seats that may be free, the sum of the probabilities is largest for one that
 * holds the seats in least demand. The margin covers the rounding of any other. */
static void set_turn(const struct tuner *tuner, struct turn *turn)
{
    struct offer *offers = tuner->weights->offers + turn->first;
    uint64_t count = turn->end - turn->first;
    for (uint64_t i = 0; i < count; i++) {
        tuner->keys[i] = tuner->demand[offers[i].seat];
        offers[i] = make_offer(turn->share, tuner->keys[i], offers[i].seat);
        tuner->demand[offers[i].seat] += turn->share;
    }
    jari_sort_keys(tuner->keys, turn->end - turn->first);
    uint64_t sum = 0;
    uint64_t kept = 1 << KEPT_BITS;
    for (uint64_t i = 0; i < count; i++) {
        struct offer offer = make_offer(turn->share, tuner->keys[i], 0);
        sum += offer.weight;
        kept = keep(kept, offer.loss);
        turn->peak = JARI_MAX(turn->peak, sum * kept);
    }
    turn->peak += count * (2 * sum + (1 << KEPT_BITS));
}

/* Every seat gives 1 / (its whole demand); times the person's share if taken, else the constant. */
static void set_fair_chance(const struct tuner *tuner, uint32_t spare)
{
    struct weights *weights = tuner->weights;
    struct product product = {0};
    for (uint32_t turn = 0; turn < weights->count; turn++)
        jari_product_multiply(&product, weights->turns[turn].share);
    jari_product_end(&product, weights->numerator);
    mpz_mul_2exp(weights->numerator, weights->numerator,
                 (32U + KEPT_BITS) * weights->count +
                     (unsigned)__builtin_ctz(LEAST_DEMAND) * spare);
    for (uint32_t seat = 0; seat < tuner->seats; seat++)
        if (tuner->total[seat])
            jari_product_multiply(&product, tuner->total[seat]);
    jari_product_end(&product, weights->denominator);
}

static void tune(const struct tuner *tuner, const struct lists *choices)
{
    struct weights *weights = tuner->weights;
    uint32_t offers = 0;
    for (uint32_t turn = 0; turn < weights->count; turn++) {
        weights->turns[turn].first = offers;
        EACH_ITEM (seat, choices, weights->order[turn])
            weights->offers[offers++].seat = *seat;
        weights->turns[turn].end = offers;
    }
    uint32_t spare = start_shares(tuner);
    uint32_t rounds = JARI_MIN(MOST_TUNING_ROUNDS, 4 + MOST_TUNING_WORK / (offers + 1));
    while (rounds--)
        tune_shares(tuner);
    forget_demand(tuner);
    for (uint32_t turn = weights->count; turn--;)
        set_turn(tuner, &weights->turns[turn]);
    set_fair_chance(tuner, spare);
}

bool jari_weights_make(struct weights *weights, const struct allowed_seats *allowed)
{
    const struct lists *choices = &allowed->choices;
    *weights = (struct weights){.order = jari_allocate(choices->count, sizeof *weights->order)};
    if (!weights->order)
        return false;
    mpz_inits(weights->numerator, weights->denominator, NULL);
    weights->count = jari_allowed_order(allowed, weights->order);
    weights->turns = jari_allocate(choices->count, sizeof *weights->turns);
    weights->offers = jari_allocate(choices->length, sizeof *weights->offers);
    uint64_t *scratch = jari_allocate(3 * (size_t)choices->range, sizeof *scratch);
    bool ready = weights->count != JARI_NONE && weights->turns && weights->offers && scratch;
    if (ready) {
        size_t seats = choices->range;
        tune(
            &(struct tuner){weights, scratch, scratch + seats, scratch + 2 * seats, choices->range},
            choices);
    }
    free(scratch);
    return ready;
}

void jari_weights_free(struct weights *weights)
{
    if (weights->order)
        mpz_clears(weights->numerator, weights->denominator, NULL);
    free(weights->order);
    free(weights->turns);
    free(weights->offers);
    *weights = (struct weights){0};
}

/* Rounding has made this seating a little likelier than is fair, by a ratio known exactly. So it is
 * kept with the inverse of that ratio, whose digits are compared with random ones. */
static bool undo_rounding(const struct weights *weights, struct trial *trial)
{
    struct product product = {0};
    for (uint32_t turn = 0; turn < weights->count; turn++)
        jari_product_multiply(&product, trial->chances[turn]);
    mpz_t rest;
    mpz_t whole;
    mpz_t digit;
    mpz_t drawn;
    mpz_inits(rest, whole, digit, drawn, NULL);
    jari_product_end(&product, whole);
    mpz_mul(whole, whole, weights->denominator);
    mpz_set(rest, weights->numerator);
    int order = 0;
    while (!order) {
        mpz_mul_2exp(rest, rest, 64);
        mpz_tdiv_qr(digit, rest, rest, whole);
        jari_mpz_set_wide(drawn, jari_random_bits(&trial->random));
        order = mpz_cmp(digit, drawn);
    }
    mpz_clears(rest, whole, digit, drawn, NULL);
    return order > 0;
}

static uint64_t if_free(const struct trial *trial, const struct offer *offer, uint64_t value)
{
    return value & -(uint64_t)(trial->occupant[offer->seat] == JARI_NONE);
}

bool jari_weights_try(const struct weights *weights, struct trial *trial)
{
    for (uint32_t at = 0; at < weights->count; at++) {
        const struct turn *turn = &weights->turns[at];
        const struct offer *first = weights->offers + turn->first;
        uint64_t sum = 0;
        uint64_t kept = 1 << KEPT_BITS;
        for (const struct offer *offer = first; offer < weights->offers + turn->end; offer++) {
            sum += if_free(trial, offer, offer->weight);
            kept = keep(kept, if_free(trial, offer, offer->loss));
        }
        trial->work += 16 + 2 * (turn->end - turn->first);
        uint64_t point = jari_random_below_wide(&trial->random, turn->peak) / kept;
        if (point >= sum)
            return false;
        const struct offer *offer = first;
        for (; point >= if_free(trial, offer, offer->weight); offer++)
            point -= if_free(trial, offer, offer->weight);
        trial->chances[at] = offer->weight * kept;
        if (!jari_trial_seat(trial, weights->order[at], offer->seat))
            return false;
    }
    trial->work += 64 * (uint64_t)weights->count;
    return undo_rounding(weights, trial);
}
