#include "base/lists.h"

bool jari_lists_begin(struct lists *lists, uint32_t most, uint32_t range)
{
    *lists = (struct lists){.range = range, .capacity = most, .first_capacity = (size_t)most + 2};
    lists->first = jari_allocate(lists->first_capacity, sizeof *lists->first);
    lists->items = jari_allocate(most, sizeof *lists->items);
    return lists->first && lists->items;
}

bool jari_lists_reserve(struct lists *lists, size_t more)
{
    bool done =
        more <= UINT32_MAX - lists->length &&
        jari_reserve(&lists->items, &lists->capacity, lists->length + more, sizeof *lists->items);
    lists->failed |= !done;
    return done;
}

bool jari_list_holds(const struct lists *lists, uint32_t list, uint32_t item)
{
    EACH_ITEM (held, lists, list)
        if (*held == item)
            return true;
    return false;
}

bool jari_lists_invert(const struct lists *lists, struct lists *holders)
{
    if (!jari_lists_begin(holders, lists->range, lists->count) ||
        !jari_lists_reserve(holders, lists->length))
        return false;
    holders->count = lists->range;
    holders->length = lists->length;
    /* Counted two places on, so that filling moves each start into its own place. */
    for (size_t i = 0; i < lists->length; i++)
        holders->first[lists->items[i] + 2]++;
    for (uint32_t item = 0; item < lists->range; item++)
        holders->first[item + 2] += holders->first[item + 1];
    for (uint32_t list = 0; list < lists->count; list++)
        EACH_ITEM (item, lists, list)
            holders->items[holders->first[*item + 1]++] = list;
    return true;
}

bool jari_visits_begin(struct visits *visits, const struct lists *lists)
{
    visits->lists = jari_allocate(lists->count, sizeof *visits->lists);
    visits->items = jari_allocate(lists->range, sizeof *visits->items);
    visits->stamp = 1;
    return visits->lists && visits->items;
}

void jari_visits_free(struct visits *visits)
{
    free(visits->lists);
    free(visits->items);
}

uint32_t jari_lists_component(const struct lists *lists, const struct lists *holders,
                              uint32_t start, struct visits *visits, uint32_t *found,
                              uint32_t *items)
{
    uint32_t count = 0;
    *items = 0;
    found[count++] = start;
    visits->lists[start] = visits->stamp;
    for (uint32_t next = 0; next < count; next++)
        EACH_ITEM (item, lists, found[next]) {
            if (visits->items[*item] == visits->stamp)
                continue;
            visits->items[*item] = visits->stamp;
            ++*items;
            EACH_ITEM (holder, holders, *item)
                if (visits->lists[*holder] < visits->stamp) {
                    visits->lists[*holder] = visits->stamp;
                    found[count++] = *holder;
                }
        }
    return count;
}

void jari_lists_free(struct lists *lists)
{
    free(lists->first);
    free(lists->items);
    *lists = (struct lists){0};
}

void jari_lists_keep(struct lists *lists, struct pool *pool)
{
    if (!lists->first && !lists->items)
        return;
    lists->first = jari_pool_keep(pool, lists->first);
    lists->items = jari_pool_keep(pool, lists->items);
    pool->failed |= lists->failed;
}

static int compare_keys(const void *a, const void *b)
{
    uint64_t left = *(const uint64_t *)a;
    uint64_t right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

void jari_sort_keys(uint64_t *keys, size_t count)
{
    qsort(keys, count, sizeof *keys, compare_keys);
}
