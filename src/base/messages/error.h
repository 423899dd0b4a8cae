/* Filling in a jari_error. Each macro's value is the status, so `return JARI_FAIL(...)` reads well
 * and a static analyser sees that it is not JARI_OK. */
#ifndef JARI_BASE_MESSAGES_ERROR_H
#define JARI_BASE_MESSAGES_ERROR_H

#include "base/text/text.h"
#include <jari/io.h>

/* Sets the message, after "file:line: " as far as those are known. `error` may be NULL. */
void jari_describe(jari_error *error, const char *file, size_t line, const char *format, ...)
    JARI_PRINTF(4, 5);

/* Passes a remark on a line of `input` (0 for the whole of it) to its listener, if it has one. */
void jari_note(const jari_input *input, size_t line, const char *format, ...) JARI_PRINTF(3, 4);

#define JARI_FAIL(error, status, ...)                                                              \
    (jari_describe(error, NULL, 0, __VA_ARGS__), (jari_status)(status))
#define JARI_FAIL_AT(error, file, line, ...)                                                       \
    (jari_describe(error, file, line, __VA_ARGS__), (jari_status)JARI_BAD_INPUT)
#define JARI_FAIL_MEMORY(error)                                                                    \
    JARI_FAIL(error, JARI_NO_MEMORY, "out of memory; free some, or try a smaller input")

/* Returns a failed status to the caller. For functions that hold nothing to release. */
#define JARI_TRY(call)                                                                             \
    do {                                                                                           \
        jari_status tried = (call);                                                                \
        if (tried != JARI_OK)                                                                      \
            return tried;                                                                          \
    } while (0)

#endif
