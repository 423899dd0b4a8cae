#include "judge/formats/judge.h"

#include "base/memory.h"
#include "table/text/decode.h"

static const struct judge_format *format_of(jari_problem problem)
{
    switch (problem) {
    case JARI_PROBLEM_BASEBALL:
        return &jari_baseball_format;
    case JARI_PROBLEM_THEATER:
        return &jari_theater_format;
    case JARI_PROBLEM_CHEATING:
    case JARI_PROBLEM_CHEATING_LARGE:
        return &jari_cheating_format;
    }
    return NULL;
}

jari_status jari_judge_next(struct scanner *scanner, const jari_answer *answer, size_t promised)
{
    if (jari_scan_onward(scanner))
        return JARI_OK;
    return SCAN_FAIL(
        scanner, "the input ends after %zu of %zu %s%s; add the rest, or correct the count",
        answer->count, promised, format_of(answer->problem)->counted, jari_plural(promised));
}

static jari_status read_all(const jari_input *input, jari_answer *answer, jari_error *error)
{
    const struct judge_format *format = format_of(answer->problem);
    char *text = NULL;
    size_t length = 0;
    JARI_TRY(jari_decode(input, &text, &length, error));
    struct scanner scanner = {input->name, text, 1, error};
    jari_status status = format->read(&scanner, answer);
    if (status == JARI_OK && jari_scan_onward(&scanner))
        status =
            SCAN_FAIL(&scanner, "unexpected '%.*s' after %zu %s%s; remove it, or correct the count",
                      jari_scan_quote_length(&scanner), scanner.at, answer->count, format->counted,
                      jari_plural(answer->count));
    free(text);
    return status;
}

jari_status jari_judge(jari_problem problem, const jari_input *input, unsigned flags,
                       const jari_search_options *options, jari_answer **answer, jari_error *error)
{
    *answer = NULL;
    const struct judge_format *format = format_of(problem);
    if (!format)
        return PROSE_FAIL(error, JARI_BAD_INPUT, "unknown problem %d; use a JARI_PROBLEM_ value",
                          (int)problem);
    jari_answer *made = jari_allocate(1, sizeof *made);
    if (!made)
        return JARI_FAIL_MEMORY(error);
    made->problem = problem;
    made->flags = flags;
    jari_input own;
    jari_adopt(&own, sizeof own, input);
    jari_status status = read_all(&own, made, error);
    if (status == JARI_OK)
        status = format->solve(made, options, error);
    if (status == JARI_OK)
        *answer = made;
    else
        jari_answer_free(made);
    return status;
}

void jari_answer_free(jari_answer *answer)
{
    if (!answer)
        return;
    for (size_t i = 0; answer->cases && i < answer->count; i++)
        jari_cheating_free(answer->cases[i].solved);
    jari_theater_free(answer->theater);
    free(answer->innings);
    free(answer->vips);
    free(answer->cases);
    free(answer->cells);
    free(answer);
}

jari_status jari_answer_write(const jari_answer *answer, const jari_output *output,
                              jari_error *error)
{
    struct writer writer;
    jari_writer_begin(&writer, output);
    const struct judge_format *format = format_of(answer->problem);
    if (writer.output.format == JARI_FORMAT_TEXT) {
        format->write_text(&writer, answer);
    } else if (writer.output.format == JARI_FORMAT_JSON) {
        struct json json = {.writer = &writer};
        jari_json_object(&json, NULL);
        format->write_json(&json, answer);
        jari_json_object_end(&json);
    } else {
        return PROSE_FAIL(error, JARI_BAD_INPUT, "an answer has no such format; use text or JSON");
    }
    return jari_writer_end(&writer, error);
}
