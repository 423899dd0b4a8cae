#include "judge/stress/sample.h"

#include "base/text/text.h"

#include <string.h>

struct bounds jari_sample_bounds(jari_problem problem)
{
    if (problem == JARI_PROBLEM_BASEBALL)
        return (struct bounds){2, 50, 9, 9, 1, 5};
    if (problem == JARI_PROBLEM_THEATER)
        return (struct bounds){1, 1, 1, 40, 1, 2};
    unsigned side = problem == JARI_PROBLEM_CHEATING ? 10 : LONGEST_SIDE;
    return (struct bounds){1, side, 1, side, MOST_GRIDS, 2};
}

bool jari_sample_is_legal(const struct sample *sample)
{
    struct bounds bounds = jari_sample_bounds(sample->problem);
    for (const struct grid *grid = sample->grids; grid < sample->grids + sample->grid_count;
         grid++) {
        if (grid->rows < bounds.least_rows || grid->columns < bounds.least_columns)
            return false;
        for (size_t row = 0; sample->problem == JARI_PROBLEM_BASEBALL && row < grid->rows; row++)
            if (!memchr(grid->cells + row * grid->columns, 0, grid->columns))
                return false;
    }
    return sample->grid_count > 0;
}

static char *put_number(char *at, unsigned number, char ending)
{
    at += jari_print_to(at, 16, "%u", number);
    *at = ending;
    return at + 1;
}

static char *print_innings(char *at, const struct grid *grid)
{
    at = put_number(at, grid->rows, '\n');
    for (unsigned i = 0; i < grid->rows * grid->columns; i++) {
        *at++ = (char)('0' + grid->cells[i]);
        *at++ = (i + 1) % grid->columns ? ' ' : '\n';
    }
    return at;
}

static char *print_row(char *at, const struct grid *grid)
{
    unsigned vips = 0;
    for (unsigned seat = 0; seat < grid->columns; seat++)
        vips += grid->cells[seat];
    at = put_number(put_number(at, grid->columns, '\n'), vips, '\n');
    for (unsigned seat = 0; seat < grid->columns; seat++)
        if (grid->cells[seat])
            at = put_number(at, seat + 1, '\n');
    return at;
}

static char *print_rooms(char *at, const struct sample *sample)
{
    at = put_number(at, sample->grid_count, '\n');
    for (const struct grid *grid = sample->grids; grid < sample->grids + sample->grid_count;
         grid++) {
        at = put_number(put_number(at, grid->rows, ' '), grid->columns, '\n');
        for (unsigned i = 0; i < grid->rows * grid->columns; i++) {
            *at++ = grid->cells[i] ? 'x' : '.';
            if ((i + 1) % grid->columns == 0)
                *at++ = '\n';
        }
    }
    return at;
}

void jari_sample_print(const struct sample *sample, char text[SAMPLE_TEXT_BYTES])
{
    char *end = sample->problem == JARI_PROBLEM_BASEBALL  ? print_innings(text, sample->grids)
                : sample->problem == JARI_PROBLEM_THEATER ? print_row(text, sample->grids)
                                                          : print_rooms(text, sample);
    *end = '\0';
}
