/* Text that fits its box. */
#ifndef JARI_PAPER_TEXT_H
#define JARI_PAPER_TEXT_H

#include <jari/pen.h>

/* They differ in lightness too, for printers that have only black. */
enum {
    BLACK = 0x111111,
    DARK_GREY = 0x555555,
    GREY = 0x999999,
    MID_GREY = 0xcccccc,
    LIGHT_GREY = 0xf0f0f0,
    WHITE = 0xffffff,
    DARK_BLUE = 0x1f3a5f,
    LIGHT_BLUE = 0xe3edf9
};

#define SMALLEST_TEXT 5.5
#define ELLIPSIS "…"

/* On one line, in a font of 1 point. */
double jari_measure_text(const jari_pen *pen, const char *text, size_t length, bool bold);

/* Centres the text, which may be NULL, between the top and the bottom of the box. Text that does
 * not fit is wrapped, then made smaller, and at last cut short. */
void jari_draw_text(const jari_pen *pen, const char *text, jari_box box, jari_text_style style);

#endif
