#include "reseat/fibonacci.h"

enum { MOST_PARTS = 64 };

/* Each part is kept over twice as long as the next, so only numbers of like size are multiplied
 * and the whole costs little more than its last multiplication. */
void jari_count_stretches(mpz_t product, const uint32_t *lengths, size_t count)
{
    mpz_t parts[MOST_PARTS];
    size_t used = 0;
    for (size_t i = 0; i < MOST_PARTS; i++)
        mpz_init(parts[i]);
    for (size_t i = 0; i < count; i++) {
        if (lengths[i] < 2)
            continue;
        mpz_fib_ui(parts[used++], (unsigned long)lengths[i] + 1);
        for (; used > 1 && mpz_size(parts[used - 2]) <= 2 * mpz_size(parts[used - 1]); used--)
            mpz_mul(parts[used - 2], parts[used - 2], parts[used - 1]);
    }
    mpz_set_ui(product, 1);
    while (used)
        mpz_mul(product, product, parts[--used]);
    for (size_t i = 0; i < MOST_PARTS; i++)
        mpz_clear(parts[i]);
}
