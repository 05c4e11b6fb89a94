#include "base/arena.h"

#include <string.h>

#include "base/bounds.h"
#include "base/memory.h"
#include "base/system.h"

#ifdef RMRUN_ASAN
#include <sanitizer/asan_interface.h>
enum { RED_ZONE = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
enum { RED_ZONE = 0 };
#endif

enum {
    SCRIPT_CEILING = (LIMIT_LUA_MIB + 96) * MEBIBYTE,
    ARENA_SIZE = SCRIPT_CEILING + 160 * MEBIBYTE,
    GRAIN = 16,
    FINE_LIMIT = 1024, /* Sizes up to here are rounded to GRAIN, and above to COARSE_GRAIN. */
    COARSE_GRAIN = 256,
    LARGE = 32 * 1024, /* Free blocks above this merge; the others wait in a list for their size. */
    CLASS_COUNT = FINE_LIMIT / GRAIN + LARGE / COARSE_GRAIN + 1,
    GUARD = 4096, /* Poisoned beyond the top. */
};

typedef struct FreeBlock {
    struct FreeBlock *next;
    size_t size;
} FreeBlock;

struct Arena {
    alignas(GRAIN) size_t top;
    FreeBlock *large; /* By address. */
    FreeBlock *small[CLASS_COUNT];
};

static size_t rounded(size_t size)
{
    size += RED_ZONE;
    size_t grain = size <= FINE_LIMIT ? GRAIN : COARSE_GRAIN;
    return size ? (size + grain - 1) & ~(grain - 1) : GRAIN;
}

static size_t class_of(size_t size)
{
    return size <= FINE_LIMIT ? size / GRAIN : FINE_LIMIT / GRAIN + size / COARSE_GRAIN;
}

/* The links of a free block stay readable. */
static void poison_block(const FreeBlock *block)
{
    ASAN_POISON_MEMORY_REGION(block + 1, block->size - sizeof *block);
}

static void poison_unused(const Arena *arena)
{
    if (RED_ZONE == 0) {
        return;
    }
    for (int i = 0; i <= CLASS_COUNT; i++) {
        const FreeBlock *block = i < CLASS_COUNT ? arena->small[i] : arena->large;
        for (; block; block = block->next) {
            poison_block(block);
        }
    }
    ASAN_POISON_MEMORY_REGION((const char *)arena + arena->top, GUARD);
}

Arena *arena_open()
{
    Arena *arena = system_reserve(ARENA_SIZE + GUARD);
    if (!arena) {
        memory_exhausted();
    }
    arena->top = sizeof *arena;
    return arena;
}

void arena_close(Arena *arena)
{
    ASAN_UNPOISON_MEMORY_REGION(arena, arena->top + GUARD);
    system_release(arena, ARENA_SIZE + GUARD);
}

/* Cuts from the end of the first large block that fits. */
static void *take_large(Arena *arena, size_t size)
{
    for (FreeBlock **link = &arena->large; *link; link = &(*link)->next) {
        FreeBlock *block = *link;
        if (block->size >= size) {
            block->size -= size;
            if (block->size == 0) {
                *link = block->next;
            }
            return (char *)block + block->size;
        }
    }
    return nullptr;
}

static void *take(Arena *arena, size_t wanted, size_t ceiling)
{
    if (wanted > ceiling) {
        return nullptr;
    }
    size_t size = rounded(wanted);
    void *block = size <= LARGE ? arena->small[class_of(size)] : nullptr;
    if (block) {
        arena->small[class_of(size)] = ((FreeBlock *)block)->next;
    } else {
        block = take_large(arena, size);
    }
    if (!block) {
        if (arena->top + size > ceiling) {
            return nullptr;
        }
        block = (char *)arena + arena->top;
        arena->top += size;
        ASAN_POISON_MEMORY_REGION((char *)arena + arena->top, GUARD);
    }
    ASAN_POISON_MEMORY_REGION(block, size);
    ASAN_UNPOISON_MEMORY_REGION(block, wanted);
    return block;
}

static void merge_with_next(FreeBlock *block)
{
    if ((char *)block + block->size == (char *)block->next) {
        block->size += block->next->size;
        block->next = block->next->next;
    }
}

static void free_large(Arena *arena, FreeBlock *block)
{
    FreeBlock *before = nullptr;
    FreeBlock **link = &arena->large;
    for (; *link && *link < block; link = &before->next) {
        before = *link;
    }
    block->next = *link;
    *link = block;
    merge_with_next(block);
    if (before) {
        merge_with_next(before);
    }
}

void arena_free(Arena *arena, void *block, size_t size)
{
    if (!block) {
        return;
    }
    FreeBlock *freed = block;
    ASAN_UNPOISON_MEMORY_REGION(freed, sizeof *freed);
    freed->size = rounded(size);
    poison_block(freed);
    if (freed->size > LARGE) {
        free_large(arena, freed);
        return;
    }
    freed->next = arena->small[class_of(freed->size)];
    arena->small[class_of(freed->size)] = freed;
}

void *arena_new(Arena *arena, size_t size)
{
    void *block = take(arena, size, ARENA_SIZE);
    if (!block) {
        memory_exhausted();
    }
    return memset(block, 0, size);
}

static void *move_into(Arena *arena, void *target, void *block, size_t old_size, size_t new_size)
{
    if (target && block) {
        memcpy(target, block, old_size < new_size ? old_size : new_size);
        arena_free(arena, block, old_size);
    }
    return target;
}

void *arena_reserve(Arena *arena, void *items, int *capacity, int needed, size_t size)
{
    if (needed <= *capacity) {
        return items;
    }
    size_t old_size = (size_t)*capacity * size;
    *capacity = needed + needed / 2 + 4;
    size_t new_size = (size_t)*capacity * size;
    return move_into(arena, arena_new(arena, new_size), items, old_size, new_size);
}

void *arena_try_resize(Arena *arena, void *block, size_t old_size, size_t new_size)
{
    return move_into(arena, take(arena, new_size, SCRIPT_CEILING), block, old_size, new_size);
}

size_t arena_copy_size(const Arena *arena)
{
    return arena->top;
}

void arena_copy(const Arena *arena, void *copy)
{
    ASAN_UNPOISON_MEMORY_REGION(arena, arena->top);
    memcpy(copy, arena, arena->top);
    poison_unused(arena);
}

void arena_restore(Arena *arena, const void *copy, size_t size)
{
    ASAN_UNPOISON_MEMORY_REGION(arena, (size > arena->top ? size : arena->top) + GUARD);
    memcpy(arena, copy, size);
    poison_unused(arena);
}
