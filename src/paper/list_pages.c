/* The door list, in which people look themselves up, and the sheet that they sign at their seats.
 */
#include "base/text/text.h"
#include "paper/pages.h"

#include <math.h>

#define HEADER_HEIGHT 18.0
#define DOOR_LINE 20.0
#define SIGNING_LINE 27.0
#define CLOSING_HEIGHT 34.0
#define GUTTER 20.0
#define PADDING 5.0

enum { MOST_COLUMNS = 5 };

struct column {
    const char *heading;
    double width; /* 0 hides it */
    struct style style;
};

/* Lines of text in columns, which fill the page in `blocks` side by side. */
struct list {
    struct column columns[MOST_COLUMNS];
    double line_height, block_width;
    unsigned blocks, lines; /* lines in each block */
    bool is_for_signing;
};

static bool is_anonymous(const struct section *section)
{
    return section->document->options.flags & JARI_CHART_ANONYMOUS;
}

static struct box list_body(const struct section *section)
{
    return jari_page_body(section->document, jari_paper_size(section->document, false));
}

static double seat_column(const struct section *section, double size)
{
    return fmin(fmax(section->label_width, 2.6) * size + 2 * PADDING, 90);
}

static unsigned divide_up(unsigned count, unsigned by)
{
    return (count + by - 1) / by;
}

static struct list door_list(const struct section *section)
{
    struct box body = list_body(section);
    bool anonymous = is_anonymous(section);
    unsigned lines = (unsigned)((body.height - HEADER_HEIGHT) / DOOR_LINE);
    unsigned blocks = JARI_MIN(divide_up(section->taken, lines), anonymous ? 3U : 2U);
    double width = fmin((body.width - GUTTER * (blocks - 1)) / blocks, anonymous ? 180 : 360);
    double seat = seat_column(section, 11);
    if (section->taken < lines * blocks)
        lines = divide_up(section->taken, blocks);
    PangoAlignment align = anonymous ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT;
    return (struct list){
        .columns = {{anonymous ? "Id ends in" : "Name", width - seat, {11, BLACK, align, false}},
                    {"Seat", seat, {11, BLACK, PANGO_ALIGN_RIGHT, true}}},
        .line_height = DOOR_LINE,
        .block_width = width,
        .blocks = blocks,
        .lines = lines,
    };
}

static struct list attendance_sheet(const struct section *section)
{
    struct box body = list_body(section);
    size_t longest_id = 0;
    for (uint32_t seat = 0; seat < section->floor.size; seat++) {
        const jari_person *person =
            jari_roster_person(section->document->roster, jari_section_occupant(section, seat));
        size_t length = person ? jari_text_width(person->id) : 0;
        longest_id = JARI_MAX(longest_id, length);
    }
    double seat = seat_column(section, 10), version = section->has_versions ? 48 : 0;
    double id = longest_id ? fmin(fmax((double)longest_id, 4) * 6.5 + 2 * PADDING, 120) : 0;
    double rest = body.width - seat - id - version;
    struct style plain = {.size = 10, .colour = BLACK};
    return (struct list){
        .columns = {{"Seat", seat, {10, BLACK, PANGO_ALIGN_LEFT, true}},
                    {"Name", rest / 2, plain},
                    {"Id", id, plain},
                    {"Version", version, {10, BLACK, PANGO_ALIGN_CENTER, false}},
                    {"Signature", rest / 2, plain}},
        .line_height = SIGNING_LINE,
        .block_width = body.width,
        .blocks = 1,
        .lines = (unsigned)((body.height - HEADER_HEIGHT - CLOSING_HEIGHT) / SIGNING_LINE),
        .is_for_signing = true,
    };
}

static void draw_header(struct pen *pen, const struct list *list, double x, double y)
{
    jari_pen_line(pen, (struct box){x, y + HEADER_HEIGHT, list->block_width, 0}, 1, DARK_BLUE);
    for (const struct column *column = list->columns; column < list->columns + MOST_COLUMNS;
         x += column++->width)
        jari_pen_write(pen, column->heading,
                       (struct box){x + PADDING, y, column->width - 2 * PADDING, HEADER_HEIGHT},
                       (struct style){8.5, DARK_BLUE, column->style.align, true});
}

