/* How many students fit in a small room when nobody may sit beside, before or behind another,
 * diagonals included. */
#include <jari/jari.h>
#include <stdio.h>

int main(void)
{
    const char *map = "x....x.\n"
                      ".......\n"
                      "..x....\n"
                      "....x..\n";
    jari_rule rule = {.size = sizeof rule, .kind = JARI_RULE_AROUND};
    jari_room *room = NULL;
    jari_capacity *capacity = NULL;
    jari_error error;
    if (jari_room_from_map(map, NULL, &room, &error) != JARI_OK ||
        jari_exam_capacity(room, &rule, NULL, NULL, &capacity, &error) != JARI_OK) {
        fprintf(stderr, "%s\n", error.message);
        jari_room_free(room);
        return 1;
    }
    printf("%u students in %u seats (%s):", jari_capacity_seated(capacity),
           jari_capacity_seats(capacity), jari_capacity_proven(capacity) ? "proven" : "not proven");
    for (uint32_t seat = 0; seat < jari_room_size(room); seat++)
        if (jari_capacity_chosen(capacity, seat))
            printf(" %s", jari_room_seat(room, seat)->label);
    printf("\n");
    jari_capacity_free(capacity);
    jari_room_free(room);
    return 0;
}
