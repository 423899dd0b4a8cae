/* A sweep seats the rows of a matrix one at a time. All that it remembers of the past is its state:
 * which seats are taken in the window, the seats wanted both by an earlier row and by a later one.
 * The states before a step form a layer and are numbered by rank, so no state is ever stored. */
#ifndef JARI_RESEAT_COUNTING_SWEEP_H
#define JARI_RESEAT_COUNTING_SWEEP_H

#include "base/lists.h"

enum { WIDEST_WINDOW = 63 };

/* A bit stands for a seat of the window. The seats that leave it first have the lowest bits. */
struct step {
    uint64_t opened;     /* where seats join the window for this step */
    uint64_t choices;    /* the row's seats, once those have joined */
    uint32_t states;     /* in the layer before the step */
    uint8_t width;       /* of that layer's window */
    uint8_t least, most; /* seats taken in it */
    uint8_t closing;     /* seats that leave afterwards */
};

struct sweep {
    uint32_t count;
    uint32_t idle, spare; /* how many rows may go without a seat, and seats without a row */
    uint32_t *order;      /* the rows that have any choice */
    struct step *steps;   /* one more than `count`, for the last layer */
    uint8_t *bits;        /* parallel to the matrix's items: each choice's bit in its step */
    uint64_t states;      /* in all layers; UINT64_MAX if the window or a layer is too large */
    uint8_t width;        /* the widest layer */
    struct ranks *ranks;
};

enum idling {
    IDLE_NONE,    /* every row gets a seat */
    IDLE_SURPLUS, /* every seat gets a row */
    IDLE_ANY
};

/* Finds an order that keeps the window narrow. Unless any may idle, a full seating must exist.
 * False if out of memory. Free the sweep either way. */
bool jari_sweep_plan(struct sweep *sweep, const struct lists *matrix, enum idling idling);
void jari_sweep_free(struct sweep *sweep);

/* Two ways to reorder the `count` rows that have any choice. False if out of memory. The second
 * breaks ties by the order given, and takes time in rows times choices. */
bool jari_order_by_breadth(const struct lists *matrix, uint32_t *order, uint32_t count);
bool jari_order_greedily(const struct lists *matrix, uint32_t *order, uint32_t count);

#endif
