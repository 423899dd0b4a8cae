#include "input.h"

#include "messages.h"
#include "output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_READ = 1 << 16 };

static void on_note(void *context, const jari_error *message)
{
    (void)context;
    tell(message, true);
}

static int too_long(const char *name)
{
    return bad_usage("%s: larger than the limit of %zu MiB; check that it is the right file", name,
                     JARI_MAX_INPUT_BYTES >> 20);
}

static int read_all(struct input_file *file, int descriptor, size_t expected)
{
    jari_input *input = &file->input;
    size_t capacity = 0;
    for (;;) {
        if (input->length > JARI_MAX_INPUT_BYTES)
            return too_long(input->name);
        if (input->length == capacity) {
            capacity = capacity ? 2 * capacity - 1 : (expected ? expected : FIRST_READ) + 1;
            capacity = capacity > JARI_MAX_INPUT_BYTES ? JARI_MAX_INPUT_BYTES + 1 : capacity;
            void *larger = realloc(file->owned, capacity);
            if (!larger)
                return out_of_memory();
            input->bytes = file->owned = larger;
        }
        ssize_t got =
            read(descriptor, (char *)file->owned + input->length, capacity - input->length);
        if (got == 0)
            return EXIT_OK;
        if (got > 0)
            input->length += (size_t)got;
        else if (errno != EINTR)
            return bad_usage("%s: cannot be read (%s); check the file", input->name,
                             strerror(errno));
    }
}

static int read_open_file(struct input_file *file, int descriptor,
                          const struct arguments *arguments)
{
    const char *name = file->input.name;
    struct stat facts;
    if (descriptor < 0 || fstat(descriptor, &facts) != 0)
        return bad_usage("%s: cannot be opened (%s); check the name", name, strerror(errno));
    if (S_ISDIR(facts.st_mode))
        return bad_usage("%s: this is a folder; name a file in it", name);
    size_t expected = S_ISREG(facts.st_mode) ? (size_t)facts.st_size : 0;
    if (expected > JARI_MAX_INPUT_BYTES)
        return too_long(name);
    if (isatty(descriptor))
        note("reading from the terminal; paste the input, then press Ctrl-D");
    int status = output_refuse_input(arguments, &facts, NULL);
    return status == EXIT_OK ? read_all(file, descriptor, expected) : status;
}

int input_read(struct input_file *file, const char *path, const struct arguments *arguments)
{
    static bool stdin_is_taken;
    bool is_stdin = strcmp(path, "-") == 0;
    const struct setting *columns = option_values(arguments, "column");
    *file = (struct input_file){.input = {
                                    .size = sizeof file->input,
                                    .name = is_stdin ? "stdin" : path,
                                    .encoding = option_text(arguments, "encoding"),
                                    .sheet = option_text(arguments, "sheet"),
                                    .columns = columns->values,
                                    .column_count = columns->count,
                                    .hear = on_note,
                                }};
    if (is_stdin && stdin_is_taken)
        return bad_usage("'-' is given twice, but standard input can be read once; name a file");
    stdin_is_taken |= is_stdin;
    int descriptor = is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    int status = read_open_file(file, descriptor, arguments);
    if (!is_stdin && descriptor >= 0)
        close(descriptor);
    if (status != EXIT_OK)
        input_free(file);
    return status;
}

void input_free(struct input_file *file)
{
    free(file->owned);
    file->owned = NULL;
}
