/* First-in first-out push-relabel with global relabelling, as compared with other methods by Kaya,
 * Langguth, Manne and Uçar (2013). Vertices of the smaller side, the suitors, take the neighbour
 * that seems nearest to a free one and displace its mate, who joins the queue. */
#include "graph/matching.h"

#include "base/memory.h"
#include "base/messages/error.h"
#include "graph/tuning.h"

#include <string.h>

#define UNREACHABLE UINT32_MAX

/* The steps below are compiled twice, for lists and for a lattice: `graph` is NULL for a lattice,
 * and inlining makes that test, and the lattice's degree, constants. */
#define SPECIALISED static inline __attribute__((always_inline))

enum { LATTICE_DEGREE = 6 };

struct matcher {
    const uint8_t *side;
    uint32_t vertices;
    uint32_t offsets[LATTICE_DEGREE]; /* added modulo 2^32 */
    uint32_t *mate;
    uint32_t *label;   /* at most the displacements needed to reach a free vertex from here */
    uint32_t *reached; /* the queue of the breadth-first search */
    uint8_t *unseen;   /* by that search */
    uint32_t *waiting; /* the suitors without a mate */
};

SPECIALISED uint32_t degree(const struct lists *graph, uint32_t vertex)
{
    return graph ? jari_list_size(graph, vertex) : LATTICE_DEGREE;
}

SPECIALISED uint32_t neighbour(const struct matcher *m, const struct lists *graph, uint32_t vertex,
                               uint32_t index)
{
    return graph ? graph->items[graph->first[vertex] + index] : vertex + m->offsets[index];
}

/* The queues jump about in memory. A lattice's neighbours lie in pairs, on three cache lines. */
SPECIALISED void prefetch_around(const struct matcher *m, const struct lists *graph,
                                 uint32_t vertex, const void *array, size_t item_size)
{
    for (uint32_t i = 0; !graph && i < LATTICE_DEGREE; i += 2)
        __builtin_prefetch((const char *)array + neighbour(m, graph, vertex, i) * item_size);
}

/* Queues the unseen neighbours of `vertex`, without a branch: which those are cannot be predicted.
 */
SPECIALISED uint32_t reach_from(const struct matcher *m, const struct lists *graph, uint32_t vertex,
                                uint32_t count)
{
    for (uint32_t i = 0; i < degree(graph, vertex); i++) {
        uint32_t next = neighbour(m, graph, vertex, i);
        m->reached[count] = next;
        count += m->unseen[next];
        m->unseen[next] = 0;
    }
    return count;
}

/* Gives each vertex of `side` its exact label, and all others UNREACHABLE. The search is breadth
 * first from the free ones, and queues their neighbours to go on from those neighbours' mates. */
SPECIALISED void relabel(struct matcher m, const struct lists *graph, uint8_t side)
{
    for (uint32_t vertex = 0; vertex < m.vertices; vertex++) {
        bool is_free = m.mate[vertex] == JARI_NO_VERTEX;
        m.label[vertex] = ((m.side[vertex] == side) & is_free) ? 0 : UNREACHABLE;
        m.unseen[vertex] = (m.side[vertex] != side) & !is_free;
    }
    uint32_t count = 0;
    for (uint32_t vertex = 0; vertex < m.vertices; vertex++)
        if (m.label[vertex] == 0)
            count = reach_from(&m, graph, vertex, count);
    for (uint32_t next = 0, label = 1; next < count; label++)
        for (uint32_t end = count; next < end; next++) {
            __builtin_prefetch(&m.mate[m.reached[JARI_MIN(next + 2 * LOOKAHEAD, count - 1)]]);
            uint32_t soon = m.mate[m.reached[JARI_MIN(next + LOOKAHEAD, count - 1)]];
            __builtin_prefetch(&m.label[soon]);
            prefetch_around(&m, graph, soon, m.unseen, 1);
            uint32_t vertex = m.mate[m.reached[next]];
            m.label[vertex] = label;
            count = reach_from(&m, graph, vertex, count);
        }
}

/* Mates `suitor` if it still can be. Returns whom that displaced, or JARI_NO_VERTEX. To save a
 * branch, a displaced vertex still names its old mate while it waits. */
SPECIALISED uint32_t push(const struct matcher *m, const struct lists *graph, uint32_t suitor)
{
    uint64_t lowest = UINT64_MAX; /* a label above its vertex, so that one comparison picks both */
    uint64_t second = UINT64_MAX;
    for (uint32_t i = 0; i < degree(graph, suitor); i++) {
        uint32_t vertex = neighbour(m, graph, suitor, i);
        uint64_t offer = (uint64_t)m->label[vertex] << 32 | vertex;
        uint64_t higher = JARI_MAX(lowest, offer);
        second = JARI_MIN(second, higher);
        lowest = JARI_MIN(lowest, offer);
    }
    if (lowest >> 32 == UNREACHABLE) {
        m->mate[suitor] = JARI_NO_VERTEX;
        return JARI_NO_VERTEX;
    }
    uint32_t chosen = (uint32_t)lowest;
    uint32_t next_best = (uint32_t)(second >> 32);
    uint32_t displaced = m->mate[chosen];
    m->mate[chosen] = suitor;
    m->mate[suitor] = chosen;
    m->label[chosen] = (next_best + 1) | (0U - (next_best >= m->vertices));
    return displaced;
}

