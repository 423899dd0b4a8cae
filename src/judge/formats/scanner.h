/* Words and lines of a judge's input. Blank lines and blanks round words count for nothing.
 * A failure has no place yet: it is on the line that the scanner has reached. `what` is a noun that
 * is marked with JARI_WORDS. */
#ifndef JARI_JUDGE_FORMATS_SCANNER_H
#define JARI_JUDGE_FORMATS_SCANNER_H

#include "base/messages/error.h"

struct scanner {
    const char *at; /* in terminated text whose lines end with '\n' */
    size_t line;
    jari_error *error;
};

/* Moves to the next word on this line, and says whether there is one. */
bool jari_scan_on_line(struct scanner *scanner);

/* Moves to the next word on any line. If there is none, stays on the last line that had one. */
bool jari_scan_onward(struct scanner *scanner);

/* As much of the word that the scanner is at as a message should quote. It may be empty. */
struct argument jari_scan_word(const struct scanner *scanner);

/* Moves to the next word on any line, or says that only `count` of the `promised` are there. */
jari_status jari_scan_promised(struct scanner *scanner, const char *what, size_t count,
                               size_t promised);

/* Reads the next word, on any line, as a number from `least` to `most`. */
jari_status jari_scan_number(struct scanner *scanner, const char *what, size_t least, size_t most,
                             size_t *number);

/* Refuses anything more on this line, which should hold only `what`. */
jari_status jari_scan_line_end(struct scanner *scanner, const char *what);

#endif
