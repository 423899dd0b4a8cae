/* Conflicts only join neighbouring columns, so odd and even columns are the two sides of a
 * bipartite graph, and the most students are the seats less a maximum matching (König). */
#include <jari/cheating.h>

#include "base/memory.h"
#include "base/messages/error.h"
#include "graph/matching.h"

/* A cell's byte: these flags, and below them which of the 3x3 cells around it is its partner. */
enum { USABLE = 0x10, TAKEN = 0x20, PARTNER = 0x0F, ITSELF = 4 };

struct jari_cheating {
    size_t rows, columns, seated;
    uint8_t cells[];
};

/* The lattice has an absent vertex between rows, and an absent row before and after the room. */
static size_t vertex_at(const jari_cheating *room, size_t row, size_t column)
{
    return (row + 1) * (room->columns + 1) + column + 1;
}

static jari_status mark_sides(const jari_cheating *room, const char *cells, uint8_t *side,
                              jari_error *error)
{
    for (size_t row = 0; row < room->rows; row++, cells += room->columns) {
        uint8_t *sides = side + vertex_at(room, row, 0);
        unsigned strange = 0;
        for (size_t column = 0; column < room->columns; column++) {
            sides[column] = (uint8_t)((cells[column] == '.') * (SIDE_LEFT + column % 2));
            strange |= (cells[column] != '.') & (cells[column] != 'x');
        }
        if (strange)
            return JARI_FAIL(
                error, JARI_BAD_INPUT, "strange-cell",
                "row {row} has a strange cell; use '.' for a seat and 'x' for a broken one",
                row + 1);
    }
    return JARI_OK;
}

static void record(jari_cheating *room, const uint8_t *side, const struct matching *matching)
{
    uint32_t stride = (uint32_t)room->columns + 1;
    uint8_t *cells = room->cells;
    size_t seated = 0;
    for (size_t row = 0; row < room->rows; row++) {
        uint32_t first = (uint32_t)vertex_at(room, row, 0);
        for (uint32_t vertex = first; vertex < first + stride - 1; vertex++) {
            uint32_t mate = matching->mate[vertex];
            uint32_t offset = mate - (vertex - stride - 1); /* from the front-left neighbour */
            uint32_t down = (uint32_t)(offset >= stride) + (offset >= 2 * stride);
            uint32_t partner = mate == JARI_NO_VERTEX ? ITSELF : 3 * down + offset - down * stride;
            *cells++ = (uint8_t)(partner | (side[vertex] != SIDE_ABSENT ? USABLE : 0) |
                                 (matching->independent[vertex] ? TAKEN : 0));
            seated += matching->independent[vertex];
        }
    }
    room->seated = seated;
}

static jari_status seat(jari_cheating *room, const char *cells, jari_error *error)
{
    uint32_t stride = (uint32_t)room->columns + 1;
    struct lattice lattice = {(uint32_t)vertex_at(room, room->rows + 1, 0),
                              {stride + 1, stride - 1, 1}};
    JARI_SCRATCH(scratch);
    uint8_t *side;
    if (!JARI_TAKE(&scratch, side, lattice.vertices))
        return JARI_FAIL_MEMORY(error);
    struct matching matching;
    JARI_TRY(mark_sides(room, cells, side, error));
    JARI_TRY(jari_match_lattice(&lattice, side, &matching, error));
    record(room, side, &matching);
    jari_matching_free(&matching);
    return JARI_OK;
}

jari_status jari_cheating_solve(size_t rows, size_t columns, const char *cells,
                                jari_cheating **room, jari_error *error)
{
    *room = NULL;
    if (rows < 1 || columns < 1 || rows > JARI_CHEATING_MAX_CELLS / columns)
        return JARI_FAIL(error, JARI_BAD_INPUT, "bad-grid-size",
                         "a room cannot be {rows} by {columns}; give 1 to {most} cells", rows,
                         columns, JARI_CHEATING_MAX_CELLS);
    jari_cheating *made = jari_allocate(1, sizeof *made + rows * columns);
    if (!made)
        return JARI_FAIL_MEMORY(error);
    made->rows = rows;
    made->columns = columns;
    jari_status status = seat(made, cells, error);
    if (status == JARI_OK)
        *room = made;
    else
        free(made);
    return status;
}

void jari_cheating_free(jari_cheating *room)
{
    free(room);
}

size_t jari_cheating_seated(const jari_cheating *room)
{
    return room->seated;
}

jari_cheating_cell jari_cheating_at(const jari_cheating *room, size_t row, size_t column)
{
    bool inside = row < room->rows && column < room->columns;
    size_t cell = inside ? room->cells[row * room->columns + column] : ITSELF;
    return (jari_cheating_cell){.usable = cell & USABLE,
                                .taken = cell & TAKEN,
                                .partner_row = row + (cell & PARTNER) / 3 - 1,
                                .partner_column = column + (cell & PARTNER) % 3 - 1};
}
