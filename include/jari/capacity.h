/* How many students a room holds under a rule, with proof. */
#ifndef JARI_CAPACITY_H
#define JARI_CAPACITY_H

#include <jari/room.h>
#include <jari/solver.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A seating of one room, and a bound on every other. Seats are the room's own numbers. */
typedef struct jari_capacity jari_capacity;

/** Finds a largest set of seats in which no two conflict under `rule`.
 *
 *  Running out of time, or being cancelled, is not an error: the result then holds the best seating
 *  found and an upper bound. A proven result is the same whatever the seed and the threads.
 *  `solver`, `options` and `error` may be NULL. */
JARI_API jari_status jari_exam_capacity(const jari_room *room, const jari_rule *rule,
                                        const jari_solver *solver,
                                        const jari_search_options *options, jari_capacity **result,
                                        jari_error *error);

JARI_API void jari_capacity_free(jari_capacity *capacity);

/** The seats that may be used: those that are neither broken nor in a free row. */
JARI_API uint32_t jari_capacity_seats(const jari_capacity *capacity);

/** The students in the seating found. */
JARI_API uint32_t jari_capacity_seated(const jari_capacity *capacity);

/** No seating holds more students than this. */
JARI_API uint32_t jari_capacity_upper_bound(const jari_capacity *capacity);

/** Whether the seating meets the upper bound. */
JARI_API bool jari_capacity_proven(const jari_capacity *capacity);

/** Whether the seating uses `seat`. */
JARI_API bool jari_capacity_chosen(const jari_capacity *capacity, uint32_t seat);

/** Whether there is a cover: a split of all usable seats into as many groups as there are students
 *  seated, each a chosen seat alone or with one that it conflicts with. No group holds two
 *  students, so it is a proof that anyone can check. A proven result has one whenever one exists.
 */
JARI_API bool jari_capacity_has_cover(const jari_capacity *capacity);

/** The other seat in `seat`'s group of the cover. `seat` itself if it is alone or unusable, or if
 *  there is no cover. */
JARI_API uint32_t jari_capacity_partner(const jari_capacity *capacity, uint32_t seat);

#ifdef __cplusplus
}
#endif
#endif
