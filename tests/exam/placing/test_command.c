/* jari exam, as it is typed. */
#include "cases.h"

static json_int_t number(const json_t *object, const char *key)
{
    require(json_is_number(json_object_get(object, key)));
    return (json_int_t)json_number_value(json_object_get(object, key));
}

static const char *string(const json_t *object, const char *key)
{
    require(json_is_string(json_object_get(object, key)));
    return json_string_value(json_object_get(object, key));
}

static json_t *item(const json_t *object, const char *key, size_t index)
{
    return json_array_get(json_object_get(object, key), index);
}

static json_t *exam_json(const char *arguments, int status)
{
    return parse_json(assert_exit(run("jari exam %s --json", arguments), status).out);
}

TEST(capacities_come_with_their_proof_and_total)
{
    write_file("a.txt", "...\n.x.\n");
    write_file("b.txt", "....\n");
    struct run text = assert_exit(run("jari exam a.txt b.txt"), 0);
    assert_contains(text.out, "a: holds 4 students in 5 seats, proven");
    assert_contains(text.out, "Total        9         6  proven");
    assert_contains(text.out, "Rule: cheating");
    json_t *json = exam_json("a.txt --distance 1 --pitch 0.5,0.9", 0);
    json_t *room = item(json, "rooms", 0);
    assert_string_equal(string(room, "name"), "a");
    assert_int_equal(number(room, "seats"), 5);
    assert_int_equal(number(room, "capacity"), 3);
    assert_int_equal(number(room, "upper_bound"), 3);
    assert_true(json_is_true(json_object_get(room, "proven")));
    assert_int_equal(json_array_size(json_object_get(room, "chosen")), 3);
    assert_int_equal(json_array_size(json_object_get(room, "cover")), 3);
    assert_string_equal(string(item(room, "chosen", 0), "seat"), "A2");
    assert_true(json_is_null(json_object_get(json, "plan")));
}

TEST(the_only_left_handed_desk_may_lie_outside_every_largest_seating)
{
    write_file("row.txt", ".L...\n");
    write_file("two.csv", "name,id,needs\nAl,007,\nBo,008,left\n");
    json_t *json = exam_json("row.txt --roster two.csv --versions 2 --seed 9", 0);
    json_t *bo = item(json, "plan", 1);
    assert_string_equal(string(bo, "name"), "Bo");
    assert_string_equal(string(bo, "id"), "008");
    assert_string_equal(string(bo, "room"), "row");
    assert_string_equal(string(bo, "seat"), "A2");
    assert_int_equal(number(bo, "x"), 2);
    assert_int_equal(number(bo, "y"), 1);
    assert_int_equal(number(bo, "version") + number(item(json, "plan", 0), "version"), 3);
    assert_string_equal(string(json, "seed"), "9");
    assert_lacks(run("jari exam row.txt --roster two.csv").out, "left");
}

TEST(the_reported_seed_repeats_the_plan)
{
    write_file("room.txt", full_map(4, 6));
    const char *first = assert_exit(run("jari exam room.txt --students 9"), 0).out;
    const char *seed = strstr(first, "Seed: ");
    require(seed);
    assert_string_equal(run("jari exam room.txt --students 9 --seed %s", seed + 6).out, first);
}

