/* jari lineup: the batting order that scores most. */
#include "input.h"
#include "messages.h"
#include "output.h"
#include "searching.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const models[] = {"mlb", "simple", "sokol", NULL};
static const char *const all[] = {"all", NULL};

static const struct option_spec options[] = {
    {"players", "A,B,...", "today's batters in your own order; part of a name will do",
     .kind = VALUE_TEXT},
    {"batters", "N|all", "otherwise, the N with most plate appearances (default: up to 9)",
     VALUE_TEXT, .choices = all},
    {"without", "NAME", "drop a player", VALUE_TEXT, .repeatable = true},
    {"where", "COLUMN=VALUE", "keep only the rows of one team or year", VALUE_TEXT,
     .repeatable = true},
    {"innings", "N", "the innings in a game, all played out (default 9)", VALUE_WHOLE, .least = 1,
     .most = JARI_MAX_GAME_INNINGS},
    {"run-cap", "N", "an inning ends at N runs", VALUE_WHOLE, .least = 1, .most = JARI_MAX_RUN_CAP},
    {.name = "open-last-inning", .help = "the last inning has no run cap"},
    {"pin", "NAME=SLOT", "keep a batter in a slot", VALUE_TEXT, .repeatable = true},
    {"max-in-a-row", "COLUMN=VALUE:K",
     "at most K such batters in a row, also from last to first, as in Bats=L:1", VALUE_TEXT,
     .repeatable = true},
    {"model", "NAME|FILE", "how runners move: mlb (the default), simple, sokol or a table",
     VALUE_FILE, .choices = models},
    {"error-rate", "R",
     "the share of outs in play that are errors, without an ROE column (default 0.017 for mlb, "
     "else 0)",
     VALUE_NUMBER, .most = 1},
    {"regress", "PA", "add this many team-average plate appearances to each batter (default 0)",
     VALUE_NUMBER, .most = JARI_MAX_REGRESS},
    {"top", "K", "list the K best orders (default 5)", VALUE_WHOLE, .least = 1,
     .most = JARI_MAX_TOP},
    {.name = "evaluate", .help = "only score the given order"},
    {.name = "quick", .help = "find a good order without trying to prove it the best"},
    {0},
};

/* What the command line asks for. Its strings are cut from `texts`. */
struct request {
    jari_lineup_options options;
    char *texts, *spare_text;
    const char **players;
    jari_pin *pins;
    jari_streak_rule rules[JARI_MAX_STREAK_RULES];
    const char *columns[JARI_MAX_STREAK_RULES];
    jari_model *model;
    jari_team *team;
};

static char *copy_text(struct request *request, const char *text)
{
    char *copy = request->spare_text;
    request->spare_text = stpcpy(copy, text) + 1;
    return copy;
}

static char *trim(char *text)
{
    text += strspn(text, " \t");
    for (size_t length = strlen(text); length && strchr(" \t", text[length - 1]);)
        text[--length] = '\0';
    return text;
}

/* Ends a text at `mark`, which may be NULL, and returns what followed it. */
static char *cut_at(char *mark)
{
    if (!mark)
        return NULL;
    *mark = '\0';
    return trim(mark + 1);
}

static int parse_players(struct request *request, const char *typed)
{
    request->options.players = request->players;
    for (char *rest = copy_text(request, typed); rest;) {
        char *name = rest;
        rest = cut_at(strchr(name, ','));
        if (*(name = trim(name)))
            request->players[request->options.player_count++] = name;
    }
    return request->options.player_count
               ? EXIT_OK
               : bad_usage("--players names nobody; list today's batters, as in Ana,Bo,Cy");
}

static int parse_pin(struct request *request, const char *typed)
{
    char *name = copy_text(request, typed);
    const char *digits = cut_at(strrchr(name, '='));
    uint64_t slot = 0;
    if (!digits || !parse_whole(digits, &slot) || !*(name = trim(name)))
        return bad_usage("--pin \"%s\" is not NAME=SLOT; write it like Ana=4", typed);
    request->options.pins = request->pins;
    request->pins[request->options.pin_count++] = (jari_pin){name, slot};
    return EXIT_OK;
}

