/* Plans that were made before: this season's, and today's own. */
#ifndef JARI_FIELD_EARLIER_H
#define JARI_FIELD_EARLIER_H

#include "field/game.h"

/* earlier.c */

struct earlier {
    jari_input input;
    jari_team *team;
    inning_set innings; /* those in which somebody is somewhere */
};

/* `option` is the one that named the file. Free it either way. */
jari_status jari_earlier_read(const jari_input *input, const char *option, struct earlier *earlier,
                              jari_error *error);
void jari_earlier_free(struct earlier *earlier);

/* Where somebody was. Today's game may lack the position, and `spot` is then SPOTS. One who was
 * AWAY has no zone. */
struct place {
    unsigned spot;
    enum zone zone;
};
jari_status jari_earlier_place(const struct game *game, const struct earlier *earlier, size_t index,
                               unsigned inning, struct place *place, jari_error *error);

/* NULL unless one of today's players is more like them than any other. */
struct fielder *jari_player_today(struct game *game, const struct earlier *earlier, size_t index);

/* history.c */

jari_status jari_add_earlier_game(struct game *game, const jari_team *team, const jari_input *input,
                                  jari_error *error);

/* keep.c */

/* Once there are players, and before attendance is taken: the plan says who was there in the
 * innings that are played. */
jari_status jari_keep_field(struct game *game, const jari_team *team,
                            const jari_field_options *options, jari_error *error);

#endif
