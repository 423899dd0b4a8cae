#include "paper/chart/captions.h"

#include "base/messages/error.h"
#include "base/text/unicode.h"

#include <string.h>

#define ELLIPSIS "…"

enum { CAPTION_BYTES = 1024 };

struct entry {
    const char *key;
    uint32_t person;
};

static int by_key(const void *a, const void *b)
{
    const struct entry *left = a, *right = b;
    int order = strcmp(left->key, right->key);
    return order ? order : (left->person > right->person) - (left->person < right->person);
}

static const char *backwards(struct arena *arena, const char *text)
{
    size_t length = strlen(text);
    char *copy = jari_arena_copy(arena, text, length);
    for (size_t i = 0; copy && i < length; i++)
        copy[i] = text[length - 1 - i];
    return copy;
}

static size_t shared_length(const char *a, const char *b)
{
    size_t length = 0;
    while (a[length] && a[length] == b[length])
        length++;
    return length;
}

/* Sorted by their ids read backwards, those whose ids end most alike are next to each other. */
static bool shorten_ids(struct captions *captions, const jari_roster *roster, struct entry *entries)
{
    uint32_t count = jari_roster_size(roster);
    for (uint32_t p = 0; p < count; p++) {
        entries[p] =
            (struct entry){backwards(&captions->arena, jari_roster_person(roster, p)->id), p};
        if (!entries[p].key)
            return false;
    }
    qsort(entries, count, sizeof *entries, by_key);
    for (uint32_t i = 0; i < count; i++) {
        size_t before = i ? shared_length(entries[i].key, entries[i - 1].key) : 0;
        size_t after = i + 1 < count ? shared_length(entries[i].key, entries[i + 1].key) : 0;
        const char *id = jari_roster_person(roster, entries[i].person)->id;
        size_t length = strlen(id), first = length - JARI_MIN(length, JARI_MAX(before, after) + 1);
        while (first && ((unsigned char)id[first] & 0xc0) == 0x80)
            first--;
        char end[CAPTION_BYTES];
        jari_print_to(end, sizeof end, "%s%s", first ? ELLIPSIS : "", id + first);
        captions->texts[entries[i].person] = jari_arena_copy(&captions->arena, end, strlen(end));
        if (!captions->texts[entries[i].person])
            return false;
    }
    return true;
}

/* Puts its length before each run of digits, so that 9 comes before 10. */
static const char *with_numbers_ranked(struct arena *arena, const char *text)
{
    char key[CAPTION_BYTES];
    size_t length = 0;
    for (size_t digits = 0; *text && length + 2 < sizeof key; key[length++] = *text++) {
        if (digits == 0 && (digits = strspn(text, "0123456789")) > 0)
            key[length++] = (char)('0' + JARI_MIN(digits, (size_t)15));
        digits -= digits > 0;
    }
    return jari_arena_copy(arena, key, length);
}

/* Without case or accents, so that Émile is found under E whatever the locale. */
static const char *sorting_key(struct arena *arena, const char *name)
{
    char folded[FOLDED_BYTES];
    jari_fold(name, AS_JAMO, folded);
    return with_numbers_ranked(arena, folded);
}

/* Replaces the ends of the ids in `texts`. */
static bool use_names(struct captions *captions, const jari_roster *roster, struct entry *entries)
{
    uint32_t count = jari_roster_size(roster);
    for (uint32_t p = 0; p < count; p++) {
        const jari_person *person = jari_roster_person(roster, p);
        entries[p] = (struct entry){
            sorting_key(&captions->arena, *person->name ? person->name : person->id), p};
        if (!entries[p].key)
            return false;
    }
    qsort(entries, count, sizeof *entries, by_key);
    for (uint32_t i = 0; i < count; i++) {
        const jari_person *person = jari_roster_person(roster, entries[i].person);
        const char **text = &captions->texts[entries[i].person];
        bool namesake = (i && strcmp(entries[i].key, entries[i - 1].key) == 0) ||
                        (i + 1 < count && strcmp(entries[i].key, entries[i + 1].key) == 0);
        if (!namesake || !*person->id || !*person->name) {
            *text = *person->name ? person->name : person->id;
            continue;
        }
        char both[CAPTION_BYTES];
        /* A line could break after the ellipsis. */
        bool cut = strncmp(*text, ELLIPSIS, strlen(ELLIPSIS)) == 0;
        jari_print_to(both, sizeof both, "%s (%s)", person->name,
                      *text + (cut ? strlen(ELLIPSIS) : 0));
        *text = jari_arena_copy(&captions->arena, both, strlen(both));
        if (!*text)
            return false;
    }
    return true;
}

jari_status jari_captions_make(struct captions *captions, const jari_roster *roster, bool anonymous,
                               jari_error *error)
{
    uint32_t count = jari_roster_size(roster);
    *captions = (struct captions){0};
    for (uint32_t p = 0; p < count && anonymous; p++)
        if (!*jari_roster_person(roster, p)->id)
            return JARI_FAIL(error, JARI_BAD_INPUT, "anonymous-without-id",
                             "anonymous pages show the end of each id, but {name} has no id; add "
                             "one to the roster",
                             jari_roster_person(roster, p)->name);
    captions->texts = jari_allocate(count, sizeof *captions->texts);
    captions->order = jari_allocate(count, sizeof *captions->order);
    struct entry *entries = jari_allocate(count, sizeof *entries);
    bool made = captions->texts && captions->order && entries &&
                shorten_ids(captions, roster, entries) &&
                (anonymous || use_names(captions, roster, entries));
    for (uint32_t i = 0; i < count && made; i++)
        captions->order[i] = entries[i].person;
    free(entries);
    return made ? JARI_OK : JARI_FAIL_MEMORY(error);
}

void jari_captions_free(struct captions *captions)
{
    free(captions->texts);
    free(captions->order);
    jari_arena_free(&captions->arena);
}
