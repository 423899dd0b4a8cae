#include "graph/subgraph.h"

#include "base/memory.h"
#include "graph/matching.h"

bool jari_subgraph(const struct lists *graph, const uint32_t *members, uint32_t count,
                   uint32_t *place, struct lists *subgraph)
{
    size_t most = 0;
    for (uint32_t i = 0; i < count; i++)
        most += jari_list_size(graph, members[i]);
    if (!jari_lists_begin(subgraph, count, count) || !jari_lists_reserve(subgraph, most)) {
        jari_lists_free(subgraph);
        return false;
    }
    for (uint32_t i = 0; i < count; i++)
        place[members[i]] = i + 1;
    for (uint32_t i = 0; i < count; i++) {
        EACH_ITEM (w, graph, members[i])
            if (place[*w])
                jari_lists_add(subgraph, place[*w] - 1);
        jari_lists_end(subgraph);
    }
    for (uint32_t i = 0; i < count; i++)
        place[members[i]] = 0;
    return true;
}

/* Gives alternate sides to the component of `root` and lists it in `queue`. Returns its size. */
static uint32_t colour(const struct lists *graph, const uint8_t *present, uint32_t root,
                       uint8_t *side, uint32_t *queue, bool *bipartite)
{
    uint32_t size = 0;
    bool clash = false;
    queue[size++] = root;
    side[root] = SIDE_LEFT;
    for (uint32_t head = 0; head < size; head++) {
        uint32_t v = queue[head];
        uint8_t own = side[v];
        EACH_ITEM (w, graph, v) {
            clash |= side[*w] == own;
            if (side[*w] == SIDE_ABSENT && present[*w]) {
                side[*w] = own == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT;
                queue[size++] = *w;
            }
        }
    }
    *bipartite = !clash;
    return size;
}

bool jari_components(const struct lists *graph, const uint8_t *present,
                     struct components *components)
{
    uint32_t n = graph->count;
    *components = (struct components){
        .first = jari_allocate((size_t)n / 3 + 2, sizeof(uint32_t)), /* each has an odd cycle */
        .members = jari_allocate(n, sizeof(uint32_t)),
        .side = jari_allocate(n, 1),
    };
    uint32_t *label = jari_allocate(n, sizeof *label); /* from 1; 0 for the bipartite */
    bool ok = components->first && components->members && components->side && label;
    uint32_t listed = 0;
    for (uint32_t root = 0; ok && root < n; root++) {
        if (!present[root] || components->side[root] != SIDE_ABSENT)
            continue;
        bool bipartite;
        uint32_t *queue = components->members;
        uint32_t size = colour(graph, present, root, components->side, queue, &bipartite);
        if (bipartite)
            continue;
        components->first[++components->count] = listed; /* the next loop moves it to the end */
        listed += size;
        for (uint32_t i = 0; i < size; i++)
            label[queue[i]] = components->count;
    }
    for (uint32_t v = 0; listed && v < n; v++)
        if (label[v]) {
            components->members[components->first[label[v]]++] = v;
            components->side[v] = SIDE_ABSENT;
        }
    free(label);
    return ok;
}

void jari_components_free(struct components *components)
{
    free(components->first);
    free(components->members);
    free(components->side);
    *components = (struct components){0};
}

void jari_distances(const struct lists *graph, uint32_t from, double *distance, uint32_t *queue)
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
