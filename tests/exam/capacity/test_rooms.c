/* Capacities through the public interface. */
#include "graph/oracle.h"

#include <pthread.h>

static const jari_rule around = {.size = sizeof around, .kind = JARI_RULE_AROUND};
static const jari_rule metres = {
    .size = sizeof metres, .kind = JARI_RULE_DISTANCE, .distance = 1.5};

static jari_rule rule_of_options(const char *options)
{
    static const char *const names[] = {"", "cheating", "sides", "cross", "around"};
    jari_rule rule = {.size = sizeof rule, .kind = JARI_RULE_DISTANCE};
    for (size_t kind = 1; kind < COUNT(names); kind++)
        if (strstr(options, names[kind]))
            rule.kind = (jari_rule_kind)kind;
    if (rule.kind == JARI_RULE_DISTANCE)
        rule.distance = strtod(options + strlen("--distance"), NULL);
    return rule;
}

TEST(real_rooms_hold_what_another_solver_proved)
{
    char *lines = read_file(data_path("rooms/expected.csv"), NULL);
    size_t checked = 0;
    strsep(&lines, "\n");
    for (char *line; (line = strsep(&lines, "\n")) && *line; checked++) {
        const char *name = strsep(&line, ","), *options = strsep(&line, ",");
        require(options && line);
        unsigned long seats = strtoul(line, &line, 10), expected = strtoul(line + 1, NULL, 10);
        jari_room_options how = {.size = sizeof how, .front = strstr(options, "bottom") != NULL};
        jari_input input = input_of_file(data_path(text_of("rooms/%s", name)));
        jari_room *room = NULL;
        jari_error error;
        assert_ok(jari_room_read(&input, &how, &room, &error), error);
        jari_rule rule = rule_of_options(options);
        jari_capacity *capacity = proven_capacity(room, &rule, NULL);
        check(jari_capacity_seats(capacity) == seats && jari_capacity_seated(capacity) == expected,
              "%s %s: %u in %u seats", name, options, jari_capacity_seated(capacity),
              jari_capacity_seats(capacity));
        jari_capacity_free(capacity);
        jari_room_free(room);
    }
    require(checked >= 50);
}

static jari_rule random_rule(uint64_t *seed)
{
    jari_rule rule = {.size = sizeof rule, .kind = (jari_rule_kind)(1 + pick(seed, 6))};
    rule.free_rows = pick(seed, 6) ? 0 : 2 + pick(seed, 3);
    if (rule.kind == JARI_RULE_DISTANCE) {
        rule.distance = 1 + pick(seed, 20) / 10.0;
        rule.pitch_x = pick(seed, 2) ? 1 : 0.6;
        rule.pitch_y = pick(seed, 2) ? 1 : 0.9;
    }
    return rule;
}

TEST(small_rooms_equal_brute_force_under_every_rule)
{
    uint64_t seed = 1;
    for (size_t round = 0; round < rounds(1500); round++) {
        uint32_t rows = 1 + pick(&seed, 6), columns = 1 + pick(&seed, 6), broken = pick(&seed, 30);
        jari_room *room = random_grid(&seed, rows, columns, broken, pick(&seed, 2) / 2.0);
        jari_rule rule = random_rule(&seed);
        uint64_t usable;
        struct small_graph graph = conflicts_of(room, &rule, &usable);
        jari_capacity *capacity = proven_capacity(room, &rule, NULL);
        uint32_t seated = jari_capacity_seated(capacity);
        assert_int_equal(seated, largest_set(&graph, usable));
        if (graph.vertices <= 12)
            assert_int_equal(jari_capacity_has_cover(capacity),
                             jari_capacity_seats(capacity) - largest_matching(&graph, usable) ==
                                 seated);
        jari_capacity_free(capacity);
        jari_room_free(room);
    }
}

TEST(long_rooms_equal_a_count_row_by_row)
{
    uint64_t seed = 2;
    for (size_t round = 0; round < rounds(30); round++) {
        uint32_t rows = 12 + pick(&seed, 40), broken = 5 + pick(&seed, 15);
        jari_room *room = random_grid(&seed, rows, 12, broken, 0);
        jari_capacity *capacity = proven_capacity(room, &around, NULL);
        assert_int_equal(jari_capacity_seated(capacity), capacity_row_by_row(room, 12));
        jari_capacity_free(capacity);
        jari_room_free(room);
    }
}

TEST(large_halls_and_grids_are_proven_without_an_integer_solver)
{
    uint64_t seed = 3;
    for (size_t round = 0; round < rounds(2); round++) {
        jari_room *hall = random_hall(&seed, 1000), *grid = random_grid(&seed, 34, 34, 12, 0);
        jari_capacity_free(proven_capacity(hall, &metres, NULL));
        jari_capacity_free(proven_capacity(grid, &around, NULL));
        jari_room_free(hall);
        jari_room_free(grid);
    }
}

static bool refuse(void *context, const jari_progress *progress)
{
    *(const char **)context = progress->stage;
    return false;
}

