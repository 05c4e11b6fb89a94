/* Whatever has a place and a box on the map: the hero, and each event. */
#ifndef RMRUN_MAPS_ACTOR_H
#define RMRUN_MAPS_ACTOR_H
#include <stdint.h>

#include "base/geometry.h"

enum { HERO_ID = 0 };

typedef enum Pose { POSE_STANDING, POSE_LEFT_FOOT, POSE_RIGHT_FOOT } Pose;
typedef enum Level { LEVEL_SAME, LEVEL_BELOW, LEVEL_ABOVE } Level;

typedef struct Look {
    int image;     /* 0 for none. */
    uint32_t tile; /* A map cell's value, shown when there is no image; 0 for none. */
    int character; /* From 0, on a sheet that holds several. */
    int cell;      /* From 1; 0 follows direction and pose. */
    Pose pose;
    Level level;
    uint8_t transparency; /* 255 is invisible. */
    bool mirrored;
    bool hidden;
    uint32_t flash; /* ARGB, where alpha is the strength. */
} Look;

enum { PART_REACH = 64 }; /* Pixels: the largest offset of a part. */

/* One of the sprites that an actor is made of. */
typedef struct Part {
    int image;    /* 0 is the look's own. */
    int cell;     /* From 1; 0 follows `row` and the actor's direction. */
    int row;      /* From 0. */
    Point offset; /* Pixels. */
    bool mirrored;
} Part;

/* Parts, from back to front. */
typedef struct Figure {
    Part *parts;
    int count;
} Figure;

typedef struct Actor {
    /* Subpixels. Change these two through maps/actor_grid.h. */
    Point centre;
    Point half;
    struct Actor *next_in_bucket;
    struct Actor **bucket; /* Null while it is in no grid. */
    int id;
    bool solid;
    bool asked;       /* It has a page 2, which decides whether its tiles are walls. */
    bool through;     /* Nothing stops it. */
    bool platform;    /* It can be stood on, even if it is not solid. */
    bool bold;        /* Hazards and ledges are no walls to it. The hero is, whatever this says. */
    bool passes_hero; /* The hero does not stop it. */
    bool has_claims;  /* No claim of its own has been ended; see maps/actor_grid.h. */
    int z;
    int height; /* Of its top above `z`. If it is solid, 0 cannot be jumped. */
    int floor;  /* Where its shadow lies. */
    Direction direction;
    Look look;
    const Figure *figure; /* Shown in place of the look's own cell, unless null. */
} Actor;

static inline Box actor_box(const Actor *actor)
{
    return box_around(actor->centre, actor->half);
}

static inline Point actor_pixel(const Actor *actor)
{
    return (Point){floor_div(actor->centre.x, SUBPIXELS), floor_div(actor->centre.y, SUBPIXELS)};
}

#endif
