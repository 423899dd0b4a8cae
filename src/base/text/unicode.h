/* Unicode's normal form, and keys under which texts that people call the same compare equal. */
#ifndef JARI_BASE_TEXT_UNICODE_H
#define JARI_BASE_TEXT_UNICODE_H

#include <jari/core.h>

/* Text that grows. Starts zeroed; once appended to, `bytes` is terminated. */
struct buffer {
    char *bytes;
    size_t length, capacity;
};

/* These fail only for lack of memory. */
bool jari_append(struct buffer *buffer, const char *bytes, size_t length);
bool jari_append_nfc(struct buffer *buffer, const char *utf8, size_t length);

/* The bytes before the first that is not ASCII. */
size_t jari_ascii_length(const char *text, size_t length);

/* A hash that ignores case, width, accents, spaces and the marks in `ignored`, which come before
 * 'a' in ASCII. It is 0 only if nothing else is there. */
uint64_t jari_text_key(const char *text, size_t length, const char *ignored);

#endif
