#include "maps/floors.h"

#include "maps/relief.h"
#include "maps/zone_search.h"

int floors_at(const World *world, Point position)
{
    const Zone *zone = zone_at(world->map, position, nullptr);
    return zone ? zone->floor : 0;
}

static bool has_floor(const Zone *zone, void *)
{
    return zone->floor != 0;
}

bool floors_are_flat(const World *world, Box box)
{
    return !world->map->zone_count || !world->relief || !world->relief->solid_floors ||
           relief_is_side_view(world) || !zones_find(world->map, box, has_floor, nullptr);
}

int floors_room(const World *world, const Actor *mover, Point from, Point step, int distance)
{
    ZonePath path = {.from = from, .to = point_plus(from, point_times(step, distance))};
    if (floors_are_flat(
            world, box_union(box_at(from.x, from.y, 1, 1), box_at(path.to.x, path.to.y, 1, 1)))) {
        return distance;
    }
    /* What never falls keeps a z of 0, whatever it stands on. */
    int level = max_int(mover->z, floors_at(world, from));
    for (Point crossing; zone_path_next(world->map, &path, &crossing);) {
        int floor = floors_at(world, crossing);
        if (floor > level + STEP_HEIGHT) {
            return path.steps_taken - 1;
        }
        level = max_int(level, floor);
    }
    return distance;
}
