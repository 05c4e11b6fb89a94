#include "maps/hit_area.h"

#include <stdlib.h>

Box hit_area_box(const HitArea *area, const Actor *actor)
{
    Point step = direction_step(actor->direction);
    Point centre = {actor->centre.x + area->offset.x + step.x * area->ahead,
                    actor->centre.y + area->offset.y + step.y * area->ahead};
    if (!area->half.x) {
        return box_around(centre, actor->half);
    }
    bool turned = area->ahead && step.x;
    return box_around(centre, turned ? (Point){area->half.y, area->half.x} : area->half);
}

int hit_area_overhang(const HitArea *area)
{
    return max_int(abs(area->offset.x), abs(area->offset.y)) + abs(area->ahead) +
           max_int(area->half.x, area->half.y);
}

HitFlags hit_areas_meet(const HitArea *blow, const Actor *striker, const HitArea *guard,
                        const Actor *target, HitFlags shared)
{
    HitFlags flags = blow->strikes & guard->takes;
    if (blow->group != guard->group) {
        flags &= shared;
    }
    int rise = (target->z + guard->z) - (striker->z + blow->z);
    bool touch = flags && rise < blow->height && -rise < guard->height &&
                 boxes_overlap(hit_area_box(blow, striker), hit_area_box(guard, target));
    return touch ? flags : 0;
}
