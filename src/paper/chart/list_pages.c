/* The door list, in which people look themselves up, and the sheet that they sign at their seats.
 */
#include "paper/chart/section.h"
#include "paper/rows.h"

#include <math.h>

#define DOOR_ROW 20.0
#define SIGNING_ROW 27.0
#define CLOSING_HEIGHT 34.0

#define SEAT JARI_WORDS_AS("on-paper", "Seat")
#define NAME JARI_WORDS_AS("on-paper", "Name")

static const char *said(const struct section *section, const char *key)
{
    return jari_translate(section->pen->language, key);
}

static bool is_anonymous(const struct section *section)
{
    return section->document->options.flags & JARI_CHART_ANONYMOUS;
}

static double seat_column(const struct section *section, double points)
{
    return fmin(fmax(section->label_width, 2.6) * points + 2 * PADDING, 90);
}

static unsigned divide_up(unsigned count, unsigned by)
{
    return (count + by - 1) / by;
}

static struct rows door_list(const struct section *section)
{
    jari_box body = jari_paper_body(&section->document->frame, false);
    bool anonymous = is_anonymous(section);
    unsigned per_block = (unsigned)((body.height - HEADER_HEIGHT) / DOOR_ROW);
    unsigned blocks = JARI_MIN(divide_up(section->taken, per_block), anonymous ? 3U : 2U);
    double width = fmin((body.width - GUTTER * (blocks - 1)) / blocks, anonymous ? 180 : 360);
    double seat = seat_column(section, 11);
    const char *who = said(section, anonymous ? JARI_WORDS("Id ends in") : NAME);
    jari_align align = anonymous ? JARI_ALIGN_RIGHT : JARI_ALIGN_LEFT;
    return (struct rows){
        .columns = {{who, width - seat, {11, BLACK, align, false}},
                    {said(section, SEAT), seat, {11, BLACK, JARI_ALIGN_RIGHT, true}}},
        .height = DOOR_ROW,
        .body = body,
        .block_width = width,
        .blocks = blocks,
        .per_block = JARI_MIN(per_block, divide_up(section->taken, blocks)),
    };
}

static struct rows attendance_sheet(const struct section *section)
{
    jari_box body = jari_paper_body(&section->document->frame, false);
    size_t longest_id = 0;
    for (uint32_t seat = 0; seat < section->floor.size; seat++) {
        const jari_person *person =
            jari_roster_person(section->document->plan->roster, section->occupants[seat]);
        size_t length = person ? jari_text_width(person->id) : 0;
        longest_id = JARI_MAX(longest_id, length);
    }
    const char *ids = said(section, JARI_WORDS_AS("on-paper", "Id"));
    const char *versions = said(section, JARI_WORDS_AS("on-paper", "Version"));
    double seat = seat_column(section, 10), id = 0, version = 0;
    if (longest_id)
        id = fmax(fmin(fmax((double)longest_id, 4) * 6.5 + 2 * PADDING, 120),
                  jari_heading_width(section->pen, ids));
    if (section->versions)
        version = fmax(48, jari_heading_width(section->pen, versions));
    double rest = body.width - seat - id - version;
    jari_text_style plain = {.points = 10, .colour = BLACK};
    return (struct rows){
        .columns = {{said(section, SEAT), seat, {10, BLACK, JARI_ALIGN_LEFT, true}},
                    {said(section, NAME), rest / 2, plain},
                    {ids, id, plain},
                    {versions, version, {10, BLACK, JARI_ALIGN_CENTRE, false}},
                    {said(section, JARI_WORDS("Signature")), rest / 2, plain}},
        .height = SIGNING_ROW,
        .body = body,
        .block_width = body.width,
        .blocks = 1,
        .per_block = (unsigned)((body.height - HEADER_HEIGHT - CLOSING_HEIGHT) / SIGNING_ROW),
        .is_for_signing = true,
    };
}

