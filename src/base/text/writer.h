/* Buffered writing to a jari_output. The first failure sticks and silences the rest, so a report
 * is written without checks and judged once, by jari_writer_end. */
#ifndef JARI_BASE_TEXT_WRITER_H
#define JARI_BASE_TEXT_WRITER_H

#include "base/text/text.h"

struct writer {
    jari_output output; /* with its defaults filled in */
    jari_status status; /* long loops look at it to stop early */
    size_t used;
    char buffer[16384];
};

enum ink { INK_PLAIN, INK_BOLD, INK_DIM, INK_GREEN, INK_YELLOW, INK_RED, INK_CYAN };

void jari_writer_begin(struct writer *writer, const jari_output *output);
/* The same for a result that is written as text or JSON, and in no other format. */
jari_status jari_report_begin(struct writer *writer, const jari_output *output, jari_error *error);
jari_status jari_writer_end(struct writer *writer, jari_error *error);

/* These write what they are given, so they are for jari's own words and for escaped formats. */
void jari_put_bytes(struct writer *writer, const void *bytes, size_t length);
void jari_put(struct writer *writer, const char *text);
void jari_putf(struct writer *writer, const char *format, ...) JARI_PRINTF(2, 3);
void jari_put_count(struct writer *writer, uint64_t count);
void jari_put_repeated(struct writer *writer, const char *text, size_t times);

/* A user's text for a terminal: made printable, and padded with spaces to `width` columns. */
void jari_put_left(struct writer *writer, const char *text, size_t width);
void jari_put_right(struct writer *writer, const char *text, size_t width);

/* Changes the colour, if the output has colour. */
void jari_put_ink(struct writer *writer, enum ink ink);
/* Some of jari's own words in a colour of their own. */
void jari_put_inked(struct writer *writer, enum ink ink, const char *text);
/* The same in bold, on a line after a blank one. */
void jari_put_heading(struct writer *writer, const char *heading);

#endif
