/* jari lineup as a coach runs it, and the library when things go wrong. */
#include "oracle.h"

#define TEAM SOURCE_DIR "/examples/team.csv"
#define FIVE "--players avery,bo,carmen,eli,gus"

static json_t *json_for(const char *arguments)
{
    return parse_json(assert_exit(run("jari lineup --json %s", arguments), 0).out);
}

static const char *joined(const json_t *names)
{
    const char *text = "";
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        text = text_of("%s%s%.*s", text, i ? " " : "", (int)strcspn(name, " "), name);
    }
    return text;
}

static const char *order_in(const json_t *json, const char *key)
{
    return joined(json_object_get(json_object_get(json, key), "order"));
}

TEST(todays_batters)
{
    static const char *const cases[][3] = {
        {"", "Avery Bo Carmen Dev Eli Farah Gus Hana Ivo", "Jo Kit"},
        {"--batters 3", "Bo Carmen Gus", "Avery Dev Eli Farah Hana Ivo Jo Kit"},
        {"--batters all --without dev", "Avery Bo Carmen Eli Farah Gus Hana Ivo Jo Kit", "Dev"},
        {"--without ruiz", "Avery Bo Dev Eli Farah Gus Hana Ivo Jo", "Carmen Kit"},
        {"--where Bats=L --players ' kit, SEO,tan,'", "Kit Hana Bo", "Eli"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        json_t *json = json_for(text_of(TEAM " --evaluate %s", cases[i][0]));
        assert_string_equal(order_in(json, "given"), cases[i][1]);
        assert_string_equal(order_in(json, "best"), cases[i][1]);
        assert_string_equal(joined(json_object_get(json, "left_out")), cases[i][2]);
        require(json_is_false(json_object_get(json, "proven")));
    }
}

TEST(names_and_empty_lines)
{
    write_file("few.csv", "Name,AB,H,2B,3B,HR,BB\nJosé Núñez,20,6,1,0,0,2\nJo,22,5,0,0,1,3\n"
                          "New Kid,0,0,0,0,0,0\n김하나,40,9,2,0,0,1\n김두리,9,2,0,0,0,1\n");
    assert_string_equal(order_in(json_for("few.csv --players nunez,jo,하나"), "given"),
                        "José Jo 김하나");
    assert_contains(order_in(json_for("few.csv --batters 3 --pin 김=3"), "best"), " 김하나");
    assert_contains(order_in(json_for("few.csv --regress 10"), "given"), "New");
    const char *text = assert_exit(run("jari lineup few.csv"), 0).out;
    assert_contains(text, "Left out: New Kid (no plate appearances)");
    assert_contains(text,
                    "too small to trust:\n  José Núñez (22), Jo (25), 김두리 (10)\nTry --regress");
    assert_contains(text, "김하나         41   .244   .275");
    assert_lacks(run("jari lineup few.csv --regress 30").out, "too small to trust");
    assert_contains(assert_exit(run("jari lineup few.csv --players new,jo"), 2).err,
                    "New Kid has no plate appearances");
    write_file("kin.csv",
               "Name,AB,H,2B,3B,HR,BB\n\"O’Neil, Jo\",9,3,0,0,0,1\n\"O’Neil, Al\",9,2,0,0,0,1\n"
               "\"Ek, Jo\",9,1,0,0,0,1\n山田 太郎,9,4,0,0,0,1\n");
    assert_string_equal(
        joined(json_object_get(json_for("kin.csv --players \"jo o'neil,Ek Jo,山田太郎\""),
                               "left_out")),
        "O’Neil,");
    assert_contains(assert_exit(run("jari lineup kin.csv --players oneil"), 2).err,
                    "('O’Neil, Jo' and 'O’Neil, Al'); type more");
    assert_contains(assert_exit(run("jari lineup kin.csv --players 'e ek'"), 2).err,
                    "no player is called");
}

TEST(the_report_says_what_the_gain_is_worth)
{
    static const char *const cases[][2] = {
        {"--players bo,gus,carmen,avery,eli", "(proven)"},
        {"--players bo", "The given order is already the best."},
        {"--players ivo,dev,bo,gus", "mlb\n\nLikely gain over the given order: "},
        {"--players avery,eli", "hardly matters"},
        {FIVE " --pin gus=1", "The given order breaks the rules."},
        {FIVE " --pin gus=1 --evaluate", "This order breaks the rules."},
        {FIVE " --quick", "(not proven)"},
        {FIVE " --innings 1 --run-cap 1", "1 inning, at most 1 run in each"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct run result = assert_exit(run("jari lineup " TEAM " --model mlb %s", cases[i][0]), 0);
        assert_contains(result.out, cases[i][1]);
        assert_lacks(result.out, "\033");
        assert_string_equal(result.err, "");
    }
    assert_contains(run("jari lineup " TEAM " " FIVE " --max-in-a-row Gender=X:1").err,
                    "no batter has Gender=X");
    write_file("club.csv",
               "Name,AB,H,2B,3B,HR,BB,ROE,Age\nAl,9,3,0,0,0,1,1,Ü40\nBo,9,2,0,0,0,1,0,U40\n");
    assert_string_equal(assert_exit(run("jari lineup club.csv --max-in-a-row age=ü40:1"), 0).err,
                        "");
    assert_contains(run("jari lineup club.csv --error-rate 0.1").err, "--error-rate has no effect");
}

TEST(files_are_written)
{
    write_file("sums.csv", "Name,AB,H,2B,3B,HR,BB\n=1+1,10,4,1,0,0,0\n");
    struct run result = assert_exit(run("jari lineup sums.csv --json -o o.csv -o o.json"), 0);
    assert_string_equal(read_file("o.json", NULL), result.out);
    assert_contains(read_file("o.csv", NULL), "slot,name,pa,obp,slg,expected_pa,number\r\n1,");
    assert_contains(read_file("o.csv", NULL), "'=1+1");
    assert_contains(read_file("o.csv", NULL), ",10,0.4,0.5,");
}

TEST(mistakes_are_explained)
{
    static const struct {
        const char *arguments;
        int status;
        const char *message;
    } cases[] = {
        {"--players Okafer", 2, "Jo Whitfield and Kit Moreau; did you mean 'Gus Okafor'?"},
        {"--players an", 2, "\"an\" fits 4 batters"},
        {"--players gus,okafor", 2, "Gus Okafor is in the order twice"},
        {"--players ,", 2, "names nobody"},
        {"--players gus --without gus", 2, "also dropped"},
        {"--batters 12", 2, "only 11 can bat"},
        {"--batters some", 2, "from 1 to 30, or all"},
        {"--pin gus", 2, "is not NAME=SLOT"},
        {"--pin gus=10", 2, "use a slot from 1 to 9"},
        {"--pin kit=1", 2, "Kit Moreau is pinned but is not among today's batters"},
        {"--max-in-a-row Bats=L", 2, "is not COLUMN=VALUE:K"},
        {"--max-in-a-row Bast=L:1", 2, "Bats"},
        {"--model skool", 2, "did you mean sokol?"},
        {"--model none.csv", 2, "none.csv"},
        {"--innings 31", 2, "30"},
        {"-o order.docx", 2, ".csv"},
        {"--pin gus=1 --pin bo=1", 1, "no order has both Gus Okafor and Bo Tanaka in slot 1"},
        {"--pin gus=1 --pin gus=2", 1, "in two slots"},
        {"--batters 3 --max-in-a-row bats=right:1", 1, "2 of the 3 batters have it"},
        {"--max-in-a-row Gender=M:1", 1, "5 of the 9 batters have it, and 4 fit"},
        {"--max-in-a-row Bats=L:1 --pin bo=1 --pin eli=9", 1,
         "no batting order meets all the rules"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct run result = run("jari lineup " TEAM " %s", cases[i].arguments);
        assert_contains(result.err, cases[i].message);
        assert_string_equal(assert_exit(result, cases[i].status).out, "");
    }
}

TEST(endless_innings_need_a_cap)
{
    write_file("perfect.csv", "Name,AB,H,2B,3B,HR,BB\nAna,5,5,0,0,5,0\nBo,4,4,0,0,4,0\n");
    assert_contains(assert_exit(run("jari lineup perfect.csv"), 2).err, "never make an out");
    assert_exit(run("jari lineup perfect.csv --run-cap 5 --open-last-inning"), 2);
    assert_contains(assert_exit(run("jari lineup perfect.csv --run-cap 5"), 0).out, "45 100.0%");
    write_file("hitless.csv", "Name,AB,H,2B,3B,HR,BB\nAna,5,0,0,0,0,0\nBo,4,0,0,0,0,0\n");
    assert_contains(run("jari lineup hitless.csv --model simple").out,
                    "0.000 runs a game (proven)");
}

TEST(thirty_twins_are_proven_at_once)
{
    const char *text = "Name,AB,H,2B,3B,HR,BB\nStar,90,45,9,1,9,9\n";
    for (int i = 1; i < 30; i++)
        text = text_of("%sb%d,90,25,4,1,2,9\n", text, i);
    write_file("twins.csv", text);
    json_t *json = json_for("twins.csv --batters all --run-cap 2 --time-limit 0");
    require(json_is_true(json_object_get(json, "proven")));
    require(json_array_size(json_object_get(json, "top")) == 5);
}

TEST(local_search_finds_the_proven_best)
{
    const struct plain_model *model = plain_model(MODEL_FIXTURE);
    jari_search_options search = {sizeof search, .time_limit = JARI_NO_TIME_LIMIT};
    uint64_t seed = 8;
    for (size_t round = 0; round < rounds(2); round++) {
        struct plain_game game = random_game(&seed, model, 9, 15, 40);
        game.open_last_inning = false;
        jari_team *team = team_of(&game);
        jari_lineup_options options = options_of(&game);
        jari_lineup *proven = NULL;
        jari_lineup *quick = NULL;
        require(jari_lineup_find(team, &options, &search, &proven, NULL) == JARI_OK);
        options.goal = JARI_LINEUP_QUICK;
        require(jari_lineup_find(team, &options, &search, &quick, NULL) == JARI_OK);
        require(jari_lineup_proven(proven) && !jari_lineup_proven(quick));
        assert_near(jari_lineup_best(quick, 0)->runs, jari_lineup_best(proven, 0)->runs, 0);
        jari_lineup_free(proven);
        jari_lineup_free(quick);
        jari_team_free(team);
    }
}

static bool cancel_at(void *stage, const jari_progress *progress)
{
    return !strstr(progress->stage, stage);
}

/* A proof for 17 batters needs years, so only cancelling or giving up can end these searches. */
TEST(a_stopped_search_keeps_its_best)
{
    uint64_t seed = 9;
    struct plain_game game = random_game(&seed, plain_model(MODEL_FIXTURE), 17, 15, 40);
    game.run_cap = 1;
    game.open_last_inning = false;
    jari_team *team = team_of(&game);
    jari_lineup_options options = options_of(&game);
    char stages[][8] = {"good", "proving", "never"};
    for (size_t i = 0; i < COUNT(stages); i++) {
        jari_search_options search = {sizeof search,
                                      .time_limit = i < 2 ? JARI_NO_TIME_LIMIT : 3600,
                                      .progress = cancel_at, .context = stages[i]};
        jari_lineup *lineup = NULL;
        require(jari_lineup_find(team, &options, &search, &lineup, NULL) == JARI_OK);
        require(!jari_lineup_proven(lineup));
        require(jari_lineup_best(lineup, 0)->runs >= jari_lineup_given(lineup)->runs);
        require(i < 2 || jari_lineup_proof_seconds(lineup) > 3600);
        jari_lineup_free(lineup);
    }
    jari_team_free(team);
}

TEST(a_rule_ignores_case_and_nothing_else)
{
    jari_team *team = NULL;
    jari_error error;
    jari_batter batter = {sizeof batter, "Ana", .at_bats = 1};
    assert_ok(jari_team_new(&team, &error), error);
    assert_ok(jari_team_add(team, &batter, &error), error);
    assert_ok(jari_team_set_attribute(team, 0, "Équipe", "É", &error), error);
    assert_true(jari_team_matches(team, 0, "éQUIPE", "é"));
    assert_false(jari_team_matches(team, 0, "Équipe", "E"));
    jari_team_free(team);
}

static jari_status do_everything(void *context, jari_error *error)
{
    const jari_input *input = context;
    jari_model *model = NULL;
    jari_team *team = NULL;
    jari_lineup *lineup = NULL;
    jari_status status = input ? jari_model_read(input, &model, error) : JARI_OK;
    status = status ? status : jari_team_new(&team, error);
    for (size_t i = 0; i < 4 && !status; i++) {
        const char name[] = {(char)('A' + i), '\0'};
        jari_batter batter = {sizeof batter, name, .at_bats = 20, .hits = 3 + (double)i};
        status = jari_team_add(team, &batter, error);
        status = status ? status : jari_team_set_attribute(team, i, "Bats", "L", error);
    }
    jari_lineup_options options = {sizeof options, .batters = 3, .model = model, .run_cap = 2};
    jari_search_options search = {sizeof search, .threads = 1};
    status = status ? status : jari_lineup_find(team, &options, &search, &lineup, error);
    require(status || jari_lineup_proven(lineup));
    jari_lineup_free(lineup);
    jari_team_free(team);
    jari_model_free(model);
    return status;
}

TEST(every_allocation_may_fail)
{
    jari_input input = input_of_file(MODEL_FIXTURE);
    fail_each_allocation(do_everything, &input);
    fail_each_allocation(do_everything, NULL);
}

TEST(bad_arguments_and_failed_writes)
{
    uint64_t seed = 10;
    struct plain_game game = random_game(&seed, plain_model(MODEL_FIXTURE), 3, 15, 40);
    jari_team *team = team_of(&game);
    jari_lineup *lineup = NULL;
    const size_t size = sizeof(jari_lineup_options);
    const jari_lineup_options faulty[] = {{size, .innings = 31},  {size, .regress = NAN},
                                          {size, .top = 1001},    {size, .error_rate = 2},
                                          {size, .pin_count = 1}, {size, .batters = 31}};
    for (size_t i = 0; i < COUNT(faulty); i++)
        require(jari_lineup_find(team, &faulty[i], NULL, &lineup, NULL) == JARI_BAD_INPUT);
    require(jari_lineup_find(NULL, NULL, NULL, &lineup, NULL) == JARI_BAD_INPUT);
    require(jari_lineup_find(team, NULL, NULL, &lineup, NULL) == JARI_OK);
    for (jari_format format = JARI_FORMAT_TEXT; format <= JARI_FORMAT_PDF; format++) {
        struct capture *full = capture(format);
        full->writes_left = 0;
        require(jari_lineup_write(lineup, &full->output, NULL) ==
                (format == JARI_FORMAT_PDF ? JARI_BAD_INPUT : JARI_WRITE_FAILED));
    }
    jari_lineup_free(lineup);
    jari_team_free(team);
}

TEST(a_coach_can_read_it_in_korean)
{
    write_file("team.csv", "이름,타수,안타,2루타,3루타,홈런,볼넷\n김민준,40,16,4,0,1,6\n"
                           "Bo,20,4,0,0,0,1\n이서연,50,12,1,0,0,9\n박지호,0,0,0,0,0,0\n");
    const char *out = assert_exit(run("jari lineup team.csv --lang ko --pin bo=1"), 0).out;
    assert_contains(out, "최적 타순: 경기당 기대 득점 ");
    assert_contains(out, "    타자     타석 출루율 장타율  경기당 타석\n"
                         " 1  Bo         21   .238   .200  ");
    assert_contains(out, "  김민준     46   .478   .575  ");
    assert_contains(out, "Bo (21타석)");
    assert_contains(out, "빠진 선수: 박지호 (타석 기록 없음)\n");
    assert_contains(assert_exit(run("jari lineup team.csv --lang ko --pin 민준=4"), 2).err,
                    "김민준 선수를 4번 타자로 고정할 수 없습니다. 1번부터 3번 사이에서 고르세요.");
    assert_string_equal(run("jari lineup team.csv --json --lang ko").out,
                        run("jari lineup team.csv --json").out);
}

TEST(advice_can_be_pasted_into_a_shell)
{
    write_file("two.csv", "Name,Team,AB,H,2B,3B,HR,BB\nAna,Sea Otters,5,1,0,0,0,0\n"
                          "Bo,Herons,5,1,0,0,0,0\n");
    assert_contains(run("jari lineup two.csv").err, "add --where \"Team=Sea Otters\"\n");
}

RUN_TESTS(cmocka_unit_test(a_coach_can_read_it_in_korean),
          cmocka_unit_test(advice_can_be_pasted_into_a_shell), cmocka_unit_test(todays_batters),
          cmocka_unit_test(names_and_empty_lines),
          cmocka_unit_test(the_report_says_what_the_gain_is_worth),
          cmocka_unit_test(files_are_written), cmocka_unit_test(mistakes_are_explained),
          cmocka_unit_test(endless_innings_need_a_cap),
          cmocka_unit_test(thirty_twins_are_proven_at_once),
          cmocka_unit_test(local_search_finds_the_proven_best),
          cmocka_unit_test(a_stopped_search_keeps_its_best),
          cmocka_unit_test(a_rule_ignores_case_and_nothing_else),
          cmocka_unit_test(every_allocation_may_fail),
          cmocka_unit_test(bad_arguments_and_failed_writes))
