/* Workbooks that real programs wrote, and hand-made ones for what those two never write. */
#include "support/inputs.h"

#include <minizip/zip.h>

static const char *sheet_of(const char *fixture, const char *sheet)
{
    jari_input input = input_of_file(text_of(FIXTURES "%s", fixture));
    input.sheet = sheet;
    return grid_of(input);
}

TEST(real_workbooks_are_read)
{
    const char *const writers[] = {"libreoffice.xlsx", "openpyxl.xlsx"};
    for (size_t i = 0; i < COUNT(writers); i++) {
        assert_string_equal(sheet_of(writers[i], NULL), "Invented people, for tests\n");
        assert_string_equal(sheet_of(writers[i], "roster"),
                            "Chemistry, spring\n\nName|Student ID|Needs\nInés Okafor|00042|left\n"
                            "한여울|00107\nTom & <Jo>|20261234567|front\n");
        assert_string_equal(sheet_of(writers[i], "Last year"), "name|id\nGone Away|1\n");
        assert_string_equal(sheet_of(writers[i], "Kinds"),
                            text_of("TRUE|FALSE|3.3|-1.234|2026-03-02|%s|two lines\n\n\n"
                                    "|||||||||||||||||||||||||||far\n",
                                    i ? "#FORMULA!" : "ab"));
        assert_contains(sheet_of(writers[i], "Rooster"), "did you mean 'Roster'?");
        assert_contains(sheet_of(writers[i], "Q"), "choose among 'Read me', 'Last year'");
    }
}

TEST(other_spreadsheet_formats_say_how_to_save)
{
    assert_contains(sheet_of("libreoffice.xls", NULL), "old Excel file (.xls)");
    assert_contains(sheet_of("libreoffice.ods", NULL), "(.ods)");
    assert_contains(sheet_of("libreoffice.ods", NULL), "save it as .xlsx or CSV");
}

/* `pairs` holds a name and a text for each part, and ends with NULL. */
static jari_input archive_of(const char *const *pairs, int level)
{
    const char *path = text_of("%s/made.xlsx", scratch_folder());
    zipFile zip = zipOpen(path, APPEND_STATUS_CREATE);
    for (; *pairs; pairs += 2) {
        require(zipOpenNewFileInZip(zip, pairs[0], NULL, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                                    level) == ZIP_OK);
        require(zipWriteInFileInZip(zip, pairs[1], (unsigned)strlen(pairs[1])) == ZIP_OK);
        require(zipCloseFileInZip(zip) == ZIP_OK);
    }
    require(zipClose(zip, NULL) == ZIP_OK);
    return input_of_file(path);
}

static jari_input workbook_of(const char *sheet, const char *strings, const char *styles)
{
    static const char links[] = "<r><Relationship Id='s' Type='t/worksheet' Target='/a/one.xml'/>"
                                "<Relationship Type='t/sharedStrings' Target='words.xml'/>"
                                "<Relationship Type='t/styles' Target='./Styles.xml'/></r>";
    const char *const parts[][2] = {
        {"_rels/.rels", "<r><Relationship Type='t/officeDocument' Target='a/book.xml'/></r>"},
        {"a/book.xml", "<x:w><x:workbookPr date1904='1'/><x:sheet name='S' r:id='s'/></x:w>"},
        {"a/_rels/book.xml.rels", links},
        {"a/one.xml", sheet},
        {"a/words.xml", text_of("<sst>%s</sst>", strings)},
        {"a/styles.xml", text_of("<s>%s</s>", styles)}};
    const char *pairs[2 * COUNT(parts) + 1] = {NULL};
    memcpy(pairs, parts, sizeof parts);
    return archive_of(pairs, Z_DEFAULT_COMPRESSION);
}

static const char *rows(const char *xml, const char *strings, const char *styles)
{
    return grid_of(workbook_of(text_of("<w><sheetData>%s</sheetData></w>", xml), strings, styles));
}

TEST(strings_come_in_every_form)
{
    assert_string_equal(
        rows("<row><c t='s'><v>1</v></c><c t='s'><v>0</v></c><c/><c t='s'><v>2</v></c></row>"
             "<x:row r='3'><x:c r='B3' t='inlineStr'><x:is><x:r><x:t>in</x:t></x:r>\n"
             "<x:r><x:t>line</x:t></x:r></x:is></x:c><c t='str'><f>A1</f><v>result</v></c>"
             "<c t='str'><f>A1</f><v/></c><c t='e'><v>#N/A</v></c><c><v>1.5E+3</v></c></x:row>",
             "<si><t>山田</t><rPh><t>ヤマダ</t></rPh></si>"
             "<si><r><rPr><b/></rPr><t>Zoe</t></r><r><t>\u0308 Ek</t></r></si>"
             "<si><t>a_x000D_b_x005F_x0041_</t></si>",
             ""),
        "Zoë Ek|山田||a b_x0041_\n\n|inline|result||#N/A|1500\n");
}

