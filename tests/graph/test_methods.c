/* Each method on its own, so that a fault in one cannot hide behind another's success. */
#include "oracle.h"

#include "graph/cliques.h"
#include "graph/independent/independent.h"
#include "graph/strips/strips.h"
#include "graph/strips/tiles.h"
#include "seating/rules/spacing.h"

#if JARI_WITH_CBC
#include <jari/mip.h>
#endif

static struct effort endless_effort(void)
{
    jari_search_options options = {.size = sizeof options, .time_limit = JARI_NO_TIME_LIMIT};
    static struct search search;
    require(jari_search_begin(&search, &options, "testing", NULL) == JARI_OK);
    return (struct effort){.search = &search, .cap = UINT64_MAX};
}

/* A whole graph as a part that knows nothing yet, not even what greed would find. */
static struct part bare_part(const struct lists *graph, const double *x, const double *y)
{
    uint32_t n = graph->count;
    uint32_t *members = scratch_memory(n, sizeof *members);
    for (uint32_t v = 0; v < n; v++)
        members[v] = v;
    struct part part;
    struct effort effort = endless_effort();
    require(jari_part_cut(graph, x, y, members, n, scratch_memory(n, sizeof *members), &part));
    require(jari_part_lay_out(&part, &effort));
    memset(part.chosen, 0, n);
    part.size = 0;
    part.bound = n;
    return part;
}

static struct part part_of_room(jari_room *room, jari_rule given)
{
    jari_rule rule;
    struct lists graph;
    given.size = sizeof given;
    require(jari_rule_settle(&given, room, &rule, NULL) == JARI_OK);
    require(jari_rule_conflicts(&rule, room, &graph, NULL) == JARI_OK);
    double *x = scratch_memory(room->size, sizeof *x), *y = scratch_memory(room->size, sizeof *y);
    for (uint32_t seat = 0; seat < room->size; seat++) {
        x[seat] = room->seats[seat].x;
        y[seat] = room->seats[seat].y;
    }
    struct part part = bare_part(&graph, x, y);
    jari_lists_free(&graph);
    jari_room_free(room);
    return part;
}

static struct part part_of_hall(uint64_t seed, uint32_t seats)
{
    return part_of_room(random_hall(&seed, seats),
                        (jari_rule){.kind = JARI_RULE_DISTANCE, .distance = 1.5});
}

/* Checks that the part's set is valid and that the true answer lies in its gap, and frees it. */
static void check_gap(struct part *part, uint32_t answer, bool closed)
{
    require(checked_size(&part->graph, part->chosen) == part->size);
    check(part->size <= answer && answer <= part->bound && (!closed || part->size == part->bound),
          "%u to %u where the answer is %u", part->size, part->bound, answer);
    jari_part_free(part);
}

static void sweep_strips(struct part *part, uint32_t count, double shift, uint32_t patience,
                         uint32_t beam)
{
    struct effort effort = endless_effort();
    struct strips strips;
    require(jari_strips_build(part, count, shift, &effort, &strips) && strips.count == count);
    jari_strips_price(&strips, part, patience, &effort);
    require(jari_sweep(&strips, part, beam, &effort));
    jari_strips_free(&strips);
}

/* The plain sweep, which is checked against brute force below, serves as the oracle for halls. */
static uint32_t answer_for_hall(uint64_t seed, uint32_t seats)
{
    struct part part = part_of_hall(seed, seats);
    sweep_strips(&part, 1, 0, 0, 1);
    uint32_t answer = part.size;
    check_gap(&part, answer, true);
    return answer;
}

TEST(reducing_keeps_the_answer_and_leaves_nothing_dominated)
{
    uint64_t seed = 1;
    for (size_t round = 0; round < rounds(500); round++) {
        struct small_graph graph = random_graph(&seed, 30);
        uint8_t present[SMALL];
        memset(present, 1, sizeof present);
        require(jari_reduce(&graph.lists, present));
        uint64_t left = 0;
        for (uint32_t v = 0; v < graph.vertices; v++)
            left |= (uint64_t)present[v] << v;
        assert_int_equal(largest_set(&graph, left), largest_set(&graph, all_of(&graph)));
        for (uint32_t u = 0; u < graph.vertices; u++)
            for (uint32_t v = 0; v < graph.vertices; v++)
                if (present[u] && present[v] && graph.neighbours[u] >> v & 1)
                    require((graph.neighbours[u] & ~graph.neighbours[v] & left) != UINT64_C(1)
                                                                                       << v);
    }
}

