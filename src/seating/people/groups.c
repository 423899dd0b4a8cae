/* Gathers the people who share a value in a column that keeps them apart. */
#include "base/messages/error.h"
#include "seating/people/roster.h"

struct membership {
    uint32_t group, person;
};

struct gathering {
    struct groups *groups;
    struct name_index values; /* of the column at hand */
    struct membership *memberships;
    uint32_t *latest; /* per group: its last member so far */
    size_t count, capacity, group_capacity, latest_capacity;
};

static bool enrol(struct gathering *gathering, const char *column, struct list_item item,
                  uint32_t person)
{
    struct groups *groups = gathering->groups;
    size_t most = (size_t)groups->count + 1;
    const char *value = jari_arena_copy(&groups->texts, item.text, item.length);
    if (!value || !jari_names_reserve(&gathering->values, gathering->values.count + 1) ||
        !jari_reserve(&groups->list, &gathering->group_capacity, most, sizeof *groups->list) ||
        !jari_reserve(&gathering->latest, &gathering->latest_capacity, most, sizeof person) ||
        !jari_reserve(&gathering->memberships, &gathering->capacity, gathering->count + 1,
                      sizeof *gathering->memberships))
        return false;
    uint32_t group = jari_names_find_any_case(&gathering->values, value);
    if (group == JARI_NONE) {
        group = jari_names_add(&gathering->values, value, groups->count++);
        groups->list[group] = (struct group){.column = column, .value = value};
    } else if (gathering->latest[group] == person) {
        return true;
    }
    gathering->latest[group] = person;
    groups->list[group].size++;
    gathering->memberships[gathering->count++] = (struct membership){group, person};
    return true;
}

static bool gather(struct gathering *gathering, const jari_roster *roster)
{
    for (uint32_t c = 0; c < roster->column_count; c++) {
        jari_names_free(&gathering->values);
        for (uint32_t p = 0; p < roster->size; p++)
            for (struct list_item item = {.rest = roster->people[p].apart[c]};
                 jari_next_item(&item);)
                if (!enrol(gathering, roster->columns[c], item, p))
                    return false;
    }
    return true;
}

/* Lays the members out group by group, and drops the groups of one. */
static bool lay_out(struct gathering *gathering)
{
    struct groups *groups = gathering->groups;
    groups->members = jari_allocate(gathering->count, sizeof *groups->members);
    if (!groups->members)
        return false;
    uint32_t *next = gathering->latest;
    if (!next)
        return true;
    uint32_t used = 0, kept = 0;
    for (uint32_t g = 0; g < groups->count; g++) {
        struct group group = groups->list[g];
        group.members = groups->members + used;
        next[g] = used;
        used += group.size;
        if (group.size > 1)
            groups->list[kept++] = group;
    }
    groups->count = kept;
    for (size_t i = 0; i < gathering->count; i++)
        groups->members[next[gathering->memberships[i].group]++] = gathering->memberships[i].person;
    return true;
}

jari_status jari_roster_groups(const jari_roster *roster, struct groups *groups, jari_error *error)
{
    *groups = (struct groups){0};
    struct gathering gathering = {.groups = groups};
    bool done = gather(&gathering, roster) && lay_out(&gathering);
    jari_names_free(&gathering.values);
    free(gathering.memberships);
    free(gathering.latest);
    if (done)
        return JARI_OK;
    jari_groups_free(groups);
    return JARI_FAIL_MEMORY(error);
}

void jari_groups_free(struct groups *groups)
{
    free(groups->list);
    free(groups->members);
    jari_arena_free(&groups->texts);
    *groups = (struct groups){0};
}
