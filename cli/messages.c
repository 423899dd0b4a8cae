#include "messages.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

static bool is_quiet, progress_is_shown;

void messages_set_quiet(bool quiet)
{
    is_quiet = quiet;
}

static jari_language language;

void messages_set_language(const char *name)
{
    language = jari_language_named(name);
}

jari_language messages_language(void)
{
    return language;
}

static bool to_stderr(void *context, const void *bytes, size_t length)
{
    (void)context;
    return fwrite(bytes, 1, length, stderr) == length;
}

void tell(const jari_error *message, bool is_note)
{
    if (is_note && is_quiet)
        return;
    progress_clear();
    fputs("jari: ", stderr);
    jari_message_write(message,
                       &(jari_output){sizeof(jari_output), to_stderr, .language = language}, NULL);
    fputs("\n", stderr);
}

__attribute__((format(printf, 1, 0))) static void say(const char *format, va_list arguments)
{
    char line[2048];
    vsnprintf(line, sizeof line, format, arguments);
    jari_make_printable(line);
    progress_clear();
    fprintf(stderr, "jari: %s\n", line);
}

void complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
}

void note(const char *format, ...)
{
    if (is_quiet)
        return;
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
}

void progress_show(const jari_progress *progress)
{
    if (is_quiet || progress->seconds < 1 || !isatty(STDERR_FILENO))
        return;
    char share[16] = "";
    if (progress->done >= 0)
        snprintf(share, sizeof share, " %d%%,", (int)(progress->done * 100));
    fprintf(stderr, "\r%s:%s %.0f s (Ctrl-C stops)\033[K", progress->stage, share,
            progress->seconds);
    progress_is_shown = true;
}

void progress_clear(void)
{
    if (progress_is_shown)
        fputs("\r\033[K", stderr);
    progress_is_shown = false;
}
