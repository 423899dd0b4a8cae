/* Reads inputs, and writes to files and to the standard streams. */
#include "host.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_READ = 1 << 16 };

static char *contents; /* of the last input */

static struct {
    jari_stream stream;
    int descriptor;
    int failure; /* the errno of the first failed write */
    const char *target;
    char resolved[PATH_MAX];
    char draft[PATH_MAX]; /* or "". The signal handler may read it at any time. */
} destination;

void forget_input(void)
{
    free(contents);
    contents = NULL;
}

static int read_all(int descriptor, jari_input *input)
{
    struct stat facts;
    if (fstat(descriptor, &facts) != 0)
        return errno;
    size_t expected = S_ISREG(facts.st_mode) ? (size_t)facts.st_size : 0;
    if (isatty(descriptor))
        JARI_NOTE(&((jari_input){.hear = input->hear, .context = input->context}), 0,
                  "reading-terminal",
                  "reading from the terminal; paste the input, then press Ctrl-D");
    for (size_t capacity = 0;
         expected <= JARI_MAX_INPUT_BYTES && input->length <= JARI_MAX_INPUT_BYTES;) {
        if (input->length == capacity) {
            capacity = capacity ? 2 * capacity - 1 : (expected ? expected : FIRST_READ) + 1;
            capacity = capacity > JARI_MAX_INPUT_BYTES ? JARI_MAX_INPUT_BYTES + 1 : capacity;
            char *larger = realloc(contents, capacity);
            if (!larger)
                return ENOMEM;
            input->bytes = contents = larger;
        }
        ssize_t got = read(descriptor, contents + input->length, capacity - input->length);
        if (got == 0)
            return 0;
        if (got > 0)
            input->length += (size_t)got;
        else if (errno != EINTR)
            return errno;
    }
    return EFBIG;
}

int read_input(void *context, const char *name, jari_input *input)
{
    (void)context;
    forget_input();
    if (strcmp(name, "-") == 0)
        return read_all(STDIN_FILENO, input);
    int descriptor = open(name, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    int failure = read_all(descriptor, input);
    close(descriptor);
    return failure;
}

bool is_same_file(void *context, const char *input, const char *output)
{
    (void)context;
    struct stat in;
    struct stat out;
    return (strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &in) : stat(input, &in)) == 0 &&
           stat(output, &out) == 0 && in.st_dev == out.st_dev && in.st_ino == out.st_ino;
}

/* The length of the folder part of `path`, with its slash. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

int check_writable(void *context, const char *name)
{
    (void)context;
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", folder_length(name), name);
    if (access(folder, W_OK | X_OK) != 0)
        return errno;
    return access(name, W_OK) == 0 || errno == ENOENT ? 0 : errno;
}

static bool write_all(void *context, const void *bytes, size_t length)
{
    (void)context;
    for (const char *rest = bytes; length && !destination.failure;) {
        ssize_t written = write(destination.descriptor, rest, length);
        if (written < 0) {
            destination.failure = errno == EINTR ? 0 : errno;
            continue;
        }
        rest += written;
        length -= (size_t)written;
    }
    return !destination.failure;
}

/* Opens a draft beside the file, or else the file itself if it is a pipe or a device, which
 * renaming would destroy. */
static int open_file(const char *name)
{
    /* Writing to where a link leads keeps it a link. */
    const char *target = realpath(name, destination.resolved) ? destination.resolved : name;
    struct stat facts;
    destination.target = target;
    destination.draft[0] = '\0';
    if (stat(target, &facts) == 0 && !S_ISREG(facts.st_mode))
        return open(target, O_WRONLY | O_CLOEXEC);
    snprintf(destination.draft, PATH_MAX, "%.*s.jari-XXXXXX", folder_length(target), target);
    remove_on_signal(destination.draft);
    return mkostemp(destination.draft, O_CLOEXEC);
}

static void fit_terminal(jari_output *output)
{
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    struct winsize window;
    if (!(no_colour && *no_colour) && !(terminal && strcmp(terminal, "dumb") == 0))
        output->style = JARI_STYLE_COLOUR;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0)
        output->width = window.ws_col;
}

int open_output(void *context, jari_stream stream, const char *name, jari_output *output)
{
    (void)context;
    clear_progress();
    output->write = write_all;
    if (stream == JARI_TO_STDOUT && output->format == JARI_FORMAT_TEXT && isatty(STDOUT_FILENO))
        fit_terminal(output);
    destination.stream = stream;
    destination.failure = 0;
    destination.descriptor = stream == JARI_TO_FILE     ? open_file(name)
                             : stream == JARI_TO_STDOUT ? STDOUT_FILENO
                                                        : STDERR_FILENO;
    if (destination.descriptor >= 0)
        return 0;
    remove_on_signal(NULL);
    return errno;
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

int close_output(void *context, bool whole)
{
    (void)context;
    const char *draft = destination.draft;
    int failure = destination.failure;
    if (destination.stream != JARI_TO_FILE)
        return failure;
    if (*draft && whole) {
        /* This may fail: FAT and some shares have no modes. */
        fchmod(destination.descriptor, mode_for(destination.target));
        if (fsync(destination.descriptor) != 0)
            failure = errno;
    }
    if (close(destination.descriptor) != 0 && !failure)
        failure = errno;
    if (*draft && whole && !failure && rename(draft, destination.target) != 0)
        failure = errno;
    if (*draft && (!whole || failure))
        unlink(draft);
    remove_on_signal(NULL);
    return failure;
}
