#include "seating/model/cohorts.h"

/* Texts numbered in the order that they are first seen. */
struct numbering {
    struct name_index index;
    struct arena texts;
    bool failed;
};

static void numbering_free(struct numbering *numbering)
{
    jari_names_free(&numbering->index);
    jari_arena_free(&numbering->texts);
}

static uint32_t number_text(struct numbering *numbering, const char *text)
{
    numbering->failed |=
        !text || !jari_names_reserve(&numbering->index, numbering->index.count + 1);
    return numbering->failed
               ? 0
               : jari_names_add(&numbering->index, text, (uint32_t)numbering->index.count);
}

static uint32_t number_pair(struct numbering *numbering, uint32_t first, uint32_t second)
{
    char text[JARI_NUMBER_BYTES];
    size_t length = jari_print_to(text, sizeof text, "%u %u", first, second);
    uint32_t known = jari_names_find(&numbering->index, text);
    return known != JARI_NONE
               ? known
               : number_text(numbering, jari_arena_copy(&numbering->texts, text, length));
}

/* Splits the classes by one more rule's keys. */
static bool refine(struct classes *classes, const struct rule *rule,
                   const struct seating_model *model, bool people)
{
    struct numbering keys JARI_FREED_BY(numbering_free) = {0};
    struct numbering pairs JARI_FREED_BY(numbering_free) = {0};
    const char *(*key_of)(const struct rule *, const struct seating_model *, uint32_t) =
        people ? rule->type->person_key : rule->type->seat_key;
    uint32_t members = people ? model->people : model->seats, key = 0;
    bool undivided = classes->count == 1;
    const char *last = NULL;
    if (people) {
        number_text(&keys, "");
        number_pair(&pairs, 0, 0);
    }
    for (uint32_t i = 0; i < members; i++) {
        const char *text = key_of ? key_of(rule, model, i) : NULL;
        key = !key_of ? i + people : text == last ? key : number_text(&keys, text);
        last = text;
        classes->of[i] = undivided ? key : number_pair(&pairs, classes->of[i], key);
        classes->count = JARI_MAX(classes->count, classes->of[i] + 1);
    }
    return !keys.failed && !pairs.failed;
}

static bool classify(struct classes *classes, const struct seating_model *model, bool people,
                     struct pool *pool)
{
    uint32_t members = people ? model->people : model->seats;
    classes->count = 1;
    if (!JARI_TAKE(pool, classes->of, members))
        return false;
    EACH_RULE (rule, model)
        if (jari_makes_cohorts(rule) && !refine(classes, rule, model, people))
            return false;
    if (!JARI_TAKE(pool, classes->first, classes->count))
        return false;
    while (classes->count > 1 && members--)
        classes->first[classes->of[members]] = members;
    return true;
}

bool jari_find_cohorts(struct classes *cohorts, const struct seating_model *model,
                       struct pool *pool)
{
    return classify(cohorts, model, true, pool);
}

bool jari_find_kinds(struct classes *kinds, const struct seating_model *model, struct pool *pool)
{
    return classify(kinds, model, false, pool);
}

uint8_t *jari_find_suits(const struct seating_model *model, const struct classes *cohorts,
                         const struct classes *kinds, uint32_t spare, struct pool *pool)
{
    uint8_t *suits = NULL;
    JARI_TAKE(pool, suits, (size_t)(kinds->count + spare) * cohorts->count);
    for (size_t k = 0, at = 0; suits && k < kinds->count; k++)
        for (uint32_t c = 0; c < cohorts->count; c++, at++) {
            suits[at] = true;
            EACH_RULE (rule, model)
                if (c && jari_makes_cohorts(rule))
                    suits[at] &=
                        rule->type->allows(rule, model, cohorts->first[c], kinds->first[k]);
        }
    return suits;
}