static bool is_maximal_clique(const struct small_graph *graph, uint64_t set)
{
    uint64_t common = all_of(graph);
    for (uint32_t v = 0; v < graph->vertices; v++)
        if (set >> v & 1)
            common &= graph->neighbours[v] | UINT64_C(1) << v;
    return common == set && (set & (set - 1));
}

TEST(every_maximal_clique_is_listed_once)
{
    uint64_t seed = 2;
    for (size_t round = 0; round < rounds(200); round++) {
        struct small_graph graph = random_graph(&seed, 12);
        struct lists cliques;
        uint8_t listed[1 << 12] = {0};
        require(jari_maximal_cliques(&graph.lists, &cliques));
        for (uint32_t c = 0; c < cliques.count; c++) {
            uint64_t set = 0;
            for (uint32_t at = cliques.first[c]; at < cliques.first[c + 1]; at++)
                set |= UINT64_C(1) << cliques.items[at];
            listed[set]++;
        }
        for (uint64_t set = 0; set <= all_of(&graph); set++)
            require(listed[set] == is_maximal_clique(&graph, set));
        jari_lists_free(&cliques);
    }
}

TEST(the_cliques_of_a_dense_graph_hold_exactly_its_edges)
{
    enum { SIDE = 12, SEATS = SIDE * SIDE };
    uint64_t seed = 3;
    struct part part = part_of_room(random_grid(&seed, SIDE, SIDE, 0, 0),
                                    (jari_rule){.kind = JARI_RULE_DISTANCE, .distance = 5.5});
    static bool joined[SEATS][SEATS];
    struct lists cliques;
    require(jari_maximal_cliques(&part.graph, &cliques));
    for (uint32_t c = 0; c < cliques.count; c++)
        for (uint32_t a = cliques.first[c]; a < cliques.first[c + 1]; a++)
            for (uint32_t b = cliques.first[c]; b < cliques.first[c + 1]; b++)
                joined[cliques.items[a]][cliques.items[b]] |= a != b;
    for (uint32_t v = 0; v < SEATS; v++)
        for (uint32_t w = 0; w < SEATS; w++)
            require(joined[v][w] ==
                    (v != w && hypot(part.x[v] - part.x[w], part.y[v] - part.y[w]) < 5.5));
    jari_lists_free(&cliques);
    jari_part_free(&part);
}

TEST(annealing_alone_finds_the_answer)
{
    uint64_t seed = 4;
    size_t misses = 0;
    for (size_t round = 0; round < rounds(200); round++) {
        struct small_graph graph = random_graph(&seed, 30);
        struct part part = bare_part(&graph.lists, graph.x, graph.y);
        struct effort effort = endless_effort();
        uint32_t answer = largest_set(&graph, all_of(&graph));
        require(jari_part_anneal(&part, 2000, &effort));
        misses += part.size < answer;
        check_gap(&part, answer, false);
    }
    check(misses <= rounds(200) / 20, "%zu misses", misses);
}

TEST(the_sweep_is_exact_when_its_beam_is_wide_and_truthful_when_not)
{
    uint64_t seed = 5;
    for (size_t round = 0; round < rounds(1500); round++) {
        struct small_graph graph = random_graph(&seed, 26);
        struct part part = bare_part(&graph.lists, graph.x, graph.y);
        uint32_t count = 1 + pick(&seed, 6), patience = pick(&seed, 4);
        bool wide = pick(&seed, 2);
        uint32_t beam = wide ? 20000 : 1 + pick(&seed, 3);
        sweep_strips(&part, count, pick(&seed, 10) / 10.0, patience, beam);
        check_gap(&part, largest_set(&graph, all_of(&graph)), wide || count == 1);
    }
}

TEST(prices_alone_bound_a_hall_closely)
{
    for (uint64_t seed = 0; seed < rounds(5); seed++) {
        uint32_t answer = answer_for_hall(seed, 250);
        struct part part = part_of_hall(seed, 250);
        struct effort effort = endless_effort();
        struct strips strips;
        require(jari_strips_build(&part, 3, 0.5, &effort, &strips) && strips.count);
        jari_strips_price(&strips, &part, 4, &effort);
        require(part.bound <= answer + 1);
        require(jari_sweep(&strips, &part, 5000, &effort));
        jari_strips_free(&strips);
        check_gap(&part, answer, true);
    }
}

TEST(patterns_may_span_several_words)
{
    uint64_t seed = 6;
    struct part part = part_of_room(random_grid(&seed, 15, 15, 0, 0),
                                    (jari_rule){.kind = JARI_RULE_DISTANCE, .distance = 14});
    sweep_strips(&part, 1, 0, 0, 1);
    check_gap(&part, 4, true); /* the corners */
}

