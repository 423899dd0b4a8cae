/* Reads a table of batting stats into a team. */
#include "base/memory.h"
#include "base/messages/error.h"
#include "lineup/stats/filter.h"
#include "table/full_name.h"
#include "team/team.h"

#include <math.h>
#include <string.h>

enum { FEWEST_SUMMANDS = 3, FEWEST_SUMMED_TURNS = 30 };

struct reader {
    const struct table *table;
    jari_team_options options;
    struct body body;
    struct word_set summaries;
    struct filter filter;
    bool inverted_names;
    struct buffer joined, name;
    size_t batters_met;
    double sums[STATS_COUNTS]; /* of the rows that were read */
    size_t summands;           /* how many of them have an AB or a PA */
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

static jari_status read_counts(struct reader *reader, size_t row, const char *name, double *counts)
{
    struct listing blanks = {.style = LIST_AND};
    for (enum stats_field field = 0; field < STATS_COUNTS; field++) {
        size_t column = column_of(reader, field);
        const char *title = jari_stats_field_name(field);
        if (jari_is_blank(cell(reader, row, field))) {
            if (column != NO_COLUMN && field < STATS_HBP)
                jari_listing_add(&blanks, title);
            continue;
        }
        if (jari_table_number(reader->table, row, column, "", &counts[field], NULL) != JARI_OK) {
            char what[256];
            jari_print_to(what, sizeof what, "%s (%.200s)", title, name);
            return jari_table_number(reader->table, row, column, what, &counts[field],
                                     reader->error);
        }
        JARI_TRY(jari_check_count(name, counts[field], title, reader->error));
    }
    if (blanks.count)
        JARI_NOTE_ROW(&reader->body, row, "blank-count",
                      "warning: {name} has a blank {columns}, read as 0", name, &blanks);
    return JARI_OK;
}

static jari_status add_batter(struct reader *reader, size_t row, const char *name)
{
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
            return JARI_FAIL(reader->error, JARI_BAD_INPUT, "too-many-walks",
                             "{name} has more walks, hit-by-pitches and sacrifices ({count}) than "
                             "plate appearances ({appearances}); correct the counts",
                             name, others, counts[STATS_PA]);
        batter.at_bats = JARI_MAX(counts[STATS_PA] - others, 0);
    }
    return jari_team_add(reader->result, &batter, reader->error);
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
    if (!jari_filter_passes(&reader->filter, row, marked.side))
        return JARI_OK;
    for (enum stats_field field = STATS_NAME; field <= STATS_FAMILY_NAME; field++)
        JARI_TRY(jari_table_check_cell(reader->table, row, column_of(reader, field),
                                       cell(reader, reader->body.header.row, field),
                                       reader->error));
    char number[JARI_NUMBER_BYTES];
    if (!*name)
        name = cell(reader, row, STATS_ID);
    if (!*name)
        name = jari_print_number(number, (double)reader->batters_met);
    JARI_TRY(jari_locate(add_batter(reader, row, name), reader->error, reader->table->input.name,
                         jari_table_line(reader->table, row)));
    for (size_t i = 0; i < reader->options.attribute_count; i++)
        JARI_TRY(jari_team_set_attribute(
            reader->result, jari_team_count(reader->result) - 1, reader->options.attributes[i],
            jari_filter_value(&reader->filter, row, &reader->filter.attributes[i], marked.side),
            reader->error));
    return JARI_OK;
}

static jari_status read_rows(struct reader *reader)
{
    const struct table *table = reader->table;
    struct header header;
    JARI_TRY(jari_stats_header(table, &header, reader->error));
    reader->body = jari_body_begin(table, &header);
    reader->inverted_names = jari_title_inverts_names(cell(reader, header.row, STATS_NAME));
    struct filter *filter = &reader->filter;
    *filter = (struct filter){&reader->body, .options = &reader->options};
    for (size_t row = header.row + 1; row < table->row_count && !filter->names_have_marks; row++)
        filter->names_have_marks =
            marked_part(reader, row).side && !jari_body_is_filler(&reader->body, row);
    JARI_TRY(jari_filter_begin(filter, reader->error));
    size_t end = jari_stats_end(&reader->body);
    for (size_t row = header.row + 1; row < end; row++)
        if (!jari_body_is_filler(&reader->body, row))
            JARI_TRY(read_row(reader, row));
    jari_body_end(&reader->body);

    if (!reader->batters_met)
        return JARI_FAIL_AT(reader->error, table->input.name, jari_table_line(table, header.row),
                            "no-batters", "no batters follow this header; add a row for each");
    return jari_filter_end(filter, reader->error);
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
        return JARI_FAIL_NULL(error);
    *team = NULL;
    if (ours->where_count > MOST_WANTED || ours->attribute_count > MOST_WANTED)
        return JARI_FAIL(error, JARI_BAD_INPUT, "too-many-conditions",
                         "there are more conditions or rules than the limit of {most}; give fewer",
                         MOST_WANTED);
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
