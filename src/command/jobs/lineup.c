/* jari lineup: the batting order that scores most. */
#include "command/jobs/dugout.h"
#include "command/jobs/jobs.h"

#include "lineup/lineup.h"
#include "team/team.h"

#include <errno.h>
#include <jari/lineup.h>
#include <string.h>

static const char *const automatic[] = {"auto", NULL};

/* What the words ask for, and what their files hold. */
struct request {
    jari_job *job;
    jari_lineup_options options;
    jari_streak_rule rules[JARI_MAX_STREAK_RULES];
    jari_card_options card;
    /* Of those rules, then of the walk, and last of the card, which `column_count` leaves out. */
    const char *columns[JARI_MAX_STREAK_RULES + 1 + JARI_MAX_CARD_COLUMNS];
    size_t column_count;
    jari_model *model;
    bool with_steals;
    jari_team *team;
    struct pool pool;
};

static void request_free(struct request *request)
{
    jari_team_free(request->team);
    jari_model_free(request->model);
    jari_pool_free(&request->pool);
}

static bool parse_slot(const char *typed, size_t *slot)
{
    static const char *const last[] = {"last", NULL};
    if (!jari_find_choice(typed, last, slot))
        return jari_parse_size(typed, slot) && *slot != JARI_LAST_SLOT;
    *slot = JARI_LAST_SLOT;
    return true;
}

static jari_status parse_pins(struct request *request, const struct setting *typed,
                              jari_error *error)
{
    jari_pin_range *pins;
    request->options.ranges = JARI_TAKE(&request->pool, pins, typed->count);
    request->options.range_count = typed->count;
    for (size_t i = 0; i < typed->count; i++) {
        char *name = jari_copy_to_cut(&request->pool, typed->values[i]);
        if (!name || !pins)
            return JARI_FAIL_MEMORY(error);
        char *first = jari_end_at(strrchr(name, '='));
        const char *last = first ? jari_end_at(strchr(first, '-')) : NULL;
        if (!first || !parse_slot(jari_without_blanks(first), &pins[i].first) ||
            !parse_slot(last ? last : first, &pins[i].last) ||
            !*(pins[i].name = jari_without_blanks(name)))
            return JARI_FAIL(
                error, JARI_BAD_INPUT, "pin-form",
                "{option} \"{text}\" is not NAME=SLOT; write it like Ana=4, Ana=2-5 or Ana=last",
                jari_option("pin"), typed->values[i]);
    }
    return JARI_OK;
}

static jari_status parse_streak_rule(struct request *request, const char *typed, jari_error *error)
{
    struct argument option = jari_option("max-in-a-row");
    char *text = jari_copy_to_cut(&request->pool, typed);
    if (!text)
        return JARI_FAIL_MEMORY(error);
    const char *column = NULL, *value = NULL;
    size_t most = 0;
    if (!jari_parse_group(text, &column, &value, &most))
        return JARI_FAIL(error, JARI_BAD_INPUT, "streak-form",
                         "{option} \"{text}\" is not COLUMN=VALUE:K; write it like Bats=L:1",
                         option, typed);
    if (most == 0)
        return JARI_FAIL(error, JARI_BAD_INPUT, "streak-of-none",
                         "{option} \"{text}\" allows nobody; use a K of 1 or more", option, typed);
    size_t index = request->options.streak_rule_count++;
    if (index == JARI_MAX_STREAK_RULES)
        return JARI_FAIL(error, JARI_BAD_INPUT, "option-too-often",
                         "{option} is given more than {most} times; drop some", option,
                         JARI_MAX_STREAK_RULES);
    request->rules[index] = (jari_streak_rule){column, jari_team_spelling(column, value), most};
    request->columns[request->column_count++] = column;
    return JARI_OK;
}

static jari_status parse_walk(struct request *request, const char *typed, jari_error *error)
{
    char *column = jari_copy_to_cut(&request->pool, typed);
    if (!column)
        return JARI_FAIL_MEMORY(error);
    const char *value = jari_end_at(strchr(column, '='));
    if (!value || !*(column = jari_without_blanks(column)))
        return JARI_FAIL(error, JARI_BAD_INPUT, "walk-form",
                         "{option} \"{text}\" is not COLUMN=VALUE; write it like Gender=M",
                         jari_option("two-base-walk"), typed);
    request->options.two_base_column = request->columns[request->column_count++] = column;
    request->options.two_base_value = jari_team_spelling(column, value);
    return JARI_OK;
}

