/* Fits a room's chart to paper, or a picture to the chart. */
#include "base/messages/error.h"
#include "paper/pages.h"
#include "paper/seats.h"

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
    return section->taken && (section->document->roster || section->has_versions);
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
    const struct document *document = section->document;
    struct box body = jari_page_body(document, jari_paper_size(document, landscape));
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

static const char *remark_on(const struct section *section, char text[REMARK_BYTES])
{
    const jari_rule *rule = section->document->options.rule;
    char words[JARI_RULE_TEXT_BYTES] = "";
    if (rule)
        jari_rule_describe(rule, section->room, words);
    jari_print_to(text, REMARK_BYTES, "%u of %u seat%s in use%s%s", section->taken, section->usable,
                  jari_plural(section->usable), rule ? "  ·  Rule: " : "", words);
    return text;
}

unsigned jari_count_chart_pages(const struct section *section)
{
    unsigned parts[MOST_PARTS];
    struct layout layout = best_layout(section, has_names(section), MOST_BANDS);
    unsigned count = list_parts(section, &layout.drawing, parts);
    return count + (count > 1);
}

static void draw_page(struct section *section, const struct layout *layout, unsigned part,
                      const char *what, bool with_locator)
{
    char remark[REMARK_BYTES];
    struct size page = jari_paper_size(section->document, layout->landscape);
    struct box body = jari_page_begin(section, page, what, remark_on(section, remark),
                                      with_locator ? LOCATOR_WIDTH + 10 : 0);
    if (with_locator)
        jari_draw_locator(section, &layout->drawing, part,
                          (struct box){body.x + body.width - LOCATOR_WIDTH, body.x, LOCATOR_WIDTH,
                                       body.y - body.x - 8});
    jari_draw_seats(section, &layout->drawing, part, body);
    cairo_show_page(section->document->pen.cairo);
}

void jari_draw_chart_pages(struct section *section)
{
    unsigned parts[MOST_PARTS] = {0};
    struct layout layout = best_layout(section, has_names(section), MOST_BANDS);
    unsigned count = list_parts(section, &layout.drawing, parts);
    if (count == 1) {
        draw_page(section, &layout, parts[0], "Seating chart", false);
        return;
    }
    struct layout overview = best_layout(section, false, 1);
    draw_page(section, &overview, 0, "Seating chart: overview", false);
    for (unsigned i = 0; i < count; i++) {
        char what[64];
        jari_print_to(what, sizeof what, "Seating chart: part %u of %u", i + 1, count);
        draw_page(section, &layout, parts[i], what, true);
    }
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
    return jari_page_around(section->document, body);
}

void jari_draw_picture(struct section *section, struct size size)
{
    char remark[REMARK_BYTES];
    struct drawing drawing = picture_drawing(section);
    jari_draw_seats(section, &drawing, 0,
                    jari_page_draw(section, size, "Seating chart", remark_on(section, remark), 0));
}

jari_status jari_prepare_chart(struct section *section, jari_format format, jari_error *error)
{
    if (has_names(section) && best_layout(section, true, 1).ease < AMPLE_EASE)
        jari_floor_widen(&section->floor);
    double ease = format == JARI_FORMAT_PDF
                      ? best_layout(section, has_names(section), MOST_BANDS).ease
                      : ease_of(section, picture_drawing(section));
    if (ease >= LEAST_EASE)
        return JARI_OK;
    return PROSE_FAIL_AT(error, jari_room_name(section->room), 0,
                         "the room is %.0f seats wide and %.0f deep, which is too large for a "
                         "legible chart; check for a misplaced seat, or write a %s",
                         section->floor.width / section->floor.seat_width + 1,
                         section->floor.depth / section->floor.seat_depth + 1,
                         format == JARI_FORMAT_PDF ? ".csv" : ".pdf");
}
