/* The parts of an actor that strike, and those that can be struck. */
#ifndef RMRUN_MAPS_HIT_AREA_H
#define RMRUN_MAPS_HIT_AREA_H
#include "maps/actor.h"

/* One bit for each named flag. */
typedef uint64_t HitFlags;

typedef struct HitArea {
    HitFlags strikes, takes;
    const char *group;  /* Interned, or null. */
    const char *during; /* The interned name of the only frame in which it counts, or null. */
    Point offset;
    int ahead;  /* Unless 0, a further offset the way the actor faces; the area then turns too. */
    Point half; /* When facing down. Zeros take the actor's own. */
    int z, height;
} HitArea;

Box hit_area_box(const HitArea *area, const Actor *actor);
/* The farthest that the area can stick out of its actor's box. */
int hit_area_overhang(const HitArea *area);
/* The flags with which `blow` strikes `guard`, if they overlap. `shared` ones cross groups. */
HitFlags hit_areas_meet(const HitArea *blow, const Actor *striker, const HitArea *guard,
                        const Actor *target, HitFlags shared);

#endif
