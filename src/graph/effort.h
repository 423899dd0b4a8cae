/* Counted work. Searches steer by it, so that only a time limit can make two runs differ. */
#ifndef JARI_GRAPH_EFFORT_H
#define JARI_GRAPH_EFFORT_H

#include "base/search.h"

/* A step is a nanosecond or two. */
struct effort {
    struct search *search;
    uint64_t steps, cap;
    uint64_t next_look; /* at the clock */
    bool over;
};

/* Counts work that has been done, and says whether more may be. */
static inline bool jari_spend(struct effort *effort, uint64_t steps)
{
    effort->steps += steps;
    if (effort->steps >= effort->next_look) {
        effort->next_look = effort->steps + 100000;
        effort->over |= jari_search_stopped(effort->search, -1);
    }
    if (effort->steps > effort->cap)
        effort->over = true;
    return !effort->over;
}

#endif
