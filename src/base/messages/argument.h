/* What goes into the gaps of a sentence. Strings and numbers are passed as they are; the functions
 * here make the other kinds. An argument borrows its text. */
#ifndef JARI_BASE_MESSAGES_ARGUMENT_H
#define JARI_BASE_MESSAGES_ARGUMENT_H

#include "base/messages/catalogue.h"
#include "base/text/text.h"

/* How a list ends: "a and b", "a or b", or for people "a and b" with the rest counted as people. */
enum { LIST_AND, LIST_OR, LIST_PEOPLE, LIST_QUOTED = 4 /* added to one of those */ };
enum { OPTION_ATTACHED = 1 /* --name=VALUE */ };

struct argument {
    jari_part_kind kind;
    unsigned style;
    const char *text; /* NULL if it is in `digits` */
    size_t length;
    const char *option; /* an option's name; the text is then its value */
    size_t count;       /* of a list's items, named or not */
    char digits[JARI_NUMBER_BYTES];
};

static inline const char *jari_text_of(const struct argument *argument)
{
    return argument->text ? argument->text : argument->digits;
}

/* Things to be named in a sentence. All are counted, and the first few are kept. Start one as
 * `struct listing names = {.style = LIST_PEOPLE}`, and pass its address as the argument. */
struct listing {
    unsigned style;
    size_t count, kept, length;
    char items[300]; /* a line each */
};
void jari_listing_add(struct listing *listing, const char *item);

struct argument jari_excerpt(const char *text, size_t length);
struct argument jari_decimal(double value, int places);
/* A noun from the catalogue, marked with JARI_WORDS. Never a piece of a sentence. */
struct argument jari_term(const char *key);
/* An errno in words. */
struct argument jari_reason(int failure);

/* An option, by its name without dashes: --gap, --gap 2 and --gap=2. */
struct argument jari_option(const char *name);
#define JARI_OPTION(name, value) jari_option_value(name, 0, JARI_ARGUMENT(value))
#define JARI_OPTION_ATTACHED(name, value)                                                          \
    jari_option_value(name, OPTION_ATTACHED, JARI_ARGUMENT(value))

/* For the macros. */
struct argument jari_option_value(const char *name, unsigned style, struct argument value);
struct argument jari_from_text(const char *text);
struct argument jari_from_unsigned(uint64_t value);
struct argument jari_from_signed(int64_t value);
struct argument jari_from_double(double value);
struct argument jari_from_listing(const struct listing *listing);
static inline struct argument jari_from_argument(struct argument argument)
{
    return argument;
}

// clang-format off
#define JARI_ARGUMENT(x)                                                                           \
    _Generic((x), char *: jari_from_text, const char *: jari_from_text,                            \
             unsigned char: jari_from_unsigned, unsigned short: jari_from_unsigned,                \
             unsigned: jari_from_unsigned, unsigned long: jari_from_unsigned,                      \
             unsigned long long: jari_from_unsigned, int: jari_from_signed,                        \
             long: jari_from_signed, long long: jari_from_signed, double: jari_from_double,        \
             struct listing *: jari_from_listing, const struct listing *: jari_from_listing,       \
             struct argument: jari_from_argument)(x)
// clang-format on

#endif
