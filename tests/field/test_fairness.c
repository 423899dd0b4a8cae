/* What jari does with the room that the rules leave it. */
#include "field/play.h"

static int times_at(const struct scene *scene, const struct grid *grid, int player, int first,
                    int last)
{
    int times = 0;
    for (int inning = 0; inning < scene->innings; inning++)
        times += grid->at[player][inning] >= first && grid->at[player][inning] <= last;
    return times;
}

TEST(without_preferences_nobody_repeats_a_position_and_the_infield_is_shared)
{
    for (int players = 9; players <= 16; players++) {
        struct scene scene = plain_scene(players, 6, 9);
        struct grid grid = play(&scene, "").grid;
        for (int player = 0; player < players; player++) {
            for (int position = 0; position < scene.positions; position++)
                assert_in_range(times_at(&scene, &grid, player, position, position), 0, 1);
            assert_in_range(times_at(&scene, &grid, player, 0, 5), 36 / players,
                            (36 + players - 1) / players);
        }
    }
}

TEST(a_preference_is_granted_and_a_sought_position_is_shared)
{
    struct scene scene = plain_scene(12, 6, 9);
    scene.kids[0].prefers[2] = scene.kids[1].prefers[5] = scene.kids[2].prefers[5] = true;
    struct grid grid = play(&scene, "").grid;
    assert_int_equal(times_at(&scene, &grid, 0, 2, 2), times_at(&scene, &grid, 0, 0, 8));
    assert_int_equal(times_at(&scene, &grid, 1, 5, 5) + times_at(&scene, &grid, 2, 5, 5), 6);
    assert_in_range(times_at(&scene, &grid, 1, 5, 5), 2, 4);
}

/* Half of the team wants to be shortstop, and half of the team has to sit a second time. */
TEST(a_wish_does_not_cost_an_inning_on_the_bench)
{
    struct scene scene = plain_scene(12, 6, 9);
    int extra = 0;
    for (int player = 0; player < 6; player++)
        scene.kids[player].prefers[5] = true;
    for (int seed = 0; seed < 10; seed++) {
        struct grid grid = play(&scene, text_of("--seed %d", seed)).grid;
        for (int player = 0; player < 6; player++)
            extra += times_at(&scene, &grid, player, SITS, SITS) - 1;
    }
    assert_in_range(extra, 20, 40);
}

TEST(a_free_bench_is_still_shared)
{
    struct scene scene = plain_scene(13, 7, 9);
    scene.free_bench = true;
    struct grid grid = play(&scene, "").grid;
    for (int player = 0; player < scene.players; player++)
        assert_in_range(times_at(&scene, &grid, player, SITS, SITS), 2, 3);
}

TEST(a_free_bench_seats_nobody_twice_running_without_need)
{
    struct scene scene = plain_scene(13, 7, 9);
    scene.free_bench = true;
    for (int seed = 0; seed < 5; seed++) {
        struct grid grid = play(&scene, text_of("--seed %d", seed)).grid;
        for (int player = 0; player < scene.players; player++)
            for (int inning = 1; inning < scene.innings; inning++)
                require(grid.at[player][inning - 1] != SITS || grid.at[player][inning] != SITS);
    }
}

TEST(a_named_pitcher_pitches_the_named_innings)
{
    struct scene scene = plain_scene(12, 6, 9);
    scene.kids[0].prefers[0] = true;
    scene.locks[scene.lock_count++] = (struct lock){.player = 0, .first = 0, .last = 1};
    for (int seed = 0; seed < 5; seed++) {
        struct grid grid = play(&scene, text_of("--seed %d", seed)).grid;
        assert_int_equal(times_at(&scene, &grid, 0, 0, 0), 2);
    }
}

