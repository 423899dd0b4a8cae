/* The bound against the exact runs of every order, and the search that prunes by it against the one
 * that covers all. */
#include "bounded.h"
#include "lineup/bound/bound.h"
#include "lineup/bound/tuning.h"
#include "lineup/search/survivors.h"

static const struct recipe recipes[] = {
    {"mlb", USUAL, 7, 9, NO_CAP, 0},
    {"mlb", USUAL, 10, 3, NO_CAP, STREAKS},
    {"sokol", SOME_TWINS, 8, 4, NO_CAP, STREAKS | TWO_BASE_WALKS},
    {"simple", SOME_HITLESS, 7, 5, NO_CAP, CHOICE},
    {"amateur", ONE_SELDOM_OUT, 6, 3, NO_CAP, 0},
    {"amateur", USUAL, 9, 2, NO_CAP, PINS | RANGES | CHOICE},
    {"mlb", SOME_TWINS, 7, 1, NO_CAP, RANGES},
    {"sokol", USUAL, 5, 2, NO_CAP, AUTO_OUTS | PINS},
    {"mlb", EQUALS, 6, 7, NO_CAP, 0},
    {"simple", NEAR_EQUALS, 5, 3, NO_CAP, 0},
    {"amateur", USUAL, 6, 3, 2, OPEN_LAST},
    {"mlb", SOME_HITLESS, 5, 4, 1, AUTO_OUTS},
    {"sokol", ONE_SELDOM_OUT, 7, 2, 2, CHOICE},
    {"simple", USUAL, 6, 2, 2, PINS},
    {"amateur", USUAL, 5, 4, 4, 0},
    {"amateur", EQUALS, 5, 2, 2, OPEN_LAST | PINS},
    {"mlb", NEAR_EQUALS, 6, 2, NO_CAP, PINS},
    {"amateur", SOME_TWINS, 6, 2, 2, RANGES | STREAKS | TWO_BASE_WALKS},
};

/* Of more batters than this, only some orders are followed. */
enum { ALL_ORDERS_UP_TO = 7 };

struct audit {
    const struct bounded *test;
    const struct bound *bound;
    const struct paths *paths;
    uint64_t *seed;
    size_t allowed;
    double least_excess;
    double rounding; /* by which a stem's price may pass its parent's */
};

static void audit_order(struct audit *audit, const struct stem *stem)
{
    const struct rules *rules = &audit->test->covered->rules;
    if (!jari_meets_streaks(rules, &stem->order))
        return;
    require(jari_meets_rules(rules, &stem->order));
    audit->allowed++;
    double runs[JARI_MAX_LINEUP];
    jari_score_rotations(&audit->test->game, &stem->order, runs);
    double best = 0;
    for (unsigned first = 0; first < rules->batters; first++)
        best = fmax(best, runs[first]);
    /* For the best rotation, this says that the runs are at most `times` the price, and `plus`.
     * That is of use only if it is allowed. */
    require(audit->bound->times == 1 ||
            jari_allowed_leadoffs(rules, &stem->order) == (1U << rules->batters) - 1);
    double most = stem->most + (1 - 1 / audit->bound->times) * best + audit->bound->plus;
    check(runs[0] <= most, "an order scores %.9f, and its bound is %.9f", runs[0], most);
    audit->least_excess = fmin(audit->least_excess, most - runs[0]);
}

static void audit_leadoff(struct audit *audit)
{
    static struct stem waiting[2 * MOST_BRANCHES];
    bool all = audit->bound->chain.batters <= ALL_ORDERS_UP_TO;
    waiting[0] = (struct stem){.length = 1, .most = jari_dearest_price(audit->paths)};
    for (size_t count = 1; count;) {
        struct stem stem = waiting[--count];
        if (stem.length == audit->bound->chain.slots) {
            audit_order(audit, &stem);
            continue;
        }
        size_t grown = jari_grow_stem(audit->paths, &stem, -INFINITY, waiting + count);
        for (size_t i = 0; i < grown; i++)
            require(waiting[count + i].most <= stem.most + audit->rounding);
        if (grown && !all && stem.length > 1) {
            waiting[count] = waiting[count + pick(audit->seed, (uint32_t)grown)];
            grown = 1;
        }
        count += grown;
    }
}

