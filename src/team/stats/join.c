/* Who is who across pages. Each way of matching, the surest first, pairs those lines that are the
 * only ones with their key on both sides. */
#include "team/stats/page.h"

#include "base/text/unicode.h"

#include <math.h>
#include <string.h>

enum way {
    BY_ID,
    BY_NAME_AND_NUMBER,
    BY_NUMBER,
    BY_NAME_AND_TEAM,
    BY_NAME,
    BY_WORDS, /* "Quill, Ada" is "Ada Quill" */
    BY_DOUBTFUL_NUMBER,
    WAYS
};

/* Among more players than this, a first name that fits only one proves little. */
enum { LARGEST_SQUAD = 60 };

/* The players of the pages so far, or those of the next. */
struct party {
    struct page *pages;
    size_t page_count;
    struct keyed_line *items, *names; /* those not yet matched, and all by name */
    size_t count, name_count;
};

struct joint {
    struct party old, next;
    bool numbers_may_be_ranks;
    bool adds; /* the next page has other games */
    size_t matches;
    jari_error *error;
};

static uint64_t words_key(const char *name)
{
    uint64_t key = 0;
    while (*(name += strspn(name, " ,"))) {
        size_t length = strcspn(name, " ,");
        key += jari_text_key(name, length, ".'-");
        name += length;
    }
    return key;
}

/* 0 if the line cannot be matched in this way. */
static uint64_t key_for(const struct line *line, enum way way)
{
    uint64_t name = jari_player_key(line->name);
    uint64_t number = jari_player_key(line->number);
    uint64_t year = jari_cell_key(line, STATS_YEAR);
    uint64_t id = jari_cell_key(line, STATS_PLAYER_ID);
    switch (way) {
    case BY_ID:
        return id;
    case BY_NAME_AND_NUMBER:
        return name && number ? jari_both_keys(name, number) : 0;
    case BY_NUMBER:
        return number;
    case BY_NAME_AND_TEAM:
        name = name ? name : id;
        return name ? jari_both_keys(jari_both_keys(name, year), jari_cell_key(line, STATS_TEAM))
                    : 0;
    case BY_NAME:
        return name;
    case BY_WORDS:
        return words_key(line->name);
    default:
        return number ? number : jari_both_keys(jari_cell_key(line, STATS_ID), 0);
    }
}

static size_t list_unmatched(const struct party *party, enum way way, struct keyed_line *items)
{
    size_t count = 0;
    for (const struct page *page = party->pages; page < party->pages + party->page_count; page++)
        for (size_t i = 0; i < page->line_count; i++) {
            struct line *line = &page->lines[i];
            uint64_t key = line->is_absorbed || line->is_matched ? 0 : key_for(line, way);
            if (key)
                items[count++] = (struct keyed_line){key, line};
        }
    jari_sort_lines(items, count);
    return count;
}

static bool has_name(const struct party *party, const char *name)
{
    return jari_find_line(party->names, party->name_count, words_key(name));
}

static const char *file_of(const struct line *line)
{
    const char *name = line->page->table.input.name;
    return name ? name : "?";
}

jari_status jari_refuse_disagreement(const struct line *player, const struct line *line,
                                     const char *column, struct argument here,
                                     struct argument there, jari_error *error)
{
    char digits[JARI_NUMBER_BYTES];
    return JARI_FAIL_AT(error, file_of(line), jari_line_number(line), "files-disagree",
                        "{column} of {name} is '{here}' here but '{there}' in {file}; correct one, "
                        "or delete the column from one file",
                        column, jari_line_name(*line->name ? line : player, digits), here, there,
                        file_of(player));
}

/* The first of the player's lines whose page has this count. */
static const struct line *source_of(const struct line *player, enum stats_field field)
{
    while (player->next && !jari_page_has(player->page, (field_set)1 << field))
        player = player->next;
    return player;
}

static jari_status take_counts(struct line *player, const struct line *line, jari_error *error)
{
    uint64_t year = jari_cell_key(line, STATS_YEAR);
    if (line->known && year && jari_cell_key(player, STATS_YEAR) &&
        year != jari_cell_key(player, STATS_YEAR))
        return jari_refuse_disagreement(
            player, line, jari_page_cell(line->page, line->page->titled.row, STATS_YEAR),
            jari_from_text(jari_line_cell(line, STATS_YEAR)),
            jari_from_text(jari_line_cell(player, STATS_YEAR)), error);
    for (enum stats_field field = 0; field < STATS_COUNTS; field++) {
        if (!(line->known >> field & 1))
            continue;
        if (player->known >> field & 1 &&
            fabs(player->counts[field] - line->counts[field]) > 1e-6) {
            jari_status status = jari_refuse_disagreement(
                source_of(player, field), line, jari_stats_field_name(field),
                jari_from_double(line->counts[field]), jari_from_double(player->counts[field]),
                error);
            JARI_ADD(error, "add-up-files",
                     "to add the files up, give each a column Game with values of its own");
            return status;
        }
        player->counts[field] = line->counts[field];
    }
    player->known |= line->known;
    return JARI_OK;
}

