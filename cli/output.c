#include "output.h"

#include "messages.h"
#include "searching.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *const extensions[] = {
    [JARI_FORMAT_TEXT] = ".txt", [JARI_FORMAT_JSON] = ".json", [JARI_FORMAT_CSV] = ".csv",
    [JARI_FORMAT_PDF] = ".pdf",  [JARI_FORMAT_SVG] = ".svg",   [JARI_FORMAT_PNG] = ".png",
};
enum { FORMATS = sizeof extensions / sizeof *extensions };

struct destination {
    int descriptor;
    int failure; /* the errno of the first failed write */
};

static bool write_all(void *context, const void *bytes, size_t length)
{
    struct destination *destination = context;
    const char *rest = bytes;
    while (length) {
        ssize_t written = write(destination->descriptor, rest, length);
        if (written < 0 && errno == EINTR)
            continue;
        if (written < 0) {
            destination->failure = errno;
            return false;
        }
        rest += written;
        length -= (size_t)written;
    }
    return true;
}

static int write_failed(const char *name, int failure)
{
    complain("%s: cannot be written (%s); check the free space and the permissions", name,
             strerror(failure));
    return EXIT_GAVE_UP;
}

int output_print(const struct arguments *arguments, report_fn *report, const void *result)
{
    struct destination destination = {.descriptor = STDOUT_FILENO};
    jari_output output = {.size = sizeof output, .write = write_all, .context = &destination};
    output.language = messages_language();
    if (option_given(arguments, "json")) {
        output.format = JARI_FORMAT_JSON;
    } else if (isatty(STDOUT_FILENO)) {
        const char *no_colour = getenv("NO_COLOR");
        const char *terminal = getenv("TERM");
        struct winsize window;
        if (!(no_colour && *no_colour) && !(terminal && strcmp(terminal, "dumb") == 0))
            output.style = JARI_STYLE_COLOUR;
        if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0)
            output.width = window.ws_col;
    }
    progress_clear();
    jari_error error;
    jari_status status = report(result, &output, &error);
    if (destination.failure)
        return destination.failure == EPIPE ? EXIT_OK
                                            : write_failed("standard output", destination.failure);
    return outcome(status, &error);
}

/* The length of the folder part of `path`, with its slash. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

static mode_t mode_for(const char *path)
{
    struct stat old;
    if (stat(path, &old) == 0)
        return old.st_mode & 0777;
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* Opens what the bytes go to: a draft beside `target`, named in `draft`, or else the target itself
 * if it is a pipe or a device, which renaming would destroy. */
static int open_destination(const char *target, char draft[PATH_MAX])
{
    struct stat facts;
    draft[0] = '\0';
    if (stat(target, &facts) == 0 && !S_ISREG(facts.st_mode))
        return open(target, O_WRONLY | O_CLOEXEC);
    snprintf(draft, PATH_MAX, "%.*s.jari-XXXXXX", folder_length(target), target);
    signals_remove_on_exit(draft);
    return mkostemp(draft, O_CLOEXEC);
}

int output_file(const char *path, jari_format format, report_fn *report, const void *result)
{
    static char draft[PATH_MAX]; /* the signal handler may read it at any time */
    char resolved[PATH_MAX];
    const char *target = realpath(path, resolved) ? resolved : path; /* keeps a link a link */
    struct destination destination = {.descriptor = open_destination(target, draft)};
    int descriptor = destination.descriptor;
    if (descriptor < 0) {
        signals_remove_on_exit(NULL);
        return write_failed(path, errno);
    }
    jari_output output = {sizeof output, write_all, &destination, .format = format};
    output.language = messages_language();
    jari_error error;
    jari_status status = report(result, &output, &error);
    int failure = destination.failure;
    if (*draft && status == JARI_OK) {
        fchmod(descriptor, mode_for(target)); /* FAT and some shares have no modes */
        if (fsync(descriptor) != 0)
            failure = errno;
    }
    if (close(descriptor) != 0 && !failure)
        failure = errno;
    if (*draft && status == JARI_OK && !failure && rename(draft, target) != 0)
        failure = errno;
    if (*draft && (status != JARI_OK || failure))
        unlink(draft);
    signals_remove_on_exit(NULL);
    return failure ? write_failed(path, failure) : outcome(status, &error);
}

int output_all(const struct arguments *arguments, report_fn *report, const void *result)
{
    const struct setting *files = option_values(arguments, "output");
    int first_failure = EXIT_OK;
    for (size_t i = 0; i < files->count; i++) {
        const char *path = files->values[i];
        if (interrupted()) {
            note("%s: not written, since the search was interrupted", path);
            continue;
        }
        int status = output_file(path, output_format(path), report, result);
        first_failure = first_failure ? first_failure : status;
    }
    /* The result is printed even so: it may have taken long, or hold the only copy of a seed. */
    int status = output_print(arguments, report, result);
    return first_failure ? first_failure : status;
}

jari_format output_format(const char *path)
{
    const char *dot = strrchr(path, '.');
    unsigned format = 0;
    while (format < FORMATS && !(dot && strcasecmp(dot, extensions[format]) == 0))
        format++;
    return (jari_format)format;
}

void output_extensions(unsigned formats, char list[EXTENSIONS_BYTES])
{
    size_t length = 0;
    list[0] = '\0';
    for (unsigned format = 0; format < FORMATS; format++)
        if (formats >> format & 1)
            length += (size_t)snprintf(list + length, EXTENSIONS_BYTES - length, "%s%s",
                                       length ? ", " : "", extensions[format]);
}

int output_check(const struct arguments *arguments)
{
    const struct command *command = arguments->command;
    const struct setting *files = option_values(arguments, "output");
    for (size_t i = 0; i < files->count; i++) {
        const char *path = files->values[i];
        char text[PATH_MAX];
        if (!(command->formats >> output_format(path) & 1)) {
            output_extensions(command->formats, text);
            return bad_usage("%s: jari %s does not write this format; end the name in one of %s",
                             path, command->name, text);
        }
        snprintf(text, sizeof text, "%.*s.", folder_length(path), path);
        if (access(text, W_OK | X_OK) != 0 || (access(path, W_OK) != 0 && errno != ENOENT)) {
            complain("%s: cannot be written (%s); choose a folder that exists and that you may "
                     "write in",
                     path, strerror(errno));
            return EXIT_GAVE_UP;
        }
    }
    return EXIT_OK;
}

int output_refuse_input(const struct arguments *arguments, const struct stat *input,
                        const char *also)
{
    const struct setting *files = option_values(arguments, "output");
    for (size_t i = 0; i <= files->count; i++) {
        const char *path = i < files->count ? files->values[i] : also;
        struct stat output;
        if (path && stat(path, &output) == 0 && output.st_dev == input->st_dev &&
            output.st_ino == input->st_ino)
            return bad_usage("%s: this is an input, so it cannot be an output; choose a new name",
                             path);
    }
    return EXIT_OK;
}
