/* Files after the layout of real exports, through the command. */
#include "support/support.h"

static struct run lineup(const char *words)
{
    return run("cd " SOURCE_DIR "/tests/team/cases && jari lineup %s --json", words);
}

TEST(each_case_has_its_right_result)
{
    const double reference = 7.465470005;
    const struct {
        const char *words;
        double runs; /* or 0 */
        const char *names, *note;
    } cases[] = {
        {"reference.csv", reference, "Ada Quill,Ben Oster,Cy Marlow,Di Fenwick,", ""},
        {"maxpreps.txt", reference, "7,12,3,21,", ""},
        {"aligned.txt", reference, "Ada Quill,Ben Oster,Cy Marlow,Di Fenwick,", ""},
        {"kbo-page1.tsv kbo-page2.tsv", reference, "가온해,나루빈,다솔찬,라온결,", ""},
        {"kbo-page2.tsv - < kbo-page1.tsv", reference, "가온해,나루빈,다솔찬,라온결,", ""},
        {"game-log.csv", 6.921357338, "Ada Quill,Ben Oster,Cy Marlow,", ""},
        {"traded.csv", 0, "Ada Quill,Ben Oster,Cy Marlow,", ":3: skipped this row of Ada Quill"},
        {"letters.csv", 10.003226631, "Ada Quill,Ben Oster,Cy Marlow,Di Fenwick,", ""},
        {"no-walks.csv", 0, "Ada Quill,Ben Oster,Cy Marlow,Di Fenwick,", "no column for BB"},
        {"escaped-names.csv", reference,
         "Ada Mu\\xc3\\xb1iz,Ram\\xc3\\xb3n Oster,Cy Marlow,Di O\\'Fen,", ""},
        {"two-ids.csv", reference, "quill01,oster01,marlow01,fenwick01,", ""},
        {"gender-once.csv --max-in-a-row Gender=M:1", reference,
         "Ada Quill,Ben Oster,Cy Marlow,Di Fenwick,", "blank for Ben Oster and Di Fenwick"},
        {"two-sams.csv --without '#12'", 0, "Sam #7,Cy,", ""},
        {"two-sams.csv --players '#3,sam #12' --pin '#12=1'", 0, "Cy,Sam #12,", ""},
        {"voiced-marks.csv --where Team=バンダ", 0, "P9,P10,P11,", ""},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct run result = assert_exit(lineup(cases[i].words), 0);
        json_t *json = parse_json(result.out);
        json_t *order = json_object_get(json_object_get(json, "given"), "order");
        const char *names = "";
        for (size_t slot = 0; slot < json_array_size(order); slot++)
            names = text_of("%s%s,", names, json_string_value(json_array_get(order, slot)));
        assert_string_equal(names, cases[i].names);
        if (cases[i].runs > 0)
            assert_near(json_number_value(json_object_get(json_object_get(json, "best"), "runs")),
                        cases[i].runs, 1e-8);
        assert_contains(result.err, cases[i].note);
        check(*cases[i].note || !*result.err, "%s: %s", cases[i].words, result.err);
    }
}

TEST(half_an_export_and_unclear_names_are_refused)
{
    const char *const cases[][2] = {
        {"kbo-page1.tsv", "BB is missing from the header; the column 'PA' shows"},
        {"kbo-page2.tsv", "give its other page as a second file"},
        {"two-sams.csv --without Sam", "give the jersey number, as in '#7'"},
        {"two-sams.csv --without '#1'", "no batter is #1; use 7, 12 or 3"},
        {"two-sams.csv --without 'Cy #7'", "no player is called"},
        {"reference.csv --without '#1'", "the stats have no jersey numbers"}};
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_contains(assert_exit(lineup(cases[i][0]), 2).err, cases[i][1]);
}

TEST(jersey_numbers_are_kept_and_found)
{
    jari_input input = input_of_text("Jersey,Name,AB,H,2B,3B,HR,BB\n#07,Al,9,3,0,0,0,1\n"
                                     "00,Bo,9,3,0,0,0,1\n0,Cy,9,3,0,0,0,1\n,Di,9,3,0,0,0,1\n");
    jari_team *team = NULL;
    jari_error error;
    assert_ok(jari_team_read(&input, NULL, &team, &error), error);
    assert_string_equal(jari_team_number(team, 0), "7");
    assert_null(jari_team_number(team, 3));
    assert_null(jari_team_number(team, 4));
    assert_int_equal(jari_team_set_number(team, 3, "seven", &error), JARI_BAD_INPUT);
    assert_ok(jari_team_set_number(team, 3, "70", &error), error);
    const char *const typed[] = {"#7", "#00", "#0", "＃７０"};
    for (size_t i = 0; i < COUNT(typed); i++) {
        size_t index = 9;
        assert_ok(jari_team_find(team, typed[i], &index, &error), error);
        assert_int_equal(index, i);
    }
    jari_team_free(team);
}

RUN_TESTS(cmocka_unit_test(each_case_has_its_right_result),
          cmocka_unit_test(half_an_export_and_unclear_names_are_refused),
          cmocka_unit_test(jersey_numbers_are_kept_and_found))
