/* The inside of a capacity, and finding one as a step of a longer search. */
#ifndef JARI_EXAM_CAPACITY_CAPACITY_H
#define JARI_EXAM_CAPACITY_CAPACITY_H

#include "graph/independent/independent.h"
#include <jari/capacity.h>

struct jari_capacity {
    uint32_t room_size, usable;
    struct independent_set set; /* a vertex per seat */
};

/* `rule` is settled. Of `problem`, the effort and the solver are the caller's to set. */
jari_status jari_capacity_find(const jari_room *room, const jari_rule *rule,
                               struct independent_problem problem, struct search *search,
                               jari_capacity **result, jari_error *error);

#endif
