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
    jari_pool_free(&components->pool);
    components->count = 0;
    JARI_TAKE(&components->pool, components->first, (size_t)n / 3 + 2); /* each has an odd cycle */
    JARI_TAKE(&components->pool, components->members, n);
    JARI_TAKE(&components->pool, components->side, n);
    JARI_SCRATCH(scratch);
    uint32_t *label; /* from 1; 0 for the bipartite */
    if (!JARI_TAKE(&scratch, label, n) || components->pool.failed)
        return false;
    uint32_t listed = 0;
    for (uint32_t root = 0; root < n; root++) {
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
    return true;
}
