/* The search for a plan, or for the proof that there is none. docs/algorithms/field.md tells how.
 */
#ifndef JARI_FIELD_SEARCH_SEARCH_H
#define JARI_FIELD_SEARCH_SEARCH_H

#include "base/numbers/random.h"
#include "base/search.h"
#include "field/game.h"

enum verdict { UNDECIDED, FOUND, REFUTED };

/* What every search for one game shares. */
struct hunt {
    struct search *search;
    struct random random;
    struct fork *path; /* jari_exhaust_bytes long */
};

/* faults.c */

/* What one player does in a plan. */
struct shift {
    inning_set bench, infield, outfield, mound;
    int unable, unlocked, excess, repeats, misses; /* innings, or for `repeats` pairs of them */
};
struct shift jari_shift_of(const struct game *game, const struct plan *plan, unsigned player);

/* After each inning, those who take turns have sat this often or once more. */
struct levels {
    uint8_t sits[MOST_INNINGS];
};
/* `sitting` has the players on the bench in each inning. */
struct levels jari_field_levels(const struct game *game, const player_set *sitting);
void jari_find_sitting(const struct game *game, const struct plan *plan, player_set *sitting);

/* By how many innings a player is at fault under each kind of rule. */
void jari_field_find_faults(const struct game *game, unsigned player, const struct shift *shift,
                            const struct levels *levels, int faults[RULE_KINDS]);

/* How many of a group are missing from the field. */
static inline int jari_group_lack(const struct game *game, const struct rule *group,
                                  unsigned inning, player_set sitting)
{
    return JARI_MAX(
        group->amount - jari_set_size(group->players & game->present[inning] & ~sitting), 0);
}

/* cost.c */

/* What would be fair to a player, after the earlier games. */
struct due {
    int bench, infield;  /* innings, in PARTS */
    int wait;            /* the cost of starting on the bench */
    inning_set overtime; /* those in which they should not pitch */
    int habits[SPOTS];   /* the cost of an inning at each spot */
    uint8_t kept[MOST_INNINGS];
    inning_set present, planned; /* the second are those that a kept plan has too */
};
struct due jari_due_of(const struct game *game, unsigned player);

/* The part that goes by the share of the bench and by a kept plan, and the whole. `spots` is the
 * player's row of the plan. */
int64_t jari_sharing_cost(const struct due *due, const struct shift *shift, const uint8_t *spots);
int64_t jari_whole_cost(const struct due *due, const struct shift *shift, const uint8_t *spots);

/* anneal.c */

enum aim {
    AIM_SEEK,  /* stop at a plan without faults */
    AIM_BREAK, /* break few rules */
    AIM_SHARE, /* break no more, and share out the bench */
    AIM_POLISH /* keep to those shares too, and make the positions fair, welcome and varied */
};

/* Of two plans, the better is lower in the first of these in which they differ. */
struct grade {
    int firm_breaks, breaks, innings;
    int64_t cost;
};

void jari_field_deal_plan(const struct game *game, struct random *random, struct plan *plan);

/* Leaves the best plan that it met, which may be the one that it was given. */
struct grade jari_field_anneal(const struct game *game, enum aim aim, uint64_t moves,
                               struct hunt *hunt, struct plan *plan);

/* supply.c */

/* The spots that are still possible for each player in each inning; none for one who is away. */
struct options {
    uint16_t spots[MOST_PLAYERS][MOST_INNINGS];
};
struct options jari_all_options(const struct game *game);

/* False if, in some run of innings, the players' innings cannot be shared out among the positions
 * and the bench. */
bool jari_supply_suffices(const struct game *game, const struct options *options);

/* exhaust.c */

/* What earlier rounds have learnt: how often a choice of each spot in each inning failed. */
struct lessons {
    uint32_t failures[MOST_INNINGS][SPOTS];
    bool ties_first; /* in every other round */
};

/* Tries every plan, or stops after so many choices. */
enum verdict jari_field_exhaust(const struct game *game, uint64_t choices, struct lessons *lessons,
                                struct hunt *hunt, struct plan *plan);
size_t jari_exhaust_bytes(const struct game *game);

/* Whether it takes no choice to see that there is no plan. */
bool jari_field_plainly_impossible(const struct game *game);

/* solve.c */

/* Seeks and exhausts by turns, for so many rounds at most. */
enum verdict jari_field_decide(const struct game *game, unsigned rounds, struct hunt *hunt,
                               struct plan *plan);

/* Finds a plan that breaks few rules. */
void jari_field_break_fewest(struct game *game, struct hunt *hunt, struct plan *plan);

/* Improves a plan without breaking more. */
void jari_field_polish(const struct game *game, struct hunt *hunt, struct plan *plan);

/* fewest.c */

/* For a game without a plan: whether every plan is proven to have at least so many breaks. */
bool jari_field_must_break(struct game *game, size_t breaks, struct search *search);

#endif
