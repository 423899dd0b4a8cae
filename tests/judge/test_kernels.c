/* Baseball, on every kernel and with threads. */
#include "judge/oracles.h"

static jari_inning *random_game(uint64_t *seed, size_t count, uint32_t out_percent)
{
    jari_inning *innings = scratch_memory(count, sizeof *innings);
    for (size_t i = 0; i < count; i++) {
        uint32_t longest_hit = 1 + pick(seed, 4);
        for (size_t player = 0; player < 9; player++)
            innings[i].results[player] =
                pick(seed, 100) < out_percent ? 0 : (uint8_t)(1 + pick(seed, longest_hit));
        innings[i].results[pick(seed, 9)] = 0;
    }
    return innings;
}

static void check_everywhere(const jari_inning *innings, size_t count, jari_baseball_answer right)
{
    for (jari_kernel kernel = JARI_KERNEL_PORTABLE; kernel <= jari_kernel_best(); kernel++)
        for (unsigned threads = 1; threads <= 3; threads += 2) {
            jari_search_options options = {sizeof options, .threads = threads, .kernel = kernel};
            jari_baseball_answer answer;
            jari_error error;
            assert_ok(jari_baseball_solve(innings, count, &options, &answer, &error), error);
            assert_int_equal(answer.runs, right.runs);
            assert_memory_equal(answer.order, right.order, sizeof right.order);
        }
}

TEST(short_games_equal_brute_force)
{
    uint64_t seed = 17281;
    for (size_t round = 0; round < rounds(24); round++) {
        size_t count = 1 + round % 5;
        jari_inning *innings = random_game(&seed, count, (uint32_t)(round % 6 * 15));
        check_everywhere(innings, count, oracle_baseball(innings, count));
    }
}

TEST(a_game_long_enough_for_threads_equals_brute_force)
{
    uint64_t seed = 2;
    jari_inning *innings = random_game(&seed, 50, 40);
    check_everywhere(innings, 50, oracle_baseball(innings, 50));
}

/* Opening innings that score 24 whatever the order, and bring the leadoff round again, leave the
 * best order to the few innings that follow. */
TEST(scores_pass_16_bits)
{
    enum { OPENING = 2731, ENDING = 3 };
    uint64_t seed = 3;
    jari_inning *innings = random_game(&seed, OPENING + ENDING + 1, 20);
    for (size_t i = 0; i <= OPENING; i++)
        innings[i] = (jari_inning){{0, 4, 4, 4, 4, 4, 4, 4, 4}};
    jari_baseball_answer right = oracle_baseball(innings + OPENING, ENDING + 1);
    right.runs += 24 * OPENING;
    require(right.runs > 65535);
    jari_baseball_answer answer;
    assert_int_equal(jari_baseball_solve(innings, OPENING + ENDING + 1, NULL, &answer, NULL),
                     JARI_OK);
    assert_int_equal(answer.runs, right.runs);
    assert_memory_equal(answer.order, right.order, sizeof right.order);
}

static bool count_down(void *context, const jari_progress *progress)
{
    (void)progress;
    return --*(int *)context > 0;
}

TEST(the_callback_cancels)
{
    uint64_t seed = 4;
    int calls_left = 1;
    jari_search_options options = {sizeof options, .threads = 1, .progress = count_down,
                                   .context = &calls_left};
    jari_baseball_answer answer;
    assert_int_equal(jari_baseball_solve(random_game(&seed, 9, 20), 9, &options, &answer, NULL),
                     JARI_CANCELLED);
}

RUN_TESTS(cmocka_unit_test(short_games_equal_brute_force),
          cmocka_unit_test(a_game_long_enough_for_threads_equals_brute_force),
          cmocka_unit_test(scores_pass_16_bits), cmocka_unit_test(the_callback_cancels))
