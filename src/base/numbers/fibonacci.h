/* Seat changes in rows at reach 1, where people can only stay or swap with a neighbour. */
#ifndef JARI_BASE_NUMBERS_FIBONACCI_H
#define JARI_BASE_NUMBERS_FIBONACCI_H

#include <gmp.h>
#include <stddef.h>
#include <stdint.h>

/* Sets `product` to the seatings of separate stretches of these lengths: F(length + 1) each. It has
 * at most 0.7 bits a seat, and the caller must know that GMP can allocate a few times that. */
void jari_count_stretches(mpz_t product, const uint32_t *lengths, size_t count);

#endif
