#include "bounded.h"

static void shape_team(struct plain_game *game, enum team_kind kind)
{
    for (size_t i = 0; i < game->count; i++) {
        jari_batter *batter = &game->batters[i];
        const char *name = batter->name;
        if (kind == EQUALS || kind == NEAR_EQUALS || (kind == SOME_TWINS && i % 2))
            *batter = game->batters[kind == SOME_TWINS ? i / 4 : 0];
        if (kind == NEAR_EQUALS)
            batter->walks += 1e-4 * (double)i;
        if (kind == SOME_HITLESS && i % 2)
            *batter = (jari_batter){sizeof *batter, .at_bats = 20, .walks = i > 4};
        if (kind == ONE_SELDOM_OUT && i == 1)
            *batter =
                (jari_batter){sizeof *batter, .at_bats = 50, .hits = 49, .doubles = 9, .walks = 20};
        if (kind == LAST_LEADS_OFF && i + 1 == game->count)
            *batter = (jari_batter){sizeof *batter, .at_bats = 20, .hits = 6, .walks = 60};
        batter->name = name;
    }
}

static void cover(struct bounded *test, const jari_team *team, jari_lineup_options options,
                  uint64_t *seed, struct recipe recipe)
{
    jari_pin pin = {"b00", 1 + pick(seed, 4)};
    jari_pin_range range = {"b03", 1 + pick(seed, 3), 5};
    jari_streak_rule streak = {"side", "L", recipe.rules & AUTO_OUTS ? 1 : 2 + 2 * pick(seed, 2)};
    options.pins = &pin;
    options.pin_count = (recipe.rules & PINS) != 0;
    options.ranges = &range;
    options.range_count = (recipe.rules & RANGES) != 0;
    options.streak_rules = &streak;
    options.streak_rule_count = (recipe.rules & (STREAKS | AUTO_OUTS)) != 0;
    options.auto_out = recipe.rules & AUTO_OUTS;
    options.choose = recipe.rules & CHOICE ? recipe.batters - 2 : 0;
    if (recipe.rules & CHOICE_OF_FIVE)
        options.choose = 5;
    options.two_base_column = recipe.rules & TWO_BASE_WALKS ? "side" : NULL;
    options.two_base_value = recipe.rules & TWO_BASE_WALKS ? "L" : NULL;
    options.top = recipe.rules & LONG_TOP ? 100 : 1 + pick(seed, 30);
    jari_search_options search = {sizeof search, .time_limit = JARI_NO_TIME_LIMIT};
    jari_error error;
    jari_lineup_free(test->covered);
    assert_ok(jari_lineup_find(team, &options, &search, &test->covered, &error), error);
    require(jari_lineup_proven(test->covered));
}

struct bounded *make_bounded(uint64_t *seed, struct recipe recipe)
{
    static struct bounded test;
    static const struct plain_model no_model;
    struct plain_game game = random_game(seed, &no_model, recipe.batters, 15, 45);
    game.innings = recipe.innings;
    game.run_cap = recipe.cap;
    game.open_last_inning = recipe.rules & OPEN_LAST;
    shape_team(&game, recipe.kind);
    jari_team *team = team_of(&game);
    jari_error error;
    for (size_t i = 0; i < game.count; i++)
        assert_ok(jari_team_set_attribute(team, i, "side", i % 2 ? "R" : "L", &error), error);
    jari_model *model = NULL;
    assert_ok(jari_model_new(recipe.model, &model, &error), error);
    jari_lineup_options options = options_of(&game);
    options.model = model;
    cover(&test, team, options, seed, recipe);

    const struct rules *rules = &test.covered->rules;
    struct talent talents[JARI_MAX_LINEUP];
    for (unsigned batter = 0; batter < rules->batters + rules->spares; batter++)
        talents[batter] = jari_player(test.covered, batter)->talent;
    test.game.batters = rules->batters;
    test.game.spares = rules->spares;
    test.game.innings = recipe.innings;
    test.game.last_cap = game.open_last_inning ? NO_CAP : recipe.cap;
    test.game.cap = recipe.innings == 1 ? test.game.last_cap : recipe.cap;
    assert_ok(jari_game_prepare(&test.game, model, talents, &error), error);
    jari_model_free(model);
    jari_team_free(team);
    return &test;
}

void begin_bounded(struct bounded *test, unsigned threads, jari_kernel kernel)
{
    const struct rules *rules = &test->covered->rules;
    jari_search_options options = {sizeof options, .time_limit = JARI_NO_TIME_LIMIT,
                                   .threads = threads, .kernel = kernel};
    jari_error error;
    assert_ok(jari_search_begin(&test->search, &options, "", &error), error);
    jari_screen_prepare(&test->screen, &test->game, rules, 1, test->search.options.kernel);
    jari_ranking_begin(&test->ranking, &test->game, rules, test->covered->top_count);
    struct order order = {{0}};
    size_t count = 1;
    assert_ok(jari_allowed_orders(rules, &test->search, &order, &count, &error), error);
    jari_rank_cycle(&test->ranking, &order);
}

void check_same_top(struct bounded *test)
{
    jari_ranking_add_twins(&test->ranking);
    require(test->ranking.count == test->covered->top_count);
    for (size_t rank = 0; rank < test->ranking.count; rank++) {
        const struct ranked *found = &test->ranking.best[rank];
        const jari_batting_order *expected = jari_lineup_best(test->covered, rank);
        require(found->runs == expected->runs);
        for (size_t slot = 0; slot < expected->count; slot++)
            require(jari_player(test->covered, found->order.at[slot])->index ==
                    expected->batters[slot]);
    }
}
