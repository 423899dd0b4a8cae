/* A person's seat has every tag that they need. */
#include "seating/rules/rule.h"

#include <string.h>

/* The rooms' own spelling of the tag that `need` means, or NULL. */
static const char *tag_name(const struct seating_model *model, struct list_item need)
{
    for (uint32_t r = 0; r < model->room_count; r++) {
        uint32_t tag = jari_room_tag(model->rooms[r], need.text, need.length);
        if (tag != JARI_NONE)
            return model->rooms[r]->tag_names[tag];
    }
    return NULL;
}

/* A list of known needs in one spelling and order, so that "Left, front" and "front;left" are
 * alike. No seat has more than JARI_MAX_TAGS, so one more stands for any more. */
static char *standard_form(const struct seating_model *model, const char *list)
{
    const char *names[JARI_MAX_TAGS + 1];
    char text[JARI_COUNT(names) * (JARI_MAX_LABEL_BYTES + 1)];
    size_t count = 0, length = 0;
    for (struct list_item item = {.rest = list}; count <= JARI_MAX_TAGS && jari_next_item(&item);) {
        const char *name = tag_name(model, item);
        size_t at = 0;
        while (name && at < count && strcmp(names[at], name) < 0)
            at++;
        if (!name || (at < count && strcmp(names[at], name) == 0))
            continue;
        memmove(names + at + 1, names + at, (count++ - at) * sizeof *names);
        names[at] = name;
    }
    for (size_t i = 0; i < count; i++)
        length +=
            jari_print_to(text + length, sizeof text - length, "%s%s", i ? ";" : "", names[i]);
    return jari_copy_text(text, length);
}

static jari_status resolve(struct rule *rule, struct seating_model *model,
                           const struct model_request *request, jari_error *error)
{
    (void)request;
    struct name_index spellings JARI_FREED_BY(jari_names_free) = {0};
    const char **needs = NULL;
    rule->off = !model->roster || model->full;
    if (rule->off || model->checking)
        return JARI_OK;
    JARI_TRY(jari_roster_check_needs(model->roster, model->rooms, model->room_count, error));
    rule->data = JARI_TAKE(&model->pool, needs, model->people);
    for (uint32_t person = 0; person < model->people && !model->pool.failed; person++) {
        const char *typed = model->roster->people[person].needs;
        if (!jari_names_reserve(&spellings, spellings.count + 1))
            return JARI_FAIL_MEMORY(error);
        uint32_t first = jari_names_add(&spellings, typed, person);
        needs[person] = first < person ? needs[first]
                                       : jari_pool_keep(&model->pool, standard_form(model, typed));
    }
    return model->pool.failed ? JARI_FAIL_MEMORY(error) : JARI_OK;
}

static const char *person_key(const struct rule *rule, const struct seating_model *model,
                              uint32_t person)
{
    const char *const *needs = rule->data;
    return needs ? needs[person] : model->roster->people[person].needs;
}

static const char *seat_key(const struct rule *rule, const struct seating_model *model,
                            uint32_t seat)
{
    (void)rule;
    return jari_model_seat(model, seat)->tags;
}

static bool allows(const struct rule *rule, const struct seating_model *model, uint32_t person,
                   uint32_t seat)
{
    uint32_t r = jari_model_room(model, seat);
    uint64_t mask = 0;
    /* A map has no tags for a broken seat, and being broken is fault enough. */
    return (model->checking && jari_seat_broken(model, seat)) ||
           (jari_room_tag_mask(model->rooms[r], person_key(rule, model, person), &mask) &&
            (model->rooms[r]->tags[seat - model->room_first[r]] & mask) == mask);
}

const char *jari_needs_of(const struct seating_model *model, uint32_t person)
{
    EACH_RULE (rule, model)
        if (rule->type == &jari_needs_rule)
            return person_key(rule, model, person);
    return "";
}

struct listing jari_list_needs(const struct seating_model *model, uint32_t person)
{
    struct listing tags = {.style = LIST_AND};
    char tag[JARI_MAX_LABEL_BYTES + 1];
    for (struct list_item item = {.rest = jari_needs_of(model, person)}; jari_next_item(&item);) {
        jari_abridge(tag, sizeof tag, item.text, item.length);
        jari_listing_add(&tags, tag);
    }
    return tags;
}

static jari_status explain(const struct seating_model *model, const struct violation *v,
                           jari_error *error)
{
    struct listing needs = jari_list_needs(model, v->person);
    return v->fixed
               ? JARI_FAIL(error, JARI_IMPOSSIBLE, "fixed-seat-lacks-need",
                           "{name} needs {needs}, and is fixed to {seat}, which is not such a seat",
                           v->name, &needs, v->label)
               : JARI_FAIL(error, JARI_IMPOSSIBLE, "seat-lacks-need",
                           "{name} needs {needs}, and {seat} is not such a seat", v->name, &needs,
                           v->label);
}

/* Needs are private, so they are not described. */
const struct rule_type jari_needs_rule = {
    .firmness = FIRM_ALWAYS,
    .fault = JARI_FAULT_NEED,
    .always = true,
    .resolve = resolve,
    .allows = allows,
    .person_key = person_key,
    .seat_key = seat_key,
    .explain = explain,
};
