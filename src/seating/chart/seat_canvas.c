#include "seating/chart/seat_canvas.h"

#include <math.h>
#include <string.h>

enum { SPARE_COLUMNS = 8 };

struct frame {
    double left, top, right, bottom;
    double spacing;
};

/* Curves are hard to follow in text, so rows are straightened where the room says what they are. */
static double down(const jari_room *room, const jari_seat *seat, double spacing)
{
    double sign = room->front == JARI_FRONT_BOTTOM ? -1 : 1;
    if (room->rows_given && !room->seat_units)
        return sign * seat->row * spacing;
    return room->grid ? sign * seat->y : seat->y;
}

static struct frame frame_of(const jari_room *room)
{
    struct frame frame = {HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL, jari_room_spacing(room)};
    for (const jari_seat *seat = room->seats; seat < room->seats + room->size; seat++) {
        frame.left = fmin(frame.left, seat->x);
        frame.right = fmax(frame.right, seat->x);
        frame.top = fmin(frame.top, down(room, seat, frame.spacing));
        frame.bottom = fmax(frame.bottom, down(room, seat, frame.spacing));
    }
    return frame;
}

/* A seat whose cell is taken shifts its neighbours to the right, so that their order holds. */
static bool insert(const jari_room *room, uint32_t *line, size_t column, size_t end, uint32_t seat)
{
    for (; column < end; column++) {
        uint32_t there = line[column];
        if (there == JARI_NONE || room->seats[there].x > room->seats[seat].x) {
            line[column] = seat;
            seat = there;
        }
        if (seat == JARI_NONE)
            return true;
    }
    return false;
}

/* Drops the columns that were not needed, and all but one of each run of empty lines. */
static void tighten(struct canvas *canvas)
{
    size_t used = 0, kept = 0;
    for (size_t i = 0; i < canvas->lines * canvas->columns; i++)
        if (canvas->cells[i] != JARI_NONE)
            used = JARI_MAX(used, i % canvas->columns + 1);
    bool after_gap = false;
    for (size_t line = 0; line < canvas->lines; line++) {
        const uint32_t *cells = canvas->cells + line * canvas->columns;
        bool gap = true;
        for (size_t column = 0; column < used; column++)
            gap &= cells[column] == JARI_NONE;
        if (!gap || !after_gap)
            memmove(canvas->cells + kept++ * used, cells, used * sizeof *cells);
        after_gap = gap;
    }
    canvas->columns = used;
    canvas->lines = kept;
}

bool jari_canvas_draw(struct canvas *canvas, const jari_room *room, unsigned step)
{
    *canvas = (struct canvas){0};
    if (room->size > CANVAS_MOST_COLUMNS * CANVAS_MOST_LINES)
        return true;
    struct frame frame = frame_of(room);
    double last_column = round((frame.right - frame.left) / frame.spacing * step);
    double last_line = round((frame.bottom - frame.top) / frame.spacing);
    if (!(last_column < CANVAS_MOST_COLUMNS && last_line < CANVAS_MOST_LINES))
        return true;
    size_t columns = (size_t)last_column + 1 + SPARE_COLUMNS, lines = (size_t)last_line + 1;
    uint32_t *cells = jari_allocate(columns * lines, sizeof *cells);
    if (!cells)
        return false;
    memset(cells, 0xff, columns * lines * sizeof *cells);
    for (uint32_t i = 0; i < room->size; i++) {
        size_t column = (size_t)round((room->seats[i].x - frame.left) / frame.spacing * step);
        size_t line =
            (size_t)round((down(room, &room->seats[i], frame.spacing) - frame.top) / frame.spacing);
        if (!insert(room, cells + line * columns, column, columns, i)) {
            free(cells);
            return true;
        }
    }
    *canvas = (struct canvas){columns, lines, cells};
    tighten(canvas);
    return true;
}
