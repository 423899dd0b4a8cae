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

static jari_status read_all(const jari_input *input, jari_answer *answer, jari_error *error)
{
    const struct judge_format *format = format_of(answer->problem);
    char *text = NULL;
    size_t length = 0;
    JARI_TRY(jari_decode(input, &text, &length, error));
    struct scanner scanner = {text, 1, error};
    jari_status status = format->read(&scanner, answer);
    if (status == JARI_OK && jari_scan_onward(&scanner))
        status = JARI_FAIL(
            error, JARI_BAD_INPUT, "input-goes-on",
            "unexpected '{word}' at the end; remove it, or correct {what}, which is {count}",
            jari_scan_word(&scanner), jari_term(format->counted), answer->count);
    free(text);
    return jari_locate(status, error, input->name, scanner.line);
}

jari_status jari_judge(jari_problem problem, const jari_input *input, unsigned flags,
                       const jari_search_options *options, jari_answer **answer, jari_error *error)
{
    *answer = NULL;
    const struct judge_format *format = format_of(problem);
    if (!format)
        return JARI_FAIL(error, JARI_BAD_INPUT, "unknown-problem-number",
                         "unknown problem {number}; use a JARI_PROBLEM_ value", (int)problem);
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

void jari_put_answer(struct writer *writer, const jari_answer *answer)
{
    format_of(answer->problem)->write_text(writer, answer);
}

jari_status jari_answer_write(const jari_answer *answer, const jari_output *output,
                              jari_error *error)
{
    struct writer writer;
    JARI_TRY(jari_report_begin(&writer, output, error));
    if (writer.output.format == JARI_FORMAT_JSON) {
        struct json json = {.writer = &writer};
        jari_json_object(&json, NULL);
        format_of(answer->problem)->write_json(&json, answer);
        jari_json_object_end(&json);
    } else {
        jari_put_answer(&writer, answer);
    }
    return jari_writer_end(&writer, error);
}
