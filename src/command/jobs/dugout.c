#include "command/jobs/dugout.h"

#include "team/team.h"

#include <string.h>

static const char *const papers[] = {[JARI_PAPER_A4] = "a4", [JARI_PAPER_LETTER] = "letter", NULL};

const struct option_spec jari_card_specs[] = {
    {"title", JARI_WORDS("TEXT"),
     JARI_WORDS("a line at the top of the card, such as the two teams"), .kind = VALUE_TEXT},
    {"subtitle", JARI_WORDS("TEXT"), JARI_WORDS("a second line, such as the date"),
     .kind = VALUE_TEXT},
    {"show", JARI_WORDS("COLUMN"), JARI_WORDS("print this column on the card too"), VALUE_TEXT,
     .repeatable = true},
    {"paper", JARI_WORDS("SIZE"), JARI_WORDS("the size of the card (default a4)"), VALUE_CHOICE,
     .choices = papers},
    {0},
};

char *jari_copy_to_cut(struct pool *pool, const char *typed)
{
    return jari_pool_keep(pool, jari_copy_text(typed, strlen(typed)));
}

char *jari_end_at(char *mark)
{
    if (!mark)
        return NULL;
    *mark = '\0';
    return jari_without_blanks(mark + 1);
}

bool jari_parse_size(const char *digits, size_t *size)
{
    uint64_t whole = 0;
    bool parsed = digits && jari_parse_whole(digits, &whole);
    *size = (size_t)JARI_MIN(whole, SIZE_MAX);
    return parsed;
}

bool jari_parse_group(char *text, const char **column, const char **value, size_t *count)
{
    const char *digits = jari_end_at(strrchr(text, ':'));
    *value = jari_end_at(strchr(text, '='));
    *column = jari_without_blanks(text);
    return *value && **column && jari_parse_size(digits, count);
}

void jari_note_blanks(const jari_job *job, const jari_team *team, const char *column,
                      const char *option, const char *const *guests, size_t guest_count)
{
    struct listing names = {.style = LIST_PEOPLE};
    for (size_t i = 0; i < jari_team_count(team); i++)
        if (!*jari_team_attribute(team, i, column))
            jari_listing_add(&names, jari_team_batter(team, i)->name);
    for (size_t i = 0, index = 0; i < guest_count; i++)
        if (!jari_team_has(team, guests[i], &index))
            jari_listing_add(&names, guests[i]);
    if (names.count)
        JARI_NOTE(&job->listener, 0, "blank-rule-value",
                  "{column} is blank for {names}, so {option} does not count them; fill it in if "
                  "it should",
                  column, &names, jari_option(option));
}

/* A name with a comma is quoted as in CSV. Quotes round only a part, as in "Big" Al, are its own.
 */
static char *next_name(char **rest)
{
    char *name = *rest + strspn(*rest, " \t");
    char *end = *name == '"' ? strchr(name + 1, '"') : NULL;
    while (end && end[1] == '"')
        end = strchr(end + 2, '"');
    char *after = end ? end + 1 + strspn(end + 1, " \t") : NULL;
    if (!after || (*after && *after != ','))
        return jari_without_blanks(strsep(rest, ","));
    *rest = *after ? after + 1 : NULL;
    char *to = name;
    for (const char *from = name + 1; from < end; from += *from == '"' ? 2 : 1)
        *to++ = *from;
    *to = '\0';
    return name;
}

jari_status jari_job_players(const jari_job *job, struct pool *pool, const char *const **players,
                             size_t *count, jari_error *error)
{
    const char *typed = jari_given_text(&job->settings, "players");
    if (!typed)
        return JARI_OK;
    char *rest = jari_copy_to_cut(pool, typed);
    const char **names = NULL;
    *players = JARI_TAKE(pool, names, strlen(typed));
    if (pool->failed)
        return JARI_FAIL_MEMORY(error);
    for (*count = 0; rest;) {
        char *name = next_name(&rest);
        if (jari_given(&job->settings, "auto-out") && strcmp(name, "-") == 0)
            names[(*count)++] = NULL;
        else if (*name)
            names[(*count)++] = name;
    }
    if (!*count)
        return JARI_FAIL(error, JARI_BAD_INPUT, "players-empty",
                         "{option} names nobody; list today's batters, as in Ana,Bo,Cy",
                         jari_option("players"));
    return JARI_OK;
}

bool jari_is_card_format(jari_format format)
{
    return format == JARI_FORMAT_PDF || format == JARI_FORMAT_PNG || jari_is_svg_format(format);
}

static jari_status check_printer(const jari_job *job, const char *name, jari_format format,
                                 jari_error *error)
{
    if (job->host.card || jari_is_svg_format(format))
        return JARI_OK;
    return JARI_FAIL_AT(
        error, name, 0, "built-without-charts",
        "this jari was built without charts; write an .html to print from a browser, "
        "or install libpango1.0-dev and build with -DJARI_WITH_CHARTS=ON");
}

jari_status jari_job_card_options(const jari_job *job, jari_card_options *options,
                                  jari_error *error)
{
    const struct settings *given = &job->settings;
    const struct setting *show = jari_setting(given, "show");
    *options = (jari_card_options){sizeof *options,
                                   jari_given_text(given, "title"),
                                   jari_given_text(given, "subtitle"),
                                   (jari_paper)jari_given_choice(given, "paper", JARI_PAPER_A4),
                                   show->values,
                                   .show_count = show->count};
    if (show->count > JARI_MAX_CARD_COLUMNS)
        return JARI_FAIL(error, JARI_BAD_INPUT, "option-too-often",
                         "{option} is given more than {most} times; drop some", jari_option("show"),
                         JARI_MAX_CARD_COLUMNS);
    jari_format format = JARI_FORMAT_TEXT;
    const char *name = NULL;
    bool on_paper = false;
    for (size_t i = 0; (name = jari_job_file(job, i, &format)); i++)
        if (jari_is_card_format(format)) {
            JARI_TRY(check_printer(job, name, format, error));
            on_paper = true;
        }
    for (const struct option_spec *spec = jari_card_specs; !on_paper && spec->name; spec++)
        if (jari_given(given, spec->name))
            JARI_NOTE(&job->listener, 0, "idle-anonymous",
                      "{option} applies to printed pages only; add -o FILE.pdf",
                      jari_option(spec->name));
    return JARI_OK;
}

jari_status jari_job_write_card(const jari_job *job, const jari_output *output, jari_error *error)
{
    JARI_TRY(check_printer(job, NULL, output->format, error));
    jari_svg_options svg = jari_job_svg_options(job);
    return jari_is_svg_format(output->format) ? jari_card_write_svg(job->card, &svg, output, error)
                                              : job->host.card(job->card, output, error);
}
