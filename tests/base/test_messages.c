#include "base/messages/error.h"
#include "support/support.h"

static const char *shown(const jari_error *message, jari_language language, jari_format format)
{
    struct capture *text = capture(format);
    text->output.language = language;
    require(jari_message_write(message, &text->output, NULL) == JARI_OK);
    return text->text;
}

static jari_error out_of_time(const char *file, const char *stage)
{
    jari_error error;
    (void)JARI_FAIL_AT(&error, file, 7, "out-of-time",
                       "ran out of time after {seconds} s while {stage}; allow more with {option}",
                       2.5, stage, JARI_OPTION("time-limit", 60));
    return error;
}

TEST(english_agrees_with_the_number_before_it)
{
    char text[100];
    for (unsigned count = 0; count < 22; count++)
        assert_string_equal(
            JARI_WORD(text, JARI_ENGLISH, "{count} seat[|s] [is|are] [free]", count),
            count == 1 ? "1 seat is [free]" : text_of("%u seats are [free]", count));
}

TEST(korean_particles_fit_the_name_before_them)
{
    const char *pairs[][2] = {
        {"김하늘", "이"}, {"박서준", "이"}, {"이지우", "가"}, {"'지우'", "가"},  {"A1", "이"},
        {"B2", "가"},     {"C10", "이"},    {"D9", "가"},     {"Zoe", "이(가)"}, {"", "이(가)"}};
    for (size_t i = 0; i < COUNT(pairs); i++) {
        jari_error error;
        jari_describe_null(&error, pairs[i][0]);
        assert_contains(shown(&error, JARI_KOREAN, JARI_FORMAT_TEXT),
                        text_of("%s%s 꼭", pairs[i][0], pairs[i][1]));
    }
}

TEST(lists_name_the_first_and_count_the_rest)
{
    char text[200];
    struct listing names = {.style = LIST_PEOPLE};
    const char *expected[] = {[1] = "1 is",
                              [2] = "1 and 2 are",
                              [3] = "1, 2 and 3 are",
                              [14] = "1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 and 2 more are"};
    for (size_t count = 1; count < COUNT(expected); count++) {
        jari_listing_add(&names, text_of("%zu", count));
        if (expected[count])
            assert_string_equal(JARI_WORD(text, JARI_ENGLISH, "{names} [is|are]", &names),
                                expected[count]);
    }
    struct listing choices = {.style = LIST_OR | LIST_QUOTED};
    jari_listing_add(&choices, "a\nb");
    jari_listing_add(&choices, "");
    assert_string_equal(JARI_WORD(text, JARI_ENGLISH, "{choices}", &choices), "'a?b' or ''");
}

TEST(users_text_is_never_taken_for_a_gap_or_a_control)
{
    char text[100];
    assert_string_equal(JARI_WORD(text, JARI_ENGLISH, "{a} {b} {a}", "{b}[x|y]%s", "\033[2J\xFF"),
                        "{b}[x|y]%s ?[2J? {b}[x|y]%s");
    char small[8];
    assert_string_equal(JARI_WORD(small, JARI_ENGLISH, "{name}!", "김하늘"), "김하");
}

TEST(an_error_is_english_and_korean_and_data)
{
    jari_error error = out_of_time("반.csv", "x");
    const char *english =
        "반.csv:7: ran out of time after 2.5 s while x; allow more with --time-limit 60";
    assert_string_equal(error.message, english);
    assert_string_equal(shown(&error, JARI_ENGLISH, JARI_FORMAT_TEXT), english);
    assert_contains(shown(&error, JARI_KOREAN, JARI_FORMAT_TEXT), "반.csv:7: x에 제한 시간 2.5초");
    const char *expected[] = {"0  반.csv ", "1  out-of-time ", "3 seconds 2.5 ", "2 stage x ",
                              "5 option time-limit 60"};
    jari_part part;
    for (size_t i = 0; i < COUNT(expected); i++) {
        require(jari_message_part(&error, i, &part));
        assert_string_equal(text_of("%d %s %s %s", part.kind, part.name, part.text, part.detail),
                            expected[i]);
    }
    require(!jari_message_part(&error, COUNT(expected), &part));
    require(json_equal(
        parse_json(shown(&error, JARI_ENGLISH, JARI_FORMAT_JSON)),
        parse_json(
            "{\"file\":\"반.csv\",\"line\":7,\"sentences\":[{\"id\":\"out-of-time\","
            "\"arguments\":{\"seconds\":\"2.5\",\"stage\":\"x\",\"option\":{\"option\":"
            "\"time-limit\",\"value\":\"60\"}},\"pieces\":[\"ran out of time after 2.5 s "
            "while x; allow more with \",{\"option\":\"time-limit\",\"value\":\"60\"}]}]}")));
}

