/* Reads the seats that --fixed names: labels or numbers, and ranges of them. */
#ifndef CLI_ROOMS_RESEAT_FIXED_H
#define CLI_ROOMS_RESEAT_FIXED_H

#include "arguments.h"

/* Without a room, the `seats` of a row are numbered from 1. Sets `list` to each seat named, once;
 * free it whatever the exit status. */
int fixed_seats(const struct arguments *arguments, const jari_room *room, uint32_t seats,
                uint32_t **list, size_t *count);

#endif
