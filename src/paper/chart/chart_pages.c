/* Fits a room's chart to paper, or a picture to the chart. */
#include "base/messages/error.h"
#include "paper/chart/pages.h"
#include "paper/chart/seats.h"
#include "seating/rules/spacing.h"

#include <math.h>

#define WIDEST_BOX 130.0
#define DEEPEST_BOX 80.0
#define AMPLE_EASE 1.3
#define LEAST_EASE 0.6
#define LOCATOR_WIDTH 90.0
#define PICTURE_WIDTH 640.0   /* of the body, at the least */
#define PICTURE_EXTENT 8000.0 /* of a room, at the most */
#define PICTURE_EASE 1.25     /* a picture has no edge to save space for */

enum { MOST_BANDS = 24, MOST_PARTS = MOST_BANDS * MOST_BANDS, REMARK_BYTES = 512 };

struct layout {
    struct drawing drawing;
    bool landscape;
    double ease; /* the size of a box over the least that is legible */
};

static bool has_names(const struct section *section)
{
    return section->taken && (section->document->roster || section->versions);
}

/* Keeps boxes to a sensible size and the room to its shape, by making the scales smaller. */
static void restrain(struct drawing *drawing, const struct floor *floor)
{
    double x = fmin(drawing->scale_x, WIDEST_BOX / floor->seat_width);
    double y = fmin(drawing->scale_y, DEEPEST_BOX / floor->seat_depth);
    drawing->scale_x = fmin(x, y * floor->stretch);
    drawing->scale_y = fmin(y, x * fmin(floor->stretch, 1.3));
}

static double ease_of(const struct section *section, struct drawing drawing)
{
    struct size least = jari_least_box(section, drawing.named);
    return fmin(section->floor.seat_width * drawing.scale_x / least.width,
                section->floor.seat_depth * drawing.scale_y / least.height);
}

static struct layout try_layout(const struct section *section, struct drawing drawing,
                                bool landscape)
{
    const struct floor *floor = &section->floor;
    const struct frame *frame = &section->document->frame;
    jari_box body = jari_page_body(frame, jari_paper_size(frame, landscape));
    drawing.scale_x = body.width / (floor->width / drawing.columns + floor->reach_x);
    drawing.scale_y =
        (body.height - FURNITURE_HEIGHT) / (floor->depth / drawing.rows + floor->reach_y);
    restrain(&drawing, floor);
    return (struct layout){drawing, landscape, ease_of(section, drawing)};
}

static bool is_better(const struct layout *a, const struct layout *b)
{
    unsigned a_parts = a->drawing.columns * a->drawing.rows;
    unsigned b_parts = b->drawing.columns * b->drawing.rows;
    if (a->ease < 1 || b->ease < 1 || (a_parts == b_parts && b->ease < AMPLE_EASE))
        return a->ease > b->ease;
    if (a_parts != b_parts)
        return a_parts < b_parts;
    return a->drawing.scale_x * a->drawing.scale_y > b->drawing.scale_x * b->drawing.scale_y;
}

/* The fewest parts that are legible, cutting each way into at most `bands`. */
static struct layout best_layout(const struct section *section, bool named, unsigned bands)
{
    struct layout best = try_layout(section, (struct drawing){named, 0, 0, 1, 1}, true);
    for (unsigned columns = 1; columns <= bands; columns++)
        for (unsigned rows = 1; rows <= bands; rows++)
            for (int landscape = 1; landscape >= 0; landscape--) {
                struct layout layout =
                    try_layout(section, (struct drawing){named, 0, 0, columns, rows}, landscape);
                if (is_better(&layout, &best))
                    best = layout;
            }
    return best;
}

/* Lists the parts that have seats, from the front, and returns how many there are. */
static unsigned list_parts(const struct section *section, const struct drawing *drawing,
                           unsigned parts[MOST_PARTS])
{
    bool has_seats[MOST_PARTS] = {false};
    for (uint32_t i = 0; i < section->floor.size; i++)
        has_seats[jari_part_of(section, drawing, i)] = true;
    bool front_below = section->document->options.view == JARI_VIEW_TEACHER;
    unsigned count = 0;
    for (unsigned row = 0; row < drawing->rows; row++)
        for (unsigned column = 0; column < drawing->columns; column++) {
            unsigned part =
                (front_below ? drawing->rows - 1 - row : row) * drawing->columns + column;
            if (has_seats[part])
                parts[count++] = part;
        }
    return count;
}

static bool is_classroom(const struct section *section)
{
    return section->document->options.flags & JARI_CHART_CLASSROOM;
}

/* The heading of a chart that is all on one page. It points into `remark`. */
static struct heading heading_of(const struct section *section, char remark[REMARK_BYTES])
{
    jari_language language = section->pen->language;
    const jari_rule *rule = section->document->options.rule;
    char use[96], words[JARI_RULE_TEXT_BYTES], line[JARI_RULE_TEXT_BYTES + 32] = "";
    JARI_WORD(use, language,
              is_classroom(section)
                  ? JARI_WORDS_AS("classroom", "{taken} of {usable} seat[|s] in use")
                  : JARI_WORDS_AS("exam-room", "{taken} of {usable} seat[|s] in use"),
              section->taken, section->usable);
    if (rule)
        JARI_WORD(line, language, "Rule: {rule}",
                  jari_rule_words(rule, section->room, language, words));
    jari_print_to(remark, REMARK_BYTES, "%s%s%s", use, rule ? "  ·  " : "", line);
    const char *what = is_classroom(section) ? JARI_WORDS_AS("classroom", "Seating chart")
                                             : JARI_WORDS_AS("exam-room", "Seating chart");
    return (struct heading){jari_room_name(section->room), jari_translate(language, what), remark,
                            0};
}

