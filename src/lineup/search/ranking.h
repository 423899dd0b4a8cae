/* The best orders so far, by their exact runs. Any thread may add to it, and it ends up the same
 * whatever the sequence. */
#ifndef JARI_LINEUP_SEARCH_RANKING_H
#define JARI_LINEUP_SEARCH_RANKING_H

#include "lineup/search/allowed.h"

struct ranked {
    double runs;
    struct order order;
};

struct ranking {
    const struct game *game;
    const struct rules *rules;
    size_t count, capacity;
    _Atomic float threshold; /* an order that scores less cannot enter; it never falls */
    pthread_mutex_t lock;
    struct ranked best[JARI_MAX_TOP]; /* from the best down */
};

void jari_ranking_begin(struct ranking *ranking, const struct game *game, const struct rules *rules,
                        size_t capacity);

/* Scores every allowed rotation of `cycle`, whose pinned batters are in their slots. A batter may
 * stand in for a twin. Of the orders that differ only by twins, the first is kept. */
void jari_rank_cycle(struct ranking *ranking, const struct order *cycle);

/* Once the search is over, lets in the orders in which twins trade slots. */
void jari_ranking_add_twins(struct ranking *ranking);

#endif
