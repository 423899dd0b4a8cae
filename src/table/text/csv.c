#include "table/text/csv.h"

#include <math.h>
#include <string.h>

static void begin_cell(struct csv *csv)
{
    if (!csv->begun)
        jari_put(csv->writer, "\xEF\xBB\xBF");
    if (csv->in_row)
        jari_put(csv->writer, ",");
    csv->begun = csv->in_row = true;
}

/* Text that already has apostrophes before the sign gets one more, so that reading is exact. */
static bool needs_apostrophe(const char *text)
{
    text += strspn(text, "' ");
    return *text && strchr("=+-@", *text);
}

void jari_csv_text(struct csv *csv, const char *text)
{
    begin_cell(csv);
    if (!text)
        return;
    /* Where Excel splits at semicolons, one inside a cell must not begin a new cell. */
    bool quoted = strpbrk(text, ",;\"");
    if (quoted)
        jari_put(csv->writer, "\"");
    if (needs_apostrophe(text))
        jari_put(csv->writer, "'");
    while (*text) {
        size_t length = jari_printable_length(text);
        if (*text == '"')
            jari_put(csv->writer, "\"");
        jari_put_bytes(csv->writer, length ? text : "?", length ? length : 1);
        text += length ? length : 1;
    }
    if (quoted)
        jari_put(csv->writer, "\"");
}

void jari_csv_count(struct csv *csv, uint64_t count)
{
    begin_cell(csv);
    jari_put_count(csv->writer, count);
}

void jari_csv_number(struct csv *csv, double value)
{
    char digits[JARI_NUMBER_BYTES];
    begin_cell(csv);
    if (isfinite(value))
        jari_put(csv->writer, jari_print_number(digits, value));
}

void jari_csv_end_row(struct csv *csv)
{
    jari_put(csv->writer, "\r\n");
    csv->in_row = false;
}
