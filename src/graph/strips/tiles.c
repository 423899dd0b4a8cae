#include "graph/strips/tiles.h"

#include "base/memory.h"
#include "graph/strips/strips.h"
#include "graph/tuning.h"

#include <math.h>

bool jari_use_strips(struct part *part, bool sweeping, struct attempt *attempt,
                     struct effort *effort)
{
    if (jari_part_proven(part) || effort->over)
        return true;
    double count = fmax(round(jari_part_extent(part, part->y).hops / attempt->thickness), 1);
    struct strips strips JARI_FREED_BY(jari_strips_free) = {0};
    if (!jari_strips_build(part, (uint32_t)count, attempt->shift, effort, &strips))
        return false;
    attempt->overflowed |= !strips.count;
    if (!strips.count)
        return true;
    attempt->nodes += strips.node_count;
    attempt->layers += strips.layer_count;
    attempt->most_nodes = JARI_MAX(attempt->most_nodes, strips.node_count);
    jari_strips_price(&strips, part, PRICING_PASSES * attempt->zeal, effort);
    if (!sweeping || jari_part_proven(part) || effort->over)
        return true;
    /* A single strip's promises are exact, so following the best of them is enough. */
    uint64_t beam = strips.count == 1 ? 1
                                      : (uint64_t)strips.node_count / part->graph.count *
                                            attempt->zeal * BEAM_PER_NODE;
    beam = JARI_MIN(beam, jari_widest_beam(&strips, part));
    return jari_sweep(&strips, part, (uint32_t)beam, effort);
}

struct tiling {
    double *tile;    /* per vertex: a number that only its tile has */
    uint32_t *order; /* the vertices by tile, and in each by x, so that a tile is laid out */
    uint32_t *place; /* scratch for jari_part_cut */
};

static double cell_of(double coordinate, struct extent extent, double side, double shift)
{
    if (extent.hops <= side)
        return 0;
    return floor((coordinate - extent.low) / (extent.high - extent.low) * extent.hops / side +
                 shift);
}

static bool lay_tiles(const struct part *part, double side, double shift, struct tiling *tiling,
                      struct pool *pool, struct effort *effort)
{
    uint32_t n = part->graph.count;
    JARI_TAKE(pool, tiling->tile, n);
    JARI_TAKE(pool, tiling->order, n);
    JARI_TAKE(pool, tiling->place, n);
    if (pool->failed)
        return false;
    struct extent along = jari_part_extent(part, part->x), across = jari_part_extent(part, part->y);
    for (uint32_t v = 0; v < n; v++)
        tiling->tile[v] = cell_of(part->x[v], along, side, shift) * (2.0 * n + 2) +
                          cell_of(part->y[v], across, side, fmod(2 * shift, 1));
    jari_spend(effort, 200 * (uint64_t)n + 10 * (uint64_t)part->graph.first[n]);
    return jari_sort_by(tiling->tile, part->x, n, tiling->order);
}

/* Where in the order the tile that begins at `first` ends. */
static uint32_t end_of_tile(const struct tiling *tiling, uint32_t first, uint32_t vertices)
{
    uint32_t end = first + 1;
    while (end < vertices && tiling->tile[tiling->order[end]] == tiling->tile[tiling->order[first]])
        end++;
    return end;
}

bool jari_bound_tiles(struct part *part, double size, struct attempt *attempt,
                      struct effort *effort)
{
    uint32_t n = part->graph.count, bound = 0;
    double area = jari_part_extent(part, part->x).hops * jari_part_extent(part, part->y).hops;
    struct tiling tiling;
    JARI_SCRATCH(scratch);
    bool ok = lay_tiles(part, sqrt(area * size / n), 0, &tiling, &scratch, effort);
    /* Once the effort is spent, the remaining tiles still count with their greedy bounds. */
    for (uint32_t first = 0, end; ok && first < n; first = end) {
        end = end_of_tile(&tiling, first, n);
        struct part tile JARI_FREED_BY(jari_part_free) = {0};
        ok = jari_part_cut(&part->graph, part->x, part->y, tiling.order + first, end - first,
                           tiling.place, &tile) &&
             jari_use_strips(&tile, false, attempt, effort);
        bound += tile.bound;
    }
    if (ok)
        part->bound = JARI_MIN(part->bound, bound);
    return ok;
}

/* Keeps those of a tile's `members` that no chosen vertex outside it blocks. Returns how many. */
static uint32_t keep_free(const struct part *part, const double *tile, uint32_t *members,
                          uint32_t count)
{
    const struct lists *graph = &part->graph;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t v = members[i];
        bool blocked = false;
        EACH_ITEM (w, graph, v)
            blocked |= part->chosen[*w] && tile[*w] != tile[v];
        if (!blocked)
            members[kept++] = v;
    }
    return kept;
}

/* An equal set is taken too: it may open a gain for the next window that overlaps this one. */
static void adopt_window(struct part *part, const struct part *window)
{
    uint32_t before = 0;
    for (uint32_t v = 0; v < window->graph.count; v++)
        before += part->chosen[window->origin[v]];
    for (uint32_t v = 0; window->size >= before && v < window->graph.count; v++)
        part->chosen[window->origin[v]] = window->chosen[v];
}

bool jari_improve_tiles(struct part *part, struct attempt *attempt, struct effort *effort)
{
    uint32_t n = part->graph.count;
    struct tiling tiling;
    JARI_SCRATCH(scratch);
    bool ok = lay_tiles(part, STRIPS_PER_WINDOW * attempt->thickness, attempt->shift, &tiling,
                        &scratch, effort);
    for (uint32_t first = 0, end; ok && first < n && !effort->over; first = end) {
        end = end_of_tile(&tiling, first, n);
        uint32_t count = keep_free(part, tiling.tile, tiling.order + first, end - first);
        struct part window JARI_FREED_BY(jari_part_free) = {0};
        ok = jari_part_cut(&part->graph, part->x, part->y, tiling.order + first, count,
                           tiling.place, &window) &&
             jari_use_strips(&window, true, attempt, effort);
        if (ok)
            adopt_window(part, &window);
    }
    part->size = jari_fill_set(&part->graph, NULL, part->chosen);
    return ok;
}
