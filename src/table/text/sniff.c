#include "table/text/sniff.h"

#include "base/memory.h"
#include "base/text/unicode.h"

#include <string.h>
#include <utf8proc.h>

enum { SAMPLE_BYTES = 1 << 20 };

struct signature {
    const char *bytes;
    size_t length;
    const char *meaning;
};
#define SIGNATURE(bytes, meaning)                                                                  \
    {                                                                                              \
        bytes, sizeof(bytes) - 1, meaning                                                          \
    }

static const char *match(const struct signature *signatures, size_t count, const char *bytes,
                         size_t length)
{
    for (size_t i = 0; i < count; i++)
        if (length >= signatures[i].length &&
            memcmp(bytes, signatures[i].bytes, signatures[i].length) == 0)
            return signatures[i].meaning;
    return NULL;
}

const char *jari_marked_encoding(const char *bytes, size_t length)
{
    static const struct signature marks[] = {
        SIGNATURE("\xEF\xBB\xBF", "UTF-8"),    SIGNATURE("\xFF\xFE\0\0", "UTF-32LE"),
        SIGNATURE("\0\0\xFE\xFF", "UTF-32BE"), SIGNATURE("\xFF\xFE", "UTF-16LE"),
        SIGNATURE("\xFE\xFF", "UTF-16BE"),
    };
    return match(marks, JARI_COUNT(marks), bytes, length);
}

