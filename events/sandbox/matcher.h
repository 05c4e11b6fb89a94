/* Matches Lua's patterns, and charges each step to the running script. Lua's own matcher can
 * backtrack for years where no hook sees it, and its classes follow the C locale. */
#ifndef RMRUN_EVENTS_SANDBOX_MATCHER_H
#define RMRUN_EVENTS_SANDBOX_MATCHER_H
#include <lauxlib.h>

enum { MAX_CAPTURES = 32 };

typedef struct Span {
    const char *start, *end;
} Span;

typedef struct Capture {
    Span span; /* `end` is null while it is open. */
    bool is_position;
} Capture;

/* Set the first three, and leave the rest zero. */
typedef struct Matcher {
    lua_State *lua;
    Span subject, pattern;
    int steps, depth;
    int capture_count;
    Capture captures[MAX_CAPTURES];
} Matcher;

/* Where a match that starts at `at` ends, or null. Raises on a wrong pattern. */
const char *matcher_match(Matcher *matcher, const char *at);
void matcher_spend(Matcher *matcher, size_t steps);

#endif
