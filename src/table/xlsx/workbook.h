/* An xlsx workbook (ECMA-376): a zip archive of XML parts, some of which decide what cells say. */
#ifndef JARI_TABLE_XLSX_WORKBOOK_H
#define JARI_TABLE_XLSX_WORKBOOK_H

#include "base/memory.h"
#include "base/messages/error.h"
#include "base/text/unicode.h"
#include "table/grid.h"

enum { MAX_SHEETS = 256 };

/* Of all that a number format does, only what changes a number's meaning is kept. */
struct number_format {
    bool is_date;
    const char *padding; /* such as "0000-00" for an id, in which each 0 is a digit; or NULL */
};

struct workbook {
    const jari_input *input;
    jari_error *error;
    void *zip;
    struct arena arena;
    const char *main_part, *strings_part, *styles_part; /* or NULL */
    struct sheet {
        const char *name, *link, *part;
        bool hidden;
    } sheets[MAX_SHEETS];
    bool counts_from_1904;
    const char **strings;         /* the shared ones */
    struct number_format *styles; /* by a cell's style */
    size_t sheet_count, string_count, string_capacity, style_count, style_capacity;
    size_t unpacked;    /* bytes, over all the parts read so far */
    size_t places_read; /* rows and cells, over all the sheets tried */
};

/* Element and attribute names come without their namespace prefix. */
struct xml_reader {
    jari_status (*start)(void *context, const char *element, const char **attributes);
    jari_status (*end)(void *context, const char *element); /* may be NULL */
    void *context;
    struct buffer *text; /* while the handlers point this somewhere, character data goes there */
};

/* Close it whether or not this succeeds. */
jari_status jari_package_open(struct workbook *workbook);
void jari_package_close(struct workbook *workbook);

/* `part` may be NULL. */
bool jari_package_has(struct workbook *workbook, const char *part);
jari_status jari_package_read(struct workbook *workbook, const char *part,
                              struct xml_reader *reader);

/* "" if the attribute is not there. */
const char *jari_xml_attribute(const char **attributes, const char *name);

jari_status jari_workbook_strings(struct workbook *workbook);
jari_status jari_workbook_styles(struct workbook *workbook);

/* The table may have no rows. Free it whether or not this succeeds. */
jari_status jari_workbook_sheet(struct workbook *workbook, const char *part, struct table *table);

/* A stored number as its style shows it: `stored` itself or the contents of `shown`. */
enum { SHOWN_BYTES = 64 };
const char *jari_workbook_number(const struct workbook *workbook, size_t style, const char *stored,
                                 char shown[SHOWN_BYTES]);

/* Decimal digits as a number, or SIZE_MAX if `text` is anything else. */
size_t jari_workbook_index(const char *text);

#define JARI_FAIL_DAMAGED(workbook)                                                                \
    JARI_FAIL_AT((workbook)->error, (workbook)->input->name, 0, "damaged-workbook",                \
                 "the workbook is damaged or cut short; download it or save it again")

#endif
