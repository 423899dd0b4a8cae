/* Plants faults in an answer, and sees that the comparison with its record finds them. */
#include "release/records.h"

#define BOM "\xef\xbb\xbf"

static const char transcript[] =
    "exit 0\n"
    "> stdout\n"
    "|{\"count\":\"18446744073709551617\",\"runs\":6.125,\"proven\":true,\"cover\":null,"
    "\"message\":\"Fine\",\"chosen\":[{\"label\":\"A1\"},{\"label\":\"A3\"}],"
    "\"draws\":[[{\"name\":\"Ada\",\"seat\":\"B2\"}]]}\n"
    "> out.csv\n"
    "|" BOM "name,seat,x\r\n"
    "|\"Lee, Jr.\",C1,1\r\n"
    "|Ben,C3,3\r\n"
    "> out.txt\n"
    "|2 1 3\n";

struct plant {
    const char *was, *is;
    enum severity frozen, as_plan; /* without a mark, and with "plan" */
};

static void judge_plants(const struct plant *plants, size_t count)
{
    for (const struct plant *plant = plants; plant < plants + count; plant++) {
        const char *at = strstr(transcript, plant->was);
        require(at);
        const struct record *now =
            parse_records(text_of("$ jari\n%.*s%s%s", (int)(at - transcript), transcript, plant->is,
                                  at + strlen(plant->was)));
        struct difference frozen =
            compare_records(parse_records(text_of("$ jari exam plan\n%s", transcript)), now);
        struct difference as_plan =
            compare_records(parse_records(text_of("$ plan jari exam\n%s", transcript)), now);
        check(frozen.severity == plant->frozen && as_plan.severity == plant->as_plan,
              "%s for %s: severities %d and %d", plant->is, plant->was, frozen.severity,
              as_plan.severity);
    }
}

TEST(additions_and_new_wording_pass)
{
    static const struct plant plants[] = {
        {"exit 0", "exit 0", KEPT, KEPT},
        {"{\"count\"", "{\"notes\":[],\"count\"", KEPT, KEPT},
        {"\"B2\"", "\"B2\",\"desk\":4", KEPT, KEPT},
        {"Fine", "Good", KEPT, KEPT},
        {"x\r\n|\"Lee, Jr.\",C1,1\r\n|Ben,C3,3", "x,rule\r\n|\"Lee, Jr.\",C1,1,\r\n|Ben,C3,3,a",
         KEPT, KEPT},
    };
    judge_plants(plants, COUNT(plants));
}

TEST(only_a_mark_lets_a_value_improve)
{
    static const struct plant plants[] = {
        {"B2", "B3", BROKEN, IMPROVABLE},   {"C1,1", "C2,2", BROKEN, IMPROVABLE},
        {"A3", "A4", BROKEN, IMPROVABLE},   {",{\"label\":\"A3\"}", "", BROKEN, IMPROVABLE},
        {"null", "[]", BROKEN, IMPROVABLE},
    };
    judge_plants(plants, COUNT(plants));
}

TEST(losses_and_changes_fail_under_any_mark)
{
    static const char *const changes[][2] = {
        {"exit 0", "exit 1"},
        {"\"proven\":true,", ""},
        {"\"cover\":null,", ""},
        {"\"message\":\"Fine\",", ""},
        {",\"seat\":\"B2\"", ""},
        {"{\"label\":\"A3\"}", "{}"},
        {"\"B2\"", "null"},
        {"\"B2\"", "7"},
        {"617", "616"},
        {"6.125", "6.125000001"},
        {"true", "false"},
        {"Ada", "Eda"},
        {"]]}", "],[]]}"},
        {"]]}", "]]"},
        {"2 1 3", "1 2 3"},
        {"> out.txt\n|2 1 3\n", ""},
        {"seat,x\r\n|\"Lee, Jr.\",C1,1\r\n|Ben,C3,3", "x,seat\r\n|\"Lee, Jr.\",1,C1\r\n|Ben,3,C3"},
        {"seat,x", "seat,rule,x"},
        {"seat,x", "seat,xx"},
        {"Jr.", "Sr."},
        {"C3,3", "C3"},
        {"C3,3", ",3"},
        {"|Ben,C3,3\r\n", ""},
        {"C3,3\r\n", "C3,3\r\n|Cy,C5,5\r\n"},
        {"C3,3\r\n", "C3,3\n"},
        {BOM, ""},
    };
    for (size_t i = 0; i < COUNT(changes); i++)
        judge_plants(&(struct plant){changes[i][0], changes[i][1], BROKEN, BROKEN}, 1);
}

RUN_TESTS(cmocka_unit_test(additions_and_new_wording_pass),
          cmocka_unit_test(only_a_mark_lets_a_value_improve),
          cmocka_unit_test(losses_and_changes_fail_under_any_mark))