static jari_status question_names(const struct joint *joint, const struct line *player,
                                  const struct line *line)
{
    if (!*player->name || !*line->name || words_key(player->name) == words_key(line->name))
        return JARI_OK;
    if (has_name(&joint->old, line->name) || has_name(&joint->next, player->name))
        return JARI_FAIL_AT(joint->error, file_of(line), jari_line_number(line), "number-of-two",
                            "#{number} is {name} here but {other} in {file}; correct the numbers, "
                            "or delete their column from one file",
                            line->number, line->name, player->name, file_of(player));
    if (!jari_names_are_related(player->name, line->name))
        JARI_REMARK(&line->page->account, line->row, line->name, "joined-by-number",
                    "{name} is taken for {other} of {file}, who is #{number} too; if they are two, "
                    "change one number",
                    line->name, player->name, file_of(player), line->number);
    return JARI_OK;
}

static jari_status pair(struct joint *joint, struct line *player, struct line *line, enum way way)
{
    uint64_t id = jari_cell_key(line, STATS_PLAYER_ID);
    bool ids_differ = id && jari_cell_key(player, STATS_PLAYER_ID) &&
                      id != jari_cell_key(player, STATS_PLAYER_ID);
    if (ids_differ || (way == BY_DOUBTFUL_NUMBER && *player->name && *line->name &&
                       !jari_names_are_related(player->name, line->name)))
        return JARI_OK;
    if (way == BY_NUMBER)
        JARI_TRY(question_names(joint, player, line));
    if (!joint->numbers_may_be_ranks && *player->number && *line->number &&
        strcmp(player->number, line->number) != 0)
        JARI_REMARK(&line->page->account, line->row, line->name, "joined-by-name",
                    "#{number} is taken for #{other} of {file}, who has the same name",
                    line->number, player->number, file_of(player));
    player->is_matched = true;
    joint->matches++;
    if (joint->adds && player->known == line->known) {
        jari_line_add(player, line);
        return JARI_OK;
    }
    if (!line->page->is_roster)
        JARI_TRY(take_counts(player, line, joint->error));
    jari_line_absorb(player, line);
    return JARI_OK;
}

/* The only item with `key`, or NULL. */
static struct line *only_one(const struct party *party, uint64_t key)
{
    const struct keyed_line *found = jari_find_line(party->items, party->count, key);
    bool is_last = found && found + 1 == party->items + party->count;
    return found && (is_last || found[1].key != key) ? found->line : NULL;
}

static jari_status match_by(struct joint *joint, enum way way)
{
    struct page *page = joint->next.pages;
    joint->old.count = list_unmatched(&joint->old, way, joint->old.items);
    joint->next.count = list_unmatched(&joint->next, way, joint->next.items);
    for (struct line *line = page->lines; line < page->lines + page->line_count; line++) {
        uint64_t key = line->is_absorbed ? 0 : key_for(line, way);
        struct line *player =
            key && only_one(&joint->next, key) ? only_one(&joint->old, key) : NULL;
        if (player)
            JARI_TRY(pair(joint, player, line, way));
    }
    return JARI_OK;
}

/* The only line that is left in `party` whose name is short or long for that of `line`, or NULL. */
static struct line *only_fitting(const struct party *party, const struct line *line)
{
    struct line *found = NULL;
    for (size_t i = 0; i < party->count; i++) {
        struct line *other = party->items[i].line;
        if (!jari_is_short_for(line->name, other->name) &&
            !jari_is_short_for(other->name, line->name))
            continue;
        if (found)
            return NULL;
        found = other;
    }
    return found;
}

/* A coach's own list has first names where the export has full ones. */
static jari_status match_short_names(struct joint *joint)
{
    joint->old.count = list_unmatched(&joint->old, BY_NAME, joint->old.items);
    joint->next.count = list_unmatched(&joint->next, BY_NAME, joint->next.items);
    if (JARI_MAX(joint->old.count, joint->next.count) > LARGEST_SQUAD)
        return JARI_OK;
    struct page *page = joint->next.pages;
    for (struct line *line = page->lines; line < page->lines + page->line_count; line++) {
        struct line *player = line->is_absorbed ? NULL : only_fitting(&joint->old, line);
        if (!player || only_fitting(&joint->next, player) != line ||
            words_key(player->name) == words_key(line->name) ||
            (*player->number && *line->number && !joint->numbers_may_be_ranks))
            continue;
        JARI_TRY(pair(joint, player, line, BY_WORDS));
        if (line->is_absorbed)
            JARI_REMARK(&page->account, line->row, line->name, "joined-by-part",
                        "{name} is taken for {other} of {file}", line->name, player->name,
                        file_of(player));
    }
    return JARI_OK;
}

