#include "base/messages/argument.h"

#include "base/memory.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { MOST_KEPT = 12, LONGEST_ITEM = 80 };

void jari_listing_add(struct listing *listing, const char *item)
{
    char line[LONGEST_ITEM + 1];
    size_t length = jari_abridge(line, sizeof line, item, strlen(item));
    if (listing->kept == listing->count++ && listing->kept < MOST_KEPT &&
        listing->length + length + 2 <= sizeof listing->items) {
        if (listing->kept++)
            listing->items[listing->length++] = '\n';
        memcpy(listing->items + listing->length, line, length + 1);
        listing->length += length;
    }
}

struct argument jari_from_listing(const struct listing *listing)
{
    return (struct argument){.kind = JARI_PART_LIST,
                             .style = listing->style,
                             .text = listing->items,
                             .length = listing->length,
                             .count = listing->count};
}

struct argument jari_excerpt(const char *text, size_t length)
{
    return (struct argument){
        .kind = JARI_PART_TEXT, .text = text, .length = text ? strnlen(text, length) : 0};
}

struct argument jari_from_text(const char *text)
{
    return jari_excerpt(text, text ? strlen(text) : 0);
}

struct argument jari_term(const char *key)
{
    return (struct argument){.kind = JARI_PART_TERM, .text = key, .length = strlen(key)};
}

struct argument jari_option_value(const char *name, unsigned style, struct argument value)
{
    value.kind = JARI_PART_OPTION;
    value.style = style;
    value.option = name;
    return value;
}

struct argument jari_option(const char *name)
{
    return JARI_OPTION(name, "");
}

JARI_PRINTF(1, 2) static struct argument number(const char *format, ...)
{
    struct argument argument = {.kind = JARI_PART_NUMBER};
    va_list values;
    va_start(values, format);
    jari_vprint_to(argument.digits, sizeof argument.digits, format, values);
    va_end(values);
    argument.length = strlen(argument.digits);
    return argument;
}

struct argument jari_from_unsigned(uint64_t value)
{
    return number("%" PRIu64, value);
}

struct argument jari_from_signed(int64_t value)
{
    return number("%" PRId64, value);
}

struct argument jari_from_double(double value)
{
    return number("%.10g", value);
}

struct argument jari_decimal(double value, int places)
{
    return number("%.*f", places, value);
}

/* The C library's own words differ between systems, and are Korean only in an installed locale. */
struct argument jari_reason(int failure)
{
    static const struct {
        int failure;
        const char *words;
    } reasons[] = {
        {ENOENT, JARI_WORDS("No such file or directory")},
        {EACCES, JARI_WORDS("Permission denied")},
        {EISDIR, JARI_WORDS("Is a directory")},
        {ENOTDIR, JARI_WORDS("Not a directory")},
        {ENOSPC, JARI_WORDS("No space left on device")},
        {EFBIG, JARI_WORDS("File too large")},
        {EROFS, JARI_WORDS("Read-only file system")},
        {ENOEXEC, JARI_WORDS("Exec format error")},
        {EPERM, JARI_WORDS("Operation not permitted")},
        {EDQUOT, JARI_WORDS("Disk quota exceeded")},
        {ENAMETOOLONG, JARI_WORDS("File name too long")},
        {ELOOP, JARI_WORDS("Too many levels of symbolic links")},
        {EBADF, JARI_WORDS("Bad file descriptor")},
        {EMFILE, JARI_WORDS("Too many open files")},
        {EAGAIN, JARI_WORDS("Resource temporarily unavailable")},
        {EIO, JARI_WORDS("Input/output error")},
        {ENOSYS, JARI_WORDS("Function not implemented")},
    };
    for (size_t i = 0; i < JARI_COUNT(reasons); i++)
        if (reasons[i].failure == failure)
            return jari_term(reasons[i].words);
    return jari_from_text(strerror(failure));
}
