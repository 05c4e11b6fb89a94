/* A page's `when`: tests of switches, variables and the event's state, which must all hold. */
#ifndef RMRUN_EVENTS_CONDITION_H
#define RMRUN_EVENTS_CONDITION_H
#include "events/game.h"

enum { MAX_TESTS = 12 };

/* Holds when the value is from `low` to `high`, or when it is not if `negated`. */
typedef struct Test {
    Bank *bank; /* Null if it tests the event's state. */
    int id;
    int32_t low, high;
    bool negated;
    /* For state: its key, and what it must be. Both texts are interned. */
    enum { STATE_SET, STATE_NUMBER, STATE_TEXT } wanted;
    const char *key, *text;
} Test;

typedef struct Condition {
    int count;
    bool tests_state;
    Test tests[MAX_TESTS];
} Condition;

/* Reads the table at `index`; raises if it is wrong. */
void condition_read(lua_State *lua, int index, Condition *condition);
/* Whether its switches and variables are right. Null holds. */
bool condition_holds(const Condition *condition);
/* Whether the rest is true of the table of state at `index`, which may be nil. */
bool condition_holds_of_state(const Condition *condition, lua_State *lua, int index);

#endif
