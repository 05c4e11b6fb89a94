/* Memory outside the arena. Readers check sizes against base/bounds.h first, so running out here
 * means that the machine is out: these functions say so and exit. */
#ifndef RMRUN_BASE_MEMORY_H
#define RMRUN_BASE_MEMORY_H
#include <stddef.h>

[[noreturn]] void memory_exhausted();

/* Zeroed. Release with free(). */
void *memory_new(size_t count, size_t size);
char *memory_copy_text(const char *text);
/* Returns `items`, moved if need be, with room for at least `needed` of them. */
void *memory_reserve(void *items, int *capacity, int needed, size_t size);

/* Blocks that die together, such as the parts of one map. Start with `Pool pool = {}`. */
typedef struct Pool {
    struct PoolBlock *newest;
} Pool;

/* Zeroed. */
void *pool_new(Pool *pool, size_t count, size_t size);
char *pool_copy_text(Pool *pool, const char *text);
void pool_free(Pool *pool);

#endif
