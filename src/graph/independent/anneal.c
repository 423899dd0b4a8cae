/* Simulated annealing. A vertex joins the set by pushing out its chosen neighbours: at once if it
 * has none, half the time if it has one, and ever more rarely if it has two. No move looks beyond
 * its neighbourhood, so a huge graph improves everywhere at once. */
#include "base/memory.h"
#include "base/numbers/random.h"
#include "graph/independent/part.h"
#include "graph/tuning.h"

#include <math.h>
#include <string.h>

struct annealer {
    const struct lists *graph;
    uint8_t *chosen;
    uint32_t *blockers; /* per vertex: its chosen neighbours, or CHOSEN */
    uint32_t size;
    struct random random;
};
enum { CHOSEN = 3 };

static void join(struct annealer *annealer, uint32_t v)
{
    const struct lists *graph = annealer->graph;
    uint32_t *blockers = annealer->blockers;
    for (uint32_t at = graph->first[v], end = graph->first[v + 1]; at < end; at++) {
        uint32_t w = graph->items[at];
        if (annealer->chosen[w]) {
            for (uint32_t out = graph->first[w], last = graph->first[w + 1]; out < last; out++)
                blockers[graph->items[out]]--;
            annealer->chosen[w] = 0;
            annealer->size--;
            blockers[w] = 0;
        }
        blockers[w]++;
    }
    annealer->chosen[v] = 1;
    annealer->size++;
    blockers[v] = CHOSEN;
}

/* Returns the steps it took. */
static uint64_t visit_all(struct annealer *annealer, double chance, bool backwards)
{
    const uint32_t odds[] = {1U << 31, 1U << 30, (uint32_t)(chance * 0x1p31), 0};
    uint32_t n = annealer->graph->count;
    uint64_t steps = 3 * (uint64_t)n;
    for (uint32_t i = 0; i < n; i++) {
        uint32_t v = backwards ? n - 1 - i : i;
        if (jari_random_bits(&annealer->random) >> 33 <
            odds[JARI_MIN(annealer->blockers[v], (uint32_t)CHOSEN)]) {
            join(annealer, v);
            steps += 30 + 2 * (uint64_t)jari_list_size(annealer->graph, v);
        }
    }
    return steps;
}

bool jari_part_anneal(struct part *part, uint64_t passes, struct effort *effort)
{
    uint32_t n = part->graph.count;
    struct annealer annealer = {&part->graph, .random = jari_random_start(0, effort->steps)};
    uint8_t *copy;
    JARI_SCRATCH(scratch);
    JARI_TAKE(&scratch, annealer.chosen, n);
    JARI_TAKE(&scratch, annealer.blockers, n);
    JARI_TAKE(&scratch, copy, n);
    if (scratch.failed)
        return false;
    for (uint32_t v = 0; v < n; v++)
        if (part->chosen[v])
            join(&annealer, v);
    for (uint64_t pass = 1; pass <= passes && !jari_part_proven(part); pass++) {
        double chance = hottest * pow(coldest / hottest, (double)pass / (double)passes);
        uint64_t steps = visit_all(&annealer, chance, pass % 2 == 0);
        if (annealer.size > part->size)
            jari_part_offer(part, memcpy(copy, annealer.chosen, n));
        if (!jari_spend(effort, steps))
            break;
    }
    return true;
}
