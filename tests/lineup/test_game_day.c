/* A coach's day: honest gains, today's team and a co-ed league, through the command. */
#include "oracle.h"

#define TEAM SOURCE_DIR "/examples/team.csv"

static const char coed[] =
    "Number,Name,Gender,AB,H,2B,3B,HR,BB\n00,Abe,M,40,26,6,0,5,6\n2,Bram,M,40,22,4,0,0,3\n"
    "3,Cole,M,40,24,5,0,2,4\n4,Hope,F,40,20,3,0,0,3\n5,New,F,0,0,0,0,0,0\n";

static json_t *json_for(const char *arguments)
{
    return parse_json(assert_exit(run("jari lineup --json %s", arguments), 0).out);
}

static double number_at(const json_t *json, const char *key)
{
    require(json_is_number(json_object_get(json, key)));
    return json_number_value(json_object_get(json, key));
}

static double runs_in(const json_t *json, const char *key)
{
    return number_at(json_object_get(json, key), "runs");
}

/* The first words of a list's texts, or of one key of its objects, as --players takes them. */
static const char *joined(const json_t *list, const char *key)
{
    const char *text = "";
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item =
            key ? json_object_get(json_array_get(list, i), key) : json_array_get(list, i);
        const char *word = json_is_null(item) ? "-" : json_string_value(item);
        text = text_of("%s%s%.*s", text, i ? "," : "", (int)strcspn(word, " "), word);
    }
    return text;
}

static const char *order_in(const json_t *json, const char *key)
{
    return joined(json_object_get(json_object_get(json, key), "order"), NULL);
}

static double likely_runs(const char *order)
{
    return runs_in(json_for(text_of(TEAM " --regress auto --evaluate --players %s", order)),
                   "given");
}

TEST(the_likely_gain_is_the_gain_under_regress_auto)
{
    static const char *const cases[] = {"--batters 6", "--batters 6 --regress 20",
                                        "--batters 6 --regress auto", "--choose 3"};
    for (size_t i = 0; i < COUNT(cases); i++) {
        json_t *json = json_for(text_of(TEAM " %s", cases[i]));
        assert_near(number_at(json, "likely_gain"),
                    likely_runs(order_in(json, "best")) - likely_runs(order_in(json, "given")),
                    1e-8);
    }
}

TEST(luck_is_removed_and_skill_is_kept)
{
    write_file("luck.csv", "Name,AB,H,2B,3B,HR,BB\nAl,30,7,1,0,0,4\nBo,30,9,2,0,0,5\nCy,30,11,2,0,"
                           "1,3\nDi,30,8,1,0,0,6\n");
    json_t *json = json_for("luck.csv");
    double gain = runs_in(json, "best") - runs_in(json, "given");
    require(gain > 0.02 && number_at(json, "likely_gain") < gain / 4);
    assert_contains(run("jari lineup luck.csv").out, "runs a game\nThe order hardly matters");
    write_file("skill.csv",
               "Name,AB,H,2B,3B,HR,BB\nAl,30000,3000,100,0,0,400\nBo,30000,9000,2000,0,0,5000\n"
               "Cy,30000,6000,2000,0,1000,3000\nDi,30000,12000,1000,0,2000,6000\n");
    json = json_for("skill.csv");
    assert_near(number_at(json, "likely_gain") / (runs_in(json, "best") - runs_in(json, "given")),
                1, 0.02);
    require(json_is_false(json_object_get(json, "small_samples")));
    assert_contains(run("jari lineup skill.csv").out, "%).\n");
    write_file("alike.csv", "Name,AB,H,2B,3B,HR,BB\nAl,500,120,20,0,9,40\nBo,500,130,20,0,9,40\n");
    assert_contains(run("jari lineup alike.csv").out, "That is too small to matter: one run in");
}

TEST(four_hitless_children_promise_no_miracle)
{
    write_file(
        "few.csv",
        "Name,AB,H,2B,3B,HR,BB,SO\nAda,12,6,1,0,0,2,2\nBen,10,0,0,0,0,0,8\nCy,13,7,2,1,0,1,1\n"
        "Di,9,0,0,0,0,0,7\nEve,11,4,0,0,0,3,3\nFox,10,0,0,0,0,0,9\nGil,12,3,1,0,0,1,5\n"
        "Hal,8,0,0,0,0,0,6\nIda,11,5,0,0,1,2,2\nJun,10,2,0,0,0,4,4\n");
    const char *arguments = "few.csv --batters all --innings 6 --run-cap 5 --quick";
    json_t *json = json_for(arguments);
    require(number_at(json, "likely_gain") < (runs_in(json, "best") - runs_in(json, "given")) / 2);
    const char *report = run("jari lineup %s", arguments).out;
    assert_contains(report, "mlb\n\nLikely gain over the given order: 0.");
    assert_lacks(report, "%)");
}

