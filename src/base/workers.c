#include "base/search.h"

struct pool {
    void (*task)(void *context, size_t index, unsigned worker);
    void *context;
    size_t count;
    atomic_size_t next_task;
    atomic_uint next_worker;
};

static void drain(struct pool *pool, unsigned worker)
{
    for (size_t index = pool->next_task++; index < pool->count; index = pool->next_task++)
        pool->task(pool->context, index, worker);
}

static void *help(void *argument)
{
    struct pool *pool = argument;
    drain(pool, ++pool->next_worker);
    return NULL;
}

void jari_run_tasks(unsigned threads, size_t count,
                    void (*task)(void *context, size_t index, unsigned worker), void *context)
{
    struct pool pool = {.task = task, .context = context, .count = count};
    pthread_t helpers[JARI_MAX_THREADS];
    unsigned started = 0;
    while (started + 1 < threads && started + 1 < count && started < JARI_MAX_THREADS &&
           pthread_create(&helpers[started], NULL, help, &pool) == 0)
        started++;
    drain(&pool, 0);
    while (started)
        pthread_join(helpers[--started], NULL);
}
