#include "maps/body.h"

#include <math.h>
#include <stdlib.h>

#include "maps/walls.h"

enum { PERCENT = 100 };

static int approach(int value, int target, int most)
{
    return value + clamp_int(target - value, -most, most);
}

Point body_steer(Point speed, Point wish, const TerrainKind *ground)
{
    if (!ground) {
        return wish;
    }
    Point target = {wish.x * ground->speed / PERCENT + ground->current.x,
                    wish.y * ground->speed / PERCENT + ground->current.y};
    if (!ground->grip) {
        return target;
    }
    return (Point){approach(speed.x, target.x, ground->grip),
                   approach(speed.y, target.y, ground->grip)};
}

/* IEEE 754 rounds a square root exactly, so this is the same on every machine. */
static int length_of(Point way)
{
    return (int)sqrt((double)((int64_t)way.x * way.x + (int64_t)way.y * way.y));
}

Point body_aim(Point way, int length)
{
    int64_t whole = max_int(length_of(way), 1);
    return (Point){(int)((int64_t)way.x * length / whole), (int)((int64_t)way.y * length / whole)};
}

Point body_slow(Point speed, int friction)
{
    return friction ? body_aim(speed, max_int(length_of(speed) - friction, 0)) : speed;
}

int body_rebound(int speed, int percent)
{
    return -speed * percent / PERCENT;
}

static int room_along(World *world, Actor *actor, Point axis, int distance)
{
    Point from = actor->centre;
    Point to = walls_correct(world, actor, point_times(axis, distance), CORNERS_STOP).centre;
    return abs(to.x - from.x + to.y - from.y);
}

static void grow_along(World *world, Actor *actor, Point axis, int growth)
{
    if (growth <= 0) {
        return;
    }
    int before = room_along(world, actor, axis, -2 * growth);
    int after = room_along(world, actor, axis, 2 * growth);
    growth = min_int(growth, (before + after) / 2);
    int shift = max_int(growth - before, 0) - max_int(growth - after, 0);
    actor_grid_place(&world->actors, actor,
                     (Point){actor->centre.x + axis.x * shift, actor->centre.y + axis.y * shift},
                     (Point){actor->half.x + axis.x * growth, actor->half.y + axis.y * growth});
}

void body_resize(World *world, Actor *actor, Point half)
{
    actor_grid_place(&world->actors, actor, actor->centre,
                     (Point){min_int(half.x, actor->half.x), min_int(half.y, actor->half.y)});
    grow_along(world, actor, (Point){1, 0}, half.x - actor->half.x);
    grow_along(world, actor, (Point){0, 1}, half.y - actor->half.y);
}
