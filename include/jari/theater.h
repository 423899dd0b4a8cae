/* Baekjoon 2302: the seatings of a row in which VIPs stay and the others move at most one seat. */
#ifndef JARI_THEATER_H
#define JARI_THEATER_H

#include <jari/core.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { JARI_THEATER_MAX_SEATS = 10000000 };

typedef struct jari_theater jari_theater;

/** Counts the seatings of `seats` seats. `vips` are distinct seats, from 1, in any order. */
JARI_API jari_status jari_theater_solve(size_t seats, const uint32_t *vips, size_t vip_count,
                                        jari_theater **theater, jari_error *error);
JARI_API void jari_theater_free(jari_theater *theater);

/** The count in decimal digits. */
JARI_API const char *jari_theater_count(const jari_theater *theater);

/** The lengths of the free stretches before, between and after the VIPs, from the left: one more
 *  than there are VIPs, some perhaps 0. Each gives the count a factor of F(length + 1), where F is
 *  Fibonacci's sequence. */
JARI_API const uint32_t *jari_theater_stretches(const jari_theater *theater, size_t *count);

#ifdef __cplusplus
}
#endif
#endif
