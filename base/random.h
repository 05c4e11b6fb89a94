/* The simulation's generator (SplitMix64): one word of state, the same numbers everywhere. */
#ifndef RMRUN_BASE_RANDOM_H
#define RMRUN_BASE_RANDOM_H
#include <stdint.h>

typedef struct Random {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random)
{
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* Both bounds are included; `low` is not above `high`. */
static inline int random_between(Random *random, int low, int high)
{
    uint64_t span = (uint64_t)((int64_t)high - low) + 1;
    return (int)(low + (int64_t)(((random_next(random) >> 32) * span) >> 32));
}

#endif
