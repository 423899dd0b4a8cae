/* What an option is, and what was given for it. The parser, the help, the manual pages and a page's
 * controls are all made from the same specs. */
#ifndef JARI_BASE_OPTIONS_H
#define JARI_BASE_OPTIONS_H

#include "base/messages/error.h"

enum value_kind {
    VALUE_NONE,
    VALUE_TEXT,
    VALUE_FILE,
    VALUE_WHOLE,  /* from `least` to `most` */
    VALUE_NUMBER, /* the same, with a fraction */
    VALUE_CHOICE  /* one of `choices`, in any case */
};

struct option_spec {
    const char *name;  /* without the dashes; NULL ends a table */
    const char *value; /* what the help calls the value, such as "N"; a word is in JARI_WORDS */
    const char *help;  /* in JARI_WORDS: a phrase in lower case, with the default if there is one */
    enum value_kind kind;
    char letter;
    bool repeatable;
    bool optional; /* the value may be left off, and is otherwise written --name=VALUE */
    double least, most;
    const char *const *choices; /* NULL ends them; for other kinds, what completion offers */
};

/* The values have been checked against the spec. */
struct setting {
    const struct option_spec *spec;
    const char **values; /* as typed, in order; "" for a flag or a value left off */
    size_t count;
};

struct settings {
    struct setting *list;
    size_t count;
};

/* These take an option's name. One that is not in the list counts as not given. */
const struct setting *jari_setting(const struct settings *settings, const char *name);
bool jari_given(const struct settings *settings, const char *name);
const char *jari_given_text(const struct settings *settings, const char *name); /* or NULL */
uint64_t jari_given_whole(const struct settings *settings, const char *name, uint64_t otherwise);
double jari_given_number(const struct settings *settings, const char *name, double otherwise);
size_t jari_given_choice(const struct settings *settings, const char *name, size_t otherwise);

/* Whether all of `text` is decimal digits, of a number that fits. */
bool jari_parse_whole(const char *text, uint64_t *value);

/* Finds `word`, in any case, among `choices`, which end with NULL. */
bool jari_find_choice(const char *word, const char *const *choices, size_t *index);

/* Finds `word` among `choices`, or says that it is no known `kind`: a term, or an option. */
jari_status jari_choose(struct argument kind, const char *word, const char *const *choices,
                        size_t *index, jari_error *error);

/* Fails unless an option can have this value. */
jari_status jari_check_value(const struct option_spec *spec, const char *text, jari_error *error);

/* Trims an item of a value in place. */
char *jari_without_blanks(char *text);

#endif
