/* A room drawn in text, the way round that its file has it, with the front marked. */
#ifndef JARI_FORMATS_SEAT_CHART_H
#define JARI_FORMATS_SEAT_CHART_H

#include "base/writer.h"
#include <jari/roster.h>

/* Both write whole lines, a legend included, but no heading and no blank line around them. They fit
 * the output's width, and say so in a line if a room is too large to draw. Lack of memory sticks in
 * writer->status. */

/* A character per seat: chosen (a flag per seat), free or broken. */
void jari_put_seats(struct writer *writer, const jari_room *room, const uint8_t *chosen);

/* One room of a plan with each person's name, seat and version: on the chart where that fits, else
 * listed under a chart of the seats taken. A plan without a roster gives that chart alone. */
void jari_put_plan_room(struct writer *writer, const jari_plan *plan, uint32_t room);

#endif
