/* The columns that a user asks for by name: to choose rows by, or to keep with each batter. */
#ifndef JARI_LINEUP_STATS_FILTER_H
#define JARI_LINEUP_STATS_FILTER_H

#include "lineup/stats/columns.h"
#include <jari/team.h>

enum { MOST_WANTED = 64 };

struct wanted {
    size_t column;
    enum stats_field coded; /* STATS_BATS may come from the marks on names, with NO_COLUMN */
    const char *value;      /* for a condition */
    uint64_t key;
    bool was_seen;
};

/* Below, `side` is what the marks on a row's name say, or NULL. */
struct filter {
    const struct body *body;
    const jari_team_options *options;
    bool names_have_marks;
    struct wanted conditions[MOST_WANTED], attributes[MOST_WANTED];
    const char *team, *year; /* of the first row that passed */
    bool any_passed, spans_teams, spans_years;
};

/* Finds the columns for a filter whose first three fields are set. */
jari_status jari_filter_begin(struct filter *filter, jari_error *error);

/* Conditions on one column are alternatives; those on different columns must all hold. */
bool jari_filter_passes(struct filter *filter, size_t row, const char *side);

const char *jari_filter_value(const struct filter *filter, size_t row, const struct wanted *wanted,
                              const char *side);

/* Refuses conditions that no row met, and notes it if the rows need one more. */
jari_status jari_filter_end(const struct filter *filter, jari_error *error);

#endif
