#include "reseat_fixed.h"

#include "messages.h"

#include <stdlib.h>
#include <string.h>

struct marker {
    const jari_room *room;
    uint32_t seats;
    uint32_t *reaches; /* per seat: the end of the longest range that begins there, or 0 */
};

static char *trim(char *text)
{
    text += strspn(text, " ");
    for (size_t length = strlen(text); length && text[length - 1] == ' '; length--)
        text[length - 1] = '\0';
    return text;
}

static uint32_t find_seat(const struct marker *marker, const char *label)
{
    uint64_t number = 0;
    if (marker->room)
        return jari_room_find(marker->room, label);
    return parse_whole(label, &number) && number >= 1 && number <= marker->seats
               ? (uint32_t)number - 1
               : JARI_NONE;
}

static int unknown_seat(const struct marker *marker, const char *item)
{
    if (!marker->room)
        return bad_usage("--fixed: '%s' is not a seat; give numbers from 1 to %u, or ranges such "
                         "as 1-%u",
                         item, marker->seats, marker->seats);
    const char **labels = calloc(marker->seats, sizeof *labels);
    if (!labels)
        return out_of_memory();
    for (uint32_t seat = 0; seat < marker->seats; seat++)
        labels[seat] = jari_room_seat(marker->room, seat)->label;
    const char *nearest = jari_nearest(item, labels, marker->seats);
    if (nearest)
        complain("--fixed: %s has no seat '%s'; did you mean '%s'?", jari_room_name(marker->room),
                 item, nearest);
    else
        complain("--fixed: %s has no seat '%s'; give seats from %s to %s, or a range such as %s-%s",
                 jari_room_name(marker->room), item, labels[0], labels[marker->seats - 1],
                 labels[0], labels[marker->seats - 1]);
    free(labels);
    return EXIT_BAD_INPUT;
}

/* A label may hold a hyphen itself, so each is tried as the middle of a range. */
static int mark_item(const struct marker *marker, char *item)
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
        return unknown_seat(marker, item);
    if (first > last)
        return bad_usage("--fixed: the range '%s' runs backwards; put its first seat first", item);
    if (marker->reaches[first] <= last)
        marker->reaches[first] = last + 1;
    return EXIT_OK;
}

static int mark_items(const struct marker *marker, const char *value)
{
    char *items = strdup(value);
    int status = items ? EXIT_OK : out_of_memory();
    for (char *rest = items; rest && status == EXIT_OK;) {
        char *item = trim(strsep(&rest, ","));
        status = *item ? mark_item(marker, item) : EXIT_OK;
    }
    free(items);
    return status;
}

int fixed_seats(const struct arguments *arguments, const jari_room *room, uint32_t seats,
                uint32_t **list, size_t *count)
{
    const struct setting *values = option_values(arguments, "fixed");
    *count = 0;
    *list = calloc(seats, sizeof **list);
    int status = *list ? EXIT_OK : out_of_memory();
    for (size_t i = 0; i < values->count && status == EXIT_OK; i++)
        status = mark_items(&(struct marker){room, seats, *list}, values->values[i]);
    for (uint32_t seat = 0, end = 0; values->count && status == EXIT_OK && seat < seats; seat++) {
        end = (*list)[seat] > end ? (*list)[seat] : end;
        if (seat < end)
            (*list)[(*count)++] = seat;
    }
    return status;
}
