/* The parts of an xlsx workbook (ECMA-376) that decide what its cells say. */
#ifndef JARI_TABLE_XLSX_WORKBOOK_H
#define JARI_TABLE_XLSX_WORKBOOK_H

#include "base/memory.h"
#include "table/table.h"
#include "table/xlsx/package.h"

/* Of all that a number format does, only what changes a number's meaning is kept. */
struct number_format {
    bool is_date;
    const char *padding; /* such as "0000-00" for an id, in which each 0 is a digit; or NULL */
};

struct workbook {
    struct package package;
    jari_error *error;
    struct arena arena;
    bool counts_from_1904;
    const char **strings;         /* the shared ones */
    struct number_format *styles; /* by a cell's style */
    size_t string_count, string_capacity, style_count, style_capacity;
    size_t places_read; /* rows and cells, over all the sheets tried */
};

jari_status jari_workbook_strings(struct workbook *workbook, const char *part);
jari_status jari_workbook_styles(struct workbook *workbook, const char *part);

/* The table may have no rows. Free it whether or not this succeeds. */
jari_status jari_workbook_sheet(struct workbook *workbook, const char *part, struct table *table);

/* A stored number as its style shows it: `stored` itself or the contents of `shown`. */
enum { SHOWN_BYTES = 64 };
const char *jari_workbook_number(const struct workbook *workbook, size_t style, const char *stored,
                                 char shown[SHOWN_BYTES]);

/* Decimal digits as a number, or SIZE_MAX if `text` is anything else. */
size_t jari_workbook_index(const char *text);

#endif
