/* Draws without a count, by rejection against a bound on the permanent, as Huber and Law do.
 *
 * Each person has a share x. The demand u for a seat is a constant plus the shares of those who may
 * take it and have yet to choose. With u taken after their own turn, a person takes a free seat
 * with probability x / u, times u / (u + x) for each of their free seats, over the peak that the
 * sum of these can reach. Along a seating each seat's factors telescope, whenever it is taken, so
 * all seatings are equally likely for any shares. Good shares only make trials fail less often. */
#ifndef JARI_RESEAT_DRAWING_WEIGHTS_H
#define JARI_RESEAT_DRAWING_WEIGHTS_H

#include "reseat/drawing/trial.h"

#include <gmp.h>

struct weights {
    uint32_t count;
    uint32_t *order;
    struct turn {
        uint64_t peak;
        uint32_t share, first, end;
    } * turns;
    /* Both fractions are in units of 2^-32, and rounded so as to raise the probability. */
    struct offer {
        uint64_t weight; /* x / u */
        uint32_t loss;   /* x / (u + x) */
        uint32_t seat;
    } * offers;
    /* What the chances of a seating's turns would multiply to without rounding. */
    mpz_t numerator, denominator;
};

/* The listed people must be able to sit. False if out of memory. Free the weights either way. */
bool jari_weights_make(struct weights *weights, const struct allowed_seats *allowed);
void jari_weights_free(struct weights *weights);

bool jari_weights_try(const struct weights *weights, struct trial *trial);

#endif