/* A line that is left is a new player, unless its name is an earlier one's and nothing parts them.
 */
static jari_status check_left(const struct joint *joint)
{
    const struct page *page = joint->next.pages;
    for (const struct line *line = page->lines; line < page->lines + page->line_count; line++) {
        const struct keyed_line *found =
            jari_find_line(joint->old.names, joint->old.name_count, words_key(line->name));
        if (line->is_absorbed || !found || jari_cell_key(line, STATS_PLAYER_ID))
            continue;
        if (joint->numbers_may_be_ranks || !*line->number || !*found->line->number ||
            strcmp(line->number, found->line->number) == 0)
            return JARI_FAIL_AT(joint->error, file_of(line), jari_line_number(line),
                                "namesakes-across-files",
                                "{name} is on several rows here or in {file}, and it is not clear "
                                "who is who; give them jersey numbers in both files",
                                line->name, file_of(found->line));
    }
    bool adds_guests = page->is_roster && jari_page_has(page, NAMES) &&
                       2 * page->line_count <= joint->old.name_count;
    if (joint->matches || adds_guests || (jari_page_has(page, TURNS) && jari_page_has(page, HITS)))
        return JARI_OK;
    return JARI_FAIL_AT(joint->error, page->table.input.name, 0, "nobody-in-common",
                        "no player here is in {file}; give both files the same names or jersey "
                        "numbers, under the title Name or Number",
                        file_of(joint->old.pages->lines));
}

/* Under a title such as "No", the numbers 1, 2, 3 may only count the rows. */
static bool numbers_count_rows(const struct page *page)
{
    for (size_t i = 0; i < page->line_count; i++) {
        char digits[JARI_NUMBER_BYTES];
        const struct line *line = &page->lines[i];
        if (strcmp(line->number, jari_print_number(digits, (double)line->ordinal)) != 0)
            return false;
    }
    return jari_is_one_of(jari_page_cell(page, page->titled.row, STATS_NUMBER), "number|num|no|#");
}

/* Whether all pages with counts name their games, and the last has none of the others'. */
static bool has_other_games(const struct joint *joint)
{
    const struct page *last = joint->next.pages;
    struct keyed_line *games = joint->next.items;
    for (size_t i = 0; i < last->line_count; i++)
        games[i] = (struct keyed_line){jari_game_key(&last->lines[i]), &last->lines[i]};
    jari_sort_lines(games, last->line_count);
    for (const struct page *page = joint->old.pages; page <= last; page++) {
        if (!jari_page_has(page, COUNTS))
            continue;
        if (!page->has_games)
            return false;
        for (size_t i = 0; page < last && i < page->line_count; i++)
            if (jari_game_key(&page->lines[i]) &&
                jari_find_line(games, last->line_count, jari_game_key(&page->lines[i])))
                return false;
    }
    return true;
}

static void begin_party(struct party *party, struct pool *pool)
{
    size_t lines = 0;
    for (struct page *page = party->pages; page < party->pages + party->page_count; page++) {
        lines += page->line_count;
        for (size_t i = 0; i < page->line_count; i++)
            page->lines[i].is_matched = false;
    }
    JARI_TAKE(pool, party->items, lines);
    if (JARI_TAKE(pool, party->names, lines))
        party->name_count = list_unmatched(party, BY_WORDS, party->names);
}

static jari_status join_page(struct joint *joint)
{
    JARI_SCRATCH(scratch);
    begin_party(&joint->old, &scratch);
    begin_party(&joint->next, &scratch);
    if (scratch.failed)
        return JARI_FAIL_MEMORY(joint->error);
    joint->adds = jari_page_has(joint->next.pages, COUNTS) && has_other_games(joint);
    for (enum way way = 0; way < WAYS; way++)
        if (way != BY_NUMBER || !joint->numbers_may_be_ranks)
            JARI_TRY(match_by(joint, way));
    if (!jari_page_has(joint->old.pages, COUNTS) || !jari_page_has(joint->next.pages, COUNTS))
        JARI_TRY(match_short_names(joint));
    return check_left(joint);
}

jari_status jari_join_pages(struct page *pages, size_t count, bool *adds, jari_error *error)
{
    bool ranks = count > 1 && numbers_count_rows(pages);
    for (size_t i = 1; i < count; i++) {
        ranks |= numbers_count_rows(&pages[i]);
        struct joint joint = {
            {pages, .page_count = i}, {&pages[i], .page_count = 1}, ranks, .error = error};
        JARI_TRY(join_page(&joint));
        *adds |= joint.adds;
    }
    return JARI_OK;
}
