/* Words and lines of a judge's input. Blank lines and blanks round words count for nothing. */
#ifndef JARI_JUDGE_FORMATS_SCANNER_H
#define JARI_JUDGE_FORMATS_SCANNER_H

#include "base/messages/error.h"

struct scanner {
    const char *name;
    const char *at; /* in terminated text whose lines end with '\n' */
    size_t line;
    jari_error *error;
};

#define SCAN_FAIL(scanner, ...)                                                                    \
    PROSE_FAIL_AT((scanner)->error, (scanner)->name, (scanner)->line, __VA_ARGS__)

/* Moves to the next word on this line, and says whether there is one. */
bool jari_scan_on_line(struct scanner *scanner);

/* Moves to the next word on any line. If there is none, stays on the last line that had one. */
bool jari_scan_onward(struct scanner *scanner);

/* The length of the word that the scanner is at. */
size_t jari_scan_word_length(const struct scanner *scanner);

/* As much of that word as a message should quote, for "%.*s". */
int jari_scan_quote_length(const struct scanner *scanner);

/* Reads the next word, on any line, as a number from `least` to `most`. */
jari_status jari_scan_number(struct scanner *scanner, const char *what, size_t least, size_t most,
                             size_t *number);

/* Refuses anything more on this line, which should hold only `what`. */
jari_status jari_scan_line_end(struct scanner *scanner, const char *what);

#endif
