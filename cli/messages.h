/* Everything that goes to standard error: errors, notes and the progress line. */
#ifndef CLI_MESSAGES_H
#define CLI_MESSAGES_H

#include "command.h"

#define PRINTF_LIKE __attribute__((format(printf, 1, 2)))

void messages_set_quiet(bool quiet);
void messages_set_language(const char *name);
jari_language messages_language(void);
void tell(const jari_error *message, bool is_note);

/* Each prints "jari: " and a line made printable. --quiet silences notes only. */
void complain(const char *format, ...) PRINTF_LIKE;
void note(const char *format, ...) PRINTF_LIKE;

/* These explain a failure, and their value is the exit status that goes with it. */
#define bad_usage(...) (complain(__VA_ARGS__), EXIT_BAD_INPUT)
#define out_of_memory() (complain("out of memory; free some, or try a smaller input"), EXIT_GAVE_UP)

/* The exit status for a library call's status, after its message if it failed. */
static inline int outcome(jari_status status, const jari_error *error)
{
    if (status == JARI_OK)
        return EXIT_OK;
    tell(error, false);
    return status == JARI_IMPOSSIBLE  ? EXIT_NONE_EXISTS
           : status == JARI_BAD_INPUT ? EXIT_BAD_INPUT
           : status == JARI_CANCELLED ? EXIT_INTERRUPTED
                                      : EXIT_GAVE_UP;
}

/* On a terminal, shows one line for work that has taken over a second. */
void progress_show(const jari_progress *progress);
void progress_clear(void);

#endif
