/* Reads files of batting stats into one team. */
#include "base/options.h"
#include "team/stats/page.h"
#include "team/team.h"

#include <string.h>

_Static_assert(JARI_MAX_TEAM_FILES <= 64, "a set of pages is one word");

struct book {
    jari_team_options options;
    const struct field *optional; /* the last attributes, which may be missing */
    size_t optional_count;
    bool is_roster; /* only names are needed */
    column_question *question;
    struct page *pages;
    size_t count;
    bool adds; /* the pages have different games */
    bool was_left_blank[MOST_WANTED];
    jari_team *team;
};

/* The pages with at-bats come first, so that the batters keep their order and their names. */
static jari_status read_tables(struct book *book, const jari_input *const *inputs, size_t count,
                               jari_error *error)
{
    size_t leading = 0;
    jari_status status = JARI_OK;
    while (book->count < count && status == JARI_OK) {
        struct page page = {.account.kind = book->is_roster ? JARI_READ_PEOPLE : JARI_READ_BATTERS,
                            .is_roster = book->is_roster};
        page.account.table = &page.table;
        status = jari_stats_table(inputs[book->count], book->count > 0, page.is_roster, &page.table,
                                  error);
        if (status != JARI_OK) {
            jari_table_free(&page.table);
            break;
        }
        status = jari_stats_header(&page.account, book->options.steals, &page.titled,
                                   &page.body.header, error);
        size_t at = jari_page_has(&page, TURNS) || page.is_roster ? leading++ : book->count;
        memmove(book->pages + at + 1, book->pages + at, (book->count++ - at) * sizeof page);
        book->pages[at] = page;
    }
    for (struct page *page = book->pages; page < book->pages + book->count; page++) {
        page->account.table = &page->table;
        page->body = jari_body_begin(&page->table, &page->body.header);
        page->filter = (struct filter){&page->body, &book->options,
                                       .names_have_marks = jari_page_has_marks(page)};
        if (page->table.delimiter == ' ')
            page->account.layout = JARI_WORDS_AS("layout", "aligned text");
    }
    return status;
}

/* One page is enough to have the column. If none has it, the first says so. */
static jari_status find_wanted(struct book *book, size_t index, jari_error *error)
{
    size_t conditions = book->options.where_count;
    bool found = false;
    for (struct page *page = book->pages; page < book->pages + book->count; page++) {
        if (jari_filter_find(&page->filter, index, NULL) != JARI_OK)
            continue;
        found = true;
        size_t column = index < conditions ? page->filter.conditions[index].column
                                           : page->filter.attributes[index - conditions].column;
        if (column >= page->account.meaning_count || !page->account.meanings[column])
            jari_account_column(&page->account, column,
                                index < conditions ? "--where"
                                                   : book->options.attributes[index - conditions]);
    }
    return found ? JARI_OK : jari_filter_find(&book->pages->filter, index, error);
}

/* A column that is misspelt would lose a rule without a word. A rate, such as SLS%, is no slip. */
static void note_near_miss(const struct book *book, const struct page *page, size_t column)
{
    const char *title = jari_header_title(&page->table, &page->titled, column);
    const char *const *names =
        book->options.attributes + book->options.attribute_count - book->optional_count;
    const char *nearest = strlen(title) > 3 && !strpbrk(title, "%/")
                              ? jari_nearest(title, names, book->optional_count)
                              : NULL;
    if (column < page->account.meaning_count && page->account.meanings[column])
        return;
    /* A slip seldom changes the first letter, and SBATT is a count and not Bats. */
    if (!nearest || strncasecmp(title, nearest, 1) != 0) {
        if (book->question)
            book->question(&page->table, &page->titled, column, jari_page_has(page, TURNS));
        return;
    }
    char setting[200];
    jari_print_to(setting, sizeof setting, "%.80s=%s", title, nearest);
    JARI_NOTE(&page->table.input, jari_table_line(&page->table, page->titled.row),
              "near-roster-column",
              "the column '{column}' is not used; if it should be, add {option}", title,
              JARI_OPTION("column", setting));
}

static jari_status find_names(struct page *page, jari_error *error)
{
    if (!jari_page_has(page, NAMES | IDS))
        return JARI_FAIL_AT(error, page->table.input.name, 0, "roster-without-names",
                            "there is no column of names; title it Name, or give {option}",
                            JARI_OPTION("column", "HEADER=name"));
    for (size_t column = 0; column < page->account.meaning_count; column++)
        for (enum stats_field field = 0; field < STATS_COUNTS; field++)
            if (page->titled.columns[field] == column)
                page->account.meanings[column] = NULL;
    return JARI_OK;
}

