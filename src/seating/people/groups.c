/* Gathers the people who share a value in a column. */
#include "seating/people/roster.h"

struct gathering {
    struct groups *groups;
    size_t capacity;          /* of groups->list */
    struct name_index values; /* of the column at hand */
    struct arena texts;
    struct lists cells; /* per column and person: the groups, numbered as first seen */
    struct lists found; /* the reverse */
};

static void gathering_free(struct gathering *gathering)
{
    jari_names_free(&gathering->values);
    jari_arena_free(&gathering->texts);
    jari_lists_free(&gathering->cells);
    jari_lists_free(&gathering->found);
}

static bool enrol(struct gathering *gathering, const char *column, struct list_item item)
{
    struct groups *groups = gathering->groups;
    uint32_t *count = &gathering->cells.range;
    const char *value = jari_arena_copy(&gathering->texts, item.text, item.length);
    if (!value || !jari_names_reserve(&gathering->values, gathering->values.count + 1) ||
        !jari_reserve(&groups->list, &gathering->capacity, (size_t)*count + 1,
                      sizeof *groups->list))
        return false;
    uint32_t group = jari_names_find_any_case(&gathering->values, value);
    if (group == JARI_NONE) {
        group = jari_names_add(&gathering->values, value, (*count)++);
        groups->list[group] = (struct group){column, item};
    }
    jari_lists_add(&gathering->cells, group);
    return true;
}

static bool gather(struct gathering *gathering, const jari_roster *roster, uint32_t columns)
{
    if (!jari_lists_begin(&gathering->cells, roster->size, 0))
        return false;
    for (uint32_t c = 0; c < roster->column_count; c++) {
        jari_names_free(&gathering->values);
        for (uint32_t p = 0; columns >> c & 1 && p < roster->size; p++) {
            for (struct list_item item = {.rest = roster->people[p].apart[c]};
                 jari_next_item(&item);)
                if (!enrol(gathering, roster->columns[c], item))
                    return false;
            jari_lists_end(&gathering->cells);
        }
    }
    return !gathering->cells.failed && jari_lists_invert(&gathering->cells, &gathering->found);
}

bool jari_roster_groups(const jari_roster *roster, uint32_t columns, struct groups *groups,
                        struct pool *pool)
{
    struct gathering gathering JARI_FREED_BY(gathering_free) = {.groups = groups};
    const struct lists *found = &gathering.found;
    struct lists *members = &groups->members;
    *groups = (struct groups){0};
    pool->failed |= !gather(&gathering, roster, columns) ||
                    !jari_lists_begin(members, found->count, roster->size);
    for (uint32_t g = 0; !pool->failed && g < found->count; g++) {
        const uint32_t *cells = found->items + found->first[g];
        uint32_t size = jari_list_size(found, g);
        if (cells[0] == cells[size - 1])
            continue;
        for (uint32_t i = 0; i < size; i++)
            if (!i || cells[i] != cells[i - 1]) /* a cell may repeat a value */
                jari_lists_add(members, cells[i] % roster->size);
        groups->list[members->count] = groups->list[g];
        jari_lists_end(members);
    }
    jari_lists_keep(members, pool);
    if (groups->list)
        groups->list = jari_pool_keep(pool, groups->list);
    return !pool->failed;
}