static jari_status parse_regress(const char *typed, double *regress, jari_error *error)
{
    size_t choice = 0;
    if (jari_find_choice(typed, automatic, &choice))
        *regress = JARI_REGRESS_AUTO;
    else if (!jari_parse_number(typed, regress) || !(*regress >= 0 && *regress <= JARI_MAX_REGRESS))
        return JARI_FAIL(error, JARI_BAD_INPUT, "regress-form",
                         "{option} is \"{text}\"; use a number from 0 to {most}, or auto",
                         jari_option("regress"), typed, JARI_MAX_REGRESS);
    return JARI_OK;
}

static void note_idle_options(const jari_job *job)
{
    static const struct {
        const char *option, *other;
        bool with;
    } idle[] = {{"batters", "players", true},
                {"choose", "evaluate", true},
                {"open-last-inning", "run-cap", false},
                {"auto-out", "max-in-a-row", false}};
    for (size_t i = 0; i < JARI_COUNT(idle); i++) {
        if (!jari_given(&job->settings, idle[i].option) ||
            jari_given(&job->settings, idle[i].other) != idle[i].with)
            continue;
        if (idle[i].with)
            JARI_NOTE(&job->listener, 0, "idle-with", "{option} has no effect with {other}",
                      jari_option(idle[i].option), jari_option(idle[i].other));
        else
            JARI_NOTE(&job->listener, 0, "idle-without", "{option} has no effect without {other}",
                      jari_option(idle[i].option), jari_option(idle[i].other));
    }
}

static jari_status parse_request(struct request *request, jari_error *error)
{
    const struct settings *given = &request->job->settings;
    const char *batters = jari_given_text(given, "batters");
    size_t count = 0;
    if (batters && strcmp(batters, "all") == 0)
        count = JARI_ALL_BATTERS;
    else if (batters && (!jari_parse_size(batters, &count) || count < 1 || count > JARI_MAX_LINEUP))
        return JARI_FAIL(error, JARI_BAD_INPUT, "batters-form",
                         "{option} is \"{text}\"; use a number from 1 to {most}, or all",
                         jari_option("batters"), batters, JARI_MAX_LINEUP);
    note_idle_options(request->job);
    const struct setting *without = jari_setting(given, "without");
    const struct setting *guests = jari_setting(given, "guest");
    request->options = (jari_lineup_options){
        .size = sizeof request->options,
        .batters = count,
        .without = without->values,
        .without_count = without->count,
        .streak_rules = request->rules,
        .innings = (unsigned)jari_given_whole(given, "innings", 0),
        .run_cap = (unsigned)jari_given_whole(given, "run-cap", 0),
        .open_last_inning = jari_given(given, "open-last-inning"),
        .goal = jari_given(given, "evaluate") ? JARI_LINEUP_EVALUATE
                : jari_given(given, "quick")  ? JARI_LINEUP_QUICK
                                              : JARI_LINEUP_PROVE,
        .top = (size_t)jari_given_whole(given, "top", 0),
        .error_rate = jari_given_number(given, "error-rate", 0),
        .choose = (size_t)jari_given_whole(given, "choose", 0),
        .guests = guests->values,
        .guest_count = guests->count,
        .auto_out = jari_given(given, "auto-out"),
    };
    if (jari_given(given, "regress"))
        JARI_TRY(
            parse_regress(jari_given_text(given, "regress"), &request->options.regress, error));
    if (jari_given(given, "error-rate") && request->options.error_rate == 0)
        request->options.error_rate = JARI_NO_ERRORS;
    JARI_TRY(jari_job_players(request->job, &request->pool, &request->options.players,
                              &request->options.player_count, error));
    if (jari_given(given, "pin"))
        JARI_TRY(parse_pins(request, jari_setting(given, "pin"), error));
    const struct setting *rules = jari_setting(given, "max-in-a-row");
    for (size_t i = 0; i < rules->count; i++)
        JARI_TRY(parse_streak_rule(request, rules->values[i], error));
    if (jari_given(given, "two-base-walk"))
        JARI_TRY(parse_walk(request, jari_given_text(given, "two-base-walk"), error));
    return jari_job_card_options(request->job, &request->card, error);
}

/* A plain word that is neither a model nor a file is taken for a misspelt model. Version 1.0 took
 * "amateur" for a file, so a file of that name wins. */
static jari_status read_model(struct request *request, const char *name, jari_error *error)
{
    bool is_amateur = strcmp(name, "amateur") == 0;
    jari_status status = is_amateur ? JARI_BAD_INPUT : jari_model_new(name, &request->model, error);
    if (status != JARI_BAD_INPUT)
        return status;
    jari_error unknown = *error;
    jari_input input;
    status = jari_job_read(request->job, name, &input, error);
    request->with_steals = is_amateur && (request->job->read_failure == ENOENT ||
                                          request->job->read_failure == EISDIR);
    if (request->with_steals)
        return jari_model_new(name, &request->model, error);
    if (request->job->read_failure == ENOENT && !strpbrk(name, "./"))
        *error = unknown;
    JARI_TRY(status);
    input.sheet = NULL; /* --sheet is for the stats */
    return jari_model_read(&input, &request->model, error);
}