static int parse_streak_rule(struct request *request, const char *typed)
{
    char *column = copy_text(request, typed);
    const char *digits = cut_at(strrchr(column, ':'));
    const char *value = cut_at(strchr(column, '='));
    uint64_t most = 0;
    if (!digits || !value || !parse_whole(digits, &most) || !*(column = trim(column)))
        return bad_usage("--max-in-a-row \"%s\" is not COLUMN=VALUE:K; write it like Bats=L:1",
                         typed);
    if (most == 0)
        return bad_usage("--max-in-a-row \"%s\" allows nobody; use a K of 1 or more", typed);
    size_t index = request->options.streak_rule_count++;
    if (index == JARI_MAX_STREAK_RULES)
        return bad_usage("--max-in-a-row is given more than %d times; drop some",
                         JARI_MAX_STREAK_RULES);
    request->options.streak_rules = request->rules;
    request->rules[index] = (jari_streak_rule){column, jari_team_spelling(column, value), most};
    request->columns[index] = column;
    return EXIT_OK;
}

static int parse_lists(struct request *request, const struct arguments *arguments)
{
    static const struct {
        const char *name;
        int (*parse)(struct request *request, const char *typed);
    } lists[] = {
        {"players", parse_players}, {"pin", parse_pin}, {"max-in-a-row", parse_streak_rule}};
    size_t bytes = 1; /* also more than the number of items */
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
        const struct setting *setting = option_values(arguments, lists[i].name);
        for (size_t j = 0; j < setting->count; j++)
            bytes += strlen(setting->values[j]) + 1;
    }
    request->spare_text = request->texts = malloc(bytes);
    request->players = calloc(bytes, sizeof *request->players);
    request->pins = calloc(bytes, sizeof *request->pins);
    if (!request->texts || !request->players || !request->pins)
        return out_of_memory();
    int status = EXIT_OK;
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
        const struct setting *setting = option_values(arguments, lists[i].name);
        for (size_t j = 0; j < setting->count && status == EXIT_OK; j++)
            status = lists[i].parse(request, setting->values[j]);
    }
    return status;
}

static int parse_request(struct request *request, const struct arguments *arguments)
{
    const char *batters = option_text(arguments, "batters");
    uint64_t count = 0;
    if (batters && strcmp(batters, "all") == 0)
        count = JARI_ALL_BATTERS;
    else if (batters && (!parse_whole(batters, &count) || count < 1 || count > JARI_MAX_LINEUP))
        return bad_usage("--batters is \"%s\"; use a number from 1 to %d, or all", batters,
                         JARI_MAX_LINEUP);
    if (batters && option_given(arguments, "players"))
        note("--batters has no effect with --players");
    if (option_given(arguments, "open-last-inning") && !option_given(arguments, "run-cap"))
        note("--open-last-inning has no effect without --run-cap");
    const struct setting *without = option_values(arguments, "without");
    request->options = (jari_lineup_options){
        .size = sizeof request->options,
        .batters = count,
        .without = without->values,
        .without_count = without->count,
        .innings = (unsigned)option_whole(arguments, "innings", 0),
        .run_cap = (unsigned)option_whole(arguments, "run-cap", 0),
        .open_last_inning = option_given(arguments, "open-last-inning"),
        .goal = option_given(arguments, "evaluate") ? JARI_LINEUP_EVALUATE
                : option_given(arguments, "quick")  ? JARI_LINEUP_QUICK
                                                    : JARI_LINEUP_PROVE,
        .top = option_whole(arguments, "top", 0),
        .error_rate = option_number(arguments, "error-rate", 0),
        .regress = option_number(arguments, "regress", 0),
    };
    if (option_given(arguments, "error-rate") && request->options.error_rate == 0)
        request->options.error_rate = JARI_NO_ERRORS;
    return parse_lists(request, arguments);
}

static int read_model(struct request *request, const struct arguments *arguments)
{
    const char *name = option_text(arguments, "model");
    if (!name)
        return EXIT_OK;
    jari_error error;
    jari_status status = jari_model_new(name, &request->model, &error);
    if (status == JARI_BAD_INPUT &&
        (strpbrk(name, "./") || strcmp(name, "-") == 0 || access(name, F_OK) == 0)) {
        struct input_file file;
        int opened = input_read(&file, name, arguments);
        if (opened != EXIT_OK)
            return opened;
        file.input.sheet = NULL; /* --sheet is for the stats */
        status = jari_model_read(&file.input, &request->model, &error);
        input_free(&file);
    }
    request->options.model = request->model;
    return outcome(status, &error);
}

