/* Tells the three kinds of room apart. */
#include "seating/files/room_read.h"

#include "base/messages/error.h"
#include "table/header.h"
#include "table/text/decode.h"

#include <string.h>

/* A roster's ids would pass for labels. */
static bool is_roster(const struct table *table)
{
    static const struct field name = {"name", "student|first name|last name|full name|이름|성명"};
    struct header header = jari_header_find(table, &name, 1);
    return header.found && jari_table_row_width(table, header.row) >= table->width;
}

static bool is_room(const struct table *table, const void *context)
{
    (void)context;
    return jari_is_seat_list(table) || (!is_roster(table) && jari_is_seat_sheet(table));
}

static jari_status read_table(const struct table *table, struct room_draft *draft,
                              jari_error *error)
{
    if (jari_is_seat_list(table))
        return jari_read_seat_list(table, draft, error);
    if (is_roster(table))
        return JARI_FAIL_AT(error, draft->file, 0, "roster-as-room",
                            "this looks like a list of people, not a room; give it with {option}",
                            jari_option("roster"));
    return jari_read_seat_sheet(table, draft, error);
}

/* ". . ." is often meant as three seats side by side. */
static bool is_spaced_out(const char *map, const struct room_draft *draft)
{
    for (size_t i = 1; i < draft->count; i++)
        if (draft->seats[i].y == draft->seats[i - 1].y &&
            draft->seats[i].x == draft->seats[i - 1].x + 1)
            return false;
    return strstr(map, ". .") != NULL;
}

static jari_status read_seats(const jari_input *input, struct room_draft *draft, jari_error *error)
{
    struct table table;
    jari_status status = JARI_OK;
    if (jari_is_workbook(input)) {
        status = jari_table_read(input, is_room, NULL, &table, error);
    } else {
        char *text = NULL;
        size_t length = 0;
        JARI_TRY(jari_decode(input, &text, &length, error));
        bool is_map = jari_looks_like_map(text, length);
        status = is_map ? jari_draft_add_map(draft, text, length, error)
                        : jari_table_parse(input, text, length, &table, error);
        if (is_map && status == JARI_OK && is_spaced_out(text, draft))
            JARI_NOTE(input, 0, "spaced-map",
                      "no two seats are side by side, since a space is a gap as wide as a seat; if "
                      "they should be, delete the spaces");
        free(text);
        if (is_map)
            return status;
    }
    if (status == JARI_OK)
        status = read_table(&table, draft, error);
    jari_table_free(&table);
    return status;
}

jari_status jari_room_read(const jari_input *input, const jari_room_options *options,
                           jari_room **room, jari_error *error)
{
    if (!input || !room)
        return JARI_FAIL_NULL(error);
    *room = NULL;
    jari_input ours;
    JARI_TRY(jari_input_adopt(&ours, input, error));
    struct room_draft draft = {.file = ours.name};
    jari_status status = read_seats(&ours, &draft, error);
    if (status == JARI_OK)
        status = jari_draft_finish(&draft, options, room, error);
    jari_draft_free(&draft);
    return status;
}
