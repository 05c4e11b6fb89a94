/* A page's `when`: tests of switches and variables, all of which must hold. */
#ifndef RMRUN_EVENTS_CONDITION_H
#define RMRUN_EVENTS_CONDITION_H
#include "events/game.h"

enum { MAX_TESTS = 12 };

/* Holds when the value is from `low` to `high`, or when it is not if `negated`. */
typedef struct Test {
    Bank *bank;
    int id;
    int32_t low, high;
    bool negated;
} Test;

typedef struct Condition {
    int count;
    Test tests[MAX_TESTS];
} Condition;

/* Reads the table at `index`; raises if it is wrong. */
void condition_read(lua_State *lua, int index, Condition *condition);
/* NULL holds. */
bool condition_holds(const Condition *condition);

#endif
