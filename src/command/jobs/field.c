/* jari field: who plays where in each inning. */
#include "command/jobs/dugout.h"
#include "command/jobs/jobs.h"

#include <jari/field.h>
#include <limits.h>
#include <string.h>

/* What the words ask for, and what their files hold. */
struct request {
    jari_job *job;
    jari_field_options options;
    jari_card_options card;
    jari_team *team;
    struct pool pool;
};

static void request_free(struct request *request)
{
    jari_team_free(request->team);
    jari_pool_free(&request->pool);
}

static bool parse_count(const char *digits, unsigned *count)
{
    size_t size = 0;
    bool parsed = jari_parse_size(digits, &size);
    *count = (unsigned)JARI_MIN(size, UINT_MAX);
    return parsed && size;
}

static jari_status parse_limits(struct request *request, jari_error *error)
{
    const struct setting *typed = jari_setting(&request->job->settings, "max-at");
    jari_position_limit *limits = NULL;
    request->options.limits = JARI_TAKE(&request->pool, limits, typed->count);
    request->options.limit_count = typed->count;
    for (size_t i = 0; i < typed->count; i++) {
        char *text = jari_copy_to_cut(&request->pool, typed->values[i]);
        if (!text || !limits)
            return JARI_FAIL_MEMORY(error);
        const char *digits = jari_end_at(strrchr(text, '='));
        text = jari_without_blanks(text);
        limits[i].position = digits ? text : NULL;
        if (!*text || !parse_count(digits ? digits : text, &limits[i].innings))
            return JARI_FAIL(error, JARI_BAD_INPUT, "max-at-form",
                             "{option} is not N or POSITION=N, with an N of 1 or more; write it "
                             "like 2 or P=2",
                             JARI_OPTION("max-at", typed->values[i]));
    }
    return JARI_OK;
}

static jari_status parse_groups(struct request *request, jari_error *error)
{
    const struct setting *typed = jari_setting(&request->job->settings, "min-on-field");
    jari_field_group *groups = NULL;
    request->options.groups = JARI_TAKE(&request->pool, groups, typed->count);
    request->options.group_count = typed->count;
    for (size_t i = 0; i < typed->count; i++) {
        char *column = jari_copy_to_cut(&request->pool, typed->values[i]);
        if (!column || !groups)
            return JARI_FAIL_MEMORY(error);
        size_t least = 0;
        bool parsed = jari_parse_group(column, &groups[i].column, &groups[i].value, &least);
        groups[i].least = (unsigned)JARI_MIN(least, UINT_MAX);
        if (!parsed || !least)
            return JARI_FAIL(error, JARI_BAD_INPUT, "min-on-field-form",
                             "{option} is not COLUMN=VALUE:K, with a K of 1 or more; write it like "
                             "Gender=F:4",
                             JARI_OPTION("min-on-field", typed->values[i]));
    }
    return JARI_OK;
}

static jari_status parse_locks(struct request *request, jari_error *error)
{
    const struct setting *typed = jari_setting(&request->job->settings, "lock");
    jari_field_lock *locks = NULL;
    request->options.locks = JARI_TAKE(&request->pool, locks, typed->count);
    request->options.lock_count = typed->count;
    for (size_t i = 0; i < typed->count; i++) {
        char *name = jari_copy_to_cut(&request->pool, typed->values[i]);
        if (!name || !locks)
            return JARI_FAIL_MEMORY(error);
        locks[i].position = jari_end_at(strrchr(name, '='));
        char *first = jari_end_at(strrchr(name, ':'));
        const char *last = first ? jari_end_at(strchr(first, '-')) : NULL;
        locks[i].name = jari_without_blanks(name);
        if (!locks[i].position || !first || !*locks[i].name ||
            !parse_count(jari_without_blanks(first), &locks[i].first) ||
            !parse_count(last ? last : first, &locks[i].last))
            return JARI_FAIL(error, JARI_BAD_INPUT, "lock-form",
                             "{option} is not NAME:INNING=POSITION; write it like Ana:1-2=P",
                             JARI_OPTION("lock", typed->values[i]));
    }
    return JARI_OK;
}

static const char *const benches[] = {"even", "free", NULL};

