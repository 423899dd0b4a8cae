/* Counts, draws and lists of seat changes, as text and as JSON. */
#include "base/messages/error.h"
#include "base/text/json.h"
#include "reseat/blame.h"
#include "seating/chart/seat_chart.h"

#include <string.h>

enum { LONGEST_SPELLED_COUNT = 15 };

static jari_status begin(struct writer *writer, const void *result, const jari_output *output,
                         jari_error *error)
{
    jari_writer_begin(writer, output);
    if (!result || !writer->output.write || writer->output.format > JARI_FORMAT_JSON)
        return PROSE_FAIL(
            error, JARI_BAD_INPUT,
            "pass seatings and an output for text or JSON; other formats take a plan");
    return JARI_OK;
}

static void put_line(struct writer *writer, const jari_reseat *reseat, const uint32_t *seating)
{
    for (uint32_t person = 0; person < reseat->people; person++) {
        if (reseat->row)
            jari_put_count(writer, seating[person] + 1);
        else
            jari_put_left(writer, reseat->room->seats[seating[person]].label, 0);
        jari_put_bytes(writer, person + 1 < reseat->people ? " " : "\n", 1);
    }
}

static void put_json_seating(struct json *json, const jari_reseat *reseat, const uint32_t *seating)
{
    jari_json_list(json, NULL);
    for (uint32_t person = 0; person < reseat->people && json->writer->status == JARI_OK;
         person++) {
        char name[JARI_NUMBER_BYTES];
        char label[JARI_NUMBER_BYTES];
        jari_person who = {.name = name, .id = name};
        jari_seat seat = {.label = label, .x = seating[person] + 1, .y = 1};
        if (reseat->room) {
            who = reseat->roster->people[person];
            seat = reseat->room->seats[seating[person]];
        } else {
            jari_print_to(name, sizeof name, "%u", person + 1);
            jari_print_to(label, sizeof label, "%u", seating[person] + 1);
        }
        jari_json_object(json, NULL);
        jari_json_text(json, "name", who.name);
        jari_json_text(json, "id", who.id);
        jari_json_text(json, "seat", seat.label);
        jari_json_number(json, "x", seat.x);
        jari_json_number(json, "y", seat.y);
        jari_json_object_end(json);
    }
    jari_json_list_end(json);
}

static void put_json(struct writer *writer, const jari_seatings *seatings)
{
    struct json json = {.writer = writer};
    jari_json_object(&json, NULL);
    jari_json_text(&json, "count", seatings->count);
    if (seatings->draws)
        jari_json_long(&json, "seed", seatings->seed);
    else
        jari_json_text(&json, "seed", NULL);
    jari_json_list(&json, "draws");
    for (size_t draw = 0; draw < seatings->draws; draw++)
        put_json_seating(&json, seatings->reseat, jari_seatings_draw(seatings, draw));
    jari_json_list_end(&json);
    jari_json_object_end(&json);
}

static void put_rounded_count(struct writer *writer, const char *digits)
{
    size_t length = strlen(digits);
    if (length > LONGEST_SPELLED_COUNT)
        jari_putf(writer, "at least %c.%.2s x 10^%zu", digits[0], digits + 1, length - 1);
    else
        for (size_t i = 0; i < length; i++)
            jari_putf(writer, "%s%c", i && (length - i) % 3 == 0 ? "," : "", digits[i]);
}

/* A name spelled differently in the histories would silently lose its protection. */
static void put_newcomers(struct writer *writer, const jari_reseat *reseat)
{
    uint8_t *unknown = jari_allocate(reseat->people, 1);
    if (!unknown) {
        writer->status = JARI_NO_MEMORY;
        return;
    }
    for (uint32_t person = 0; person < reseat->people; person++) {
        unknown[person] = true;
        for (uint32_t age = 0; age < reseat->histories; age++)
            unknown[person] &= jari_past_seat(reseat, age, person) == JARI_NONE;
    }
    struct phrase people = jari_name_people(reseat, unknown);
    free(unknown);
    if (!people.count)
        return;
    jari_put(writer, "In no earlier plan: ");
    jari_put_left(writer, people.text, 0);
    jari_put(writer, ".\n");
}

