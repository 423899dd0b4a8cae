/* Lays a card out on one sheet: upright, or on its side if that gives much larger letters. A cell
 * says its part by its lightness and its weight, so that it reads in grey and from a step away. */
#include "paper/card/card.h"

#include "base/messages/error.h"
#include "paper/page.h"
#include "paper/svg.h"

#include <math.h>
#include <string.h>

#define TITLES_HEIGHT 24.0
#define TALLEST_ROW 58.0
#define LARGEST_POINTS 26.0
#define LONGEST_NAME 11.0 /* in a font of 1 point; a longer one is wrapped or made smaller */
#define LONGEST_CELL 4.0
#define MARGINS 0.7 /* of a cell, likewise */
#define SHOWN_SCALE 0.75

enum { SLOT, NUMBER, NAME, SHOWN, INNING = SHOWN + JARI_MAX_CARD_COLUMNS };
enum { COLUMNS = INNING + CARD_INNINGS };

struct layout {
    const jari_card *card;
    const jari_pen *pen;
    bool landscape;
    jari_box body;
    double points, row_height;
    double widths[COLUMNS]; /* 0 hides a column */
};

static const char *text_at(const struct layout *layout, const struct card_row *row, unsigned column,
                           char digits[JARI_NUMBER_BYTES])
{
    jari_language language = layout->pen->language;
    if (column == SLOT)
        return row->slot ? jari_print_number(digits, row->slot) : NULL;
    if (column == NUMBER)
        return row->number;
    if (column == NAME)
        return row->name ? row->name : jari_translate(language, JARI_WORDS("Automatic out"));
    if (column < INNING)
        return row->shown[column - SHOWN];
    enum part part = row->cells[column - INNING].part;
    return part == PART_BENCH  ? jari_translate(language, JARI_WORDS("Bench"))
           : part != PART_AWAY ? row->cells[column - INNING].position
           : row->name         ? jari_translate(language, JARI_WORDS("away"))
                               : NULL;
}

static bool is_position(const struct card_row *row, unsigned column)
{
    enum part part = column < INNING ? PART_AWAY : row->cells[column - INNING].part;
    return part == PART_INFIELD || part == PART_OUTFIELD;
}

/* In a font of 1 point. The words for the bench and for absence are small, and take what there is.
 */
static double width_of(const struct layout *layout, unsigned column)
{
    const jari_card *card = layout->card;
    double widest = column >= SHOWN && column - SHOWN < card->shown_count ? 1.5 : 0;
    for (const struct card_row *row = card->rows; row < card->rows + card->row_count; row++) {
        char digits[JARI_NUMBER_BYTES];
        const char *text = text_at(layout, row, column, digits);
        if (text && (column < INNING || is_position(row, column)))
            widest =
                fmax(fmax(widest, 1.3), jari_measure_text(layout->pen, text, strlen(text), true));
    }
    widest = fmin(widest, column == NAME ? LONGEST_NAME : LONGEST_CELL);
    widest *= column >= SHOWN && column < INNING ? SHOWN_SCALE : 1;
    return widest > 0 ? widest + MARGINS : 0;
}

static struct layout lay_out(const jari_card *card, const struct frame *frame, bool landscape)
{
    struct layout layout = {card, &frame->pen, landscape,
                            .body = jari_paper_body(frame, landscape)};
    double *widths = layout.widths, cell = 1.3 + MARGINS, total = 0;
    for (unsigned column = INNING; column < INNING + card->innings; column++)
        cell = fmax(cell, width_of(&layout, column));
    for (unsigned column = 0; column < INNING + card->innings; column++)
        total += widths[column] = column < INNING ? width_of(&layout, column) : cell;
    layout.row_height = fmin((layout.body.height - TITLES_HEIGHT) / card->row_count, TALLEST_ROW);
    layout.points = fmin(fmin(layout.body.width / total, 0.62 * layout.row_height), LARGEST_POINTS);
    /* What is to spare goes to the innings, or without them to the names. */
    double spare = layout.body.width - total * layout.points;
    for (unsigned column = 0; column < COLUMNS; column++)
        widths[column] *= layout.points;
    for (unsigned column = INNING; column < INNING + card->innings; column++)
        widths[column] += 0.8 * spare / card->innings;
    widths[NAME] += card->innings ? 0.2 * spare : spare;
    return layout;
}

static jari_box inset(jari_box box, double by)
{
    return (jari_box){box.x + by, box.y + 1, box.width - 2 * by, box.height - 2};
}

static void draw_title(const struct layout *layout, unsigned column, jari_box box)
{
    static const char *const words[] = {[SLOT] = JARI_WORDS_AS("on-card", "Order"),
                                        [NUMBER] = JARI_WORDS_AS("on-card", "No."),
                                        [NAME] = JARI_WORDS("Player")};
    char digits[JARI_NUMBER_BYTES];
    const char *title = column < SHOWN    ? jari_translate(layout->pen->language, words[column])
                        : column < INNING ? layout->card->shown[column - SHOWN]
                                          : jari_print_number(digits, column - INNING + 1);
    jari_text_style style = {column < INNING ? 10 : 16, DARK_BLUE,
                             column == NAME ? JARI_ALIGN_LEFT : JARI_ALIGN_CENTRE, true};
    box = inset(box, column == NAME ? MARGINS / 2 * layout->points : 1);
    style.points = fmax(jari_largest_points(layout->pen, title, box, style), SMALLEST_TEXT);
    jari_draw_text(layout->pen, title, box, style);
}

