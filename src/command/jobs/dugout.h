/* What lineup and field share: the forms of their values, and the card. */
#ifndef JARI_COMMAND_JOBS_DUGOUT_H
#define JARI_COMMAND_JOBS_DUGOUT_H

#include "command/job.h"

#include <jari/card.h>
#include <jari/team.h>

extern const struct option_spec jari_card_specs[];

#define DUGOUT_FORMATS                                                                             \
    (FORMAT_BIT(JSON) | FORMAT_BIT(CSV) | FORMAT_BIT(XLSX) | FORMAT_BIT(PDF) | FORMAT_BIT(SVG) |   \
     FORMAT_BIT(PNG) | FORMAT_BIT(HTML))

/* A copy to cut up, or NULL. */
char *jari_copy_to_cut(struct pool *pool, const char *typed);

/* Ends a text at `mark`, which may be NULL, and returns what followed it. */
char *jari_end_at(char *mark);

/* `digits` may be NULL. A number too large for a size_t does not wrap round to a small one. */
bool jari_parse_size(const char *digits, size_t *size);

/* Cuts up COLUMN=VALUE:K. */
bool jari_parse_group(char *text, const char **column, const char **value, size_t *count);

/* A rule takes a blank as it does any other value, which the coach may not have meant. */
void jari_note_blanks(const jari_job *job, const jari_team *team, const char *column,
                      const char *option, const char *const *guests, size_t guest_count);

/* The names of --players, if it is given. Under --auto-out, "-" becomes NULL. */
jari_status jari_job_players(const jari_job *job, struct pool *pool, const char *const **players,
                             size_t *count, jari_error *error);

/* Refuses a card that the host cannot print, and notes options that are idle without one. */
jari_status jari_job_card_options(const jari_job *job, jari_card_options *options,
                                  jari_error *error);

bool jari_is_card_format(jari_format format);

/* Writes job->card. */
jari_status jari_job_write_card(const jari_job *job, const jari_output *output, jari_error *error);

#endif
