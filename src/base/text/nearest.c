/* "Did you mean": the candidate at the least edit distance. */
#include "base/memory.h"
#include "base/text/text.h"

#include <string.h>
#include <utf8proc.h>

enum { LONGEST = 64 };

struct word {
    int32_t letters[LONGEST];
    size_t length;
};

static struct word lower_case(const char *text)
{
    struct word word = {.length = 0};
    while (*text && word.length < LONGEST)
        word.letters[word.length++] = utf8proc_tolower(jari_next_character(&text, '?'));
    return word;
}

/* Insertions, deletions, replacements and swaps of neighbours each count one. */
static size_t edit_distance(const struct word *a, const struct word *b)
{
    size_t rows[3][LONGEST + 1] = {{0}};
    for (size_t j = 0; j <= b->length; j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= a->length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3];
        const size_t *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b->length; j++) {
            size_t replaced = above[j - 1] + (a->letters[i - 1] != b->letters[j - 1]);
            row[j] = JARI_MIN(JARI_MIN(above[j], row[j - 1]) + 1, replaced);
            if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2] &&
                a->letters[i - 2] == b->letters[j - 1])
                row[j] = JARI_MIN(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a->length % 3][b->length];
}

const char *jari_nearest(const char *word, const char *const *candidates, size_t count)
{
    struct word typed = lower_case(word);
    const char *nearest = NULL;
    size_t to_beat = (typed.length + 2) / 3 + 1;
    for (size_t i = 0; i < count; i++) {
        struct word candidate = lower_case(candidates[i]);
        size_t distance = edit_distance(&typed, &candidate);
        if (typed.length >= 3 && candidate.length > typed.length &&
            memcmp(typed.letters, candidate.letters, typed.length * sizeof(int32_t)) == 0)
            distance = 1;
        if (distance < to_beat) {
            to_beat = distance;
            nearest = candidates[i];
        }
    }
    return nearest;
}
