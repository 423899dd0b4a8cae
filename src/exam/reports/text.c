/* An exam for a person to read: a chart per room, then what they must know in a few lines. */
#include "base/messages/error.h"
#include "exam/reports/json.h"
#include "seating/chart/seat_chart.h"

#include <math.h>
#include <string.h>

enum { MOST_PAIRS_NAMED = 10 };

static void put_name(struct writer *writer, const jari_person *person)
{
    jari_put_left(writer, jari_person_title(person), 0);
}

static void put_proof(struct writer *writer, size_t seated, size_t bound)
{
    jari_put_ink(writer, seated == bound ? INK_GREEN : INK_YELLOW);
    if (seated == bound)
        jari_put(writer, "proven");
    else
        jari_putf(writer, "not proven (at most %zu)", bound);
    jari_put_ink(writer, INK_PLAIN);
}

static void put_heading(struct writer *writer, const jari_exam *exam, const struct exam_room *room)
{
    size_t seats = jari_capacity_seats(room->capacity);
    size_t holds = jari_capacity_seated(room->capacity);
    jari_put_ink(writer, INK_BOLD);
    jari_put_left(writer, room->room->name, 0);
    jari_put_ink(writer, INK_PLAIN);
    if (exam->roster) {
        jari_putf(writer, ": %u student%s\n", room->students, jari_plural(room->students));
        return;
    }
    jari_putf(writer, ": holds %zu student%s in %zu seat%s, ", holds, jari_plural(holds), seats,
              jari_plural(seats));
    put_proof(writer, holds, jari_capacity_upper_bound(room->capacity));
    jari_put(writer, "\n");
}

struct row {
    const char *name;
    size_t seats, students, holds, bound;
    double closest;
};

static void put_row(struct writer *writer, const struct row *row, size_t width, bool with_roster)
{
    jari_put_left(writer, row->name, width);
    jari_putf(writer, "  %7zu", row->seats);
    if (with_roster) {
        char closest[JARI_NUMBER_BYTES] = "";
        if (isfinite(row->closest))
            jari_print_to(closest, sizeof closest, "%.2f", row->closest);
        jari_putf(writer, "  %8zu  %7s", row->students, closest);
    }
    jari_putf(writer, "  %8zu  ", row->holds);
    put_proof(writer, row->holds, row->bound);
    jari_put(writer, "\n");
}

static void put_table(struct writer *writer, const jari_exam *exam)
{
    size_t width = strlen("Total");
    for (uint32_t r = 0; r < exam->room_count; r++)
        width = JARI_MAX(width, jari_text_width(exam->rooms[r].room->name));
    jari_put_ink(writer, INK_BOLD);
    jari_put_left(writer, "Room", width);
    jari_putf(writer, "    Seats%s  Capacity", exam->roster ? "  Students  Closest" : "");
    jari_put_ink(writer, INK_PLAIN);
    jari_put(writer, "\n");
    struct row total = {.name = "Total", .closest = HUGE_VAL};
    for (uint32_t r = 0; r < exam->room_count; r++) {
        const struct exam_room *room = &exam->rooms[r];
        struct row row = {.name = room->room->name,
                          .seats = jari_capacity_seats(room->capacity),
                          .students = room->students,
                          .holds = jari_capacity_seated(room->capacity),
                          .bound = jari_capacity_upper_bound(room->capacity),
                          .closest = room->closest};
        put_row(writer, &row, width, exam->roster);
        total.seats += row.seats;
        total.students += row.students;
        total.holds += row.holds;
        total.bound += row.bound;
        total.closest = JARI_MIN(total.closest, row.closest);
    }
    if (exam->room_count > 1)
        put_row(writer, &total, width, exam->roster);
    jari_put(writer, "\n");
}

/* One line if the rule reads the same in every room, which it does unless their units differ. */
static void put_rule(struct writer *writer, const jari_exam *exam)
{
    char first[JARI_RULE_TEXT_BYTES];
    char text[JARI_RULE_TEXT_BYTES];
    jari_rule_describe(&exam->rooms[0].rule, exam->rooms[0].room, first);
    jari_putf(writer, "Rule: %s\n", first);
    for (uint32_t r = 1; r < exam->room_count; r++) {
        jari_rule_describe(&exam->rooms[r].rule, exam->rooms[r].room, text);
        if (strcmp(text, first) == 0)
            continue;
        jari_put(writer, "Rule in ");
        jari_put_left(writer, exam->rooms[r].room->name, 0);
        jari_putf(writer, ": %s\n", text);
    }
}

static void put_place(struct writer *writer, const jari_exam *exam, uint32_t person)
{
    jari_place place = jari_plan_place(exam->plan, person);
    const jari_room *room = exam->rooms[place.room].room;
    if (exam->room_count > 1) {
        jari_put_left(writer, room->name, 0);
        jari_put(writer, ":");
    }
    jari_put_left(writer, room->seats[place.seat].label, 0);
}

static void put_versions(struct writer *writer, const jari_exam *exam)
{
    size_t copies[JARI_MAX_VERSIONS + 1] = {0};
    for (uint32_t p = 0; p < exam->roster->size; p++)
        copies[jari_plan_place(exam->plan, p).version]++;
    jari_put(writer, "Versions: ");
    for (uint32_t v = 1; v <= exam->versions; v++)
        jari_putf(writer, "%s%zu", v == 1 ? "" : v < exam->versions ? ", " : " and ", copies[v]);
    if (exam->same_version)
        jari_putf(writer, " copies; %zu of %zu pairs of neighbours have the same one\n",
                  exam->same_version, exam->neighbour_pairs);
    else
        jari_put(writer, " copies; no two neighbours have the same one\n");
}

