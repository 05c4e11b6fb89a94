/* Integer arithmetic that C leaves out. */
#ifndef RMRUN_BASE_ARITH_H
#define RMRUN_BASE_ARITH_H

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}
static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}
static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}
static inline int sign_int(int value)
{
    return (value > 0) - (value < 0);
}

/* Rounds toward minus infinity, so that the tile left of 0 is -1. `divisor` is positive. */
static inline int floor_div(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}

static inline int floor_mod(int value, int divisor)
{
    return value - floor_div(value, divisor) * divisor;
}

#endif
