/* How far apart a room's seats usually are, which is the scale of every drawing of it. */
#include "base/numbers/median.h"
#include "seating/rooms/room.h"

#include <math.h>

/* A small room is measured at every seat, and a larger one at a sample. */
enum { SMALL_ROOM = 512, SAMPLES = 63 };

double jari_room_spacing(const jari_room *room)
{
    if (room->grid || room->size == 1)
        return 1;
    double nearest[SMALL_ROOM];
    size_t count = room->size <= SMALL_ROOM ? room->size : SAMPLES;
    for (size_t s = 0; s < count; s++) {
        const jari_seat *seat = &room->seats[s * room->size / count];
        nearest[s] = HUGE_VAL;
        for (const jari_seat *other = room->seats; other < room->seats + room->size; other++) {
            double dx = other->x - seat->x, dy = other->y - seat->y;
            if (other != seat && dx * dx + dy * dy < nearest[s])
                nearest[s] = dx * dx + dy * dy;
        }
    }
    return fmax(sqrt(jari_median(nearest, count)), 1e-9);
}
