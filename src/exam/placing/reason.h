/* Says, in the user's terms, why there is no plan. Both return JARI_IMPOSSIBLE unless they fail. */
#ifndef JARI_EXAM_PLACING_REASON_H
#define JARI_EXAM_PLACING_REASON_H

#include "exam/placing/placement.h"

/* For a placement that is open, and proven to have no solution. */
jari_status jari_give_reason(struct placement *placement, jari_error *error);

/* Ends the reason with the first looser rule under which everyone is seated. If the rooms are
 * `crowded`, it also says how many more a rule short of that would seat. */
jari_status jari_suggest_rule(const struct placement *placement, bool crowded, jari_error *error);

#endif
