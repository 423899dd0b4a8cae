#include "base/text/writer.h"

#include "base/memory.h"
#include "base/messages/error.h"

#include <string.h>

enum { DEFAULT_WIDTH = 100 };

void jari_writer_begin(struct writer *writer, const jari_output *output)
{
    jari_adopt(&writer->output, sizeof writer->output, output);
    if (!writer->output.width)
        writer->output.width = DEFAULT_WIDTH;
    writer->status = writer->output.write ? JARI_OK : JARI_WRITE_FAILED;
    writer->used = 0;
}

jari_status jari_report_begin(struct writer *writer, const jari_output *output, jari_error *error)
{
    jari_writer_begin(writer, output);
    if (!writer->output.write)
        return JARI_FAIL(error, JARI_BAD_INPUT, "nowhere-to-write",
                         "the output has no function to write with");
    if (writer->output.format != JARI_FORMAT_TEXT && writer->output.format != JARI_FORMAT_JSON)
        return JARI_FAIL(
            error, JARI_BAD_INPUT, "not-text-or-json",
            "this result is written as text or JSON; write a plan for the other formats");
    return JARI_OK;
}

static void send(struct writer *writer, const void *bytes, size_t length)
{
    if (writer->status == JARI_OK && length &&
        !writer->output.write(writer->output.context, bytes, length))
        writer->status = JARI_WRITE_FAILED;
}

static void flush(struct writer *writer)
{
    send(writer, writer->buffer, writer->used);
    writer->used = 0;
}

jari_status jari_writer_end(struct writer *writer, jari_error *error)
{
    flush(writer);
    if (writer->status == JARI_NO_MEMORY)
        return JARI_FAIL_MEMORY(error);
    if (writer->status != JARI_OK)
        return JARI_FAIL(error, JARI_WRITE_FAILED, "write-failed",
                         "the output could not be written");
    return JARI_OK;
}

void jari_put_bytes(struct writer *writer, const void *bytes, size_t length)
{
    if (length > sizeof writer->buffer - writer->used)
        flush(writer);
    if (length > sizeof writer->buffer) {
        send(writer, bytes, length);
        return;
    }
    memcpy(writer->buffer + writer->used, bytes, length);
    writer->used += length;
}

void jari_put(struct writer *writer, const char *text)
{
    jari_put_bytes(writer, text, strlen(text));
}

void jari_putf(struct writer *writer, const char *format, ...)
{
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    size_t length = jari_vprint_to(line, sizeof line, format, arguments);
    va_end(arguments);
    if (length < sizeof line) {
        jari_put_bytes(writer, line, length);
        return;
    }
    char *text = malloc(length + 1);
    if (!text) {
        writer->status = JARI_NO_MEMORY;
        return;
    }
    va_start(arguments, format);
    jari_vprint_to(text, length + 1, format, arguments);
    va_end(arguments);
    jari_put_bytes(writer, text, length);
    free(text);
}

void jari_put_count(struct writer *writer, uint64_t count)
{
    char digits[20];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + count % 10);
        count /= 10;
    } while (count);
    jari_put_bytes(writer, digits + first, sizeof digits - first);
}

void jari_put_repeated(struct writer *writer, const char *text, size_t times)
{
    while (times--)
        jari_put(writer, text);
}

void jari_put_left(struct writer *writer, const char *text, size_t width)
{
    size_t taken = width ? jari_text_width(text) : 0;
    while (*text) {
        size_t length = 0;
        for (size_t next; (next = jari_printable_length(text + length));)
            length += next;
        jari_put_bytes(writer, length ? text : "?", length ? length : 1);
        text += length ? length : 1;
    }
    jari_put_repeated(writer, " ", width > taken ? width - taken : 0);
}

void jari_put_right(struct writer *writer, const char *text, size_t width)
{
    size_t taken = jari_text_width(text);
    jari_put_repeated(writer, " ", width > taken ? width - taken : 0);
    jari_put_left(writer, text, 0);
}

void jari_put_ink(struct writer *writer, enum ink ink)
{
    static const char *const codes[] = {
        [INK_PLAIN] = "\033[0m",   [INK_BOLD] = "\033[1m", [INK_DIM] = "\033[2m",
        [INK_GREEN] = "\033[32m",  [INK_RED] = "\033[31m", [INK_CYAN] = "\033[36m",
        [INK_YELLOW] = "\033[33m",
    };
    if (writer->output.style & JARI_STYLE_COLOUR)
        jari_put(writer, codes[ink]);
}

void jari_put_inked(struct writer *writer, enum ink ink, const char *text)
{
    jari_put_ink(writer, INK_PLAIN);
    jari_put_ink(writer, ink);
    jari_put(writer, text);
    jari_put_ink(writer, INK_PLAIN);
}

void jari_put_heading(struct writer *writer, const char *heading)
{
    jari_put(writer, "\n");
    jari_put_inked(writer, INK_BOLD, heading);
    jari_put(writer, "\n");
}
