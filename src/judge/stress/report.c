#include "judge/stress/stress.h"

#include "base/messages/error.h"
#include "base/text/json.h"

#include <inttypes.h>
#include <string.h>

static const struct {
    const char *key, *title;
} verdicts[] = {
    [JARI_VERDICT_OK] = {"ok", "No difference"},
    [JARI_VERDICT_WRONG] = {"wrong", "Wrong answer"},
    [JARI_VERDICT_CRASH] = {"crash", "Crash"},
    [JARI_VERDICT_TIMEOUT] = {"timeout", "Timeout"},
};

enum { MOST_QUOTED_LINES = 20 };

static void write_json(struct writer *writer, const jari_stress *result)
{
    bool failed = result->verdict != JARI_VERDICT_OK;
    struct json json = {.writer = writer};
    jari_json_object(&json, NULL);
    jari_json_count(&json, "cases", result->cases);
    jari_json_text(&json, "verdict", verdicts[result->verdict].key);
    jari_json_text(&json, "input", jari_stress_input(result));
    jari_json_text(&json, "expected", failed ? result->expected : NULL);
    jari_json_text(&json, "got", failed ? result->got : NULL);
    jari_json_text(&json, "detail", *result->detail ? result->detail : NULL);
    jari_json_long(&json, "seed", result->seed);
    jari_json_object_end(&json);
}

static void put_heading(struct writer *writer, const char *heading)
{
    jari_put_ink(writer, INK_BOLD);
    jari_putf(writer, "\n%s\n", heading);
    jari_put_ink(writer, INK_PLAIN);
}

/* What a solution printed may hold anything. */
static void put_quoted(struct writer *writer, const char *heading, const char *text)
{
    put_heading(writer, heading);
    if (!*text)
        jari_put(writer, "(nothing)\n");
    for (size_t lines = 0; *text && lines < MOST_QUOTED_LINES; lines++) {
        char line[QUOTE_BYTES];
        size_t length = strcspn(text, "\n");
        size_t shown = length - (length && text[length - 1] == '\r');
        for (size_t i = 0; i < shown; i++)
            line[i] = (char)(text[i] == '\t' ? ' ' : text[i]);
        line[shown] = '\0';
        jari_put_left(writer, line, 0);
        jari_put(writer, "\n");
        text += length + (text[length] == '\n');
    }
    if (*text)
        jari_put(writer, "...\n");
}

static bool forward(void *writer, const void *bytes, size_t length)
{
    jari_put_bytes(writer, bytes, length);
    return true;
}

static jari_status write_failure(struct writer *writer, const jari_stress *result,
                                 jari_error *error)
{
    jari_putf(writer, " on case %zu (seed %" PRIu64 ").\n", result->cases, result->seed);
    put_heading(writer, result->finished ? "Input, shrunk as far as single steps go:"
                                         : "Input, shrunk until the interruption:");
    jari_put(writer, result->input);
    put_quoted(writer, "Expected:", result->expected);
    put_quoted(writer, "Got:", result->got);
    if (*result->detail)
        put_quoted(writer, "What happened:", result->detail);
    put_heading(writer, "The right answer, explained:");
    jari_input input = {sizeof input, .bytes = result->input, .length = strlen(result->input)};
    jari_output output = {sizeof output, forward, .context = writer};
    jari_answer *answer = NULL;
    JARI_TRY(jari_judge(result->problem, &input, JARI_JUDGE_EXPLAIN, NULL, &answer, error));
    jari_status status = jari_answer_write(answer, &output, error);
    jari_answer_free(answer);
    return status;
}

jari_status jari_stress_write(const jari_stress *result, const jari_output *output,
                              jari_error *error)
{
    struct writer writer;
    jari_writer_begin(&writer, output);
    if (writer.output.format == JARI_FORMAT_JSON) {
        write_json(&writer, result);
        return jari_writer_end(&writer, error);
    }
    if (writer.output.format != JARI_FORMAT_TEXT)
        return PROSE_FAIL(error, JARI_BAD_INPUT, "a verdict has no such format; use text or JSON");
    bool failed = result->verdict != JARI_VERDICT_OK;
    jari_put_ink(&writer, failed ? INK_RED : INK_GREEN);
    jari_put(&writer, verdicts[result->verdict].title);
    jari_put_ink(&writer, INK_PLAIN);
    if (failed)
        JARI_TRY(write_failure(&writer, result, error));
    else
        jari_putf(&writer, " in %zu case%s (seed %" PRIu64 ").\n", result->cases,
                  jari_plural(result->cases), result->seed);
    return jari_writer_end(&writer, error);
}
