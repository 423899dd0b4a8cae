/* A pen that keeps what it is told, and fails the test at a mark that is off the page, at text that
 * leaves the box it starts in or covers other text, and at a call out of turn. */
#ifndef TESTS_PAPER_RECORDER_H
#define TESTS_PAPER_RECORDER_H

#include "support/support.h"

enum { MOST_DEPTH = 4, MOST_TEXTS = 4096, TRANSCRIPT_BYTES = 1 << 18 };

struct origin {
    double x, y, radians;
    jari_box box;      /* the last one drawn here */
    size_t first_text; /* of those drawn here */
};

struct recorder {
    jari_pen pen;
    double letter_width;
    unsigned steps_left; /* beginnings and ends of pages and documents before one fails */
    unsigned pages;
    bool begun, on_page, over;
    double width, height, last_points;
    struct origin origins[MOST_DEPTH];
    size_t depth, text_count, length;
    jari_box texts[MOST_TEXTS];
    char transcript[TRANSCRIPT_BYTES]; /* a line for each text, and \f after each page */
};

/* Its font has one width for every character. */
struct recorder *new_recorder(jari_language language, bool paged, double letter_width);

#endif
