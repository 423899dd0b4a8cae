#include "graph/independent/part.h"

#include "base/memory.h"
#include "graph/cliques.h"
#include "graph/subgraph.h"

#include <math.h>
#include <string.h>

/* Per vertex of a connected graph, the edges between it and `from`. Fills `queue` with the vertices
 * from the nearest to the farthest. */
static void find_distances(const struct lists *graph, uint32_t from, double *distance,
                           uint32_t *queue)
{
    for (uint32_t v = 0; v < graph->count; v++)
        distance[v] = -1;
    uint32_t size = 0;
    queue[size++] = from;
    distance[from] = 0;
    for (uint32_t head = 0; head < size; head++) {
        uint32_t v = queue[head];
        EACH_ITEM (other, graph, v)
            if (distance[*other] < 0) {
                distance[*other] = distance[v] + 1;
                queue[size++] = *other;
            }
    }
}

/* Stands in for coordinates: the distances from one end of the graph and from one flank. */
static bool invent_coordinates(struct part *part)
{
    uint32_t n = part->graph.count;
    uint32_t *queue = jari_allocate(n, sizeof *queue);
    if (!queue)
        return false;
    find_distances(&part->graph, 0, part->x, queue);
    find_distances(&part->graph, queue[n - 1], part->x, queue);
    find_distances(&part->graph, queue[n / 2], part->y, queue);
    free(queue);
    return true;
}

bool jari_part_cut(const struct lists *graph, const double *x, const double *y,
                   const uint32_t *members, uint32_t count, uint32_t *place, struct part *part)
{
    *part = (struct part){
        .origin = jari_allocate(count, sizeof(uint32_t)),
        .x = jari_allocate(count, sizeof(double)),
        .y = jari_allocate(count, sizeof(double)),
        .chosen = jari_allocate(count, 1),
    };
    if (!part->origin || !part->x || !part->y || !part->chosen ||
        !jari_subgraph(graph, members, count, place, &part->graph) ||
        !jari_clique_bound(&part->graph, &part->bound))
        return false;
    memcpy(part->origin, members, count * sizeof *members);
    part->size = jari_fill_set(&part->graph, NULL, part->chosen);
    if (!x || !y)
        return invent_coordinates(part);
    for (uint32_t v = 0; v < count; v++) {
        part->x[v] = x[members[v]];
        part->y[v] = y[members[v]];
    }
    return true;
}

void jari_part_free(struct part *part)
{
    jari_lists_free(&part->graph);
    free(part->origin);
    free(part->x);
    free(part->y);
    free(part->chosen);
    *part = (struct part){0};
}

uint32_t jari_fill_set(const struct lists *graph, const uint8_t *usable, uint8_t *chosen)
{
    uint32_t size = 0;
    for (uint32_t v = 0; v < graph->count; v++) {
        if (!chosen[v] && (!usable || usable[v])) {
            uint32_t at = graph->first[v];
            while (at < graph->first[v + 1] && !chosen[graph->items[at]])
                at++;
            chosen[v] = at == graph->first[v + 1];
        }
        size += chosen[v];
    }
    return size;
}

void jari_part_offer(struct part *part, uint8_t *chosen)
{
    uint32_t size = jari_fill_set(&part->graph, NULL, chosen);
    if (size > part->size) {
        memcpy(part->chosen, chosen, part->graph.count);
        part->size = size;
    }
}

struct extent jari_part_extent(const struct part *part, const double *coordinate)
{
    const struct lists *graph = &part->graph;
    struct extent extent = {.low = HUGE_VAL, .high = -HUGE_VAL};
    for (uint32_t v = 0; v < graph->count; v++) {
        extent.low = JARI_MIN(extent.low, coordinate[v]);
        extent.high = JARI_MAX(extent.high, coordinate[v]);
        EACH_ITEM (other, graph, v)
            extent.edge = JARI_MAX(extent.edge, coordinate[v] - coordinate[*other]);
    }
    double hops = extent.edge > 0 ? (extent.high - extent.low) / extent.edge : 1;
    extent.hops = fmax(fmin(hops, graph->count), 1);
    return extent;
}
