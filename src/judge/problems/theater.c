#include <jari/theater.h>

#include "base/memory.h"
#include "base/messages/error.h"
#include "base/numbers/fibonacci.h"

struct jari_theater {
    char *count;
    uint32_t *stretches;
    size_t stretch_count;
};

/* Sorts the VIPs by marking them. */
static jari_status find_stretches(jari_theater *theater, size_t seats, const uint32_t *vips,
                                  size_t vip_count, jari_error *error)
{
    theater->stretch_count = vip_count + 1;
    uint32_t *stretches = theater->stretches = jari_allocate(vip_count + 1, sizeof *stretches);
    JARI_SCRATCH(scratch);
    uint64_t *is_vip; /* a bit per seat, from bit 1 */
    if (!stretches || !JARI_TAKE(&scratch, is_vip, seats / 64 + 1))
        return JARI_FAIL_MEMORY(error);
    for (size_t i = 0; i < vip_count; i++) {
        uint32_t seat = vips[i];
        if (seat < 1 || seat > seats)
            return JARI_FAIL(error, JARI_BAD_INPUT, "vip-outside-row",
                             "VIP seat {seat} is outside the row; use 1 to {most}", seat, seats);
        if (is_vip[seat / 64] >> seat % 64 & 1)
            return JARI_FAIL(error, JARI_BAD_INPUT, "vip-twice",
                             "VIP seat {seat} is given twice; give it once", seat);
        is_vip[seat / 64] |= UINT64_C(1) << seat % 64;
    }
    size_t previous = 0;
    for (size_t word = 0, found = 0; found < vip_count; word++)
        for (uint64_t bits = is_vip[word]; bits; bits &= bits - 1) {
            size_t seat = 64 * word + (size_t)__builtin_ctzll(bits);
            stretches[found++] = (uint32_t)(seat - previous - 1);
            previous = seat;
        }
    stretches[vip_count] = (uint32_t)(seats - previous);
    return JARI_OK;
}

static jari_status multiply(jari_theater *theater, jari_error *error)
{
    mpz_t product;
    mpz_init(product);
    jari_count_stretches(product, theater->stretches, theater->stretch_count);
    theater->count = jari_allocate(mpz_sizeinbase(product, 10) + 2, 1);
    if (theater->count)
        mpz_get_str(theater->count, 10, product);
    mpz_clear(product);
    return theater->count ? JARI_OK : JARI_FAIL_MEMORY(error);
}

jari_status jari_theater_solve(size_t seats, const uint32_t *vips, size_t vip_count,
                               jari_theater **theater, jari_error *error)
{
    *theater = NULL;
    if (seats < 1 || seats > JARI_THEATER_MAX_SEATS)
        return JARI_FAIL(error, JARI_BAD_INPUT, "bad-theater-size",
                         "a row cannot have {count} seats; give 1 to {most}", seats,
                         JARI_THEATER_MAX_SEATS);
    if (vip_count > seats)
        return JARI_FAIL(error, JARI_BAD_INPUT, "too-many-vips",
                         "{vips} VIPs do not fit in {seats} seats; give fewer", vip_count, seats);
    jari_theater *made = jari_allocate(1, sizeof *made);
    if (!made)
        return JARI_FAIL_MEMORY(error);
    jari_status status = find_stretches(made, seats, vips, vip_count, error);
    if (status == JARI_OK)
        status = multiply(made, error);
    if (status == JARI_OK)
        *theater = made;
    else
        jari_theater_free(made);
    return status;
}

void jari_theater_free(jari_theater *theater)
{
    if (!theater)
        return;
    free(theater->count);
    free(theater->stretches);
    free(theater);
}

const char *jari_theater_count(const jari_theater *theater)
{
    return theater->count;
}

const uint32_t *jari_theater_stretches(const jari_theater *theater, size_t *count)
{
    *count = theater->stretch_count;
    return theater->stretches;
}
