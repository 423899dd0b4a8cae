/* Seeded rooms and graphs, and slow, obvious answers that share no code with the solver. */
#ifndef TESTS_GRAPH_ORACLE_H
#define TESTS_GRAPH_ORACLE_H

#include "base/lists.h"
#include "support/support.h"

/* Graphs this small are held as a word of neighbours per vertex. */
enum { SMALL = 64 };
struct small_graph {
    uint32_t vertices;
    uint64_t neighbours[SMALL];
    double x[SMALL], y[SMALL];
    struct lists lists; /* the same edges, in scratch memory */
};

/* Points joined to those near them, or else edges at random. */
struct small_graph random_graph(uint64_t *seed, uint32_t most_vertices);
/* The conflicts among a room's usable seats, which are returned in `usable`. */
struct small_graph conflicts_of(const jari_room *room, const jari_rule *rule, uint64_t *usable);

uint64_t all_of(const struct small_graph *graph);
uint32_t largest_set(const struct small_graph *graph, uint64_t among);
/* For up to 16 vertices. */
uint32_t largest_matching(const struct small_graph *graph, uint64_t among);
/* The size of a set, after checking that it is independent. */
uint32_t checked_size(const struct lists *graph, const uint8_t *chosen);

/* Odd rows are moved right by `stagger`. */
jari_room *random_grid(uint64_t *seed, uint32_t rows, uint32_t columns, uint32_t percent_broken,
                       double stagger);
/* Curved rows, in metres, with one seat in twenty missing. */
jari_room *random_hall(uint64_t *seed, uint32_t seats);
/* The capacity under JARI_RULE_AROUND of an unstaggered grid with at most 12 columns. */
uint32_t capacity_row_by_row(const jari_room *room, uint32_t columns);

/* Checks the counts, the seating and any cover against the words of the rule. */
void check_capacity(const jari_room *room, const jari_rule *rule, const jari_capacity *capacity);
/* Finds a capacity with no time limit, and checks it and that it is proven. */
jari_capacity *proven_capacity(const jari_room *room, const jari_rule *rule,
                               const jari_solver *solver);

#endif
