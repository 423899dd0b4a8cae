/* What the readers of rooms and rosters, and the reports on them, say in Korean. */
#include "support/support.h"

static const char *complaint(const char *room)
{
    write_file("room.csv", room);
    return assert_exit(run("jari exam room.csv --lang ko"), 2).err;
}

TEST(errors_name_their_place_and_particles_agree)
{
    assert_contains(complaint("x,y\n1,2\n1,2\n"),
                    "room.csv:3: 두 자리(2번째 줄, 3번째 줄)의 좌표가 x = 1, y = 2로 같습니다.");
    assert_contains(complaint("x,y\n1,3\n1,3\n"), "y = 3으로 같습니다.");
    assert_contains(complaint("x,y\n1,2\n1,2,3\n"), "쉼표가 들어 있는");
    assert_contains(complaint("x;y\n1;2\n1;2;3\n"), "세미콜론이 들어 있는");
    assert_contains(complaint("A1,A2\nB1,A2\n"), "(1행 2열, 2행 2열)");
}

TEST(notes_keep_unused_columns_private)
{
    write_file("room.txt", "..\n..\n");
    write_file("class.csv", "이름,역할,전화\n가온,학생,010-1\n나래,교사,010-2\n,,010-3\n");
    struct run result = assert_exit(run("jari reseat room.txt --roster class.csv --lang ko"), 0);
    assert_contains(result.err, "class.csv:3: '나래' 행은 학생이 아니라");
    assert_contains(result.err, "class.csv:4: 이름이 없는 행");
    assert_lacks(result.err, "010");
    assert_contains(result.out, "room: 학생 1명, 자리 4개\n");
    assert_contains(result.out, "규칙에 맞는 배치는 4가지");
}

TEST(tables_and_charts_allow_for_the_width_of_hangul)
{
    write_file("a.txt", "......\n");
    write_file("본관.txt", "..\n");
    const char *report = assert_exit(run("jari exam a.txt 본관.txt --lang ko"), 0).out;
    assert_contains(report, "      -- 앞쪽 ---\n  A1  ");
    assert_contains(report, "고사실  좌석 수  수용 인원\n"
                            "a             6          3  증명됨\n"
                            "본관          2          1  증명됨\n"
                            "합계          8          4  증명됨\n");
}

RUN_TESTS(cmocka_unit_test(errors_name_their_place_and_particles_agree),
          cmocka_unit_test(notes_keep_unused_columns_private),
          cmocka_unit_test(tables_and_charts_allow_for_the_width_of_hangul))
