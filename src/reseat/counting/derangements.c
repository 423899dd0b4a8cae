/* By inclusion and exclusion, the sum over k of (-1)^k C(banned, k) (seats - k)! / (seats -
 * people)!. Each term is a small ratio times the one before, so binary splitting sums them. */
#include "reseat/counting/count.h"

/* A run of ratios p/q: their product is p/q, and the sum of their running products is t/q. */
struct run {
    mpz_t p, q, t;
    uint32_t length;
};

static void join(struct run *left, struct run *right)
{
    mpz_mul(left->t, left->t, right->q);
    mpz_addmul(left->t, left->p, right->t);
    mpz_mul(left->p, left->p, right->p);
    mpz_mul(left->q, left->q, right->q);
    left->length += right->length;
    mpz_clears(right->p, right->q, right->t, NULL);
}

void jari_count_derangements(mpz_t count, uint32_t people, uint32_t seats, uint32_t banned)
{
    struct run runs[34];
    size_t used = 0;
    for (uint32_t k = 0; k <= banned; k++) {
        struct run *run = &runs[used++];
        bool cancels = banned == seats;
        mpz_init_set_si(run->p, !k ? 1 : cancels ? -1 : -(int32_t)(banned - k + 1));
        mpz_init(run->q);
        jari_mpz_set_wide(run->q, !k ? 1 : cancels ? k : (uint64_t)k * (seats - k + 1));
        mpz_init_set(run->t, run->p);
        run->length = 1;
        for (; used > 1 && (k == banned || runs[used - 2].length == runs[used - 1].length); used--)
            join(&runs[used - 2], &runs[used - 1]);
    }
    struct product first_term = {0};
    jari_product_arrange(&first_term, people, seats);
    jari_product_end(&first_term, count);
    mpz_mul(count, count, runs[0].t);
    mpz_divexact(count, count, runs[0].q);
    mpz_clears(runs[0].p, runs[0].q, runs[0].t, NULL);
}
