/* An undirected graph as adjacency lists packed end to end. Each edge is in both its lists. */
#ifndef JARI_GRAPH_GRAPH_H
#define JARI_GRAPH_GRAPH_H

#include <stdint.h>
#include <stdlib.h>

#define JARI_NO_VERTEX UINT32_MAX

struct graph {
    uint32_t vertices;
    uint32_t *first; /* v's neighbours are at first[v] up to first[v + 1] */
    uint32_t *neighbours;
};

static inline uint32_t jari_graph_degree(const struct graph *graph, uint32_t vertex)
{
    return graph->first[vertex + 1] - graph->first[vertex];
}

static inline void jari_graph_free(struct graph *graph)
{
    free(graph->first);
    free(graph->neighbours);
    *graph = (struct graph){0};
}

#endif
