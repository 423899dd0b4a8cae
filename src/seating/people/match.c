/* Finds the same people in two rosters: by id, then by id without leading zeros, then by name. */
#include "base/messages/error.h"
#include "seating/people/roster.h"

#include <string.h>

struct pairing {
    const jari_roster *from, *to;
    uint32_t *match;   /* per person of `from` */
    uint8_t *taken;    /* per person of `to` */
    uint32_t *next;    /* per person of `to`: the next with the same key */
    uint32_t *waiting; /* per key, under its first person of `to`: the first not yet taken */
    uint32_t *claims;  /* likewise: how many people of `from` have it */
    struct name_index keys;
};

typedef const char *key_fn(const jari_person *person);

static const char *id_without_zeros(const jari_person *person)
{
    const char *id = person->id;
    while (id[0] == '0' && id[1])
        id++;
    return id;
}

static const char *name_of(const jari_person *person)
{
    return person->name;
}

static const char *name_if_no_id(const jari_person *person)
{
    return *person->id ? "" : person->name;
}

static void pair(struct pairing *pairing, uint32_t person, uint32_t other)
{
    pairing->match[person] = other;
    pairing->taken[other] = 1;
}

/* Chains the people of `to` who are not taken, in file order, under each key that is not empty. */
static bool index_the_rest(struct pairing *pairing, key_fn *key_of)
{
    jari_names_free(&pairing->keys);
    if (!jari_names_reserve(&pairing->keys, pairing->to->size))
        return false;
    for (uint32_t other = pairing->to->size; other--;) {
        const char *key = key_of(&pairing->to->people[other]);
        if (pairing->taken[other] || !*key)
            continue;
        uint32_t chain = jari_names_add(&pairing->keys, key, other);
        pairing->next[other] = chain == other ? JARI_NONE : pairing->waiting[chain];
        pairing->waiting[chain] = other;
    }
    return true;
}

static uint32_t chain_for(const struct pairing *pairing, uint32_t person, key_fn *key_of)
{
    if (pairing->match[person] != JARI_NONE)
        return JARI_NONE;
    return jari_names_find(&pairing->keys, key_of(&pairing->from->people[person]));
}

static bool match_shortened_ids(struct pairing *pairing)
{
    if (!index_the_rest(pairing, id_without_zeros))
        return false;
    for (uint32_t person = 0; person < pairing->from->size; person++) {
        uint32_t chain = chain_for(pairing, person, id_without_zeros);
        if (chain != JARI_NONE)
            pairing->claims[chain]++;
    }
    for (uint32_t person = 0; person < pairing->from->size; person++) {
        uint32_t chain = chain_for(pairing, person, id_without_zeros);
        if (chain != JARI_NONE && pairing->claims[chain] == 1 && pairing->waiting[chain] == chain)
            pair(pairing, person, chain);
    }
    return true;
}

static bool match_names(struct pairing *pairing, key_fn *from_key, key_fn *to_key)
{
    if (!index_the_rest(pairing, to_key))
        return false;
    for (uint32_t person = 0; person < pairing->from->size; person++) {
        uint32_t chain = chain_for(pairing, person, from_key);
        uint32_t other = chain == JARI_NONE ? JARI_NONE : pairing->waiting[chain];
        if (other != JARI_NONE) {
            pair(pairing, person, other);
            pairing->waiting[chain] = pairing->next[other];
        }
    }
    return true;
}

static bool match_all(struct pairing *pairing)
{
    for (uint32_t person = 0; person < pairing->from->size; person++) {
        pairing->match[person] = JARI_NONE;
        uint32_t other = jari_names_find(&pairing->to->ids, pairing->from->people[person].id);
        if (other != JARI_NONE && !pairing->taken[other])
            pair(pairing, person, other);
    }
    if (!match_shortened_ids(pairing))
        return false;
    /* Files with no id in common use different kinds of id, so only the names can tell. */
    if (!memchr(pairing->taken, 1, pairing->to->size))
        return match_names(pairing, name_of, name_of);
    return match_names(pairing, name_if_no_id, name_if_no_id) &&
           match_names(pairing, name_of, name_if_no_id) &&
           match_names(pairing, name_if_no_id, name_of);
}

jari_status jari_roster_match(const jari_roster *from, const jari_roster *to, uint32_t *match,
                              jari_error *error)
{
    JARI_SCRATCH(scratch);
    struct pairing pairing = {.from = from, .to = to, .match = match};
    JARI_TAKE(&scratch, pairing.taken, to->size);
    JARI_TAKE(&scratch, pairing.next, to->size);
    JARI_TAKE(&scratch, pairing.waiting, to->size);
    JARI_TAKE(&scratch, pairing.claims, to->size);
    bool done = !scratch.failed && match_all(&pairing);
    jari_names_free(&pairing.keys);
    return done ? JARI_OK : JARI_FAIL_MEMORY(error);
}
