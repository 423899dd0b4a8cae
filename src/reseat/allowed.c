#include "reseat/allowed.h"

#include "seating/model/cohorts.h"
#include "seating/model/violations.h"

#include <string.h>

enum { PERSON_BITS = 24 };
#define GOLDEN_RATIO 0x9E3779B9U

struct builder {
    struct allowed_seats *allowed;
    struct classes cohorts, kinds;
    const uint8_t *suits;
    const struct rule *banning[MOST_RULES], *offering[MOST_RULES]; /* NULL ends each */
    struct lists near[MOST_RULES];                                 /* per offering rule */
    uint32_t *banned; /* per seat: one more than the last person who may not have it */
    uint32_t person, cohort;
};

static jari_status too_many_choices(jari_error *error)
{
    return JARI_FAIL(error, JARI_GAVE_UP, "too-many-choices",
                     "out of reach: the people have too many choices of seat between them to go "
                     "through; give a short {option}, or use fewer seats",
                     jari_option("reach"));
}

static bool may_take(const struct builder *builder, uint32_t seat)
{
    return !builder->allowed->shut[seat] && builder->banned[seat] != builder->person + 1 &&
           (!builder->cohort ||
            builder->suits[(size_t)builder->kinds.of[seat] * builder->cohorts.count +
                           builder->cohort]);
}

static void offer_all(const struct builder *builder)
{
    struct lists *choices = &builder->allowed->choices;
    for (uint32_t seat = 0; seat < choices->range; seat++)
        if (may_take(builder, seat))
            jari_lists_add(choices, seat);
}

/* Of the seats that have just been offered, keeps those that the other rules allow. */
static void sift(const struct builder *builder, size_t from, const struct rule *const *later)
{
    struct lists *choices = &builder->allowed->choices;
    size_t end = choices->length;
    for (choices->length = from; from < end; from++) {
        uint32_t seat = choices->items[from];
        bool kept = may_take(builder, seat);
        for (const struct rule *const *rule = later; kept && *rule; rule++)
            kept = (*rule)->type->allows(*rule, builder->allowed->model, builder->person, seat);
        choices->items[choices->length] = seat;
        choices->length += kept;
    }
}

static void ban(struct builder *builder, uint32_t seat)
{
    struct allowed_seats *allowed = builder->allowed;
    if (allowed->shut[seat] || builder->banned[seat] == builder->person + 1)
        return;
    builder->banned[seat] = builder->person + 1;
    if (allowed->open[builder->person])
        jari_lists_add(&allowed->bans, seat);
}

static void add_person(struct builder *builder, uint32_t person, uint32_t bans[MOST_BANS])
{
    struct allowed_seats *allowed = builder->allowed;
    const struct seating_model *model = allowed->model;
    size_t from = allowed->choices.length;
    builder->person = person;
    builder->cohort = builder->suits ? builder->cohorts.of[person] : 0;
    const struct rule *const *offering = builder->offering;
    for (const struct lists *near = builder->near; *offering; offering++, near++)
        if ((*offering)->type->offer(*offering, model, near, person, &allowed->choices))
            break;
    allowed->open[person] = !*offering && !builder->cohort;
    allowed->open_count += allowed->open[person];
    for (const struct rule *const *rule = builder->banning; *rule; rule++)
        for (size_t i = 0, count = (*rule)->type->bans(*rule, model, person, bans); i < count; i++)
            ban(builder, bans[i]);
    if (*offering)
        sift(builder, from, offering + 1);
    else if (builder->cohort)
        offer_all(builder);
}

static jari_status consult_rules(struct builder *builder, struct pool *scratch, jari_error *error)
{
    const struct seating_model *model = builder->allowed->model;
    size_t banning = 0, offering = 0;
    bool cohorts = false;
    EACH_RULE (rule, model) {
        cohorts |= jari_makes_cohorts(rule);
        if (rule->type->bans)
            builder->banning[banning++] = rule;
        if (!rule->type->offer)
            continue;
        struct lists *near = &builder->near[offering];
        builder->offering[offering++] = rule;
        jari_status status =
            rule->type->near ? rule->type->near(rule, model, near, error) : JARI_OK;
        jari_lists_keep(near, scratch);
        JARI_TRY(status == JARI_BAD_INPUT ? too_many_choices(error) : status);
    }
    if (cohorts && !jari_find_cohorts(&builder->cohorts, model, scratch))
        return JARI_FAIL_MEMORY(error);
    if (builder->cohorts.count <= 1)
        return JARI_OK;
    if (!jari_find_kinds(&builder->kinds, model, scratch))
        return JARI_FAIL_MEMORY(error);
    if ((uint64_t)builder->cohorts.count * builder->kinds.count > MOST_CHOICES)
        return too_many_choices(error);
    builder->suits = jari_find_suits(model, &builder->cohorts, &builder->kinds, 0, scratch);
    return builder->suits ? JARI_OK : JARI_FAIL_MEMORY(error);
}

