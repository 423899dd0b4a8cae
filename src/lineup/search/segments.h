/* Lists the cycles that the proof must cover: first who is in the front segment and who in the
 * back, and then the arrangements of each segment on its own. */
#ifndef JARI_LINEUP_SEARCH_SEGMENTS_H
#define JARI_LINEUP_SEARCH_SEGMENTS_H

#include "lineup/search/screen/screen.h"

/* The positions of a cycle that are open to more than one batter. Without pins, the first batter is
 * held at the first position, since every rotation is scored anyway. */
struct openings {
    const struct rules *rules;
    struct order held; /* the batters at the other positions */
    unsigned count, in_front;
    unsigned front_length; /* held positions included */
    uint8_t positions[JARI_MAX_LINEUP];
    uint8_t batters[JARI_MAX_LINEUP]; /* who fills them, ascending, each as its first twin */
};

struct openings jari_openings(const struct rules *rules);

/* A split has a bit for each of `openings->batters` that is in front. This lists them all, but for
 * those that differ only by twins, and returns how many there are. `splits` may be NULL. */
size_t jari_list_splits(const struct openings *openings, uint32_t *splits);

/* Goes through one segment's arrangements as a dictionary sorts them. */
struct arranger {
    const struct rules *rules;
    const uint8_t *positions;
    unsigned count, start, length;
    uint8_t batters[JARI_MAX_LINEUP];
    struct order cycle; /* only the segment's positions mean anything */
    bool finished;
};

struct arranger jari_arranger(const struct openings *openings, uint32_t split, unsigned side);

/* Takes up to `most` more arrangements that have no streak too long, and returns how many. It may
 * pause with fewer, even none, before it has finished. */
size_t jari_arrange(struct arranger *arranger, struct order *cycles, size_t most);

/* The share of the arrangements that lie behind it. */
double jari_arranged_share(const struct arranger *arranger);

#endif
