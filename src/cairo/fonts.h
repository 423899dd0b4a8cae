/* Measures and draws lines of text, with pango. */
#ifndef JARI_CAIRO_FONTS_H
#define JARI_CAIRO_FONTS_H

#include <jari/pen.h>
#include <pango/pangocairo.h>

struct fonts {
    struct face {
        PangoLayout *blank;  /* each text's layout is a copy of this */
        PangoFont *font;     /* the first choice */
        GHashTable *layouts; /* by their text, since a name is measured and drawn several times */
    } faces[2];              /* plain and bold */
    uint32_t missing;        /* the first character that no font had, or 0 */
};

/* Close the fonts even if this fails. */
jari_status jari_fonts_open(struct fonts *fonts, jari_language language, jari_error *error);
void jari_fonts_close(struct fonts *fonts);

/* Fails, naming a package that has the font, if any text drawn so far lacked a glyph. */
jari_status jari_fonts_check(const struct fonts *fonts, jari_error *error);

/* As a pen's measure and text, in cairo's present colour. */
double jari_fonts_measure(struct fonts *fonts, const char *text, bool bold);
void jari_fonts_draw(struct fonts *fonts, cairo_t *cairo, const char *text, double x, double y,
                     jari_text_style style);

#endif
