#include "field/play.h"

enum { MOST_WORDS = 200 };

static int read_input(void *roster, const char *name, jari_input *input)
{
    const char *text = strcmp(name, "roster.csv") == 0 ? roster : read_file(name, NULL);
    input->bytes = text;
    input->length = strlen(text);
    return 0;
}

static void check_plan(const struct scene *scene, const jari_job *job, struct outcome *outcome)
{
    struct capture *out = capture(JARI_FORMAT_JSON);
    assert_ok(jari_job_write(job, &out->output, &outcome->error), outcome->error);
    check(read_grid(scene, out->text, &outcome->grid) && is_filled(scene, &outcome->grid),
          "not a plan: %s%s", outcome->what, out->text);
    outcome->breaks = count_breaks(scene, &outcome->grid, &outcome->firm);
    json_t *json = parse_json(out->text);
    check(json_array_size(json_object_get(json, "breaks")) == (size_t)outcome->breaks,
          "%d breaks: %s%s", outcome->breaks, outcome->what, out->text);
    outcome->fewest = json_is_true(json_object_get(json, "fewest_breaks"));
}

struct outcome play(const struct scene *scene, const char *more)
{
    char roster[TEXT_BYTES], options[TEXT_BYTES];
    write_roster(scene, roster);
    write_options(scene, options);
    struct outcome outcome = {.what = text_of("\n%s%s %s\n", roster, options, more)};
    char *rest = text_of("field roster.csv --time-limit 0 %s%s%s", options, *more ? " " : "", more);
    const char *words[MOST_WORDS] = {0};
    for (size_t i = 0; rest; i++)
        words[i] = strsep(&rest, " ");
    jari_job *job = NULL;
    assert_ok(jari_job_new(jari_commands(), words, JARI_ENGLISH, &job, &outcome.error),
              outcome.error);
    outcome.status = jari_job_run(job, &(jari_host){sizeof(jari_host), roster, .read = read_input},
                                  &outcome.error);
    check(outcome.status == JARI_OK || outcome.status == JARI_IMPOSSIBLE, "%s%s",
          outcome.error.message, outcome.what);
    if (outcome.status == JARI_OK)
        check_plan(scene, job, &outcome);
    check(!outcome.breaks || strstr(more, "--anyway"), "a rule is broken: %s", outcome.what);
    jari_job_free(job);
    return outcome;
}