SPECIALISED void match_all(const struct matcher *m, const struct lists *graph, uint8_t suitors,
                           uint32_t present)
{
    uint32_t waiting = 0;
    for (uint32_t vertex = 0; vertex < m->vertices; vertex++) {
        m->label[vertex] = m->side[vertex] == (SIDE_LEFT + SIDE_RIGHT - suitors) ? 0 : UNREACHABLE;
        m->waiting[waiting] = vertex;
        waiting += m->side[vertex] == suitors;
    }
    for (size_t pushes = 0; waiting;) {
        if (pushes > present / RELABEL_SHARE) {
            for (uint32_t i = 0; i < waiting; i++)
                m->mate[m->waiting[i]] = JARI_NO_VERTEX;
            relabel(*m, graph, (uint8_t)(SIDE_LEFT + SIDE_RIGHT - suitors));
            pushes = 0;
        }
        uint32_t still_waiting = 0;
        for (uint32_t i = 0; i < waiting; i++) {
            uint32_t soon = m->waiting[JARI_MIN(i + LOOKAHEAD, waiting - 1)];
            prefetch_around(m, graph, soon, m->label, sizeof *m->label);
            prefetch_around(m, graph, soon, m->mate, sizeof *m->mate);
            uint32_t displaced = push(m, graph, m->waiting[i]);
            m->waiting[still_waiting] = displaced;
            still_waiting += displaced != JARI_NO_VERTEX;
        }
        pushes += waiting;
        waiting = still_waiting;
    }
    relabel(*m, graph, SIDE_LEFT);
}

/* König's construction, from the labels of the left side. */
static void read_off(const struct matcher *m, struct matching *matching)
{
    for (uint32_t vertex = 0; vertex < m->vertices; vertex++) {
        uint32_t mate = m->mate[vertex];
        if (m->side[vertex] == SIDE_LEFT) {
            matching->independent[vertex] = m->label[vertex] != UNREACHABLE;
            matching->size += mate != JARI_NO_VERTEX;
        } else if (m->side[vertex] == SIDE_RIGHT) {
            matching->independent[vertex] = mate == JARI_NO_VERTEX || m->label[mate] == UNREACHABLE;
        }
    }
}

SPECIALISED jari_status match(struct matcher m, const struct lists *graph,
                              struct matching *matching, jari_error *error)
{
    uint32_t left = 0;
    uint32_t right = 0;
    for (uint32_t vertex = 0; vertex < m.vertices; vertex++) {
        left += m.side[vertex] == SIDE_LEFT;
        right += m.side[vertex] == SIDE_RIGHT;
    }
    m.mate = jari_allocate(m.vertices, sizeof *m.mate);
    m.label = jari_allocate(m.vertices, sizeof *m.label);
    m.reached = jari_allocate((size_t)JARI_MAX(left, right) + 1, sizeof *m.reached);
    m.waiting = jari_allocate((size_t)JARI_MIN(left, right) + 1, sizeof *m.waiting);
    *matching = (struct matching){.mate = m.mate, .independent = jari_allocate(m.vertices, 1)};
    bool allocated = m.mate && m.label && m.reached && m.waiting && matching->independent;
    m.unseen = matching->independent; /* borrowed until read_off */
    if (allocated) {
        memset(m.mate, 0xFF, m.vertices * sizeof *m.mate);
        match_all(&m, graph, left <= right ? SIDE_LEFT : SIDE_RIGHT, left + right);
        read_off(&m, matching);
    } else {
        jari_matching_free(matching);
    }
    free(m.label);
    free(m.reached);
    free(m.waiting);
    return allocated ? JARI_OK : JARI_FAIL_MEMORY(error);
}

jari_status jari_match(const struct lists *graph, const uint8_t *side, struct matching *matching,
                       jari_error *error)
{
    return match((struct matcher){.side = side, .vertices = graph->count}, graph, matching, error);
}

jari_status jari_match_lattice(const struct lattice *lattice, const uint8_t *side,
                               struct matching *matching, jari_error *error)
{
    struct matcher m = {.side = side, .vertices = lattice->vertices};
    for (size_t i = 0; i < JARI_COUNT(lattice->steps); i++) {
        m.offsets[i] = 0U - lattice->steps[i];
        m.offsets[LATTICE_DEGREE - 1 - i] = lattice->steps[i];
    }
    return match(m, NULL, matching, error);
}

void jari_matching_free(struct matching *matching)
{
    free(matching->mate);
    free(matching->independent);
    *matching = (struct matching){0};
}
