/* Judges a solution's output on generated inputs, as an online judge would. */
#include "judge/stress/stress.h"

#include "base/memory.h"
#include "base/messages/error.h"
#include "base/search.h"

#include <math.h>
#include <string.h>

struct trial {
    struct search search;
    jari_solution *solution;
    void *context;
    jari_stress *result;
    jari_error *error;
    double done;
    struct sample sample;
    char input[SAMPLE_TEXT_BYTES];
    char expected[ANSWER_BYTES];
};

static bool append_expected(void *context, const void *bytes, size_t length)
{
    char *expected = context;
    size_t used = strlen(expected);
    if (used + length >= ANSWER_BYTES)
        return false;
    memcpy(expected + used, bytes, length);
    expected[used + length] = '\0';
    return true;
}

static jari_status find_expected(struct trial *trial)
{
    jari_input input = {sizeof input, .bytes = trial->input, .length = strlen(trial->input)};
    jari_output output = {sizeof output, append_expected, .context = trial->expected};
    jari_search_options options = trial->search.options;
    options.progress = NULL;
    jari_answer *answer = NULL;
    JARI_TRY(jari_judge(trial->result->problem, &input, JARI_JUDGE_STRICT, &options, &answer,
                        trial->error));
    trial->expected[0] = '\0';
    jari_status status = jari_answer_write(answer, &output, trial->error);
    jari_answer_free(answer);
    return status;
}

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\r';
}

/* Blanks at the ends of lines, and blank lines at the end, make no difference. */
static bool agrees(const char *expected, const char *got, size_t length)
{
    size_t at = 0;
    for (; *expected; expected++) {
        while (*expected == '\n' && at < length && is_blank(got[at]))
            at++;
        if (at < length ? got[at++] != *expected : *expected != '\n')
            return false;
    }
    while (at < length && (is_blank(got[at]) || got[at] == '\n'))
        at++;
    return at == length;
}

static void quote(char copy[QUOTE_BYTES], const char *text, size_t length)
{
    static const char cut_short[] = "...\n";
    size_t kept = JARI_MIN(length, QUOTE_BYTES - sizeof cut_short);
    for (size_t i = 0; i < kept; i++)
        copy[i] = (char)(text[i] ? text[i] : '?');
    copy[kept] = '\0';
    if (kept < length)
        memcpy(copy + kept, cut_short, sizeof cut_short);
}

static jari_status try_sample(void *context, const struct sample *sample, bool *fails)
{
    struct trial *trial = context;
    jari_stress *result = trial->result;
    if (jari_search_stopped(&trial->search, trial->done))
        return jari_search_give_up(&trial->search, trial->error);
    jari_sample_print(sample, trial->input);
    JARI_TRY(find_expected(trial));
    struct attempt whole = {0};
    JARI_TRY(trial->solution(trial->context, trial->input, &whole.public, trial->error));
    jari_attempt attempt = whole.public;
    result->cases += result->verdict == JARI_VERDICT_OK;
    if (attempt.verdict == JARI_VERDICT_OK &&
        !agrees(trial->expected, attempt.output, attempt.output_length))
        attempt.verdict = JARI_VERDICT_WRONG;
    *fails = attempt.verdict != JARI_VERDICT_OK;
    if (*fails) {
        result->verdict = attempt.verdict;
        memcpy(result->input, trial->input, sizeof result->input);
        memcpy(result->expected, trial->expected, sizeof result->expected);
        quote(result->got, attempt.output, attempt.output_length);
        quote(result->detail, attempt.detail, attempt.detail ? strlen(attempt.detail) : 0);
        const char *korean = whole.korean_detail ? whole.korean_detail : attempt.detail;
        quote(result->korean_detail, korean, korean ? strlen(korean) : 0);
    }
    return JARI_OK;
}

static jari_status hunt(struct trial *trial, size_t cases)
{
    jari_stress *result = trial->result;
    bool fails = false;
    for (size_t index = 0; index < cases && !fails; index++) {
        trial->done = (double)index / (double)cases;
        jari_sample_generate(&trial->sample, result->problem, index, cases, result->seed);
        JARI_TRY(try_sample(trial, &trial->sample, &fails));
    }
    trial->search.stage = JARI_WORDS("shrinking a failing input");
    trial->done = -1;
    jari_status status = fails ? jari_sample_shrink(&trial->sample, try_sample, trial) : JARI_OK;
    result->finished = status == JARI_OK;
    return status == JARI_CANCELLED ? JARI_OK : status;
}

jari_status jari_stress_run(jari_problem problem, size_t cases, jari_solution *solution,
                            void *context, const jari_search_options *options, jari_stress **result,
                            jari_error *error)
{
    *result = NULL;
    if (!cases)
        return JARI_FAIL(error, JARI_BAD_INPUT, "no-cases",
                         "no cases would prove nothing; ask for at least 1");
    struct trial trial = {.solution = solution, .context = context, .error = error};
    JARI_TRY(jari_search_begin(&trial.search, options, JARI_WORDS("trying inputs"), error));
    trial.search.options.time_limit = HUGE_VAL;
    jari_stress *made = trial.result = jari_allocate(1, sizeof *made);
    if (!made)
        return JARI_FAIL_MEMORY(error);
    made->problem = problem;
    made->seed = trial.search.options.seed;
    jari_status status = hunt(&trial, cases);
    if (status == JARI_OK)
        *result = made;
    else
        free(made);
    return status;
}

void jari_stress_free(jari_stress *result)
{
    free(result);
}

jari_verdict jari_stress_verdict(const jari_stress *result)
{
    return result->verdict;
}

const char *jari_stress_input(const jari_stress *result)
{
    return result->verdict == JARI_VERDICT_OK ? NULL : result->input;
}