/* The allowed orders in which nobody comes before, or bats instead of, an elder twin. */
static size_t count_orders(const struct rules *rules)
{
    size_t all[JARI_MAX_LINEUP] = {0, 1, 2, 3, 4, 5, 6};
    size_t batters = rules->batters + rules->spares;
    size_t count = 0;
    do {
        struct order order = {{0}};
        bool counts = true;
        for (size_t i = 0; i < batters; i++) {
            order.at[i] = (uint8_t)all[i];
            for (size_t earlier = 0; earlier < i; earlier++)
                counts &= all[earlier] < all[i] ||
                          (earlier < rules->batters &&
                           rules->first_twin[all[earlier]] != rules->first_twin[all[i]]);
        }
        count += counts && jari_meets_rules(rules, &order);
    } while (next_order(all, batters));
    return count;
}

static struct bound *new_bound(struct bounded *test)
{
    return jari_bound_new(&test->game, &test->covered->rules, test->screen.later_runs[0],
                          &test->search);
}

static void fit_to_random_orders(struct bound *bound, uint64_t *seed)
{
    struct order orders[4 * BLOCK] = {{{0}}};
    for (size_t i = 0; i < COUNT(orders); i++)
        for (unsigned batter = 0; batter < bound->chain.batters; batter++) {
            uint32_t other = pick(seed, batter + 1U);
            orders[i].at[batter] = orders[i].at[other];
            orders[i].at[other] = (uint8_t)batter;
        }
    require(jari_bound_fit(bound, orders, COUNT(orders)) && bound->holds);
}

static struct audit audit_all(const struct bounded *test, const struct bound *bound, uint64_t *seed,
                              double rounding)
{
    struct paths *paths = malloc(jari_paths_bytes(&bound->chain));
    require(paths != NULL);
    struct audit audit = {test, bound, paths, .least_excess = INFINITY, .rounding = rounding};
    audit.seed = seed;
    for (unsigned leadoff = 0; leadoff < bound->chain.batters; leadoff++) {
        jari_find_paths(paths, &bound->tariff, leadoff);
        audit_leadoff(&audit);
    }
    free(paths);
    audit.paths = NULL;
    return audit;
}

static void audit_recipe(uint64_t *seed, struct recipe recipe)
{
    struct bounded *test = make_bounded(seed, recipe);
    const struct rules *rules = &test->covered->rules;
    begin_bounded(test, 1, JARI_KERNEL_AUTO);
    struct bound *bound = new_bound(test);
    require(bound != NULL && jari_can_bound(&test->game));
    fit_to_random_orders(bound, seed);
    struct audit audit = audit_all(test, bound, seed, 1e-9);
    require(bound->chain.batters > ALL_ORDERS_UP_TO ? audit.allowed > 0
                                                    : audit.allowed == count_orders(rules));
    /* For equals the bound is all but exact, so an error of either sign shows. */
    bool equals = recipe.kind == EQUALS || recipe.kind == NEAR_EQUALS;
    check(!equals || audit.least_excess <
                         bound->plus + 2e-4 + free_echo * free_echo * test->covered->top->runs,
          "%u batters under %s and a cap of %u are %g over", recipe.batters, recipe.model,
          recipe.cap, audit.least_excess);
    jari_bound_free(&bound);
}

TEST(no_order_passes_the_bound)
{
    uint64_t seed = 1;
    for (size_t round = 0; round < rounds(COUNT(recipes)); round++)
        audit_recipe(&seed, recipes[round % COUNT(recipes)]);
}

/* The highest cap, and an open inning whose states lie past several capped blocks. */
TEST(the_bound_holds_in_the_farthest_states)
{
    uint64_t seed = 11;
    audit_recipe(&seed, (struct recipe){"mlb", NEAR_EQUALS, 5, 1, 8, 0});
    audit_recipe(&seed, (struct recipe){"amateur", NEAR_EQUALS, 5, 2, 3, OPEN_LAST});
}