static jari_status parse_request(struct request *request, jari_error *error)
{
    const struct settings *given = &request->job->settings;
    const struct setting *without = jari_setting(given, "without");
    jari_field_options *options = &request->options;
    *options = (jari_field_options){
        .size = sizeof *options,
        .without = without->values,
        .without_count = without->count,
        .innings = (unsigned)jari_given_whole(given, "innings", 0),
        .positions = jari_given_text(given, "positions"),
        .infield = jari_given_text(given, "infield"),
        .min_infield = (unsigned)jari_given_whole(given, "min-infield", 0),
        .min_outfield = (unsigned)jari_given_whole(given, "min-outfield", 0),
        .infield_by = (unsigned)jari_given_whole(given, "infield-by", 0),
        .free_bench = jari_given_choice(given, "bench", 0) == 1,
        .anyway = jari_given(given, "anyway"),
        .played = (unsigned)jari_given_whole(given, "played", 0),
    };
    JARI_TRY(jari_job_players(request->job, &request->pool, &options->players,
                              &options->player_count, error));
    JARI_TRY(parse_limits(request, error));
    JARI_TRY(parse_groups(request, error));
    JARI_TRY(parse_locks(request, error));
    JARI_TRY(jari_job_card_options(request->job, &request->card, error));
    request->card.no_grid = jari_given(given, "no-grid");
    return JARI_OK;
}

static jari_status read_files(struct request *request, jari_error *error)
{
    jari_job *job = request->job;
    jari_field_options *options = &request->options;
    const char **columns = NULL;
    size_t count = 0;
    if (!JARI_TAKE(&request->pool, columns, options->group_count + request->card.show_count))
        return JARI_FAIL_MEMORY(error);
    for (size_t i = 0; i < options->group_count; i++)
        columns[count++] = options->groups[i].column;
    for (size_t i = 0; i < request->card.show_count; i++)
        columns[count++] = request->card.show[i];
    const struct setting *where = jari_setting(&job->settings, "where");
    jari_team_options wanted = {sizeof wanted, where->values, where->count, columns,
                                .attribute_count = count};
    const jari_input *const *inputs = NULL;
    JARI_TRY(jari_job_read_operands(job, 0, &request->pool, &inputs, error));
    JARI_TRY(jari_field_read_roster(inputs, job->operand_count, &wanted, &request->team, error));
    for (size_t i = 0; i < options->group_count; i++)
        if (i == 0 || strcmp(columns[i], columns[i - 1]) != 0)
            jari_note_blanks(job, request->team, columns[i], "min-on-field", NULL, 0);
    const struct setting *keep = jari_setting(&job->settings, "keep");
    JARI_TRY(jari_job_read_beside(job, keep, &request->pool, &inputs, error));
    options->keep = keep->count ? inputs[0] : NULL;
    const struct setting *history = jari_setting(&job->settings, "history");
    options->history_count = history->count;
    return jari_job_read_beside(job, history, &request->pool, &options->history, error);
}

static jari_status run(jari_job *job, jari_error *error)
{
    struct request request JARI_FREED_BY(request_free) = {.job = job};
    JARI_TRY(parse_request(&request, error));
    JARI_TRY(read_files(&request, error));
    jari_search_options search = jari_job_search(job);
    search.seed = jari_given_whole(&job->settings, "seed", 0); /* the same roster, the same plan */
    jari_field *field = NULL;
    jari_job_searching(job, true);
    jari_status status = jari_field_find(request.team, &request.options, &search, &field, error);
    jari_job_searching(job, false);
    JARI_TRY(status);
    job->result = field;
    jari_error broken;
    for (size_t i = 0; jari_given(&job->settings, "json") && jari_field_break(field, i, &broken);
         i++)
        jari_tell(&job->listener, &broken);
    return jari_field_card(field, request.team, &request.card, &job->card, error);
}

static jari_status write_result(const jari_job *job, const jari_output *output, jari_error *error)
{
    return jari_is_card_format(output->format) ? jari_job_write_card(job, output, error)
                                               : jari_field_write(job->result, output, error);
}

static void release(void *field)
{
    jari_field_free(field);
}

static const char *const position_sets[] = {"9", "10", NULL};

