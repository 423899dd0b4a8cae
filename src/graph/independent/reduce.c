/* One rule: if v is a neighbour of u and of all u's other neighbours, a set that holds v can hold u
 * instead, so v goes. That covers leaves, twins and vertices whose neighbours form a clique. */
#include "graph/independent/independent.h"

#include "base/memory.h"
#include "graph/tuning.h"

struct reducer {
    const struct lists *graph;
    uint8_t *present, *waiting;
    uint32_t *stack, depth;
    uint32_t *beside; /* per vertex: 1 + the last vertex that it was seen to be, or to neighbour */
    uint32_t *around, *rivals;
    uint64_t steps;
};

static void drop(struct reducer *reducer, uint32_t v)
{
    const struct lists *graph = reducer->graph;
    reducer->present[v] = 0;
    EACH_ITEM (w, graph, v) {
        if (reducer->present[*w] && !reducer->waiting[*w]) {
            reducer->waiting[*w] = 1;
            reducer->stack[reducer->depth++] = *w;
        }
    }
}

/* Keeps the rivals that are w or its neighbours. Returns how many those are. */
static uint32_t sift(struct reducer *reducer, uint32_t w, uint32_t count)
{
    const struct lists *graph = reducer->graph;
    uint32_t *beside = reducer->beside, *rivals = reducer->rivals;
    beside[w] = w + 1;
    EACH_ITEM (other, graph, w)
        beside[*other] = w + 1;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        rivals[kept] = rivals[i];
        kept += beside[rivals[i]] == w + 1;
    }
    reducer->steps += jari_list_size(graph, w);
    return kept;
}

static void examine(struct reducer *reducer, uint32_t u)
{
    const struct lists *graph = reducer->graph;
    uint32_t degree = 0;
    EACH_ITEM (w, graph, u) {
        reducer->around[degree] = reducer->rivals[degree] = *w;
        degree += reducer->present[*w] != 0;
    }
    reducer->steps += jari_list_size(graph, u);
    /* The two ends of a list tend to lie far apart, so few rivals survive both. */
    uint32_t count = degree;
    for (uint32_t i = 0; i < degree && count; i++)
        count = sift(reducer, reducer->around[i % 2 ? degree - 1 - i / 2 : i / 2], count);
    for (uint32_t i = 0; i < count; i++)
        drop(reducer, reducer->rivals[i]);
}

bool jari_reduce(const struct lists *graph, uint8_t *present)
{
    uint32_t n = graph->count;
    struct reducer reducer = {.graph = graph, .present = present};
    JARI_SCRATCH(scratch);
    JARI_TAKE(&scratch, reducer.waiting, n);
    JARI_TAKE(&scratch, reducer.stack, n);
    JARI_TAKE(&scratch, reducer.beside, n);
    JARI_TAKE(&scratch, reducer.around, n);
    JARI_TAKE(&scratch, reducer.rivals, n);
    if (scratch.failed)
        return false;
    for (uint32_t v = n; v--;)
        if (present[v]) {
            reducer.waiting[v] = 1;
            reducer.stack[reducer.depth++] = v;
        }
    uint64_t most = JARI_MIN((uint64_t)graph->length * REDUCING_STEPS_PER_END, MOST_REDUCING_STEPS);
    while (reducer.depth && reducer.steps < most) {
        uint32_t u = reducer.stack[--reducer.depth];
        reducer.waiting[u] = 0;
        if (present[u])
            examine(&reducer, u);
    }
    return true;
}
