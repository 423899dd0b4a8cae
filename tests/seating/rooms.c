#include "seating/rooms.h"

jari_room *room_of(const char *name, const char *text, jari_front front)
{
    jari_input input = input_of_text(text);
    jari_room_options options = {.size = sizeof options, .name = name, .front = front};
    jari_room *room = NULL;
    jari_error error;
    assert_ok(jari_room_read(&input, &options, &room, &error), error);
    return room;
}

jari_roster *roster_of(const char *people)
{
    jari_roster *roster = NULL;
    jari_error error;
    assert_ok(jari_roster_new(NULL, &roster, &error), error);
    char *rest = NULL;
    for (char *name = strtok_r(text_of("%s", people), " ", &rest); name;
         name = strtok_r(NULL, " ", &rest)) {
        char *slash = strchr(name, '/');
        require(slash);
        *slash = '\0';
        jari_person person = {.size = sizeof person, .name = name, .id = slash + 1};
        assert_ok(jari_roster_add(roster, &person, &error), error);
    }
    return roster;
}