static const struct option_spec options[] = {
    {"players", "A,B,...", JARI_WORDS("today's players in batting order; part of a name will do"),
     .kind = VALUE_TEXT},
    {"without", JARI_WORDS("NAME"), JARI_WORDS("drop a player"), VALUE_TEXT, .repeatable = true},
    {"where", JARI_WORDS("COLUMN=VALUE"), JARI_WORDS("keep only the rows of one team or year"),
     VALUE_TEXT, .repeatable = true},
    {"innings", "N", JARI_WORDS("the innings to plan (default 6)"), VALUE_WHOLE, .least = 1,
     .most = JARI_MAX_FIELD_INNINGS},
    {"positions", JARI_WORDS("9|10|LIST"),
     JARI_WORDS("9 (the default), 10 with four outfielders, or your own; with too few players the "
                "last stay empty"),
     VALUE_TEXT, .choices = position_sets},
    {"infield", JARI_WORDS("LIST"),
     JARI_WORDS("the positions that count as infield (default P,C,1B,2B,3B,SS)"),
     .kind = VALUE_TEXT},
    {"min-infield", "N", JARI_WORDS("infield innings for each player who is there throughout"),
     VALUE_WHOLE, .most = JARI_MAX_FIELD_INNINGS},
    {"min-outfield", "N", JARI_WORDS("outfield innings for each such player"), VALUE_WHOLE,
     .most = JARI_MAX_FIELD_INNINGS},
    {"infield-by", JARI_WORDS("INNING"),
     JARI_WORDS("each such player has been in the infield by the end of this inning"), VALUE_WHOLE,
     .least = 1, .most = JARI_MAX_FIELD_INNINGS},
    {"max-at", JARI_WORDS("N|POSITION=N"),
     JARI_WORDS("a player's innings at any one position, or at that one, as in P=2"), VALUE_TEXT,
     .repeatable = true},
    {"min-on-field", JARI_WORDS("COLUMN=VALUE:K"),
     JARI_WORDS("at least K such players in every inning, as in Gender=F:4"), VALUE_TEXT,
     .repeatable = true},
    {"lock", JARI_WORDS("NAME:INNING=POSITION"),
     JARI_WORDS("put a player at a position or on the bench, as in Ana:1-2=P"), VALUE_TEXT,
     .repeatable = true},
    {"bench", "even|free",
     JARI_WORDS("even (the default): nobody sits again until all have sat, nor twice running"),
     VALUE_CHOICE, .choices = benches},
    {"history", JARI_WORDS("FILE"),
     JARI_WORDS("an earlier game's plan, to even out the season's bench and infield"), VALUE_FILE,
     .repeatable = true},
    {"keep", JARI_WORDS("PLAN"), JARI_WORDS("change little of this plan for the same game"),
     .kind = VALUE_FILE},
    {"played", "N", JARI_WORDS("its first N innings are over, and stay as they are"), VALUE_WHOLE,
     .most = JARI_MAX_FIELD_INNINGS},
    {"anyway", .help = JARI_WORDS("if no plan meets the rules, break as few as can be")},
    {"no-grid", .help = JARI_WORDS("print only the batting order on the card")},
    {0},
};

static const struct example examples[] = {
    {"jari field team.csv --min-infield 2 --max-at 2 -o card.pdf",
     JARI_WORDS("Six innings of fair turns, and the card for the dugout.")},
    {"jari field team.csv --innings 7 --positions 10 --min-on-field Gender=F:4",
     JARI_WORDS("A co-ed game with four women in the field.")},
    {"jari field team.csv --lock Okafor:1-2=P --max-at P=2 -o game1.csv",
     JARI_WORDS("Name the starting pitcher, and keep the plan for next week's history.")},
    {0},
};

const jari_command jari_field_spec = {
    .id = FIELD,
    .operands = JARI_WORDS("ROSTER..."),
    .about = JARI_WORDS(
        "Says who plays where in each inning. Every rule is met, or jari proves that it cannot be "
        "and says why. Within the rules it honours preferences, varies positions and evens out the "
        "season. A pitcher who has left the mound never returns to it.\n"
        "ROSTER needs only names: a list, a stats file or the CSV of jari lineup. Several files "
        "are "
        "joined by jersey number or name. The column slot gives the batting order; can, cannot and "
        "prefers list positions, infield or outfield; from and until are innings."),
    .least_operands = 1,
    .most_operands = JARI_MAX_TEAM_FILES,
    .tables = (const struct option_spec *const[]){options, jari_card_specs, NULL},
    .examples = examples,
    .uses = USES_TABLES | USES_SEED | USES_TIME_LIMIT,
    .formats = DUGOUT_FORMATS,
    .run = run,
    .write = write_result,
    .release = release,
};

const jari_command *jari_field_command(void)
{
    return &jari_field_spec;
}
