#include "base/text/text.h"

#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* glibc and musl hand out a static object for the C locale, so this costs no allocation. */
static locale_t enter_c_locale(void)
{
    locale_t c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return c_locale ? uselocale(c_locale) : (locale_t)0;
}

static void leave_c_locale(locale_t previous)
{
    if (previous)
        freelocale(uselocale(previous));
}

size_t jari_vprint_to(char *buffer, size_t capacity, const char *format, va_list arguments)
{
    locale_t previous = enter_c_locale();
    int length = vsnprintf(buffer, capacity, format, arguments);
    leave_c_locale(previous);
    return length < 0 ? 0 : (size_t)length;
}

size_t jari_print_to(char *buffer, size_t capacity, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t length = jari_vprint_to(buffer, capacity, format, arguments);
    va_end(arguments);
    return length;
}

bool jari_parse_number(const char *text, double *value)
{
    if (!*text || text[strspn(text, "0123456789+-.eE")])
        return false;
    char *end = NULL;
    locale_t previous = enter_c_locale();
    *value = strtod(text, &end);
    leave_c_locale(previous);
    return !*end && isfinite(*value);
}

const char *jari_print_number(char digits[JARI_NUMBER_BYTES], double value)
{
    if (value >= 1 && value < 1e9 && value == floor(value)) {
        snprintf(digits, JARI_NUMBER_BYTES, "%d", (int)value);
        return digits;
    }
    for (int precision = 15; precision <= 17; precision++) {
        double read_back = 0;
        jari_print_to(digits, JARI_NUMBER_BYTES, "%.*g", precision, value);
        if (jari_parse_number(digits, &read_back) && read_back == value)
            break;
    }
    return digits;
}

/* Besides C0 and C1, the marks that reorder the rest of a line and the Unicode line ends. */
static bool is_control(int32_t code)
{
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

int32_t jari_next_character(const char **text, int32_t broken)
{
    int32_t code = 0;
    utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)*text, (utf8proc_ssize_t)strnlen(*text, 4), &code);
    *text += length > 0 ? length : 1;
    return length > 0 ? code : broken;
}

static size_t decode_printable(const char *text, int32_t *code)
{
    const char *next = text;
    *code = jari_next_character(&next, '\0');
    return is_control(*code) ? 0 : (size_t)(next - text);
}

size_t jari_printable_length(const char *text)
{
    int32_t code = 0;
    return *text >= ' ' && *text <= '~' ? 1 : decode_printable(text, &code);
}

void jari_make_printable(char *text)
{
    while (*text) {
        size_t length = jari_printable_length(text);
        if (length)
            text += length;
        else
            *text++ = '?';
    }
}

size_t jari_whole_characters(const char *text, size_t length, size_t limit)
{
    if (length <= limit)
        return length;
    while (limit && (text[limit] & 0xC0) == 0x80)
        limit--;
    return limit;
}

size_t jari_abridge(char *copy, size_t capacity, const char *text, size_t length)
{
    size_t dots = length >= capacity && capacity > 3 ? 3 : 0;
    size_t kept = jari_whole_characters(text, length, capacity - 1 - dots);
    memcpy(copy, text, kept);
    memset(copy + kept, '.', dots);
    copy[kept + dots] = '\0';
    jari_make_printable(copy);
    return kept + dots;
}

size_t jari_text_width(const char *text)
{
    size_t width = 0;
    while (*text) {
        int32_t code = 0;
        size_t length = *text & 0x80 ? decode_printable(text, &code) : 0;
        width += length ? (size_t)utf8proc_charwidth(code) : 1;
        text += length ? length : 1;
    }
    return width;
}

bool jari_same_word(const char *text, size_t length, const char *word)
{
    for (size_t i = 0; i < length; i++)
        if (!word[i] || jari_ascii_lower(text[i]) != jari_ascii_lower(word[i]))
            return false;
    return !word[length];
}
