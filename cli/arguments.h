/* A command line, checked against its command's option table. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "command.h"

struct setting {
    const struct option_spec *spec;
    const char **values; /* as typed, in order; "" for a flag or a value left off */
    size_t count;
};

enum { MOST_OPTIONS = 48 };

struct arguments {
    const struct command *command;
    char **operands; /* NULL follows the last */
    size_t operand_count;
    struct setting settings[MOST_OPTIONS];
    size_t setting_count;
};

/* Returns an exit status, having explained any but EXIT_OK. Free the arguments either way. */
int arguments_parse(struct arguments *arguments, const struct command *command, int argc,
                    char **argv);
void arguments_free(struct arguments *arguments);

/* The values of the option `name`, which must be in the table. They have been validated. */
const struct setting *option_values(const struct arguments *arguments, const char *name);
bool option_given(const struct arguments *arguments, const char *name);
const char *option_text(const struct arguments *arguments, const char *name); /* or NULL */
uint64_t option_whole(const struct arguments *arguments, const char *name, uint64_t otherwise);
double option_number(const struct arguments *arguments, const char *name, double otherwise);
size_t option_choice(const struct arguments *arguments, const char *name, size_t otherwise);

/* For values with parts, such as NAME=SLOT. Whole numbers are decimal digits alone. */
bool parse_whole(const char *text, uint64_t *value);
bool parse_number(const char *text, double *value);

/* Finds `word`, in any case, among `choices`, which end with NULL, or explains that it is no known
 * `what`. */
int choose(const char *what, const char *word, const char *const *choices, size_t *index);

/* The options that a command's help lists, its own first. Returns how many. */
size_t listed_options(const struct command *command, const struct option_spec *list[MOST_OPTIONS]);

#endif
