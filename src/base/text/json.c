#include "base/text/json.h"

#include <math.h>

/* Escapes the unprintable character at `text`, and returns its length. */
static size_t put_escaped(struct writer *writer, const char *text)
{
    const char *next = text;
    int32_t code = jari_next_character(&next, 0xFFFD);
    if (code == '\n')
        jari_put(writer, "\\n");
    else
        jari_putf(writer, "\\u%04x", (unsigned)code);
    return (size_t)(next - text);
}

static void put_string(struct writer *writer, const char *text)
{
    jari_put(writer, "\"");
    while (*text) {
        size_t length = jari_printable_length(text);
        if (*text == '"' || *text == '\\')
            jari_put(writer, "\\");
        jari_put_bytes(writer, text, length);
        text += length ? length : put_escaped(writer, text);
    }
    jari_put(writer, "\"");
}

static void begin_value(struct json *json, const char *key)
{
    if (json->after_value)
        jari_put(json->writer, ",");
    if (key) {
        put_string(json->writer, key);
        jari_put(json->writer, ":");
    }
    json->after_value = true;
}

static void open_bracket(struct json *json, const char *key, const char *bracket)
{
    begin_value(json, key);
    jari_put(json->writer, bracket);
    json->depth++;
    json->after_value = false;
}

static void close_bracket(struct json *json, const char *bracket)
{
    jari_put(json->writer, bracket);
    json->after_value = --json->depth > 0;
    if (!json->depth)
        jari_put(json->writer, "\n");
}

void jari_json_object(struct json *json, const char *key)
{
    open_bracket(json, key, "{");
}

void jari_json_object_end(struct json *json)
{
    close_bracket(json, "}");
}

void jari_json_list(struct json *json, const char *key)
{
    open_bracket(json, key, "[");
}

void jari_json_list_end(struct json *json)
{
    close_bracket(json, "]");
}

void jari_json_text(struct json *json, const char *key, const char *text)
{
    begin_value(json, key);
    if (text)
        put_string(json->writer, text);
    else
        jari_put(json->writer, "null");
}

void jari_json_bool(struct json *json, const char *key, bool value)
{
    begin_value(json, key);
    jari_put(json->writer, value ? "true" : "false");
}

void jari_json_count(struct json *json, const char *key, uint64_t count)
{
    begin_value(json, key);
    jari_put_count(json->writer, count);
}

void jari_json_number(struct json *json, const char *key, double value)
{
    char digits[JARI_NUMBER_BYTES];
    begin_value(json, key);
    jari_put(json->writer, isfinite(value) ? jari_print_number(digits, value) : "null");
}

void jari_json_long(struct json *json, const char *key, uint64_t value)
{
    begin_value(json, key);
    jari_put(json->writer, "\"");
    jari_put_count(json->writer, value);
    jari_put(json->writer, "\"");
}
