/* Baekjoon 1014 and 11014: the most students in a grid when none may sit left, right, front-left
 * or front-right of another. <jari/capacity.h> does the same for any room and rule. */
#ifndef JARI_CHEATING_H
#define JARI_CHEATING_H

#include <jari/core.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { JARI_CHEATING_MAX_CELLS = 16000000 };

typedef struct jari_cheating jari_cheating;

/** One cell of a solved room. Rows and columns count from 0.
 *
 *  The partners are the proof. They split the seats into conflicting pairs and single seats. Each
 *  such group can hold one student at most, and each holds one. */
typedef struct jari_cheating_cell {
    bool usable, taken;
    size_t partner_row, partner_column; /**< The cell itself if it has no partner. */
} jari_cheating_cell;

/** `cells` holds the rows end to end: '.' for a seat and 'x' for a broken one. */
JARI_API jari_status jari_cheating_solve(size_t rows, size_t columns, const char *cells,
                                         jari_cheating **room, jari_error *error);
JARI_API void jari_cheating_free(jari_cheating *room);

JARI_API size_t jari_cheating_seated(const jari_cheating *room);

/** A cell outside the room is not usable. */
JARI_API jari_cheating_cell jari_cheating_at(const jari_cheating *room, size_t row, size_t column);

#ifdef __cplusplus
}
#endif
#endif
