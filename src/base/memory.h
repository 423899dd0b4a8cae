/* Allocation with checked sizes. What no pool or arena holds is released with free(). */
#ifndef JARI_BASE_MEMORY_H
#define JARI_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#define JARI_COUNT(array) (sizeof(array) / sizeof *(array))
#define JARI_MIN(a, b) ((a) < (b) ? (a) : (b))
#define JARI_MAX(a, b) ((a) > (b) ? (a) : (b))

/* `count` zeroed items. NULL always means failure, also for a count of 0. */
static inline void *jari_allocate(size_t count, size_t item_size)
{
    return calloc(count ? count : 1, item_size);
}

/* Makes room for `needed` items in the array that `*array_address` points to, which holds
 * `*capacity`. New items are not cleared. On failure the array is as it was. */
bool jari_reserve(void *array_address, size_t *capacity, size_t needed, size_t item_size);

/* A terminated copy of `length` bytes, or NULL. */
char *jari_copy_text(const char *text, size_t length);

/* Blocks that are freed together. Starts zeroed. Take all that a step needs, and then look at
 * `failed` once. Each block is an allocation of its own, so a pool holds no more than was asked. */
struct pool {
    void **blocks;
    size_t count, capacity;
    bool failed;
};

/* Gives the pool a block from malloc, or NULL for one that failed. Returns it, or else NULL. */
void *jari_pool_keep(struct pool *pool, void *block);
void jari_pool_free(struct pool *pool);

/* Points `array` at `count` zeroed items from the pool. */
#define JARI_TAKE(pool, array, count)                                                              \
    ((array) = jari_pool_keep(pool, jari_allocate(count, sizeof *(array))))

/* `count` numbers from the pool that are all UINT32_MAX, which stands for none. */
uint32_t *jari_take_unset(struct pool *pool, size_t count);

/* After a variable's name: passes its address to `release` however its block is left. */
#define JARI_FREED_BY(release) __attribute__((cleanup(release)))
#define JARI_SCRATCH(name) struct pool name JARI_FREED_BY(jari_pool_free) = {0}

/* Many small strings that live and die together. Starts zeroed. */
struct arena {
    struct arena_block *blocks;
};
char *jari_arena_copy(struct arena *arena, const char *text, size_t length);
void jari_arena_free(struct arena *arena);

/* Copies a caller's struct that begins with its `size` into this version's, zeroing whatever the
 * caller's version lacks. `theirs` may be NULL. */
void jari_adopt(void *ours, size_t our_size, const void *theirs);

#endif
