/* Sorts people into cohorts and seats into kinds. */
#include "exam/placing/choosing/needs.h"

#include "base/messages/error.h"
#include <jari/exam.h>

#include <string.h>

/* Texts numbered in the order that they are first seen. */
struct numbering {
    struct name_index index;
    const char **texts;
    size_t capacity;
    uint32_t count;
};

static bool number_text(struct numbering *numbering, const char *text, uint32_t *number)
{
    if (!jari_names_reserve(&numbering->index, numbering->count + 1ULL) ||
        !jari_reserve(&numbering->texts, &numbering->capacity, numbering->count + 1ULL,
                      sizeof *numbering->texts))
        return false;
    *number = jari_names_add(&numbering->index, text, numbering->count);
    if (*number == numbering->count)
        numbering->texts[numbering->count++] = text;
    return true;
}

static void numbering_free(struct numbering *numbering)
{
    jari_names_free(&numbering->index);
    free(numbering->texts);
}

struct sorting {
    const jari_room *const *rooms;
    uint32_t room_count;
    struct numbering spellings, cohorts, kinds;
    uint32_t *cohort_of_spelling;
    const char **lists; /* per cohort: its needs, as someone's row spells them */
};

static bool has_special_tag(const char *list)
{
    for (struct list_item item = {.rest = list}; jari_next_item(&item);)
        if (!jari_same_word(item.text, item.length, "front"))
            return true;
    return false;
}

/* The rooms' own spelling of the tag that `item` means. */
static const char *tag_name(const struct sorting *sorting, const struct list_item *item)
{
    for (uint32_t r = 0; r < sorting->room_count; r++) {
        uint32_t tag = jari_room_tag(sorting->rooms[r], item->text, item->length);
        if (tag != JARI_NONE)
            return sorting->rooms[r]->tag_names[tag];
    }
    return "";
}

/* A list of needs in one spelling and order, so that "Left, front" and "front;left" are alike. */
static const char *put_in_words(const struct sorting *sorting, const char *list,
                                struct arena *texts)
{
    const char *names[JARI_MAX_TAGS + 1];
    size_t count = 0;
    size_t length = 0;
    for (struct list_item item = {.rest = list}; count <= JARI_MAX_TAGS && jari_next_item(&item);) {
        const char *name = tag_name(sorting, &item);
        size_t at = 0;
        while (at < count && strcmp(names[at], name) < 0)
            at++;
        if (at < count && strcmp(names[at], name) == 0)
            continue;
        memmove(names + at + 1, names + at, (count++ - at) * sizeof *names);
        names[at] = name;
        length += strlen(name) + strlen(" and ");
    }
    char *words = jari_allocate(length + 1, 1);
    if (!words)
        return NULL;
    size_t used = 0;
    for (size_t i = 0; i < count; i++)
        used += jari_print_to(words + used, length + 1 - used, "%s%s", i ? " and " : "", names[i]);
    const char *kept = jari_arena_copy(texts, words, used);
    free(words);
    return kept;
}

static bool sort_people(struct sorting *sorting, const jari_roster *roster, struct arena *texts,
                        uint32_t *cohort)
{
    uint32_t nothing = 0;
    if (!number_text(&sorting->spellings, "", &nothing))
        return false;
    for (uint32_t p = 0; p < roster->size; p++)
        if (!number_text(&sorting->spellings, roster->people[p].needs, &cohort[p]))
            return false;
    uint32_t spellings = sorting->spellings.count;
    sorting->cohort_of_spelling = jari_allocate(spellings, sizeof(uint32_t));
    sorting->lists = jari_allocate(spellings, sizeof *sorting->lists);
    if (!sorting->cohort_of_spelling || !sorting->lists)
        return false;
    for (uint32_t s = 0; s < spellings; s++) {
        const char *words = put_in_words(sorting, sorting->spellings.texts[s], texts);
        if (!words || !number_text(&sorting->cohorts, words, &sorting->cohort_of_spelling[s]))
            return false;
        sorting->lists[sorting->cohort_of_spelling[s]] = sorting->spellings.texts[s];
    }
    for (uint32_t p = 0; p < roster->size; p++)
        cohort[p] = sorting->cohort_of_spelling[cohort[p]];
    return true;
}

