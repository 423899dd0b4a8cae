/* Counts along a sweep, from the last layer back. The numbers of a layer lie end to end in limbs of
 * our own, all as long as the longest, so GMP allocates nothing. */
#include "base/messages/error.h"
#include "reseat/counting/count.h"
#include "reseat/counting/layer.h"

#include <string.h>

enum { LIMBS_IN_A_SPAN = 1 << 17, LIMBS_IN_A_MOVE = 12 };

struct numbers {
    mp_limb_t *limbs;
    size_t capacity, stride;
};

struct tally {
    const struct sweep *sweep;
    size_t shift; /* in limbs */
    struct numbers now, later;
    size_t later_used; /* limbs past these are 0 in every number */
    atomic_size_t used;
};

static void add_up(const struct tally *tally, const struct moves *moves, mp_limb_t *sum)
{
    const struct numbers *later = &tally->later;
    size_t used = tally->later_used;
    mp_limb_t *shifted = sum + tally->shift;
    memset(sum, 0, tally->now.stride * sizeof *sum);
    for (uint32_t i = 0; i < moves->count; i++)
        shifted[used] += mpn_add_n(shifted, shifted, later->limbs + moves->ranks[i] * later->stride,
                                   (mp_size_t)used);
    if (moves->idle != UINT32_MAX)
        mpn_add(sum, sum, (mp_size_t)tally->now.stride, later->limbs + moves->idle * later->stride,
                (mp_size_t)used);
}

static void count_span(void *context, struct span span)
{
    struct tally *tally = context;
    size_t used = 1;
    for (uint32_t rank = span.from; rank < span.to; rank++) {
        struct moves moves;
        jari_find_moves(tally->sweep, span.layer, span.state, &moves);
        mp_limb_t *sum = tally->now.limbs + rank * tally->now.stride;
        add_up(tally, &moves, sum);
        size_t length = tally->now.stride;
        while (length > used && !sum[length - 1])
            length--;
        used = length;
        span.state = jari_next_state(span.layer, span.state);
    }
    size_t longest = tally->used;
    while (longest < used && !atomic_compare_exchange_weak(&tally->used, &longest, used))
        continue;
}

static bool make_room(struct numbers *numbers, size_t count, size_t stride)
{
    numbers->stride = stride;
    if (count * stride <= numbers->capacity)
        return true;
    free(numbers->limbs);
    numbers->capacity = count * stride + count * stride / 4;
    numbers->limbs = malloc(numbers->capacity * sizeof *numbers->limbs);
    return numbers->limbs;
}

static jari_status count_layers(struct tally *tally, struct search *search, mpz_t sum,
                                jari_error *error)
{
    if (!make_room(&tally->now, 1, 1))
        return JARI_FAIL_MEMORY(error);
    tally->now.limbs[0] = 1;
    tally->used = 1;
    for (uint32_t step = tally->sweep->count; step--;) {
        struct numbers spent = tally->later;
        tally->later = tally->now;
        tally->now = spent;
        tally->later_used = atomic_exchange(&tally->used, 1);
        size_t stride = tally->later_used + tally->shift + 1;
        if (!make_room(&tally->now, tally->sweep->steps[step].states, stride))
            return JARI_FAIL_MEMORY(error);
        uint32_t most = (uint32_t)(LIMBS_IN_A_SPAN / (stride + LIMBS_IN_A_MOVE)) + 1;
        if (!jari_share_layer(tally->sweep, step, most, search, count_span, tally))
            return jari_search_give_up(search, error);
    }
    mpz_t view;
    mpz_set(sum, mpz_roinit_n(view, tally->now.limbs, (mp_size_t)tally->now.stride));
    return JARI_OK;
}

jari_status jari_sweep_count(struct sweep *sweep, size_t shift, struct search *search, mpz_t sum,
                             jari_error *error)
{
    struct tally tally = {.sweep = sweep, .shift = shift * LIMBS_IN_A_WORD};
    jari_status status =
        jari_sweep_rank(sweep) ? count_layers(&tally, search, sum, error) : JARI_FAIL_MEMORY(error);
    free(tally.now.limbs);
    free(tally.later.limbs);
    return status;
}
