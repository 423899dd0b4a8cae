/* Draws text that fits its box. Lengths are in points, and y grows down the page. */
#ifndef JARI_CAIRO_PEN_H
#define JARI_CAIRO_PEN_H

#include <jari/core.h>
#include <pango/pangocairo.h>

struct box {
    double x, y, width, height;
};

/* Colours are 0xRRGGBB. They differ in lightness too, for printers that have only black. */
enum colour {
    BLACK = 0x111111,
    DARK_GREY = 0x555555,
    GREY = 0x999999,
    MID_GREY = 0xcccccc,
    LIGHT_GREY = 0xf0f0f0,
    WHITE = 0xffffff,
    DARK_BLUE = 0x1f3a5f,
    LIGHT_BLUE = 0xe3edf9
};

struct style {
    double size; /* text that does not fit is wrapped, then made smaller, and at last cut short */
    enum colour colour;
    PangoAlignment align;
    bool bold;
};

#define SMALLEST_TEXT 5.5

struct pen {
    cairo_t *cairo;          /* the caller's */
    PangoLayout *layouts[2]; /* plain and bold */
    PangoFont *fonts[2];     /* the first choice of each */
    uint32_t missing;        /* the first character that no font had, or 0 */
};

/* Close the pen even if this fails. */
jari_status jari_pen_open(struct pen *pen, jari_error *error);
void jari_pen_close(struct pen *pen);

/* Fails, naming a package that has the font, if any text so far lacked a glyph. */
jari_status jari_pen_check(const struct pen *pen, jari_error *error);

/* On one line, at a size of 1. Text is never markup. */
double jari_pen_measure(struct pen *pen, const char *text, size_t length, bool bold);

/* Centres the text between the top and the bottom of the box. */
void jari_pen_write(struct pen *pen, const char *text, struct box box, struct style style);

void jari_pen_colour(struct pen *pen, enum colour colour);
void jari_pen_line(struct pen *pen, struct box from_by, double thickness, enum colour colour);
void jari_pen_fill(struct pen *pen, struct box box, enum colour colour);

#endif