static jari_status draw_door_list(const struct section *section, jari_error *error)
{
    struct document *document = section->document;
    const jari_pen *pen = section->pen;
    struct rows rows = door_list(section);
    const char *remark = is_anonymous(section)
                             ? JARI_WORDS("Find the line that your id ends with. Lines are in "
                                          "order of their last digit, then the one before it.")
                             : JARI_WORDS("Find your name, and go to your seat. Namesakes have "
                                          "the end of their id in brackets.");
    struct heading heading = {section->room->name, said(section, JARI_WORDS("Door list")),
                              said(section, remark), 0};
    unsigned per_page = rows.per_block * rows.blocks, done = 0;
    for (uint32_t i = 0; done < section->taken; i++) {
        uint32_t person = document->door_order[i];
        jari_place place = jari_plan_place(document->plan, person);
        if (place.room != section->number)
            continue;
        if (done % per_page == 0)
            JARI_TRY(jari_page_begin(&document->frame, false, heading, error));
        const char *cells[MOST_COLUMNS] = {document->captions[person],
                                           section->room->seats[place.seat].label};
        jari_draw_row(pen, &rows, done++ % per_page, cells);
        if (done % per_page == 0 || done == section->taken)
            JARI_TRY(pen->end_page(pen->context, error));
    }
    return JARI_OK;
}

/* The blanks that the invigilator fills in. */
static void draw_closing(const struct section *section, jari_box body, unsigned count)
{
    const jari_pen *pen = section->pen;
    double y = body.y + body.height - 8, middle = body.x + body.width / 2;
    jari_text_style style = {.points = 9, .colour = BLACK};
    char present[128];
    JARI_WORD(present, pen->language, "Present: ________ of the {count} on this page", count);
    jari_draw_text(pen, present, (jari_box){body.x, y - 9, body.width / 2 - 10, 12}, style);
    jari_draw_text(pen, said(section, JARI_WORDS("Invigilator:")),
                   (jari_box){middle, y - 9, 55, 12}, style);
    pen->line(pen->context, (jari_box){middle + 55, y, body.width / 2 - 55, 0}, 0.5, GREY);
}

static jari_status draw_attendance_sheet(const struct section *section, jari_error *error)
{
    struct document *document = section->document;
    const jari_pen *pen = section->pen;
    struct rows rows = attendance_sheet(section);
    char remark[160], version[JARI_NUMBER_BYTES];
    JARI_WORD(remark, pen->language, "{count} student[|s], in seat order. Not for display.",
              section->taken);
    struct heading heading = {section->room->name, said(section, JARI_WORDS("Attendance sheet")),
                              remark, 0};
    for (uint32_t seat = 0, done = 0; done < section->taken; seat++) {
        uint32_t occupant = section->occupants[seat];
        const jari_person *person = jari_roster_person(document->plan->roster, occupant);
        if (!person)
            continue;
        unsigned row = done++ % rows.per_block;
        if (row == 0)
            JARI_TRY(jari_page_begin(&document->frame, false, heading, error));
        uint32_t paper = jari_plan_place(document->plan, occupant).version;
        const char *cells[MOST_COLUMNS] = {section->room->seats[seat].label, person->name,
                                           person->id,
                                           paper ? jari_print_number(version, paper) : NULL};
        jari_draw_row(pen, &rows, row, cells);
        if (row + 1 == rows.per_block || done == section->taken) {
            draw_closing(section, rows.body, row + 1);
            JARI_TRY(pen->end_page(pen->context, error));
        }
    }
    return JARI_OK;
}

static bool has_lists(const struct section *section)
{
    const struct document *document = section->document;
    return document->plan->roster && section->taken &&
           !(document->options.flags & JARI_CHART_NO_LISTS);
}

unsigned jari_count_list_pages(const struct section *section)
{
    if (!has_lists(section))
        return 0;
    struct rows door = door_list(section);
    return divide_up(section->taken, door.per_block * door.blocks) +
           divide_up(section->taken, attendance_sheet(section).per_block);
}

jari_status jari_draw_list_pages(const struct section *section, jari_error *error)
{
    if (!has_lists(section))
        return JARI_OK;
    JARI_TRY(draw_door_list(section, error));
    return draw_attendance_sheet(section, error);
}
