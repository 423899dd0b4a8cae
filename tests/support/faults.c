/* The linker routes the allocations of libjari, and of the tests, through these wrappers. */
#include "support/support.h"

#include <stdatomic.h>

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);

/* Allocations until the one that fails, that one included. It runs on below zero. */
static atomic_long countdown;

static bool is_doomed(void)
{
    return atomic_fetch_sub_explicit(&countdown, 1, memory_order_relaxed) == 1;
}

void *__wrap_malloc(size_t size)
{
    return is_doomed() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return is_doomed() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    return is_doomed() ? NULL : __real_realloc(memory, size);
}

void fail_each_allocation(jari_status (*attempt)(void *context, jari_error *error), void *context)
{
    long refusals = 0;
    for (long doomed = 1;; doomed++) {
        jari_error error = {0};
        countdown = doomed;
        jari_status status = attempt(context, &error);
        if (atomic_exchange(&countdown, 0) > 0) {
            assert_ok(status, error);
            check(refusals, "no failed allocation was ever reported");
            return;
        }
        check(status == JARI_OK || (status == JARI_NO_MEMORY && *error.message),
              "allocation %ld failed, and the status is %d: %s", doomed, status, error.message);
        refusals += status == JARI_NO_MEMORY;
    }
}
