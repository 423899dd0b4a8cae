/* Orders of a matrix's rows that keep a sweep's window narrow. They need no geometry, so they serve
 * rows, rings, rooms and the tangle of several histories alike. */
#include "reseat/counting/sweep.h"

#include <string.h>

bool jari_order_by_breadth(const struct lists *matrix, uint32_t *order, uint32_t count)
{
    struct lists claimants;
    struct visits visits = {0};
    bool ready = jari_lists_invert(matrix, &claimants) && jari_visits_begin(&visits, matrix);
    for (uint32_t row = 0, placed = 0; ready && placed < count; row++) {
        if (visits.lists[row] || !jari_list_size(matrix, row))
            continue;
        /* The first pass finds a far end, so that the second advances on one front, not two. */
        uint32_t seats = 0;
        visits.stamp = 1;
        uint32_t *found = order + placed;
        uint32_t size = jari_lists_component(matrix, &claimants, row, &visits, found, &seats);
        visits.stamp = 2;
        placed += jari_lists_component(matrix, &claimants, found[size - 1], &visits, found, &seats);
    }
    jari_lists_free(&claimants);
    jari_visits_free(&visits);
    return ready;
}

/* How much a row widens the window. Ties go to the row that has more seats in it already. */
static int64_t growth(const struct lists *matrix, uint32_t row, const uint32_t *waiting,
                      const uint8_t *opened)
{
    int64_t growth = 0;
    EACH_ITEM (seat, matrix, row)
        growth += (!opened[*seat] - (waiting[*seat] == 1)) * (int64_t)WIDEST_WINDOW - opened[*seat];
    return growth;
}

bool jari_order_greedily(const struct lists *matrix, uint32_t *order, uint32_t count)
{
    uint32_t *waiting = jari_allocate(matrix->range, sizeof *waiting);
    uint8_t *opened = jari_allocate(matrix->range, 1);
    bool ready = waiting && opened;
    for (size_t i = 0; ready && i < matrix->length; i++)
        waiting[matrix->items[i]]++;
    for (uint32_t step = 0; ready && step < count; step++) {
        uint32_t best = step;
        int64_t least = growth(matrix, order[step], waiting, opened);
        for (uint32_t other = step + 1; step && other < count; other++) {
            int64_t grows = growth(matrix, order[other], waiting, opened);
            if (grows < least) {
                least = grows;
                best = other;
            }
        }
        uint32_t row = order[best];
        memmove(order + step + 1, order + step, (best - step) * sizeof *order);
        order[step] = row;
        EACH_ITEM (seat, matrix, row) {
            waiting[*seat]--;
            opened[*seat] = true;
        }
    }
    free(waiting);
    free(opened);
    return ready;
}
