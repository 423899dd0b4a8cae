/* jari reseat: counts, lists or draws the seat changes of a row or a room. */
#include "messages.h"
#include "reseat_fixed.h"
#include "searching.h"
#include "shared.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { USUAL_NEW_NEIGHBOURS = 3 };

static const struct option_spec options[] = {
    {.name = "seats",
     .value = "N",
     .kind = VALUE_WHOLE,
     .least = 1,
     .most = JARI_MAX_ROW_SEATS,
     .help = "in place of a ROOM, one row with person i in seat i"},
    {.name = "ring", .help = "close that row into a ring"},
    {.name = "roster",
     .value = "FILE",
     .kind = VALUE_FILE,
     .help = "the people, with any needs, fixed seats and present seats (default: a full room)"},
    {.name = "reach",
     .value = "K",
     .kind = VALUE_WHOLE,
     .most = JARI_MAX_COORDINATE,
     .help = "nobody moves more than K steps, sideways plus forwards (default no limit)"},
    {.name = "fixed",
     .value = "SEAT,...",
     .kind = VALUE_TEXT,
     .repeatable = true,
     .help = "the people in these seats stay; ranges such as 4-7 or A1-A6 work"},
    {.name = "must-move", .help = "nobody else stays"},
    {.name = "history",
     .value = "PLAN",
     .kind = VALUE_FILE,
     .repeatable = true,
     .help = "an earlier plan, oldest first: nobody who is not fixed gets a seat they had there"},
    {.name = "new-neighbours",
     .value = "K",
     .kind = VALUE_WHOLE,
     .optional = true,
     .most = JARI_MAX_HISTORIES,
     .help = "nobody gets a side neighbour from the last K histories (default 3)"},
    {.name = "apart",
     .value = "COLUMN",
     .kind = VALUE_TEXT,
     .repeatable = true,
     .help = "people who share a value in this column are never adjacent, diagonals included"},
    {.name = "count", .help = "print the exact number of seatings"},
    {.name = "list",
     .help = "print every seating in order, with no time limit unless one is given"},
    {.name = "draw",
     .value = "M",
     .kind = VALUE_WHOLE,
     .least = 1,
     .most = JARI_MAX_DRAWN_SEATS,
     .help = "draw M seatings, each as likely as any other (default 1)"},
    ROOM_OPTIONS,
    PAPER_OPTIONS,
    {0},
};

static const struct example examples[] = {
    {"jari reseat classroom.txt --roster class.csv -o march.csv -o march.pdf",
     "Draw seats for a class, keep the plan and print the chart."},
    {"jari reseat classroom.txt --roster march.csv --history march.csv --new-neighbours",
     "A month later: new seats and new neighbours."},
    {"jari reseat --seats 9 --reach 1 --fixed 4,7 --count",
     "Count the seatings of a row in which two stay and the rest move one seat at most."},
    {0},
};

struct change {
    const struct arguments *arguments;
    struct rooms rooms;
    jari_roster *roster;
    jari_roster *histories[JARI_MAX_HISTORIES];
    size_t history_count;
    uint32_t *fixed;
    jari_reseat *reseat;
    jari_search_options search;
    jari_seatings *seatings;
    jari_plan *plan;
};

/* The first -o file that holds a plan, not a report. */
static const char *plan_file(const struct arguments *arguments)
{
    const struct setting *files = option_values(arguments, "output");
    for (size_t i = 0; i < files->count; i++)
        if (output_format(files->values[i]) != JARI_FORMAT_JSON)
            return files->values[i];
    return NULL;
}

static bool draws_wanted(const struct arguments *arguments)
{
    return option_given(arguments, "draw") ||
           !(option_given(arguments, "count") || option_given(arguments, "list"));
}

static int check_usage(const struct arguments *arguments)
{
    bool row = option_given(arguments, "seats");
    size_t histories = option_values(arguments, "history")->count;
    const char *bare = option_text(arguments, "new-neighbours");
    const char *extra = arguments->operand_count > !row ? arguments->operands[!row] : "";
    if (bare && !*bare && parse_whole(extra, &(uint64_t){0}))
        return bad_usage("'%s' is taken for a file; write --new-neighbours=%s", extra, extra);
    if (arguments->operand_count > 1)
        return bad_usage("'%s' is one file too many; give one ROOM, and put --roster before the "
                         "class list and --history before each earlier plan",
                         arguments->operands[1]);
    if (row == (arguments->operand_count > 0))
        return bad_usage("give either a ROOM or --seats N%s",
                         row ? ", not both" : "; see jari reseat --help");
    if (row && option_given(arguments, "roster"))
        return bad_usage("--seats numbers its own people; with --roster, give a ROOM instead");
    if (option_given(arguments, "apart") && !option_given(arguments, "roster"))
        return bad_usage("--apart names a column of the roster; add --roster FILE");
    if (option_given(arguments, "list") &&
        (option_given(arguments, "count") || option_given(arguments, "draw")))
        return bad_usage("--list prints every seating and nothing else; drop --count and --draw");
    if (histories > JARI_MAX_HISTORIES)
        return bad_usage("more than %d histories; leave out the oldest", JARI_MAX_HISTORIES);
    if (plan_file(arguments) &&
        (!draws_wanted(arguments) || option_whole(arguments, "draw", 1) > 1))
        return bad_usage("%s: this format holds one drawn seating; draw one, or write a .json",
                         plan_file(arguments));
    if (option_given(arguments, "new-neighbours") && !histories)
        note("--new-neighbours has no effect until there is a --history");
    return paper_check(arguments);
}

