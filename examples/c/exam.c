/* Seats five invented students, one of whom needs the only left-handed desk, with two papers. */
#include <jari/jari.h>
#include <stdio.h>

static jari_status enrol(jari_roster **roster, jari_error *error)
{
    static const jari_person people[] = {
        {.size = sizeof(jari_person), .name = "Ada"},
        {.size = sizeof(jari_person), .name = "Ben", .needs = "left"},
        {.size = sizeof(jari_person), .name = "Cleo"},
        {.size = sizeof(jari_person), .name = "Dev", .fixed = "C6"},
        {.size = sizeof(jari_person), .name = "Esi"},
    };
    jari_status status = jari_roster_new(NULL, roster, error);
    for (size_t i = 0; status == JARI_OK && i < sizeof people / sizeof *people; i++)
        status = jari_roster_add(*roster, &people[i], error);
    return status;
}

int main(void)
{
    jari_exam_options options = {.size = sizeof options, .versions = 2};
    jari_search_options search = {.size = sizeof search, .seed = 7};
    jari_room *room = NULL;
    jari_roster *roster = NULL;
    jari_exam *exam = NULL;
    jari_error error;
    jari_status status = jari_room_from_map("L.....\n...x..\n......\n", NULL, &room, &error);
    const jari_room *rooms[] = {room};
    if (status == JARI_OK)
        status = enrol(&roster, &error);
    if (status == JARI_OK)
        status = jari_exam_new(rooms, 1, roster, &options, &search, &exam, &error);
    if (status != JARI_OK)
        fprintf(stderr, "%s\n", error.message);
    for (uint32_t p = 0; status == JARI_OK && p < jari_roster_size(roster); p++) {
        jari_place place = jari_plan_place(jari_exam_plan(exam), p);
        printf("%-4s  seat %s  paper %u\n", jari_roster_person(roster, p)->name,
               jari_room_seat(room, place.seat)->label, place.version);
    }
    jari_exam_free(exam);
    jari_roster_free(roster);
    jari_room_free(room);
    return status != JARI_OK;
}