static jari_status read_files(struct request *request, jari_error *error)
{
    jari_job *job = request->job;
    if (jari_given(&job->settings, "model"))
        JARI_TRY(read_model(request, jari_given_text(&job->settings, "model"), error));
    request->options.model = request->model;
    const struct setting *where = jari_setting(&job->settings, "where");
    jari_team_options wanted = {sizeof wanted,    where->values,         where->count,
                                request->columns, request->column_count, request->with_steals};
    for (size_t i = 0; i < request->card.show_count; i++)
        if (!jari_is_lineup_figure(request->card.show[i]))
            request->columns[wanted.attribute_count++] = request->card.show[i];
    const jari_input *const *inputs = NULL;
    JARI_TRY(jari_job_read_operands(job, 0, &request->pool, &inputs, error));
    return jari_team_read_all(inputs, job->operand_count, &wanted, &request->team, error);
}

static void note_blanks(const struct request *request, size_t rule)
{
    const char *column = request->columns[rule];
    for (size_t i = 0; i < rule; i++)
        if (strcmp(request->columns[i], column) == 0)
            return;
    jari_note_blanks(request->job, request->team, column,
                     rule < request->options.streak_rule_count ? "max-in-a-row" : "two-base-walk",
                     request->options.guests, request->options.guest_count);
}

/* A rule that counts nobody is met by every order, but is more likely a slip. */
static void note_idle_rule(const jari_job *job, const jari_team *team, const jari_streak_rule *rule)
{
    const char *example = NULL;
    for (size_t i = 0; i < jari_team_count(team); i++) {
        const char *value = jari_team_attribute(team, i, rule->column);
        if (jari_team_matches(team, i, rule->column, rule->value))
            return;
        if (value && *value && (!example || jari_nearest(rule->value, &value, 1)))
            example = value;
    }
    jari_error note;
    (void)JARI_FAIL(&note, JARI_OK, "idle-streak-rule",
                    "no batter has {column}={value}, so that rule has no effect", rule->column,
                    rule->value);
    if (example)
        JARI_ADD(&note, "column-holds", "the column holds values such as {value}", example);
    job->listener.hear(job->listener.context, &note);
}

static jari_status run(jari_job *job, jari_error *error)
{
    struct request request JARI_FREED_BY(request_free) = {.job = job};
    JARI_TRY(parse_request(&request, error));
    JARI_TRY(read_files(&request, error));
    jari_streak_rule walk = {request.options.two_base_column, request.options.two_base_value, 0};
    for (size_t i = 0; i < request.column_count; i++) {
        note_blanks(&request, i);
        note_idle_rule(job, request.team,
                       i < request.options.streak_rule_count ? &request.rules[i] : &walk);
    }
    if (jari_given(&job->settings, "error-rate") && jari_team_batter(request.team, 0)->errors_known)
        JARI_NOTE(&job->listener, 0, "idle-error-rate",
                  "{option} has no effect, since the stats have an ROE column",
                  jari_option("error-rate"));
    if (!request.model && jari_team_looks_amateur(request.team))
        JARI_NOTE(
            &job->listener, 0, "looks-amateur",
            "these look like amateurs' numbers; {option} adds steals, wild pitches and errors",
            JARI_OPTION("model", "amateur"));
    jari_search_options search = jari_job_search(job);
    search.seed = jari_given_whole(&job->settings, "seed", 0); /* the same stats, the same order */
    jari_lineup *lineup = NULL;
    jari_job_searching(job, true);
    jari_status status = jari_lineup_find(request.team, &request.options, &search, &lineup, error);
    jari_job_searching(job, false);
    JARI_TRY(status);
    job->result = lineup;
    if (!job->interrupted)
        jari_explain_no_proof(&job->last_note, lineup);
    return jari_lineup_card(lineup, request.team, &request.card, &job->card, error);
}

static jari_status write_result(const jari_job *job, const jari_output *output, jari_error *error)
{
    return jari_is_card_format(output->format) ? jari_job_write_card(job, output, error)
                                               : jari_lineup_write(job->result, output, error);
}

static void release(void *lineup)
{
    jari_lineup_free(lineup);
}

static const char *const models[] = {"mlb", "amateur", "simple", "sokol", NULL};
static const char *const all[] = {"all", NULL};

