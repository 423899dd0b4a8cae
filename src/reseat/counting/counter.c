/* The methods that count one matrix, and what each would cost. */
#include "base/messages/error.h"
#include "reseat/counting/count.h"

#include <math.h>

static const double seconds_a_move = 6e-9, seconds_a_word = 0.4e-9, seconds_a_subset = 6e-9;
static const double most_bytes = 800e6;

/* A state's number is at most the product of the choices still to come. */
static double sweep_cost(const struct sweep *sweep, size_t shift)
{
    if (sweep->states == UINT64_MAX)
        return HUGE_VAL;
    double cost = 0;
    double bits = 0;
    for (uint32_t at = sweep->count; at--;) {
        const struct step *step = &sweep->steps[at];
        double choices = __builtin_popcountll(step->choices) + (sweep->idle != 0);
        bits += shift          ? 64 * (double)shift
                : sweep->spare ? log2(choices)
                               : log2(choices * 0.5 + 0.5);
        double words = 2 + bits / 64;
        if (2.5 * step->states * words * sizeof(uint64_t) > most_bytes)
            return HUGE_VAL;
        cost += step->states * (2 + choices / 3) * (seconds_a_move + words * seconds_a_word);
    }
    return cost;
}

/* For each seat, the people who may not have it. */
static bool list_bans(const struct lists *claimants, struct lists *bans)
{
    if (!jari_lists_begin(bans, claimants->count, claimants->range))
        return false;
    for (uint32_t seat = 0; seat < claimants->count; seat++) {
        uint32_t at = claimants->first[seat];
        for (uint32_t person = 0; person < claimants->range; person++)
            if (at < claimants->first[seat + 1] && claimants->items[at] == person)
                at++;
            else
                jari_lists_add(bans, person);
        jari_lists_end(bans);
    }
    return !bans->failed;
}

static bool plan_bans(struct counter *counter, const struct lists *claimants)
{
    struct lists bans;
    bool done = list_bans(claimants, &bans) && jari_sweep_plan(&counter->sweep, &bans, IDLE_ANY);
    /* No rook number passes the ways for each seat to hold one of its rooks or none. */
    size_t bits = 0;
    for (uint32_t seat = 0; done && seat < bans.count; seat++)
        for (uint32_t size = jari_list_size(&bans, seat); size; size >>= 1)
            bits++;
    counter->rook_words = bits / 64 + 1;
    jari_lists_free(&bans);
    return done;
}

bool jari_counter_plan(struct counter *counter, const struct lists *matrix, enum method method)
{
    *counter = (struct counter){.method = method, .cost = HUGE_VAL, .matrix = matrix};
    if (method == METHOD_SUBSETS) {
        if (matrix->range <= MOST_SUBSET_SEATS)
            counter->cost = 2e-5 + ldexp(seconds_a_subset, (int)matrix->range);
        return true;
    }
    bool done = false;
    if (method == METHOD_SWEEP) {
        done = jari_sweep_plan(&counter->sweep, matrix, IDLE_NONE);
    } else {
        struct lists claimants;
        done = jari_lists_invert(matrix, &claimants) &&
               (method == METHOD_SWEEP_BANS
                    ? plan_bans(counter, &claimants)
                    : jari_sweep_plan(&counter->sweep, &claimants, IDLE_SURPLUS));
        jari_lists_free(&claimants);
    }
    if (done)
        counter->cost = sweep_cost(&counter->sweep, counter->rook_words);
    return done;
}

/* With r(k) ways to break k bans, the count is the sum of (-1)^k r(k) (m - k)! / (m - n)!. */
static void exclude_rooks(const struct counter *counter, const mpz_t polynomial, mpz_t count)
{
    size_t width = counter->rook_words * LIMBS_IN_A_WORD;
    size_t size = mpz_size(polynomial);
    mpz_set_ui(count, 1);
    for (size_t k = 1; k <= counter->matrix->count; k++) {
        mpz_mul_ui(count, count, counter->matrix->range - k + 1);
        if (k * width >= size)
            continue;
        mpz_t rooks;
        mpz_roinit_n(rooks, mpz_limbs_read(polynomial) + k * width,
                     (mp_size_t)JARI_MIN(width, size - k * width));
        if (k % 2)
            mpz_sub(count, count, rooks);
        else
            mpz_add(count, count, rooks);
    }
}

jari_status jari_counter_run(struct counter *counter, struct search *search, mpz_t count,
                             jari_error *error)
{
    if (counter->method == METHOD_SUBSETS)
        return jari_count_by_subsets(counter->matrix, search, count, error);
    if (counter->method != METHOD_SWEEP_BANS)
        return jari_sweep_count(&counter->sweep, 0, search, count, error);
    mpz_t polynomial;
    mpz_init(polynomial);
    jari_status status =
        jari_sweep_count(&counter->sweep, counter->rook_words, search, polynomial, error);
    if (status == JARI_OK)
        exclude_rooks(counter, polynomial, count);
    mpz_clear(polynomial);
    return status;
}
