/* Files, commands and in-memory inputs and outputs. */
#include "support/support.h"

#include <ftw.h>
#include <sys/wait.h>

static char folder[4096];

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place)
{
    (void)facts, (void)kind, (void)place;
    return remove(path);
}

static void remove_folder(void)
{
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_folder(void)
{
    if (!*folder) {
        const char *temporary = getenv("TMPDIR");
        snprintf(folder, sizeof folder, "%s/jari-test-XXXXXX", temporary ? temporary : "/tmp");
        require(mkdtemp(folder));
        atexit(remove_folder);
    }
    return folder;
}

static FILE *open_file(const char *path, const char *mode)
{
    FILE *file = fopen(*path == '/' ? path : text_of("%s/%s", scratch_folder(), path), mode);
    check(file, "cannot open %s", path);
    return file;
}

const char *data_path(const char *name)
{
    const char *data = getenv("JARI_DATA");
    if (!data || !*data)
        skip();
    return text_of("%s/%s", data, name);
}

char *read_file(const char *path, size_t *length)
{
    FILE *file = open_file(path, "rb");
    fseek(file, 0, SEEK_END);
    size_t size = (size_t)ftell(file);
    rewind(file);
    char *bytes = scratch_memory(size + 1, 1);
    size_t got = fread(bytes, 1, size, file);
    fclose(file);
    require(got == size);
    if (length)
        *length = size;
    return bytes;
}

void write_bytes(const char *path, const void *bytes, size_t length)
{
    FILE *file = open_file(path, "wb");
    size_t written = fwrite(bytes, 1, length, file);
    require(fclose(file) == 0 && written == length);
}

void write_file(const char *path, const char *text)
{
    write_bytes(path, text, strlen(text));
}

jari_input input_of_text(const char *text)
{
    return (jari_input){sizeof(jari_input), "input", text, .length = strlen(text)};
}

jari_input input_of_file(const char *path)
{
    jari_input input = {.size = sizeof input, .name = path};
    input.bytes = read_file(path, &input.length);
    return input;
}

static bool append(void *context, const void *bytes, size_t length)
{
    struct capture *captured = context;
    if (!captured->writes_left)
        return false;
    captured->writes_left--;
    if (captured->length + length >= captured->capacity) {
        captured->capacity = 2 * (captured->length + length) + 1;
        captured->text =
            memcpy(scratch_memory(captured->capacity, 1), captured->text, captured->length);
    }
    memcpy(captured->text + captured->length, bytes, length);
    captured->length += length;
    return true;
}

struct capture *capture(jari_format format)
{
    struct capture *captured = scratch_memory(1, sizeof *captured);
    captured->output = (jari_output){sizeof(jari_output), append, captured, .format = format};
    captured->text = scratch_memory(1, 1);
    captured->writes_left = SIZE_MAX;
    return captured;
}

struct run run(const char *format, ...)
{
    char command[8192];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    require((size_t)length < sizeof command);
    int status = system(text_of("unset LC_ALL LC_MESSAGES; export LANG=C.UTF-8; "
                                "cd '%s' && PATH='%s/bin':$PATH && (%s\n) </dev/null >.out 2>.err",
                                scratch_folder(), BUILD_DIR, command));
    struct run result = {WEXITSTATUS(status), read_file(".out", NULL), read_file(".err", NULL)};
    /* A sanitizer's exit status of 1 could pass for "none exists". */
    check(!strstr(result.err, "Sanitizer") && !strstr(result.err, "runtime error:"), "%s\n%s",
          command, result.err);
    return result;
}

struct run check_exit(struct run result, int expected, const char *file, int line)
{
    if (result.status != expected)
        fail_test(file, line, "exit status %d, not %d\n%s%s", result.status, expected, result.out,
                  result.err);
    return result;
}

json_t *parse_json(const char *text)
{
    static json_t *kept;
    json_error_t error;
    json_t *value = json_loads(text, JSON_REJECT_DUPLICATES, &error);
    check(value, "not JSON (%s):\n%s", error.text, text);
    kept = kept ? kept : json_array();
    json_array_append_new(kept, value);
    return value;
}
