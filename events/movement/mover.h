/* What an event, or the hero, knows of its own movement. */
#ifndef RMRUN_EVENTS_MOVEMENT_MOVER_H
#define RMRUN_EVENTS_MOVEMENT_MOVER_H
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
    int place;   /* Of the command under way. */
    int repeats; /* How often that one has been done. */
} Playback;

typedef enum Action { ACTION_NONE, ACTION_STEP, ACTION_JUMP } Action;

typedef struct Mover {
    Action action;
    Point target; /* Where the action ends. */
    int pause;    /* Frames before the next command. */
    int stuck;    /* Frames on end without progress. */
    int stride;   /* The place in the walk cycle. */
    Gait gait;
    Playback own;    /* Its page's `move`, which the page keeps. */
    Playback forced; /* A script's, which comes first. */
    Point heading;   /* Of its last step. */
    Point home;      /* Where it started. Its steps end whole tiles from there. */
    unsigned orders; /* Counts changes of plan, so that a step can tell if a script made one. */
    bool gave_up;    /* On its last forced route. */
    struct Jump {
        Point from;
        int ground, frame, frames;
    } jump;
    struct Path *path; /* NULL unless it is finding its way. */
} Mover;

Mover *mover_of(Game *game, Actor *actor);

#endif
