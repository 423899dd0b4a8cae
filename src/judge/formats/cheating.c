/* The format of problems 1014 and 11014, and LeetCode's JSON grid for the same problem. */
#include "judge/formats/judge.h"

#include "base/memory.h"
#include "base/search.h"

#include <math.h>
#include <string.h>

enum { STRICT_LONGEST_SIDE = 10, STRICT_LONGEST_LARGE_SIDE = 80 };

static const char counted[] = JARI_WORDS("the number of cases");
static const char rows_counted[] = JARI_WORDS_AS("grid-rows", "the number of rows");

static size_t longest_side(const jari_answer *answer)
{
    if (!(answer->flags & JARI_JUDGE_STRICT))
        return JARI_CHEATING_MAX_CELLS;
    return answer->problem == JARI_PROBLEM_CHEATING ? STRICT_LONGEST_SIDE
                                                    : STRICT_LONGEST_LARGE_SIDE;
}

static jari_status check_size(struct scanner *scanner, const jari_answer *answer, size_t rows,
                              size_t columns)
{
    if ((uint64_t)rows * columns > JARI_CHEATING_MAX_CELLS)
        return JARI_FAIL(scanner->error, JARI_BAD_INPUT, "grid-too-large",
                         "a room of {rows} by {columns} is too large; use at most {most} cells",
                         rows, columns, JARI_CHEATING_MAX_CELLS);
    if (JARI_MAX(rows, columns) > longest_side(answer))
        return JARI_FAIL(scanner->error, JARI_BAD_INPUT, "grid-too-large-for-judge",
                         "the room is too large for the judge; use sides of up to {most}",
                         longest_side(answer));
    return JARI_OK;
}

static jari_status add_case(struct scanner *scanner, jari_answer *answer, size_t rows,
                            size_t columns)
{
    if (!jari_reserve(&answer->cases, &answer->capacity, answer->count + 1, sizeof *answer->cases))
        return JARI_FAIL_MEMORY(scanner->error);
    answer->cases[answer->count++] = (struct grid_case){rows, columns, NULL};
    return JARI_OK;
}

static jari_status add_cells(struct scanner *scanner, jari_answer *answer, const char *cells,
                             size_t count)
{
    if (!jari_reserve(&answer->cells, &answer->cell_capacity, answer->cell_count + count, 1))
        return JARI_FAIL_MEMORY(scanner->error);
    char *added = answer->cells + answer->cell_count;
    for (size_t i = 0; i < count; i++)
        added[i] = cells[i] == '.' ? '.' : 'x';
    answer->cell_count += count;
    return JARI_OK;
}

static jari_status read_grid_row(struct scanner *scanner, jari_answer *answer, size_t columns)
{
    const char *cells = scanner->at;
    size_t length = strspn(cells, ".xX");
    scanner->at += length;
    if (jari_scan_word(scanner).length)
        return JARI_FAIL(scanner->error, JARI_BAD_INPUT, "strange-grid-cell",
                         "unexpected '{word}' in column {column} of a row; use '.' for a seat and "
                         "'x' for a broken one, and check the number of rows",
                         jari_scan_word(scanner), length + 1);
    if (length != columns)
        return JARI_FAIL(
            scanner->error, JARI_BAD_INPUT, "wrong-row-length",
            "this row has {count} cell[|s]; give {columns}, with no spaces between them", length,
            columns);
    JARI_TRY(jari_scan_line_end(scanner, JARI_WORDS("the row")));
    return add_cells(scanner, answer, cells, length);
}

static jari_status read_case(struct scanner *scanner, jari_answer *answer)
{
    size_t rows = 0;
    size_t columns = 0;
    JARI_TRY(jari_scan_number(scanner, rows_counted, 1, longest_side(answer), &rows));
    if (!jari_scan_on_line(scanner))
        return JARI_FAIL(scanner->error, JARI_BAD_INPUT, "case-lacks-columns",
                         "a case begins with one number; give its rows and its columns");
    JARI_TRY(jari_scan_number(scanner, JARI_WORDS_AS("grid-columns", "the number of columns"), 1,
                              longest_side(answer), &columns));
    JARI_TRY(jari_scan_line_end(scanner, JARI_WORDS("the rows and columns")));
    JARI_TRY(check_size(scanner, answer, rows, columns));
    for (size_t row = 0; row < rows; row++) {
        JARI_TRY(jari_scan_promised(scanner, rows_counted, row, rows));
        JARI_TRY(read_grid_row(scanner, answer, columns));
    }
    return add_case(scanner, answer, rows, columns);
}

static bool take(struct scanner *scanner, const char *token)
{
    size_t length = strlen(token);
    if (!jari_scan_onward(scanner) || strncmp(scanner->at, token, length) != 0)
        return false;
    scanner->at += length;
    return true;
}

/* `other` would have done as well, unless it is NULL. */
static jari_status not_a_grid(struct scanner *scanner, const char *token, const char *other)
{
    struct listing expected = {.style = LIST_OR};
    jari_listing_add(&expected, token);
    if (other)
        jari_listing_add(&expected, other);
    return JARI_FAIL(scanner->error, JARI_BAD_INPUT, "not-a-json-grid",
                     "expected {tokens} in the JSON grid; write it as {example}", &expected,
                     "[[\".\",\"#\"],[\"#\",\".\"]]");
}

