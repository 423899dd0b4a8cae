/* A room's seats on a grid of character cells, the way round that its file has them. */
#ifndef JARI_SEATING_CHART_SEAT_CANVAS_H
#define JARI_SEATING_CHART_SEAT_CANVAS_H

#include "seating/rooms/room.h"

/* Nobody reads a larger chart in a terminal. */
enum { CANVAS_MOST_COLUMNS = 400, CANVAS_MOST_LINES = 150 };

struct canvas {
    size_t columns, lines; /* 0 if the room is too large */
    uint32_t *cells;       /* line by line: a seat, or JARI_NONE */
};

/* Puts neighbouring seats about `step` columns and one line apart. False if memory runs out. */
bool jari_canvas_draw(struct canvas *canvas, const jari_room *room, unsigned step);

static inline uint32_t jari_canvas_at(const struct canvas *canvas, size_t line, size_t column)
{
    return canvas->cells[line * canvas->columns + column];
}

#endif
