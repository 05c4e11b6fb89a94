/* One block that never moves and holds all that a step can change, its own bookkeeping included.
 * Copying it is a save state. Blocks have no header, so callers give the size back when freeing.
 * Under AddressSanitizer, free and unused bytes are poisoned. */
#ifndef RMRUN_BASE_ARENA_H
#define RMRUN_BASE_ARENA_H
#include <stddef.h>

typedef struct Arena Arena;

Arena *arena_open();
void arena_close(Arena *arena);

/* For the engine's own state, which base/bounds.h keeps within a reserve: zeroed, never null. */
void *arena_new(Arena *arena, size_t size);
/* Returns `items`, moved if need be, with room for at least `needed`; new room is zeroed. */
void *arena_reserve(Arena *arena, void *items, int *capacity, int needed, size_t size);
/* For scripts, like realloc: not zeroed, and null rather than eat into the reserve. */
void *arena_try_resize(Arena *arena, void *block, size_t old_size, size_t new_size);
/* Accepts null. */
void arena_free(Arena *arena, void *block, size_t size);

/* The size of a copy, which follows the most memory ever in use at once. */
size_t arena_copy_size(const Arena *arena);
void arena_copy(const Arena *arena, void *copy);
/* `copy` must come from this same arena, because it is full of pointers into it. */
void arena_restore(Arena *arena, const void *copy, size_t size);

#endif
