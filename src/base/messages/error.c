#include "base/messages/error.h"

#include <string.h>

JARI_PRINTF(4, 0)
static void compose(jari_error *error, const char *file, size_t line, const char *format,
                    va_list arguments)
{
    char *message = error->message;
    size_t capacity = sizeof error->message;
    message[0] = '\0';
    if (file && line)
        jari_print_to(message, capacity, "%.400s:%zu: ", file, line);
    else if (file)
        jari_print_to(message, capacity, "%.400s: ", file);
    else if (line)
        jari_print_to(message, capacity, "line %zu: ", line);
    size_t used = strlen(message);
    jari_vprint_to(message + used, capacity - used, format, arguments);
    jari_make_printable(message);
    error->line = line;
}

void jari_describe(jari_error *error, const char *file, size_t line, const char *format, ...)
{
    if (!error)
        return;
    jari_error composed; /* The arguments may quote the message being replaced. */
    va_list arguments;
    va_start(arguments, format);
    compose(&composed, file, line, format, arguments);
    va_end(arguments);
    *error = composed;
}

void jari_note(const jari_input *input, size_t line, const char *format, ...)
{
    if (!input->note)
        return;
    jari_error note;
    va_list arguments;
    va_start(arguments, format);
    compose(&note, input->name, line, format, arguments);
    va_end(arguments);
    input->note(input->context, note.message);
}