/* Prices a wave's potential afresh, and puts the change in the tariff. */
static void price_again(struct bound *bound, size_t wave)
{
    static struct desk desk;
    static struct prices prices;
    const struct chain *chain = &bound->chain;
    const struct potential *potential = &bound->potentials[wave];
    desk.square[0] = jari_matrix(&bound->pool, chain->kernel, chain->states, chain->states);
    for (size_t i = 0; i < COUNT(desk.narrow); i++)
        desk.narrow[i] = jari_matrix(&bound->pool, chain->kernel, chain->states, BLOCK);
    for (unsigned batter = 0; batter < chain->batters; batter++) {
        desk.factors[batter] =
            jari_matrix(&bound->pool, chain->kernel, chain->states, chain->states);
        require(!bound->pool.failed && jari_factor(&desk, &potential->wave, potential->curvature,
                                                   batter, &chain->turns[batter]));
    }
    jari_price(&prices, potential, &desk);
    for (unsigned slot = 0; slot < chain->slots; slot++)
        for (unsigned batter = 0; batter < chain->batters; batter++)
            for (size_t i = 0; i < COUNT(prices.forms[slot][batter]); i++)
                bound->tariff.prices.forms[slot][batter][i] +=
                    prices.forms[slot][batter][i] - bound->wave_prices[wave].forms[slot][batter][i];
    jari_lay_out_tariff(&bound->tariff);
}

/* In the second slot, the earlier batters are just the one before. So a slope may take any multiple
 * of the one's trait if it gives up as much of the others', and only rounding can tell. */
TEST(rounding_is_allowed_for)
{
    uint64_t seed = 7;
    struct bounded *test = make_bounded(&seed, (struct recipe){"mlb", USUAL, 5, 2, NO_CAP, 0});
    begin_bounded(test, 1, JARI_KERNEL_AUTO);
    struct bound *bound = new_bound(test);
    require(bound != NULL);
    fit_to_random_orders(bound, &seed);
    double *slope = jari_re(bound->potentials[0].slopes[1], 0);
    slope[ONE_BACK] += 1e9;
    slope[SUMS] -= 1e9;
    price_again(bound, 0);
    require(audit_all(test, bound, &seed, INFINITY).allowed == 120);
    jari_bound_free(&bound);
}

/* An order that scores less than `threshold` may be ruled out from the first round. */
static struct proof prune_under(struct bounded *test, double threshold, double cycles)
{
    struct proof proof = {0};
    jari_error error;
    begin_bounded(test, 1, JARI_KERNEL_AUTO);
    test->ranking.threshold = fmaxf(test->ranking.threshold, (float)threshold);
    assert_ok(jari_prune(&test->screen, &test->ranking, cycles, &test->search, &proof, &error),
              error);
    return proof;
}

static struct proof prune(struct bounded *test, double cycles)
{
    return prune_under(test, -1, cycles);
}

/* The threshold begins as high as it can end, or a small team's orders would all survive. */
TEST(pruning_keeps_the_best_orders)
{
    uint64_t seed = 2;
    for (size_t round = 0; round < rounds(COUNT(recipes)); round++) {
        struct bounded *test = make_bounded(&seed, recipes[round % COUNT(recipes)]);
        double last = test->covered->top[test->covered->top_count - 1].runs;
        struct proof proof = prune_under(test, last * (1 - 1e-6) - 1e-8, INFINITY);
        check(proof.complete, "recipe %zu is not proven; its bound is %g", round,
              proof.upper_bound);
        require(proof.upper_bound == test->covered->top->runs);
        check_same_top(test);
    }
}

/* The orders of near equals all survive, so no round settles them. */
TEST(what_no_round_settles_is_bounded_or_finished)
{
    uint64_t seed = 3;
    struct bounded *test = make_bounded(&seed, (struct recipe){"simple", NEAR_EQUALS, 9, 1, 1, 0});
    double best = test->covered->top->runs;
    struct proof proof = prune(test, 0);
    require(!proof.complete && proof.seconds > 0);
    require(proof.upper_bound > best && proof.upper_bound < best + 1e-3);
    require(prune(test, INFINITY).complete);
    check_same_top(test);
}

/* With pins, part of the bound is no part of the price. */
TEST(an_unfinished_bound_with_pins_is_above_the_best)
{
    uint64_t seed = 3;
    struct bounded *test =
        make_bounded(&seed, (struct recipe){"simple", NEAR_EQUALS, 10, 1, 1, PINS});
    struct proof proof = prune(test, 0);
    require(!proof.complete && proof.upper_bound > test->covered->top->runs);
}

