/* What a seed draws is a promise: on any machine, with any number of threads, in any version. */
#include "scene.h"

enum { PUPILS = 32, MONTHS = 10 };

static uint64_t digest(const jari_reseat *reseat, size_t draws, uint64_t seed, unsigned threads,
                       uint32_t *first)
{
    jari_search_options options = {sizeof options, JARI_NO_TIME_LIMIT, seed, .threads = threads};
    jari_seatings *seatings = NULL;
    jari_error error;
    assert_ok(jari_reseat_draw(reseat, draws, false, &options, &seatings, &error), error);
    const uint32_t *seats = jari_seatings_draw(seatings, 0);
    uint64_t digest = 0;
    for (size_t i = 0; i < draws * jari_reseat_people(reseat); i++)
        digest = (digest * 1000003 + seats[i]) % 999999999989;
    if (first)
        memcpy(first, seats, jari_reseat_people(reseat) * sizeof *first);
    jari_seatings_free(seatings);
    return digest;
}

/* Frees the change. */
static void assert_draws(jari_reseat *reseat, uint64_t expected)
{
    for (unsigned threads = 1; threads <= 3; threads += 2) {
        uint64_t got = digest(reseat, 3, 2302, threads, NULL);
        check(got == expected, "the digest is %llu", (unsigned long long)got);
    }
    jari_reseat_free(reseat);
}

static jari_reseat *change(const jari_room *room, size_t seats, jari_reseat_rules rules)
{
    jari_reseat *reseat = NULL;
    jari_error error;
    assert_ok(room ? jari_reseat_new(room, NULL, &rules, &reseat, &error)
                   : jari_reseat_new_row(seats, &rules, &reseat, &error),
              error);
    return reseat;
}

TEST(dealt_draws_never_change)
{
    jari_reseat_rules rules = {.size = sizeof rules, .flags = JARI_RESEAT_MUST_MOVE};
    assert_draws(change(NULL, 500, rules), 598672787067);
}

TEST(draws_from_tables_never_change)
{
    assert_draws(change(NULL, 400, within_reach(2, JARI_RESEAT_RING)), 187395308357);
    assert_draws(change(grid_room(8, 12), 0, within_reach(1, 0)), 851566378635);
}

TEST(weighted_draws_never_change)
{
    assert_draws(change(grid_room(7, 7), 0, within_reach(2, 0)), 691059991100);
}

static jari_roster *make_class(const jari_room *room, const uint32_t *seating)
{
    jari_roster_options options = {sizeof options, .apart = (const char *[]){"apart"},
                                   .apart_count = 1};
    jari_roster *roster = NULL;
    jari_error error;
    assert_ok(jari_roster_new(&options, &roster, &error), error);
    for (uint32_t p = 0; p < PUPILS; p++) {
        const char *apart = p >= 26 ? text_of("%u", p / 2) : "";
        jari_person pupil = {.size = sizeof pupil,
                             .id = text_of("%u", p + 1),
                             .needs = p < 6 ? "front" : "",
                             .fixed = p == 6   ? "C1"
                                      : p == 7 ? "F6"
                                               : "",
                             .seat = seating ? jari_room_seat(room, seating[p])->label : "",
                             .apart = &apart};
        assert_ok(jari_roster_add(roster, &pupil, &error), error);
    }
    return roster;
}

TEST(a_school_year_never_changes)
{
    const jari_room *room = grid_room(6, 6);
    jari_roster *class = make_class(room, NULL);
    jari_roster *plans[MONTHS];
    jari_reseat_rules rules = {
        .size = sizeof rules, .histories = (const jari_roster **)plans, .new_neighbours = 4};
    jari_reseat *reseat = NULL;
    for (; rules.history_count < MONTHS; rules.history_count++) {
        jari_reseat_free(reseat);
        jari_error error;
        assert_ok(jari_reseat_new(room, class, &rules, &reseat, &error), error);
        uint32_t seating[PUPILS];
        digest(reseat, 1, rules.history_count, 2, seating);
        plans[rules.history_count] = make_class(room, seating);
    }
    assert_draws(reseat, 781134368894);
    for (size_t month = 0; month < MONTHS; month++)
        jari_roster_free(plans[month]);
    jari_roster_free(class);
}

TEST(more_draws_leave_the_first_as_it_was)
{
    jari_reseat *reseat = change(grid_room(5, 5), 0, within_reach(3, 0));
    uint32_t alone[25];
    uint32_t first[25];
    digest(reseat, 1, 9, 1, alone);
    digest(reseat, 40, 9, 2, first);
    assert_memory_equal(alone, first, sizeof first);
    jari_reseat_free(reseat);
}

static const char *count_with(const jari_reseat *reseat, unsigned threads)
{
    jari_search_options options = {sizeof options, JARI_NO_TIME_LIMIT, .threads = threads};
    jari_seatings *seatings = NULL;
    jari_error error;
    assert_ok(jari_reseat_count(reseat, &options, &seatings, &error), error);
    const char *count = text_of("%s", jari_seatings_count(seatings));
    jari_seatings_free(seatings);
    return count;
}

TEST(threads_share_a_count)
{
    jari_reseat *changes[2] = {change(NULL, 24, within_reach(8, 0)),
                               change(grid_room(4, 5), 0, within_reach(3, 0))};
    for (size_t i = 0; i < 2; i++) {
        assert_string_equal(count_with(changes[i], 1), count_with(changes[i], 3));
        jari_reseat_free(changes[i]);
    }
}

RUN_TESTS(cmocka_unit_test(dealt_draws_never_change),
          cmocka_unit_test(draws_from_tables_never_change),
          cmocka_unit_test(weighted_draws_never_change),
          cmocka_unit_test(a_school_year_never_changes),
          cmocka_unit_test(more_draws_leave_the_first_as_it_was),
          cmocka_unit_test(threads_share_a_count))
