#include "judge/oracles.h"

#include <glob.h>

#define OUTS "0 0 0 0 0 0 0 0 0\n"

static struct run judge(const char *arguments, const char *text)
{
    write_file("in", text);
    return run("jari judge %s <in", arguments);
}

static void check_printed_proofs(const char *problem, const char *path)
{
    const json_t *printed = parse_json(run("jari judge %s --json %s", problem, path).out);
    char *at = read_file(path, NULL);
    size_t cases = strtoul(at, &at, 10);
    assert_int_equal(json_array_size(json_object_get(printed, "cases")), cases);
    for (size_t i = 0; i < cases; i++) {
        size_t rows = strtoul(at, &at, 10);
        size_t columns = strtoul(at, &at, 10);
        char *cells = scratch_memory(rows, columns);
        for (size_t filled = 0; filled < rows * columns; at++)
            if (*at == '.' || *at == 'x')
                cells[filled++] = *at;
        check_proof(json_array_get(json_object_get(printed, "cases"), i), rows, columns, cells);
    }
}

TEST(published_cases)
{
    static const char *const folders[] = {"17281", "2302", "1014", "11014", "leetcode-1349"};
    for (size_t i = 0; i < COUNT(folders); i++) {
        const char *problem = i < 4 ? folders[i] : "cheating";
        glob_t found;
        require(glob(data_path(text_of("judge/%s/*.in", folders[i])), 0, NULL, &found) == 0);
        for (char **path = found.gl_pathv; *path; path++) {
            const char *right = read_file(text_of("%.*sans", (int)strlen(*path) - 2, *path), NULL);
            assert_string_equal(run("jari judge %s %s", problem, *path).out, right);
            assert_string_equal(run("JARI_KERNEL=portable jari judge %s <%s", problem, *path).out,
                                right);
            if (i == 2 || i == 3)
                check_printed_proofs(problem, *path);
        }
        globfree(&found);
    }
}

