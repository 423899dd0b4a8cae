#include "reseat/counting/sweep.h"

#include "reseat/effort.h"

#include <string.h>

enum { LARGEST_LAYER = 1 << 30 };

struct window {
    uint32_t width;
    uint32_t seats[WIDEST_WINDOW];
    uint32_t *last; /* per seat: one more than the last step that wants it */
    uint8_t *bit;   /* per seat: one more than its bit, or 0 before it joins */
};

static uint64_t count_states(const struct step *layer)
{
    uint64_t states = 0;
    for (unsigned taken = layer->least; taken <= layer->most; taken++) {
        uint64_t ways = 1;
        for (unsigned i = 0; i < JARI_MIN(taken, layer->width - taken) && ways <= LARGEST_LAYER;
             i++)
            ways = ways * (layer->width - i) / (i + 1);
        states += ways;
    }
    return states;
}

static bool open_seats(struct window *window, const struct lists *matrix, uint32_t row,
                       struct step *step)
{
    EACH_ITEM (seat, matrix, row) {
        if (window->bit[*seat])
            continue;
        if (window->width == WIDEST_WINDOW)
            return false;
        uint32_t at = window->width++;
        for (; at && window->last[window->seats[at - 1]] > window->last[*seat]; at--)
            window->seats[at] = window->seats[at - 1];
        window->seats[at] = *seat;
        step->opened += (step->opened >> at << at) + ((uint64_t)1 << at);
    }
    for (uint32_t at = 0; at < window->width; at++)
        window->bit[window->seats[at]] = (uint8_t)(at + 1);
    return true;
}

static uint64_t lay_steps(struct sweep *sweep, const struct lists *matrix, struct window *window)
{
    uint64_t states = 1;
    int64_t closed = 0;
    sweep->steps[0] = (struct step){.states = 1};
    sweep->width = 0;
    for (uint32_t done = 1; done <= sweep->count; done++) {
        uint32_t row = sweep->order[done - 1];
        struct step *step = &sweep->steps[done - 1];
        if (!open_seats(window, matrix, row, step))
            return UINT64_MAX;
        for (uint32_t at = matrix->first[row]; at < matrix->first[row + 1]; at++) {
            sweep->bits[at] = (uint8_t)(window->bit[matrix->items[at]] - 1);
            step->choices |= (uint64_t)1 << sweep->bits[at];
        }
        while (step->closing < window->width && window->last[window->seats[step->closing]] == done)
            step->closing++;
        window->width -= step->closing;
        memmove(window->seats, window->seats + step->closing, window->width * sizeof(uint32_t));
        closed += step->closing;
        /* Each row so far is idle, in a closed seat, or in the window. */
        int64_t least = done - JARI_MIN(done, sweep->idle) - closed;
        int64_t most = done - closed + JARI_MIN(closed, sweep->spare);
        step[1] = (struct step){.width = (uint8_t)window->width,
                                .least = (uint8_t)JARI_MAX(least, 0),
                                .most = (uint8_t)JARI_MIN(most, window->width)};
        uint64_t layer = count_states(step + 1);
        if (layer > LARGEST_LAYER)
            return UINT64_MAX;
        step[1].states = (uint32_t)layer;
        states += layer;
        sweep->width = JARI_MAX(sweep->width, step[1].width);
    }
    return states;
}

static bool follow_order(struct sweep *sweep, const struct lists *matrix, enum idling idling)
{
    struct window window = {.last = jari_allocate(matrix->range, sizeof *window.last),
                            .bit = jari_allocate(matrix->range, 1)};
    bool ready = window.last && window.bit;
    if (ready) {
        uint32_t seats = 0;
        for (uint32_t step = 0; step < sweep->count; step++)
            EACH_ITEM (seat, matrix, sweep->order[step]) {
                seats += !window.last[*seat];
                window.last[*seat] = step + 1;
            }
        uint32_t seated = idling == IDLE_NONE ? sweep->count : idling == IDLE_SURPLUS ? seats : 0;
        sweep->idle = sweep->count - seated;
        sweep->spare = seats - seated;
        sweep->states = lay_steps(sweep, matrix, &window);
    }
    free(window.last);
    free(window.bit);
    return ready;
}

/* Keeps the new order only if it has fewer states. */
static bool try_order(struct sweep *sweep, const struct lists *matrix, enum idling idling,
                      bool (*reorder)(const struct lists *matrix, uint32_t *order, uint32_t count))
{
    uint64_t states = sweep->states;
    size_t bytes = sweep->count * sizeof *sweep->order;
    uint32_t *before = jari_allocate(sweep->count, sizeof *before);
    if (!before)
        return false;
    memcpy(before, sweep->order, bytes);
    bool done = reorder(matrix, sweep->order, sweep->count) && follow_order(sweep, matrix, idling);
    if (done && sweep->states > states) {
        memcpy(sweep->order, before, bytes);
        done = follow_order(sweep, matrix, idling);
    }
    free(before);
    return done;
}

bool jari_sweep_plan(struct sweep *sweep, const struct lists *matrix, enum idling idling)
{
    *sweep = (struct sweep){.states = UINT64_MAX};
    for (uint32_t row = 0; row < matrix->count; row++)
        if (jari_list_size(matrix, row) > WIDEST_WINDOW)
            return true;
    sweep->order = jari_allocate(matrix->count, sizeof *sweep->order);
    sweep->steps = jari_allocate((size_t)matrix->count + 1, sizeof *sweep->steps);
    sweep->bits = jari_allocate(matrix->length, 1);
    if (!sweep->order || !sweep->steps || !sweep->bits)
        return false;
    for (uint32_t row = 0; row < matrix->count; row++)
        if (jari_list_size(matrix, row))
            sweep->order[sweep->count++] = row;
    bool done = follow_order(sweep, matrix, idling);
    if (done && sweep->states / NARROW_LAYER > sweep->count)
        done = try_order(sweep, matrix, idling, jari_order_by_breadth);
    if (done && sweep->states / WIDE_LAYER > sweep->count &&
        (uint64_t)sweep->count * matrix->length <= MOST_GREEDY_WORK)
        done = try_order(sweep, matrix, idling, jari_order_greedily);
    return done;
}

void jari_sweep_free(struct sweep *sweep)
{
    free(sweep->order);
    free(sweep->steps);
    free(sweep->bits);
    free(sweep->ranks);
    *sweep = (struct sweep){0};
}
