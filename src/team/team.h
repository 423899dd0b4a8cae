/* The inside of a team. */
#ifndef JARI_TEAM_TEAM_H
#define JARI_TEAM_TEAM_H

#include "base/memory.h"
#include "table/header.h"
#include <jari/team.h>

struct attribute {
    const char *column, *value;
    size_t earlier; /* one more than the index of the same batter's previous attribute, or 0 */
};

struct member {
    jari_batter batter;
    const char *folded_name; /* what jari_team_find compares */
    const char *number;      /* on the jersey, or NULL */
    size_t last_attribute;   /* as `earlier` */
};

struct jari_team {
    struct member *members;
    size_t count, capacity;
    struct attribute *attributes;
    size_t attribute_count, attribute_capacity;
    struct arena texts;
    uint32_t automatic_outs; /* a bit for each such slot, from 0, of a lineup that was read */
};

/* At-bats, walks, hit batters and sacrifices. */
double jari_plate_appearances(const jari_batter *batter);

/* Refuses a count, such as the "HR" of a batter, that nobody can have. */
jari_status jari_check_count(const char *batter, double count, const char *column,
                             jari_error *error);

/* Refuses a line that cannot be, or one more when there are `count` already. */
jari_status jari_check_batter(const jari_batter *batter, size_t count, jari_error *error);

/* The jersey number in a text such as "#07", as "7", or "" if it is none. 0 and 00 are two. */
enum { JERSEY_BYTES = 8 };
const char *jari_jersey(const char *text, char number[JERSEY_BYTES]);

/* Tells a namesake apart, as "Sam #7". The name alone still finds them. */
jari_status jari_team_show_number(jari_team *team, size_t index, jari_error *error);

/* Finds the first batter whose whole name is `name`, but for case and accents. Otherwise `index` is
 * the count. */
bool jari_team_has(const jari_team *team, const char *name, size_t *index);

/* Whether the batter at `index` fits `name`, and no other fits it better. */
bool jari_is_best_match(const jari_team *team, size_t index, const char *name);

/* The player whom `name` most looks like a slip for, or NULL. */
const char *jari_nearest_player(const jari_team *team, const char *name);

/* As "Ada" is of "Ada Quill", and 가온 of 김가온. */
bool jari_is_short_for(const char *part, const char *name);

/* Whether two names could be one person's, as "A. Quill" and "Ada Quill", or 가온 and 김가온. */
bool jari_names_are_related(const char *a, const char *b);

/* A key under which the same name or number compares equal. It is 0 for a blank. */
uint64_t jari_player_key(const char *name);

/* Sees each column that is not used, to point out one that seems to hold a rule. */
typedef void column_question(const struct table *table, const struct header *header, size_t column,
                             bool has_counts);

struct team_files {
    const struct field *optional; /* attributes under these names, blank where no file has them */
    size_t count;
    bool is_roster; /* only names are needed, and every count is left 0, whatever the files say */
    column_question *question; /* may be NULL */
};

/* As jari_team_read_all. */
jari_status jari_team_read_as(const jari_input *const *inputs, size_t count,
                              const jari_team_options *options, struct team_files files,
                              jari_team **team, jari_error *error);

struct glance {
    bool has_header; /* that would know some of the file's titles */
    bool has_counts; /* they are those of batting stats */
};

/* It tells the input's listeners nothing. */
jari_status jari_team_glance(const jari_input *input, struct team_files files, struct glance *seen,
                             jari_error *error);

#endif
