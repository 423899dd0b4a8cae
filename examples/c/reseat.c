/* New seats for five invented pupils in two rows of three: everyone moves, one needs the front,
 * and two are kept apart. */
#include <jari/jari.h>

#include <stdio.h>

static const char *const twins[] = {"twins"};
static const jari_person pupils[] = {
    {sizeof(jari_person), "Avery", .seat = "A1", .needs = "front"},
    {sizeof(jari_person), "Bo", .seat = "A2", .apart = twins},
    {sizeof(jari_person), "Carmen", .seat = "A3", .apart = twins},
    {sizeof(jari_person), "Dev", .seat = "B1"},
    {sizeof(jari_person), "Hana", .seat = "B2"},
};

int main(void)
{
    jari_error error;
    jari_room *room = NULL;
    jari_room_options front = {.size = sizeof front, .front_rows = 1};
    jari_status status = jari_room_from_map("...\n...\n", &front, &room, &error);

    jari_roster *roster = NULL;
    jari_roster_options columns = {
        .size = sizeof columns, .apart = (const char *[]){"family"}, .apart_count = 1};
    if (status == JARI_OK)
        status = jari_roster_new(&columns, &roster, &error);
    for (size_t i = 0; i < sizeof pupils / sizeof *pupils && status == JARI_OK; i++)
        status = jari_roster_add(roster, &pupils[i], &error);

    jari_reseat *reseat = NULL;
    jari_reseat_rules rules = {.size = sizeof rules, .flags = JARI_RESEAT_MUST_MOVE};
    if (status == JARI_OK)
        status = jari_reseat_new(room, roster, &rules, &reseat, &error);

    jari_seatings *seatings = NULL;
    jari_search_options options = {.size = sizeof options, .seed = 7};
    if (status == JARI_OK)
        status = jari_reseat_draw(reseat, 1, true, &options, &seatings, &error);
    if (status == JARI_OK) {
        const uint32_t *seating = jari_seatings_draw(seatings, 0);
        printf("One of %s seatings:\n", jari_seatings_count(seatings));
        for (uint32_t i = 0; i < jari_reseat_people(reseat); i++)
            printf("%s moves from %s to %s\n", pupils[i].name, pupils[i].seat,
                   jari_room_seat(room, seating[i])->label);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    jari_seatings_free(seatings);
    jari_reseat_free(reseat);
    jari_roster_free(roster);
    jari_room_free(room);
    return status != JARI_OK;
}
