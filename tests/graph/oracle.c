#include "oracle.h"

static uint64_t bit(uint32_t v)
{
    return UINT64_C(1) << v;
}

static bool conflict(const jari_rule *rule, const jari_seat *a, const jari_seat *b)
{
    double dx = fabs(a->x - b->x), dy = fabs(a->y - b->y);
    switch (rule->kind) {
    case JARI_RULE_SIDES:
        return dy == 0 && dx <= 1;
    case JARI_RULE_CROSS:
        return (dy == 0 && dx <= 1) || (dy <= 1 && dx < 1);
    case JARI_RULE_AROUND:
        return dx <= 1 && dy <= 1;
    case JARI_RULE_NONE:
        return false;
    case JARI_RULE_DISTANCE:
        dx *= rule->pitch_x ? rule->pitch_x : 1;
        dy *= rule->pitch_y ? rule->pitch_y : 1;
        return sqrt(dx * dx + dy * dy) < rule->distance * (1 - 1e-9);
    default:
        return dy <= 1 && dx > 0 && dx <= 1;
    }
}

static bool is_usable(const jari_rule *rule, const jari_seat *seat)
{
    return !seat->broken && !(rule->free_rows && seat->row % rule->free_rows == 0);
}

static void make_lists(struct small_graph *graph)
{
    uint32_t n = graph->vertices;
    graph->lists = (struct lists){.count = n,
                                  .range = n,
                                  .first = scratch_memory(n + 1, 4),
                                  .items = scratch_memory((size_t)n * n + 1, 4)};
    for (uint32_t v = 0; v < n; v++) {
        for (uint32_t w = 0; w < n; w++)
            if (graph->neighbours[v] & bit(w))
                graph->lists.items[graph->lists.length++] = w;
        graph->lists.first[v + 1] = (uint32_t)graph->lists.length;
    }
}

struct small_graph random_graph(uint64_t *seed, uint32_t most_vertices)
{
    struct small_graph graph = {.vertices = 1 + pick(seed, most_vertices)};
    bool geometric = pick(seed, 3);
    double reach = 1.1 + pick(seed, 120) / 100.0, side = sqrt(graph.vertices);
    uint32_t percent = 5 + pick(seed, 40);
    for (uint32_t v = 0; v < graph.vertices; v++) {
        graph.x[v] = side * pick(seed, 50) / 50;
        graph.y[v] = side * pick(seed, 50) / 50;
        for (uint32_t w = 0; w < v; w++)
            if (geometric ? hypot(graph.x[v] - graph.x[w], graph.y[v] - graph.y[w]) < reach
                          : pick(seed, 100) < percent) {
                graph.neighbours[v] |= bit(w);
                graph.neighbours[w] |= bit(v);
            }
    }
    make_lists(&graph);
    return graph;
}

struct small_graph conflicts_of(const jari_room *room, const jari_rule *rule, uint64_t *usable)
{
    struct small_graph graph = {.vertices = jari_room_size(room)};
    require(graph.vertices <= SMALL);
    *usable = 0;
    for (uint32_t v = 0; v < graph.vertices; v++) {
        *usable |= is_usable(rule, jari_room_seat(room, v)) ? bit(v) : 0;
        for (uint32_t w = 0; w < graph.vertices; w++)
            if (v != w && conflict(rule, jari_room_seat(room, v), jari_room_seat(room, w)))
                graph.neighbours[v] |= bit(w);
    }
    return graph;
}

uint64_t all_of(const struct small_graph *graph)
{
    return graph->vertices == SMALL ? UINT64_MAX : bit(graph->vertices) - 1;
}

/* Takes or leaves the lowest vertex, every way; one with no neighbour left is always taken. */
uint32_t largest_set(const struct small_graph *graph, uint64_t among)
{
    struct choice {
        uint64_t left;
        uint32_t size;
    } stack[SMALL + 1] = {{among, 0}};
    uint32_t best = 0;
    for (size_t depth = 1; depth;) {
        struct choice choice = stack[--depth];
        if (choice.size + (uint32_t)__builtin_popcountll(choice.left) <= best)
            continue;
        if (!choice.left) {
            best = choice.size;
            continue;
        }
        uint64_t rest = choice.left & (choice.left - 1);
        uint64_t around = graph->neighbours[__builtin_ctzll(choice.left)];
        if (rest & around)
            stack[depth++] = (struct choice){rest, choice.size};
        stack[depth++] = (struct choice){rest & ~around, choice.size + 1};
    }
    return best;
}

uint32_t largest_matching(const struct small_graph *graph, uint64_t among)
{
    static uint8_t pairs[1 << 16];
    require(among < sizeof pairs);
    for (uint64_t set = 1; set <= among; set++) {
        uint64_t rest = set & (set - 1);
        pairs[set] = pairs[rest];
        for (uint32_t w = 0; w < graph->vertices; w++)
            if ((rest & graph->neighbours[__builtin_ctzll(set)] & bit(w)) &&
                pairs[rest ^ bit(w)] >= pairs[set])
                pairs[set] = (uint8_t)(pairs[rest ^ bit(w)] + 1);
    }
    return pairs[among];
}

