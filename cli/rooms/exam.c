/* jari exam: how many a room holds under a rule, and who sits where. */
#include "messages.h"
#include "searching.h"
#include "shared.h"

#include <inttypes.h>
#include <jari/mip.h>
#include <stdio.h>
#include <string.h>

/* In the order of jari_rule_kind, from JARI_RULE_CHEATING. */
static const char *const rule_choices[] = {"cheating", "sides", "cross", "around", "none", NULL};

static const struct option_spec options[] = {
    {.name = "rule",
     .value = "NAME",
     .kind = VALUE_CHOICE,
     .choices = rule_choices,
     .help = "which seats are too close (default for grids: cheating)"},
    {.name = "distance",
     .value = "D",
     .kind = VALUE_NUMBER,
     .most = JARI_MAX_COORDINATE,
     .help = "or else: students sit at least D apart, in the unit of the room's coordinates"},
    {.name = "pitch",
     .value = "X,Y",
     .kind = VALUE_TEXT,
     .help = "for --distance: the width of a seat and the depth of a row, such as 0.55,0.9"},
    {.name = "free-rows",
     .value = "K",
     .kind = VALUE_WHOLE,
     .least = 2,
     .most = JARI_MAX_SEATS,
     .help = "leave every K-th row empty for invigilators"},
    ROOM_OPTIONS,
    {.name = "roster", .value = "FILE", .kind = VALUE_FILE, .help = "the students to seat"},
    {.name = "students",
     .value = "N",
     .kind = VALUE_WHOLE,
     .least = 1,
     .most = JARI_MAX_PEOPLE,
     .help = "or else: seat N numbered students"},
    {.name = "balance", .help = "fill all rooms evenly, not one after another"},
    {.name = "versions",
     .value = "N",
     .kind = VALUE_WHOLE,
     .least = 1,
     .most = JARI_MAX_VERSIONS,
     .help = "hand out N different papers, so that neighbours differ"},
    {.name = "apart",
     .value = "COLUMN",
     .kind = VALUE_TEXT,
     .repeatable = true,
     .help = "seat students who share a value in this column far from each other"},
    {.name = "keep",
     .value = "PLAN",
     .kind = VALUE_FILE,
     .help = "change an earlier plan as little as possible"},
    {.name = "check",
     .value = "PLAN",
     .kind = VALUE_FILE,
     .help = "only list what is wrong with a plan"},
    PAPER_OPTIONS,
    {0},
};

static const struct example examples[] = {
    {"jari exam hall.txt --rule around", "How many fit with no neighbour on any side."},
    {"jari exam hall.txt lab.csv --roster class.csv --versions 2 -o exam.pdf -o plan.csv",
     "Seat a class, print what the day needs, and save the plan."},
    {"jari exam hall.txt lab.csv --roster class.csv --keep plan.csv -o plan2.csv",
     "The roster has changed, or a seat broke: move as few as possible."},
    {"jari exam hall.txt lab.csv --check plan2.csv", "Verify a plan after editing it by hand."},
    {0},
};

/* What the command line's files hold. */
struct inputs {
    jari_rule rule;
    struct rooms rooms;
    jari_roster *roster, *plan;
};

static int check_combination(const struct arguments *arguments)
{
    static const char *const exclusive[][2] = {
        {"rule", "distance"},  {"roster", "students"}, {"students", "apart"}, {"check", "keep"},
        {"check", "versions"}, {"check", "balance"},   {"check", "apart"},
    };
    static const char *const for_students[] = {"balance", "versions", "apart"};
    for (size_t i = 0; i < sizeof exclusive / sizeof *exclusive; i++)
        if (option_given(arguments, exclusive[i][0]) && option_given(arguments, exclusive[i][1]))
            return bad_usage("--%s and --%s do not go together; leave one out", exclusive[i][0],
                             exclusive[i][1]);
    bool students = option_given(arguments, "roster") || option_given(arguments, "students") ||
                    option_given(arguments, "keep");
    for (size_t i = 0; i < sizeof for_students / sizeof *for_students; i++)
        if (!students && option_given(arguments, for_students[i]))
            return bad_usage("--%s needs students to seat; add --roster FILE", for_students[i]);
    if (option_given(arguments, "pitch") && !option_given(arguments, "distance"))
        return bad_usage("--pitch only scales --distance; add --distance D, or leave it out");
    const struct setting *files = option_values(arguments, "output");
    for (size_t i = 0; i < files->count && option_given(arguments, "check"); i++)
        if (output_format(files->values[i]) != JARI_FORMAT_JSON)
            return bad_usage("%s: --check writes only .json; to print a plan, use --keep",
                             files->values[i]);
    return paper_check(arguments);
}

static int read_rule(const struct arguments *arguments, jari_rule *rule)
{
    *rule = (jari_rule){.size = sizeof *rule,
                        .free_rows = (unsigned)option_whole(arguments, "free-rows", 0),
                        .distance = option_number(arguments, "distance", 0)};
    if (option_given(arguments, "rule"))
        rule->kind = (jari_rule_kind)(JARI_RULE_CHEATING + option_choice(arguments, "rule", 0));
    if (option_given(arguments, "distance"))
        rule->kind = JARI_RULE_DISTANCE;
    const char *pitch = option_text(arguments, "pitch");
    if (!pitch)
        return EXIT_OK;
    char width[64];
    size_t length = strcspn(pitch, ",");
    snprintf(width, sizeof width, "%.*s", (int)length, pitch);
    if (!pitch[length] || length >= sizeof width || !parse_number(width, &rule->pitch_x) ||
        !parse_number(pitch + length + 1, &rule->pitch_y) || rule->pitch_x <= 0 ||
        rule->pitch_y <= 0)
        return bad_usage("--pitch '%s' is not two numbers above 0; write it like 0.55,0.9", pitch);
    return EXIT_OK;
}