TEST(tiles_alone_bound_and_fill_a_hall)
{
    for (uint64_t seed = 0; seed < rounds(5); seed++) {
        uint32_t answer = answer_for_hall(seed, 250);
        struct part part = part_of_hall(seed, 250);
        struct effort effort = endless_effort();
        struct attempt attempt = {.thickness = 2, .zeal = 1};
        require(jari_bound_tiles(&part, 100, &attempt, &effort));
        for (int pass = 0; pass < 5; pass++) {
            attempt.shift = pass / 5.0;
            require(jari_improve_tiles(&part, &attempt, &effort));
        }
        check(part.size >= answer * 0.9 && part.bound <= answer * 1.25, "%u to %u around %u",
              part.size, part.bound, answer);
        check_gap(&part, answer, false);
    }
}

static jari_status shrug(void *context, const jari_program *program, jari_solver_result *result,
                         jari_error *error)
{
    (void)error;
    result->found = context != NULL;
    memset(result->values, 1, program->variables);
    result->bound = context ? 1 : HUGE_VAL;
    return JARI_OK;
}

TEST(a_solver_whose_solution_breaks_the_rule_is_ignored)
{
    struct part part = part_of_hall(1, 60);
    struct effort effort = endless_effort();
    require(jari_part_solve(&part, &(jari_solver){shrug, &part}, 0, &effort));
    require(part.size == 0 && part.bound == 60);
    jari_part_free(&part);
}

static jari_status use_tiles_and_solver(void *context, jari_error *error)
{
    struct part *part = context;
    struct effort effort = endless_effort();
    struct attempt attempt = {.thickness = 1, .zeal = 1};
    strcpy(error->message, "out of memory");
    return jari_bound_tiles(part, 40, &attempt, &effort) &&
                   jari_improve_tiles(part, &attempt, &effort) &&
                   jari_part_solve(part, &(jari_solver){shrug, NULL}, 0, &effort)
               ? JARI_OK
               : JARI_NO_MEMORY;
}

TEST(any_allocation_in_the_late_methods_may_fail)
{
    struct part part = part_of_hall(2, 70);
    fail_each_allocation(use_tiles_and_solver, &part);
    check_gap(&part, answer_for_hall(2, 70), false);
}

static struct independent_set set_of(struct independent_problem problem)
{
    struct independent_set set;
    require(jari_independent_set(&problem, endless_effort().search, &set, NULL) == JARI_OK);
    require(checked_size(problem.graph, set.chosen) == set.size);
    return set;
}

TEST(any_graph_is_solved_with_or_without_coordinates_a_mask_and_a_target)
{
    uint64_t seed = 7;
    for (size_t round = 0; round < rounds(600); round++) {
        struct small_graph graph = random_graph(&seed, 40);
        uint8_t usable[SMALL] = {0};
        uint64_t mask = 0;
        for (uint32_t v = 0; v < graph.vertices; v++) {
            usable[v] = pick(&seed, 10) != 0;
            mask |= (uint64_t)usable[v] << v;
        }
        uint32_t answer = largest_set(&graph, mask);
        uint32_t target = round % 3 ? 0 : answer + pick(&seed, 2);
        struct independent_set set = set_of((struct independent_problem){
            &graph.lists, round % 2 ? graph.x : NULL, graph.y, usable, .target = target});
        require(set.size <= answer && answer <= set.upper_bound);
        require(target ? set.size >= target || set.upper_bound < target
                       : set.size == set.upper_bound);
        for (uint32_t v = 0; v < graph.vertices; v++)
            require(usable[v] || !set.chosen[v]);
        jari_independent_set_free(&set);
    }
}

TEST(stopping_after_any_amount_of_work_leaves_a_true_gap)
{
    struct part hall = part_of_hall(8, 300);
    uint32_t answer = answer_for_hall(8, 300), gap = UINT32_MAX;
    for (uint64_t effort = 1; gap; effort += 1 + effort / 8) {
        struct independent_set set =
            set_of((struct independent_problem){&hall.graph, hall.x, hall.y, .effort = effort});
        require(set.size <= answer && answer <= set.upper_bound);
        gap = set.upper_bound - set.size;
        require(effort > 1 || gap);
        require(set.work <= effort + 1000);
        jari_independent_set_free(&set);
    }
    jari_part_free(&hall);
}