TEST(number_formats_keep_what_they_mean)
{
    const char *const cases[][3] = {{"00000", "42", "00042"},
                                    {"00", "1234", "1234"},
                                    {"000\\-00", "1207", "012-07"},
                                    {"\"S\"000_ ;@", "7", "S007"},
                                    {"0.00", "2.345", "2.345"},
                                    {"#,##0", "1234", "1234"},
                                    {"000", "2.5", "2.5"},
                                    {"0\" days\"", "3", "3"},
                                    {"[Red]0", "3", "3"},
                                    {"yyyy/m/d", "1", "1904-01-02"},
                                    {"General", "0.30000000000000004", "0.3"}};
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_string_equal(
            rows(text_of("<row><c s='1'><v>%s</v></c></row>", cases[i][1]), "",
                 text_of("<numFmts><numFmt numFmtId='170' formatCode='%s'/></numFmts>"
                         "<cellStyleXfs><xf/></cellStyleXfs>"
                         "<cellXfs><xf numFmtId='0'/><xf numFmtId='170'/></cellXfs>",
                         cases[i][0])),
            text_of("%s\n", cases[i][2]));
}

TEST(damage_is_refused)
{
    const char *const broken[] = {"<row><c t='s'><v>9</v></c></row>",
                                  "<row r='2'/><row r='1'/>",
                                  "<row r='99999999999'/>",
                                  "<row><c r='ZZZZZZZZZZZZZZZZ1'/></row>",
                                  "<row><c r='B1'/><c r='A1'/></row>",
                                  "<c><v>1</v></c>",
                                  "<row><c><row/><v>1</v></c></row>",
                                  "<row>"};
    for (size_t i = 0; i < COUNT(broken); i++)
        assert_contains(rows(broken[i], "", ""), "damaged");
    assert_contains(rows("<row><c/></row>", "", ""), "the workbook is empty");
    assert_contains(grid_of(archive_of((const char *[]){"a.csv", "a,b", NULL}, 0)),
                    "not a workbook");
    jari_input whole = input_of_file(FIXTURES "openpyxl.xlsx");
    for (size_t length = 4; length < whole.length - 22; length += 97)
        assert_contains(grid_of(input_of_bytes(whole.bytes, length)), "damaged or cut short");
}

static const char *times(const char *text, size_t count)
{
    size_t length = strlen(text);
    char *many = scratch_memory(length * count + 1, 1);
    for (size_t i = 0; i < length * count; i++)
        many[i] = text[i % length];
    return many;
}

TEST(bombs_are_refused)
{
    assert_contains(rows(times(" ", 5 << 20), "", ""), "unpacks to more than the limit");
    assert_contains(rows(text_of("%s%s", times("<a>", 100), times("</a>", 100)), "", ""),
                    "damaged");
    assert_contains(rows(text_of("<row a='%s'/>", times("a", 2 << 20)), "", ""), "damaged");
    assert_contains(rows("", text_of("<si><t>%s</t></si>", times("a", 200000)), ""), "128 KiB");
    assert_contains(rows(times("<row><c r='XFD1'><v>1</v></c></row>", 1000), "", ""),
                    "more cells than the limit");
    assert_contains(grid_of(workbook_of(
                        "<!DOCTYPE w [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]><w>&b;</w>", "", "")),
                    "declares XML entities");
}

TEST(endless_new_names_are_refused)
{
    enum { NAMES = 6000 };
    char *xml = scratch_memory(NAMES, 16);
    for (size_t i = 0, used = 0; i < NAMES; i++)
        used += (size_t)sprintf(xml + used, "<name%zu/>", i);
    assert_contains(rows(xml, "", ""), "damaged");
}

TEST(a_false_size_unpacks_no_more_than_it_says)
{
    jari_input input = workbook_of(text_of("<w>%s</w>", times(" ", 5 << 20)), "", "");
    char *bytes = memcpy(scratch_memory(input.length, 1), input.bytes, input.length);
    const char size[] = {7, 0, 0x50, 0};
    size_t forged = 0;
    for (char *at = bytes; (at = memmem(at, input.length - (size_t)(at - bytes), size, 4));
         forged++)
        at[2] = 1;
    assert_int_equal(forged, 2);
    assert_contains(grid_of(input_of_bytes(bytes, input.length)), "damaged");
}

static bool is_wide(const struct table *table, const void *context)
{
    return table->width >= *(const size_t *)context;
}

static jari_status read_wide_sheet(void *context, jari_error *error)
{
    struct table table;
    const size_t width = 3;
    jari_status status = jari_table_read(context, is_wide, &width, &table, error);
    if (status == JARI_OK)
        assert_string_equal(jari_table_cell(&table, 3, 1), "00042");
    jari_table_free(&table);
    return status;
}

TEST(each_allocation_may_fail)
{
    jari_input input = input_of_file(FIXTURES "libreoffice.xlsx");
    fail_each_allocation(read_wide_sheet, &input);
}

RUN_TESTS(cmocka_unit_test(real_workbooks_are_read),
          cmocka_unit_test(other_spreadsheet_formats_say_how_to_save),
          cmocka_unit_test(strings_come_in_every_form),
          cmocka_unit_test(number_formats_keep_what_they_mean), cmocka_unit_test(damage_is_refused),
          cmocka_unit_test(bombs_are_refused), cmocka_unit_test(endless_new_names_are_refused),
          cmocka_unit_test(a_false_size_unpacks_no_more_than_it_says),
          cmocka_unit_test(each_allocation_may_fail))
