/* Reads a table of batting stats into a team. */
#include "base/memory.h"
#include "base/messages/error.h"
#include "lineup/stats/columns.h"
#include "table/body.h"
#include "table/full_name.h"
#include <jari/team.h>

#include <math.h>
#include <string.h>

enum { MAX_CONDITIONS = 64, MAX_ATTRIBUTES = 64 };
enum { FEWEST_SUMMANDS = 3, FEWEST_SUMMED_TURNS = 30 };

/* A column that the user asked for, to filter by or to keep. */
struct wanted {
    size_t column;
    enum stats_field coded; /* STATS_BATS may come from the marks on names, with NO_COLUMN */
    const char *value;      /* for a condition */
    uint64_t key;
    bool was_seen;
};

struct reader {
    const struct table *table;
    jari_team_options options;
    struct body body;
    struct word_set summaries;
    struct wanted conditions[MAX_CONDITIONS], attributes[MAX_ATTRIBUTES];
    bool inverted_names, names_have_marks;
    struct buffer joined, name;
    size_t batters_met;
    double sums[STATS_COUNTS]; /* of the rows that were read */
    size_t summands;           /* how many of them have an AB or a PA */
    const char *team, *year;   /* of the first of them */
    bool spans_teams, spans_years;
    jari_team *result;
    jari_error *error;
};

static size_t column_of(const struct reader *reader, enum stats_field field)
{
    return reader->body.header.columns[field];
}

static const char *cell(const struct reader *reader, size_t row, enum stats_field field)
{
    return jari_table_cell(reader->table, row, column_of(reader, field));
}

static uint64_t value_key(const struct wanted *wanted, const char *value)
{
    value = jari_stats_code(wanted->coded, value);
    return jari_text_key(value, strlen(value), "");
}

static jari_status find_wanted(const struct reader *reader, const char *title,
                               struct wanted *wanted)
{
    wanted->coded = jari_stats_coded_field(title);
    jari_status status = jari_stats_column(reader->table, &reader->body.header, title,
                                           &wanted->column, reader->error);
    if (status == JARI_OK || wanted->coded != STATS_BATS)
        return status;
    if (reader->names_have_marks)
        return JARI_OK;
    return PROSE_FAIL_AT(reader->error, reader->table->input.name,
                         jari_table_line(reader->table, reader->body.header.row),
                         "there is no column '%.80s'; add one with L, R or S, or end the names of "
                         "left-handed batters with * and of switch hitters with #",
                         title);
}

static jari_status find_all_wanted(struct reader *reader)
{
    const jari_team_options *options = &reader->options;
    for (size_t i = 0; i < options->where_count; i++) {
        const char *text = options->where[i] ? options->where[i] : "";
        const char *sign = strchr(text, '=');
        if (!sign || sign == text)
            return PROSE_FAIL(reader->error, JARI_BAD_INPUT,
                              "--where '%.80s' is not COLUMN=VALUE; write it like Team=Otters",
                              text);
        char title[300];
        jari_print_to(title, sizeof title, "%.*s", (int)(sign - text), text);
        struct wanted *condition = &reader->conditions[i];
        JARI_TRY(find_wanted(reader, title, condition));
        condition->value = sign + 1;
        condition->key = value_key(condition, sign + 1);
    }
    for (size_t i = 0; i < options->attribute_count; i++)
        JARI_TRY(find_wanted(reader, options->attributes[i] ? options->attributes[i] : "",
                             &reader->attributes[i]));
    return JARI_OK;
}

/* `side` is what the marks on the row's name say, or NULL. */
static const char *value_of(const struct reader *reader, size_t row, const struct wanted *wanted,
                            const char *side)
{
    const char *value = jari_table_cell(reader->table, row, wanted->column);
    if (wanted->coded != STATS_BATS || *value)
        return jari_stats_code(wanted->coded, value);
    return side ? side : reader->names_have_marks ? "R" : "";
}

/* Conditions on one column are alternatives; those on different columns must all hold. */
static bool is_selected(struct reader *reader, size_t row, const char *side)
{
    size_t count = reader->options.where_count;
    bool holds[MAX_CONDITIONS];
    for (size_t i = 0; i < count; i++) {
        struct wanted *condition = &reader->conditions[i];
        holds[i] = value_key(condition, value_of(reader, row, condition, side)) == condition->key;
        condition->was_seen |= holds[i];
    }
    for (size_t i = 0; i < count; i++) {
        bool any = false;
        for (size_t j = 0; j < count; j++)
            any |= holds[j] && reader->conditions[j].column == reader->conditions[i].column;
        if (!any)
            return false;
    }
    return true;
}

