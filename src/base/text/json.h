/* Streams JSON. A room's proof can run to hundreds of megabytes, so no tree is built first.
 *
 * Every value takes a `key`: its name in an object, or NULL in a list and at the top. */
#ifndef JARI_BASE_TEXT_JSON_H
#define JARI_BASE_TEXT_JSON_H

#include "base/text/writer.h"

/* Start one as `struct json json = {.writer = &writer}`. Closing the top value ends the line. */
struct json {
    struct writer *writer;
    size_t depth;
    bool after_value;
};

void jari_json_object(struct json *json, const char *key);
void jari_json_object_end(struct json *json);
void jari_json_list(struct json *json, const char *key);
void jari_json_list_end(struct json *json);

/* NULL text is null. Broken UTF-8 becomes U+FFFD and control characters are escaped. */
void jari_json_text(struct json *json, const char *key, const char *text);
void jari_json_bool(struct json *json, const char *key, bool value);
void jari_json_count(struct json *json, const char *key, uint64_t count);
/* null if it is not finite. */
void jari_json_number(struct json *json, const char *key, double value);
/* A decimal string, for integers such as seeds that can pass 2^53. */
void jari_json_long(struct json *json, const char *key, uint64_t value);

#endif
