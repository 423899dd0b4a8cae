/* What a roster says about rooms: the seats that it names and the tags that it needs. */
#include "base/messages/error.h"
#include "seating/people/roster.h"

#include <string.h>

struct lookup {
    const jari_roster *roster;
    const jari_person *person;
    const jari_room *const *rooms;
    uint32_t room_count;
};

/* Ends a failure with the nearest name, if there is one, or else with `advice`. */
static jari_status advise(jari_error *error, const char *nearest, struct sentence advice)
{
    if (nearest)
        JARI_ADD(error, "meant-word", "did you mean '{word}'?", nearest);
    else
        jari_add_sentence(error, advice);
    return JARI_BAD_INPUT;
}

static uint32_t find_room(const struct lookup *lookup, const char *name, size_t length)
{
    uint32_t in_other_case = JARI_NONE;
    for (uint32_t r = 0; r < lookup->room_count; r++)
        if (jari_same_word(name, length, lookup->rooms[r]->name)) {
            if (memcmp(name, lookup->rooms[r]->name, length) == 0)
                return r;
            in_other_case = r;
        }
    return in_other_case;
}

static jari_status unknown_room(const struct lookup *lookup, const char *name, size_t length,
                                jari_error *error)
{
    const char *names[JARI_MAX_ROOMS];
    size_t count = JARI_MIN(lookup->room_count, (size_t)JARI_MAX_ROOMS);
    for (size_t r = 0; r < count; r++)
        names[r] = lookup->rooms[r]->name;
    char typed[200];
    jari_abridge(typed, sizeof typed, name, length);
    (void)JARI_FAIL_AT(error, lookup->roster->name, lookup->person->line, "unknown-room",
                       "{name} has a seat in '{room}', which is not one of the rooms",
                       jari_person_title(lookup->person), typed);
    return advise(error, jari_nearest(typed, names, count),
                  JARI_SENTENCE(JARI_WORDS_AS("room-name-is-file",
                                              "a room's name is its file's, less the extension")));
}

/* Looks in the rooms from `first` up to `end`, and wants exactly one to have the label. */
static jari_status find_seat(const struct lookup *lookup, uint32_t first, uint32_t end,
                             const char *label, jari_place *place, jari_error *error)
{
    const char *who = jari_person_title(lookup->person);
    jari_place found = {JARI_NONE, JARI_NONE, place->version};
    for (uint32_t r = first; r < end; r++) {
        uint32_t seat = jari_room_find(lookup->rooms[r], label);
        if (seat == JARI_NONE)
            continue;
        if (found.room != JARI_NONE)
            return JARI_FAIL_AT(error, lookup->roster->name, lookup->person->line,
                                "seat-in-several-rooms",
                                "{name} has the seat '{seat}', which is in several rooms; write it "
                                "as ROOM:SEAT, such as '{room}:{seat}'",
                                who, label, lookup->rooms[found.room]->name);
        found.room = r;
        found.seat = seat;
    }
    *place = found;
    if (found.room != JARI_NONE)
        return JARI_OK;

    bool one = end - first == 1;
    const char *nearest =
        one && error ? jari_names_nearest(&lookup->rooms[first]->labels, label) : NULL;
    (void)(one ? JARI_FAIL_AT(error, lookup->roster->name, lookup->person->line, "seat-not-in-room",
                              "{name} has the seat '{seat}', which is not in {room}", who, label,
                              lookup->rooms[first]->name)
               : JARI_FAIL_AT(error, lookup->roster->name, lookup->person->line, "seat-in-no-room",
                              "{name} has the seat '{seat}', which is not in any room", who,
                              label));
    return advise(
        error, nearest,
        JARI_SENTENCE(JARI_WORDS_AS("use-chart-label", "use a label from the room's chart")));
}

static bool is_label(const struct lookup *lookup, const char *text)
{
    for (uint32_t r = 0; r < lookup->room_count; r++)
        if (jari_room_find(lookup->rooms[r], text) != JARI_NONE)
            return true;
    return false;
}

/* `room` is "" if no column names one. Room names and labels may have colons of their own. */
static jari_status resolve(const struct lookup *lookup, const char *room, const char *text,
                           jari_place *place, jari_error *error)
{
    if (!*text)
        return JARI_OK;
    for (const char *colon = strchr(text, ':'); colon; colon = strchr(colon + 1, ':')) {
        size_t length = (size_t)(colon - text);
        while (length && text[length - 1] == ' ')
            length--;
        uint32_t r = find_room(lookup, text, length);
        if (r != JARI_NONE)
            return find_seat(lookup, r, r + 1, colon + 1 + strspn(colon + 1, " "), place, error);
    }
    if (strchr(text, ':') && !is_label(lookup, text))
        return unknown_room(lookup, text, (size_t)(strrchr(text, ':') - text), error);
    if (!*room)
        return find_seat(lookup, 0, lookup->room_count, text, place, error);
    uint32_t r = find_room(lookup, room, strlen(room));
    return r == JARI_NONE ? unknown_room(lookup, room, strlen(room), error)
                          : find_seat(lookup, r, r + 1, text, place, error);
}

jari_status jari_roster_fixed_place(const jari_roster *roster, uint32_t person,
                                    const jari_room *const *rooms, size_t room_count,
                                    jari_place *place, jari_error *error)
{
    struct lookup lookup = {roster, &roster->people[person], rooms, (uint32_t)room_count};
    *place = (jari_place){JARI_NONE, JARI_NONE, 0};
    return resolve(&lookup, "", lookup.person->fixed, place, error);
}

jari_status jari_roster_present_place(const jari_roster *roster, uint32_t person,
                                      const jari_room *const *rooms, size_t room_count,
                                      jari_place *place, jari_error *error)
{
    struct lookup lookup = {roster, &roster->people[person], rooms, (uint32_t)room_count};
    bool room_matters = room_count > 1 || roster->in_several_rooms;
    *place = (jari_place){JARI_NONE, JARI_NONE, lookup.person->version};
    return resolve(&lookup, room_matters ? lookup.person->room : "", lookup.person->seat, place,
                   error);
}

static jari_status check_need(const struct lookup *lookup, struct list_item need, jari_error *error)
{
    for (uint32_t r = 0; r < lookup->room_count; r++)
        if (jari_room_tag(lookup->rooms[r], need.text, need.length) != JARI_NONE)
            return JARI_OK;
    char typed[200];
    jari_abridge(typed, sizeof typed, need.text, need.length);
    const char *nearest = NULL;
    for (uint32_t r = 0; r < lookup->room_count && !nearest; r++)
        nearest = jari_nearest(typed, lookup->rooms[r]->tag_names, lookup->rooms[r]->tag_count);
    (void)JARI_FAIL_AT(error, lookup->roster->name, lookup->person->line, "unknown-need",
                       "{name} needs '{need}', but no room has a seat with that tag",
                       jari_person_title(lookup->person), typed);
    return advise(error, nearest,
                  JARI_SENTENCE(JARI_WORDS_AS("tag-seats-or-drop-need",
                                              "tag such seats in the room, or remove the need")));
}

jari_status jari_roster_check_needs(const jari_roster *roster, const jari_room *const *rooms,
                                    size_t room_count, jari_error *error)
{
    for (uint32_t p = 0; p < roster->size; p++) {
        struct lookup lookup = {roster, &roster->people[p], rooms, (uint32_t)room_count};
        for (struct list_item need = {.rest = lookup.person->needs}; jari_next_item(&need);)
            JARI_TRY(check_need(&lookup, need, error));
    }
    return JARI_OK;
}