static int load(struct change *change)
{
    const struct arguments *arguments = change->arguments;
    int status = rooms_load(&change->rooms, arguments);
    if (status == EXIT_OK && option_given(arguments, "roster"))
        status = roster_load(&change->roster, option_text(arguments, "roster"), arguments);
    const struct setting *histories = option_values(arguments, "history");
    for (size_t i = 0; i < histories->count && status == EXIT_OK; i++)
        status = plan_load(&change->histories[change->history_count++], histories->values[i], 0,
                           arguments);
    return status;
}

static int make_model(struct change *change)
{
    const struct arguments *arguments = change->arguments;
    const jari_room *room = change->rooms.count ? change->rooms.list[0] : NULL;
    uint32_t seats = room ? jari_room_size(room) : (uint32_t)option_whole(arguments, "seats", 0);
    jari_reseat_rules rules = {
        .size = sizeof rules,
        .flags = (option_given(arguments, "reach") ? JARI_RESEAT_REACH : 0U) |
                 (option_given(arguments, "must-move") ? JARI_RESEAT_MUST_MOVE : 0U) |
                 (option_given(arguments, "ring") ? JARI_RESEAT_RING : 0U),
        .reach = (uint32_t)option_whole(arguments, "reach", 0),
        .histories = (const jari_roster *const *)change->histories,
        .history_count = change->history_count,
    };
    if (option_given(arguments, "new-neighbours"))
        rules.new_neighbours = option_whole(arguments, "new-neighbours", USUAL_NEW_NEIGHBOURS);
    int status = fixed_seats(arguments, room, seats, &change->fixed, &rules.fixed_count);
    if (status != EXIT_OK)
        return status;
    rules.fixed = change->fixed;
    jari_error error;
    return outcome(room ? jari_reseat_new(room, change->roster, &rules, &change->reseat, &error)
                        : jari_reseat_new_row(seats, &rules, &change->reseat, &error),
                   &error);
}

static jari_status report(const void *result, const jari_output *output, jari_error *error)
{
    const struct change *change = result;
    return change->seatings
               ? jari_seatings_write(change->seatings, output, error)
               : jari_reseat_write_list(change->reseat, &change->search, output, error);
}

static int list(struct change *change)
{
    /* A list lasts as long as its reader likes, and is its own sign of progress. */
    if (!option_given(change->arguments, "time-limit"))
        change->search.time_limit = JARI_NO_TIME_LIMIT;
    change->search.progress = NULL;
    return output_all(change->arguments, report, change);
}

static int count_or_draw(struct change *change)
{
    const struct arguments *arguments = change->arguments;
    jari_error error;
    search_begins();
    jari_status status =
        draws_wanted(arguments)
            ? jari_reseat_draw(change->reseat, option_whole(arguments, "draw", 1),
                               option_given(arguments, "count"), &change->search, &change->seatings,
                               &error)
            : jari_reseat_count(change->reseat, &change->search, &change->seatings, &error);
    search_ends();
    if (status == JARI_OK && plan_file(arguments))
        status = jari_seatings_plan(change->seatings, 0, &change->plan, &error);
    if (status != JARI_OK)
        return outcome(status, &error);
    /* A row's lines are for other programs, so they leave no room for the seed. */
    if (draws_wanted(arguments) && !change->rooms.count && !option_given(arguments, "json"))
        note("to repeat this draw, give --seed %" PRIu64, change->search.seed);
    char footer[64];
    snprintf(footer, sizeof footer, "Drawn with seed %" PRIu64, change->search.seed);
    return seating_output(arguments, &(struct seating){.report = report,
                                                       .result = change,
                                                       .plan = change->plan,
                                                       .note = footer,
                                                       .no_lists = true});
}

static int run(const struct arguments *arguments)
{
    struct change change = {.arguments = arguments, .search = search_options(arguments)};
    int status = check_usage(arguments);
    if (status == EXIT_OK)
        status = load(&change);
    if (status == EXIT_OK)
        status = make_model(&change);
    if (status == EXIT_OK)
        status = option_given(arguments, "list") ? list(&change) : count_or_draw(&change);
    jari_plan_free(change.plan);
    jari_seatings_free(change.seatings);
    jari_reseat_free(change.reseat);
    free(change.fixed);
    for (size_t i = 0; i < change.history_count; i++)
        jari_roster_free(change.histories[i]);
    jari_roster_free(change.roster);
    rooms_free(&change.rooms);
    return status;
}

const struct command reseat_command = {
    .name = "reseat",
    .operands = "[ROOM]",
    .about = "Draws new seats for a class, or counts or lists all the ways to change them. Every "
             "seating that meets the rules is exactly as likely as any other, and the same files, "
             "options and seed repeat a draw on any machine.\n"
             "The roster's 'needs' column asks for seat tags such as front, and its 'fixed' column "
             "for one seat. The plan that -o writes as CSV serves as the next --roster and "
             "--history. With --seats, a seating is a line: the seat of person 1, of person 2, and "
             "so on.",
    .most_operands = SIZE_MAX, /* check_usage has better advice */
    .options = options,
    .examples = examples,
    .uses = USES_TABLES | USES_THREADS | USES_SEED | USES_TIME_LIMIT,
    .formats = PLAN_FORMATS,
    .run = run,
};
