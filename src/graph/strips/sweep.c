/* The sweep decides the vertices in order. A state is a node in each strip; its promise is the
 * vertices it has taken plus the dearest paths from those nodes, which no way of finishing it can
 * beat. Of equal states the most promising is kept, and a state that cannot beat the best set is
 * dropped. Good prices leave few others, however long the frontier. */
#include "graph/strips/states.h"
#include "graph/strips/strips.h"
#include "graph/tuning.h"

enum { NODES_PER_WORD = 4, GRADES = 1024 };

struct candidate {
    double promise;
    uint32_t origin; /* twice the state it came from, plus 1 if it took the vertex */
};

struct sweeper {
    const struct strips *strips;
    size_t words;
    uint32_t beam;
    double needed;    /* the least promise worth keeping */
    double discarded; /* the most that was promised by a state that did not fit the beam */
    uint32_t count;
    uint64_t *keys;
    double *promises;
    struct states next;
    struct candidate *candidates; /* per state of `next` */
    uint32_t *trail;              /* the origins of each step's states, end to end */
    size_t *trail_first;          /* per vertex */
    size_t trail_capacity;
};

static size_t words_for(const struct strips *strips)
{
    return (strips->count + NODES_PER_WORD - 1) / NODES_PER_WORD;
}

uint32_t jari_widest_beam(const struct strips *strips, const struct part *part)
{
    size_t beam = JARI_MIN(MOST_TRAIL / part->graph.count, MOST_KEY_WORDS / words_for(strips));
    return (uint32_t)JARI_MAX(beam, 1);
}

static inline void try_choice(struct sweeper *sweeper, uint32_t v, uint32_t state, bool taking)
{
    const struct strips *strips = sweeper->strips;
    uint64_t *key = jari_states_key(&sweeper->next, sweeper->next.count);
    for (size_t i = 0; i < sweeper->words; i++)
        key[i] = sweeper->keys[state * sweeper->words + i];
    double promise = sweeper->promises[state] + taking;
    for (uint32_t at = strips->first_visit[v]; at < strips->first_visit[v + 1]; at++) {
        const struct layer *layer = &strips->layers[strips->visits[at]];
        uint64_t *word = &key[layer->strip / NODES_PER_WORD];
        unsigned shift = layer->strip % NODES_PER_WORD * 16;
        uint32_t node = (uint16_t)(*word >> shift);
        if (taking && node >= layer->open)
            return;
        uint32_t next = (taking ? strips->take : strips->skip)[layer->first + node];
        promise += strips->value[layer[1].first + next] - strips->value[layer->first + node];
        *word ^= (uint64_t)(node ^ next) << shift;
    }
    if (promise < sweeper->needed)
        return;
    uint32_t known = sweeper->next.count;
    uint32_t number = jari_states_add(&sweeper->next);
    if (number == known || promise > sweeper->candidates[number].promise)
        sweeper->candidates[number] = (struct candidate){promise, 2 * state + taking};
}

/* Which candidates fit the beam: those of a better grade than `last`, and `room` of that grade. */
struct cut {
    double best, scale;
    uint32_t last, room;
};

static uint32_t grade_of(const struct cut *cut, double promise)
{
    return (uint32_t)((cut->best - promise) * cut->scale);
}

static struct cut find_cut(const struct sweeper *sweeper)
{
    struct cut cut = {.room = sweeper->beam};
    if (sweeper->next.count <= sweeper->beam)
        return cut;
    double worst = cut.best = sweeper->candidates[0].promise;
    for (uint32_t i = 1; i < sweeper->next.count; i++) {
        cut.best = JARI_MAX(cut.best, sweeper->candidates[i].promise);
        worst = JARI_MIN(worst, sweeper->candidates[i].promise);
    }
    cut.scale = (GRADES - 1) / (cut.best - worst + 1e-3);
    uint32_t graded[GRADES] = {0};
    for (uint32_t i = 0; i < sweeper->next.count; i++)
        graded[grade_of(&cut, sweeper->candidates[i].promise)]++;
    while (graded[cut.last] < cut.room)
        cut.room -= graded[cut.last++];
    return cut;
}

static bool step(struct sweeper *sweeper, uint32_t v)
{
    if (!jari_states_reset(&sweeper->next, sweeper->words, 2 * (size_t)sweeper->count))
        return false;
    for (uint32_t state = 0; state < sweeper->count; state++) {
        try_choice(sweeper, v, state, true);
        try_choice(sweeper, v, state, false);
    }
    size_t first = sweeper->trail_first[v];
    if (!jari_reserve(&sweeper->trail, &sweeper->trail_capacity,
                      first + JARI_MIN(sweeper->next.count, sweeper->beam), sizeof(uint32_t)))
        return false;
    struct cut cut = find_cut(sweeper);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < sweeper->next.count; i++) {
        struct candidate candidate = sweeper->candidates[i];
        uint32_t grade = grade_of(&cut, candidate.promise);
        if (grade > cut.last || (grade == cut.last && !cut.room)) {
            sweeper->discarded = JARI_MAX(sweeper->discarded, candidate.promise);
            continue;
        }
        cut.room -= grade == cut.last;
        for (size_t word = 0; word < sweeper->words; word++)
            sweeper->keys[kept * sweeper->words + word] = jari_states_key(&sweeper->next, i)[word];
        sweeper->promises[kept] = candidate.promise;
        sweeper->trail[first + kept++] = candidate.origin;
    }
    sweeper->count = kept;
    sweeper->trail_first[v + 1] = first + kept;
    return true;
}

/* Past the last vertex all states are equal, so one is left. */
static bool offer_survivor(const struct sweeper *sweeper, struct part *part)
{
    uint8_t *chosen = jari_allocate(part->graph.count, 1);
    if (!chosen)
        return false;
    for (uint32_t v = part->graph.count, state = 0; v--;) {
        uint32_t origin = sweeper->trail[sweeper->trail_first[v] + state];
        chosen[v] = origin % 2;
        state = origin / 2;
    }
    jari_part_offer(part, chosen);
    free(chosen);
    return true;
}

static bool run(struct sweeper *sweeper, struct part *part, struct effort *effort)
{
    sweeper->promises[0] = sweeper->strips->bound;
    for (uint32_t v = 0; v < part->graph.count && sweeper->count; v++) {
        if (!step(sweeper, v))
            return false;
        if (!jari_spend(effort, 100 + sweeper->next.count * (30 + 4 * sweeper->words)))
            return true;
    }
    if (sweeper->count && !offer_survivor(sweeper, part))
        return false;
    part->bound = JARI_MIN(part->bound, JARI_MAX(part->size, (uint32_t)sweeper->discarded));
    return true;
}

bool jari_sweep(const struct strips *strips, struct part *part, uint32_t beam,
                struct effort *effort)
{
    struct sweeper sweeper = {
        .strips = strips,
        .words = words_for(strips),
        .beam = beam,
        .needed = part->size + 1,
        .count = 1,
    };
    JARI_SCRATCH(scratch);
    JARI_TAKE(&scratch, sweeper.keys, beam * sweeper.words);
    JARI_TAKE(&scratch, sweeper.promises, beam);
    JARI_TAKE(&scratch, sweeper.candidates, 2 * (size_t)beam);
    JARI_TAKE(&scratch, sweeper.trail_first, (size_t)part->graph.count + 1);
    bool ok = !scratch.failed && run(&sweeper, part, effort);
    jari_states_free(&sweeper.next);
    free(sweeper.trail);
    return ok;
}
