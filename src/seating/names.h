/* Labels, ids and tags: looking them up, and lists of them. */
#ifndef JARI_SEATING_NAMES_H
#define JARI_SEATING_NAMES_H

#include "base/text/text.h"
#include <jari/room.h>

/* A hash table from text, which it borrows, to a number. Starts zeroed. */
struct name_index {
    struct name_slot *slots;
    size_t capacity, count;
};

/* Makes room for `count` names in all. */
bool jari_names_reserve(struct name_index *index, size_t count);

/* The number of `name`, which is `number` if it is new. There must be room for it. */
uint32_t jari_names_add(struct name_index *index, const char *name, uint32_t number);

/* These return JARI_NONE for an unknown name. The second ignores ASCII case if the name is not
 * there as typed and only one name then fits. */
uint32_t jari_names_find(const struct name_index *index, const char *name);
uint32_t jari_names_find_any_case(const struct name_index *index, const char *name);

/* The name that `word` most looks like a slip for, or NULL. */
const char *jari_names_nearest(const struct name_index *index, const char *word);

void jari_names_free(struct name_index *index);

/* Steps through a list split at ';' or ',', trimming its items and skipping empty ones:
 *     for (struct list_item item = {.rest = list}; jari_next_item(&item);) */
struct list_item {
    const char *rest, *text;
    size_t length;
};
bool jari_next_item(struct list_item *item);

#endif
