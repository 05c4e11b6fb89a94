/* What an event, or the hero, knows of its own movement. */
#ifndef RMRUN_EVENTS_MOVEMENT_MOVER_H
#define RMRUN_EVENTS_MOVEMENT_MOVER_H
#include "events/movement/lane.h"
#include "events/movement/route.h"

enum { DEFAULT_SPEED = 100, MAX_FREQUENCY = 8 };

typedef enum Animation {
    ANIMATION_WALK,
    ANIMATION_ALWAYS,
    ANIMATION_NONE,
    ANIMATION_SPIN
} Animation;
extern const char *const animation_names[];

/* A page sets these, and scripts may change them. */
typedef struct Gait {
    int speed; /* Subpixels a frame. The hero's is his variable instead. */
    int frequency;
    Animation animation;
    bool facing_locked;
} Gait;

/* How far a mover has come along one route. */
typedef struct Playback {
    RouteRef route;
    unsigned order; /* The mover's `orders` when it began. */
    int place;      /* Of the command under way. */
    int repeats;    /* How often that one has been done. */
    int restarts;   /* How often the mover was put elsewhere in the middle of it. */
} Playback;

typedef enum Action { ACTION_NONE, ACTION_STEP, ACTION_JUMP } Action;

/* What a frame in a lane needs comes first, to share a cache line. */
typedef struct Mover {
    unsigned stride; /* The place in the walk cycle. */
    int slot;        /* In the list of active movers, from 1; 0 if it is not there. */
    bool walking;    /* Its last step took it somewhere. */
    bool gave_up;    /* On its last forced route. */
    Gait gait;
    Lane lane;
    Action action;
    Point target;    /* Where the action ends. */
    Point facing;    /* Which way it faces meanwhile; 0, 0 as it was. */
    int pause;       /* Frames before the next command. */
    int stuck;       /* Frames on end without progress. */
    int nearest;     /* The least distance to `target` that a frame has begun with. */
    unsigned orders; /* Counts changes of route, so that a step can tell if a script made one. */
    Playback forced; /* A script's, which comes first. */
    Playback own;    /* Its page's `move`, which the page keeps. */
    Point heading;   /* Of a patrol. */
    Point home;      /* The middle of its `range`. */
    struct Jump {
        Point from;
        int ground, frame;
    } jump;
    struct Itinerary *path; /* Null unless it is finding its way. */
} Mover;

#endif
