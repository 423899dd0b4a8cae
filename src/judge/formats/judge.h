/* What each classic problem supplies: a reader of its input, and writers of its answer. */
#ifndef JARI_JUDGE_FORMATS_JUDGE_H
#define JARI_JUDGE_FORMATS_JUDGE_H

#include "base/text/json.h"
#include "judge/formats/scanner.h"
#include <jari/jari.h>

struct grid_case {
    size_t rows, columns;
    jari_cheating *solved;
};

struct jari_answer {
    jari_problem problem;
    unsigned flags;
    size_t count; /* of innings, VIPs or cases */
    size_t capacity;

    jari_inning *innings;
    jari_baseball_answer best;

    size_t seats;
    uint32_t *vips;
    jari_theater *theater;

    struct grid_case *cases;
    char *cells; /* of all cases, end to end */
    size_t cell_count, cell_capacity;
};

struct judge_format {
    const char *counted; /* the noun for `count`, marked with JARI_WORDS */
    jari_status (*read)(struct scanner *scanner, jari_answer *answer);
    jari_status (*solve)(jari_answer *answer, const jari_search_options *options,
                         jari_error *error);
    void (*write_text)(struct writer *writer, const jari_answer *answer);
    void (*write_json)(struct json *json, const jari_answer *answer);
};

extern const struct judge_format jari_baseball_format, jari_theater_format, jari_cheating_format;

/* Writes an answer as text, under its flags. */
void jari_put_answer(struct writer *writer, const jari_answer *answer);

#endif