TEST(the_best_nine_are_chosen)
{
    json_t *json = json_for(TEAM " --choose 9 --without dev --time-limit 0");
    require(json_is_true(json_object_get(json, "proven")));
    assert_near(runs_in(json, "best"), 7.490, 0.0005);
    assert_string_equal(order_in(json, "given"), "Avery,Bo,Carmen,Eli,Farah,Gus,Hana,Ivo,Jo");
    assert_string_equal(joined(json_object_get(json, "left_out"), NULL), "Dev,Ivo");
    assert_string_equal(joined(json_object_get(json, "not_batting"), "reason"),
                        "dropped,not-chosen");
    const char *report =
        run("jari lineup " TEAM " --choose 2 --players dev,ivo,gus --pin dev=1-last").out;
    assert_contains(report, "The given order has 3 batters");
    assert_contains(report, "Ivo Novak (not chosen)");
}

TEST(guests_hit_as_the_average)
{
    write_file("coed.csv", coed);
    json_t *json = json_for("coed.csv --guest Pat --guest new --players pat,hope --evaluate");
    assert_string_equal(order_in(json, "given"), "Pat,Hope,New");
    assert_string_equal(joined(json_object_get(json, "batters"), "number"), "-,4,5");
    assert_string_equal(joined(json_object_get(json, "not_batting"), "number"), "00,2,3");
    assert_near(runs_in(json_for("coed.csv --guest Pat --players pat"), "best"),
                runs_in(json_for("coed.csv --regress auto --players new"), "best"), 1e-9);
    struct run result = assert_exit(
        run("jari lineup coed.csv --guest Pat --guest New --max-in-a-row Gender=M:1"), 0);
    assert_contains(result.err, "Gender is blank for Pat, so");
    assert_contains(result.out, "  guest\n");
}

TEST(an_automatic_out_is_a_slot_without_a_batter)
{
    write_file("coed.csv", coed);
    const char *rules = "coed.csv --max-in-a-row Gender=M:2 --two-base-walk gender=male --auto-out";
    json_t *json = json_for(text_of("%s --pin hope=last --pin abe=1 -o order.csv", rules));
    const char *order = order_in(json, "best");
    assert_contains(order, ",-,");
    assert_contains(order, ",Hope");
    assert_contains(read_file("order.csv", NULL), ",00\r\n2,");
    assert_near(runs_in(json_for(text_of("%s --evaluate --players %s", rules, order)), "given"),
                runs_in(json, "best"), 1e-9);
    assert_string_equal(order_in(json_for(text_of("%s --evaluate", rules)), "best"),
                        "Abe,Bram,-,Cole,Hope");
    assert_string_equal(
        order_in(json_for(text_of("%s --evaluate --players abe,hope,bram,cole", rules)), "best"),
        "Abe,Hope,Bram,Cole,-");
    json = json_for(rules);
    assert_string_equal(order_in(json, "given"), "Abe,Bram,-,Cole,Hope");
    assert_near(runs_in(json, "given"), runs_in(json_for(text_of("%s --evaluate", rules)), "given"),
                1e-9);
    assert_lacks(order_in(json_for(text_of("%s --without cole", rules)), "best"), "-");
    assert_contains(run("jari lineup %s", rules).out, "(automatic out)");
    assert_contains(run("jari lineup %s --lang ko", rules).out, "(자동 아웃)");
    assert_exit(run("jari lineup %s -o order.xlsx", rules), 0);
    require(strncmp(read_file("order.xlsx", NULL), "PK", 2) == 0);
}