TEST(a_stadium_gets_a_close_bound_from_tiles)
{
    uint64_t seed = 9;
    struct part part = part_of_room(random_grid(&seed, 270, 270, 0, 0),
                                    (jari_rule){.kind = JARI_RULE_DISTANCE, .distance = 1.5});
    uint8_t *usable = scratch_memory(part.graph.count, 1);
    for (uint32_t v = 0; v < part.graph.count; v++)
        usable[v] = pick(&seed, 10) != 0;
    struct independent_set set =
        set_of((struct independent_problem){&part.graph, part.x, part.y, usable, .effort = 250000});
    check(set.size <= set.upper_bound && set.upper_bound <= set.size * 1.06, "%u to %u", set.size,
          set.upper_bound);
    jari_independent_set_free(&set);
    jari_part_free(&part);
}

TEST(cbc_alone_agrees_with_brute_force_and_with_the_sweep)
{
#if JARI_WITH_CBC
    uint64_t seed = 10;
    struct effort effort = endless_effort();
    for (size_t round = 0; round < rounds(30); round++) {
        struct small_graph graph = random_graph(&seed, 30);
        struct part part = bare_part(&graph.lists, graph.x, graph.y);
        require(jari_part_solve(&part, jari_cbc(), 0, &effort));
        check_gap(&part, largest_set(&graph, all_of(&graph)), true);
    }
    for (seed = 0; seed < rounds(2); seed++) {
        struct part hall = part_of_hall(seed, 120);
        require(jari_part_solve(&hall, jari_cbc(), seed % 2, &effort));
        require(hall.bound < 40);
        check_gap(&hall, answer_for_hall(seed, 120), seed % 2 == 0);
    }
#else
    skip();
#endif
}

/* Random edges between even and odd vertices, and a few between like ones. No order gives it a
 * short frontier, yet its linear program is nearly exact. */
static struct lists tangle(void)
{
    enum { VERTICES = 240, EDGES = 1000, ODD_CYCLES = 20 };
    static bool joined[VERTICES][VERTICES];
    uint64_t seed = 11;
    for (uint32_t edge = 0; edge < EDGES; edge++) {
        uint32_t v = 2 * pick(&seed, VERTICES / 2), w = 2 * pick(&seed, VERTICES / 2) + 1;
        if (edge < ODD_CYCLES)
            *(edge % 2 ? &v : &w) ^= 1;
        joined[v][w] = joined[w][v] = v != w;
    }
    struct lists graph = {.count = VERTICES,
                          .range = VERTICES,
                          .first = scratch_memory(VERTICES + 1, 4),
                          .items = scratch_memory(EDGES, 8)};
    for (uint32_t v = 0; v < VERTICES; graph.first[++v] = (uint32_t)graph.length)
        for (uint32_t w = 0; w < VERTICES; w++)
            if (joined[v][w])
                graph.items[graph.length++] = w;
    return graph;
}

TEST(the_solver_takes_over_where_no_strips_fit)
{
    struct lists graph = tangle();
    struct independent_set alone = set_of((struct independent_problem){.graph = &graph});
    require(alone.size < alone.upper_bound);
#if JARI_WITH_CBC
    struct independent_set helped =
        set_of((struct independent_problem){.graph = &graph, .solver = jari_cbc()});
    require(helped.size == helped.upper_bound);
    require(alone.size <= helped.size && helped.size <= alone.upper_bound);
    jari_independent_set_free(&helped);
#endif
    jari_independent_set_free(&alone);
}

RUN_TESTS(cmocka_unit_test(the_solver_takes_over_where_no_strips_fit),
          cmocka_unit_test(reducing_keeps_the_answer_and_leaves_nothing_dominated),
          cmocka_unit_test(every_maximal_clique_is_listed_once),
          cmocka_unit_test(the_cliques_of_a_dense_graph_hold_exactly_its_edges),
          cmocka_unit_test(annealing_alone_finds_the_answer),
          cmocka_unit_test(the_sweep_is_exact_when_its_beam_is_wide_and_truthful_when_not),
          cmocka_unit_test(prices_alone_bound_a_hall_closely),
          cmocka_unit_test(patterns_may_span_several_words),
          cmocka_unit_test(tiles_alone_bound_and_fill_a_hall),
          cmocka_unit_test(a_solver_whose_solution_breaks_the_rule_is_ignored),
          cmocka_unit_test(any_allocation_in_the_late_methods_may_fail),
          cmocka_unit_test(any_graph_is_solved_with_or_without_coordinates_a_mask_and_a_target),
          cmocka_unit_test(stopping_after_any_amount_of_work_leaves_a_true_gap),
          cmocka_unit_test(a_stadium_gets_a_close_bound_from_tiles),
          cmocka_unit_test(cbc_alone_agrees_with_brute_force_and_with_the_sweep))
