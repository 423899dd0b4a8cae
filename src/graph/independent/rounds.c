/* Every choice here is made by counts, never by the clock. */
#include "graph/independent/rounds.h"

#include "base/memory.h"
#include "graph/strips/tiles.h"
#include "graph/tuning.h"

#include <math.h>

/* The multiples of the golden ratio spread evenly between 0 and 1. */
static double shift_for(uint32_t turn)
{
    return fmod(0.5 + 0.618034 * turn, 1);
}

static bool prepare(struct rounds *rounds, struct effort *effort)
{
    struct part *part = &rounds->part;
    uint32_t n = part->graph.count;
    double degree = (double)part->graph.length / n;
    double tile_size = fmin(fmax(tile_work / (degree * degree), SMALLEST_TILE), LARGEST_TILE);
    double narrowest =
        fmin(jari_part_extent(part, part->x).hops, jari_part_extent(part, part->y).hops);
    /* Tiles lose a little at each border, so they never prove what a long, thin part could. */
    if (n > tile_size * (narrowest <= THIN_PART ? 8 : 2))
        rounds->tile_size = tile_size;
    else if (!jari_part_lay_out(part, effort))
        return false;
    rounds->breadth = jari_part_extent(part, part->y).hops;
    rounds->strips = (uint32_t)ceil(rounds->breadth / (degree < DENSE_DEGREE ? 2 : 1));
    rounds->passes = FIRST_PASSES;
    return true;
}

/* Annealing gets a growing share of the work only while it pays, or when strips can grow no more.
 */
static bool anneal(struct rounds *rounds, struct effort *effort)
{
    uint32_t before = rounds->part.size;
    bool ok = jari_part_anneal(&rounds->part, rounds->passes, effort);
    if (rounds->stalls || rounds->part.size > before)
        rounds->passes = JARI_MIN(3 * rounds->passes, MOST_PASSES);
    return ok;
}

/* The nodes in a layer grow exponentially with the thickness of its strip, overlap included. */
static uint32_t fewer_strips(const struct attempt *attempt, double breadth, uint32_t count)
{
    double width = (double)attempt->nodes / (double)attempt->layers + 1;
    double rate = log(width) / (attempt->thickness + 1);
    for (double growth = 1; count > 1 && growth < least_growth; count--) {
        double thickness = breadth / (count - 1);
        growth = exp(rate * (thickness - attempt->thickness)) * (1 + 1 / thickness) /
                 (1 + 1 / attempt->thickness);
        if (growth * (double)attempt->most_nodes > MOST_STRIP_NODES)
            break;
    }
    return count;
}

static void plan_strips(struct rounds *rounds, const struct attempt *attempt)
{
    if (attempt->nodes && !attempt->overflowed) {
        rounds->fitted = rounds->strips;
        if (!rounds->stalls)
            rounds->strips = fewer_strips(attempt, rounds->breadth, rounds->strips);
        if (attempt->nodes / attempt->layers <= WINDOW_WIDTH || rounds->window_thickness == 0)
            rounds->window_thickness = attempt->thickness;
    } else if (!rounds->fitted && attempt->thickness > thinnest_strip) {
        rounds->strips *= 2;
    } else {
        rounds->strips = rounds->fitted;
    }
}

static bool use_strips(struct rounds *rounds, struct effort *effort)
{
    if (!rounds->strips)
        return true;
    struct attempt attempt = {
        .thickness = rounds->breadth / rounds->strips,
        .shift = shift_for(rounds->stalls),
        .zeal = 1U << rounds->stalls,
    };
    bool ok = rounds->tile_size > 0
                  ? jari_bound_tiles(&rounds->part, rounds->tile_size, &attempt, effort)
                  : jari_use_strips(&rounds->part, true, &attempt, effort);
    plan_strips(rounds, &attempt);
    return ok;
}

static bool is_open(const struct rounds *rounds, const struct effort *effort)
{
    return !jari_part_proven(&rounds->part) && !effort->over;
}

/* Passes over the part with windows for about `steps`, and at least once. */
static bool use_windows(struct rounds *rounds, uint64_t steps, struct effort *effort)
{
    if (rounds->fitted < WINDOWS_FROM || !rounds->played)
        return true;
    uint64_t until = effort->steps + steps;
    do {
        struct attempt attempt = {
            .thickness = rounds->window_thickness,
            .shift = shift_for(rounds->windows++),
            .zeal = 1,
        };
        if (!jari_improve_tiles(&rounds->part, &attempt, effort))
            return false;
    } while (effort->steps < until && is_open(rounds, effort));
    return true;
}

/* It comes late because strips are far quicker on nearly every room. */
static bool use_solver(struct rounds *rounds, const jari_solver *solver, struct effort *effort)
{
    const struct lists *graph = &rounds->part.graph;
    double ends = (double)graph->length;
    if (!solver || ends * ends / graph->count > most_clique_work)
        return true;
    if (rounds->stalls == SOLVER_STALL)
        return jari_part_solve(&rounds->part, solver, SOLVER_NODES, effort);
    return rounds->stalls < LAST_STALL || jari_part_solve(&rounds->part, solver, 0, effort);
}

bool jari_play_round(struct rounds *rounds, const jari_solver *solver, struct effort *effort)
{
    bool ok = rounds->played || prepare(rounds, effort);
    if (ok && is_open(rounds, effort))
        ok = anneal(rounds, effort);
    uint64_t before = effort->steps;
    if (ok && is_open(rounds, effort))
        ok = use_strips(rounds, effort);
    if (ok && is_open(rounds, effort))
        ok = use_windows(rounds, (effort->steps - before) / 2, effort);
    rounds->stalls += rounds->strips == rounds->fitted;
    if (ok && is_open(rounds, effort))
        ok = use_solver(rounds, solver, effort);
    rounds->played++;
    rounds->finished = rounds->stalls == LAST_STALL || jari_part_proven(&rounds->part);
    return ok;
}