TEST(what_is_impossible_is_explained)
{
    static const char *const cases[][3] = {
        {"...\n...\n", "A,,\nB,,\nC,,\nD,,\nE,,\n",
         "5 students do not fit: the room holds 4; all 5 would fit under --rule none"},
        {".\n", "A,,\nB,,\n", "with no rule at all only 1 would fit"},
        {"LLL..\n", "A,left,\nB,left,\nC,Left,\n",
         "3 students need left, and at most 2 such seats can be used together"},
        {"L.A\n", "A,left;accessible,\n", "no seat at all for A; A needs accessible and left"},
        {"L.L..\n", "A,left,\nB,left,\nC,lefty,\n",
         "A, B and C only 2 seats between the 3 of them (A1 and A3); they need left"},
        {"L.L..\n.A...\n", "A,left,\nB,accessible,\n",
         "2 students need left (1) or accessible (1), and the seats that suit them are too close "
         "to each other; all 2 would fit under --rule sides"},
        {".L.\n", "A,left,\nB,,\n", "leaves too little room for all 2 students"},
        {"...\n", "A,,A2\nB,,\n", "the room holds 1; that is with the fixed seats taken"},
        {"...\n", "A,,A1\nB,,A2\n", "r.csv:3: A and B are fixed to A1 and A2, which are too close"},
        {"...\n", "A,,A1\nB,,A1\n", "A and B are both fixed to A1"},
        {"x..\n", "A,,A1\n", "A is fixed to A1, which is broken"},
        {"L..\n", "A,left,A3\n", "A needs left, and is fixed to A3"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        write_file("room.txt", cases[i][0]);
        write_file("r.csv", text_of("name,needs,fixed\n%s", cases[i][1]));
        struct run result = assert_exit(run("jari exam room.txt --roster r.csv"), 1);
        assert_contains(result.err, cases[i][2]);
        assert_string_equal(result.out, "");
    }
    write_file("room.txt", full_map(4, 5));
    assert_contains(run("jari exam room.txt --students 13 --rule around").err,
                    "holds 6; 12 would fit under --rule cheating; all 13");
    assert_contains(run("jari exam room.txt --students 8 --free-rows 2").err,
                    "without --free-rows");
    assert_contains(run("jari exam room.txt --students 8 --distance 1.5").err,
                    "under --distance 1.");
}

TEST(check_catches_each_kind_of_fault)
{
    static const char *const cases[][3] = {
        {"s/B1/B2/", "too_close", "Cy in B2 is too close to Al in A1"},
        {"s/B1/A5/", "shared_seat", "Bo and Cy both have seat A5"},
        {"s/B1/B3/", "unusable_seat", "which is broken"},
        {"s/B1/C1/", "unusable_seat", "in a free row"},
        {"s/B1/Z9/", "unknown_seat", "Cy has the seat 'Z9'"},
        {"s/B1//", "no_seat", "Cy has no seat"},
        {"s/A1/A3/", "need", "Al needs left"},
        {"s/A5/B5/", "fixed", "Bo has the fixed seat A5, but sits in B5"},
        {"/Cy/d", "missing", "Cy is on the roster"},
        {"$aDi,A3", "stranger", "Di is not on the roster"},
        {"$aCy,A3", "stranger", "seated twice"},
    };
    const char *options = "room.txt --free-rows 3 --roster r.csv --check";
    write_file("room.txt", "L....\n..x..\n.....\n");
    write_file("r.csv", "name,needs,fixed\nAl,left,\nBo,,A5\nCy,,\n");
    write_file("good.csv", "name,seat\nAl,A1\nBo,A5\nCy,B1\n");
    assert_contains(assert_exit(run("jari exam %s good.csv", options), 0).out, "No faults");
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_exit(run("sed '%s' good.csv >bad.csv", cases[i][0]), 0);
        json_t *json = exam_json(text_of("%s bad.csv", options), 1);
        assert_int_equal(number(json, "count"), 1);
        assert_string_equal(string(item(json, "faults", 0), "kind"), cases[i][1]);
        assert_contains(string(item(json, "faults", 0), "message"), cases[i][2]);
    }
    write_file("bad.csv", "name,seat,needs\nAl,A2,left\nBo,A3,\nCy\x1b[2J,B3,\n");
    struct run all = assert_exit(run("jari exam room.txt --check bad.csv"), 1);
    assert_contains(all.out, "bad.csv:2: Al needs left");
    assert_contains(all.out, "3 faults");
    assert_lacks(all.out, "\x1b");
}

TEST(check_reports_a_row_that_was_pasted_twice)
{
    write_file("room.txt", ".....\n");
    write_file("twice.csv", "name,id,seat\nAl,1,A1\nBo,2,A3\nAl,1,A5\n");
    assert_contains(assert_exit(run("jari exam room.txt --check twice.csv"), 1).out,
                    "twice.csv:4: Al");
}

TEST(faults_and_reasons_are_in_the_readers_language_but_json_is_not)
{
    write_file("room.txt", "...\n");
    write_file("bad.csv", "name,seat\n민수,A1\n지아,A2\n하준,Z9\n");
    const char *text = assert_exit(run("jari exam room.txt --check bad.csv --lang ko"), 1).out;
    assert_contains(text,
                    "bad.csv:3: A2 좌석의 지아 학생이 A1 좌석의 민수 학생과 너무 가깝습니다.\n");
    assert_contains(text, "bad.csv:4: 하준 학생의 'Z9' 자리는 room에 없습니다.");
    assert_contains(text, "문제 2건을 찾았습니다(명단 없이 검사함)\n규칙: cheating(");
    json_t *json = exam_json("room.txt --check bad.csv --lang ko", 1);
    assert_string_equal(string(item(json, "faults", 0), "message"),
                        "지아 in A2 is too close to 민수 in A1");
    assert_contains(assert_exit(run("jari exam room.txt --students 3 --lang ko"), 1).err,
                    "수용 인원은 2명입니다. --rule none 옵션을 쓰면 3명이 모두");
}

