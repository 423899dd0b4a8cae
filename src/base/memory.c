#include "base/memory.h"

#include <stdint.h>
#include <string.h>

enum { ARENA_FIRST_BLOCK = 1 << 10, ARENA_LARGEST_BLOCK = 1 << 20 };

struct arena_block {
    struct arena_block *next;
    size_t used, capacity;
    char bytes[];
};

bool jari_reserve(void *array_address, size_t *capacity, size_t needed, size_t item_size)
{
    if (needed <= *capacity)
        return true;
    if (needed > SIZE_MAX / 2 / item_size)
        return false;
    size_t larger = JARI_MAX(needed, *capacity * 2);
    void *array = NULL;
    memcpy(&array, array_address, sizeof array);
    array = realloc(array, larger * item_size);
    if (!array)
        return false;
    memcpy(array_address, &array, sizeof array);
    *capacity = larger;
    return true;
}

void *jari_pool_keep(struct pool *pool, void *block)
{
    if (block && jari_reserve(&pool->blocks, &pool->capacity, pool->count + 8, sizeof block))
        return pool->blocks[pool->count++] = block;
    free(block);
    pool->failed = true;
    return NULL;
}

void jari_pool_free(struct pool *pool)
{
    while (pool->count)
        free(pool->blocks[--pool->count]);
    free(pool->blocks);
    *pool = (struct pool){0};
}

uint32_t *jari_take_unset(struct pool *pool, size_t count)
{
    uint32_t *numbers = NULL;
    return JARI_TAKE(pool, numbers, count) ? memset(numbers, 0xFF, count * sizeof *numbers) : NULL;
}

static char *terminated_copy(char *copy, const char *text, size_t length)
{
    if (length)
        memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

char *jari_copy_text(const char *text, size_t length)
{
    char *copy = malloc(length + 1);
    return copy ? terminated_copy(copy, text, length) : NULL;
}

char *jari_arena_copy(struct arena *arena, const char *text, size_t length)
{
    struct arena_block *block = arena->blocks;
    if (!block || block->capacity - block->used <= length) {
        size_t usual =
            block ? JARI_MIN(block->capacity * 2, (size_t)ARENA_LARGEST_BLOCK) : ARENA_FIRST_BLOCK;
        size_t capacity = JARI_MAX(usual, length + 1);
        block = malloc(sizeof *block + capacity);
        if (!block)
            return NULL;
        *block = (struct arena_block){.next = arena->blocks, .capacity = capacity};
        arena->blocks = block;
    }
    block->used += length + 1;
    return terminated_copy(block->bytes + block->used - length - 1, text, length);
}

void jari_arena_free(struct arena *arena)
{
    while (arena->blocks) {
        struct arena_block *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
}

void jari_adopt(void *ours, size_t our_size, const void *theirs)
{
    memset(ours, 0, our_size);
    if (theirs) {
        size_t their_size = 0;
        memcpy(&their_size, theirs, sizeof their_size);
        memcpy(ours, theirs, JARI_MIN(our_size, their_size));
    }
    memcpy(ours, &our_size, sizeof our_size);
}
