/* jari field as a coach types it: the files that it takes, and what it says when it cannot go on.
 */
#include "support/support.h"

#define EXAMPLES SOURCE_DIR "/examples/"

/* Each player as "slot/number/name". */
static const char *players_in(const char *arguments)
{
    json_t *plan = parse_json(assert_exit(run("jari field %s --json", arguments), 0).out), *player;
    const char *all = "";
    size_t i = 0;
    json_array_foreach(json_object_get(plan, "players"), i, player)
    {
        const char *number = json_string_value(json_object_get(player, "number"));
        all = text_of("%s%s%d/%s/%s", all, i ? " " : "",
                      (int)json_number_value(json_object_get(player, "slot")), number ? number : "",
                      json_string_value(json_object_get(player, "name")));
    }
    return all;
}

TEST(a_roster_needs_only_names)
{
    static const char *const cases[][2] = {
        {"Ana\nBo\nCy\n", "0//Ana 0//Bo 0//Cy"},
        {"Ana, Bo, Cy\n", "0//Ana 0//Bo 0//Cy"},
        {"1. Ana\n2. Bo\n3. Cy\n", "0//Ana 0//Bo 0//Cy"},
        {"12,Ana\n7,Bo\n30,Cy\n", "0/12/Ana 0/7/Bo 0/30/Cy"},
        {"12 Ana\n7 Bo\n30 Cy\n", "0/12/Ana 0/7/Bo 0/30/Cy"},
        {"Sam #12\nSam #7\nCy\n", "0/12/Sam #12 0/7/Sam #7 0//Cy"},
        {"Player\nAna\nBo\n", "0//Ana 0//Bo"},
        {"Student\nAna\nBo\n", "0//Ana 0//Bo"},
        {"타순,등번호,이름,불가\n2,9,가온,투수\n1,4,나래,\n", "1/4/나래 2/9/가온"},
        {"Name,can,prefers,cannot\nAna,any,2B,3B\nBo,P;C,1B,3B\n", "0//Ana 0//Bo"},
        {"Name\tcannot\nAna\t1B 2B 3B\nBo\t\n", "0//Ana 0//Bo"},
        {"Name,slot\nAna,\nBo,2\nCy,1\n", "1//Cy 2//Bo 0//Ana"},
        {"Name,AB,H\nAna,1,5\nBo,x,\nTotals,1,5\n", "0//Ana 0//Bo"},
        {"Date,Name,AB,H,2B\n5/1,Ana,3,1,0\n5/1,Bo,3,1,0\n5/8,Ana,4,2,0\n5/8,Bo,2,0,0\n",
         "0//Ana 0//Bo"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        write_file("roster.csv", cases[i][0]);
        assert_string_equal(players_in("roster.csv"), cases[i][1]);
    }
    assert_exit(run("jari field roster.csv --show AB -o card.svg && grep -q '>7<' card.svg"), 0);
}

TEST(the_order_follows_the_slots_and_closes_up)
{
    write_file("order.csv", "slot,name,expected_pa\n1,Ana,4\n2,Bo,4\n3,,3\n4,Cy,3\n5,Di,3\n");
    assert_string_equal(players_in("order.csv --without bo -o card.svg"), "1//Ana 3//Cy 4//Di");
    assert_contains(read_file("card.svg", NULL), "Automatic out");
    assert_contains(run("jari field order.csv --without bo --json").out, "\"automatic_outs\":[2]");
    assert_string_equal(players_in("order.csv --players di,ana"), "1//Di 2//Ana");
    const char *report = assert_exit(run("jari field order.csv --without bo -o plan.csv"), 0).out;
    assert_contains(report, "  2  (automatic out)\n");
    assert_contains(report, "The batting order has closed up.");
    assert_contains(read_file("plan.csv", NULL), "\n2,,,,");
    assert_contains(run("jari field plan.csv --json").out, "\"automatic_outs\":[2]");
    struct run next = assert_exit(run("jari field order.csv --history plan.csv"), 0);
    assert_string_equal(next.err, "");
    assert_lacks(next.out, "closed up");
}

TEST(a_second_file_may_have_short_names)
{
    write_file("order.csv", "slot,name\n1,Ana Quill\n2,Sam Lee\n3,Sam Cho\n4,김가온\n");
    write_file("more.csv", "Name,Number\nana,14\n가온,15\n");
    assert_string_equal(players_in("order.csv more.csv"),
                        "1/14/Ana Quill 2//Sam Lee 3//Sam Cho 4/15/김가온");
    assert_lacks(run("jari field order.csv more.csv").err, "Sam");
    write_file("more.csv", "Name,cannot\nAna,P\nSam,P\nSam Leee,C\n");
    struct run result = assert_exit(run("jari field order.csv more.csv"), 0);
    assert_contains(result.err, "more.csv:2: Ana is taken for Ana Quill of order.csv");
    assert_contains(result.err, "more.csv:3: Sam is not in order.csv, and is added to the team");
    assert_contains(result.err, "did you mean Sam Lee?");
    assert_contains(result.out, "not in the batting order: Sam and Sam Leee");
}

TEST(a_roster_serves_whatever_the_positions)
{
    write_file("team.csv", "Name,can,cannot,Gender\nAna,CF,,F\nBo,,P CF,\nCy,,P RC,M\n");
    struct run result = assert_exit(
        run("jari field team.csv --positions C,LC,RC --innings 1 --min-on-field Gender=F:1 --json"),
        0);
    assert_contains(result.out, "\"Ana\",\"number\":null,\"slot\":null,\"positions\":[\"RC\"]");
    assert_contains(result.out, "\"Bo\",\"number\":null,\"slot\":null,\"positions\":[\"C\"]");
    assert_contains(result.err, "Gender is blank for Bo");
    assert_contains(assert_exit(run("jari field team.csv --positions C,1B,SS"), 2).err,
                    "it is in the column can of Ana");
    assert_contains(assert_exit(run("jari field team.csv --positions C,1B,SS,CF"), 1).err,
                    "where players are too few, CF stays empty");
}

TEST(an_export_leads_to_a_card_without_stats)
{
    assert_exit(run("jari lineup " EXAMPLES "gamechanger.csv --batters all --evaluate -o order.csv "
                    "-o order.svg && jari field order.csv " EXAMPLES "positions.csv -o card.svg "
                    "-o card.html --title 'A & <B>' --subtitle Saturday"),
                0);
    const char *card = read_file("card.svg", NULL), *order = read_file("order.svg", NULL);
    assert_contains(card, "A &amp; &lt;B&gt;");
    assert_contains(card, ">Saturday<");
    assert_contains(card, ">33<");
    assert_contains(order, ">33<");
    assert_lacks(card, "523<");
    assert_lacks(order, "523<");
    assert_lacks(order, "Bench");
    assert_contains(read_file("card.html", NULL), "<!DOCTYPE html>");
    assert_exit(run("jari lineup " EXAMPLES "gamechanger.csv --evaluate --show obp --show AVG -o "
                    "order.svg && grep -q '>.523<' order.svg && grep -q '>.432<' order.svg"),
                0);
    assert_exit(run("jari field order.csv --show obp -o card.svg && grep -q '>0.523<' card.svg"),
                0);
    for (size_t i = 0; i < 2; i++)
        assert_exit(run("jari %s " EXAMPLES
                        "team.csv -o c.PDF -o c.png && grep -qa ^%%PDF c.PDF && "
                        "grep -qa PNG c.png",
                        i ? "field" : "lineup"),
                    JARI_WITH_CHARTS ? 0 : 2);
}

TEST(real_exports_are_rosters)
{
    assert_contains(players_in(data_path("lineup/exports/gamechanger_youth_resaved.csv")),
                    "0/4/Player10 L10 0/99/Player11 L11");
}

static const struct refusal {
    const char *arguments;
    int status;
    const char *says;
} refusals[] = {
    {"--min-infield 3", 1,
     "14 players need 42 infield innings, and 6 innings have 36; --min-infield 3 cannot be met; "
     "there is a plan with --min-infield 2"},
    {"--min-outfield 2", 1, "14 players need 28 outfield innings, and 6 innings have 18"},
    {"--infield-by 2", 1, "by the end of inning 2, and until then it has 12 places"},
    {"--infield-by 2", 1, "there is a plan with --infield-by 3"},
    {"--max-at C=2", 1, "C has 6 innings to fill up to inning 6, and Ana and Bo can play only 4"},
    {"--max-at C=2", 1, "there is a plan if Cy may play C"},
    {"--max-at C=2 --min-infield 3", 1, "--min-infield 2 ends this clash, but there is another"},
    {"--without Ana --without Bo", 1, "nobody can play C in inning 1"},
    {"--min-on-field Gender=girl:5", 1, "inning 1 needs 5 with Gender=girl, and has 4"},
    {"--min-on-field Gender=F:4", 1, "there is a plan with --bench free"},
    {"--lock Cy:1-3=P", 1, "for an even bench, Cy must sit 1 inning by the end of inning 3"},
    {"--lock Cy:1=P --lock Di:1=P", 1, "--lock Cy:1=P and --lock Di:1=P cannot both be met"},
    {"--lock Cy:1=P --lock Cy:2=SS --lock Cy:4=P", 1, "the rule that a pitcher never returns"},
    {"--lock Cy:1=C", 1, "--lock Cy:1=C and the limits on who can play where cannot both be met"},
    {"--players Ana,Bo,Cy --lock Cy:1=RF", 1, "inning 1 has 3 players, which is too few for"},
    {"--lock Zed:1=P", 2, "no player is called \"Zed\"; the roster has Ana, Bo, Cy"},
    {"--without Zed", 2, "the roster has Ana, Bo, Cy"},
    {"--lock Cy:1=DH", 2, "use one of P, C, 1B, 2B, 3B, SS, LF, CF, RF, infield, outfield, bench"},
    {"--positions 10 --max-at CF=2", 2, "LF, LC, RC, RF"},
    {"--max-at outfield=2", 2, "--max-at limits one position, and 'outfield' is several"},
    {"--max-at 2 --bench free --lock Ana:1-3=C", 1, "there is a plan with --max-at C=3"},
    {"--played 2", 2, "give it with --keep"},
    {"--keep team.csv", 2, "give --keep a file that jari field wrote"},
    {"--positions 8", 2, "give 9, 10, or a list"},
    {"--positions P,C,pitcher", 2, "has pitcher twice"},
    {"--lock Cy=P", 2, "is not NAME:INNING=POSITION"},
    {"--lock Cy:3-2=P", 2, "is not NAME:INNING=POSITION"},
    {"--lock Cy:7=P", 2, "goes past inning 6"},
    {"--lock Cy:1=P --without Cy", 2, "Cy is not there in inning 1"},
    {"--max-at P=0", 2, "is not N or POSITION=N"},
    {"--min-on-field Gender=F", 2, "is not COLUMN=VALUE:K"},
    {"--min-on-field Gender=Z:1", 2, "no player has Gender=Z"},
    {"--min-on-field Gendre=F:1", 2, "Gender"},
    {"--history team.csv", 2, "give --history a file that jari field wrote"},
    {"--show Age -o card.svg", 2, "Gender"},
    {"--title Otters", 0, "--title applies to printed pages only"},
    {"--column cannot=cannt", 0, "the column 'cannt' is not used"},
};

TEST(a_refusal_names_the_cause_and_the_cure)
{
    write_file("team.csv",
               "Name,Gender,cannot\nAna,F,\nBo,M,\nCy,F,C\nDi,F,C\nEd,M,C\nFay,F,C\nGil,M,C\n"
               "Hal,M,C\nIke,M,C\nJon,M,C\nKen,M,C\nLev,M,C\nMo,M,C\nNed,M,C\n");
    for (const struct refusal *row = refusals; row < refusals + COUNT(refusals); row++) {
        struct run result = assert_exit(run("jari field team.csv %s", row->arguments), row->status);
        assert_contains(result.err, row->says);
    }
    struct run result = assert_exit(run("jari field team.csv --min-infield 3 --anyway"), 0);
    assert_contains(result.out, "The rules are broken 2 times, the fewest possible:");
    assert_exit(
        run("jari field team.csv --lock Ana:1-6=C --lock Ned:1-6=bench --lock Cy:2=outfield"), 0);
    assert_exit(run("jari field team.csv --max-at 1 --max-at C=3"), 0);
    write_file("rates.csv", "Name,SLS%,SO/T,SBATT\nAna,50,1,2\nBo,40,2,3\n");
    assert_string_equal(assert_exit(run("jari read players rates.csv"), 0).err, "");
    assert_string_equal(assert_exit(run("jari field rates.csv"), 0).err, "");
    result = assert_exit(run("jari field team.csv --time-limit 1e-9"), 3);
    assert_contains(result.err, "--anyway");
}

TEST(positions_are_read_as_people_write_them)
{
    static const char *const cells[] = {
        "P & 1B", "P+1st", "pitch or first", "P and 1B", "1st base & pitcher", "P, and 1B"};
    write_file("team.csv", "Name,cannot\nAna,P 1B\nBo,\nCy,\n");
    const char *expected = assert_exit(run("jari field team.csv"), 0).out;
    for (size_t i = 0; i < COUNT(cells); i++) {
        write_file("team.csv", text_of("Name,cannot\nAna,\"%s\"\nBo,\nCy,\n", cells[i]));
        assert_string_equal(assert_exit(run("jari field team.csv"), 0).out, expected);
    }
    write_file("team.csv", "Name,cannot\nAna,P and\n");
    assert_exit(run("jari field team.csv"), 2);
}

TEST(positions_that_are_not_used_are_pointed_out)
{
    write_file("team.csv", "Name,Never\nAna,P C\nBo,\nCy,투수\n");
    assert_contains(assert_exit(run("jari field team.csv"), 0).err, "--column Never=cannot");
    assert_string_equal(
        assert_exit(run("jari field team.csv --column Never=cannot --positions 1B,P,C --anyway"), 0)
            .err,
        "");
    assert_string_equal(assert_exit(run("jari field team.csv --column Never=ignore"), 0).err, "");
    write_file("team.csv", "Name,Pos,Throws,Grade,Tier,AB,H\nAna,SS,left,1st,A,3,1\n"
                           "Bo,C,right,2nd,C,3,1\n");
    assert_string_equal(assert_exit(run("jari field team.csv -o 1.csv -o 2.csv"), 0).err, "");
    const char *said = assert_exit(run("jari field team.csv --history 1.csv 2.csv"), 0).err;
    assert_contains(said, "2.csv:1: this is a game's plan");
    assert_lacks(said, "has positions");
}

TEST(a_seed_repeats_its_plan)
{
    const char *first = run("jari field " EXAMPLES "team.csv --json --seed 5").out;
    assert_string_equal(first,
                        run("jari field " EXAMPLES "team.csv --json --seed 5 --lang ko").out);
    assert_contains(first, "\"seed\":\"5\"");
    const char *other = run("jari field " EXAMPLES "team.csv --json --seed 6").out;
    require(strncmp(first, other, strlen(first) / 2) != 0);
}

TEST(the_library_takes_null_for_nothing)
{
    jari_team *team = NULL;
    jari_field *field = NULL;
    jari_error error;
    assert_ok(jari_team_new(&team, &error), error);
    assert_int_equal(jari_field_find(team, NULL, NULL, &field, &error), JARI_BAD_INPUT);
    assert_ok(jari_team_add(team, &(jari_batter){sizeof(jari_batter), .name = "Ana"}, &error),
              error);
    assert_int_equal(jari_field_find(NULL, NULL, NULL, &field, NULL), JARI_BAD_INPUT);
    assert_int_equal(jari_field_write(field, &capture(JARI_FORMAT_JSON)->output, NULL),
                     JARI_BAD_INPUT);
    jari_field_options options = {sizeof options, .min_outfield = 1};
    assert_int_equal(jari_field_find(team, &options, NULL, &field, NULL), JARI_IMPOSSIBLE);
    options.anyway = true;
    assert_ok(jari_field_find(team, &options, NULL, &field, &error), error);
    assert_string_equal(jari_field_position(field, 0, 6), "P");
    require(!jari_field_position(field, 0, 0) && !jari_field_position(field, 0, 7) &&
            !jari_field_position(field, 1, 1) && jari_field_player(field, 1) == SIZE_MAX);
    assert_string_equal(jari_field_break(field, 0, NULL)->rule, "min-outfield");
    require(!jari_field_break(field, 1, &error) && jari_field_fewest_breaks(field));
    jari_field_free(field);
    jari_team_free(team);
}

RUN_TESTS(cmocka_unit_test(a_roster_needs_only_names),
          cmocka_unit_test(the_order_follows_the_slots_and_closes_up),
          cmocka_unit_test(an_export_leads_to_a_card_without_stats),
          cmocka_unit_test(real_exports_are_rosters),
          cmocka_unit_test(a_second_file_may_have_short_names),
          cmocka_unit_test(a_roster_serves_whatever_the_positions),
          cmocka_unit_test(a_refusal_names_the_cause_and_the_cure),
          cmocka_unit_test(positions_are_read_as_people_write_them),
          cmocka_unit_test(positions_that_are_not_used_are_pointed_out),
          cmocka_unit_test(a_seed_repeats_its_plan),
          cmocka_unit_test(the_library_takes_null_for_nothing))
