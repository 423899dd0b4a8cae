#include "shared.h"

#include "input.h"
#include "messages.h"

#include <stdlib.h>
#include <string.h>

const char *const front_choices[] = {
    [JARI_FRONT_TOP] = "top", [JARI_FRONT_BOTTOM] = "bottom", NULL};
const char *const paper_choices[] = {[JARI_PAPER_A4] = "a4", [JARI_PAPER_LETTER] = "letter", NULL};
const char *const view_choices[] = {
    [JARI_VIEW_STUDENT] = "student", [JARI_VIEW_TEACHER] = "teacher", NULL};

static int room_load(jari_room **room, const char *path, const struct arguments *arguments)
{
    jari_room_options options = {
        .size = sizeof options,
        .front = (jari_front)option_choice(arguments, "front", JARI_FRONT_TOP),
        .front_rows = (int)option_whole(arguments, "front-rows", 0),
    };
    if (option_given(arguments, "front-rows") && options.front_rows == 0)
        options.front_rows = JARI_NO_FRONT_ROWS;
    struct input_file file;
    int status = input_read(&file, path, arguments);
    if (status != EXIT_OK)
        return status;
    jari_error error;
    status = outcome(jari_room_read(&file.input, &options, room, &error), &error);
    input_free(&file);
    return status;
}

int rooms_load(struct rooms *rooms, const struct arguments *arguments)
{
    *rooms = (struct rooms){0};
    if (arguments->operand_count > JARI_MAX_ROOMS)
        return bad_usage("more than the limit of %d rooms; plan them in parts", JARI_MAX_ROOMS);
    rooms->owned = calloc(arguments->operand_count + 1, sizeof(jari_room *));
    if (!rooms->owned)
        return out_of_memory();
    rooms->list = (const jari_room *const *)rooms->owned;
    for (size_t r = 0; r < arguments->operand_count; r++) {
        int status = room_load(&rooms->owned[r], arguments->operands[r], arguments);
        if (status != EXIT_OK)
            return status;
        rooms->count++;
        const char *name = jari_room_name(rooms->owned[r]);
        for (size_t earlier = 0; earlier < r; earlier++)
            if (strcmp(name, jari_room_name(rooms->owned[earlier])) == 0)
                return bad_usage("%s and %s would both be the room '%s'; give each room a file "
                                 "with a name of its own",
                                 arguments->operands[earlier], arguments->operands[r], name);
    }
    return EXIT_OK;
}

void rooms_free(struct rooms *rooms)
{
    for (size_t r = 0; r < rooms->count; r++)
        jari_room_free(rooms->owned[r]);
    free(rooms->owned);
    *rooms = (struct rooms){0};
}

static int people_load(jari_roster **roster, const char *path, const jari_roster_options *options,
                       const struct arguments *arguments)
{
    struct input_file file;
    *roster = NULL;
    int status = input_read(&file, path, arguments);
    if (status != EXIT_OK)
        return status;
    jari_error error;
    status = outcome(jari_roster_read(&file.input, options, roster, &error), &error);
    input_free(&file);
    return status;
}

int roster_load(jari_roster **roster, const char *path, const struct arguments *arguments)
{
    const struct setting *apart = option_values(arguments, "apart");
    jari_roster_options options = {.size = sizeof options,
                                   .apart = apart->values,
                                   .apart_count = apart->count,
                                   .flags = JARI_ROSTER_NOTE_IDLE};
    return people_load(roster, path, &options, arguments);
}

int plan_load(jari_roster **plan, const char *path, uint64_t flags,
              const struct arguments *arguments)
{
    jari_roster_options options = {.size = sizeof options, .flags = flags};
    return people_load(plan, path, &options, arguments);
}

static bool is_chart(jari_format format)
{
    return format == JARI_FORMAT_PDF || format == JARI_FORMAT_SVG || format == JARI_FORMAT_PNG;
}

int paper_check(const struct arguments *arguments)
{
    const struct setting *files = option_values(arguments, "output");
    for (size_t i = 0; i < files->count; i++)
        if (is_chart(output_format(files->values[i]))) {
            if (JARI_WITH_CHARTS)
                return EXIT_OK;
            return bad_usage("%s: this jari was built without charts; write a .csv, or install "
                             "libpango1.0-dev and build with -DJARI_WITH_CHARTS=ON",
                             files->values[i]);
        }
    if (option_given(arguments, "anonymous"))
        note("--anonymous applies to printed pages only; add -o FILE.pdf");
    return EXIT_OK;
}

struct delivery {
    const struct seating *seating;
    jari_chart_options chart;
};

static jari_status deliver(const void *result, const jari_output *output, jari_error *error)
{
    const struct delivery *delivery = result;
    const struct seating *seating = delivery->seating;
    if (output->format == JARI_FORMAT_CSV)
        return jari_plan_write(seating->plan, output, error);
#if JARI_WITH_CHARTS
    if (is_chart(output->format))
        return jari_chart_write(seating->plan, &delivery->chart, output, error);
#endif
    return seating->report(seating->result, output, error);
}

int seating_output(const struct arguments *arguments, const struct seating *seating)
{
    jari_chart_options chart = {
        .size = sizeof chart,
        .title = option_text(arguments, "title"),
        .note = seating->note,
        .rule = seating->rule,
        .paper = (jari_paper)option_choice(arguments, "paper", JARI_PAPER_A4),
        .view = (jari_view)option_choice(arguments, "view", JARI_VIEW_STUDENT),
    };
    if (option_given(arguments, "anonymous"))
        chart.flags |= JARI_CHART_ANONYMOUS;
    if (seating->no_lists)
        chart.flags |= JARI_CHART_NO_LISTS | JARI_CHART_CLASSROOM;
    return output_all(arguments, deliver, &(struct delivery){seating, chart});
}

#ifdef __SANITIZE_ADDRESS__
/* fontconfig keeps its configuration behind offsets, which LeakSanitizer cannot follow. */
JARI_API const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig";
}

JARI_API const char *__lsan_default_options(void);
const char *__lsan_default_options(void)
{
    return "print_suppressions=0";
}
#endif