static void put_close_pairs(struct writer *writer, const jari_exam *exam)
{
    size_t count = exam->close_pair_count;
    if (count)
        jari_putf(writer, "Apart: %zu pair%s who share a value are still neighbours\n", count,
                  jari_plural(count));
    else
        jari_put(writer, "Apart: no two who share a value are neighbours\n");
    for (size_t i = 0; i < JARI_MIN(count, MOST_PAIRS_NAMED); i++) {
        uint32_t pair[] = {exam->close_pairs[i].first, exam->close_pairs[i].second};
        for (size_t side = 0; side < 2; side++) {
            jari_put(writer, side ? " and " : "  ");
            put_name(writer, &exam->roster->people[pair[side]]);
            jari_put(writer, " in ");
            put_place(writer, exam, pair[side]);
        }
        jari_put(writer, "\n");
    }
    if (count > MOST_PAIRS_NAMED)
        jari_putf(writer, "  and %zu more\n", count - MOST_PAIRS_NAMED);
}

static void put_change(struct writer *writer, const jari_exam *exam, uint32_t person)
{
    const struct changes *changes = &exam->changes;
    bool moved = changes->kind[person] == CHANGE_MOVED;
    jari_put(writer, moved ? "  moved    " : "  added    ");
    put_name(writer, &exam->roster->people[person]);
    jari_put(writer, ": ");
    if (moved) {
        const jari_person *before = &changes->before->people[changes->earlier[person]];
        if (*before->room &&
            (exam->room_count > 1 || strcmp(before->room, exam->rooms[0].room->name) != 0)) {
            jari_put_left(writer, before->room, 0);
            jari_put(writer, ":");
        }
        jari_put_left(writer, before->seat, 0);
        jari_put(writer, " to ");
    }
    put_place(writer, exam, person);
    jari_put(writer, "\n");
}

static void put_changes(struct writer *writer, const jari_exam *exam)
{
    const struct changes *changes = &exam->changes;
    size_t count[CHANGE_MOVED + 1] = {0};
    size_t gone = 0;
    for (uint32_t p = 0; p < exam->roster->size; p++)
        count[changes->kind[p]]++;
    for (uint32_t p = 0; p < changes->before->size; p++)
        gone += changes->gone[p];
    jari_putf(writer, "Changes: %zu stayed, %zu moved%s, %zu added, %zu dropped\n",
              count[CHANGE_NONE], count[CHANGE_MOVED],
              !count[CHANGE_MOVED] ? ""
              : changes->fewest    ? " (the fewest possible)"
                                   : " (not proven to be the fewest)",
              count[CHANGE_NEW], gone);
    for (unsigned kind = CHANGE_MOVED; kind != CHANGE_NONE; kind--)
        for (uint32_t p = 0; p < exam->roster->size; p++)
            if (changes->kind[p] == kind)
                put_change(writer, exam, p);
    for (uint32_t p = 0; p < changes->before->size; p++) {
        if (changes->gone[p]) {
            jari_put(writer, "  dropped  ");
            put_name(writer, &changes->before->people[p]);
            jari_put(writer, "\n");
        }
    }
}

static void put_remarks(struct writer *writer, const jari_exam *exam)
{
    if (exam->special_to_others)
        jari_putf(writer, "Special seats: %u given to students who need none\n",
                  exam->special_to_others);
    if (exam->versions)
        put_versions(writer, exam);
    if (exam->roster->column_count)
        put_close_pairs(writer, exam);
    if (exam->changes.before)
        put_changes(writer, exam);
    jari_put(writer, "Seed: ");
    jari_put_count(writer, exam->seed);
    jari_put(writer, "\n");
    if (exam->cut_short)
        jari_put(writer, "The search was cut short: this plan is valid, but a better one may exist "
                         "and the seed may not repeat it.\n");
}

static void put_text(struct writer *writer, const jari_exam *exam)
{
    for (uint32_t r = 0; r < exam->room_count; r++) {
        if (exam->roster && !exam->rooms[r].students)
            continue;
        put_heading(writer, exam, &exam->rooms[r]);
        jari_put(writer, "\n");
        jari_put_plan_room(writer, exam->plan, r);
        jari_put(writer, "\n");
    }
    if (exam->roster || exam->room_count > 1)
        put_table(writer, exam);
    put_rule(writer, exam);
    if (exam->roster)
        put_remarks(writer, exam);
}

jari_status jari_exam_write(const jari_exam *exam, const jari_output *output, jari_error *error)
{
    if (!exam || !output || !output->write)
        return PROSE_FAIL(error, JARI_BAD_INPUT, "there is no exam to write, or nowhere to put it");
    struct writer writer;
    jari_writer_begin(&writer, output);
    if (writer.output.format == JARI_FORMAT_JSON)
        jari_put_exam_json(&writer, exam);
    else if (writer.output.format == JARI_FORMAT_TEXT)
        put_text(&writer, exam);
    else
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "an exam is written as text or JSON; write its plan for other formats");
    return jari_writer_end(&writer, error);
}
