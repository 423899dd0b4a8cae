/* A command describes itself once. Its parser, --help, manual page and shell completion are all
 * made from that description. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <jari/jari.h>

enum exit_status {
    EXIT_OK = 0,
    EXIT_NONE_EXISTS = 1, /* or a check found a fault */
    EXIT_BAD_INPUT = 2,
    EXIT_GAVE_UP = 3,
    EXIT_INTERRUPTED = 130
};

enum value_kind {
    VALUE_NONE,
    VALUE_TEXT,
    VALUE_FILE,
    VALUE_WHOLE,  /* from `least` to `most` */
    VALUE_NUMBER, /* the same, with a fraction */
    VALUE_CHOICE  /* one of `choices` */
};

struct option_spec {
    const char *name;  /* without the dashes; NULL ends a table */
    const char *value; /* what --help calls the value, such as "N" */
    const char *help;  /* a phrase in lower case, with the default if there is one */
    enum value_kind kind;
    char letter;
    bool repeatable;
    bool optional; /* the value may be left off, and is otherwise written --name=VALUE */
    double least, most;
    const char *const *choices; /* NULL ends them; for other kinds, what completion offers */
};

/* Every command accepts the common options. These say which of them its help should list. */
enum {
    USES_TABLES = 1,    /* --encoding, --sheet, --column */
    USES_THREADS = 2,   /* --threads */
    USES_SEED = 4,      /* --seed */
    USES_TIME_LIMIT = 8 /* --time-limit, which the other commands refuse */
};

struct example {
    const char *line; /* NULL ends a table */
    const char *meaning;
};

struct arguments;

struct command {
    const char *name;
    const char *operands; /* such as "PROBLEM [FILE]" */
    const char *about;    /* paragraphs, a line each, with "\n" between them */
    size_t least_operands, most_operands;
    const char *const *first_operand; /* what completion offers there, if not files */
    const struct option_spec *options;
    const struct example *examples;
    unsigned uses;
    unsigned formats; /* what -o can write: a bit per jari_format */
    int (*run)(const struct arguments *arguments);
};

#define FORMAT_BIT(name) (1U << JARI_FORMAT_##name)

/* Each command's name, the program that runs it and what it is for, in the order that the overview
 * lists them. */
#define EACH_COMMAND(X)                                                                            \
    X(lineup, "jari-lineup", "the batting order that scores most")                                 \
    X(exam, "jari-rooms", "how many a room holds under a rule, and who sits where")                \
    X(reseat, "jari-rooms", "count the ways to change seats, or draw one fairly")                  \
    X(judge, "jari", "answer a judge's input in the judge's format")                               \
    X(stress, "jari", "find a small input on which a program is wrong")

/* Weak, because each program links only the commands that it runs itself. */
#define DECLARE_COMMAND(name, program, summary)                                                    \
    __attribute__((weak)) extern const struct command name##_command;
EACH_COMMAND(DECLARE_COMMAND)

/* An option as the help and the manual show it: "-o, --output FILE", and what it means. */
enum { OPTION_TEXT_BYTES = 512 };
void option_synopsis(const struct option_spec *spec, char text[OPTION_TEXT_BYTES]);
void option_meaning(const struct command *command, const struct option_spec *spec,
                    char text[OPTION_TEXT_BYTES]);

/* Parses `argv`, whose first word is the command's name, and runs the command. */
int run_command(const struct command *command, int argc, char **argv);

#endif