static jari_status refuse_condition(const struct reader *reader, size_t index)
{
    const struct wanted *condition = &reader->conditions[index];
    const char *values[256];
    size_t count = 0;
    for (size_t row = reader->body.header.row + 1; row < reader->table->row_count; row++) {
        const char *value = jari_table_cell(reader->table, row, condition->column);
        size_t known = 0;
        while (known < count && strcmp(values[known], value) != 0)
            known++;
        if (known == count && *value)
            values[count++] = value;
        if (count == JARI_COUNT(values))
            break;
    }
    const char *nearest = jari_nearest(condition->value, values, count);
    const char *example = nearest ? nearest : count ? values[0] : "L";
    return PROSE_FAIL_AT(reader->error, reader->table->input.name, 0,
                         "no batter matches --where %.200s; %s '%.80s'%s",
                         reader->options.where[index],
                         nearest ? "did you mean" : "use a value from that column, such as",
                         example, nearest ? "?" : "");
}

static jari_status read_counts(struct reader *reader, size_t row, const char *name, double *counts)
{
    char blanks[64] = "";
    size_t used = 0;
    for (enum stats_field field = 0; field < STATS_COUNTS; field++) {
        size_t column = column_of(reader, field);
        const char *title = jari_stats_field_name(field);
        if (jari_is_blank(cell(reader, row, field))) {
            if (column != NO_COLUMN && field < STATS_HBP)
                used += jari_print_to(blanks + used, sizeof blanks - used, "%s%s", used ? ", " : "",
                                      title);
            continue;
        }
        if (jari_table_number(reader->table, row, column, "", &counts[field], NULL) != JARI_OK) {
            char what[256];
            jari_print_to(what, sizeof what, "%s (%.200s)", title, name);
            return jari_table_number(reader->table, row, column, what, &counts[field],
                                     reader->error);
        }
        if (counts[field] < 0)
            return PROSE_FAIL_AT(
                reader->error, reader->table->input.name, jari_table_line(reader->table, row),
                "%.200s has %g %s, a negative count; correct it", name, counts[field], title);
    }
    if (used)
        JARI_NOTE_ROW(&reader->body, row, "blank-count",
                      "warning: {name} has a blank {columns}, read as 0", name, blanks);
    return JARI_OK;
}

static jari_status add_batter(struct reader *reader, size_t row, const char *name)
{
    const char *file = reader->table->input.name;
    size_t line = jari_table_line(reader->table, row);
    double counts[STATS_COUNTS] = {0};
    JARI_TRY(read_counts(reader, row, name, counts));
    for (enum stats_field field = 0; field < STATS_COUNTS; field++)
        reader->sums[field] += counts[field];
    reader->summands += counts[STATS_AB] + counts[STATS_PA] > 0;
    jari_batter batter = {.size = sizeof batter,
                          .name = name,
                          .strikeouts_known = column_of(reader, STATS_SO) != NO_COLUMN,
                          .errors_known = column_of(reader, STATS_ROE) != NO_COLUMN,
                          .at_bats = counts[STATS_AB],
                          .hits = counts[STATS_H],
                          .doubles = counts[STATS_2B],
                          .triples = counts[STATS_3B],
                          .home_runs = counts[STATS_HR],
                          .walks = counts[STATS_BB] + counts[STATS_BB_AND_HBP],
                          .hit_by_pitch = counts[STATS_HBP],
                          .strikeouts = counts[STATS_SO],
                          .sacrifice_flies = counts[STATS_SF],
                          .sacrifice_hits = counts[STATS_SH],
                          .reached_on_error = counts[STATS_ROE]};
    if (column_of(reader, STATS_H) == NO_COLUMN)
        batter.hits = counts[STATS_1B] + batter.doubles + batter.triples + batter.home_runs;
    if (column_of(reader, STATS_AB) == NO_COLUMN) {
        double others =
            batter.walks + batter.hit_by_pitch + batter.sacrifice_flies + batter.sacrifice_hits;
        if (others > counts[STATS_PA] * (1 + 1e-12))
            return PROSE_FAIL_AT(reader->error, file, line,
                                 "%.200s has more walks, hit-by-pitches and sacrifices (%g) than "
                                 "plate appearances (%g); correct the counts",
                                 name, others, counts[STATS_PA]);
        batter.at_bats = JARI_MAX(counts[STATS_PA] - others, 0);
    }
    jari_status status = jari_team_add(reader->result, &batter, reader->error);
    if (status == JARI_BAD_INPUT && reader->error)
        return PROSE_FAIL_AT(reader->error, file, line, "%s", reader->error->message);
    return status;
}

