/* A plan that is changed after it was made, or in the middle of its game. */
#include "field/play.h"

static const char *spot_name(const struct scene *scene, int spot)
{
    return spot == GONE ? "" : spot == SITS ? "bench" : scene->names[spot];
}

static void write_plan(const struct scene *scene, const struct grid *grid)
{
    const char *text = "name,1,2,3,4,5,6,7,8,9";
    for (int player = 0; player < scene->players; player++) {
        text = text_of("%s\nKid-%c", text, 'a' + player);
        for (int inning = 0; inning < scene->innings; inning++)
            text = text_of("%s,%s", text, spot_name(scene, grid->at[player][inning]));
    }
    write_file("plan.csv", text);
}

static int changes(const struct scene *scene, const struct grid *a, const struct grid *b,
                   int innings)
{
    int count = 0;
    for (int player = 0; player < scene->players; player++)
        for (int inning = 0; inning < innings; inning++)
            count += a->at[player][inning] != b->at[player][inning];
    return count;
}

TEST(a_lock_moves_few)
{
    for (int player = 0; player < 6; player++) {
        struct scene scene = plain_scene(12, 6, 9);
        struct grid before = play(&scene, "").grid;
        write_plan(&scene, &before);
        int spot = before.at[player][2], other = spot == 7 ? 8 : 7;
        scene.locks[scene.lock_count++] = (struct lock){player, 2, 2, spot};
        struct grid after = play(&scene, "--keep plan.csv --seed 1").grid;
        assert_int_equal(changes(&scene, &before, &after, scene.innings), 0);
        scene.locks[0].position = other;
        after = play(&scene, "--keep plan.csv").grid;
        assert_in_range(changes(&scene, &before, &after, scene.innings), 2, spot == SITS ? 8 : 4);
    }
}

/* Locks say the same as --played, and are checked against every plan elsewhere. */
static const char *as_locks(const struct scene *scene, const struct grid *grid, int played)
{
    const char *words = "--seed 0";
    for (int player = 0; player < scene->players; player++)
        for (int inning = 0; inning < played; inning++)
            if (grid->at[player][inning] != GONE)
                words = text_of("%s --lock Kid-%c:%d=%s", words, 'a' + player, inning + 1,
                                spot_name(scene, grid->at[player][inning]));
    return words;
}

TEST(played_innings_stay_when_a_child_leaves)
{
    int plans = 0, refusals = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct scene scene = realistic_scene(seed);
        scene.lock_count = 0;
        struct outcome before = play(&scene, "");
        if (before.status != JARI_OK || scene.kids[0].late || scene.kids[0].early)
            continue;
        write_plan(&scene, &before.grid);
        int played = 1 + (int)(seed % 4);
        scene.kids[0].early = scene.innings - played;
        scene.min_outfield += (int)(seed % 2);
        const char *keep = text_of("--keep plan.csv --played %d", played);
        struct outcome after = play(&scene, keep);
        assert_int_equal(after.status, play(&scene, as_locks(&scene, &before.grid, played)).status);
        *(after.status == JARI_OK ? &plans : &refusals) += 1;
        if (after.status != JARI_OK)
            after = play(&scene, text_of("%s --anyway", keep));
        assert_int_equal(changes(&scene, &before.grid, &after.grid, played), 0);
    }
    assert_in_range(plans, 5, 40);
    assert_in_range(refusals, 2, 40);
}

TEST(the_plan_says_who_was_there)
{
    write_file("plan.csv", "name,1,2,3\nAna,SS,CF,SS\nBo,CF,SS,CF\n");
    write_file("team.csv", "Ana\nBo\nCy\n");
    const char *command = "jari field team.csv --innings 3 --positions SS,CF --keep plan.csv";
    assert_contains(assert_exit(run("%s --played 2 --json", command), 0).out, "[null,null,\"");
    assert_contains(assert_exit(run("%s --played 3", command), 0).out, "kept plan: 0\n");
    assert_contains(assert_exit(run("%s --played 4", command), 2).err, "goes past inning 3");
    assert_contains(assert_exit(run("%s --played 1 --without Bo", command), 2).err,
                    "Bo played in inning 1; keep them");
    assert_exit(run("%s --without Bo", command), 0);
    assert_exit(run("%s --played 1 --lock Ana:1=CF", command), 0);
    assert_contains(assert_exit(run("%s --played 2 --max-at 1 --min-infield 2", command), 1).err,
                    "the game is played up to inning 2");
    write_file("plan.csv", "name,1,2\nAna,SS,CF\nBo,CF,CF\n");
    assert_contains(assert_exit(run("%s --played 2", command), 2).err, "inning 2 of the plan");
    write_file("plan.csv", "name,1\nAna,CF\n");
    assert_contains(assert_exit(run("%s --played 1 --json", command), 0).out, "[\"CF\",");
    write_file("plan.csv", "name,1\nAnna,bench\nBo,SS\nCy,CF\n");
    assert_contains(assert_exit(run("%s --played 1", command), 2).err, "did you mean 'Ana'?");
    write_file("plan.csv", "name,1\nXia,SS\nYul,CF\n");
    assert_contains(assert_exit(run("%s", command), 0).err, "nobody here is on the roster");
}

TEST(a_limit_that_comes_during_the_game_binds_only_the_rest)
{
    write_file("plan.csv", "name,1,2,3\nAna,P,P,P\nBo,CF,CF,CF\n");
    write_file("team.csv", "Name,cannot\nAna,P\nBo,\n");
    write_file("late.csv", "Name,from\nMia,3\n");
    struct run result = run("jari field team.csv late.csv --innings 3 --positions P,CF "
                            "--keep plan.csv --played 2 --lock Mia:3=P --json");
    assert_contains(assert_exit(result, 0).out, "[\"P\",\"P\",\"bench\"]");
    assert_contains(result.out, "[null,null,\"P\"]");
}

TEST(to_mark_innings_as_played_changes_nothing)
{
    struct scene scene = plain_scene(10, 6, 9);
    scene.kids[0].prefers[0] = true;
    scene.locks[scene.lock_count++] = (struct lock){.player = 0, .first = 0, .last = 1};
    for (int seed = 0; seed < 5; seed++) {
        struct grid before = play(&scene, text_of("--seed %d", seed)).grid;
        write_plan(&scene, &before);
        struct grid after = play(&scene, "--keep plan.csv --played 2").grid;
        assert_int_equal(changes(&scene, &before, &after, scene.innings), 0);
    }
}

RUN_TESTS(cmocka_unit_test(a_limit_that_comes_during_the_game_binds_only_the_rest),
          cmocka_unit_test(to_mark_innings_as_played_changes_nothing),
          cmocka_unit_test(a_lock_moves_few),
          cmocka_unit_test(played_innings_stay_when_a_child_leaves),
          cmocka_unit_test(the_plan_says_who_was_there))