static jari_status read_json_row(struct scanner *scanner, jari_answer *answer, size_t *length)
{
    if (!take(scanner, "["))
        return not_a_grid(scanner, "'['", NULL);
    do {
        bool is_seat = take(scanner, "\".\"");
        if (!is_seat && !take(scanner, "\"#\""))
            return not_a_grid(scanner, "\".\"", "\"#\"");
        JARI_TRY(check_size(scanner, answer, 1, ++*length));
        JARI_TRY(add_cells(scanner, answer, is_seat ? "." : "x", 1));
    } while (take(scanner, ","));
    return take(scanner, "]") ? JARI_OK : not_a_grid(scanner, "','", "']'");
}

/* A JSON library would hold some 70 bytes for each cell. */
static jari_status read_json_grid(struct scanner *scanner, jari_answer *answer)
{
    size_t rows = 0;
    size_t columns = 0;
    do {
        size_t length = 0;
        JARI_TRY(read_json_row(scanner, answer, &length));
        if (rows++ && length != columns)
            return JARI_FAIL(scanner->error, JARI_BAD_INPUT, "uneven-json-grid",
                             "row {row} has {count} cell[|s]; give {columns}, as the first row has",
                             rows, length, columns);
        columns = length;
        JARI_TRY(check_size(scanner, answer, rows, columns));
    } while (take(scanner, ","));
    return take(scanner, "]") ? add_case(scanner, answer, rows, columns)
                              : not_a_grid(scanner, "','", "']'");
}

static jari_status read_cases(struct scanner *scanner, jari_answer *answer)
{
    if (take(scanner, "["))
        return read_json_grid(scanner, answer);
    size_t cases = 0;
    JARI_TRY(jari_scan_number(scanner, counted, 1, JARI_JUDGE_MAX_CASES, &cases));
    JARI_TRY(jari_scan_line_end(scanner, counted));
    while (answer->count < cases) {
        JARI_TRY(jari_scan_promised(scanner, counted, answer->count, cases));
        JARI_TRY(read_case(scanner, answer));
    }
    return JARI_OK;
}

static jari_status solve(jari_answer *answer, const jari_search_options *options, jari_error *error)
{
    struct search search;
    JARI_TRY(jari_search_begin(&search, options, JARI_WORDS("seating the rooms"), error));
    search.options.time_limit = HUGE_VAL;
    const char *cells = answer->cells;
    for (size_t i = 0; i < answer->count; i++) {
        struct grid_case *room = &answer->cases[i];
        if (jari_search_stopped(&search, (double)i / (double)answer->count))
            return jari_search_give_up(&search, error);
        JARI_TRY(jari_cheating_solve(room->rows, room->columns, cells, &room->solved, error));
        cells += room->rows * room->columns;
    }
    return JARI_OK;
}

static void explain(struct writer *writer, const struct grid_case *room)
{
    size_t seats = 0;
    jari_putf(writer, "\n  %s", JARI_LABEL(writer, JARI_WORDS_AS("front-of-grid", "front")));
    for (size_t row = 0; row < room->rows; row++) {
        jari_put(writer, "\n ");
        for (size_t column = 0; column < room->columns; column++) {
            jari_cheating_cell cell = jari_cheating_at(room->solved, row, column);
            jari_put(writer, cell.taken ? " O" : cell.usable ? " ." : " x");
            seats += cell.usable;
        }
    }
    size_t seated = jari_cheating_seated(room->solved);
    size_t pairs = seats - seated;
    jari_put(writer, "\n\n");
    JARI_SAY_LINE(writer,
                  "O is a student. No more fit: the room splits into {pairs} conflicting pair[|s] "
                  "and {singles} single\nseat[|s], and each of those holds one student at most.",
                  pairs, seated - pairs);
}

static void write_text(struct writer *writer, const jari_answer *answer)
{
    bool explaining = answer->flags & JARI_JUDGE_EXPLAIN;
    for (size_t i = 0; i < answer->count; i++) {
        if (explaining && i)
            jari_put(writer, "\n");
        if (answer->flags & JARI_JUDGE_CODEJAM)
            jari_putf(writer, "Case #%zu: ", i + 1);
        jari_put_count(writer, jari_cheating_seated(answer->cases[i].solved));
        jari_put(writer, "\n");
        if (explaining)
            explain(writer, &answer->cases[i]);
    }
}

static void put_seat(struct json *json, size_t row, size_t column)
{
    jari_json_list(json, NULL);
    jari_json_count(json, NULL, row + 1);
    jari_json_count(json, NULL, column + 1);
    jari_json_list_end(json);
}

/* Lists the taken seats, each alone or else in its group of the cover. */
static void put_taken(struct json *json, const char *key, const struct grid_case *room,
                      bool grouped)
{
    jari_json_list(json, key);
    for (size_t row = 0; row < room->rows; row++)
        for (size_t column = 0; column < room->columns; column++) {
            jari_cheating_cell cell = jari_cheating_at(room->solved, row, column);
            if (cell.taken && !grouped) {
                put_seat(json, row, column);
            } else if (cell.taken) {
                jari_json_list(json, NULL);
                put_seat(json, row, column);
                if (cell.partner_column != column)
                    put_seat(json, cell.partner_row, cell.partner_column);
                jari_json_list_end(json);
            }
        }
    jari_json_list_end(json);
}

static void write_json(struct json *json, const jari_answer *answer)
{
    jari_json_list(json, "cases");
    for (const struct grid_case *room = answer->cases; room < answer->cases + answer->count;
         room++) {
        jari_json_object(json, NULL);
        jari_json_count(json, "seated", jari_cheating_seated(room->solved));
        put_taken(json, "seats", room, false);
        put_taken(json, "cover", room, true);
        jari_json_object_end(json);
    }
    jari_json_list_end(json);
}

const struct judge_format jari_cheating_format = {counted, read_cases, solve, write_text,
                                                  write_json};
