/* Cuts a part into strips and builds their decision diagrams. */
#include "graph/strips/strips.h"

#include "graph/strips/states.h"
#include "graph/tuning.h"

/* A pattern has a bit for each vertex of the strip from the present one on. */
enum { MOST_PATTERN_WORDS = 64, WIDEST_LAYER = UINT16_MAX };

struct builder {
    const struct lists *graph;
    struct strips *strips;
    struct effort *effort;
    /* Per vertex: it is in the strips from `lowest` to its `own`. The lowest is the least that a
     * neighbour owns, so an edge is within the strip of its lower end. */
    uint32_t *lowest, *own;
    uint32_t *members, *place; /* of the strip being built; place is 1 + the index, or 0 */
    struct states next;
    uint64_t *patterns; /* of the present layer */
    uint16_t *rank;     /* per state of the next layer: its node */
    size_t pattern_capacity, rank_capacity;
    bool too_large;
};

/* Returns the number of times that vertices are in strips. */
static uint64_t assign_strips(struct builder *builder, const struct part *part, double shift)
{
    const struct lists *graph = &part->graph;
    struct strips *strips = builder->strips;
    struct extent extent = jari_part_extent(part, part->y);
    for (uint32_t v = 0; v < graph->count; v++) {
        double share = (part->y[v] - extent.low + shift * extent.edge) / (extent.high - extent.low);
        builder->own[v] = share < 1 ? (uint32_t)(share * strips->count) : strips->count - 1;
    }
    uint64_t visits = 0;
    for (uint32_t v = 0; v < graph->count; v++) {
        uint32_t lowest = builder->own[v];
        EACH_ITEM (w, graph, v)
            lowest = JARI_MIN(lowest, builder->own[*w]);
        builder->lowest[v] = lowest;
        visits += builder->own[v] - lowest + 1;
        strips->first_visit[v + 1] = (uint32_t)visits;
    }
    return visits;
}

/* Adds the pattern one vertex on, with `more` blocked as well. Returns its state. */
static inline uint32_t advance(struct states *next, const uint64_t *pattern, const uint64_t *more)
{
    uint64_t *key = jari_states_key(next, next->count);
    size_t last = next->words - 1;
    for (size_t i = 0; i < last; i++)
        key[i] = pattern[i] >> 1 | pattern[i + 1] << 63 | more[i];
    key[last] = pattern[last] >> 1 | more[last];
    return jari_states_add(next);
}

/* Makes the next states the present layer, the open ones first. */
static bool settle_layer(struct builder *builder, struct layer *layer)
{
    const struct states *next = &builder->next;
    if (!jari_reserve(&builder->patterns, &builder->pattern_capacity, next->count * next->words,
                      sizeof(uint64_t)) ||
        !jari_reserve(&builder->rank, &builder->rank_capacity, next->count, sizeof(uint16_t)))
        return false;
    uint32_t open = 0, blocked = next->count;
    for (uint32_t state = 0; state < next->count; state++) {
        const uint64_t *key = jari_states_key(next, state);
        uint32_t is_blocked = key[0] & 1;
        blocked -= is_blocked;
        uint32_t node = is_blocked ? blocked : open;
        open += !is_blocked;
        builder->rank[state] = (uint16_t)node;
        for (size_t i = 0; i < next->words; i++)
            builder->patterns[node * next->words + i] = key[i];
    }
    layer->first = builder->strips->node_count;
    layer->width = next->count;
    layer->open = open;
    builder->strips->node_count += next->count;
    builder->too_large = next->count > WIDEST_LAYER ||
                         builder->strips->node_count > MOST_STRIP_NODES ||
                         !jari_spend(builder->effort, 100 + next->count * (16 + 4 * next->words));
    return true;
}