/* The pin keeps a cycle from being ranked under another leadoff. */
TEST(the_last_of_sixteen_may_lead_off)
{
    uint64_t seed = 9;
    struct recipe recipe = {"simple", LAST_LEADS_OFF, 16, 1, NO_CAP, CHOICE_OF_FIVE | PINS};
    audit_recipe(&seed, recipe);
    struct bounded *test;
    do
        test = make_bounded(&seed, recipe);
    while (test->covered->top->batters[0] != 15);
    require(jari_player(test->covered, 15)->index == 15);
    require(prune(test, INFINITY).complete);
    check_same_top(test);
}

static double sweep_all(struct bounded *test, const struct paths *paths, double most_work)
{
    struct sweep sweep = {paths,         &test->screen, &test->ranking,
                          &test->search, .level = 0,    .most_work = most_work};
    return jari_sweep_survivors(&sweep, 1);
}

TEST(a_sweep_that_overruns_vouches_for_nothing)
{
    uint64_t seed = 10;
    struct bounded *test = make_bounded(&seed, (struct recipe){"simple", USUAL, 5, 1, NO_CAP, 0});
    begin_bounded(test, 1, JARI_KERNEL_AUTO);
    struct bound *bound = new_bound(test);
    require(bound != NULL);
    fit_to_random_orders(bound, &seed);
    struct paths *paths = scratch_memory(1, jari_paths_bytes(&bound->chain));
    jari_find_paths(paths, &bound->tariff, 0);
    require(sweep_all(test, paths, 1) == (double)INFINITY && !test->search.stopped);
    require(sweep_all(test, paths, INFINITY) == 0);
    check_same_top(test);
    jari_bound_free(&bound);
}

struct interruption {
    struct search *search;
    size_t checks, last_check;
};

static bool go_on(void *context, const jari_progress *progress)
{
    (void)progress;
    struct interruption *interruption = context;
    interruption->search->reported = -INFINITY; /* so that every look at the clock comes here */
    return ++interruption->checks < interruption->last_check;
}

/* Returns how often the search asked whether to stop. */
static size_t prune_until(struct bounded *test, size_t last_check)
{
    struct interruption interruption = {&test->search, 0, last_check};
    struct proof proof = {0};
    jari_error error;
    begin_bounded(test, 1, JARI_KERNEL_AUTO);
    test->search.options.progress = go_on;
    test->search.options.context = &interruption;
    assert_ok(jari_prune(&test->screen, &test->ranking, INFINITY, &test->search, &proof, &error),
              error);
    check(proof.upper_bound >= test->covered->top->runs, "the bound is wrong after %zu checks",
          last_check);
    require(proof.complete || test->search.cancelled);
    if (proof.complete)
        check_same_top(test);
    return interruption.checks;
}

/* The pin keeps a cycle from being ranked under an earlier leadoff. */
TEST(an_interrupted_search_claims_only_what_it_did)
{
    uint64_t seed = 8;
    struct bounded *test;
    do
        test = make_bounded(&seed, (struct recipe){"simple", USUAL, 5, 1, NO_CAP, PINS});
    while (test->covered->top_count < 24 || test->covered->rules.pinned[0] != NOBODY);
    size_t checks = prune_until(test, SIZE_MAX);
    for (size_t early = 0; early < checks; early += 1 + early / 4)
        prune_until(test, checks - early);
}

TEST(a_batter_who_is_never_out_leaves_no_bound)
{
    uint64_t seed = 4;
    struct bounded *test = make_bounded(&seed, (struct recipe){"simple", USUAL, 5, 2, NO_CAP, 0});
    struct talent talents[5] = {{.chances = {[SINGLE] = 1}}};
    for (unsigned batter = 1; batter < COUNT(talents); batter++)
        talents[batter] = jari_player(test->covered, batter)->talent;
    jari_model *model = NULL;
    require(jari_model_new("simple", &model, NULL) == JARI_OK);
    require(jari_game_prepare(&test->game, model, talents, NULL) == JARI_OK);
    jari_model_free(model);
    struct proof proof = prune(test, INFINITY);
    require(!proof.complete && isinf(proof.upper_bound));
}

TEST(twelve_are_bounded_without_a_cap_and_thirteen_under_one)
{
    static const double cycles_of_twelve = 39916800;
    static const struct rules rules;
    static struct game game = {.innings = 7};
    require(jari_bound_cost(&game, &rules) < cycles_of_twelve);
    for (game.cap = 1; game.cap <= 8; game.cap++) {
        game.last_cap = game.cap;
        double cost = jari_bound_cost(&game, &rules);
        require(cost > cycles_of_twelve && cost < 12 * cycles_of_twelve);
    }
}