TEST(input_as_people_paste_it)
{
    static const char *const cases[][3] = {
        {"theater",
         "\xEF\xBB\xBF"
         "9\r\n2\r\n\r\n7  \r\n4",
         "12\n"},
        {"2302", "9 2 4 7", "12\n"},
        {"theater", "3\n2\n1\n2\n", "1\n"},
        {"theater", "100\n0\n", "573147844013817084101\n"},
        {"baseball", "\n2 \n4\t0 0 0 0 0 0 0 0\xC2\xA0\n\n 4 0 0 0 0 0 0 0 0\n\n\n", "1\n"},
        {"cheating", "2\r2 3\r.X.\r...\r\r1 1\rx", "4\n0\n"},
        {"1014 --codejam", "2\n1 1\n.\n1 3\n...\n", "Case #1: 1\nCase #2: 2\n"},
        {"cheating", "[ [\".\", \"#\"],\n  [\"#\", \".\"] ]\n", "1\n"},
        {"11014 --strict", "1\n1 11\n...........\n", "6\n"},
        {"theater --json", "9 2 4 7", "{\"count\":\"12\"}\n"},
        {"baseball --json", "1\n" OUTS, "{\"runs\":0,\"order\":[2,3,4,1,5,6,7,8,9]}\n"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct run result = assert_exit(judge(cases[i][0], cases[i][1]), 0);
        assert_string_equal(result.out, cases[i][2]);
        assert_string_equal(result.err, "");
    }
    write_bytes("utf16",
                "\xFF\xFE"
                "3\0\r\0\n\0"
                "0\0",
                10);
    assert_string_equal(run("jari judge theater utf16").out, "3\n");
}

static const char *const faults[][3] = {
    {"baseball", "2\n" OUTS "0 0 0\n", "stdin:3: this inning has 3 results"},
    {"baseball", "1\n0 0 0 0 0 0 0 0 0 0\n", "stdin:2: unexpected '0'"},
    {"baseball", "1\n\n0 5 0 0 0 0 0 0 0\n", "stdin:3: a result cannot be '5'"},
    {"baseball", "1\n0 -1 0 0 0 0 0 0 0\n", "stdin:2: a result cannot be '-1'"},
    {"baseball", "1\n1 1 1 1 1 1 1 1 1\n", "stdin:2: nobody is out"},
    {"baseball", "100000\n" OUTS "\n",
     "stdin:2: the input ends after 1 of 100000; add the rest, or correct the number of innings"},
    {"baseball", "1\n" OUTS OUTS,
     "stdin:3: unexpected '0' at the end; remove it, or correct the number of innings, which is 1"},
    {"baseball", "100001\n", "stdin:1: the number of innings cannot be '100001'"},
    {"baseball", "18446744073709551617\n" OUTS, "stdin:1: the number of innings cannot be"},
    {"baseball --strict", "1\n" OUTS, "from 2 to 50"},
    {"theater", "\n", "stdin"},
    {"theater", "5\n", "stdin:1: the input ends before the number of VIPs"},
    {"theater", "5\n1\n6\n", "stdin:3: a VIP's seat cannot be '6'"},
    {"theater", "5\n1\n0\n", "stdin:3: a VIP's seat cannot be '0'"},
    {"theater", "5\n2\n3\n3\n", "stdin:4: VIP seat 3 is given twice"},
    {"theater", "5\n6\n", "stdin:2: the number of VIPs cannot be '6'"},
    {"theater", "5\n0\n1\n",
     "stdin:3: unexpected '1' at the end; remove it, or correct the number of VIPs, which is 0"},
    {"theater", "10000001\n0\n", "from 1 to 10000000"},
    {"theater", "4.0\n0\n", "cannot be '4.0'"},
    {"theater --strict", "41\n0\n", "from 1 to 40"},
    {"theater --strict", "5\n2\n4\n2\n", "stdin:4: VIP seat 2 comes after 4"},
    {"cheating", "1\n2 3\n...\n..\n", "stdin:4: this row has 2 cells"},
    {"cheating", "1\n1 3\n.o.\n", "stdin:3: unexpected 'o.' in column 2"},
    {"cheating", "1\n1 1\n.\033[2J\n", "unexpected '?[2J'"},
    {"cheating", "1\n4000 4000\n",
     "stdin:2: the input ends after 0 of 4000; add the rest, or correct the number of rows"},
    {"cheating", "1\n4000 4001\n", "stdin:2: a room of 4000 by 4001 is too large"},
    {"cheating", "2\n1 1\n.\n",
     "stdin:3: the input ends after 1 of 2; add the rest, or correct the number of cases"},
    {"cheating", "1\n1 1\n.\n.\n",
     "stdin:4: unexpected '.' at the end; remove it, or correct the number of cases, which is 1"},
    {"cheating", "[[\".\"],\n[\".\",\"#\"]]", "stdin:2: row 2 has 2 cells"},
    {"cheating", "[[[[[[[[", "expected \".\" or \"#\""},
    {"1014 --strict", "1\n1 11\n...........\n", "from 1 to 10"},
    {"11014 --strict", "1\n81 1\n", "from 1 to 80"},
    {"theater --codejam", "1\n0\n", "--codejam is for"},
    {"theatre", "", "did you mean 'theater'?"},
};

TEST(anything_else_is_refused_with_its_line)
{
    for (size_t i = 0; i < COUNT(faults); i++) {
        struct run result = assert_exit(judge(faults[i][0], faults[i][1]), 2);
        assert_contains(result.err, faults[i][2]);
        assert_string_equal(result.out, "");
    }
}

TEST(explanations_show_the_witness)
{
    const char *game = judge("baseball --explain", "1\n4 1 0 0 0 0 0 0 0\n").out;
    assert_contains(game, "2\n\nBest order: 2 3 4 1 5 6 7 8 9\n");
    assert_contains(game, "     1     2      2        2   1B out out  HR out\n");
    const char *row = judge("theater --explain", "9 2 4 7").out;
    assert_contains(row, "1         3       3  F(4) = 3\n       5         6       2  F(3) = 2\n");
    assert_contains(judge("theater --explain", "92 0").out, "F(93) = 12200160415121876738\n");
    const char *room = judge("cheating --explain", "1\n2 3\n...\n.x.\n").out;
    assert_contains(room, "  O . O\n  O x O\n");
    assert_contains(room, "1 conflicting pair and 3 single");
}

TEST(korean_changes_the_explanation_and_never_the_answer)
{
    assert_string_equal(judge("1014 --codejam --lang ko", "1\n1 3\n...\n").out, "Case #1: 2\n");
    assert_contains(judge("baseball --explain --lang ko", "1\n4 1 0 0 0 0 0 0 0\n").out,
                    "  이닝  득점   합계 선두타자  타격 결과(선두 타자부터 타순대로)\n"
                    "     1     2      2        2  1루타  아웃  아웃  홈런  아웃\n");
    assert_contains(judge("theater --explain --lang ko", "9 2 4 7").out,
                    "    시작        끝 좌석 수  경우의 수\n"
                    "       1         3       3  F(4) = 3\n");
    assert_contains(judge("theater --lang ko", "5\n").err,
                    "stdin:1: 고정석 개수가 나오기 전에 입력이 끝났습니다.");
}

RUN_TESTS(cmocka_unit_test(korean_changes_the_explanation_and_never_the_answer),
          cmocka_unit_test(published_cases), cmocka_unit_test(input_as_people_paste_it),
          cmocka_unit_test(anything_else_is_refused_with_its_line),
          cmocka_unit_test(explanations_show_the_witness))
