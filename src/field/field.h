/* A plan with its game, as the reports see it, and the reasons for there being none. */
#ifndef JARI_FIELD_FIELD_H
#define JARI_FIELD_FIELD_H

#include "field/search/search.h"

struct field_break {
    jari_break shown;
    enum rule_kind kind;
    uint32_t people[MOST_PLAYERS];
    const struct rule *group; /* for RULE_MIN_ON_FIELD, with the inning from 0 */
    unsigned inning;
};

struct jari_field {
    struct game game;
    struct plan plan;
    uint64_t seed;
    struct field_break *breaks;
    size_t break_count;
    bool anyway, fewest;
};

/* field.c */

/* The rows of a report: the players, and among them the automatic outs, whose `player` is
 * MOST_PLAYERS. Returns how many there are. */
enum { MOST_ROWS = MOST_PLAYERS + 32 };
struct field_row {
    unsigned player, slot;
};
unsigned jari_field_rows(const struct game *game, struct field_row rows[MOST_ROWS]);

/* breaks.c */

jari_status jari_list_field_breaks(jari_field *field, jari_error *error);
void jari_describe_field_break(const jari_field *field, const struct field_break *broken,
                               jari_error *message);

/* shortage.c */

/* Fails if a simple count shows the rules in force to be impossible. */
jari_status jari_field_check_shortage(const struct game *game, jari_error *error);

/* reason.c */

/* For a game that is proven to have no plan: says why, and what would help. */
jari_status jari_refuse_game(struct game *game, struct hunt *hunt, jari_error *error);

/* reports/text.c */

void jari_put_field_text(struct writer *writer, const jari_field *field);

#endif
