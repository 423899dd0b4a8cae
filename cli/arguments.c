#include "arguments.h"

#include "messages.h"

#include <errno.h>
#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { FIRST_LONG_CODE = 256 };

static const struct {
    unsigned needs;
    struct option_spec spec;
} common[] = {
    {0, {.name = "json", .help = "print one JSON object"}},
    {0,
     {"output", "FILE", "also write FILE, in the format of its extension", VALUE_FILE, 'o',
      .repeatable = true}},
    {USES_TIME_LIMIT,
     {"time-limit", "SECONDS", "stop searching after this long (default 10; 0 is no limit)",
      VALUE_NUMBER, .most = 1e9}},
    {USES_SEED, {"seed", "N", "repeat the random choices of a run", VALUE_WHOLE, .most = 0x1p64}},
    {USES_THREADS,
     {"threads", "N", "use up to N threads (default: one per CPU)", VALUE_WHOLE, .least = 1,
      .most = 256}},
    {USES_TABLES,
     {"column", "HEADER=MEANING", "say what a column that jari does not know holds", VALUE_TEXT,
      .repeatable = true}},
    {USES_TABLES, {"sheet", "NAME", "read this sheet of a workbook", .kind = VALUE_TEXT}},
    {USES_TABLES,
     {"encoding", "NAME", "read text in this encoding (default: told from the file)",
      .kind = VALUE_TEXT}},
    {0,
     {"lang", "LANG", "the language of all that people read (default: the locale's)", VALUE_CHOICE,
      .choices = (const char *const[]){"en", "ko", NULL}}},
    {0, {.name = "quiet", .letter = 'q', .help = "print no notes or progress"}},
    {0, {.name = "help", .letter = 'h', .help = "show this help"}},
};

static size_t gather(const struct command *command, unsigned uses,
                     const struct option_spec *list[MOST_OPTIONS])
{
    size_t count = 0;
    for (const struct option_spec *spec = command->options; spec->name; spec++)
        list[count++] = spec;
    for (size_t i = 0; i < sizeof common / sizeof *common; i++)
        if (!(common[i].needs & ~uses))
            list[count++] = &common[i].spec;
    return count;
}

size_t listed_options(const struct command *command, const struct option_spec *list[MOST_OPTIONS])
{
    return gather(command, command->uses, list);
}

bool parse_whole(const char *text, uint64_t *value)
{
    if (!*text || text[strspn(text, "0123456789")])
        return false;
    errno = 0;
    *value = strtoull(text, NULL, 10);
    return errno == 0;
}

bool parse_number(const char *text, double *value)
{
    char *end = NULL;
    *value = strtod(text, &end);
    return *text && !text[strspn(text, "0123456789+-.eE")] && !*end && isfinite(*value);
}

int choose(const char *what, const char *word, const char *const *choices, size_t *index)
{
    char all[256] = "";
    size_t count = 0;
    for (; choices[count]; count++) {
        if (strcasecmp(word, choices[count]) == 0) {
            *index = count;
            return EXIT_OK;
        }
        const char *joint = !count ? "" : choices[count + 1] ? ", " : " or ";
        snprintf(all + strlen(all), sizeof all - strlen(all), "%s%s", joint, choices[count]);
    }
    const char *nearest = jari_nearest(word, choices, count);
    if (nearest)
        return bad_usage("unknown %s '%s'; did you mean '%s'?", what, word, nearest);
    return bad_usage("unknown %s '%s'; use %s", what, word, all);
}

static int validate(const struct option_spec *spec, const char *text)
{
    uint64_t whole = 0;
    double number = 0;
    size_t index = 0;
    if (spec->kind == VALUE_CHOICE) {
        char what[64];
        snprintf(what, sizeof what, "--%s", spec->name);
        return choose(what, text, spec->choices, &index);
    }
    if (spec->kind == VALUE_WHOLE &&
        !(parse_whole(text, &whole) && (double)whole >= spec->least && (double)whole <= spec->most))
        return bad_usage("--%s cannot be '%s'; give a whole number from %.0f to %ju", spec->name,
                         text, spec->least,
                         spec->most < 0x1p64 ? (uintmax_t)spec->most : UINT64_MAX);
    if (spec->kind == VALUE_NUMBER &&
        !(parse_number(text, &number) && number >= spec->least && number <= spec->most))
        return bad_usage("--%s cannot be '%s'; give a number from %.10g to %.10g", spec->name, text,
                         spec->least, spec->most);
    if (!*text)
        return bad_usage("--%s is empty; write --%s %s", spec->name, spec->name, spec->value);
    return EXIT_OK;
}

static int record(struct setting *setting, const char *text)
{
    const struct option_spec *spec = setting->spec;
    int status = text ? validate(spec, text) : EXIT_OK;
    if (status != EXIT_OK)
        return status;
    text = text ? text : "";
    if (setting->count && !spec->repeatable)
        return strcmp(text, setting->values[0]) == 0
                   ? EXIT_OK
                   : bad_usage("--%s is given twice, as '%s' and '%s'; keep one", spec->name,
                               setting->values[0], text);
    const char **values = realloc(setting->values, (setting->count + 1) * sizeof *values);
    if (!values)
        return out_of_memory();
    values[setting->count++] = text;
    setting->values = values;
    return EXIT_OK;
}

