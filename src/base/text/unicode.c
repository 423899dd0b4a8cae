#include "base/text/unicode.h"

#include "base/memory.h"
#include "base/text/text.h"

#include <string.h>
#include <utf8proc.h>

/* Ordering marks takes quadratic time, so a stretch that is longer than any word is cut. */
enum { LONGEST_STRETCH = 256, MOST_CODES_PER_CHARACTER = 18 };

bool jari_append(struct buffer *buffer, const char *bytes, size_t length)
{
    if (!jari_reserve(&buffer->bytes, &buffer->capacity, buffer->length + length + 1, 1))
        return false;
    if (length)
        memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
    return true;
}

size_t jari_ascii_length(const char *text, size_t length)
{
    size_t at = 0;
    for (uint64_t eight = 0; at + sizeof eight <= length; at += sizeof eight) {
        memcpy(&eight, text + at, sizeof eight);
        if (eight & 0x8080808080808080U)
            break;
    }
    while (at < length && !(text[at] & 0x80))
        at++;
    return at;
}

/* A broken byte counts as one character. */
static size_t next_code(const char *text, size_t length, int32_t *code)
{
    utf8proc_ssize_t bytes =
        utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)length, code);
    if (bytes > 0)
        return (size_t)bytes;
    *code = 0xFFFD;
    return 1;
}

/* The common characters that are in NFC and never combine with the one before: Latin, leading
 * jamo, kana, ideographs and Hangul syllables. */
static bool is_settled(int32_t code)
{
    return code < 0x300 || (code >= 0xAC00 && code <= 0xD7A3) ||
           (code >= 0x4E00 && code <= 0x9FFF) || (code >= 0x3041 && code <= 0x3096) ||
           (code >= 0x30A1 && code <= 0x30FF) || (code >= 0x1100 && code <= 0x1112);
}

/* Where the first character that normalising might change begins, or `length`. */
static size_t settled_length(const char *text, size_t length)
{
    size_t previous = 0;
    for (size_t at = 0; at < length;) {
        int32_t code = 0;
        size_t bytes = next_code(text + at, length - at, &code);
        if (!is_settled(code))
            return previous;
        at += code < 0x80 ? jari_ascii_length(text + at, length - at) : bytes;
        previous = at - bytes;
    }
    return length;
}

/* One character and the unsettled ones that follow it. */
static size_t stretch_length(const char *text, size_t length)
{
    int32_t code = 0;
    size_t at = next_code(text, length, &code);
    while (at < length && at < LONGEST_STRETCH) {
        size_t bytes = next_code(text + at, length - at, &code);
        if (is_settled(code))
            break;
        at += bytes;
    }
    return at;
}

static bool append_composed(struct buffer *buffer, const char *text, size_t length)
{
    const utf8proc_option_t nfc = UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    int32_t codes[4 * LONGEST_STRETCH];
    const utf8proc_ssize_t room = JARI_COUNT(codes) - 1;
    utf8proc_ssize_t count =
        utf8proc_decompose((const uint8_t *)text, (utf8proc_ssize_t)length, codes, room, nfc);
    utf8proc_ssize_t bytes = count < 0 || count > room ? -1 : utf8proc_reencode(codes, count, nfc);
    return bytes < 0 ? jari_append(buffer, text, length)
                     : jari_append(buffer, (const char *)codes, (size_t)bytes);
}

bool jari_append_nfc(struct buffer *buffer, const char *utf8, size_t length)
{
    for (;;) {
        size_t settled = settled_length(utf8, length);
        if (!jari_append(buffer, utf8, settled))
            return false;
        if (settled == length)
            return true;
        size_t stretch = stretch_length(utf8 + settled, length - settled);
        if (!append_composed(buffer, utf8 + settled, stretch))
            return false;
        utf8 += settled + stretch;
        length -= settled + stretch;
    }
}

/* Folds from `*text` until `end` or until `letters` is nearly full. Returns how many it holds. */
static size_t fold(const char **text, const char *end, int32_t letters[FOLDED_LETTERS])
{
    const utf8proc_option_t folding = UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                      UTF8PROC_STRIPMARK | UTF8PROC_IGNORE;
    size_t count = 0;
    while (*text < end && count + MOST_CODES_PER_CHARACTER <= FOLDED_LETTERS) {
        if (!(**text & 0x80)) {
            letters[count++] = jari_ascii_lower(*(*text)++);
            continue;
        }
        int32_t code = 0;
        int boundary = 0;
        *text += next_code(*text, (size_t)(end - *text), &code);
        utf8proc_ssize_t made = utf8proc_decompose_char(
            code, letters + count, MOST_CODES_PER_CHARACTER, folding, &boundary);
        count += made > 0 && made <= MOST_CODES_PER_CHARACTER ? (size_t)made : 0;
    }
    return count;
}

size_t jari_fold(const char *name, enum hangul_form hangul, char folded[FOLDED_BYTES])
{
    int32_t letters[FOLDED_LETTERS + 1]; /* and the terminator, once it is encoded in place */
    size_t count = fold(&name, name + strlen(name), letters);
    size_t length = (size_t)utf8proc_reencode(letters, (utf8proc_ssize_t)count,
                                              hangul == AS_SYLLABLES ? UTF8PROC_COMPOSE : 0);
    memcpy(folded, letters, length + 1);
    return length;
}

static uint64_t mix(uint64_t key, int32_t code, const char *ignored)
{
    if (code == 0x2019) /* the apostrophe that word processors type */
        code = '\'';
    bool is_mark = code < 'a' && (code < '0' || code > '9');
    if (code <= ' ' || (is_mark && strchr(ignored, code)))
        return key;
    key = (key + (uint64_t)code) * 0x9E3779B97F4A7C15U;
    return (key ^ key >> 29) | 1;
}

uint64_t jari_text_key(const char *text, size_t length, const char *ignored)
{
    uint64_t key = 0;
    for (const char *end = text + length; text < end;) {
        int32_t letters[FOLDED_LETTERS];
        for (size_t i = 0, count = fold(&text, end, letters); i < count; i++)
            key = mix(key, letters[i], ignored);
    }
    return key;
}