unsigned jari_count_chart_pages(const struct section *section)
{
    unsigned parts[MOST_PARTS];
    struct layout layout = best_layout(section, has_names(section), MOST_BANDS);
    unsigned count = list_parts(section, &layout.drawing, parts);
    return count + (count > 1);
}

/* The locator goes in the space that the heading reserves, if it does. */
static jari_status draw_page(const struct section *section, const struct layout *layout,
                             unsigned part, struct heading heading, jari_error *error)
{
    struct frame *frame = &section->document->frame;
    JARI_TRY(jari_page_begin(frame, layout->landscape, heading, error));
    jari_box body = jari_page_body(frame, jari_paper_size(frame, layout->landscape));
    if (heading.reserved > 0)
        jari_draw_locator(section, &layout->drawing, part,
                          (jari_box){body.x + body.width - LOCATOR_WIDTH, body.x, LOCATOR_WIDTH,
                                     body.y - body.x - 8});
    jari_draw_seats(section, &layout->drawing, part, body);
    return frame->pen.end_page(frame->pen.context, error);
}

jari_status jari_draw_chart_pages(const struct section *section, jari_error *error)
{
    unsigned parts[MOST_PARTS] = {0};
    struct layout layout = best_layout(section, has_names(section), MOST_BANDS);
    unsigned count = list_parts(section, &layout.drawing, parts);
    char remark[REMARK_BYTES], what[96];
    struct heading heading = heading_of(section, remark);
    if (count == 1)
        return draw_page(section, &layout, parts[0], heading, error);
    const char *chart = heading.what;
    struct layout overview = best_layout(section, false, 1);
    heading.what = JARI_WORD(what, section->pen->language, "{chart}: overview", chart);
    JARI_TRY(draw_page(section, &overview, 0, heading, error));
    heading.reserved = LOCATOR_WIDTH + 10;
    for (unsigned i = 0; i < count; i++) {
        JARI_WORD(what, section->pen->language, "{chart}: part {part} of {count}", chart, i + 1,
                  count);
        JARI_TRY(draw_page(section, &layout, parts[i], heading, error));
    }
    return JARI_OK;
}

static struct drawing picture_drawing(const struct section *section)
{
    const struct floor *floor = &section->floor;
    struct drawing drawing = {has_names(section), 0, 0, 1, 1};
    struct size least = jari_least_box(section, drawing.named);
    double x = PICTURE_EASE * least.width / floor->seat_width;
    double y = PICTURE_EASE * least.height / floor->seat_depth;
    x = fmax(x, y / fmin(floor->stretch, 1.3));
    y = fmax(y, x / fmin(floor->stretch, 1.7));
    double width = x * (floor->width + floor->reach_x), depth = y * (floor->depth + floor->reach_y);
    double zoom =
        fmin(fmax(1, PICTURE_WIDTH / fmax(width, depth)), PICTURE_EXTENT / fmax(width, depth));
    drawing.scale_x = x * zoom;
    drawing.scale_y = y * zoom;
    restrain(&drawing, floor);
    return drawing;
}

struct size jari_picture_size(const struct section *section)
{
    const struct floor *floor = &section->floor;
    struct drawing drawing = picture_drawing(section);
    struct size body = {fmax(drawing.scale_x * (floor->width + floor->reach_x), PICTURE_WIDTH),
                        drawing.scale_y * (floor->depth + floor->reach_y) + FURNITURE_HEIGHT};
    struct size page = jari_page_around(&section->document->frame, body);
    /* A room that was scaled to a whole width may miss it in the last bit. */
    return (struct size){ceil(page.width - 1e-6), ceil(page.height - 1e-6)};
}

void jari_draw_picture(const struct section *section, struct size size)
{
    char remark[REMARK_BYTES];
    const struct frame *frame = &section->document->frame;
    struct drawing drawing = picture_drawing(section);
    jari_draw_frame(frame, size, heading_of(section, remark));
    jari_draw_seats(section, &drawing, 0, jari_page_body(frame, size));
}

jari_status jari_prepare_chart(struct section *section, jari_error *error)
{
    const struct floor *floor = &section->floor;
    bool paged = section->pen->paged;
    if (has_names(section) && best_layout(section, true, 1).ease < AMPLE_EASE)
        jari_floor_widen(&section->floor);
    double ease = paged ? best_layout(section, has_names(section), MOST_BANDS).ease
                        : ease_of(section, picture_drawing(section));
    if (ease >= LEAST_EASE)
        return JARI_OK;
    return JARI_FAIL_AT(error, jari_room_name(section->room), 0, "room-too-large-for-chart",
                        "the room is {width} seats wide and {depth} deep, which is too large for a "
                        "legible chart; check for a misplaced seat, or write a {extension}",
                        jari_decimal(floor->width / floor->seat_width + 1, 0),
                        jari_decimal(floor->depth / floor->seat_depth + 1, 0),
                        paged ? ".csv" : ".pdf");
}
