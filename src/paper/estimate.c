/* Widths are in hundredths of the font's size, plain and bold: DejaVu Sans's, rounded up. */
#include "base/memory.h"
#include "paper/svg.h"

#include <string.h>
#include <utf8proc.h>

/* From the space to the tilde. */
static const unsigned char ascii[2][95] = {
    {32, 41, 46, 84, 64, 96, 78, 28, 40, 40, 50, 84, 32, 37,  32, 34, 64, 64, 64,
     64, 64, 64, 64, 64, 64, 64, 34, 34, 84, 84, 84, 54, 100, 69, 69, 70, 78, 64,
     58, 78, 76, 30, 30, 66, 56, 87, 75, 79, 61, 79, 70, 64,  62, 74, 69, 99, 69,
     62, 69, 40, 34, 40, 84, 50, 50, 62, 64, 55, 64, 62, 36,  64, 64, 28, 28, 58,
     28, 98, 64, 62, 64, 64, 42, 53, 40, 64, 60, 82, 60, 60,  53, 64, 34, 64, 84},
    {35, 46,  53, 84, 70, 101, 88, 31,  46, 46, 53, 84, 38, 42,  38, 37, 70, 70,  70,
     70, 70,  70, 70, 70, 70,  70, 40,  40, 84, 84, 84, 59, 100, 78, 77, 74, 84,  69,
     69, 83,  84, 38, 38, 78,  64, 100, 84, 86, 74, 86, 78, 73,  69, 82, 78, 111, 78,
     73, 73,  46, 37, 46, 84,  50, 50,  68, 72, 60, 72, 68, 44,  72, 72, 35, 35,  67,
     35, 105, 72, 69, 72, 72,  50, 60,  48, 72, 66, 93, 65, 66,  59, 72, 37, 72,  84}};
static const unsigned char small[2] = {72, 82}, capital[2] = {92, 104}, broad[2] = {110, 135};
static const char broad_letters[] = "©®¼½¾ÆæŉŒœŴŵωώЉЊЖШЩЮжмфшщыюљњ";

enum {
    SQUARE = 100,
    FIRST_ACCENTED = 0xc0,
    LAST_ACCENTED = 0xff,
    LAST_CYRILLIC = 0x45f,
    FIRST_EMOJI = 0x1f000
};

static unsigned width_of(int32_t code, bool bold)
{
    /* In Latin-1 an accent adds nothing to its letter. Beyond it, some stand at the side. */
    if (code >= FIRST_ACCENTED && code <= LAST_ACCENTED) {
        int32_t parts[2];
        utf8proc_decompose_char(code, parts, JARI_COUNT(parts), UTF8PROC_DECOMPOSE, NULL);
        code = parts[0];
    }
    if (code >= ' ' && code <= '~')
        return ascii[bold][code - ' '];
    int columns = utf8proc_charwidth(code);
    if (code >= FIRST_EMOJI)
        return broad[true];
    if (columns != 1)
        return columns ? SQUARE : 0;
    uint8_t letter[5] = {0};
    utf8proc_encode_char(code, letter);
    if (code > LAST_CYRILLIC || strstr(broad_letters, (const char *)letter))
        return broad[bold];
    return utf8proc_category(code) == UTF8PROC_CATEGORY_LL ? small[bold] : capital[bold];
}

double jari_estimate_width(const char *text, bool bold)
{
    unsigned width = 0;
    while (*text)
        width += width_of(jari_next_character(&text, '?'), bold);
    return width / 100.0;
}
