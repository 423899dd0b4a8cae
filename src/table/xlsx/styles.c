/* Number formats. An id's leading zeros live in one, and only one tells a date from a count. */
#include "table/xlsx/workbook.h"

#include <math.h>
#include <string.h>
#include <time.h>

enum { MAX_FORMATS = 1024, MAX_STYLES = 1 << 20, LONGEST_PADDING = 32 };

struct styles {
    struct workbook *workbook;
    struct {
        size_t id;
        struct number_format format;
    } custom[MAX_FORMATS];
    size_t custom_count;
    bool in_formats, in_cell_styles;
};

static bool shows_date(const char *code)
{
    for (; *code; code++) {
        const char *end = *code == '"'   ? strchr(code + 1, '"')
                          : *code == '[' ? strchr(code, ']')
                                         : NULL;
        if (end)
            code = end;
        else if (strchr("\\_*", *code) && code[1])
            code++;
        else if (strchr("dDyY", *code))
            return true;
    }
    return false;
}

/* Whether the code is two or more zeros among literal text, which is then copied unquoted. */
static bool read_padding(const char *code, char padding[LONGEST_PADDING])
{
    size_t used = 0;
    size_t zeros = 0;
    for (bool quoted = false; *code && (quoted || *code != ';'); code++) {
        if (*code == '"') {
            quoted = !quoted;
            continue;
        }
        if (!quoted && *code == '_' && code[1]) { /* a gap as wide as the next character */
            code++;
            continue;
        }
        bool escaped = !quoted && *code == '\\' && code[1];
        code += escaped;
        bool literal = quoted || escaped;
        if ((literal ? *code == '0' : !strchr("0- ", *code)) || used + 1 == LONGEST_PADDING)
            return false;
        zeros += *code == '0';
        padding[used++] = *code;
    }
    padding[used] = '\0';
    return zeros >= 2;
}

static jari_status add_format(struct styles *styles, const char **attributes)
{
    const char *code = jari_xml_attribute(attributes, "formatCode");
    struct number_format format = {.is_date = shows_date(code)};
    char padding[LONGEST_PADDING];
    if (styles->custom_count == MAX_FORMATS)
        return JARI_FAIL_DAMAGED(styles->workbook);
    if (read_padding(code, padding)) {
        format.padding = jari_arena_copy(&styles->workbook->arena, padding, strlen(padding));
        if (!format.padding)
            return JARI_FAIL_MEMORY(styles->workbook->error);
    }
    styles->custom[styles->custom_count].id =
        jari_workbook_index(jari_xml_attribute(attributes, "numFmtId"));
    styles->custom[styles->custom_count++].format = format;
    return JARI_OK;
}

static jari_status add_style(struct styles *styles, const char **attributes)
{
    struct workbook *workbook = styles->workbook;
    size_t id = jari_workbook_index(jari_xml_attribute(attributes, "numFmtId"));
    /* The built-in dates: those of every locale, then those of East Asia. */
    struct number_format format = {.is_date = (id >= 14 && id <= 17) || id == 22 ||
                                              (id >= 27 && id <= 31) || (id >= 50 && id <= 58)};
    for (size_t i = 0; i < styles->custom_count; i++)
        if (styles->custom[i].id == id)
            format = styles->custom[i].format;
    if (workbook->style_count == MAX_STYLES)
        return JARI_FAIL_DAMAGED(workbook);
    if (!jari_reserve(&workbook->styles, &workbook->style_capacity, workbook->style_count + 1,
                      sizeof format))
        return JARI_FAIL_MEMORY(workbook->error);
    workbook->styles[workbook->style_count++] = format;
    return JARI_OK;
}

static jari_status on_start(void *context, const char *element, const char **attributes)
{
    struct styles *styles = context;
    styles->in_formats |= strcmp(element, "numFmts") == 0;
    styles->in_cell_styles |= strcmp(element, "cellXfs") == 0;
    if (styles->in_formats && strcmp(element, "numFmt") == 0)
        return add_format(styles, attributes);
    if (styles->in_cell_styles && strcmp(element, "xf") == 0)
        return add_style(styles, attributes);
    return JARI_OK;
}

static jari_status on_end(void *context, const char *element)
{
    struct styles *styles = context;
    styles->in_formats &= strcmp(element, "numFmts") != 0;
    styles->in_cell_styles &= strcmp(element, "cellXfs") != 0;
    return JARI_OK;
}

jari_status jari_workbook_styles(struct workbook *workbook)
{
    struct styles styles = {.workbook = workbook};
    struct xml_reader reader = {.start = on_start, .end = on_end, .context = &styles};
    return jari_package_read(workbook, workbook->styles_part, &reader);
}

/* Digits fill the zeros from the right, and the leftmost zero takes all that remain. */
static const char *pad(const char *padding, double value, char shown[SHOWN_BYTES])
{
    uint64_t left = (uint64_t)value;
    const char *first_zero = strchr(padding, '0');
    char *to = shown + SHOWN_BYTES - 1;
    *to = '\0';
    for (const char *from = padding + strlen(padding); from-- > padding;) {
        if (*from != '0') {
            *--to = *from;
            continue;
        }
        do {
            *--to = (char)('0' + left % 10);
            left /= 10;
        } while (left && from == first_zero);
    }
    return to;
}

static bool show_date(const struct workbook *workbook, double days, char shown[SHOWN_BYTES])
{
    enum { DAYS_TO_1970 = 25569, DAYS_TO_1904 = 1462, DAYS_TO_10000 = 2958466 };
    if (days < 0 || days >= DAYS_TO_10000)
        return false;
    time_t seconds = (time_t)days + (workbook->counts_from_1904 ? DAYS_TO_1904 : 0) - DAYS_TO_1970;
    seconds *= 86400;
    struct tm date;
    return gmtime_r(&seconds, &date) &&
           jari_print_to(shown, SHOWN_BYTES, "%04d-%02d-%02d", date.tm_year + 1900, date.tm_mon + 1,
                         date.tm_mday);
}

const char *jari_workbook_number(const struct workbook *workbook, size_t style, const char *stored,
                                 char shown[SHOWN_BYTES])
{
    struct number_format format =
        style < workbook->style_count ? workbook->styles[style] : (struct number_format){0};
    bool is_whole = !stored[strspn(stored, "0123456789")];
    double value = 0;
    if ((is_whole && !format.is_date && !format.padding) || !jari_parse_number(stored, &value))
        return stored;
    if (format.padding && value >= 0 && value < 1e15 && value == floor(value))
        return pad(format.padding, value, shown);
    if (!format.is_date || !show_date(workbook, value, shown))
        jari_print_to(shown, SHOWN_BYTES, "%.15g", value);
    return shown;
}
