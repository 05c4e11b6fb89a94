/* A state machine as a script declares it. Blueprints are Lua's memory, and last until the scripts
 * are loaded again. Names are interned, so they are compared by address. */
#ifndef RMRUN_EVENTS_KIT_BLUEPRINT_H
#define RMRUN_EVENTS_KIT_BLUEPRINT_H
#include "events/game.h"
#include "maps/animation.h"
#include "maps/hit_area.h"

enum { MAX_HIT_FLAGS = 64, MAX_BLUEPRINT_ITEMS = 256, UNSAID = -1 };

/* What can set a transition off. */
typedef enum Cue {
    CUE_HIT,
    CUE_STRIKE,
    CUE_WALL,
    CUE_LANDING,
    CUE_STOP,
    CUE_TERRAIN,
    CUE_TIMER,
    CUE_DONE,
    CUE_FRAME,
    CUE_NEAR,
    CUE_FAR,
    CUE_SIGNAL,
    CUE_ORPHANED,
    CUE_PLACED,
} Cue;

typedef struct Transition {
    Cue cue;
    const char *name; /* Of a signal, a frame or a terrain; null for any. */
    HitFlags flags;
    int time, distance;
    int guard, action; /* Kept functions, or 0. */
    const struct State *to;
    const Clip *via;
} Transition;

typedef enum Drive { DRIVE_STAND, DRIVE_WANDER, DRIVE_CHASE, DRIVE_ROLL, DRIVE_FOLLOW } Drive;

typedef struct Controls {
    Drive drive;
    int speed;     /* To wander or chase at; to follow at, where 0 is at once. */
    int time;      /* About how long a wanderer keeps its way. */
    int dead_zone; /* A chaser or a follower this near along an axis does not move along it. */
    int friction;
    int wall_bounce, floor_bounce; /* Per cent. */
    bool falls;
    int gravity; /* Or UNSAID. */
} Controls;

typedef struct State {
    const char *name;
    const Clip *animation; /* May be null. */
    HitArea *areas;
    Transition *transitions; /* Its own, then the machine's. */
    int area_count, transition_count;
    unsigned cues; /* A bit for each that some transition waits for. */
    HitFlags strikes, takes;
    Controls controls;
    Point half;       /* Zeros leave the box as it is. */
    int solid, level; /* Or UNSAID. */
    int height;
    bool platform, bold, through, in_scenes;
    int enter; /* A kept function, or 0. */
} State;

typedef struct Blueprint {
    const char *name;
    State *states;
    int state_count;
    const State *start;
    int image, weight;
    int data; /* A kept table, or 0. */
    bool stock;
} Blueprint;

typedef struct FlagNames {
    const char *names[MAX_HIT_FLAGS];
    int count;
    HitFlags shared; /* Those that hold across groups. */
} FlagNames;

/* Binds `machine` and `shared_flags`. */
void blueprints_open(lua_State *lua);
void blueprints_forget(lua_State *lua);
/* Null if there is none; then `error`, unless it is null, says so. */
const Blueprint *blueprint_find(lua_State *lua, const char *name, Error *error);
/* The same. */
const State *blueprint_state(const Blueprint *blueprint, const char *name, Error *error);

#endif
