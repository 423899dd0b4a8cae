/* What a lineup card holds. Whoever makes one begins it, adds its rows and ends it. */
#ifndef JARI_PAPER_CARD_CARD_H
#define JARI_PAPER_CARD_CARD_H

#include "base/memory.h"

#include <jari/card.h>

enum { CARD_ROWS = 64, CARD_INNINGS = 12 };

enum part { PART_AWAY, PART_INFIELD, PART_OUTFIELD, PART_BENCH };

/* Any text may be NULL. A row without a name is an automatic out. */
struct card_row {
    unsigned slot; /* or 0 */
    const char *name, *number;
    const char *shown[JARI_MAX_CARD_COLUMNS];
    struct {
        enum part part;
        const char *position;
    } cells[CARD_INNINGS];
};

struct jari_card {
    const char *title, *subtitle;
    jari_paper paper;
    const char *shown[JARI_MAX_CARD_COLUMNS];
    size_t shown_count;
    struct card_row rows[CARD_ROWS];
    unsigned row_count;
    unsigned innings; /* 0 for a card without the grid */
    size_t breaks;
    struct arena texts;
    bool out_of_memory;
};

jari_status jari_card_begin(const jari_card_options *options, jari_card **card, jari_error *error);

/* The card's own copy of a text, which may be NULL. A failure is left for jari_card_end. */
const char *jari_card_text(jari_card *card, const char *text);
struct card_row *jari_card_add(jari_card *card, unsigned slot, const char *name,
                               const char *number);

/* After a failure there is no card. */
jari_status jari_card_end(jari_card **card, jari_error *error);

#endif
