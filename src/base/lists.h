/* Numbered lists of numbers, packed end to end: the seats of each person, or the reverse. A graph
 * is the list of each vertex's neighbours, with every edge in both its lists. */
#ifndef JARI_BASE_LISTS_H
#define JARI_BASE_LISTS_H

#include "base/memory.h"

#include <stdint.h>

struct lists {
    uint32_t count;
    uint32_t range;  /* every item is below it */
    uint32_t *first; /* list i is at first[i] up to first[i + 1] */
    uint32_t *items;
    size_t length, capacity; /* of `items` */
    size_t first_capacity;
    bool failed; /* something was lost for lack of memory */
};

/* Makes room for `most` lists; more cost an allocation. Fill each by adding its items and then
 * ending it, and look at `failed` after the last. Free `lists` either way. */
bool jari_lists_begin(struct lists *lists, uint32_t most, uint32_t range);

/* Makes room for `more` items, so that adding those cannot fail. */
bool jari_lists_reserve(struct lists *lists, size_t more);

static inline void jari_lists_add(struct lists *lists, uint32_t item)
{
    if (lists->length < lists->capacity || jari_lists_reserve(lists, 1))
        lists->items[lists->length++] = item;
}

static inline void jari_lists_end(struct lists *lists)
{
    size_t needed = (size_t)lists->count + 2;
    if (needed <= lists->first_capacity ||
        jari_reserve(&lists->first, &lists->first_capacity, needed, sizeof *lists->first))
        lists->first[++lists->count] = (uint32_t)lists->length;
    else
        lists->failed = true;
}

static inline uint32_t jari_list_size(const struct lists *lists, uint32_t list)
{
    return lists->first[list + 1] - lists->first[list];
}

#define EACH_ITEM(item, lists, list)                                                               \
    for (const uint32_t *(item) = (lists)->items + (lists)->first[list],                           \
                        *item##_end = (lists)->items + (lists)->first[(list) + 1];                 \
         (item) < item##_end; (item)++)

bool jari_list_holds(const struct lists *lists, uint32_t list, uint32_t item);

/* For each item, the lists that hold it, in ascending order. Free `holders` either way. */
bool jari_lists_invert(const struct lists *lists, struct lists *holders);

/* Marks for jari_lists_component. Setting `stamp` higher forgets earlier visits. */
struct visits {
    uint32_t *lists, *items;
    uint32_t stamp;
};
bool jari_visits_begin(struct visits *visits, const struct lists *lists);
void jari_visits_free(struct visits *visits);

/* Writes to `found`, breadth first, the lists that shared items link to `start`, passing over those
 * whose mark has reached the stamp. Returns how many, and sets `items` to the items among them. */
uint32_t jari_lists_component(const struct lists *lists, const struct lists *holders,
                              uint32_t start, struct visits *visits, uint32_t *found,
                              uint32_t *items);

void jari_lists_free(struct lists *lists);

/* Leaves it to `pool` to free lists that will grow no more. They may be still zeroed. The pool
 * fails if they have. */
void jari_lists_keep(struct lists *lists, struct pool *pool);

void jari_sort_keys(uint64_t *keys, size_t count);

#endif
