/* Lowers the strips' bound by moving the price of each shared vertex towards the strips that want
 * it least, until all want it equally.
 *
 * How much a strip wants a vertex is judged over all its paths, each weighted by
 * exp(sharpness * price). Judging by the dearest path alone gets stuck well above the best bound.
 * This stage is inexact, but any prices are valid, and the bound is then computed exactly. */
#include "base/memory.h"
#include "graph/strips/strips.h"

#include <math.h>
#include <string.h>

static const double sharpnesses[] = {4, 8, 16, 32, 64};

/* Prices end as multiples of 1 / grain, so that sums of them are exact. */
static const double grain = 65536, highest_price = 16;

enum { MOST_SHARERS = 16 };

/* The weight of the paths that take the layer's vertex, less its price, over that of those that
 * skip it. The layer holds the weight of paths up to its nodes, and the next that from them on. */
static double odds_of(const struct strips *strips, const struct layer *layer)
{
    const double *before = strips->value + layer->first, *after = before + layer->width;
    const uint16_t *skip = strips->skip + layer->first, *take = strips->take + layer->first;
    double taking = 0, skipping = 0, blocked = 0;
    for (uint32_t node = 0; node < layer->open; node++) {
        taking += before[node] * after[take[node]];
        skipping += before[node] * after[skip[node]];
    }
    for (uint32_t node = layer->open; node < layer->width; node++)
        blocked += before[node] * after[skip[node]];
    return taking / (skipping + blocked);
}

static void balance(struct strips *strips, const uint32_t *visits, uint32_t count, double sharpness)
{
    double wish[MOST_SHARERS], mean = 0;
    count = JARI_MIN(count, (uint32_t)MOST_SHARERS);
    for (uint32_t i = 0; i < count; i++) {
        const struct layer *layer = &strips->layers[visits[i]];
        wish[i] = layer->price + log(odds_of(strips, layer)) / sharpness;
        mean += wish[i] / count;
    }
    for (uint32_t i = 0; i < count && isfinite(mean); i++)
        strips->layers[visits[i]].price += mean - wish[i];
}

/* Only ratios within a layer matter, so both directions scale by its first node to stay in range.
 */
static void weigh_forwards(struct strips *strips, const struct layer *layer, double factor)
{
    const double *before = strips->value + layer->first;
    double *after = strips->value + layer[1].first;
    const uint16_t *skip = strips->skip + layer->first, *take = strips->take + layer->first;
    double scale = 1 / before[0];
    memset(after, 0, layer[1].width * sizeof *after);
    for (uint32_t node = 0; node < layer->width; node++)
        after[skip[node]] += scale * before[node];
    scale *= factor;
    for (uint32_t node = 0; node < layer->open; node++)
        after[take[node]] += scale * before[node];
}

static void weigh_backwards(struct strips *strips, const struct layer *layer, double factor)
{
    double *before = strips->value + layer->first;
    const double *after = strips->value + layer[1].first;
    const uint16_t *skip = strips->skip + layer->first, *take = strips->take + layer->first;
    double scale = 1 / after[0];
    for (uint32_t node = 0; node < layer->open; node++)
        before[node] = scale * (after[skip[node]] + factor * after[take[node]]);
    for (uint32_t node = layer->open; node < layer->width; node++)
        before[node] = scale * after[skip[node]];
}

/* Sets the value of every layer that has a single node, as the ends of strips do. */
static void set_ends(struct strips *strips, double value)
{
    for (uint32_t i = 0; i < strips->layer_count; i++)
        if (strips->layers[i].width == 1)
            strips->value[strips->layers[i].first] = value;
}

/* Even passes go backwards and odd ones forwards, each overwriting the weights that the one before
 * left as soon as it has used them. So pass 0 has none to go by. */
static void run_pass(struct strips *strips, uint32_t vertices, uint32_t pass, double sharpness,
                     struct effort *effort)
{
    double whole = exp(sharpness);
    set_ends(strips, 1);
    for (uint32_t i = 0; i < vertices; i++) {
        uint32_t v = pass % 2 ? i : vertices - 1 - i;
        const uint32_t *visits = strips->visits + strips->first_visit[v];
        uint32_t count = strips->first_visit[v + 1] - strips->first_visit[v];
        if (pass && count > 1)
            balance(strips, visits, count, sharpness);
        for (uint32_t k = 0; k < count; k++) {
            const struct layer *layer = &strips->layers[visits[k]];
            double factor = count > 1 ? exp(sharpness * layer->price) : whole;
            if (pass % 2)
                weigh_forwards(strips, layer, factor);
            else
                weigh_backwards(strips, layer, factor);
            if (!jari_spend(effort, 50 + layer->width * 3 / 2))
                return;
        }
    }
}

static void find_dearest_paths(struct strips *strips, const struct layer *layer)
{
    double *before = strips->value + layer->first;
    const double *after = strips->value + layer[1].first;
    const uint16_t *skip = strips->skip + layer->first, *take = strips->take + layer->first;
    double price = layer->price;
    for (uint32_t node = 0; node < layer->open; node++) {
        double skipping = after[skip[node]], taking = price + after[take[node]];
        before[node] = JARI_MAX(skipping, taking);
    }
    for (uint32_t node = layer->open; node < layer->width; node++)
        before[node] = after[skip[node]];
}

/* Rounds the prices, keeping each vertex's sum at exactly 1, and values every node by them. */
static void settle_prices(struct strips *strips, uint32_t vertices)
{
    set_ends(strips, 0);
    strips->bound = 0;
    for (uint32_t v = vertices; v--;) {
        double rest = 1;
        for (uint32_t at = strips->first_visit[v]; at < strips->first_visit[v + 1]; at++) {
            struct layer *layer = &strips->layers[strips->visits[at]];
            double price = fmin(fmax(layer->price, -highest_price), highest_price);
            layer->price =
                at + 1 < strips->first_visit[v + 1] ? floor(price * grain) / grain : rest;
            rest -= layer->price;
            find_dearest_paths(strips, layer);
            strips->bound += strips->value[layer->first] - strips->value[layer[1].first];
        }
    }
}

void jari_strips_price(struct strips *strips, struct part *part, uint32_t patience,
                       struct effort *effort)
{
    uint32_t vertices = part->graph.count;
    for (size_t stage = 0; strips->count > 1 && stage < JARI_COUNT(sharpnesses); stage++)
        for (uint32_t pass = 0; pass <= patience && !effort->over; pass++)
            run_pass(strips, vertices, pass, sharpnesses[stage], effort);
    settle_prices(strips, vertices);
    jari_spend(effort, 2 * (uint64_t)strips->node_count);
    if (strips->bound < part->bound)
        part->bound = (uint32_t)strips->bound;
}
