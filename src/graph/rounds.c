#include "graph/rounds.h"

#include "base/memory.h"
#include "graph/strips.h"

#include <math.h>

enum { LAST_ROUND = 16 };
static const double growth = 4;

/* The nodes in a layer grow exponentially with the breadth of a strip, overlap included. */
static uint32_t fewer_strips(const struct strips *strips, double breadth)
{
    double width = (double)strips->node_count / strips->layer_count + 1;
    double rate = log(width) / (breadth / strips->count + 1);
    uint32_t count = strips->count;
    for (double nodes = 0; count > 1 && nodes < strips->node_count * growth / 1.5; count--) {
        double across = breadth / (count - 1) + 1;
        double layers = strips->layer_count * (breadth + count - 1) / (breadth + strips->count);
        nodes = layers * exp(rate * across);
        if (nodes > JARI_MOST_STRIP_NODES)
            break;
    }
    return count;
}

static bool use_strips(struct rounds *rounds, struct effort *effort)
{
    struct part *part = &rounds->part;
    struct strips strips;
    double shift = fmod(0.5 + 0.618 * rounds->stalls, 1);
    bool ok = jari_strips_build(part, rounds->strips, shift, effort, &strips);
    if (ok && strips.count) {
        uint32_t zeal = 1U << JARI_MIN(rounds->stalls, 6U);
        jari_strips_price(&strips, part, 5 * zeal, effort);
        uint64_t beam = (uint64_t)strips.node_count / part->graph.vertices * zeal * 2;
        beam = strips.count == 1 ? 1 : JARI_MIN(beam, jari_widest_beam(&strips, part));
        if (!jari_part_proven(part) && !effort->over)
            ok = jari_sweep(&strips, part, (uint32_t)beam, effort);
        rounds->fitted = strips.count;
        if (!rounds->stalls)
            rounds->strips = fewer_strips(&strips, jari_part_breadth(part));
    } else {
        rounds->strips = rounds->fitted;
    }
    rounds->stalls += rounds->strips == rounds->fitted;
    jari_strips_free(&strips);
    return ok;
}

bool jari_play_round(struct rounds *rounds, const jari_solver *solver, struct effort *effort)
{
    struct part *part = &rounds->part;
    if (!rounds->played) {
        if (!jari_part_lay_out(part, effort))
            return false;
        rounds->strips = (uint32_t)ceil(jari_part_breadth(part) / 2);
    }
    bool ok = jari_part_anneal(part, UINT64_C(16) << 2 * rounds->played, effort);
    if (ok && rounds->strips && !jari_part_proven(part) && !effort->over)
        ok = use_strips(rounds, effort);
    if (ok && solver && rounds->stalls > 1 && !jari_part_proven(part) && !effort->over)
        ok = jari_part_solve(part, solver, 0, effort);
    rounds->finished = ++rounds->played > LAST_ROUND || jari_part_proven(part);
    return ok;
}
