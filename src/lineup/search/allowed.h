/* Orders that meet the rules, for a search to start from. */
#ifndef JARI_LINEUP_SEARCH_ALLOWED_H
#define JARI_LINEUP_SEARCH_ALLOWED_H

#include "base/search.h"
#include "lineup/model/order_rules.h"
#include "lineup/search/tuning.h"

/* Fills `orders` with allowed ones: the given order if it is allowed, and the rest at random.
 * JARI_IMPOSSIBLE proves that there is none. If they are hard to find, `count` may fall, down to 1.
 */
jari_status jari_allowed_orders(const struct rules *rules, struct search *search,
                                struct order *orders, size_t *count, jari_error *error);

#endif
