/* The three classic problems in their judges' formats. */
#ifndef JARI_JUDGE_H
#define JARI_JUDGE_H

#include <jari/io.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The values are the problems' numbers at the Baekjoon Online Judge. */
typedef enum jari_problem {
    JARI_PROBLEM_BASEBALL = 17281,
    JARI_PROBLEM_THEATER = 2302,
    JARI_PROBLEM_CHEATING = 1014,
    JARI_PROBLEM_CHEATING_LARGE = 11014
} jari_problem;

enum {
    JARI_JUDGE_STRICT = 1,  /**< Refuse input past the judge's own limits. */
    JARI_JUDGE_EXPLAIN = 2, /**< In text, show why the answer is right. */
    JARI_JUDGE_CODEJAM = 4  /**< In text, begin each answer with "Case #1: ". */
};

enum { JARI_JUDGE_MAX_CASES = 1000000 };

typedef struct jari_answer jari_answer;

/** Reads and checks all of a judge's input, and then solves it, with no time limit. `flags` are
 *  JARI_JUDGE_ flags; `options` may be NULL. */
JARI_API jari_status jari_judge(jari_problem problem, const jari_input *input, unsigned flags,
                                const jari_search_options *options, jari_answer **answer,
                                jari_error *error);
JARI_API void jari_answer_free(jari_answer *answer);

/** Writes text or JSON, under the flags that jari_judge was given. */
JARI_API jari_status jari_answer_write(const jari_answer *answer, const jari_output *output,
                                       jari_error *error);

#ifdef __cplusplus
}
#endif
#endif