static int reject_unknown(const struct arguments *arguments, const char *word)
{
    const char *names[MOST_OPTIONS];
    for (size_t i = 0; i < arguments->setting_count; i++)
        names[i] = arguments->settings[i].spec->name;
    char name[64];
    const char *bare = word + strspn(word, "-");
    snprintf(name, sizeof name, "%.*s", (int)strcspn(bare, "="), bare);
    const char *nearest =
        strlen(name) > 1 ? jari_nearest(name, names, arguments->setting_count) : 0;
    if (nearest)
        return bad_usage("unknown option '%s'; did you mean '--%s'?", word, nearest);
    return bad_usage("unknown option '%s'; see 'jari %s --help'", word, arguments->command->name);
}

static struct setting *setting_of_code(struct arguments *arguments, int code)
{
    for (size_t i = 0; code && i < arguments->setting_count; i++)
        if (code == FIRST_LONG_CODE + (int)i || code == arguments->settings[i].spec->letter)
            return &arguments->settings[i];
    return NULL;
}

/* Acts on one answer of getopt_long, which it gave for `word`. */
static int take_option(struct arguments *arguments, int code, const char *word)
{
    bool failed = code == ':' || code == '?';
    struct setting *setting = setting_of_code(arguments, failed ? optopt : code);
    if (!setting)
        return reject_unknown(arguments, word);
    const struct option_spec *spec = setting->spec;
    /* An abbreviation would stop working as soon as a second option began the same way. */
    if (word[1] == '-' && strcspn(word + 2, "=") != strlen(spec->name))
        return reject_unknown(arguments, word);
    if (code == ':')
        return bad_usage("%s needs a value; write %s %s", word, word, spec->value);
    if (code == '?')
        return bad_usage("--%s takes no value; leave the '=' part off", spec->name);
    return record(setting, spec->kind == VALUE_NONE ? NULL : optarg);
}

static int check_operands(const struct arguments *arguments)
{
    const struct command *command = arguments->command;
    if (option_given(arguments, "help"))
        return EXIT_OK;
    if (arguments->operand_count < command->least_operands)
        return bad_usage("too few arguments; write 'jari %s %s', or see 'jari %s --help'",
                         command->name, command->operands, command->name);
    if (arguments->operand_count > command->most_operands)
        return bad_usage("unexpected argument '%s'; write 'jari %s %s', and quote any value with "
                         "spaces in it",
                         arguments->operands[command->most_operands], command->name,
                         command->operands);
    return EXIT_OK;
}

int arguments_parse(struct arguments *arguments, const struct command *command, int argc,
                    char **argv)
{
    const struct option_spec *specs[MOST_OPTIONS];
    *arguments = (struct arguments){.command = command};
    arguments->setting_count = gather(command, command->uses | ~(unsigned)USES_TIME_LIMIT, specs);
    struct option table[MOST_OPTIONS + 1] = {{0}};
    char letters[2 * MOST_OPTIONS + 3] = "-:"; /* operands in their place; no messages */
    size_t length = 2;
    for (size_t i = 0; i < arguments->setting_count; i++) {
        const struct option_spec *spec = arguments->settings[i].spec = specs[i];
        int takes = spec->kind == VALUE_NONE ? no_argument
                    : spec->optional         ? optional_argument
                                             : required_argument;
        table[i] = (struct option){spec->name, takes, NULL, FIRST_LONG_CODE + (int)i};
        if (spec->letter)
            letters[length++] = spec->letter;
        if (spec->letter && takes == required_argument)
            letters[length++] = ':';
    }
    arguments->operands = calloc((size_t)argc + 1, sizeof *arguments->operands);
    if (!arguments->operands)
        return out_of_memory();
    for (;;) {
        const char *word = argv[optind];
        int code = getopt_long(argc, argv, letters, table, NULL);
        int status = EXIT_OK;
        if (code == -1)
            break;
        if (code == 1)
            arguments->operands[arguments->operand_count++] = optarg;
        else
            status = take_option(arguments, code, word);
        if (status != EXIT_OK)
            return status;
    }
    while (optind < argc)
        arguments->operands[arguments->operand_count++] = argv[optind++];
    return check_operands(arguments);
}

void arguments_free(struct arguments *arguments)
{
    for (size_t i = 0; i < arguments->setting_count; i++)
        free(arguments->settings[i].values);
    free(arguments->operands);
}

const struct setting *option_values(const struct arguments *arguments, const char *name)
{
    for (size_t i = 0; i < arguments->setting_count; i++)
        if (strcmp(arguments->settings[i].spec->name, name) == 0)
            return &arguments->settings[i];
    complain("internal error: no option --%s", name);
    abort();
}

bool option_given(const struct arguments *arguments, const char *name)
{
    return option_values(arguments, name)->count > 0;
}

const char *option_text(const struct arguments *arguments, const char *name)
{
    const struct setting *setting = option_values(arguments, name);
    return setting->count ? setting->values[0] : NULL;
}

uint64_t option_whole(const struct arguments *arguments, const char *name, uint64_t otherwise)
{
    const char *text = option_text(arguments, name);
    uint64_t value = 0;
    return text && parse_whole(text, &value) ? value : otherwise;
}

double option_number(const struct arguments *arguments, const char *name, double otherwise)
{
    const char *text = option_text(arguments, name);
    double value = 0;
    return text && parse_number(text, &value) ? value : otherwise;
}

size_t option_choice(const struct arguments *arguments, const char *name, size_t otherwise)
{
    const struct setting *setting = option_values(arguments, name);
    if (setting->count)
        choose(name, setting->values[0], setting->spec->choices, &otherwise);
    return otherwise;
}
