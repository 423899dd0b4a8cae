/* All text is laid out at one size and scaled as it is drawn: each new size would cost pango
 * another search through the installed fonts. */
#include "cairo/fonts.h"

#include "base/messages/error.h"

#include <string.h>

#define LAYOUT_SIZE 16.0

enum { LONGEST_CODE = 32, MOST_LAYOUTS = 8192 };

static PangoLayout *new_layout(PangoContext *context, const char *families, PangoWeight weight)
{
    PangoLayout *layout = pango_layout_new(context);
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, families);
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

/* A font map of its own and no hinting: nothing depends on the desktop. Nor may the regional forms
 * of Han depend on the locale. fontconfig would choose a font by it, so the families name a region.
 * pango would shape by it any script that it knows a language to lack, as "ko" and "en" lack Han,
 * so the languages go by codes that it has no list of scripts for. */
jari_status jari_fonts_open(struct fonts *fonts, jari_language language, jari_error *error)
{
    bool korean = language == JARI_KOREAN;
    const char *families = korean ? "DejaVu Sans,NanumGothic,Noto Sans CJK KR,sans-serif"
                                  : "DejaVu Sans,NanumGothic,Noto Sans CJK JP,sans-serif";
    PangoFontMap *map = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(map);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_context_set_language(context, pango_language_from_string(korean ? "kor" : "eng"));
    *fonts = (struct fonts){0};
    for (int bold = 0; bold < 2; bold++) {
        struct face *face = &fonts->faces[bold];
        face->blank = new_layout(context, families, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
        face->font =
            pango_font_map_load_font(map, context, pango_layout_get_font_description(face->blank));
        face->layouts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    }
    g_object_unref(context);
    g_object_unref(map);
    if (!fonts->faces[false].font || !fonts->faces[true].font)
        return JARI_FAIL(error, JARI_BAD_INPUT, "no-fonts",
                         "no fonts are installed; install fonts-dejavu-core and fonts-nanum");
    return JARI_OK;
}

void jari_fonts_close(struct fonts *fonts)
{
    for (struct face *face = fonts->faces; face < fonts->faces + 2; face++) {
        g_hash_table_destroy(face->layouts);
        g_object_unref(face->blank);
        if (face->font)
            g_object_unref(face->font);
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

jari_status jari_fonts_check(const struct fonts *fonts, jari_error *error)
{
    if (!fonts->missing)
        return JARI_OK;
    char character[8] = "", code[16];
    jari_print_to(code, sizeof code, "U+%04X", fonts->missing);
    g_unichar_to_utf8(fonts->missing, character);
    return JARI_FAIL(
        error, JARI_BAD_INPUT, "no-font-for-character",
        "no installed font has the character '{character}' ({code}); install the package {package}",
        character, code, package_for(fonts->missing));
}

static void note_missing(struct fonts *fonts, PangoLayout *layout)
{
    if (fonts->missing || !pango_layout_get_unknown_glyphs_count(layout))
        return;
    fonts->missing = 0xfffd;
    for (GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next)
        for (GSList *run = ((PangoLayoutLine *)line->data)->runs; run; run = run->next) {
            const PangoGlyphString *glyphs = ((PangoGlyphItem *)run->data)->glyphs;
            for (int i = 0; i < glyphs->num_glyphs; i++) {
                PangoGlyph glyph = glyphs->glyphs[i].glyph;
                if (glyph & PANGO_GLYPH_UNKNOWN_FLAG && glyph != PANGO_GLYPH_INVALID_INPUT) {
                    fonts->missing = glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
                    return;
                }
            }
        }
}

/* Text that is ready to draw: a layout, or else a code's glyphs. Its width is at LAYOUT_SIZE. */
struct shaped {
    PangoLayout *layout;
    cairo_scaled_font_t *font;
    cairo_glyph_t glyphs[LONGEST_CODE];
    int count;
    double width;
};

/* Most of a document's texts are labels, ids and versions, which need no shaping or fallback.
 * Going round pango for those is much faster. False if the text is not of that kind. */
static bool shape_code(const struct face *face, const char *text, struct shaped *shaped)
{
    size_t length = strspn(text, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZv-");
    if (text[length] || length > LONGEST_CODE || !strpbrk(text, "0123456789"))
        return false;
    cairo_glyph_t *glyphs = shaped->glyphs;
    shaped->count = LONGEST_CODE;
    shaped->font = pango_cairo_font_get_scaled_font((PangoCairoFont *)face->font);
    if (!shaped->font ||
        cairo_scaled_font_text_to_glyphs(shaped->font, 0, 0, text, (int)length, &glyphs,
                                         &shaped->count, NULL, NULL, NULL) != CAIRO_STATUS_SUCCESS)
        return false;
    for (int i = 0; i < shaped->count; i++)
        if (!glyphs[i].index)
            return false;
    cairo_text_extents_t extents;
    cairo_scaled_font_glyph_extents(shaped->font, glyphs, shaped->count, &extents);
    shaped->width = extents.x_advance;
    return true;
}

static void shape(const struct face *face, const char *text, struct shaped *shaped)
{
    *shaped = (struct shaped){0};
    if (shape_code(face, text, shaped))
        return;
    shaped->layout = g_hash_table_lookup(face->layouts, text);
    if (!shaped->layout) {
        if (g_hash_table_size(face->layouts) == MOST_LAYOUTS)
            g_hash_table_remove_all(face->layouts);
        shaped->layout = pango_layout_copy(face->blank);
        pango_layout_set_text(shaped->layout, text, -1);
        g_hash_table_insert(face->layouts, g_strdup(text), shaped->layout);
    }
    int width = 0;
    pango_layout_get_size(shaped->layout, &width, NULL);
    shaped->width = pango_units_to_double(width);
}

double jari_fonts_measure(struct fonts *fonts, const char *text, bool bold)
{
    struct shaped shaped;
    shape(&fonts->faces[bold], text, &shaped);
    return shaped.width / LAYOUT_SIZE;
}

void jari_fonts_draw(struct fonts *fonts, cairo_t *cairo, const char *text, double x, double y,
                     jari_text_style style)
{
    struct shaped shaped;
    shape(&fonts->faces[style.bold], text, &shaped);
    double scale = style.points / LAYOUT_SIZE;
    cairo_save(cairo);
    cairo_translate(cairo, x - shaped.width * scale * (style.align - JARI_ALIGN_LEFT) / 2, y);
    cairo_scale(cairo, scale, scale);
    if (shaped.layout) {
        note_missing(fonts, shaped.layout);
        cairo_move_to(cairo, 0, 0);
        pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(shaped.layout, 0));
        cairo_new_path(cairo);
    } else {
        cairo_set_scaled_font(cairo, shaped.font);
        cairo_show_glyphs(cairo, shaped.glyphs, shaped.count);
    }
    cairo_restore(cairo);
}
