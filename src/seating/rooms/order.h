/* Sorting seats by a key, in linear time. */
#ifndef JARI_SEATING_ROOMS_ORDER_H
#define JARI_SEATING_ROOMS_ORDER_H

#include <stdbool.h>
#include <stdint.h>

struct keyed {
    uint64_t key;
    uint32_t seat;
};

/* Stable, so sorting by x and then by y gives reading order. False if memory runs out. */
bool jari_sort_keyed(struct keyed *items, uint32_t count);

/* A key that sorts as the finite `value` does. */
uint64_t jari_key_of(double value);

#endif
