#include "reseat/blame.h"

#include "base/text/text.h"

#include <string.h>

enum { MOST_NAMED = 12, ROOM_FOR_THE_REST = 24 };

static struct phrase name_some(const jari_reseat *reseat, const uint8_t *chosen, bool people)
{
    struct phrase phrase = {0};
    uint32_t range = people ? reseat->people : reseat->seats;
    for (uint32_t i = 0; i < range; i++)
        phrase.count += chosen[i] != 0;
    uint32_t named = 0;
    size_t length = 0;
    for (uint32_t i = 0; i < range && named < MOST_NAMED; i++) {
        if (!chosen[i])
            continue;
        char number[JARI_NUMBER_BYTES];
        jari_print_to(number, sizeof number, "%u", i + 1);
        const char *name = reseat->row ? number
                           : people    ? jari_person_title(&reseat->roster->people[i])
                                       : reseat->room->seats[i].label;
        if (length + strlen(name) + ROOM_FOR_THE_REST > sizeof phrase.text)
            break;
        const char *joint = named + 1 < phrase.count ? ", " : " and ";
        if (!named++)
            joint = !people || !reseat->row ? "" : phrase.count > 1 ? "people " : "person ";
        length +=
            jari_print_to(phrase.text + length, sizeof phrase.text - length, "%s%s", joint, name);
    }
    if (named < phrase.count)
        jari_print_to(phrase.text + length, sizeof phrase.text - length,
                      named ? " and %u more" : "%u of them", phrase.count - named);
    return phrase;
}

struct phrase jari_name_people(const jari_reseat *reseat, const uint8_t *chosen)
{
    return name_some(reseat, chosen, true);
}

struct phrase jari_name_seats(const jari_reseat *reseat, const uint8_t *chosen)
{
    return name_some(reseat, chosen, false);
}
