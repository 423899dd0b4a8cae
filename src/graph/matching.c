/* First-in first-out push-relabel with global relabelling, as compared with other methods by Kaya,
 * Langguth, Manne and Uçar (2013). Vertices of the smaller side, the suitors, take the neighbour
 * that seems nearest to a free one and displace its mate, who joins the queue. */
#include "graph/matching.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

#define UNREACHABLE UINT32_MAX

/* The steps below are compiled twice, for lists and for a lattice: `graph` is NULL for a lattice,
 * and inlining makes that test, and the lattice's degree, constants. */
#define SPECIALISED static inline __attribute__((always_inline))

enum { LATTICE_DEGREE = 6, RELABEL_SHARE = 6 };

struct matcher {
    const uint8_t *side;
    uint32_t vertices;
    uint32_t offsets[LATTICE_DEGREE]; /* added modulo 2^32 */
    uint32_t *mate;
    uint32_t *label;   /* at most the displacements needed to reach a free vertex from here */
    uint32_t *reached; /* the queue of the breadth-first search */
    uint32_t *waiting; /* the suitors without a mate */
};

SPECIALISED uint32_t degree(const struct graph *graph, uint32_t vertex)
{
    return graph ? jari_graph_degree(graph, vertex) : LATTICE_DEGREE;
}

SPECIALISED uint32_t neighbour(const struct matcher *m, const struct graph *graph, uint32_t vertex,
                               uint32_t index)
{
    return graph ? graph->neighbours[graph->first[vertex] + index] : vertex + m->offsets[index];
}

/* Gives each vertex of `side` its exact label, and all others UNREACHABLE. */
SPECIALISED void relabel(const struct matcher *m, const struct graph *graph, uint8_t side)
{
    uint32_t *label = m->label;
    uint32_t *reached = m->reached;
    uint32_t count = 0;
    for (uint32_t vertex = 0; vertex < m->vertices; vertex++) {
        bool is_free = (m->side[vertex] == side) & (m->mate[vertex] == JARI_NO_VERTEX);
        label[vertex] = is_free ? 0 : UNREACHABLE;
        reached[count] = vertex;
        count += is_free;
    }
    for (uint32_t next = 0; next < count; next++) {
        uint32_t vertex = reached[next];
        uint32_t further = label[vertex] + 1;
        for (uint32_t i = 0; i < degree(graph, vertex); i++) {
            uint32_t beyond = m->mate[neighbour(m, graph, vertex, i)];
            if (beyond != JARI_NO_VERTEX && label[beyond] == UNREACHABLE) {
                label[beyond] = further;
                reached[count++] = beyond;
            }
        }
    }
}

/* Mates `suitor` if it still can be. Returns whom that displaced, or JARI_NO_VERTEX. */
SPECIALISED uint32_t push(const struct matcher *m, const struct graph *graph, uint32_t suitor)
{
    uint32_t chosen = 0;
    uint32_t lowest = UNREACHABLE;
    uint32_t second = UNREACHABLE;
    for (uint32_t i = 0; i < degree(graph, suitor); i++) {
        uint32_t vertex = neighbour(m, graph, suitor, i);
        uint32_t label = m->label[vertex];
        second = JARI_MIN(second, JARI_MAX(lowest, label));
        chosen = label < lowest ? vertex : chosen;
        lowest = JARI_MIN(lowest, label);
    }
    if (lowest == UNREACHABLE)
        return JARI_NO_VERTEX;
    uint32_t displaced = m->mate[chosen];
    m->mate[chosen] = suitor;
    m->mate[suitor] = chosen;
    m->label[chosen] = second < m->vertices ? second + 1 : UNREACHABLE;
    if (displaced != JARI_NO_VERTEX)
        m->mate[displaced] = JARI_NO_VERTEX;
    return displaced;
}

SPECIALISED void match_all(const struct matcher *m, const struct graph *graph, uint8_t suitors,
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
            relabel(m, graph, (uint8_t)(SIDE_LEFT + SIDE_RIGHT - suitors));
            pushes = 0;
        }
        uint32_t still_waiting = 0;
        for (uint32_t i = 0; i < waiting; i++) {
            uint32_t displaced = push(m, graph, m->waiting[i]);
            m->waiting[still_waiting] = displaced;
            still_waiting += displaced != JARI_NO_VERTEX;
        }
        pushes += waiting;
        waiting = still_waiting;
    }
    relabel(m, graph, SIDE_LEFT);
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

SPECIALISED jari_status match(struct matcher m, const struct graph *graph,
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

jari_status jari_match(const struct graph *graph, const uint8_t *side, struct matching *matching,
                       jari_error *error)
{
    return match((struct matcher){.side = side, .vertices = graph->vertices}, graph, matching,
                 error);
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
