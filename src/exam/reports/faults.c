/* The faults of a plan, as text or JSON. */
#include "base/messages/error.h"
#include "base/text/json.h"
#include "exam/exam.h"

static const char *const kind_names[] = {
    [JARI_FAULT_NO_SEAT] = "no_seat",
    [JARI_FAULT_UNKNOWN_SEAT] = "unknown_seat",
    [JARI_FAULT_UNUSABLE_SEAT] = "unusable_seat",
    [JARI_FAULT_SHARED_SEAT] = "shared_seat",
    [JARI_FAULT_TOO_CLOSE] = "too_close",
    [JARI_FAULT_NEED] = "need",
    [JARI_FAULT_FIXED] = "fixed",
    [JARI_FAULT_MISSING] = "missing",
    [JARI_FAULT_STRANGER] = "stranger",
    [JARI_FAULT_REPEATED] = "repeated",
};

static void put_json(struct writer *writer, const jari_faults *faults)
{
    struct json json = {.writer = writer};
    jari_json_object(&json, NULL);
    jari_json_bool(&json, "valid", faults->count == 0);
    jari_json_text(&json, "rule", faults->rule);
    jari_json_count(&json, "students", faults->people);
    jari_json_count(&json, "count", faults->count);
    jari_json_list(&json, "faults");
    for (size_t i = 0; i < faults->listed; i++) {
        const jari_fault *fault = &faults->list[i];
        jari_json_object(&json, NULL);
        jari_json_text(&json, "kind", kind_names[fault->kind]);
        if (fault->line)
            jari_json_count(&json, "line", fault->line);
        else
            jari_json_text(&json, "line", NULL);
        jari_json_text(&json, "message", fault->message);
        jari_json_object_end(&json);
    }
    jari_json_list_end(&json);
    jari_json_object_end(&json);
}

static void put_text(struct writer *writer, const jari_faults *faults)
{
    for (size_t i = 0; i < faults->listed; i++) {
        jari_put_left(writer, faults->file, 0);
        if (faults->list[i].line)
            jari_putf(writer, ":%u", faults->list[i].line);
        jari_put(writer, ": ");
        jari_put(writer, faults->list[i].message);
        jari_put(writer, "\n");
    }
    if (faults->count > faults->listed)
        jari_putf(writer, "and %zu more\n", faults->count - faults->listed);
    jari_put_ink(writer, faults->count ? INK_RED : INK_GREEN);
    if (faults->count)
        jari_putf(writer, "\n%zu fault%s", faults->count, jari_plural(faults->count));
    else
        jari_put(writer, "No faults");
    jari_put_ink(writer, INK_PLAIN);
    jari_putf(writer, " in the plan for %u student%s, checked %s a roster\nRule: %s\n",
              faults->people, jari_plural(faults->people),
              faults->with_roster ? "against" : "without", faults->rule);
}

jari_status jari_faults_write(const jari_faults *faults, const jari_output *output,
                              jari_error *error)
{
    if (!faults || !output || !output->write)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "there is no check to write, or nowhere to put it");
    struct writer writer;
    jari_writer_begin(&writer, output);
    if (writer.output.format == JARI_FORMAT_JSON)
        put_json(&writer, faults);
    else if (writer.output.format == JARI_FORMAT_TEXT)
        put_text(&writer, faults);
    else
        return PROSE_FAIL(error, JARI_BAD_INPUT, "faults are written as text or JSON");
    return jari_writer_end(&writer, error);
}