/* Files may differ on a player's team or year, so only the first is asked for those. */
static void find_optional(const struct book *book, struct page *page)
{
    size_t first = book->options.attribute_count - book->optional_count;
    for (size_t i = 0; i < book->optional_count; i++) {
        const char *title = book->optional[i].name;
        struct wanted *wanted = &page->filter.attributes[first + i];
        if (!jari_stats_knows(title)) {
            jari_filter_find_optional(&page->filter, first + i, &book->optional[i]);
            jari_account_column(&page->account, wanted->column, title);
        } else if ((page != book->pages && jari_stats_coded_field(title) == STATS_FIELDS) ||
                   jari_filter_find(&page->filter, book->options.where_count + first + i, NULL) !=
                       JARI_OK) {
            *wanted = (struct wanted){NO_COLUMN, STATS_FIELDS, .is_here = false};
        }
    }
    for (size_t column = 0; column < jari_table_row_width(&page->table, page->titled.row); column++)
        note_near_miss(book, page, column);
}

/* A traded player's teams are no reason to choose one. */
static void note_span(const struct page *page, enum stats_field field)
{
    const char *first = NULL;
    for (const struct line *line = page->lines; line < page->lines + page->line_count; line++) {
        const char *value =
            line->is_traded && field == STATS_TEAM ? "" : jari_line_cell(line, field);
        if (!first && *value)
            first = value;
        if (*value && strcmp(first, value) != 0) {
            jari_filter_suggest(&page->filter, field, first);
            return;
        }
    }
}

/* Whether each condition was put to one of the player's lines. Those that failed were not read. */
static bool meets_conditions(const struct book *book, const struct line *player)
{
    for (size_t i = 0; i < book->options.where_count; i++) {
        const struct line *line = player;
        while (line && !line->page->filter.conditions[i].is_here)
            line = line->next;
        if (!line)
            return false;
    }
    return true;
}

static void note_absences(const struct book *book, const struct line *player, const char *name)
{
    uint64_t present = 0;
    for (const struct line *line = player; line; line = line->next)
        present |= (uint64_t)1 << (line->page - book->pages);
    for (size_t i = 0; i < book->count; i++) {
        struct page *page = &book->pages[i];
        bool lacks_counts = !page->is_roster && jari_page_has(page, COUNTS & ~player->known);
        bool missed_games = page->has_games && !lacks_counts && book->adds;
        if (present >> i & 1 || missed_games || page->is_roster)
            continue;
        if (lacks_counts)
            JARI_REMARK(&page->account, page->titled.row, name, "counts-not-in-file",
                        "{name} is in another file but not in this one, whose counts are read as 0",
                        name);
        else
            JARI_REMARK(&page->account, page->titled.row, name, "player-not-in-file",
                        "{name} is in another file but not in this one", name);
    }
}

/* A later file of a roster may leave players out, but one that it adds may be a slip. */
static void note_newcomer(const struct book *book, const struct line *player, const char *name)
{
    const char *first = book->pages->table.input.name,
               *nearest = jari_nearest_player(book->team, name);
    if (nearest)
        JARI_REMARK(&player->page->account, player->row, name, "newcomer-or-slip",
                    "{name} is not in {file}, and is added to the team; did you mean {nearest}?",
                    name, first ? first : "?", nearest);
    else
        JARI_REMARK(&player->page->account, player->row, name, "newcomer",
                    "{name} is not in {file}, and is added to the team", name, first ? first : "?");
}

/* For the player who was added last. */
static jari_status add_attribute(struct book *book, const struct line *player, size_t index,
                                 jari_error *error)
{
    const char *title = book->options.attributes[index];
    char digits[JARI_NUMBER_BYTES];
    bool is_unknown = false;
    const char *value = index < book->options.attribute_count - book->optional_count
                            ? jari_season_figure(player, index, book->adds, digits, &is_unknown)
                            : NULL;
    if (!value)
        JARI_TRY(jari_joined_attribute(player, index, &value, error));
    if (is_unknown && !book->was_left_blank[index])
        JARI_NOTE(&player->page->table.input, 0, "no-season-figure",
                  "{column} cannot be added up over a player's games, and is left blank; give it "
                  "in a file with one row for each player",
                  title);
    book->was_left_blank[index] |= is_unknown;
    return jari_team_set_attribute(book->team, jari_team_count(book->team) - 1, title, value,
                                   error);
}

