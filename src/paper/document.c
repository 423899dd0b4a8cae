#include "paper/document.h"

#include "base/messages/error.h"

#include <cairo-pdf.h>
#include <math.h>
#include <string.h>

#define MARGIN 36.0
#define TITLE_HEIGHT 20.0
#define NAME_HEIGHT 24.0
#define REMARK_HEIGHT 22.0
#define FOOT_HEIGHT 14.0

/* Measuring is slow, so the widest words are found by their columns in a terminal. */
struct word {
    const char *text;
    size_t length, columns;
};

static struct word longest_word(const char *text)
{
    struct word longest = {text, 0, 0};
    while (*text) {
        char copy[128];
        size_t length = strcspn(text, " -");
        length += text[length] == '-';
        jari_print_to(copy, sizeof copy, "%.*s", (int)JARI_MIN(length, sizeof copy), text);
        size_t columns = jari_text_width(copy);
        if (columns > longest.columns)
            longest = (struct word){text, length, columns};
        text += length + (text[length] == ' ');
    }
    return longest;
}

static int by_columns(const void *a, const void *b)
{
    const struct word *left = a, *right = b;
    if (left->columns != right->columns)
        return left->columns < right->columns ? -1 : 1;
    return strcmp(left->text, right->text);
}

/* The widest of a sample of the words whose length is `share` of the way up the order. */
static double width_at(struct pen *pen, struct word *words, size_t count, double share, bool bold)
{
    qsort(words, count, sizeof *words, by_columns);
    size_t end = (size_t)ceil((double)count * share), first = end;
    while (first && words[first - 1].columns == words[end - 1].columns)
        first--;
    double widest = 0;
    for (size_t i = first; i < end; i += (end - first) / 32 + 1)
        widest = fmax(widest, jari_pen_measure(pen, words[i].text, words[i].length, bold));
    return widest;
}

static void measure(struct section *section, struct word *words)
{
    struct document *document = section->document;
    uint32_t size = jari_room_size(section->room);
    for (uint32_t i = 0; i < size; i++) {
        const jari_seat *seat = jari_room_seat(section->room, i);
        uint32_t person = jari_section_occupant(section, i);
        section->usable += !seat->broken;
        if (person != JARI_NONE)
            words[section->taken++] =
                longest_word(document->roster ? document->captions.texts[person] : "");
        section->has_versions |= jari_plan_place(document->plan, person).version != 0;
    }
    section->word_width = width_at(&document->pen, words, section->taken, 0.9, false);
    for (uint32_t i = 0; i < size; i++) {
        const jari_seat *seat = jari_room_seat(section->room, i);
        const char *label = seat->broken ? "x" : seat->label;
        words[i] = (struct word){label, strlen(label), jari_text_width(label)};
    }
    section->label_width = width_at(&document->pen, words, size, 1, true);
}

jari_status jari_section_survey(struct section *section, struct document *document, uint32_t room,
                                jari_error *error)
{
    *section = (struct section){
        .document = document, .room = jari_plan_room(document->plan, room), .number = room};
    uint32_t size = jari_room_size(section->room);
    if (size > JARI_MAX_CHART_SEATS)
        return PROSE_FAIL_AT(error, jari_room_name(section->room), 0,
                             "%u seats are more than the limit of %d for a chart; write a .csv, or "
                             "split the room",
                             size, JARI_MAX_CHART_SEATS);
    struct word *words = jari_allocate(size, sizeof *words);
    bool surveyed =
        words && jari_floor_survey(&section->floor, document->plan, room, document->options.view);
    if (surveyed)
        measure(section, words);
    free(words);
    return surveyed ? JARI_OK : JARI_FAIL_MEMORY(error);
}

struct size jari_paper_size(const struct document *document, bool landscape)
{
    struct size upright = document->options.paper == JARI_PAPER_LETTER
                              ? (struct size){612, 792}
                              : (struct size){595.276, 841.89};
    return landscape ? (struct size){upright.height, upright.width} : upright;
}

static double title_height(const struct document *document)
{
    return document->options.title && *document->options.title ? TITLE_HEIGHT : 0;
}

struct box jari_page_body(const struct document *document, struct size page)
{
    double top = MARGIN + title_height(document) + NAME_HEIGHT + REMARK_HEIGHT;
    return (struct box){MARGIN, top, page.width - 2 * MARGIN,
                        page.height - top - FOOT_HEIGHT - MARGIN};
}

struct size jari_page_around(const struct document *document, struct size body)
{
    struct box of_nothing = jari_page_body(document, (struct size){0, 0});
    return (struct size){body.width - of_nothing.width, body.height - of_nothing.height};
}

struct box jari_page_draw(struct section *section, struct size page, const char *what,
                          const char *remark, double reserved)
{
    struct document *document = section->document;
    struct pen *pen = &document->pen;
    struct box body = jari_page_body(document, page);
    double width = body.width - reserved, top = MARGIN + title_height(document);
    jari_pen_write(pen, document->options.title,
                   (struct box){MARGIN, MARGIN, width, TITLE_HEIGHT - 2},
                   (struct style){.size = 13, .colour = BLACK});
    jari_pen_write(pen, jari_room_name(section->room),
                   (struct box){MARGIN, top, 0.6 * width, NAME_HEIGHT},
                   (struct style){.size = 19, .colour = DARK_BLUE, .bold = true});
    jari_pen_write(pen, what, (struct box){MARGIN + 0.62 * width, top, 0.38 * width, NAME_HEIGHT},
                   (struct style){.size = 13, .colour = DARK_BLUE, .align = PANGO_ALIGN_RIGHT});
    jari_pen_write(pen, remark, (struct box){MARGIN, top + NAME_HEIGHT, width, REMARK_HEIGHT - 8},
                   (struct style){.size = 8.5, .colour = DARK_GREY});
    struct box foot = {MARGIN, page.height - MARGIN - 6, body.width - 90, 10};
    struct style small = {.size = 7.5, .colour = DARK_GREY};
    jari_pen_write(pen, document->options.note, foot, small);
    if (section->page_count > 1) {
        char number[48];
        jari_print_to(number, sizeof number, "Page %u of %u", section->page, section->page_count);
        foot.width = body.width;
        small.align = PANGO_ALIGN_RIGHT;
        jari_pen_write(pen, number, foot, small);
    }
    return body;
}

struct box jari_page_begin(struct section *section, struct size page, const char *what,
                           const char *remark, double reserved)
{
    cairo_pdf_surface_set_size(cairo_get_target(section->document->pen.cairo), page.width,
                               page.height);
    section->page++;
    return jari_page_draw(section, page, what, remark, reserved);
}
