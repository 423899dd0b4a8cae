/* Lineups so long that jari_lineup_find turns to the bound, and what it says without a proof. */
#include "base/messages/error.h"
#include "bounded.h"

/* Covering every order holds the ranged batter first in each cycle, and so screens other rotations
 * than the bound needs. Here they have none in common. It would take seconds, so the reference is
 * the bound on a fresh screen, which test_bound.c compares with it. */
TEST(a_range_keeps_the_best_orders)
{
    uint64_t seed = 1;
    struct bounded *test =
        make_bounded(&seed, (struct recipe){"simple", USUAL, 12, 3, NO_CAP, RANGES | LONG_TOP});
    require(test->covered->proof.bound == BOUND_USED && test->covered->rules.barred[3] & 1);
    begin_bounded(test, 2, JARI_KERNEL_AUTO);
    test->ranking.threshold = (float)test->covered->top[test->covered->top_count - 1].runs - 1e-5F;
    struct proof proof = {0};
    jari_error error;
    assert_ok(jari_prune(&test->screen, &test->ranking, INFINITY, &test->search, &proof, &error),
              error);
    require(proof.complete);
    check_same_top(test);
}

static bool cancel_the_proof(void *context, const jari_progress *progress)
{
    (void)context;
    return !strstr(progress->stage, "proving");
}

/* So many orders of near equals survive that only cancelling can end this search. */
TEST(a_cancelled_bound_proves_nothing)
{
    uint64_t seed = 3;
    struct plain_game game = random_game(&seed, plain_model(MODEL_FIXTURE), 16, 15, 40);
    game.innings = 2;
    game.run_cap = 0;
    for (size_t i = 1; i < game.count; i++) {
        const char *name = game.batters[i].name;
        game.batters[i] = game.batters[i - 1];
        game.batters[i].name = name;
        game.batters[i].walks += 1e-4;
    }
    jari_team *team = team_of(&game);
    jari_lineup_options options = options_of(&game);
    jari_search_options search = {sizeof search, .time_limit = JARI_NO_TIME_LIMIT, .threads = 1,
                                  .progress = cancel_the_proof};
    jari_lineup *lineup = NULL;
    require(jari_lineup_find(team, &options, &search, &lineup, NULL) == JARI_OK);
    require(lineup->proof.bound == BOUND_USED && !jari_lineup_proven(lineup));
    require(jari_lineup_upper_bound(lineup) > jari_lineup_best(lineup, 0)->runs);
    jari_lineup_free(lineup);
    jari_team_free(team);
}

/* Fifteen children, of whom the last has never been out. */
static const char *note_for(const char *options)
{
    const char *stats = "Name,AB,H,2B,3B,HR,BB\n";
    for (unsigned i = 0; i < 14; i++)
        stats = text_of("%sb%02u,%u,%u,1,0,0,%u\n", stats, i, 20 + i, 4 + i % 5, i % 4);
    write_file("children.csv", text_of("%sNed,2,2,0,0,0,1\n", stats));
    struct run result = run("jari lineup children.csv --batters all --innings 2 %s", options);
    assert_contains(assert_exit(result, 0).out, "(not proven)");
    return result.err;
}

TEST(a_team_without_a_bound_is_told_why_and_what_helps)
{
    const char *note = note_for("--time-limit 60");
    assert_contains(note, "a proof would take about");
    assert_contains(note, "hardly ever out");
    assert_contains(note, "--regress auto");
}

TEST(a_proof_that_is_cut_short_names_the_time_limit)
{
    const char *note = note_for("--time-limit 1e-9");
    assert_contains(note, "time ran out before the order was proven; raise --time-limit");
    assert_lacks(note, "hardly ever out");
    assert_lacks(note_for("--quick"), "--time-limit");
}

TEST(advice_is_given_only_where_it_helps)
{
    static const struct {
        enum bound_fate bound;
        bool small_samples;
        double regress;
        bool guesses, regresses, pins;
    } cases[] = {{BOUND_UNTRIED, true, 0, .pins = true},
                 {BOUND_REFUSED, true, 0, .regresses = true, .pins = true},
                 {BOUND_TOO_SLOW, false, 0, .guesses = true},
                 {BOUND_USED, true, 0, .regresses = true},
                 {BOUND_USED, true, JARI_REGRESS_AUTO, .regresses = false}};
    static jari_lineup lineup = {.goal = JARI_LINEUP_PROVE, .proof.seconds = 30};
    for (size_t i = 0; i < COUNT(cases); i++) {
        lineup.proof.bound = cases[i].bound;
        lineup.small_samples = cases[i].small_samples;
        lineup.regress = cases[i].regress;
        jari_error note = {0};
        jari_explain_no_proof(&note, &lineup);
        check(jari_says(&note, "proof-takes") &&
                  jari_says(&note, "proof-time-is-a-guess") == cases[i].guesses &&
                  jari_says(&note, "regress-shortens-proof") == cases[i].regresses &&
                  jari_says(&note, "pins-shorten-proof") == cases[i].pins,
              "case %zu: %s", i, note.message);
    }
}

RUN_TESTS(cmocka_unit_test(a_range_keeps_the_best_orders),
          cmocka_unit_test(a_cancelled_bound_proves_nothing),
          cmocka_unit_test(a_team_without_a_bound_is_told_why_and_what_helps),
          cmocka_unit_test(a_proof_that_is_cut_short_names_the_time_limit),
          cmocka_unit_test(advice_is_given_only_where_it_helps))