static int read_team(struct request *request, const struct arguments *arguments)
{
    struct input_file file;
    int opened = input_read(&file, arguments->operands[0], arguments);
    if (opened != EXIT_OK)
        return opened;
    const struct setting *where = option_values(arguments, "where");
    jari_team_options wanted = {sizeof wanted, where->values, where->count, request->columns,
                                request->options.streak_rule_count};
    jari_error error;
    jari_status status = jari_team_read(&file.input, &wanted, &request->team, &error);
    input_free(&file);
    return outcome(status, &error);
}

/* A rule that counts nobody is met by every order, but is more likely a slip. */
static void note_idle_rule(const jari_team *team, const jari_streak_rule *rule)
{
    const char *example = "";
    for (size_t i = 0; i < jari_team_count(team); i++) {
        const char *value = jari_team_attribute(team, i, rule->column);
        if (jari_team_matches(team, i, rule->column, rule->value))
            return;
        if (value && *value && (!*example || jari_nearest(rule->value, &value, 1)))
            example = value;
    }
    note("no batter has %s=%s, so that rule has no effect%s%s", rule->column, rule->value,
         *example ? "; the column holds values such as " : "", example);
}

static void note_proof_time(double seconds)
{
    static const struct {
        const char *name;
        double seconds;
    } units[] = {
        {"years", 31557600}, {"days", 86400}, {"hours", 3600}, {"minutes", 60}, {"seconds", 1}};
    size_t unit = 0;
    while (units[unit].seconds > 1 && seconds < 2 * units[unit].seconds)
        unit++;
    double amount = seconds / units[unit].seconds;
    if (amount > 1000)
        note("a proof would take over a thousand years; pin some batters to shorten it");
    else
        note("a proof would take about %.*f %s; raise --time-limit (0 is none), or pin a batter",
             amount < 1 ? 2 : amount < 2, amount, units[unit].name);
}

static jari_status report(const void *lineup, const jari_output *output, jari_error *error)
{
    return jari_lineup_write(lineup, output, error);
}

static int find_lineup(const struct request *request, const struct arguments *arguments)
{
    for (size_t i = 0; i < request->options.streak_rule_count; i++)
        note_idle_rule(request->team, &request->rules[i]);
    if (option_given(arguments, "error-rate") && jari_team_batter(request->team, 0)->errors_known)
        note("--error-rate has no effect, since the stats have an ROE column");
    jari_search_options search = search_options(arguments);
    search.seed = option_whole(arguments, "seed", 0); /* the same stats give the same order */
    jari_lineup *lineup = NULL;
    jari_error error;
    search_begins();
    jari_status found =
        jari_lineup_find(request->team, &request->options, &search, &lineup, &error);
    search_ends();
    if (found != JARI_OK)
        return outcome(found, &error);
    int status = output_all(arguments, report, lineup);
    if (jari_lineup_proof_seconds(lineup) > 0 && !interrupted())
        note_proof_time(jari_lineup_proof_seconds(lineup));
    jari_lineup_free(lineup);
    return status;
}

static int run(const struct arguments *arguments)
{
    struct request request = {.team = NULL};
    int status = parse_request(&request, arguments);
    if (status == EXIT_OK)
        status = read_model(&request, arguments);
    if (status == EXIT_OK)
        status = read_team(&request, arguments);
    if (status == EXIT_OK)
        status = find_lineup(&request, arguments);
    jari_team_free(request.team);
    jari_model_free(request.model);
    free(request.pins);
    free(request.players);
    free(request.texts);
    return status;
}

static const struct example examples[] = {
    {"jari lineup team.csv", "The best order of the nine with most plate appearances."},
    {"jari lineup team.csv --batters all --innings 6 --run-cap 5",
     "A youth game in which everyone bats."},
    {"jari lineup team.csv --pin Okafor=4 --max-in-a-row Bats=L:1 -o order.csv",
     "Keep the cleanup hitter, part the left-handers, and save the order."},
    {0},
};

const struct command lineup_command = {
    .name = "lineup",
    .operands = "STATS",
    .about =
        "Finds the batting order that can expect the most runs, and proves that no other "
        "scores more. A lineup that is too long to prove still gets an excellent order, "
        "marked as not proven.\n"
        "STATS is a CSV or xlsx file with a row per batter: a name, AB (or PA), H (or 1B), 2B, "
        "3B, HR and BB. HBP, SO, SF, SH and ROE are used if they are there.",
    .least_operands = 1,
    .most_operands = 1,
    .options = options,
    .examples = examples,
    .uses = USES_TABLES | USES_THREADS | USES_SEED | USES_TIME_LIMIT,
    .formats = FORMAT_BIT(CSV) | FORMAT_BIT(JSON),
    .run = run,
};