TEST(any_names_can_be_given_in_full)
{
    write_file("kin.csv",
               "Name,AB,H,2B,3B,HR,BB\n\"Lee, Jo\",9,3,0,0,0,1\n\"Lee, Jo Ann\",8,2,0,0,0,1\n"
               "\"\"\"Big\"\" Al\",7,1,0,0,0,1\n\"\"\"Red\"\", Cy\",6,1,0,0,0,1\n");
    assert_exit(run("jari lineup kin.csv --evaluate -o kin-order.csv --players '%s'",
                    "\"Big\" Al, \"Lee, Jo\" ,\"\"\"Red\"\", Cy\",\"Lee, Jo Ann\""),
                0);
    const char *const rows[] = {"1,\"\"\"Big\"\" Al\"", "2,\"Lee, Jo\"", "3,\"\"\"Red\"\", Cy\"",
                                "4,\"Lee, Jo Ann\""};
    for (size_t i = 0; i < COUNT(rows); i++)
        assert_contains(read_file("kin-order.csv", NULL), rows[i]);
}

TEST(mistakes_are_explained)
{
    static const struct {
        const char *arguments;
        int status;
        const char *message;
    } cases[] = {
        {"--choose 12", 2, "12 batters cannot be chosen from 11"},
        {"--guest 'gus okafor'", 2, "has stats"},
        {"--guest Pat --guest pat", 2, "in the order twice"},
        {"--pin gus=2-", 2, "Ana=2-5"},
        {"--pin gus=5-2", 2, "the earlier slot first"},
        {"--pin gus=5-10", 2, "use a slot from 1 to 9"},
        {"--regress some", 2, "or auto"},
        {"--regress -1", 2, "or auto"},
        {"--two-base-walk Gender", 2, "is not COLUMN=VALUE"},
        {"--two-base-walk Gendre=M", 2, "Gender"},
        {"--pin gus=1-2 --pin gus=3-4", 1, "in two slots"},
        {"--pin gus=8-last --pin bo=last --pin eli=8", 1, "all in the slots from 8 to 9"},
        {"--max-in-a-row Gender=M:1", 1, "add --auto-out"},
        {"--max-in-a-row Gender=M:1 --auto-out --pin gus=1 --pin bo=last", 1, "drop a pin"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct run result = run("jari lineup " TEAM " %s", cases[i].arguments);
        assert_contains(result.err, cases[i].message);
        assert_string_equal(assert_exit(result, cases[i].status).out, "");
    }
}

static jari_status find_with_everything(void *team, jari_error *error)
{
    const char *const guests[] = {"Pat"};
    const jari_streak_rule rule = {"Gender", "M", 1};
    const jari_pin_range range = {"pat", 2, JARI_LAST_SLOT};
    jari_lineup_options options = {sizeof options,
                                   .streak_rules = &rule,
                                   .streak_rule_count = 1,
                                   .run_cap = 2,
                                   .regress = JARI_REGRESS_AUTO,
                                   .choose = 4,
                                   .guests = guests,
                                   .guest_count = 1,
                                   .ranges = &range,
                                   .range_count = 1,
                                   .auto_out = true};
    jari_search_options search = {sizeof search, .threads = 1};
    jari_lineup *lineup = NULL;
    jari_status status = jari_lineup_find(team, &options, &search, &lineup, error);
    require(status || (jari_lineup_proven(lineup) && jari_lineup_best(lineup, 0)->count == 6));
    require(status || jari_lineup_likely_gain(lineup) > 0);
    jari_lineup_free(lineup);
    return status;
}

TEST(every_allocation_may_fail)
{
    uint64_t seed = 13;
    struct plain_game game = random_game(&seed, plain_model(MODEL_FIXTURE), 4, 30, 40);
    jari_team *team = team_of(&game);
    for (size_t i = 0; i < game.count; i++)
        require(jari_team_set_attribute(team, i, "Gender", "M", NULL) == JARI_OK &&
                jari_team_set_number(team, i, text_of("%zu", i), NULL) == JARI_OK);
    fail_each_allocation(find_with_everything, team);
    jari_team_free(team);
}

RUN_TESTS(cmocka_unit_test(the_likely_gain_is_the_gain_under_regress_auto),
          cmocka_unit_test(luck_is_removed_and_skill_is_kept),
          cmocka_unit_test(four_hitless_children_promise_no_miracle),
          cmocka_unit_test(the_best_nine_are_chosen), cmocka_unit_test(guests_hit_as_the_average),
          cmocka_unit_test(an_automatic_out_is_a_slot_without_a_batter),
          cmocka_unit_test(any_names_can_be_given_in_full),
          cmocka_unit_test(mistakes_are_explained), cmocka_unit_test(every_allocation_may_fail))
