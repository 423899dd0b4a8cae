/* An encoding of one or two bytes a character, as write_code_pages.c records it from glibc. */
#ifndef JARI_WEB_CODE_PAGE_H
#define JARI_WEB_CODE_PAGE_H

#include <stdbool.h>
#include <stdint.h>

enum { NO_CHARACTER = 0xFFFF, FIRST_TRAIL = 0x40 };

struct code_page {
    uint16_t single[256];
    const uint16_t *pairs[256]; /* by lead byte, then by trail byte less FIRST_TRAIL; or NULL */
};

struct named_encoding {
    const char *name;
    const struct code_page *page;
    unsigned unit_bytes; /* with no page: 2 for UTF-16, 4 for UTF-32 */
    bool big_endian;
};

/* Ends with a NULL name. */
extern const struct named_encoding jari_code_pages[];

#endif
