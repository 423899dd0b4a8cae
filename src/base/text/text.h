/* UTF-8 text and numbers, the same in every locale. */
#ifndef JARI_BASE_TEXT_TEXT_H
#define JARI_BASE_TEXT_TEXT_H

#include <jari/io.h>
#include <stdarg.h>

#define JARI_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* snprintf in the C locale. Returns the length that the whole text has. */
size_t jari_print_to(char *buffer, size_t capacity, const char *format, ...) JARI_PRINTF(3, 4);
size_t jari_vprint_to(char *buffer, size_t capacity, const char *format, va_list arguments)
    JARI_PRINTF(3, 0);

/* The shortest form, of up to 17 digits, that reads back as `value`. Returns `digits`. */
enum { JARI_NUMBER_BYTES = 32 };
const char *jari_print_number(char digits[JARI_NUMBER_BYTES], double value);

/* Whether all of `text` is a finite decimal number with a point, such as -1.5 or 2e3. */
bool jari_parse_number(const char *text, double *value);

/* Steps past the character at `*text` and returns it. A byte of broken UTF-8, or the terminator,
 * counts as the character `broken`. */
int32_t jari_next_character(const char **text, int32_t broken);

/* The bytes in the character at `text`, or 0 at a control character, broken UTF-8 or the end. */
size_t jari_printable_length(const char *text);

/* The most of `length` bytes that fit in `limit` without cutting a character. */
size_t jari_whole_characters(const char *text, size_t length, size_t limit);

/* Copies `length` bytes, made printable, and ending in "..." if they do not fit. Returns the length
 * of the copy. */
size_t jari_abridge(char *copy, size_t capacity, const char *text, size_t length);

/* The columns that `text` takes on a terminal once it is printable. Hangul takes two each. */
size_t jari_text_width(const char *text);

static inline char jari_ascii_lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

/* Whether the `length` bytes at `text` are `word`, ASCII case aside. Labels and tags are not folded
 * further, since É1 and E1 are two seats. */
bool jari_same_word(const char *text, size_t length, const char *word);

static inline bool jari_is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

#endif