static void check_season(int players)
{
    enum { GAMES = 10 };
    struct scene scene = plain_scene(players, 6, 9);
    int sits = 6 * (players - 9), waits[PLAYERS] = {0}, played[PLAYERS][POSITIONS] = {{0}};
    char roster[TEXT_BYTES];
    write_roster(&scene, roster);
    write_file("roster.csv", roster);
    int bench[PLAYERS] = {0}, infield[PLAYERS] = {0};
    const char *history = "";
    for (int game = 1; game <= GAMES; game++) {
        const char *file = text_of("game%d.%s", game, game % 3 ? "csv" : "xlsx");
        struct run result = run("jari field roster.csv --json -o %s %s", file, history);
        struct grid grid;
        require(read_grid(&scene, assert_exit(result, 0).out, &grid));
        assert_string_equal(result.err, "");
        for (int player = 0; player < scene.players; player++) {
            assert_in_range(bench[player] += times_at(&scene, &grid, player, SITS, SITS),
                            sits * game / players, sits * game / players + 1);
            assert_in_range(infield[player] += times_at(&scene, &grid, player, 0, 5),
                            36 * game / players, 36 * game / players + 1);
            assert_in_range(waits[player] += grid.at[player][0] == SITS,
                            (players - 9) * game / players, (players - 9) * game / players + 1);
            for (int position = 0; position < scene.positions; position++)
                played[player][position] += times_at(&scene, &grid, player, position, position);
        }
        history = text_of("%s --history %s", history, file);
    }
    for (int player = 0; player < players; player++)
        for (int position = 0; position < scene.positions; position++)
            assert_in_range(played[player][position], 6 * GAMES / players - 1,
                            6 * GAMES / players + 2);
}

TEST(a_season_stays_level)
{
    check_season(9);
    check_season(12);
    check_season(13);
}

TEST(a_missed_game_is_no_debt)
{
    write_file("three.csv", "Name,Number\nAna Quill,4\nBo,5\nCy,6\n");
    write_file("old.csv",
               "name,number,1,2,3,4\nA. Quill,4,bench,bench,bench,LC\nBo,5,LC,LC,LC,bench\n"
               "Gone,6,P,P,P,P\n");
    struct run result = run("jari field three.csv --positions SS,CF --innings 3 --bench free "
                            "--history old.csv -o new.csv");
    assert_contains(assert_exit(result, 0).err, "Gone is not on the roster");
    assert_exit(run("grep Ana new.csv | grep -v bench && grep Bo new.csv | grep 'bench.*bench' && "
                    "grep Cy new.csv | grep bench"),
                0);
}

static const char *plan_after(const char *sits, const char *away, const char *missed)
{
    write_file("old.csv",
               text_of("name,1,2,3,4,5\nAna,%s,%s,%s,SS,%s\nBo,CF,CF,CF,CF,%s\nCy,SS,SS,SS,%s,%s\n"
                       "Di,%s,%s,%s,%s,%s\n",
                       sits, sits, sits, missed, missed, away, missed, missed, missed, missed,
                       missed, missed));
    write_file("four.csv", "Ana\nBo\nCy\nDi\n");
    return assert_exit(run("jari field four.csv --positions SS,CF --bench free --history old.csv"),
                       0)
        .out;
}

TEST(an_earlier_game_may_be_copied_from_the_report)
{
    const char *expected = plan_after("bench", "", "");
    assert_string_not_equal(plan_after("", "", ""), expected);
    assert_string_equal(plan_after("-", "away", ""), expected);
    assert_string_equal(plan_after("—", "부재", "-"), expected);
    assert_string_equal(plan_after("BN", "n/a", "absent"), expected);
}

RUN_TESTS(cmocka_unit_test(without_preferences_nobody_repeats_a_position_and_the_infield_is_shared),
          cmocka_unit_test(a_preference_is_granted_and_a_sought_position_is_shared),
          cmocka_unit_test(a_wish_does_not_cost_an_inning_on_the_bench),
          cmocka_unit_test(a_free_bench_is_still_shared), cmocka_unit_test(a_season_stays_level),
          cmocka_unit_test(a_free_bench_seats_nobody_twice_running_without_need),
          cmocka_unit_test(a_named_pitcher_pitches_the_named_innings),
          cmocka_unit_test(a_missed_game_is_no_debt),
          cmocka_unit_test(an_earlier_game_may_be_copied_from_the_report))