static const char *report_of(const jari_lineup *lineup, jari_format format)
{
    struct capture *report = capture(format);
    require(jari_lineup_write(lineup, &report->output, NULL) == JARI_OK);
    return report->text;
}

TEST(reports_give_the_bound)
{
    uint64_t seed = 5;
    jari_lineup *lineup = make_bounded(&seed, recipes[0])->covered;
    double best = lineup->top->runs;
    require(jari_lineup_upper_bound(lineup) == best);
    assert_lacks(report_of(lineup, JARI_FORMAT_TEXT), "within");
    lineup->proof = (struct proof){.upper_bound = best + 0.0121};
    assert_contains(report_of(lineup, JARI_FORMAT_TEXT), "within 0.013 runs of the best possible");
    json_t *json = parse_json(report_of(lineup, JARI_FORMAT_JSON));
    assert_near(json_real_value(json_object_get(json, "upper_bound")), best + 0.0121, 1e-9);
    lineup->proof.upper_bound = 1.09 * best;
    assert_contains(report_of(lineup, JARI_FORMAT_TEXT), "within");
    lineup->proof.upper_bound = 1.11 * best;
    assert_lacks(report_of(lineup, JARI_FORMAT_TEXT), "within");
    json = parse_json(report_of(lineup, JARI_FORMAT_JSON));
    assert_near(json_real_value(json_object_get(json, "upper_bound")), 1.11 * best, 1e-8);
    lineup->proof.upper_bound = INFINITY;
    assert_lacks(report_of(lineup, JARI_FORMAT_TEXT), "within");
    struct run quick = run("jari lineup " SOURCE_DIR "/examples/team.csv --quick --json");
    require(json_is_null(json_object_get(parse_json(assert_exit(quick, 0).out), "upper_bound")));
}

/* The runs are those that covering all 13! orders gives. */
TEST(the_dodgers_are_proven)
{
    static const double runs[] = {5.060605887, 5.059795216, 5.059765343, 5.059678737, 5.059409158};
    struct run result = run("jari lineup %s --batters all --time-limit 0 --json",
                            data_path("lineup/dodgers-2024.csv"));
    json_t *json = parse_json(assert_exit(result, 0).out);
    require(json_is_true(json_object_get(json, "proven")));
    for (size_t rank = 0; rank < COUNT(runs); rank++)
        assert_near(json_real_value(json_object_get(
                        json_array_get(json_object_get(json, "top"), rank), "runs")),
                    runs[rank], 1e-9);
}

static jari_status prune_again(void *context, jari_error *error)
{
    struct bounded *test = context;
    struct proof proof = {0};
    jari_status status =
        jari_prune(&test->screen, &test->ranking, INFINITY, &test->search, &proof, error);
    require(proof.complete == (status == JARI_OK));
    return status;
}

TEST(any_allocation_may_fail)
{
    uint64_t seed = 6;
    struct bounded *test = make_bounded(&seed, (struct recipe){"simple", USUAL, 5, 1, NO_CAP, 0});
    begin_bounded(test, 1, JARI_KERNEL_AUTO);
    fail_each_allocation(prune_again, test);
}

RUN_TESTS(cmocka_unit_test(no_order_passes_the_bound),
          cmocka_unit_test(the_bound_holds_in_the_farthest_states),
          cmocka_unit_test(rounding_is_allowed_for),
          cmocka_unit_test(pruning_keeps_the_best_orders),
          cmocka_unit_test(what_no_round_settles_is_bounded_or_finished),
          cmocka_unit_test(an_unfinished_bound_with_pins_is_above_the_best),
          cmocka_unit_test(the_last_of_sixteen_may_lead_off),
          cmocka_unit_test(a_sweep_that_overruns_vouches_for_nothing),
          cmocka_unit_test(an_interrupted_search_claims_only_what_it_did),
          cmocka_unit_test(a_batter_who_is_never_out_leaves_no_bound),
          cmocka_unit_test(twelve_are_bounded_without_a_cap_and_thirteen_under_one),
          cmocka_unit_test(reports_give_the_bound), cmocka_unit_test(the_dodgers_are_proven),
          cmocka_unit_test(any_allocation_may_fail))
