#include "graph/cliques.h"

#include "base/memory.h"
#include "graph/tuning.h"

/* Listing them all works on a word of bits per neighbourhood. */
enum { MOST_NEIGHBOURS = 64 };

static bool append(struct lists *cliques, const uint32_t *members, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++)
        jari_lists_add(cliques, members[i]);
    jari_lists_end(cliques);
    return !cliques->failed;
}

/* Sets a bit in linked[i] for each neighbour that v's i-th neighbour shares with v. */
static void link_neighbours(const struct lists *graph, uint32_t v, uint32_t *place,
                            uint64_t *linked)
{
    const uint32_t *around = graph->items + graph->first[v];
    uint32_t degree = jari_list_size(graph, v);
    for (uint32_t i = 0; i < degree; i++)
        place[around[i]] = i + 1;
    for (uint32_t i = 0; i < degree; i++) {
        linked[i] = 0;
        EACH_ITEM (other, graph, around[i])
            if (place[*other])
                linked[i] |= UINT64_C(1) << (place[*other] - 1);
    }
    for (uint32_t i = 0; i < degree; i++)
        place[around[i]] = 0;
}

/* A level of Bron and Kerbosch's search: who could join, who could but has had their turn, and who
 * is still to be tried. */
struct level {
    uint64_t open, done, untried;
};

static struct level enter(const uint64_t *linked, uint64_t open, uint64_t done)
{
    struct level level = {open, done, open};
    for (uint64_t pivots = open | done; pivots; pivots &= pivots - 1) {
        uint64_t untried = open & ~linked[__builtin_ctzll(pivots)];
        if (__builtin_popcountll(untried) < __builtin_popcountll(level.untried))
            level.untried = untried;
    }
    return level;
}

/* Lists the maximal cliques whose lowest vertex is v, until there are `most` in all. */
static bool list_from(const struct lists *graph, uint32_t v, uint32_t *place, uint64_t most,
                      struct lists *cliques)
{
    const uint32_t *around = graph->items + graph->first[v];
    uint64_t linked[MOST_NEIGHBOURS] = {0}, later = 0, earlier = 0;
    link_neighbours(graph, v, place, linked);
    for (uint32_t i = 0; i < jari_list_size(graph, v); i++)
        *(around[i] > v ? &later : &earlier) |= UINT64_C(1) << i;
    uint32_t clique[MOST_NEIGHBOURS + 1] = {v};
    struct level levels[MOST_NEIGHBOURS + 1];
    levels[0] = enter(linked, later, earlier);
    for (uint32_t size = 1; size && cliques->count < most;) {
        struct level *level = &levels[size - 1];
        if (!level->untried) {
            size--;
            continue;
        }
        int i = __builtin_ctzll(level->untried);
        uint64_t open = level->open & linked[i], done = level->done & linked[i];
        level->untried &= level->untried - 1;
        level->open &= ~(UINT64_C(1) << i);
        level->done |= UINT64_C(1) << i;
        clique[size] = around[i];
        if (open)
            levels[size++] = enter(linked, open, done);
        else if (!done && !append(cliques, clique, size + 1))
            return false;
    }
    return true;
}

/* Grows a clique from v greedily, trying its neighbours in turn from the one at `start` and passing
 * over any that are `taken`. `links` is scratch per vertex. Returns the size. */
static uint32_t grow(const struct lists *graph, uint32_t v, uint32_t start, const uint8_t *taken,
                     uint32_t *links, uint32_t *clique)
{
    const uint32_t *around = graph->items + graph->first[v];
    uint32_t degree = jari_list_size(graph, v), size = 0;
    clique[size++] = v;
    for (uint32_t i = 0; i < degree; i++)
        links[around[i]] = 1;
    for (uint32_t i = start; i < start + degree; i++) {
        uint32_t w = around[i < degree ? i : i - degree];
        if (links[w] != size || (taken && taken[w]))
            continue;
        clique[size++] = w;
        EACH_ITEM (other, graph, w)
            links[*other]++;
    }
    return size;
}

/* Grows a clique from each edge to a later vertex that those of the same vertex have left out. */
static bool list_some(const struct lists *graph, uint32_t *links, struct lists *cliques)
{
    JARI_SCRATCH(scratch);
    uint32_t *clique, *joined;
    JARI_TAKE(&scratch, clique, graph->count);
    JARI_TAKE(&scratch, joined, graph->count);
    bool ok = !scratch.failed;
    cliques->count = 0;
    cliques->length = 0;
    for (uint32_t v = 0; ok && v < graph->count; v++)
        for (uint32_t i = 0; ok && i < jari_list_size(graph, v); i++) {
            uint32_t w = graph->items[graph->first[v] + i];
            if (w < v || joined[w] == v + 1)
                continue;
            uint32_t size = grow(graph, v, i, NULL, links, clique);
            for (uint32_t k = 0; k < size; k++)
                joined[clique[k]] = v + 1;
            ok = append(cliques, clique, size);
        }
    return ok;
}

bool jari_maximal_cliques(const struct lists *graph, struct lists *cliques)
{
    JARI_SCRATCH(scratch);
    uint32_t *marks;
    JARI_TAKE(&scratch, marks, graph->count);
    uint64_t most = (uint64_t)graph->count * CLIQUES_PER_VERTEX;
    bool ok = jari_lists_begin(cliques, graph->count, graph->count) && marks, dense = false;
    for (uint32_t v = 0; v < graph->count; v++)
        dense |= jari_list_size(graph, v) > MOST_NEIGHBOURS;
    for (uint32_t v = 0; ok && !dense && v < graph->count; v++) {
        ok = list_from(graph, v, marks, most, cliques);
        dense = cliques->count >= most;
    }
    return ok && (!dense || list_some(graph, marks, cliques));
}

bool jari_clique_bound(const struct lists *graph, uint32_t *bound)
{
    uint8_t *taken;
    uint32_t *links, *clique;
    JARI_SCRATCH(scratch);
    JARI_TAKE(&scratch, taken, graph->count);
    JARI_TAKE(&scratch, links, graph->count);
    JARI_TAKE(&scratch, clique, graph->count);
    *bound = 0;
    for (uint32_t v = 0; !scratch.failed && v < graph->count; v++) {
        if (taken[v])
            continue;
        for (uint32_t size = grow(graph, v, 0, taken, links, clique); size--;)
            taken[clique[size]] = 1;
        ++*bound;
    }
    return !scratch.failed;
}
