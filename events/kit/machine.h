/* A running state machine, on an event or on the hero. One at rest costs nothing per frame.
 *
 * Any script that a machine calls may change its state, or stop it. A Machine is only freed between
 * two passes over the list, so after such a call it is enough to look at `state` again. */
#ifndef RMRUN_EVENTS_KIT_MACHINE_H
#define RMRUN_EVENTS_KIT_MACHINE_H
#include "events/kit/blueprint.h"
#include "maps/relief.h"

typedef struct Attachment {
    bool made;
    int holder; /* An actor's id. */
    Point offset;
    int z;
} Attachment;

typedef struct Machine {
    Actor *actor;       /* Null once its event is removed. */
    const State *state; /* Null while it is stopped. */
    const Blueprint *blueprint;
    Playhead playhead;
    int clock;        /* Frames in this state. */
    unsigned entries; /* Counts changes of state. */
    Point speed;
    int speed_z;
    Point wish; /* A wanderer's speed, which it keeps for `wish_time` frames more. */
    int wish_time;
    const TerrainKind *ground;
    bool awake;      /* It is in the list. */
    bool entering;   /* Its first state's `enter` has yet to run. */
    bool on_the_way; /* A transition's animation is playing. */
    bool growing;    /* Its box is not yet its state's. */
    bool airborne;
    bool settled; /* It lies on a floor that cannot move. */
    int weight;
    int data; /* A table in the registry, or LUA_NOREF. */
    Attachment attachment;
    /* Interned. They outlast the blueprint, so that a reload finds the same state again. */
    const char *name, *state_name;
    const char *page_name; /* What its event's page asks for; null for none. */
} Machine;

typedef struct Machines {
    Machine **awake;
    int count, capacity;
    Machine *hero; /* Null until he has had one. */
} Machines;

/* Null unless the actor has a machine that is running. */
Machine *machine_of(const Game *game, const Actor *actor);
/* Runs no script. A null blueprint stops the machine. */
void machine_start(Game *game, Actor *actor, const Blueprint *blueprint);
/* Puts it in the list, where it stays until it has nothing to do. */
void machine_wake(Game *game, Machine *machine);
/* Makes the actor look and collide as its state says. */
void machine_dress(Game *game, Machine *machine);
void machine_show(Machine *machine);
/* The hero's speed is in his variables. */
Point machine_speed(const Game *game, const Actor *actor);

static inline bool machine_awaits(const Machine *machine, Cue cue)
{
    return machine->state && machine->state->cues >> cue & 1;
}

/* While a scene plays, most machines stand still, and neither strike nor are struck. */
static inline bool machine_is_active(const Game *game, const Machine *machine)
{
    return machine->state && (!game->busy || machine->state->in_scenes);
}

#endif