/* Draws line number `index` of the page. */
static void draw_line(struct pen *pen, const struct list *list, struct box body, unsigned index,
                      const char *const cells[MOST_COLUMNS])
{
    unsigned block = index / list->lines, line = index % list->lines;
    struct box box = {body.x + block * (list->block_width + GUTTER),
                      body.y + HEADER_HEIGHT + line * list->line_height, list->block_width,
                      list->line_height};
    if (line == 0)
        draw_header(pen, list, box.x, body.y);
    if (list->is_for_signing) {
        double signature = box.x + box.width - list->columns[MOST_COLUMNS - 1].width;
        jari_pen_line(pen, (struct box){box.x, box.y + box.height, box.width, 0}, 0.5, GREY);
        jari_pen_line(pen, (struct box){signature, box.y, 0, box.height}, 0.5, GREY);
    } else if (line % 2) {
        jari_pen_fill(pen, box, LIGHT_GREY);
    }
    for (size_t c = 0; c < MOST_COLUMNS; box.x += list->columns[c++].width)
        jari_pen_write(pen, cells[c],
                       (struct box){box.x + PADDING, box.y + 1,
                                    list->columns[c].width - 2 * PADDING, box.height - 2},
                       list->columns[c].style);
}

static void draw_door_list(struct section *section)
{
    struct document *document = section->document;
    struct list list = door_list(section);
    const char *remark = is_anonymous(section)
                             ? "Find the line that your id ends with. Lines are in order of their "
                               "last digit, then the one before it."
                             : "Find your name, and go to your seat. Namesakes have the end of "
                               "their id in brackets.";
    unsigned per_page = list.lines * list.blocks, done = 0;
    for (uint32_t i = 0; done < section->taken; i++) {
        uint32_t person = document->captions.order[i];
        jari_place place = jari_plan_place(document->plan, person);
        if (place.room != section->number)
            continue;
        if (done % per_page == 0)
            jari_page_begin(section, jari_paper_size(document, false), "Door list", remark, 0);
        const char *cells[MOST_COLUMNS] = {document->captions.texts[person],
                                           jari_room_seat(section->room, place.seat)->label};
        draw_line(&document->pen, &list, list_body(section), done++ % per_page, cells);
        if (done % per_page == 0 || done == section->taken)
            cairo_show_page(document->pen.cairo);
    }
}

static void draw_closing(struct pen *pen, struct box body, unsigned lines)
{
    char present[64];
    double y = body.y + body.height - 8;
    struct style style = {.size = 9, .colour = BLACK};
    jari_print_to(present, sizeof present, "of the %u on this page", lines);
    jari_pen_write(pen, "Present:", (struct box){body.x, y - 9, 45, 12}, style);
    jari_pen_line(pen, (struct box){body.x + 44, y, 40, 0}, 0.5, GREY);
    jari_pen_write(pen, present, (struct box){body.x + 89, y - 9, 130, 12}, style);
    double middle = body.x + body.width / 2;
    jari_pen_write(pen, "Invigilator:", (struct box){middle, y - 9, 55, 12}, style);
    jari_pen_line(pen, (struct box){middle + 55, y, body.width / 2 - 55, 0}, 0.5, GREY);
}

static void draw_attendance_sheet(struct section *section)
{
    struct document *document = section->document;
    struct list list = attendance_sheet(section);
    char remark[96], version[JARI_NUMBER_BYTES];
    jari_print_to(remark, sizeof remark, "%u student%s, in seat order. Not for display.",
                  section->taken, jari_plural(section->taken));
    for (uint32_t seat = 0, done = 0; done < section->taken; seat++) {
        uint32_t occupant = jari_section_occupant(section, seat);
        const jari_person *person = jari_roster_person(document->roster, occupant);
        if (!person)
            continue;
        if (done % list.lines == 0)
            jari_page_begin(section, jari_paper_size(document, false), "Attendance sheet", remark,
                            0);
        uint32_t paper = jari_plan_place(document->plan, occupant).version;
        const char *cells[MOST_COLUMNS] = {jari_room_seat(section->room, seat)->label, person->name,
                                           person->id,
                                           paper ? jari_print_number(version, paper) : NULL};
        unsigned line = done++ % list.lines;
        draw_line(&document->pen, &list, list_body(section), line, cells);
        if (line + 1 == list.lines || done == section->taken) {
            draw_closing(&document->pen, list_body(section), line + 1);
            cairo_show_page(document->pen.cairo);
        }
    }
}

static bool has_lists(const struct section *section)
{
    const struct document *document = section->document;
    return document->roster && section->taken && !(document->options.flags & JARI_CHART_NO_LISTS);
}

unsigned jari_count_list_pages(const struct section *section)
{
    if (!has_lists(section))
        return 0;
    struct list door = door_list(section);
    return divide_up(section->taken, door.lines * door.blocks) +
           divide_up(section->taken, attendance_sheet(section).lines);
}

void jari_draw_list_pages(struct section *section)
{
    if (!has_lists(section))
        return;
    draw_door_list(section);
    draw_attendance_sheet(section);
}
