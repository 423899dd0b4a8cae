/* All text is laid out at one size and scaled as it is drawn: each new size would cost pango
 * another search through the installed fonts. */
#include "cairo/pen.h"

#include "base/memory.h"
#include "base/messages/error.h"

#include <math.h>
#include <string.h>

#define FAMILIES "DejaVu Sans,NanumGothic,sans-serif"
#define LAYOUT_SIZE 16.0
#define SHRINK 0.92
#define HALF_CAPITAL 0.365 /* of the size: from the baseline to the middle of a capital */

enum { TEXT_BYTES = 1024, LONGEST_CODE = 32 };

static PangoLayout *new_layout(PangoContext *context, PangoWeight weight)
{
    PangoLayout *layout = pango_layout_new(context);
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, FAMILIES);
    pango_font_description_set_weight(font, weight);
    pango_font_description_set_absolute_size(font, LAYOUT_SIZE * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    /* Else a right-to-left name would swap the sides that a column is aligned to. */
    pango_layout_set_auto_dir(layout, FALSE);
    /* A ligature would keep a search of the PDF from finding "Griffin". */
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_features_new("liga=0"));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
    return layout;
}

jari_status jari_pen_open(struct pen *pen, jari_error *error)
{
    *pen = (struct pen){0};
    /* A font map of its own, a fixed language and no hinting: nothing depends on the desktop. */
    PangoFontMap *fonts = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(fonts);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_context_set_language(context, pango_language_from_string("en"));
    for (int bold = 0; bold < 2; bold++) {
        pen->layouts[bold] = new_layout(context, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
        pen->fonts[bold] = pango_font_map_load_font(
            fonts, context, pango_layout_get_font_description(pen->layouts[bold]));
    }
    g_object_unref(context);
    g_object_unref(fonts);
    if (!pen->fonts[false] || !pen->fonts[true])
        return PROSE_FAIL(error, JARI_BAD_INPUT,
                          "no fonts are installed; install fonts-dejavu-core and fonts-nanum");
    return JARI_OK;
}

void jari_pen_close(struct pen *pen)
{
    for (int bold = 0; bold < 2; bold++) {
        if (pen->fonts[bold])
            g_object_unref(pen->fonts[bold]);
        if (pen->layouts[bold])
            g_object_unref(pen->layouts[bold]);
    }
}

static const char *package_for(uint32_t character)
{
    switch (g_unichar_get_script(character)) {
    case G_UNICODE_SCRIPT_HANGUL:
        return "fonts-nanum";
    case G_UNICODE_SCRIPT_HAN:
    case G_UNICODE_SCRIPT_HIRAGANA:
    case G_UNICODE_SCRIPT_KATAKANA:
    case G_UNICODE_SCRIPT_BOPOMOFO:
        return "fonts-noto-cjk";
    case G_UNICODE_SCRIPT_LATIN:
    case G_UNICODE_SCRIPT_GREEK:
    case G_UNICODE_SCRIPT_CYRILLIC:
        return "fonts-dejavu-core";
    default:
        return character >= 0x1f300 && character < 0x1fb00 ? "fonts-noto-color-emoji"
                                                           : "fonts-noto-core";
    }
}

jari_status jari_pen_check(const struct pen *pen, jari_error *error)
{
    if (!pen->missing)
        return JARI_OK;
    char character[8] = "";
    g_unichar_to_utf8(pen->missing, character);
    return PROSE_FAIL(error, JARI_BAD_INPUT,
                      "no installed font has the character '%s' (U+%04X); install the package %s",
                      character, pen->missing, package_for(pen->missing));
}

static void note_missing(struct pen *pen, PangoLayout *layout)
{
    if (pen->missing || !pango_layout_get_unknown_glyphs_count(layout))
        return;
    pen->missing = 0xfffd;
    for (GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next)
        for (GSList *run = ((PangoLayoutLine *)line->data)->runs; run; run = run->next) {
            const PangoGlyphString *glyphs = ((PangoGlyphItem *)run->data)->glyphs;
            for (int i = 0; i < glyphs->num_glyphs; i++) {
                PangoGlyph glyph = glyphs->glyphs[i].glyph;
                if (glyph & PANGO_GLYPH_UNKNOWN_FLAG && glyph != PANGO_GLYPH_INVALID_INPUT) {
                    pen->missing = glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
                    return;
                }
            }
        }
}

static PangoLayout *lay_out(struct pen *pen, const char *text, size_t length, bool bold)
{
    char printable[TEXT_BYTES];
    length = JARI_MIN(length, sizeof printable - 1);
    memcpy(printable, text, length);
    printable[length] = '\0';
    jari_make_printable(printable);
    PangoLayout *layout = pen->layouts[bold];
    pango_layout_set_width(layout, -1);
    pango_layout_set_alignment(layout, PANGO_ALIGN_LEFT);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_NONE);
    pango_layout_set_text(layout, printable, -1);
    return layout;
}

/* The laid-out text at a size of 1. */
static struct box extent_of(PangoLayout *layout)
{
    PangoRectangle extent;
    pango_layout_get_extents(layout, NULL, &extent);
    double unit = LAYOUT_SIZE * PANGO_SCALE;
    return (struct box){extent.x / unit, extent.y / unit, extent.width / unit,
                        extent.height / unit};
}

double jari_pen_measure(struct pen *pen, const char *text, size_t length, bool bold)
{
    return extent_of(lay_out(pen, text, length, bold)).width;
}