static void draw_cell(const struct layout *layout, const struct card_row *row, unsigned column,
                      jari_box box)
{
    const jari_pen *pen = layout->pen;
    char digits[JARI_NUMBER_BYTES];
    const char *text = text_at(layout, row, column, digits);
    jari_text_style style = {layout->points, BLACK, JARI_ALIGN_CENTRE, column == NAME && row->name};
    double margin = 2;
    if (column == SLOT) { /* set off from the jersey number beside it */
        style.colour = DARK_BLUE;
        style.points *= SHOWN_SCALE;
        pen->fill(pen->context, &box, 1, LIGHT_BLUE);
    } else if (column == NAME) {
        style.align = JARI_ALIGN_LEFT;
        margin = MARGINS / 2 * layout->points - 0.5;
    } else if (column >= SHOWN && column < INNING) {
        style.points *= SHOWN_SCALE;
    } else if (column >= INNING) {
        enum part part = row->cells[column - INNING].part;
        style.bold = part == PART_INFIELD;
        style.points *= is_position(row, column) ? 1 : 0.6;
        style.colour = part == PART_AWAY ? DARK_GREY : BLACK;
        if (part == PART_BENCH)
            pen->fill(pen->context, &box, 1, MID_GREY);
    }
    if (!text)
        return;
    box = inset(box, margin);
    style.points = fmax(jari_largest_points(pen, text, box, style), SMALLEST_TEXT);
    jari_draw_text(pen, text, box, style);
}

/* Every third line is heavier, to keep the eye on its row and in its inning. */
static void draw_lines(const struct layout *layout)
{
    const jari_pen *pen = layout->pen;
    const jari_card *card = layout->card;
    jari_box body = layout->body;
    double x = body.x, top = body.y + TITLES_HEIGHT;
    double height = TITLES_HEIGHT + layout->row_height * card->row_count;
    pen->line(pen->context, (jari_box){body.x, body.y, body.width, 0}, 1.4, BLACK);
    for (unsigned row = 0; row <= card->row_count; row++) {
        bool is_heavy = row % 3 == 0 || row == card->row_count;
        pen->line(pen->context, (jari_box){body.x, top + row * layout->row_height, body.width, 0},
                  is_heavy ? 1.4 : 0.5, is_heavy ? BLACK : DARK_GREY);
    }
    for (unsigned column = 0; column < COLUMNS; x += layout->widths[column++]) {
        bool is_heavy = x == body.x || (column >= INNING && (column - INNING) % 3 == 0);
        if (layout->widths[column] > 0)
            pen->line(pen->context, (jari_box){x, body.y, 0, height}, is_heavy ? 1.4 : 0.5,
                      is_heavy ? BLACK : DARK_GREY);
    }
    pen->line(pen->context, (jari_box){body.x + body.width, body.y, 0, height}, 1.4, BLACK);
}

static void draw_table(const struct layout *layout)
{
    const jari_card *card = layout->card;
    jari_box box = layout->body;
    box.height = TITLES_HEIGHT;
    layout->pen->fill(layout->pen->context, &box, 1, LIGHT_BLUE);
    for (unsigned row = 0; row <= card->row_count; row++) {
        box.x = layout->body.x;
        for (unsigned column = 0; column < COLUMNS; column++, box.x += box.width) {
            box.width = layout->widths[column];
            if (box.width > 0 && row)
                draw_cell(layout, &card->rows[row - 1], column, box);
            else if (box.width > 0)
                draw_title(layout, column, box);
        }
        box.y += box.height;
        box.height = layout->row_height;
    }
    draw_lines(layout);
}

jari_status jari_card_draw(const jari_card *card, const jari_pen *pen, jari_error *error)
{
    if (!card || !pen)
        return JARI_FAIL_NULL(error);
    char remark[200] = "";
    struct frame frame = {.title = card->title, .subtitle = card->subtitle, .note = ""};
    JARI_TRY(jari_frame_adopt(&frame, pen, card->paper, error));
    pen = &frame.pen;
    if (card->innings)
        JARI_WORD(remark, pen->language, "Positions by inning. The infield is in bold.");
    if (card->breaks)
        JARI_WORD(remark, pen->language, "This plan breaks the rules {count} time[|s].",
                  card->breaks);
    struct layout upright = lay_out(card, &frame, false), turned = lay_out(card, &frame, true);
    const struct layout *layout = turned.points > 1.25 * upright.points ? &turned : &upright;
    JARI_TRY(jari_document_begin(&frame, JARI_WORDS("Lineup card"), error));
    struct heading heading = {jari_translate(pen->language, JARI_WORDS("Lineup card")),
                              .remark = remark};
    JARI_TRY(jari_page_begin(&frame, layout->landscape, heading, error));
    draw_table(layout);
    JARI_TRY(pen->end_page(pen->context, error));
    return pen->end_document(pen->context, error);
}

jari_status jari_card_write_svg(const jari_card *card, const jari_svg_options *svg,
                                const jari_output *output, jari_error *error)
{
    if (!card || !output)
        return JARI_FAIL_NULL(error);
    struct svg state;
    jari_pen pen = jari_svg_pen(&state, svg, output);
    return jari_card_draw(card, &pen, error);
}
