/* A move route, compiled from a script's list. The move types are routes too. */
#ifndef RMRUN_EVENTS_MOVEMENT_ROUTE_H
#define RMRUN_EVENTS_MOVEMENT_ROUTE_H
#include "events/game.h"

enum { MAX_ROUTE_COMMANDS = 10000 };

typedef enum Verb {
    VERB_STEP,
    VERB_FACE,
    VERB_WAIT,
    VERB_JUMP,
    VERB_WALK_TO,    /* The tile `point`. */
    VERB_WALK_UP_TO, /* The actor whose id is `amount`. */
    VERB_SPEED,
    VERB_FREQUENCY,
    VERB_SWITCH, /* Sets the switch `amount` to `point.x`. */
    VERB_CALL,
} Verb;

/* Which way to step or face. */
typedef enum Aim {
    AIM_FIXED, /* Along `point`. */
    AIM_FORWARD,
    AIM_BACKWARD,
    AIM_RIGHT_HAND,
    AIM_LEFT_HAND,
    AIM_EITHER_HAND,
    AIM_RANDOM,
    AIM_TOWARD,
    AIM_AWAY,
    /* Those of the move types. */
    AIM_WANDER,
    AIM_APPROACH,
    AIM_FLEE,
    AIM_PATROL, /* To and fro along `point`, or along its heading if that is 0, 0. */
} Aim;

typedef struct Command {
    Verb verb;
    Aim aim;
    Point point;
    int amount; /* Tiles, frames, or how much to change by. */
} Command;

/* A Lua userdata, whose user value holds each VERB_CALL's function. */
typedef struct Route {
    bool loops;
    bool skips; /* A blocked step is dropped, not tried again. */
    int speed;  /* 0 for the mover's own. */
    int count;
    Command commands[];
} Route;

/* Keeps a route from being collected. Zeros stand for none. */
typedef struct RouteRef {
    const Route *route;
    int ref;
} RouteRef;

/* Pushes a route of one command. */
Route *route_push_command(lua_State *lua, Command command);
/* Pushes the route for the list at `index`; raises if that is wrong. */
Route *route_push_list(lua_State *lua, int index, bool loops);
/* The same for a page's `move`. Pushes nothing and returns false if it is "still". */
bool route_push_move(lua_State *lua, int index);
/* Pushes the function of the command at `place`. */
void route_push_call(lua_State *lua, RouteRef route, int place);

/* Pops a route. */
RouteRef route_keep(lua_State *lua);
void route_release(lua_State *lua, RouteRef *route);

#endif
