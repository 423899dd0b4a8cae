/* Writes CSV that Excel opens correctly: UTF-8 with a BOM, commas, and CRLF. */
#ifndef JARI_TABLE_TEXT_CSV_H
#define JARI_TABLE_TEXT_CSV_H

#include "base/text/writer.h"

/* Start one as `struct csv csv = {.writer = &writer}`. The BOM comes with the first cell. */
struct csv {
    struct writer *writer;
    bool begun, in_row;
};

/* NULL text is an empty cell. Text that a spreadsheet would run as a formula gets an apostrophe in
 * front, which the table reader takes off again. Control characters become '?'. */
void jari_csv_text(struct csv *csv, const char *text);
void jari_csv_count(struct csv *csv, uint64_t count);
/* The shortest form that reads back as `value`; an empty cell if it is not finite. */
void jari_csv_number(struct csv *csv, double value);
void jari_csv_end_row(struct csv *csv);

#endif
