/* A product of many factors, at little more than the cost of its last multiplication. */
#ifndef JARI_BASE_NUMBERS_PRODUCT_H
#define JARI_BASE_NUMBERS_PRODUCT_H

#include <gmp.h>
#include <stddef.h>

/* Start one with `used` at 0, and always end it. */
struct product {
    size_t used;
    mpz_t parts[64];
};

/* Takes the value of `factor`, and leaves it 0. */
void jari_product_take(struct product *product, mpz_t factor);

/* Multiplies by the ways to seat `people` in `seats`, which are at least as many. */
void jari_product_arrange(struct product *product, unsigned long people, unsigned long seats);

void jari_product_end(struct product *product, mpz_t result);

#endif