TEST(sentences_are_added_and_the_place_changed)
{
    jari_error error = out_of_time("a.csv", "x");
    JARI_ADD(&error, "interrupted", "interrupted while {stage}", "y");
    jari_relocate(&error, NULL, 3);
    assert_string_equal(error.message, "line 3: ran out of time after 2.5 s while x; allow more "
                                       "with --time-limit 60; interrupted while y");
    assert_contains(shown(&error, JARI_KOREAN, JARI_FORMAT_TEXT), "늘리세요. y에 중단했습니다.");
    require(jari_says(&error, "interrupted") && !jari_says(&error, "text"));
}

TEST(long_texts_are_abridged_and_the_cure_is_kept)
{
    char *name = scratch_memory(3001, 1);
    for (size_t length = 0; length < 3000; length += 3) {
        jari_error error = out_of_time(name, name);
        JARI_ADD(&error, "interrupted", "interrupted while {stage}", name);
        assert_contains(error.message, "allow more with --time-limit 60; interrupted while");
        assert_lacks(error.message, "?");
        assert_string_equal(shown(&error, JARI_ENGLISH, JARI_FORMAT_TEXT), error.message);
        assert_contains(shown(&error, JARI_KOREAN, JARI_FORMAT_TEXT), "중단했습니다");
        memcpy(name + length, "자", 4);
    }
}

TEST(a_text_that_a_caller_wrote_is_shown_as_it_is)
{
    jari_error error = out_of_time("a.csv", "x");
    error.message[0] = 'b';
    assert_string_equal(shown(&error, JARI_KOREAN, JARI_FORMAT_TEXT), error.message);
    require(jari_says(&error, "text"));
    memset(error.message, 'x', sizeof error.message - 1);
    assert_string_equal(shown(&error, JARI_KOREAN, JARI_FORMAT_TEXT), error.message);
}

TEST(languages_are_named_by_code_or_locale)
{
    const char *korean[] = {"ko", "ko_KR", "ko_KR.UTF-8", "ko-KR", "ko.eucKR"};
    const char *english[] = {"en", "C", "", "kok_IN", "k", NULL};
    for (size_t i = 0; i < COUNT(korean); i++)
        require(jari_language_named(korean[i]) == JARI_KOREAN);
    for (size_t i = 0; i < COUNT(english); i++)
        require(jari_language_named(english[i]) == JARI_ENGLISH);
    assert_string_equal(jari_translate(JARI_KOREAN, "not one of ours"), "not one of ours");
    assert_string_equal(jari_translate(JARI_KOREAN, ""), "");
}

RUN_TESTS(cmocka_unit_test(english_agrees_with_the_number_before_it),
          cmocka_unit_test(korean_particles_fit_the_name_before_them),
          cmocka_unit_test(lists_name_the_first_and_count_the_rest),
          cmocka_unit_test(users_text_is_never_taken_for_a_gap_or_a_control),
          cmocka_unit_test(an_error_is_english_and_korean_and_data),
          cmocka_unit_test(sentences_are_added_and_the_place_changed),
          cmocka_unit_test(long_texts_are_abridged_and_the_cure_is_kept),
          cmocka_unit_test(a_text_that_a_caller_wrote_is_shown_as_it_is),
          cmocka_unit_test(languages_are_named_by_code_or_locale))
