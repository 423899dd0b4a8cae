/* Finds a workbook's parts, and chooses the sheet. */
#include "table/xlsx/workbook.h"

#include "base/messages/error.h"
#include "table/grid.h"
#include "table/header.h"
#include "table/text/decode.h"

#include <string.h>

enum { MAX_SHEETS = 256, LONGEST_PART = 256 };

struct sheet {
    const char *name, *link, *part;
    bool hidden;
};

struct contents {
    struct workbook *workbook;
    const char *main, *strings, *styles; /* parts, or NULL */
    struct sheet sheets[MAX_SHEETS];
    size_t sheet_count;
};

bool jari_is_workbook(const jari_input *input)
{
    jari_input adopted;
    return jari_input_adopt(&adopted, input, NULL) == JARI_OK && adopted.length >= 4 &&
           memcmp(adopted.bytes, "PK\3\4", 4) == 0;
}

static bool ends_with(const char *text, const char *end)
{
    size_t length = strlen(text);
    return length >= strlen(end) && strcmp(text + length - strlen(end), end) == 0;
}

/* The length of the folder in a part's name, with its slash. */
static int folder_length(const char *part)
{
    const char *slash = strrchr(part, '/');
    return slash ? (int)(slash + 1 - part) : 0;
}

static jari_status keep(struct workbook *workbook, const char *text, const char **kept)
{
    *kept = jari_arena_copy(&workbook->arena, text, strnlen(text, LONGEST_PART));
    return *kept ? JARI_OK : JARI_FAIL_MEMORY(workbook->error);
}

/* Where the part that a link leads to is to be recorded, or NULL if it is of no interest. */
static const char **place_for(struct contents *contents, const char **attributes)
{
    const char *type = jari_xml_attribute(attributes, "Type");
    if (ends_with(type, "/officeDocument"))
        return &contents->main;
    if (ends_with(type, "/sharedStrings"))
        return &contents->strings;
    if (ends_with(type, "/styles"))
        return &contents->styles;
    const char *link = jari_xml_attribute(attributes, "Id");
    for (size_t i = 0; ends_with(type, "/worksheet") && i < contents->sheet_count; i++)
        if (strcmp(contents->sheets[i].link, link) == 0)
            return &contents->sheets[i].part;
    return NULL;
}

static jari_status on_link(void *context, const char *element, const char **attributes)
{
    struct contents *contents = context;
    const char **place =
        strcmp(element, "Relationship") == 0 ? place_for(contents, attributes) : NULL;
    if (!place || *place)
        return JARI_OK;
    const char *target = jari_xml_attribute(attributes, "Target");
    const char *from = contents->main && *target != '/' ? contents->main : "";
    char part[LONGEST_PART];
    jari_print_to(part, sizeof part, "%.*s%s", folder_length(from), from,
                  target + strspn(target, "./"));
    return keep(contents->workbook, part, place);
}

static jari_status on_sheet(void *context, const char *element, const char **attributes)
{
    struct contents *contents = context;
    struct workbook *workbook = contents->workbook;
    if (strcmp(element, "workbookPr") == 0)
        workbook->counts_from_1904 |=
            jari_is_one_of(jari_xml_attribute(attributes, "date1904"), "1|true");
    if (strcmp(element, "sheet") != 0)
        return JARI_OK;
    if (contents->sheet_count == MAX_SHEETS)
        return JARI_FAIL_AT(
            workbook->error, workbook->package.input->name, 0, "too-many-sheets",
            "the workbook has more sheets than the limit of {limit}; save one as CSV", MAX_SHEETS);
    struct sheet *sheet = &contents->sheets[contents->sheet_count++];
    sheet->hidden = jari_is_one_of(jari_xml_attribute(attributes, "state"), "hidden|veryHidden");
    JARI_TRY(keep(workbook, jari_xml_attribute(attributes, "name"), &sheet->name));
    return keep(workbook, jari_xml_attribute(attributes, "id"), &sheet->link);
}

static jari_status refuse_package(struct contents *contents)
{
    struct package *package = &contents->workbook->package;
    jari_error *error = contents->workbook->error;
    const char *format = jari_package_has(package, "content.xml")          ? "OpenDocument (.ods)"
                         : jari_package_has(package, "Index/Document.iwa") ? "Numbers"
                         : jari_package_has(package, "xl/workbook.bin")    ? ".xlsb"
                                                                           : NULL;
    if (format)
        return JARI_FAIL_AT(error, package->input->name, 0, "other-workbook",
                            "this is in {format} format, which jari cannot read; in a spreadsheet "
                            "program, save it as .xlsx or CSV",
                            format);
    return JARI_FAIL_AT(
        error, package->input->name, 0, "not-workbook",
        "this is a zip archive or a document, but not a workbook; give the table itself");
}