static const struct option_spec options[] = {
    {"players", "A,B,...", JARI_WORDS("today's batters in your own order; part of a name will do"),
     .kind = VALUE_TEXT},
    {"batters", "N|all",
     JARI_WORDS("otherwise, the N with most plate appearances (default: up to 9)"), VALUE_TEXT,
     .choices = all},
    {"without", JARI_WORDS("NAME"), JARI_WORDS("drop a player"), VALUE_TEXT, .repeatable = true},
    {"guest", JARI_WORDS("NAME"), JARI_WORDS("add a batter who hits as the team's average"),
     VALUE_TEXT, .repeatable = true},
    {"choose", "N", JARI_WORDS("only the best N bat: of all, or of --players or --batters"),
     VALUE_WHOLE, .least = 1, .most = JARI_MAX_LINEUP},
    {"where", JARI_WORDS("COLUMN=VALUE"), JARI_WORDS("keep only the rows of one team or year"),
     VALUE_TEXT, .repeatable = true},
    {"innings", "N", JARI_WORDS("the innings in a game, all played out (default 9)"), VALUE_WHOLE,
     .least = 1, .most = JARI_MAX_GAME_INNINGS},
    {"run-cap", "N", JARI_WORDS("an inning ends at N runs"), VALUE_WHOLE, .least = 1,
     .most = JARI_MAX_RUN_CAP},
    {"open-last-inning", .help = JARI_WORDS("the last inning has no run cap")},
    {"pin", JARI_WORDS("NAME=SLOT"),
     JARI_WORDS("keep a batter in a slot, such as 4 or last, or in a range, such as 2-5"),
     VALUE_TEXT, .repeatable = true},
    {"max-in-a-row", JARI_WORDS("COLUMN=VALUE:K"),
     JARI_WORDS("at most K such batters in a row, also from last to first, as in Bats=L:1"),
     VALUE_TEXT, .repeatable = true},
    {"auto-out",
     .help = JARI_WORDS("if no order meets --max-in-a-row, add the fewest automatic outs")},
    {"two-base-walk", JARI_WORDS("COLUMN=VALUE"),
     JARI_WORDS("such a batter walks to second base, as in Gender=M"), .kind = VALUE_TEXT},
    {"model", JARI_WORDS("NAME|FILE"),
     JARI_WORDS("how runners move: mlb (the default), amateur, simple, sokol or a table"),
     VALUE_FILE, .choices = models},
    {"error-rate", "R",
     JARI_WORDS("the share of outs in play that are errors, without an ROE column (default 0.017 "
                "for mlb, an estimate for amateur, else 0)"),
     VALUE_NUMBER, .most = 1},
    {"regress", JARI_WORDS_AS("regress-value", "PA|auto"),
     JARI_WORDS("add this many team-average plate appearances to each batter (default 0); auto "
                "estimates how much is luck"),
     VALUE_TEXT, .choices = automatic},
    {"top", "K", JARI_WORDS("list the K best orders (default 5)"), VALUE_WHOLE, .least = 1,
     .most = JARI_MAX_TOP},
    {"evaluate", .help = JARI_WORDS("only score the given order")},
    {"quick", .help = JARI_WORDS("find a good order without trying to prove it the best")},
    {0},
};

static const struct example examples[] = {
    {"jari lineup team.csv", JARI_WORDS("The best order of the nine with most plate appearances.")},
    {"jari lineup team.csv --batters all --innings 6 --run-cap 5 --regress auto",
     JARI_WORDS("A youth game in which everyone bats.")},
    {"jari lineup team.csv --choose 9",
     JARI_WORDS("The nine who score most together, and their order.")},
    {"jari lineup team.csv --pin Okafor=4 --max-in-a-row Bats=L:1 -o order.csv",
     JARI_WORDS("Keep the cleanup hitter, part the left-handers, and save the order.")},
    {0},
};

const jari_command jari_lineup_spec = {
    .id = LINEUP,
    .operands = JARI_WORDS("STATS..."),
    .about = JARI_WORDS(
        "Finds the batting order that can expect the most runs, and proves that no other "
        "scores more. A lineup that is too long to prove still gets an excellent order, "
        "marked as not proven.\n"
        "STATS is a CSV or xlsx file with a row per batter: a name, AB (or PA), H (or 1B), 2B, "
        "3B, HR and BB. HBP, SO, SF, SH and ROE are used if they are there. A log of games is "
        "added "
        "up, and several files are joined by jersey number or name. '#12' names a player too."),
    .least_operands = 1,
    .most_operands = JARI_MAX_TEAM_FILES,
    .tables = (const struct option_spec *const[]){options, jari_card_specs, NULL},
    .examples = examples,
    .uses = USES_ALL,
    .formats = DUGOUT_FORMATS,
    .run = run,
    .write = write_result,
    .release = release,
};

const jari_command *jari_lineup_command(void)
{
    return &jari_lineup_spec;
}