TEST(keep_lists_who_moved_came_and_went)
{
    write_file("room.txt", "x......\n");
    write_file("old.csv", "name,id,seat\nAl,1,A1\nBo,2,A3\nCy,3,A6\nDi,4,A7\n");
    write_file("r.csv", "name,id\nAl,1\nBo,2\nEd,5\n");
    struct run text = assert_exit(run("jari exam room.txt --roster r.csv --keep old.csv"), 0);
    assert_contains(text.out, "1 stayed, 1 moved (the fewest possible), 1 added, 2 dropped");
    assert_contains(text.out, "moved    Al: A1 to A");
    assert_contains(text.out, "dropped  Di");
    json_t *json = exam_json("room.txt --roster r.csv --keep old.csv -o new.csv", 0);
    assert_string_equal(string(item(json, "moved", 0), "from_seat"), "A1");
    assert_string_equal(string(item(json, "added", 0), "name"), "Ed");
    assert_contains(run("jari exam room.txt --keep new.csv").out, "3 stayed, 0 moved");
}

TEST(a_plan_with_an_apart_column_is_kept_and_checked_without_remark)
{
    write_file("room.txt", ".....\n");
    write_file("r.csv", "name,team\nAl,a\nBo,a\n");
    const char *exam = "jari exam room.txt --roster r.csv";
    assert_exit(run("%s --apart team -o teams.csv", exam), 0);
    assert_string_equal(assert_exit(run("%s --apart team --keep teams.csv", exam), 0).err, "");
    assert_string_equal(assert_exit(run("%s --check teams.csv", exam), 0).err, "");
}

TEST(bad_usage_is_refused)
{
    static const char *const cases[][2] = {
        {"--rule sides --distance 2", "do not go together"},
        {"--versions 2", "add --roster"},
        {"--pitch 1,1", "only scales --distance"},
        {"--distance 1 --pitch 1", "two numbers"},
        {"--check r.csv -o x.pdf", "only .json"},
        {"--keep r.csv", "nobody has a seat"},
        {"--roster typo.csv", "did you mean 'left'"},
        {"--roster far.csv", "'Z9'"},
    };
    write_file("room.txt", "L..\n");
    write_file("r.csv", "name\nAl\n");
    write_file("typo.csv", "name,needs\nAl,lfet\n");
    write_file("far.csv", "name,fixed\nAl,A1\nBo,A1\nCy,Z9\n");
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_contains(assert_exit(run("jari exam room.txt %s", cases[i][0]), 2).err, cases[i][1]);
}

TEST(real_halls_seat_their_capacity_and_no_more)
{
    static const struct {
        const char *file, *rule;
        int capacity;
    } halls[] = {{"graz-P1.txt", "--rule around", 129},
                 {"columbia-davis.tsv", "--rule cross --front bottom", 93},
                 {"montreal-mega-1105.csv", "--distance 2", 241}};
    for (size_t i = 0; i < COUNT(halls); i++) {
        const char *exam = text_of("jari exam '%s' %s",
                                   data_path(text_of("rooms/%s", halls[i].file)), halls[i].rule);
        assert_exit(run("%s --students %d -o full.csv", exam, halls[i].capacity), 0);
        assert_exit(run("%s --students %d --check full.csv", exam, halls[i].capacity), 0);
        assert_exit(run("%s --students %d", exam, halls[i].capacity + 1), 1);
    }
}

RUN_TESTS(cmocka_unit_test(capacities_come_with_their_proof_and_total),
          cmocka_unit_test(the_only_left_handed_desk_may_lie_outside_every_largest_seating),
          cmocka_unit_test(the_reported_seed_repeats_the_plan),
          cmocka_unit_test(what_is_impossible_is_explained),
          cmocka_unit_test(check_catches_each_kind_of_fault),
          cmocka_unit_test(check_reports_a_row_that_was_pasted_twice),
          cmocka_unit_test(faults_and_reasons_are_in_the_readers_language_but_json_is_not),
          cmocka_unit_test(keep_lists_who_moved_came_and_went),
          cmocka_unit_test(a_plan_with_an_apart_column_is_kept_and_checked_without_remark),
          cmocka_unit_test(bad_usage_is_refused),
          cmocka_unit_test(real_halls_seat_their_capacity_and_no_more))
