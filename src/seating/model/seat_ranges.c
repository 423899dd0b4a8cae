/* Reads the seats that an option names: labels or numbers, and ranges of them. */
#include "seating/model/model.h"

#include <string.h>

struct marker {
    struct argument option;
    const jari_room *room;
    uint32_t seats;
    uint32_t *reaches; /* per seat: the end of the longest range that begins there, or 0 */
};

static uint32_t find_seat(const struct marker *marker, const char *label)
{
    uint64_t number = 0;
    if (marker->room)
        return jari_room_find(marker->room, label);
    return jari_parse_whole(label, &number) && number >= 1 && number <= marker->seats
               ? (uint32_t)number - 1
               : JARI_NONE;
}

static jari_status unknown_seat(const struct marker *marker, const char *item, jari_error *error)
{
    if (!marker->room)
        return JARI_FAIL(error, JARI_BAD_INPUT, "option-seat-not-in-row",
                         "{option}: '{seat}' is not a seat; give numbers from 1 to {last}, or "
                         "ranges such as 1-{last}",
                         marker->option, item, marker->seats);
    const char *nearest = jari_names_nearest(&marker->room->labels, item);
    jari_status status = JARI_FAIL(error, JARI_BAD_INPUT, "option-seat-not-in-room",
                                   "{option}: {room} has no seat '{seat}'", marker->option,
                                   jari_room_name(marker->room), item);
    if (nearest)
        JARI_ADD(error, "meant-word", "did you mean '{word}'?", nearest);
    else
        JARI_ADD(error, "give-seats",
                 "give seats from {first} to {last}, or a range such as {first}-{last}",
                 marker->room->seats[0].label, marker->room->seats[marker->seats - 1].label);
    return status;
}

/* A label may hold a hyphen itself, so each is tried as the middle of a range. */
static jari_status mark_item(const struct marker *marker, char *item, jari_error *error)
{
    uint32_t first = find_seat(marker, item);
    uint32_t last = first;
    for (char *dash = strchr(item, '-'); dash && (first == JARI_NONE || last == JARI_NONE);
         dash = strchr(dash + 1, '-')) {
        *dash = '\0';
        first = find_seat(marker, item);
        last = find_seat(marker, dash + 1);
        *dash = '-';
    }
    if (first == JARI_NONE || last == JARI_NONE)
        return unknown_seat(marker, item, error);
    if (first > last)
        return JARI_FAIL(error, JARI_BAD_INPUT, "range-runs-backwards",
                         "{option}: the range '{range}' runs backwards; put its first seat first",
                         marker->option, item);
    marker->reaches[first] = JARI_MAX(marker->reaches[first], last + 1);
    return JARI_OK;
}

jari_status jari_mark_seats(const struct seating_model *model, const struct setting *typed,
                            uint8_t *marked, jari_error *error)
{
    JARI_SCRATCH(scratch);
    struct marker marker = {jari_option(typed->spec->name), model->row ? NULL : model->rooms[0],
                            model->seats, NULL};
    JARI_TAKE(&scratch, marker.reaches, model->seats);
    for (size_t i = 0; i < typed->count; i++) {
        char *rest =
            jari_pool_keep(&scratch, jari_copy_text(typed->values[i], strlen(typed->values[i])));
        while (rest && !scratch.failed) {
            char *item = jari_without_blanks(strsep(&rest, ","));
            if (*item)
                JARI_TRY(mark_item(&marker, item, error));
        }
    }
    if (scratch.failed)
        return JARI_FAIL_MEMORY(error);
    for (uint32_t seat = 0, end = 0; seat < model->seats; seat++) {
        end = JARI_MAX(end, marker.reaches[seat]);
        marked[seat] = seat < end;
    }
    return JARI_OK;
}
