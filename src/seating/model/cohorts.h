/* Who may sit where, in few words. People whom the rules treat alike form a cohort, and such seats
 * are of one kind, so that asking the rules costs little however many there are. */
#ifndef JARI_SEATING_MODEL_COHORTS_H
#define JARI_SEATING_MODEL_COHORTS_H

#include "seating/rules/rule.h"

/* Numbered in the order of their first members. Cohort 0 may sit anywhere, and may be empty. */
struct classes {
    uint32_t count;
    uint32_t *of;    /* per person, or per seat */
    uint32_t *first; /* per class: its first member */
};

/* Whether cohorts and kinds say all that this rule does about a person in a seat. */
static inline bool jari_makes_cohorts(const struct rule *rule)
{
    return rule->type->allows && !rule->type->offer && rule->type != &jari_fixed_rule;
}

/* These are false, or NULL, if memory runs out. */
bool jari_find_cohorts(struct classes *cohorts, const struct seating_model *model,
                       struct pool *pool);
bool jari_find_kinds(struct classes *kinds, const struct seating_model *model, struct pool *pool);

/* For each kind and then each cohort, whether the one suits the other. `spare` more kinds follow,
 * which suit nobody. */
uint8_t *jari_find_suits(const struct seating_model *model, const struct classes *cohorts,
                         const struct classes *kinds, uint32_t spare, struct pool *pool);

#endif
