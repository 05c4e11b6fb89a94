#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct PoolBlock {
    struct PoolBlock *older;
    max_align_t data[];
} PoolBlock;

void memory_exhausted()
{
    fputs("rmrun: out of memory\n", stderr);
    _Exit(EXIT_FAILURE);
}

static void *checked(void *block)
{
    if (!block) {
        memory_exhausted();
    }
    return block;
}

void *memory_new(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

char *memory_copy_text(const char *text)
{
    return checked(strdup(text));
}

void *memory_reserve(void *items, int *capacity, int needed, size_t size)
{
    if (needed <= *capacity) {
        return items;
    }
    *capacity = needed + needed / 2 + 8;
    return checked(realloc(items, (size_t)*capacity * size));
}

void *pool_new(Pool *pool, size_t count, size_t size)
{
    if (count > (SIZE_MAX - sizeof(PoolBlock)) / size) {
        memory_exhausted();
    }
    PoolBlock *block = memory_new(1, sizeof *block + count * size);
    block->older = pool->newest;
    pool->newest = block;
    return block->data;
}

char *pool_copy_text(Pool *pool, const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(pool_new(pool, size, 1), text, size);
}

void pool_free(Pool *pool)
{
    while (pool->newest) {
        PoolBlock *block = pool->newest;
        pool->newest = block->older;
        free(block);
    }
}