static jari_status read_contents(struct contents *contents)
{
    struct workbook *workbook = contents->workbook;
    struct package *package = &workbook->package;
    struct xml_reader links = {.start = on_link, .context = contents};
    struct xml_reader sheets = {.start = on_sheet, .context = contents};
    if (jari_package_has(package, "_rels/.rels"))
        JARI_TRY(jari_package_read(package, "_rels/.rels", &links, workbook->error));
    const char *main = contents->main;
    if (main && ends_with(main, ".xml"))
        JARI_TRY(jari_package_read(package, main, &sheets, workbook->error));
    if (!main || !contents->sheet_count)
        return refuse_package(contents);

    char part[2 * LONGEST_PART];
    int folder = folder_length(main);
    jari_print_to(part, sizeof part, "%.*s_rels/%s.rels", folder, main, main + folder);
    JARI_TRY(jari_package_read(package, part, &links, workbook->error));
    if (contents->strings && jari_package_has(package, contents->strings))
        JARI_TRY(jari_workbook_strings(workbook, contents->strings));
    if (contents->styles && jari_package_has(package, contents->styles))
        JARI_TRY(jari_workbook_styles(workbook, contents->styles));
    return JARI_OK;
}

static jari_status refuse_sheet_name(const struct contents *contents, const jari_input *input)
{
    const char *names[MAX_SHEETS];
    struct listing list = {.style = LIST_AND | LIST_QUOTED};
    for (size_t i = 0; i < contents->sheet_count; i++) {
        names[i] = contents->sheets[i].name;
        jari_listing_add(&list, names[i]);
    }
    const char *nearest = jari_nearest(input->sheet, names, contents->sheet_count);
    jari_error *error = contents->workbook->error;
    if (nearest)
        return JARI_FAIL_AT(error, input->name, 0, "misspelt-sheet",
                            "there is no sheet '{sheet}'; did you mean '{nearest}'?", input->sheet,
                            nearest);
    return JARI_FAIL_AT(error, input->name, 0, "no-such-sheet",
                        "there is no sheet '{sheet}'; choose among {sheets}", input->sheet, &list);
}

static jari_status read_named_sheet(const struct contents *contents, struct table *table)
{
    const char *name = table->input.sheet;
    const struct sheet *chosen = NULL;
    for (size_t i = 0; i < contents->sheet_count; i++) {
        const struct sheet *sheet = &contents->sheets[i];
        if (strcmp(sheet->name, name) == 0 || (!chosen && jari_same_title(sheet->name, name)))
            chosen = sheet;
    }
    if (!chosen)
        return refuse_sheet_name(contents, &table->input);
    return chosen->part ? jari_workbook_sheet(contents->workbook, chosen->part, table) : JARI_OK;
}

static jari_status read_fitting_sheet(const struct contents *contents, jari_sheet_test *fits,
                                      const void *context, struct table *table)
{
    const struct sheet *chosen = NULL;
    size_t visible = 0;
    bool settled = false;
    for (size_t i = 0; i < contents->sheet_count; i++) {
        const struct sheet *sheet = &contents->sheets[i];
        if (sheet->hidden || !sheet->part)
            continue;
        visible++;
        if (settled)
            continue;
        struct table candidate = {.input = table->input};
        jari_status status = jari_workbook_sheet(contents->workbook, sheet->part, &candidate);
        bool has_text = status == JARI_OK && candidate.row_count;
        settled = has_text && (!fits || fits(&candidate, context));
        if (settled || (has_text && !chosen)) {
            jari_table_free(table);
            *table = candidate;
            chosen = sheet;
        } else {
            jari_table_free(&candidate);
        }
        JARI_TRY(status);
    }
    if (chosen && visible > 1)
        JARI_NOTE(&table->input, 0, "chosen-sheet",
                  "read the sheet '{sheet}'; {option} chooses another", chosen->name,
                  jari_option("sheet"));
    return JARI_OK;
}

jari_status jari_workbook_read(const jari_input *input, jari_sheet_test *fits, const void *context,
                               struct table *table, jari_error *error)
{
    jari_input adopted;
    JARI_TRY(jari_input_adopt(&adopted, input, error));
    *table = (struct table){.input = adopted};
    struct workbook workbook = {.error = error};
    struct contents contents = {.workbook = &workbook};
    jari_status status = jari_package_open(&workbook.package, &adopted, error);
    if (status == JARI_OK)
        status = read_contents(&contents);
    if (status == JARI_OK)
        status = adopted.sheet ? read_named_sheet(&contents, table)
                               : read_fitting_sheet(&contents, fits, context, table);
    if (status == JARI_OK && !table->row_count)
        status =
            JARI_FAIL_AT(error, adopted.name, 0, "empty-sheet",
                         "the {part} is empty; check that it is the right one",
                         jari_term(adopted.sheet ? JARI_WORDS("sheet") : JARI_WORDS("workbook")));
    jari_package_close(&workbook.package);
    jari_arena_free(&workbook.arena);
    free(workbook.strings);
    free(workbook.styles);
    if (status != JARI_OK)
        jari_table_free(table);
    return status;
}
