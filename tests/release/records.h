/* What a command answered, and whether a later answer keeps that promise. */
#ifndef TESTS_RELEASE_RECORDS_H
#define TESTS_RELEASE_RECORDS_H

#include "support/support.h"

enum { MOST_OUTPUTS = 4 };

struct record {
    const char *command; /* a line of commands.txt, with its marks */
    int status;
    size_t count;
    struct answer {
        const char *name; /* "stdout", or a file's */
        const char *text;
    } outputs[MOST_OUTPUTS];
    struct record *next;
};

/* The records of a transcript, in its order. */
struct record *parse_records(const char *transcript);
void print_record(FILE *file, const struct record *record);

bool has_mark(const char *command, const char *mark);

struct difference {
    enum severity { KEPT, IMPROVABLE, BROKEN } severity;
    const char *what; /* the first of the worst */
};
struct difference compare_records(const struct record *recorded, const struct record *now);

#endif
