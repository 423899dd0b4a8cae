/* Theater and cheating against brute force, and the library's behaviour when things fail. */
#include "judge/oracles.h"

#include <gmp.h>

static const char *count_of(size_t seats, const uint32_t *vips, size_t vip_count)
{
    jari_theater *theater = NULL;
    jari_error error;
    assert_ok(jari_theater_solve(seats, vips, vip_count, &theater, &error), error);
    const char *count = text_of("%s", jari_theater_count(theater));
    jari_theater_free(theater);
    return count;
}

TEST(every_theater_of_up_to_13_seats)
{
    size_t tried = 0;
    for (unsigned seats = 1; seats <= 13; seats++)
        for (unsigned set = 0; set < 1U << seats; set++, tried++) {
            uint32_t vips[13];
            size_t count = 0;
            for (unsigned seat = seats; seat; seat--)
                if (set >> (seat - 1) & 1)
                    vips[count++] = seat;
            assert_int_equal(atoi(count_of(seats, vips, count)), oracle_theater(seats, set));
        }
    assert_int_equal(tried, 16382);
}

TEST(long_theaters_equal_the_recurrence)
{
    enum { SEATS = 5000 };
    uint64_t seed = 2302;
    for (uint32_t one_in = 2; one_in < 4 * SEATS; one_in *= 3) {
        uint32_t vips[SEATS];
        size_t count = 0;
        mpz_t ways; /* for the seats so far, and for all but the last */
        mpz_t before;
        mpz_init_set_ui(ways, 1);
        mpz_init(before);
        for (uint32_t seat = 1; seat <= SEATS; seat++) {
            if (pick(&seed, one_in) == 0) {
                vips[count++] = seat;
                mpz_set_ui(before, 0);
            } else {
                mpz_add(before, before, ways);
                mpz_swap(before, ways);
            }
        }
        assert_string_equal(count_of(SEATS, vips, count),
                            mpz_get_str(scratch_memory(SEATS, 1), 10, ways));
        mpz_clears(ways, before, NULL);
    }
}

static jari_status answer_into(jari_problem problem, const char *text, unsigned flags,
                               struct capture *captured, jari_error *error)
{
    jari_input input = input_of_text(text);
    jari_answer *answer = NULL;
    jari_status status = jari_judge(problem, &input, flags, NULL, &answer, error);
    if (status == JARI_OK)
        status = jari_answer_write(answer, &captured->output, error);
    jari_answer_free(answer);
    return status;
}

/* Solves a random room through the judge's format, and re-checks the proof that is printed. */
static size_t proven_random_room(uint64_t *seed, size_t rows, size_t columns, char *cells)
{
    uint32_t broken_percent = pick(seed, 60);
    char *text = scratch_memory(32 + rows * (columns + 1), 1);
    char *at = text + sprintf(text, "1\n%zu %zu", rows, columns);
    for (size_t cell = 0; cell < rows * columns; cell++) {
        if (cell % columns == 0)
            *at++ = '\n';
        *at++ = cells[cell] = pick(seed, 100) < broken_percent ? 'x' : '.';
    }
    struct capture *captured = capture(JARI_FORMAT_JSON);
    jari_error error;
    assert_ok(answer_into(JARI_PROBLEM_CHEATING, text, 0, captured, &error), error);
    const json_t *cases = json_object_get(parse_json(captured->text), "cases");
    return check_proof(json_array_get(cases, 0), rows, columns, cells);
}

TEST(small_rooms_equal_brute_force)
{
    uint64_t seed = 1014;
    for (size_t round = 0; round < rounds(400); round++) {
        char cells[14];
        size_t rows = 1 + pick(&seed, 7);
        size_t columns = 1 + pick(&seed, sizeof cells / rows);
        size_t seated = proven_random_room(&seed, rows, columns, cells);
        assert_int_equal(seated, oracle_cheating(rows, columns, cells));
    }
}

TEST(large_rooms_come_with_a_proof)
{
    static const size_t shapes[][2] = {{1, 9000}, {9000, 1}, {2, 4000}, {4000, 2}, {200, 201}};
    uint64_t seed = 11014;
    for (size_t round = 0; round < COUNT(shapes) + rounds(30); round++) {
        size_t rows = round < COUNT(shapes) ? shapes[round][0] : 1 + pick(&seed, 60);
        size_t columns = round < COUNT(shapes) ? shapes[round][1] : 1 + pick(&seed, 60);
        proven_random_room(&seed, rows, columns, scratch_memory(rows, columns));
    }
}

TEST(bad_arguments_are_refused)
{
    jari_baseball_answer best;
    jari_theater *theater = NULL;
    jari_cheating *room = NULL;
    const jari_inning innings[] = {{{1, 1, 1, 1, 1, 1, 1, 1, 1}}, {{5}}};
    const jari_status statuses[] = {
        jari_baseball_solve(innings, 0, NULL, &best, NULL),
        jari_baseball_solve(innings, 1, NULL, &best, NULL),
        jari_baseball_solve(innings + 1, 1, NULL, &best, NULL),
        jari_theater_solve(0, NULL, 0, &theater, NULL),
        jari_theater_solve(3, (uint32_t[]){4}, 1, &theater, NULL),
        jari_theater_solve(3, (uint32_t[]){2, 2}, 2, &theater, NULL),
        jari_cheating_solve(1, 2, ".?", &room, NULL),
        jari_cheating_solve(SIZE_MAX, 2, "", &room, NULL),
    };
    for (size_t i = 0; i < COUNT(statuses); i++)
        check(statuses[i] == JARI_BAD_INPUT, "call %zu", i);
}

static struct sample {
    jari_problem problem;
    const char *text;
} samples[] = {
    {JARI_PROBLEM_BASEBALL, "2\n4 0 0 0 1 0 0 0 0\n0 1 2 3 4 0 1 2 3\n"},
    {JARI_PROBLEM_THEATER, "99\n2\n4\n70\n"},
    {JARI_PROBLEM_CHEATING, "2\n2 3\n...\n.x.\n1 1\n.\n"},
    {JARI_PROBLEM_CHEATING, "[[\".\",\"#\"],[\".\",\".\"]]"},
};

static jari_status explain_sample(void *context, jari_error *error)
{
    const struct sample *sample = context;
    return answer_into(sample->problem, sample->text, JARI_JUDGE_EXPLAIN, capture(JARI_FORMAT_TEXT),
                       error);
}

TEST(allocations_and_writes_may_fail)
{
    for (size_t i = 0; i < COUNT(samples); i++) {
        fail_each_allocation(explain_sample, &samples[i]);
        struct capture *full = capture(JARI_FORMAT_JSON);
        full->writes_left = 0;
        assert_int_equal(answer_into(samples[i].problem, samples[i].text, 0, full, NULL),
                         JARI_WRITE_FAILED);
    }
}

RUN_TESTS(cmocka_unit_test(every_theater_of_up_to_13_seats),
          cmocka_unit_test(long_theaters_equal_the_recurrence),
          cmocka_unit_test(small_rooms_equal_brute_force),
          cmocka_unit_test(large_rooms_come_with_a_proof),
          cmocka_unit_test(bad_arguments_are_refused),
          cmocka_unit_test(allocations_and_writes_may_fail))