uint32_t checked_size(const struct lists *graph, const uint8_t *chosen)
{
    uint32_t size = 0;
    for (uint32_t v = 0; v < graph->count; v++) {
        size += chosen[v];
        for (uint32_t at = graph->first[v]; at < graph->first[v + 1]; at++)
            require(!chosen[v] || !chosen[graph->items[at]]);
    }
    return size;
}

static jari_room *room_of(jari_seat *seats, size_t count)
{
    jari_room *room = NULL;
    jari_error error;
    jari_status status = jari_room_new(seats, count, NULL, &room, &error);
    free(seats);
    assert_ok(status, error);
    return room;
}

jari_room *random_grid(uint64_t *seed, uint32_t rows, uint32_t columns, uint32_t percent_broken,
                       double stagger)
{
    size_t count = 0;
    jari_seat *seats = calloc((size_t)rows * columns + 1, sizeof *seats);
    require(seats);
    for (uint32_t y = 0; y < rows; y++)
        for (uint32_t x = 0; x < columns; x++)
            seats[count++] = (jari_seat){
                .x = x + stagger * (y % 2), .y = y, .broken = pick(seed, 100) < percent_broken};
    return room_of(seats, count);
}

jari_room *random_hall(uint64_t *seed, uint32_t seats)
{
    jari_seat *list = calloc(seats, sizeof *list);
    require(list);
    for (uint32_t count = 0, row = 1; count < seats; row++) {
        double radius = 5.05 + 0.95 * row;
        uint32_t places = (uint32_t)(1.7 * radius / 0.56);
        for (uint32_t place = 0; place < places && count < seats; place++) {
            double angle = (place - places / 2.0) * 0.56 / radius;
            if (pick(seed, 20))
                list[count++] =
                    (jari_seat){.x = radius * sin(angle), .y = radius * cos(angle), .row = row};
        }
    }
    return room_of(list, seats);
}

uint32_t capacity_row_by_row(const jari_room *room, uint32_t columns)
{
    /* best[pattern] is the most students so far with the last row's among `pattern`. */
    uint32_t best[1 << 12] = {0}, next[1 << 12], all = (1U << columns) - 1;
    require(columns && columns <= 12);
    for (uint32_t first = 0; first < jari_room_size(room); first += columns) {
        uint32_t broken = 0;
        for (uint32_t x = 0; x < columns; x++)
            broken |= (uint32_t)jari_room_seat(room, first + x)->broken << x;
        for (uint32_t row = 0; row <= all; row++) {
            uint32_t before = best[all & ~(row | row << 1 | row >> 1)];
            next[row] = row & (broken | row << 1) ? 0 : before + (uint32_t)__builtin_popcount(row);
            for (uint32_t x = 0; x < columns; x++)
                if (next[row & ~(1U << x)] > next[row])
                    next[row] = next[row & ~(1U << x)];
        }
        memcpy(best, next, (all + 1) * sizeof *best);
    }
    return best[all];
}

static void check_cover(const jari_room *room, const jari_rule *rule, const jari_capacity *capacity)
{
    uint32_t groups = 0;
    for (uint32_t seat = 0; seat < jari_room_size(room); seat++) {
        const jari_seat *place = jari_room_seat(room, seat);
        uint32_t partner = jari_capacity_partner(capacity, seat);
        require(jari_capacity_partner(capacity, partner) == seat);
        if (partner != seat)
            require(is_usable(rule, place) && conflict(rule, place, jari_room_seat(room, partner)));
        groups += is_usable(rule, place) && partner >= seat;
    }
    require(groups == jari_capacity_seated(capacity) && jari_capacity_proven(capacity));
}

void check_capacity(const jari_room *room, const jari_rule *rule, const jari_capacity *capacity)
{
    uint32_t usable = 0, seated = 0;
    const jari_seat **taken = scratch_memory(jari_room_size(room) + 1, sizeof(const jari_seat *));
    for (uint32_t seat = 0; seat < jari_room_size(room); seat++) {
        const jari_seat *place = jari_room_seat(room, seat);
        usable += is_usable(rule, place);
        if (!jari_capacity_chosen(capacity, seat))
            continue;
        require(is_usable(rule, place));
        for (uint32_t other = 0; other < seated; other++)
            require(!conflict(rule, place, taken[other]));
        taken[seated++] = place;
    }
    require(jari_capacity_seats(capacity) == usable && jari_capacity_seated(capacity) == seated);
    require(seated <= jari_capacity_upper_bound(capacity));
    require(jari_capacity_proven(capacity) == (seated == jari_capacity_upper_bound(capacity)));
    if (jari_capacity_has_cover(capacity))
        check_cover(room, rule, capacity);
}

jari_capacity *proven_capacity(const jari_room *room, const jari_rule *rule,
                               const jari_solver *solver)
{
    jari_search_options options = {.size = sizeof options, .time_limit = JARI_NO_TIME_LIMIT};
    jari_capacity *capacity = NULL;
    jari_error error;
    assert_ok(jari_exam_capacity(room, rule, solver, &options, &capacity, &error), error);
    check_capacity(room, rule, capacity);
    require(jari_capacity_proven(capacity));
    return capacity;
}