/* Gives the layer of v its arcs, and the layer after it its nodes. */
static bool extend(struct builder *builder, uint32_t v, struct layer *layer)
{
    static const uint64_t nothing[MOST_PATTERN_WORDS] = {0};
    const struct lists *graph = builder->graph;
    struct strips *strips = builder->strips;
    size_t words = builder->next.words;
    uint64_t blocks[MOST_PATTERN_WORDS];
    memset(blocks, 0, words * sizeof *blocks);
    EACH_ITEM (w, graph, v)
        if (builder->place[*w] > builder->place[v]) {
            uint32_t bit = builder->place[*w] - builder->place[v] - 1;
            blocks[bit / 64] |= UINT64_C(1) << bit % 64;
        }
    if (!jari_reserve(&strips->skip, &strips->skip_capacity, strips->node_count, 2) ||
        !jari_reserve(&strips->take, &strips->take_capacity, strips->node_count, 2) ||
        !jari_states_reset(&builder->next, words, (size_t)layer->width + layer->open))
        return false;
    uint16_t *skip = strips->skip + layer->first, *take = strips->take + layer->first;
    for (uint32_t node = 0; node < layer->width; node++)
        skip[node] = (uint16_t)advance(&builder->next, builder->patterns + node * words, nothing);
    for (uint32_t node = 0; node < layer->open; node++)
        take[node] = (uint16_t)advance(&builder->next, builder->patterns + node * words, blocks);
    if (!settle_layer(builder, layer + 1))
        return false;
    for (uint32_t node = 0; node < layer->width; node++)
        skip[node] = builder->rank[skip[node]];
    for (uint32_t node = 0; node < layer->open; node++)
        take[node] = builder->rank[take[node]];
    return true;
}

/* Lists the strip's vertices. Returns how many they are, and the words that their patterns take. */
static uint32_t list_members(struct builder *builder, uint32_t strip, size_t *words)
{
    const struct lists *graph = builder->graph;
    uint32_t size = 0, reach = 0;
    for (uint32_t v = 0; v < graph->count; v++) {
        builder->place[v] = 0;
        if (strip < builder->lowest[v] || strip > builder->own[v])
            continue;
        builder->members[size++] = v;
        builder->place[v] = size;
        EACH_ITEM (w, graph, v)
            if (*w < v && builder->place[*w])
                reach = JARI_MAX(reach, size - builder->place[*w]);
    }
    *words = reach / 64 + 1;
    return size;
}

static bool build_strip(struct builder *builder, uint32_t strip)
{
    struct strips *strips = builder->strips;
    size_t words;
    uint32_t size = list_members(builder, strip, &words);
    builder->too_large = words > MOST_PATTERN_WORDS;
    if (builder->too_large)
        return true;
    struct layer *layer = strips->layers + strips->layer_count;
    if (!jari_states_reset(&builder->next, words, 1))
        return false;
    memset(builder->next.keys, 0, words * sizeof(uint64_t));
    jari_states_add(&builder->next);
    if (!settle_layer(builder, layer))
        return false;
    for (uint32_t i = 0; i < size && !builder->too_large; i++, layer++) {
        uint32_t v = builder->members[i];
        strips->visits[strips->first_visit[v] + strip - builder->lowest[v]] =
            strips->layer_count + i;
        layer->strip = strip;
        layer->price = 1.0 / (builder->own[v] - builder->lowest[v] + 1);
        if (!extend(builder, v, layer))
            return false;
    }
    strips->layer_count += size + 1;
    return true;
}

static bool build_all(struct builder *builder, const struct part *part, double shift)
{
    struct strips *strips = builder->strips;
    uint64_t visits = assign_strips(builder, part, shift);
    builder->too_large = visits > MOST_STRIP_NODES / 8;
    if (builder->too_large)
        return true;
    strips->visits = jari_allocate((size_t)visits, sizeof(uint32_t));
    strips->layers = jari_allocate((size_t)visits + strips->count, sizeof(struct layer));
    bool ok = strips->visits && strips->layers;
    for (uint32_t strip = 0; ok && strip < strips->count && !builder->too_large; strip++)
        ok = build_strip(builder, strip);
    if (!ok || builder->too_large)
        return ok;
    strips->value = jari_allocate(strips->node_count, sizeof(double));
    return strips->value != NULL;
}

bool jari_strips_build(const struct part *part, uint32_t count, double shift, struct effort *effort,
                       struct strips *strips)
{
    size_t n = part->graph.count;
    *strips = (struct strips){.count = count, .first_visit = jari_allocate(n + 1, 4)};
    struct builder builder = {.graph = &part->graph, .strips = strips, .effort = effort};
    JARI_SCRATCH(scratch);
    JARI_TAKE(&scratch, builder.lowest, n);
    JARI_TAKE(&scratch, builder.own, n);
    JARI_TAKE(&scratch, builder.members, n);
    JARI_TAKE(&scratch, builder.place, n);
    bool ok = strips->first_visit && !scratch.failed && build_all(&builder, part, shift);
    if (builder.too_large)
        strips->count = 0;
    jari_states_free(&builder.next);
    free(builder.patterns);
    free(builder.rank);
    return ok;
}

void jari_strips_free(struct strips *strips)
{
    free(strips->layers);
    free(strips->skip);
    free(strips->take);
    free(strips->value);
    free(strips->first_visit);
    free(strips->visits);
    *strips = (struct strips){0};
}