static int in_layout_units(double length, double size)
{
    return (int)(length / size * LAYOUT_SIZE * PANGO_SCALE);
}

/* Returns the size at which the text, now wrapped or cut as need be, fits the box. */
static double fit(PangoLayout *layout, const char *text, struct box box, struct style style)
{
    double on_one_line = box.width / extent_of(layout).width;
    double smallest = fmin(SMALLEST_TEXT, style.size);
    if (on_one_line >= style.size)
        return style.size;
    /* Hangul may break after any syllable, which is no way to write a name. */
    bool may_wrap = strpbrk(text, " -") != NULL;
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD);
    for (int step = 0;; step++) {
        double size = fmax(style.size * pow(SHRINK, step), smallest);
        if (on_one_line >= size) {
            pango_layout_set_width(layout, -1);
            return size;
        }
        if (may_wrap && box.height >= 2 * size) {
            pango_layout_set_alignment(layout, style.align);
            pango_layout_set_width(layout, in_layout_units(box.width, size));
            struct box extent = extent_of(layout);
            if (extent.width * size <= box.width && extent.height * size <= box.height)
                return size;
        }
        if (size == smallest)
            break;
    }
    pango_layout_set_alignment(layout, style.align);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, in_layout_units(box.width, smallest));
    pango_layout_set_height(layout, in_layout_units(box.height, smallest));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    return smallest;
}

/* Until cairo_restore, the origin is where the text begins, and the unit is the layout's. The text
 * is `width` wide at a size of 1, and its middle is `middle` below the origin. */
static void move_into(struct pen *pen, struct box box, struct style style, double width,
                      double middle)
{
    double spare = box.width - width * style.size;
    double left = style.align == PANGO_ALIGN_LEFT     ? 0
                  : style.align == PANGO_ALIGN_CENTER ? spare / 2
                                                      : spare;
    cairo_save(pen->cairo);
    jari_pen_colour(pen, style.colour);
    cairo_translate(pen->cairo, box.x + left, box.y + box.height / 2 - middle * style.size);
    cairo_scale(pen->cairo, style.size / LAYOUT_SIZE, style.size / LAYOUT_SIZE);
}

/* Most of a document's texts are labels, ids and versions, which need no shaping or fallback.
 * Going round pango for those is much faster. False if the text is not of that kind. */
static bool write_code(struct pen *pen, const char *text, struct box box, struct style style)
{
    size_t length = strspn(text, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZv-");
    cairo_scaled_font_t *font =
        pango_cairo_font_get_scaled_font((PangoCairoFont *)pen->fonts[style.bold]);
    if (text[length] || length > LONGEST_CODE || !strpbrk(text, "0123456789") || !font)
        return false;
    cairo_glyph_t room[LONGEST_CODE], *glyphs = room;
    int count = LONGEST_CODE;
    if (cairo_scaled_font_text_to_glyphs(font, 0, 0, text, (int)length, &glyphs, &count, NULL, NULL,
                                         NULL) != CAIRO_STATUS_SUCCESS)
        return false;
    for (int i = 0; i < count; i++)
        if (!glyphs[i].index)
            return false;
    cairo_text_extents_t extents;
    cairo_scaled_font_glyph_extents(font, glyphs, count, &extents);
    if (extents.x_advance / LAYOUT_SIZE * style.size > box.width)
        return false;
    move_into(pen, box, style, extents.x_advance / LAYOUT_SIZE, -HALF_CAPITAL);
    cairo_set_scaled_font(pen->cairo, font);
    cairo_show_glyphs(pen->cairo, glyphs, count);
    cairo_restore(pen->cairo);
    return true;
}

void jari_pen_write(struct pen *pen, const char *text, struct box box, struct style style)
{
    if (!text || !*text || !(box.width > 0) || write_code(pen, text, box, style))
        return;
    PangoLayout *layout = lay_out(pen, text, strlen(text), style.bold);
    style.size = fit(layout, text, box, style);
    note_missing(pen, layout);
    struct box extent = extent_of(layout);
    /* One line goes by its baseline, so that all fonts stand level. */
    double middle =
        pango_layout_get_line_count(layout) > 1
            ? extent.height / 2
            : pango_layout_get_baseline(layout) / LAYOUT_SIZE / PANGO_SCALE - HALF_CAPITAL;
    move_into(pen, box, style, extent.width, middle);
    cairo_move_to(pen->cairo, -extent.x * LAYOUT_SIZE, 0);
    pango_cairo_show_layout(pen->cairo, layout);
    cairo_new_path(pen->cairo);
    cairo_restore(pen->cairo);
}

void jari_pen_colour(struct pen *pen, enum colour colour)
{
    cairo_set_source_rgb(pen->cairo, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0,
                         (colour & 255) / 255.0);
}

void jari_pen_line(struct pen *pen, struct box from_by, double thickness, enum colour colour)
{
    jari_pen_colour(pen, colour);
    cairo_set_line_width(pen->cairo, thickness);
    cairo_move_to(pen->cairo, from_by.x, from_by.y);
    cairo_rel_line_to(pen->cairo, from_by.width, from_by.height);
    cairo_stroke(pen->cairo);
}

void jari_pen_fill(struct pen *pen, struct box box, enum colour colour)
{
    jari_pen_colour(pen, colour);
    cairo_rectangle(pen->cairo, box.x, box.y, box.width, box.height);
    cairo_fill(pen->cairo);
}