static jari_status add_player(struct book *book, const struct line *player, bool has_namesake,
                              jari_error *error)
{
    char digits[JARI_NUMBER_BYTES];
    jari_batter batter;
    size_t index = jari_team_count(book->team);
    jari_status status = jari_line_batter(player, jari_line_name(player, digits), &batter, error);
    if (status == JARI_OK && book->is_roster && player->page != book->pages)
        note_newcomer(book, player, batter.name);
    if (status == JARI_OK)
        status = jari_team_add(book->team, &batter, error);
    JARI_TRY(jari_locate(status, error, player->page->table.input.name, jari_line_number(player)));
    if (*player->number)
        JARI_TRY(jari_team_set_number(book->team, index, player->number, error));
    if (*player->number && has_namesake)
        JARI_TRY(jari_team_show_number(book->team, index, error));
    for (size_t i = 0; i < book->options.attribute_count; i++)
        JARI_TRY(add_attribute(book, player, i, error));
    note_absences(book, player, jari_team_batter(book->team, index)->name);
    return JARI_OK;
}

static jari_status add_players(struct book *book, jari_error *error)
{
    JARI_SCRATCH(scratch);
    size_t count = 0;
    for (size_t i = 0; i < book->count; i++)
        count += book->pages[i].line_count;
    struct keyed_line *players = NULL;
    struct keyed_line *names = NULL;
    if (!JARI_TAKE(&scratch, players, count) || !JARI_TAKE(&scratch, names, count))
        return JARI_FAIL_MEMORY(error);
    count = 0;
    for (const struct page *page = book->pages; page < book->pages + book->count; page++)
        for (struct line *line = page->lines; line < page->lines + page->line_count; line++)
            if (!line->is_absorbed && meets_conditions(book, line))
                players[count++] = (struct keyed_line){jari_player_key(line->name), line};
    if (!count)
        return JARI_FAIL(error, JARI_BAD_INPUT, "conditions-clash",
                         "no batter matches every {option} at once; drop or change one",
                         jari_option("where"));
    memcpy(names, players, count * sizeof *names);
    jari_sort_lines(names, count);
    for (size_t i = 0; i < count; i++) {
        uint64_t key = players[i].key;
        const struct keyed_line *first = jari_find_line(names, count, key);
        bool has_namesake = key && first + 1 < names + count && first[1].key == key;
        JARI_TRY(add_player(book, players[i].line, has_namesake, error));
    }
    return JARI_OK;
}

/* In the tables that jari lineup and jari field write, an automatic out is a slot without a name.
 */
static uint32_t find_automatic_outs(const struct page *page)
{
    static const struct field titles[] = {{"slot", NULL}, {"expected_pa", "inning 1"}};
    const struct table *table = &page->table;
    struct header header = jari_header_at(table, page->titled.row, 0, NO_COLUMN, titles, 2);
    uint32_t slots = 0;
    for (size_t row = header.row + 1; header.found == 2 && row < table->row_count; row++) {
        uint64_t slot = 0;
        if (!*jari_page_cell(page, row, STATS_NAME) &&
            jari_parse_whole(jari_table_cell(table, row, header.columns[0]), &slot) &&
            slot - 1 < 32)
            slots |= (uint32_t)1 << (slot - 1);
    }
    return slots;
}

static jari_status read_pages(struct book *book, jari_error *error)
{
    struct page *end = book->pages + book->count;
    for (struct page *page = book->pages; book->optional && page < end; page++) {
        if (book->is_roster)
            JARI_TRY(find_names(page, error));
        find_optional(book, page);
    }
    if (!book->is_roster)
        JARI_TRY(jari_check_needed(book->pages, book->count, error));
    size_t required = book->options.attribute_count - book->optional_count;
    for (size_t i = 0; i < book->options.where_count + required; i++)
        JARI_TRY(find_wanted(book, i, error));
    for (struct page *page = book->pages; page < end; page++) {
        if (book->count > 1 && !jari_page_has(page, NAMES | IDS))
            return JARI_FAIL_AT(error, page->table.input.name, 0, "nothing-to-join-by",
                                "there is no column of names or jersey numbers to join the files "
                                "by; add one, or name it with {option} HEADER=name",
                                jari_option("column"));
        JARI_TRY(jari_page_read_rows(page, error));
    }
    if (!book->is_roster)
        JARI_TRY(jari_check_unread(book->pages, book->count, error));
    for (struct page *page = book->pages; page < end; page++) {
        JARI_TRY(jari_page_merge_repeats(page, error));
        for (size_t i = 0; i < page->line_count; i++)
            page->account.count += !page->lines[i].is_absorbed;
        if (jari_page_has(page, TURNS)) {
            note_span(page, STATS_TEAM);
            note_span(page, STATS_YEAR);
        }
    }
    JARI_TRY(jari_join_pages(book->pages, book->count, &book->adds, error));
    JARI_TRY(jari_team_new(&book->team, error));
    JARI_TRY(add_players(book, error));
    for (struct page *page = book->pages; book->is_roster && page < end; page++)
        book->team->automatic_outs |= find_automatic_outs(page);
    jari_stats_note_nameless(&book->pages->table, &book->pages->titled);
    return JARI_OK;
}