/* Needs are private, and this may be shown to the class. */
static void put_rules(struct writer *writer, const jari_reseat *reseat)
{
    uint32_t fixed = 0;
    for (uint32_t person = 0; person < reseat->people; person++)
        fixed += reseat->fixed[person] != JARI_NONE;
    if (fixed)
        jari_putf(writer, "%u %s fixed.\n", fixed, fixed == 1 ? "person is" : "people are");
    const char *nobody = fixed ? "Nobody else" : "Nobody";
    if (reseat->must_move)
        jari_putf(writer, "%s stays in their seat.\n", nobody);
    if (reseat->reach != JARI_NONE)
        jari_putf(writer, "%s moves more than %u step%s.\n", nobody, reseat->reach,
                  jari_plural(reseat->reach));
    if (reseat->histories == 1)
        jari_putf(writer, "%s has their seat from the last plan.\n", nobody);
    else if (reseat->histories)
        jari_putf(writer, "%s has a seat from the last %u plans.\n", nobody, reseat->histories);
    if (reseat->new_neighbours == 1)
        jari_put(writer, "Neighbours from the last plan are parted.\n");
    else if (reseat->new_neighbours)
        jari_putf(writer, "Neighbours from the last %u plans are parted.\n",
                  reseat->new_neighbours);
    if (reseat->groups.count)
        jari_putf(writer, "%u group%s kept apart.\n", reseat->groups.count,
                  reseat->groups.count == 1 ? " is" : "s are");
    if (reseat->histories)
        put_newcomers(writer, reseat);
}

static jari_status put_charts(struct writer *writer, const jari_seatings *seatings,
                              jari_error *error)
{
    const jari_reseat *reseat = seatings->reseat;
    uint32_t seats = 0;
    for (uint32_t seat = 0; seat < reseat->seats; seat++)
        seats += !jari_seat_broken(reseat, seat);
    for (size_t draw = 0; draw < seatings->draws && writer->status == JARI_OK; draw++) {
        jari_plan *plan = NULL;
        JARI_TRY(jari_seatings_plan(seatings, draw, &plan, error));
        jari_put_ink(writer, INK_BOLD);
        jari_put_left(writer, reseat->room->name, 0);
        jari_put_ink(writer, INK_PLAIN);
        jari_putf(writer, ": %u %s in %u seat%s", reseat->people,
                  reseat->people == 1 ? "person" : "people", seats, jari_plural(seats));
        if (seatings->draws > 1)
            jari_putf(writer, ", draw %zu of %zu", draw + 1, seatings->draws);
        jari_put(writer, "\n\n");
        jari_put_plan_room(writer, plan, 0);
        jari_put(writer, "\n");
        jari_plan_free(plan);
    }
    put_rules(writer, reseat);
    if (seatings->count && strcmp(seatings->count, "1") == 0) {
        jari_put(writer, "The rules allow no other seating.");
    } else if (seatings->count) {
        jari_put(writer, "The rules allow ");
        put_rounded_count(writer, seatings->count);
        jari_put(writer, " seatings, and each was equally likely.");
    } else {
        jari_put(writer, "Every seating that the rules allow was equally likely.");
    }
    jari_put(writer, "\nTo repeat this draw, give --seed ");
    jari_put_count(writer, seatings->seed);
    jari_put(writer, "\n");
    return JARI_OK;
}

jari_status jari_seatings_write(const jari_seatings *seatings, const jari_output *output,
                                jari_error *error)
{
    struct writer writer;
    JARI_TRY(begin(&writer, seatings, output, error));
    if (writer.output.format == JARI_FORMAT_JSON) {
        put_json(&writer, seatings);
        return jari_writer_end(&writer, error);
    }
    if (seatings->count_asked) {
        jari_put(&writer, seatings->count);
        jari_put(&writer, "\n");
    }
    if (seatings->reseat->row)
        for (size_t draw = 0; draw < seatings->draws && writer.status == JARI_OK; draw++)
            put_line(&writer, seatings->reseat, jari_seatings_draw(seatings, draw));
    else if (seatings->draws)
        JARI_TRY(put_charts(&writer, seatings, error));
    return jari_writer_end(&writer, error);
}

struct stream {
    const jari_reseat *reseat;
    struct json json;
    uint64_t count;
};

static bool put_listed(void *context, const uint32_t *seating)
{
    struct stream *stream = context;
    struct writer *writer = stream->json.writer;
    if (writer->output.format == JARI_FORMAT_TEXT) {
        put_line(writer, stream->reseat, seating);
        return writer->status == JARI_OK;
    }
    if (!stream->count++) {
        jari_json_object(&stream->json, NULL);
        jari_json_text(&stream->json, "seed", NULL);
        jari_json_list(&stream->json, "draws");
    }
    put_json_seating(&stream->json, stream->reseat, seating);
    return writer->status == JARI_OK;
}

jari_status jari_reseat_write_list(const jari_reseat *reseat, const jari_search_options *options,
                                   const jari_output *output, jari_error *error)
{
    struct writer writer;
    JARI_TRY(begin(&writer, reseat, output, error));
    struct stream stream = {.reseat = reseat, .json = {.writer = &writer}};
    jari_status status = jari_reseat_list(reseat, options, put_listed, &stream, error);
    if (stream.count) {
        jari_json_list_end(&stream.json);
        if (status == JARI_OK)
            jari_json_long(&stream.json, "count", stream.count);
        else
            jari_json_text(&stream.json, "count", NULL);
        jari_json_object_end(&stream.json);
    }
    jari_status written = jari_writer_end(&writer, status == JARI_OK ? error : NULL);
    return status == JARI_OK ? written : status;
}
