/* Takes the place of wasi-libc's iconv, which has no CP932 and depends on the locale. It converts
 * only to UTF-8, and calls every bad or unfinished sequence EILSEQ. */
#include "code_page.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

/* A byte order mark is dealt with before iconv is called. Without one, glibc reads little-endian.
 */
static const struct named_encoding unicode[] = {
    {"UTF-16", NULL, 2, false},
    {"UTF-16LE", NULL, 2, false},
    {"UTF-16BE", NULL, 2, true},
    {"UTF-32", NULL, 4, false},
    {"UTF-32LE", NULL, 4, false},
    {"UTF-32BE", NULL, 4, true},
    {0},
};

struct character {
    uint32_t code;
    size_t length; /* 0 if the bytes are no character */
};

static struct character read_code_page(const struct code_page *page, const uint8_t *bytes,
                                       size_t left)
{
    const uint16_t *pairs = page->pairs[bytes[0]];
    bool paired = pairs && left > 1 && bytes[1] >= FIRST_TRAIL;
    uint32_t code = paired ? pairs[bytes[1] - FIRST_TRAIL] : page->single[bytes[0]];
    return (struct character){code, code == NO_CHARACTER ? 0 : 1U + paired};
}

static uint32_t read_unit(const struct named_encoding *encoding, const uint8_t *bytes)
{
    uint32_t unit = 0;
    for (unsigned i = 0; i < encoding->unit_bytes; i++)
        unit = unit << 8 | bytes[encoding->big_endian ? i : encoding->unit_bytes - 1 - i];
    return unit;
}

static struct character read_unicode(const struct named_encoding *encoding, const uint8_t *bytes,
                                     size_t left)
{
    if (left < encoding->unit_bytes)
        return (struct character){0};
    uint32_t code = read_unit(encoding, bytes);
    if (encoding->unit_bytes == 2 && left >= 4 && code >> 10 == 0xD800 >> 10) {
        uint32_t low = read_unit(encoding, bytes + 2);
        if (low >> 10 == 0xDC00 >> 10)
            return (struct character){0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF)), 4};
    }
    return (struct character){code,
                              utf8proc_codepoint_valid((int32_t)code) ? encoding->unit_bytes : 0};
}

static const struct named_encoding *find(const struct named_encoding *list, const char *name)
{
    while (list->name && strcasecmp(list->name, name) != 0)
        list++;
    return list->name ? list : NULL;
}

iconv_t iconv_open(const char *to, const char *from)
{
    const struct named_encoding *found = find(unicode, from);
    if (!found)
        found = find(jari_code_pages, from);
    if (!found || strcmp(to, "UTF-8") != 0) {
        errno = EINVAL;
        return (iconv_t)-1;
    }
    return (iconv_t)(uintptr_t)found; /* there is no state, and nothing is written through it */
}

size_t iconv(iconv_t converter, char **restrict from, size_t *restrict left, char **restrict to,
             size_t *restrict room)
{
    const struct named_encoding *encoding = converter;
    while (from && *left) {
        const uint8_t *bytes = (const uint8_t *)*from;
        struct character read = encoding->page ? read_code_page(encoding->page, bytes, *left)
                                               : read_unicode(encoding, bytes, *left);
        uint8_t utf8[4];
        size_t length = (size_t)utf8proc_encode_char((int32_t)read.code, utf8);
        if (!read.length || length > *room) {
            errno = read.length ? E2BIG : EILSEQ;
            return (size_t)-1;
        }
        memcpy(*to, utf8, length);
        *to += length;
        *room -= length;
        *from += read.length;
        *left -= read.length;
    }
    return 0;
}

int iconv_close(iconv_t converter)
{
    (void)converter;
    return 0;
}
