/* What terrains are like to walk on, and what an actor has under its feet and over its head. */
#ifndef RMRUN_MAPS_RELIEF_H
#define RMRUN_MAPS_RELIEF_H
#include "maps/world.h"

enum {
    STEP_HEIGHT = 200, /* What a mover walks up without a jump. */
    FASTEST_FALL = 600,
    STATURE = 1600, /* The headroom that an actor with no height of its own needs. */
};

typedef struct TerrainKind {
    const char *name; /* Null for a terrain that is only a floor or a wall. */
    int height;       /* Unless 0, it is a wall to what is lower, and a floor to the rest. */
    Direction ledge;  /* Unless 0, the one way in which it can be crossed. */
    bool platform;    /* In a side view, it only stops what comes from above. */
    bool hazard;      /* A wall to all but the bold. */
    int speed;        /* Per cent. */
    int grip;         /* Unless 0, the most that a speed changes in a frame. */
    Point current;
} TerrainKind;

typedef struct Relief {
    bool side_view;    /* Gravity acts along y. */
    bool solid_floors; /* A zone's floor blocks what is too far below it. */
    bool has_bearers;  /* Whether an actor on this map may be one that can be stood on. */
    TerrainKind kinds[TERRAIN_MAX + 1];
} Relief;

typedef struct Footing {
    int floor, roof;
    Actor *support; /* Whose top the floor is, or null. */
} Footing;

/* Null if `terrain` is only a floor or a wall. */
static inline const TerrainKind *relief_kind(const World *world, int terrain)
{
    const Relief *relief = world->relief;
    return relief && relief->kinds[terrain].name ? &relief->kinds[terrain] : nullptr;
}

static inline bool relief_is_side_view(const World *world)
{
    return world->relief && world->relief->side_view;
}

static inline int actor_top(const Actor *actor)
{
    return actor->z + actor->height;
}

static inline int actor_stature(const Actor *actor)
{
    return actor->height ? actor->height : STATURE;
}

/* Whether the actor can be stood on, in a view from above. */
static inline bool actor_bears(const Actor *actor)
{
    return actor->platform || (actor->solid && actor->height && actor->id != HERO_ID);
}

/* Narrows `open`, the floor and roof of the place itself, by raised terrain and other actors. */
Footing relief_footing(const World *world, const Actor *actor, Footing open);

#endif
