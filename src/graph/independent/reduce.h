/* Shrinking a graph without changing the size of its largest independent sets. */
#ifndef JARI_GRAPH_INDEPENDENT_REDUCE_H
#define JARI_GRAPH_INDEPENDENT_REDUCE_H

#include "base/lists.h"
#include <stdbool.h>

/* Clears `present` for vertices that some largest set does without. Takes time linear in the size
 * of the graph. False for lack of memory. */
bool jari_reduce(const struct lists *graph, uint8_t *present);

#endif
