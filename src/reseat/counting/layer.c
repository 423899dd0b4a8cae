#include "reseat/counting/layer.h"

bool jari_sweep_rank(struct sweep *sweep)
{
    unsigned bytes = (sweep->width + 7U) / 8;
    struct ranks *ranks = malloc(sizeof *ranks + jari_rank_row(bytes, 0) * sizeof *ranks->bytes);
    sweep->ranks = ranks;
    if (!ranks)
        return false;
    for (unsigned n = 0; n <= sweep->width; n++)
        for (unsigned k = 0; k <= sweep->width + 1U; k++) {
            ranks->choose[n][k] = !k   ? 1
                                  : !n ? 0
                                       : ranks->choose[n - 1][k - 1] + ranks->choose[n - 1][k];
            ranks->fewer[n][k] = k ? ranks->fewer[n][k - 1] + ranks->choose[n][k - 1] : 0;
        }
    ranks->ones[0] = 0;
    for (unsigned byte = 0; byte < bytes; byte++)
        for (unsigned below = 0; below <= 8 * byte; below++) {
            uint32_t *row = ranks->bytes[jari_rank_row(byte, below)];
            row[0] = 0;
            for (unsigned bit = 0; bit < 8 && 8 * byte + bit < sweep->width; bit++)
                for (unsigned rest = 0; rest < 1U << bit; rest++) {
                    unsigned ones = ranks->ones[rest] + 1U;
                    ranks->ones[1U << bit | rest] = (uint8_t)ones;
                    row[1U << bit | rest] = row[rest] + ranks->choose[8 * byte + bit][below + ones];
                }
        }
    return true;
}

static uint64_t unrank(const struct ranks *ranks, const struct step *layer, uint32_t rank)
{
    unsigned ones = layer->least;
    for (; rank >= ranks->choose[layer->width][ones]; ones++)
        rank -= ranks->choose[layer->width][ones];
    uint64_t state = 0;
    for (unsigned bit = layer->width; ones && bit--;)
        if (rank >= ranks->choose[bit][ones]) {
            rank -= ranks->choose[bit][ones--];
            state |= (uint64_t)1 << bit;
        }
    return state;
}

struct sharing {
    const struct ranks *ranks;
    const struct step *layer;
    uint32_t most;
    struct search *search;
    double done;
    void (*work)(void *context, struct span span);
    void *context;
};

static void work_on_span(void *context, size_t index, unsigned worker)
{
    (void)worker;
    const struct sharing *sharing = context;
    struct span span = {.layer = sharing->layer, .from = (uint32_t)index * sharing->most};
    span.to = JARI_MIN(span.from + sharing->most, span.layer->states);
    span.state = unrank(sharing->ranks, span.layer, span.from);
    if (!jari_search_stopped(sharing->search, sharing->done))
        sharing->work(sharing->context, span);
}

bool jari_share_layer(const struct sweep *sweep, uint32_t step, uint32_t most,
                      struct search *search, void (*work)(void *context, struct span span),
                      void *context)
{
    const struct step *layer = &sweep->steps[step];
    /* Reading the clock would cost as much as a small layer. */
    if (layer->states <= most && step % 64) {
        work(context, (struct span){layer, 0, layer->states, ((uint64_t)1 << layer->least) - 1});
        return true;
    }
    struct sharing sharing = {sweep->ranks, layer,  most, search, 1 - (double)step / sweep->count,
                              work,         context};
    jari_run_tasks(search->options.threads, (layer->states + most - 1) / most, work_on_span,
                   &sharing);
    return !search->stopped;
}