static jari_status add_optional(struct book *book, struct pool *pool, jari_error *error)
{
    jari_team_options *options = &book->options;
    const char **titles = JARI_TAKE(pool, titles, options->attribute_count + book->optional_count);
    if (!titles)
        return JARI_FAIL_MEMORY(error);
    for (size_t i = 0; i < options->attribute_count; i++)
        titles[i] = options->attributes[i];
    for (size_t i = 0; i < book->optional_count; i++)
        titles[options->attribute_count++] = book->optional[i].name;
    options->attributes = titles;
    return JARI_OK;
}

jari_status jari_team_read_as(const jari_input *const *inputs, size_t count,
                              const jari_team_options *options, struct team_files files,
                              jari_team **team, jari_error *error)
{
    JARI_SCRATCH(scratch);
    struct book book = {.optional = files.optional,
                        .optional_count = files.count,
                        .is_roster = files.is_roster,
                        .question = files.question};
    jari_team_options *ours = &book.options;
    jari_adopt(ours, sizeof *ours, options);
    if (!team || !inputs || !count || (ours->where_count && !ours->where) ||
        (ours->attribute_count && !ours->attributes))
        return JARI_FAIL_NULL(error);
    *team = NULL;
    if (ours->where_count > MOST_WANTED || ours->attribute_count > MOST_WANTED - files.count)
        return JARI_FAIL(error, JARI_BAD_INPUT, "too-many-conditions",
                         "there are more conditions or rules than the limit of {most}; give fewer",
                         MOST_WANTED);
    if (count > JARI_MAX_TEAM_FILES)
        return JARI_FAIL(error, JARI_BAD_INPUT, "too-many-stats-files",
                         "there are more files than the limit of {most}; put them into one",
                         JARI_MAX_TEAM_FILES);
    if (!JARI_TAKE(&scratch, book.pages, count))
        return JARI_FAIL_MEMORY(error);
    if (files.optional)
        JARI_TRY(add_optional(&book, &scratch, error));
    jari_status status = read_tables(&book, inputs, count, error);
    if (status == JARI_OK)
        status = read_pages(&book, error);
    for (struct page *page = book.pages; page < book.pages + book.count; page++) {
        status = jari_account_close(&page->account, status, error);
        jari_table_free(&page->table);
        jari_arena_free(&page->texts);
        free(page->lines);
    }
    if (status == JARI_OK)
        *team = book.team;
    else
        jari_team_free(book.team);
    return status;
}

jari_status jari_team_read_all(const jari_input *const *inputs, size_t count,
                               const jari_team_options *options, jari_team **team,
                               jari_error *error)
{
    return jari_team_read_as(inputs, count, options, (struct team_files){0}, team, error);
}

jari_status jari_team_glance(const jari_input *input, struct team_files files, struct glance *seen,
                             jari_error *error)
{
    jari_input silent;
    jari_adopt(&silent, sizeof silent, input);
    silent.note = NULL;
    silent.hear = NULL;
    silent.explain = NULL;
    struct table table JARI_FREED_BY(jari_table_free) = {0};
    JARI_TRY(jari_stats_table(&silent, false, true, &table, error));
    struct header header = jari_stats_find_header(&table);
    field_set has = jari_stats_fields(&header);
    seen->has_header =
        header.found > 1 || has & (NAMES | IDS) ||
        jari_header_at(&table, header.row, 0, NO_COLUMN, files.optional, files.count).found;
    seen->has_counts = seen->has_header && has & (FIELD(AB) | FIELD(H) | FIELD(BB) | FIELD(HR));
    seen->has_counts |= has & TURNS && has & HITS;
    return JARI_OK;
}

jari_status jari_team_read(const jari_input *input, const jari_team_options *options,
                           jari_team **team, jari_error *error)
{
    return jari_team_read_all(&input, 1, options, team, error);
}
