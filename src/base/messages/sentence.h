/* A whole sentence with gaps, rendered in the reader's language.
 *
 *     JARI_SAY(writer, "{room} holds {count} student[|s]", name, count);
 *
 * Arguments come in the order in which the English first names them; a translation may reorder
 * them. [a|b] agrees with the gap before it. In English, a is for one and b for any other number.
 * In Korean, a follows a final consonant and b a vowel: [을|를], [이|가], [은|는], [과|와],
 * [으로|로]. A user's text is made printable. scripts/check-messages checks every call and
 * translation. */
#ifndef JARI_BASE_MESSAGES_SENTENCE_H
#define JARI_BASE_MESSAGES_SENTENCE_H

#include "base/messages/argument.h"
#include "base/text/writer.h"

enum { MOST_ARGUMENTS = 7 };

struct sentence {
    const char *key; /* in the catalogue */
    size_t count;
    const struct argument *arguments;
};

/* A sentence as a value, which lasts to the end of its block. */
#define JARI_SENTENCE(...) JARI_GATHER(__VA_ARGS__, 7, 6, 5, 4, 3, 2, 1, 0, )(__VA_ARGS__)

/* To a writer, in its language. */
#define JARI_SAY(writer, ...) jari_say(writer, JARI_SENTENCE(__VA_ARGS__))
#define JARI_SAY_LINE(writer, ...) jari_say_line(writer, JARI_SENTENCE(__VA_ARGS__))
void jari_say(struct writer *writer, struct sentence sentence);
void jari_say_line(struct writer *writer, struct sentence sentence);

/* A text without gaps in a writer's language, to measure or pad it. */
#define JARI_LABEL(writer, english) jari_translate((writer)->output.language, english)

/* Into a char array, cut between characters if it is too long. The value is the array. */
#define JARI_WORD(array, language, ...)                                                            \
    jari_word(array, sizeof(array), language, JARI_SENTENCE(__VA_ARGS__))
const char *jari_word(char *text, size_t capacity, jari_language language,
                      struct sentence sentence);

/* Takes a sentence run by run. `option` is the argument that a run spells, if it is an option. */
struct listener {
    void (*hear)(void *context, const char *text, size_t length, const struct argument *option);
    void *context;
};
void jari_render(struct listener listener, jari_language language, struct sentence sentence);

/* The name of a sentence's argument, which is not terminated, or NULL past the last. */
const char *jari_argument_name(const char *key, size_t index, size_t *length);

#define JARI_GATHER(key, a, b, c, d, e, f, g, count, ...) JARI_GATHER_##count
#define JARI_GATHER_0(key) ((struct sentence){key, 0, NULL})
#define JARI_GATHERED(key, count, ...)                                                             \
    ((struct sentence){key, count, (const struct argument[]){__VA_ARGS__}})
#define JARI_EACH_2(a, b) JARI_ARGUMENT(a), JARI_ARGUMENT(b)
#define JARI_EACH_3(a, ...) JARI_ARGUMENT(a), JARI_EACH_2(__VA_ARGS__)
#define JARI_EACH_4(a, ...) JARI_ARGUMENT(a), JARI_EACH_3(__VA_ARGS__)
#define JARI_EACH_5(a, ...) JARI_ARGUMENT(a), JARI_EACH_4(__VA_ARGS__)
#define JARI_EACH_6(a, ...) JARI_ARGUMENT(a), JARI_EACH_5(__VA_ARGS__)
#define JARI_EACH_7(a, ...) JARI_ARGUMENT(a), JARI_EACH_6(__VA_ARGS__)
#define JARI_GATHER_1(key, a) JARI_GATHERED(key, 1, JARI_ARGUMENT(a))
#define JARI_GATHER_2(key, ...) JARI_GATHERED(key, 2, JARI_EACH_2(__VA_ARGS__))
#define JARI_GATHER_3(key, ...) JARI_GATHERED(key, 3, JARI_EACH_3(__VA_ARGS__))
#define JARI_GATHER_4(key, ...) JARI_GATHERED(key, 4, JARI_EACH_4(__VA_ARGS__))
#define JARI_GATHER_5(key, ...) JARI_GATHERED(key, 5, JARI_EACH_5(__VA_ARGS__))
#define JARI_GATHER_6(key, ...) JARI_GATHERED(key, 6, JARI_EACH_6(__VA_ARGS__))
#define JARI_GATHER_7(key, ...) JARI_GATHERED(key, 7, JARI_EACH_7(__VA_ARGS__))

#endif