TEST(a_stopped_search_still_gives_a_seating_and_a_true_bound)
{
    uint64_t seed = 4;
    const char *stage = NULL;
    jari_room *room = random_hall(&seed, 600);
    jari_capacity *best = proven_capacity(room, &metres, NULL);
    const jari_search_options stops[] = {
        {.size = sizeof *stops, .time_limit = 1e-9},
        {.size = sizeof *stops, .progress = refuse, .context = &stage},
    };
    for (size_t i = 0; i < COUNT(stops); i++) {
        jari_capacity *capacity = NULL;
        jari_error error;
        assert_ok(jari_exam_capacity(room, &metres, NULL, &stops[i], &capacity, &error), error);
        check_capacity(room, &metres, capacity);
        require(!jari_capacity_proven(capacity) && !jari_capacity_has_cover(capacity));
        require(jari_capacity_seated(capacity) >= jari_capacity_seated(best) * 3 / 4);
        require(jari_capacity_upper_bound(capacity) >= jari_capacity_seated(best));
        jari_capacity_free(capacity);
    }
    assert_string_equal(stage, "proving the capacity");
    jari_capacity_free(best);
    jari_room_free(room);
}

struct errand {
    const jari_room *room;
    jari_search_options options;
    jari_capacity *capacity;
    pthread_t thread;
};

static void *run_errand(void *argument)
{
    struct errand *errand = argument;
    jari_exam_capacity(errand->room, &metres, NULL, &errand->options, &errand->capacity, NULL);
    return NULL;
}

TEST(the_seating_depends_on_neither_seed_nor_threads)
{
    uint64_t seed = 5;
    jari_room *room = random_hall(&seed, 500);
    jari_capacity *alone = proven_capacity(room, &metres, NULL);
    struct errand errands[3];
    for (unsigned i = 0; i < COUNT(errands); i++) {
        errands[i] = (struct errand){.room = room};
        errands[i].options = (jari_search_options){.size = sizeof(jari_search_options),
                                                   .time_limit = 500 + i,
                                                   .seed = i,
                                                   .threads = 1 + i};
        require(pthread_create(&errands[i].thread, NULL, run_errand, &errands[i]) == 0);
    }
    for (size_t i = 0; i < COUNT(errands); i++) {
        require(pthread_join(errands[i].thread, NULL) == 0 && errands[i].capacity);
        for (uint32_t seat = 0; seat < jari_room_size(room); seat++)
            require(jari_capacity_chosen(errands[i].capacity, seat) ==
                    jari_capacity_chosen(alone, seat));
        jari_capacity_free(errands[i].capacity);
    }
    jari_capacity_free(alone);
    jari_room_free(room);
}

TEST(bad_arguments_are_refused)
{
    uint64_t seed = 6;
    jari_room *room = random_hall(&seed, 20);
    jari_capacity *capacity = NULL;
    jari_solver empty = {0};
    jari_error error;
    assert_int_equal(jari_exam_capacity(NULL, &metres, NULL, NULL, &capacity, NULL),
                     JARI_BAD_INPUT);
    assert_int_equal(jari_exam_capacity(room, &metres, NULL, NULL, NULL, NULL), JARI_BAD_INPUT);
    assert_int_equal(jari_exam_capacity(room, &metres, &empty, NULL, &capacity, NULL),
                     JARI_BAD_INPUT);
    assert_int_equal(jari_exam_capacity(room, &around, NULL, NULL, &capacity, &error),
                     JARI_BAD_INPUT);
    assert_contains(error.message, "--distance");
    assert_null(capacity);
    capacity = proven_capacity(room, &metres, NULL);
    require(!jari_capacity_chosen(capacity, 20) && jari_capacity_partner(capacity, 20) == 20);
    jari_capacity_free(capacity);
    jari_room_free(room);
}

static jari_status find_capacity(void *room, jari_error *error)
{
    jari_capacity *capacity = NULL;
    const jari_rule *rule = jari_room_in_seat_units(room) ? &around : &metres;
    jari_status status = jari_exam_capacity(room, rule, NULL, NULL, &capacity, error);
    require(status == JARI_OK ? jari_capacity_proven(capacity) : !capacity);
    jari_capacity_free(capacity);
    return status;
}

TEST(any_allocation_may_fail)
{
    uint64_t seed = 7;
    jari_room *hall = random_hall(&seed, 300), *covered = NULL;
    require(jari_room_from_map("...\n.x.\nxxx\n.x.\n", NULL, &covered, NULL) == JARI_OK);
    fail_each_allocation(find_capacity, hall);
    fail_each_allocation(find_capacity, covered);
    jari_room_free(hall);
    jari_room_free(covered);
}

RUN_TESTS(cmocka_unit_test(real_rooms_hold_what_another_solver_proved),
          cmocka_unit_test(small_rooms_equal_brute_force_under_every_rule),
          cmocka_unit_test(long_rooms_equal_a_count_row_by_row),
          cmocka_unit_test(large_halls_and_grids_are_proven_without_an_integer_solver),
          cmocka_unit_test(a_stopped_search_still_gives_a_seating_and_a_true_bound),
          cmocka_unit_test(the_seating_depends_on_neither_seed_nor_threads),
          cmocka_unit_test(bad_arguments_are_refused), cmocka_unit_test(any_allocation_may_fail))