/* Whether the row's counts before `end` are the sums of those above it. */
static bool adds_up(const struct reader *reader, size_t row, enum stats_field end)
{
    for (enum stats_field field = 0; field < end; field++) {
        double count = 0;
        if (!jari_is_blank(cell(reader, row, field)) &&
            jari_table_number(reader->table, row, column_of(reader, field), "", &count, NULL) !=
                JARI_OK)
            return false;
        if (fabs(count - reader->sums[field]) > 1e-6)
            return false;
    }
    return true;
}

/* A row is the totals if it says so, or if it adds up the rows above it. Under a label that could
 * be a batter's, such as the team's name, the sums must be too many to agree by chance. */
static bool is_summary(const struct reader *reader, size_t row, const char *name)
{
    const char *first = jari_body_first_cell(&reader->body, row);
    const char *label = *name ? name : first;
    if (jari_body_is_total(&reader->body, label) || strcmp(first, "Glossary") == 0 ||
        jari_word_set_has(&reader->summaries, label, strlen(label)) ||
        strncmp(label, "Rank in ", strlen("Rank in ")) == 0)
        return true;
    if (reader->summands >= FEWEST_SUMMANDS &&
        reader->sums[STATS_AB] + reader->sums[STATS_PA] >= FEWEST_SUMMED_TURNS &&
        adds_up(reader, row, STATS_HBP))
        return true;
    if (!jari_is_blank(name))
        return false;
    bool has_counts = false;
    for (enum stats_field field = 0; field < STATS_COUNTS; field++)
        has_counts |= !jari_is_blank(cell(reader, row, field));
    struct name_parts parts = jari_name_parts(&reader->body, row, STATS_NAME, false);
    bool stands_out = parts.whole || parts.given || parts.family ||
                      (column_of(reader, STATS_ID) != NO_COLUMN && !*cell(reader, row, STATS_ID));
    return !has_counts || (stands_out && reader->summands > 1 && adds_up(reader, row, STATS_H));
}

static void follow(const char *value, const char **first, bool *spans)
{
    if (!*first && *value)
        *first = value;
    *spans |= *value && strcmp(*first, value) != 0;
}

/* The marks are on the whole name if there is one, and else on the family name. */
static struct marked_name marked_part(const struct reader *reader, size_t row)
{
    const char *whole = cell(reader, row, STATS_NAME);
    return jari_stats_unmark(*whole ? whole : cell(reader, row, STATS_FAMILY_NAME));
}

static const char *name_of(struct reader *reader, size_t row, struct marked_name marked)
{
    struct name_parts parts =
        jari_name_parts(&reader->body, row, STATS_NAME, reader->inverted_names);
    reader->name.length = 0;
    if (!jari_append(&reader->name, marked.text, marked.length))
        return NULL;
    if (marked.length)
        *(parts.whole && *parts.whole ? &parts.whole : &parts.family) = reader->name.bytes;
    return jari_full_name(parts, &reader->joined);
}

