/* The orders to which the bound is fitted. They decide where it is tight, never whether it holds.
 */
#ifndef JARI_LINEUP_SEARCH_SAMPLE_H
#define JARI_LINEUP_SEARCH_SAMPLE_H

#include "lineup/search/survivors.h"

/* Fills `sample` with allowed orders that are a few swaps from the ranked ones. */
void jari_sample_near_the_best(struct order sample[SAMPLE_SIZE], const struct ranking *ranking,
                               struct random *random);

/* Fills it from the leadoffs' surveys, or leaves it if none of them found a survivor. */
void jari_sample_survivors(struct order sample[SAMPLE_SIZE],
                           const struct survey surveys[MOST_BATTERS], struct random *random);

#endif