static void shut_seats(struct allowed_seats *allowed)
{
    const struct seating_model *model = allowed->model;
    allowed->usable = jari_model_usable(model, allowed->shut);
    for (uint32_t seat = 0; seat < model->seats; seat++)
        allowed->shut[seat] ^= 1;
    for (uint32_t person = 0; model->fixed_count && person < model->people; person++)
        if (model->fixed[person] != JARI_NONE)
            allowed->shut[model->fixed[person]] = true;
}

jari_status jari_allowed_make(struct allowed_seats *allowed, const struct seating_model *model,
                              jari_error *error)
{
    JARI_SCRATCH(scratch);
    *allowed = (struct allowed_seats){.model = model};
    JARI_TRY(jari_joint_make(&allowed->joint, model, &allowed->pool, error));
    JARI_TRY(jari_check_seating(&allowed->joint, model->fixed, error));
    struct builder builder = {.allowed = allowed};
    JARI_TRY(consult_rules(&builder, &scratch, error));
    JARI_TAKE(&scratch, builder.banned, model->seats);
    JARI_TAKE(&allowed->pool, allowed->open, model->people);
    JARI_TAKE(&allowed->pool, allowed->shut, model->seats);
    if (scratch.failed || allowed->pool.failed ||
        !jari_lists_begin(&allowed->choices, model->people, model->seats) ||
        !jari_lists_begin(&allowed->bans, model->people, model->seats))
        return JARI_FAIL_MEMORY(error);
    shut_seats(allowed);
    uint32_t bans[MOST_BANS];
    for (uint32_t person = 0; person < model->people; person++) {
        if (model->fixed[person] == JARI_NONE)
            add_person(&builder, person, bans);
        else
            jari_lists_add(&allowed->choices, model->fixed[person]);
        jari_lists_end(&allowed->choices);
        jari_lists_end(&allowed->bans);
        if (allowed->choices.failed || allowed->bans.failed)
            return JARI_FAIL_MEMORY(error);
        if (allowed->choices.length > MOST_CHOICES)
            return too_many_choices(error);
    }
    return JARI_OK;
}

void jari_allowed_free(struct allowed_seats *allowed)
{
    jari_lists_free(&allowed->choices);
    jari_lists_free(&allowed->bans);
    jari_pool_free(&allowed->pool);
    *allowed = (struct allowed_seats){0};
}

static bool to_spell_out(const struct allowed_seats *allowed, bool everyone, uint32_t person)
{
    return allowed->open[person] && (everyone || jari_joint_binds(&allowed->joint, person) ||
                                     jari_list_size(&allowed->bans, person));
}

static void spell_out(struct builder *builder, const struct lists *old, bool everyone)
{
    struct allowed_seats *allowed = builder->allowed;
    for (uint32_t person = 0; person < old->count; person++) {
        EACH_ITEM (seat, old, person)
            jari_lists_add(&allowed->choices, *seat);
        if (to_spell_out(allowed, everyone, person)) {
            builder->person = person;
            EACH_ITEM (seat, &allowed->bans, person)
                builder->banned[*seat] = person + 1;
            offer_all(builder);
            allowed->open[person] = false;
            allowed->open_count--;
        }
        jari_lists_end(&allowed->choices);
    }
    memset(allowed->bans.first, 0, ((size_t)old->count + 1) * sizeof *allowed->bans.first);
    allowed->bans.length = 0;
}

jari_status jari_allowed_spell_out(struct allowed_seats *allowed, bool everyone, size_t most,
                                   jari_error *error)
{
    struct lists old = allowed->choices;
    size_t added = 0;
    for (uint32_t person = 0; person < old.count; person++)
        added += to_spell_out(allowed, everyone, person) ? allowed->usable : 0;
    if (old.length + added > most)
        return too_many_choices(error);
    if (!added)
        return JARI_OK;
    struct builder builder = {.allowed = allowed};
    bool ready = jari_lists_begin(&allowed->choices, old.count, old.range);
    builder.banned = jari_allocate(old.range, sizeof *builder.banned);
    ready = ready && builder.banned;
    if (ready)
        spell_out(&builder, &old, everyone);
    free(builder.banned);
    jari_lists_free(&old);
    return ready && !allowed->choices.failed ? JARI_OK : JARI_FAIL_MEMORY(error);
}

uint32_t jari_allowed_order(const struct allowed_seats *allowed, uint32_t *order)
{
    uint64_t *keys = jari_allocate(allowed->choices.count, sizeof *keys);
    if (!keys)
        return JARI_NONE;
    uint32_t count = 0;
    for (uint32_t person = 0; person < allowed->choices.count; person++) {
        uint64_t choices = jari_list_size(&allowed->choices, person);
        uint64_t later = choices > 1 && !jari_joint_binds(&allowed->joint, person);
        uint64_t magnitude = 64 - (uint64_t)__builtin_clzll(choices | 1);
        uint64_t scattered = (uint32_t)(person * GOLDEN_RATIO);
        if (!allowed->open[person])
            keys[count++] = (later << 38 | magnitude << 32 | scattered) << PERSON_BITS | person;
    }
    jari_sort_keys(keys, count);
    for (uint32_t i = 0; i < count; i++)
        order[i] = keys[i] & ((1U << PERSON_BITS) - 1);
    free(keys);
    return count;
}