static jari_status read_row(struct reader *reader, size_t row)
{
    struct marked_name marked = marked_part(reader, row);
    const char *name = name_of(reader, row, marked);
    if (!name)
        return JARI_FAIL_MEMORY(reader->error);
    if (is_summary(reader, row, name)) {
        if (*name)
            JARI_NOTE_ROW(&reader->body, row, "skipped-not-batter",
                          "skipped '{name}': not a batter", name);
        return JARI_OK;
    }
    JARI_TRY(jari_header_check_row(reader->table, &reader->body.header, row, reader->error));
    reader->batters_met++;
    if (!is_selected(reader, row, marked.side))
        return JARI_OK;
    for (enum stats_field field = STATS_NAME; field <= STATS_FAMILY_NAME; field++)
        JARI_TRY(jari_table_check_cell(reader->table, row, column_of(reader, field),
                                       cell(reader, reader->body.header.row, field),
                                       reader->error));
    char number[JARI_NUMBER_BYTES];
    if (!*name)
        name = cell(reader, row, STATS_ID);
    JARI_TRY(add_batter(reader, row,
                        *name ? name : jari_print_number(number, (double)reader->batters_met)));
    follow(cell(reader, row, STATS_TEAM), &reader->team, &reader->spans_teams);
    follow(cell(reader, row, STATS_YEAR), &reader->year, &reader->spans_years);
    for (size_t i = 0; i < reader->options.attribute_count; i++)
        JARI_TRY(jari_team_set_attribute(
            reader->result, jari_team_count(reader->result) - 1, reader->options.attributes[i],
            value_of(reader, row, &reader->attributes[i], marked.side), reader->error));
    return JARI_OK;
}

static void suggest_where(const struct reader *reader, enum stats_field field, const char *value)
{
    for (size_t i = 0; i < reader->options.where_count; i++)
        if (reader->conditions[i].column == column_of(reader, field))
            return;
    const char *title = cell(reader, reader->body.header.row, field);
    const char *quote = strchr(title, ' ') || strchr(value, ' ') ? "\"" : "";
    jari_prose_note(&reader->table->input, 0,
                    "the rows span several %ss; to keep one, add --where %s%s=%.80s%s",
                    jari_stats_field_name(field), quote, title, value, quote);
}

static jari_status read_rows(struct reader *reader)
{
    const struct table *table = reader->table;
    struct header header;
    JARI_TRY(jari_stats_header(table, &header, reader->error));
    reader->body = jari_body_begin(table, &header);
    reader->inverted_names = jari_title_inverts_names(cell(reader, header.row, STATS_NAME));
    for (size_t row = header.row + 1; row < table->row_count && !reader->names_have_marks; row++)
        reader->names_have_marks =
            marked_part(reader, row).side && !jari_body_is_filler(&reader->body, row);
    JARI_TRY(find_all_wanted(reader));
    size_t end = jari_stats_end(&reader->body);
    for (size_t row = header.row + 1; row < end; row++)
        if (!jari_body_is_filler(&reader->body, row))
            JARI_TRY(read_row(reader, row));
    jari_body_end(&reader->body);

    if (!reader->batters_met)
        return PROSE_FAIL_AT(reader->error, table->input.name, jari_table_line(table, header.row),
                             "no batters follow this header; add a row for each");
    for (size_t i = 0; i < reader->options.where_count; i++)
        if (!reader->conditions[i].was_seen)
            return refuse_condition(reader, i);
    if (!jari_team_count(reader->result))
        return PROSE_FAIL_AT(reader->error, table->input.name, 0,
                             "no batter matches every --where at once; drop or change one");
    if (reader->spans_teams)
        suggest_where(reader, STATS_TEAM, reader->team);
    if (reader->spans_years)
        suggest_where(reader, STATS_YEAR, reader->year);
    return JARI_OK;
}

jari_status jari_team_read(const jari_input *input, const jari_team_options *options,
                           jari_team **team, jari_error *error)
{
    struct table table;
    struct reader reader = {.table = &table, .error = error};
    jari_team_options *ours = &reader.options;
    jari_adopt(ours, sizeof *ours, options);
    if (!team || (ours->where_count && !ours->where) ||
        (ours->attribute_count && !ours->attributes))
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "jari_team_read needs a place for the team, and the lists it is told of");
    *team = NULL;
    if (ours->where_count > MAX_CONDITIONS || ours->attribute_count > MAX_ATTRIBUTES)
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "there are more conditions or rules than the limit of %d; give fewer",
                          MAX_CONDITIONS);
    JARI_TRY(jari_table_read(input, jari_stats_sheet_fits, NULL, &table, error));
    reader.summaries = jari_word_set("team|league average|lg avg|MLB average|team average|opponent|"
                                     "opponents|팀|통산|チーム|通算");
    jari_status status = jari_team_new(&reader.result, error);
    if (status == JARI_OK)
        status = read_rows(&reader);
    free(reader.name.bytes);
    free(reader.joined.bytes);
    jari_table_free(&table);
    if (status == JARI_OK)
        *team = reader.result;
    else
        jari_team_free(reader.result);
    return status;
}