static int load(struct inputs *inputs, const struct arguments *arguments)
{
    const char *roster = option_text(arguments, "roster");
    const char *keep = option_text(arguments, "keep");
    const char *plan = keep ? keep : option_text(arguments, "check");
    uint64_t students = option_whole(arguments, "students", 0);
    jari_error error;
    int status = rooms_load(&inputs->rooms, arguments);
    if (status == EXIT_OK && roster)
        status = roster_load(&inputs->roster, roster, arguments);
    if (status == EXIT_OK && students)
        status = outcome(jari_roster_numbered(students, &inputs->roster, &error), &error);
    if (status != EXIT_OK || !plan)
        return status;
    /* A plan that is kept without a roster is its own. */
    return keep && !inputs->roster
               ? roster_load(&inputs->plan, plan, arguments)
               : plan_load(&inputs->plan, plan, keep ? 0 : JARI_ROSTER_REPEATS, arguments);
}

static jari_status report_faults(const void *faults, const jari_output *output, jari_error *error)
{
    return jari_faults_write(faults, output, error);
}

static int check_plan(const struct inputs *inputs, const struct arguments *arguments)
{
    jari_faults *faults = NULL;
    jari_error error;
    int status = outcome(jari_exam_check(inputs->rooms.list, inputs->rooms.count, &inputs->rule,
                                         inputs->plan, inputs->roster, &faults, &error),
                         &error);
    if (status == EXIT_OK)
        status = output_all(arguments, report_faults, faults);
    if (status == EXIT_OK && jari_faults_count(faults))
        status = EXIT_NONE_EXISTS;
    jari_faults_free(faults);
    return status;
}

static jari_status report_exam(const void *exam, const jari_output *output, jari_error *error)
{
    return jari_exam_write(exam, output, error);
}

static int make_plan(const struct inputs *inputs, const struct arguments *arguments)
{
    jari_exam_options wishes = {
        .size = sizeof wishes,
        .rule = &inputs->rule,
        .keep = inputs->plan,
        .versions = (uint32_t)option_whole(arguments, "versions", 0),
        .flags = option_given(arguments, "balance") ? JARI_EXAM_BALANCE : 0,
    };
#if JARI_WITH_CBC
    wishes.solver = jari_cbc();
#endif
    const jari_roster *roster = inputs->roster ? inputs->roster : inputs->plan;
    jari_search_options search = search_options(arguments);
    jari_exam *exam = NULL;
    jari_error error;
    search_begins();
    jari_status found = jari_exam_new(inputs->rooms.list, inputs->rooms.count, roster, &wishes,
                                      &search, &exam, &error);
    search_ends();
    if (found != JARI_OK)
        return outcome(found, &error);
    char seed[32];
    snprintf(seed, sizeof seed, "Seed %" PRIu64, search.seed);
    struct seating seating = {.report = report_exam,
                              .result = exam,
                              .plan = jari_exam_plan(exam),
                              .rule = &inputs->rule,
                              .note = roster ? seed : NULL};
    int status = seating_output(arguments, &seating);
    jari_exam_free(exam);
    return status;
}

static int run(const struct arguments *arguments)
{
    struct inputs inputs = {0};
    int status = check_combination(arguments);
    if (status == EXIT_OK)
        status = read_rule(arguments, &inputs.rule);
    if (status == EXIT_OK)
        status = load(&inputs, arguments);
    if (status == EXIT_OK)
        status = option_given(arguments, "check") ? check_plan(&inputs, arguments)
                                                  : make_plan(&inputs, arguments);
    jari_roster_free(inputs.plan);
    jari_roster_free(inputs.roster);
    rooms_free(&inputs.rooms);
    return status;
}

const struct command exam_command = {
    .name = "exam",
    .operands = "ROOM...",
    .about = "Finds how many students each room holds under a rule, and proves that no more fit. "
             "With a roster it seats them: needs and fixed seats are met, rooms fill in the order "
             "given, spare seats spread the students out, and chance decides who sits where.\n"
             "A ROOM is a character map ('.' a seat, 'L' left-handed, 'A' accessible, 'x' broken), "
             "a sheet of seat labels, or a list of seats with the columns x and y.\n"
             "The rules keep these seats empty around a student. sides: left and right. cheating: "
             "those and the four diagonals. cross: left, right, in front and behind. around: all "
             "eight.\n"
             "A roster has a name and perhaps an id for each student. Its column 'needs' may list "
             "seat tags, such as left, accessible or front, and 'fixed' may name a seat.",
    .least_operands = 1,
    .most_operands = JARI_MAX_ROOMS,
    .options = options,
    .examples = examples,
    .uses = USES_TABLES | USES_THREADS | USES_SEED | USES_TIME_LIMIT,
    .formats = PLAN_FORMATS,
    .run = run,
};