static bool sort_seats(struct sorting *sorting, uint32_t *kind)
{
    for (uint32_t r = 0; r < sorting->room_count; r++) {
        const jari_room *room = sorting->rooms[r];
        for (uint32_t seat = 0; seat < room->size; seat++, kind++) {
            if (seat && room->tags[seat] == room->tags[seat - 1])
                *kind = kind[-1];
            else if (!number_text(&sorting->kinds, room->seats[seat].tags, kind))
                return false;
        }
    }
    return true;
}

/* Judges each kind by its first seat. Kinds are numbered in the order of those. */
static void find_suits(struct needs *needs, const struct sorting *sorting, const uint32_t *kind)
{
    uint32_t next = 0;
    for (uint32_t r = 0; r < sorting->room_count; r++) {
        const jari_room *room = sorting->rooms[r];
        for (uint32_t seat = 0; seat < room->size; seat++) {
            if (*kind++ != next)
                continue;
            for (uint32_t c = 0; c < needs->cohorts; c++) {
                uint64_t mask = 0;
                bool suits = jari_room_tag_mask(room, sorting->lists[c], &mask) &&
                             (room->tags[seat] & mask) == mask;
                needs->suits[(size_t)next * needs->cohorts + c] = suits;
            }
            needs->special_kind[next++] = has_special_tag(room->seats[seat].tags);
        }
    }
    for (uint32_t c = 0; c < needs->cohorts; c++)
        needs->special_cohort[c] = *needs->words[c] && strcmp(needs->words[c], "front") != 0;
    for (uint32_t k = needs->first_staying; k < needs->kinds; k++)
        needs->suits[(size_t)k * needs->cohorts + k - needs->first_staying] = 1;
}

static jari_status tabulate(struct needs *needs, struct sorting *sorting, bool staying,
                            const uint32_t *kind, jari_error *error)
{
    needs->cohorts = sorting->cohorts.count;
    needs->first_staying = sorting->kinds.count;
    needs->kinds = needs->first_staying + (staying ? needs->cohorts : 0);
    needs->words = sorting->cohorts.texts;
    sorting->cohorts.texts = NULL;
    if ((uint64_t)needs->kinds * needs->cohorts > JARI_MAX_NEED_COMBINATIONS)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "%u different lists of needs and %u of tags make more than %d "
                          "combinations; use fewer tags",
                          needs->cohorts, needs->first_staying, JARI_MAX_NEED_COMBINATIONS);
    needs->suits = jari_allocate((size_t)needs->kinds * needs->cohorts, 1);
    needs->special_kind = jari_allocate(needs->kinds, 1);
    needs->special_cohort = jari_allocate(needs->cohorts, 1);
    if (!needs->suits || !needs->special_kind || !needs->special_cohort)
        return JARI_FAIL_MEMORY(error);
    find_suits(needs, sorting, kind);
    return JARI_OK;
}

jari_status jari_needs_find(struct needs *needs, const jari_roster *roster,
                            const jari_room *const *rooms, uint32_t room_count, bool staying,
                            uint32_t *cohort, uint32_t *kind, jari_error *error)
{
    struct sorting sorting = {.rooms = rooms, .room_count = room_count};
    jari_status status =
        sort_people(&sorting, roster, &needs->texts, cohort) && sort_seats(&sorting, kind)
            ? tabulate(needs, &sorting, staying, kind, error)
            : JARI_FAIL_MEMORY(error);
    numbering_free(&sorting.spellings);
    numbering_free(&sorting.cohorts);
    numbering_free(&sorting.kinds);
    free(sorting.cohort_of_spelling);
    free(sorting.lists);
    return status;
}

void jari_needs_free(struct needs *needs)
{
    free(needs->suits);
    free(needs->special_kind);
    free(needs->special_cohort);
    free(needs->words);
    jari_arena_free(&needs->texts);
}
