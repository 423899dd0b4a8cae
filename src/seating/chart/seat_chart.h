/* A room drawn in text, the way round that its file has it, with the front marked. */
#ifndef JARI_SEATING_CHART_SEAT_CHART_H
#define JARI_SEATING_CHART_SEAT_CHART_H

#include "base/text/writer.h"
#include <jari/roster.h>

/* One room of a plan with each person's name, seat and version: on the chart where that fits, else
 * listed under a chart that marks seats as in use, empty or broken. A plan without a roster gives
 * that chart alone.
 *
 * Writes whole lines that fit the output's width, but no heading, and says so if a room is too
 * large to draw. Lack of memory sticks in writer->status. */
void jari_put_plan_room(struct writer *writer, const jari_plan *plan, uint32_t room);

#endif