static const char *markup_format(const char *bytes, size_t length)
{
    static const char page[] = "this is a web page (HTML), whatever its name says; " SAVE_AS_TABLE;
    static const char xml[] = "this is XML, which jari cannot read; " SAVE_AS_TABLE;
    static const struct signature tags[] = {
        SIGNATURE("<!doctype", page), SIGNATURE("<html", page),         SIGNATURE("<table", page),
        SIGNATURE("<meta", page),     SIGNATURE("<head", page),         SIGNATURE("<body", page),
        SIGNATURE("<style", page),    SIGNATURE("<div", page),          SIGNATURE("<!--", page),
        SIGNATURE("<?xml", xml),      SIGNATURE("mime-version:", page),
    };
    char start[16];
    size_t used = 0;
    for (size_t i = 0; i < JARI_MIN(length, 1024) && used < sizeof start; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        if (used || byte > ' ')
            start[used++] = (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
    }
    return match(tags, JARI_COUNT(tags), start, used);
}

const char *jari_foreign_format(const char *bytes, size_t length)
{
    static const char picture[] = "this is a picture; give the data itself, as text or .xlsx";
    static const char packed[] = "this is a compressed archive; unpack it first";
    static const struct signature formats[] = {
        SIGNATURE("\xD0\xCF\x11\xE0",
                  "this is an old Excel file (.xls), a workbook with a password or another "
                  "office document; " SAVE_AS_TABLE ", without a password"),
        SIGNATURE("PK\3\4", "this is a workbook or a zip archive; give a plain text file here"),
        SIGNATURE("%PDF-", "this is a PDF; export the data itself, as CSV or .xlsx"),
        SIGNATURE("{\\rtf", "this is rich text (RTF); save it as plain text"),
        SIGNATURE("SQLite format 3", "this is a database; export the table as CSV"),
        SIGNATURE("\x89PNG", picture),
        SIGNATURE("\xFF\xD8\xFF", picture),
        SIGNATURE("GIF89a", picture),
        SIGNATURE("\x1F\x8B", packed),
        SIGNATURE("7z\xBC\xAF", packed),
        SIGNATURE("\3757zXZ", packed),
        SIGNATURE("\x28\xB5\x2F\xFD", packed),
        SIGNATURE("Rar!\x1A", packed),
    };
    const char *format = match(formats, JARI_COUNT(formats), bytes, length);
    return format ? format : markup_format(bytes, length);
}

size_t jari_utf8_length(const char *bytes, size_t length)
{
    size_t at = 0;
    while (at < length) {
        int32_t code = 0;
        utf8proc_ssize_t step = bytes[at] & 0x80
                                    ? utf8proc_iterate((const uint8_t *)bytes + at,
                                                       (utf8proc_ssize_t)(length - at), &code)
                                    : (utf8proc_ssize_t)jari_ascii_length(bytes + at, length - at);
        if (step <= 0)
            break;
        at += (size_t)step;
    }
    return at;
}

/* Text in any script has ASCII line ends and delimiters, which UTF-16 pairs with a zero byte. */
static const char *unmarked_utf16(const uint8_t *bytes, size_t length)
{
    size_t little = 0;
    size_t big = 0;
    for (size_t i = 0; i + 1 < length; i += 2) {
        little += bytes[i] && bytes[i] < 0x80 && !bytes[i + 1];
        big += !bytes[i] && bytes[i + 1] && bytes[i + 1] < 0x80;
    }
    if (length % 2 || JARI_MAX(little, big) < JARI_MAX(length / 32, 2))
        return NULL;
    return little >= big ? "UTF-16LE" : "UTF-16BE";
}

/* How the bytes read in a double-byte encoding. Accented Latin text yields a lone character here
 * and there, but words of two or more only by rare accident. */
struct reading {
    size_t characters; /* other than ASCII, hanja and narrow kana, which prove nothing */
    size_t paired;     /* letters that follow another */
    size_t common;     /* everyday letters */
};

static struct reading read_as_korean(const uint8_t *bytes, size_t length)
{
    struct reading reading = {0};
    bool after_letter = false;
    for (size_t i = 0; i + 1 < length; i++) {
        uint8_t lead = bytes[i];
        uint8_t trail = lead > 0x80 ? bytes[++i] : 0;
        bool common = lead >= 0xB0 && lead <= 0xC8 && trail >= 0xA1;
        bool letter = common || (lead <= 0xC6 && trail >= 0x41 && (lead <= 0xA0 || trail <= 0xA0));
        bool hanja = lead >= 0xCA && trail >= 0xA1;
        reading.characters += lead > 0x80 && !hanja;
        reading.paired += letter && after_letter;
        reading.common += common;
        after_letter = letter;
    }
    return reading;
}

static struct reading read_as_japanese(const uint8_t *bytes, size_t length)
{
    struct reading reading = {0};
    bool after_letter = false;
    for (size_t i = 0; i + 1 < length; i++) {
        uint8_t lead = bytes[i];
        bool narrow_kana = lead >= 0xA1 && lead <= 0xDF;
        uint8_t trail = lead > 0x80 && !narrow_kana ? bytes[++i] : 0;
        bool letter = trail >= 0x40 && lead >= 0x82 && lead <= 0x98;
        reading.characters += lead > 0x80 && !narrow_kana;
        reading.paired += letter && after_letter;
        reading.common += letter;
        after_letter = letter;
    }
    return reading;
}

static bool has_words(struct reading reading)
{
    return reading.paired && reading.common && reading.paired * 8 >= reading.characters;
}

/* Whether there are `times` as many well-formed multibyte characters as broken bytes. */
static bool is_mostly_utf8(const char *bytes, size_t length, size_t times)
{
    size_t formed = 0;
    size_t broken = 0;
    for (size_t at = 0; at < length; at++) {
        size_t end = at + jari_utf8_length(bytes + at, length - at);
        for (; at < end; at++)
            formed += (uint8_t)bytes[at] >= 0xC0;
        broken += at < length;
    }
    return formed >= times * broken;
}

struct encoding jari_guess_encoding(const char *bytes, size_t length)
{
    const struct encoding utf8 = {"UTF-8", NULL};
    if (memchr(bytes, 0, length)) {
        const char *utf16 = unmarked_utf16((const uint8_t *)bytes, JARI_MIN(length, SAMPLE_BYTES));
        return utf16 ? (struct encoding){utf16, NULL} : utf8;
    }
    if (jari_utf8_length(bytes, length) == length)
        return utf8;
    size_t ascii = jari_ascii_length(bytes, length);
    bytes += ascii;
    length = JARI_MIN(length - ascii, SAMPLE_BYTES);
    /* Damaged UTF-8 is refused at the damage, rather than garbled throughout. */
    if (is_mostly_utf8(bytes, length, 4))
        return utf8;
    struct reading korean = read_as_korean((const uint8_t *)bytes, length);
    struct reading japanese = read_as_japanese((const uint8_t *)bytes, length);
    /* Narrow kana look like everyday Hangul, while everyday Japanese looks like rare Hangul. */
    if (has_words(japanese) && (!has_words(korean) || japanese.common * 4 > korean.common))
        return (struct encoding){"CP932", "Shift-JIS (Japanese)"};
    if (has_words(korean))
        return (struct encoding){"CP949", "CP949 (Korean)"};
    if (is_mostly_utf8(bytes, length, 1))
        return utf8;
    return (struct encoding){"WINDOWS-1252", "Windows-1252 (Western European)"};
}
