#include "maps/walls.h"

#include <limits.h>
#include <stdlib.h>

#include "base/bounds.h"
#include "maps/floors.h"
#include "maps/obstacles.h"

/* A move along one axis, and the nearest obstacles found so far. */
typedef struct Sweep {
    Obstacles *obstacles;
    Box box;
    Point step;
    int room;
    bool stopped;
    Box stoppers; /* Around all that stand at `room`. */
    Actor *bumped;
} Sweep;

/* A huge, fast box that is deep in walls could take minutes over one move, so it stops early. */
static bool is_spent(const Obstacles *obstacles)
{
    enum { MOST_CELLS_IN_A_MOVE = 100'000 };
    return obstacles->cells_seen > MOST_CELLS_IN_A_MOVE;
}

/* How far `box` goes along `step` before it touches `other`; negative if it is past that point. */
static int gap(Box box, Point step, Box other)
{
    if (step.x) {
        return step.x > 0 ? other.left - box.right : box.left - other.right;
    }
    return step.y > 0 ? other.top - box.bottom : box.top - other.bottom;
}

/* The ground that `box` newly covers on its way. */
static Box path_ahead(Box box, Point step, int distance)
{
    if (step.x) {
        return box_at(step.x > 0 ? box.right : box.left - distance, box.top, distance,
                      box_height(box));
    }
    return box_at(box.left, step.y > 0 ? box.bottom : box.top - distance, box_width(box), distance);
}

static bool meet(Sweep *sweep, Box obstacle)
{
    int room = gap(sweep->box, sweep->step, obstacle);
    /* What the mover already overlaps does not stop him here, so nothing can trap him. */
    if (room < 0 || room > sweep->room) {
        return false;
    }
    if (!sweep->stopped || room < sweep->room) {
        sweep->stoppers = obstacle;
        sweep->bumped = nullptr;
    }
    sweep->stoppers = box_union(sweep->stoppers, obstacle);
    sweep->room = room;
    sweep->stopped = true;
    return true;
}

static bool meet_actor(Actor *actor, void *context)
{
    Sweep *sweep = context;
    if (obstacles_is_solid(sweep->obstacles, actor) && meet(sweep, actor_box(actor)) &&
        (!sweep->bumped || actor->id > sweep->bumped->id)) {
        sweep->bumped = actor;
    }
    return false;
}

/* Goes from near to far, so that no page 2 behind the first wall is asked. */
static void meet_walls(Sweep *sweep, Box path)
{
    const World *world = sweep->obstacles->world;
    Box cells = world_cells_under(world, path);
    Point step = sweep->step;
    int depth = step.x ? box_width(cells) : box_height(cells);
    int breadth = step.x ? box_height(cells) : box_width(cells);
    Point first = {step.x < 0 ? cells.right - 1 : cells.left,
                   step.y < 0 ? cells.bottom - 1 : cells.top};
    for (int along = 0; along < depth; along++) {
        for (int across = 0; across < breadth; across++) {
            Point cell = {first.x + (step.x ? step.x * along : across),
                          first.y + (step.y ? step.y * along : across)};
            if (gap(sweep->box, step, world_cell_box(world, cell)) > sweep->room) {
                return;
            }
            Box wall = obstacles_wall(sweep->obstacles, cell, step);
            if (!box_is_empty(wall) && boxes_overlap(wall, path)) {
                meet(sweep, wall);
            }
        }
    }
}

static Sweep sweep_actors(Obstacles *obstacles, Box box, Point step, int distance)
{
    Sweep sweep = {.obstacles = obstacles, .box = box, .step = step, .room = distance};
    actor_grid_find(&obstacles->world->actors, path_ahead(box, step, distance), meet_actor, &sweep);
    return sweep;
}

/* A floor has no corner to be eased around, so it leaves `stoppers` empty. */
static void meet_floors(Sweep *sweep)
{
    const Obstacles *obstacles = sweep->obstacles;
    int room = floors_room(obstacles->world, obstacles->mover, box_centre(sweep->box), sweep->step,
                           sweep->room);
    if (room < sweep->room) {
        sweep->room = room;
        sweep->stopped = true;
        sweep->stoppers = (Box){};
        sweep->bumped = nullptr;
    }
}

static Sweep sweep_all(Obstacles *obstacles, Box box, Point step, int distance)
{
    Sweep sweep = sweep_actors(obstacles, box, step, distance);
    meet_floors(&sweep);
    meet_walls(&sweep, path_ahead(box, step, distance));
    return sweep;
}

static int64_t area(Box box)
{
    return box_is_empty(box) ? 0 : (int64_t)box_width(box) * box_height(box);
}

/* How a box lies in the walls, as they are to a mover going along `step`. */
typedef struct Overlap {
    int64_t area;
    int depth; /* How far it must go to be past them all. */
} Overlap;

static Overlap overlap_of(Obstacles *obstacles, Box box, Point step)
{
    Box cells = world_cells_under(obstacles->world, box);
    Overlap overlap = {};
    for (int y = cells.top; y < cells.bottom; y++) {
        for (int x = cells.left; x < cells.right; x++) {
            Box wall = obstacles_wall(obstacles, (Point){x, y}, step);
            int64_t shared = area(box_intersection(box, wall));
            overlap.area += shared;
            if (shared > 0) {
                overlap.depth = max_int(overlap.depth, -gap(box, point_times(step, -1), wall));
            }
        }
    }
    return overlap;
}

static Box ground_of(const World *world)
{
    return box_at(0, 0, world->map->width * world->cell.x, world->map->height * world->cell.y);
}

/* How far a straight walk out of the walls is; INT_MAX if the way leads off the map. */
static int distance_out(Obstacles *obstacles, Box box, Point step)
{
    Box ground = ground_of(obstacles->world);
    for (int distance = max_int(gap(box, step, ground), 0);;) {
        Box there = box_moved(box, point_times(step, distance));
        if (gap(there, point_times(step, -1), ground) >= 0 || is_spent(obstacles)) {
            return INT_MAX;
        }
        int depth = overlap_of(obstacles, there, step).depth;
        if (depth == 0) {
            return distance;
        }
        distance += depth;
    }
}

/* Whether a mover who is in a wall may go on by `distance`. */
static bool leads_out(Obstacles *obstacles, Box box, Point step, int distance)
{
    int64_t before = overlap_of(obstacles, box, step).area;
    int64_t after = overlap_of(obstacles, box_moved(box, point_times(step, distance)), step).area;
    if (after < before) {
        return true;
    }
    /* With no way out at all he may roam the walls, but not away from the map. */
    if (gap(box, point_times(step, -1), ground_of(obstacles->world)) >= -distance) {
        return false;
    }
    int nearest = INT_MAX;
    for (Direction way = DIRECTION_DOWN; way <= DIRECTION_UP; way++) {
        nearest = min_int(nearest, distance_out(obstacles, box, direction_step(way)));
    }
    /* At 0 this is a one-way wall, which he is free to leave another way. */
    if (nearest == 0) {
        return false;
    }
    return (after == before && before < area(box)) || distance_out(obstacles, box, step) <= nearest;
}

/* In a wall he goes in short strides, each of which must lead out, and none past a way out. */
static Sweep advance(Obstacles *obstacles, Box box, Point step, int distance)
{
    int longest = max_int(SUBPIXELS, min_int(box_width(box), box_height(box)) / 8);
    int gone = 0;
    for (int depth; gone < distance && (depth = overlap_of(obstacles, box, step).depth) > 0;) {
        int stride = min_int(min_int(distance - gone, longest), depth);
        Sweep sweep = sweep_actors(obstacles, box, step, stride);
        if (sweep.stopped || !leads_out(obstacles, box, step, stride) || is_spent(obstacles)) {
            return (Sweep){.room = gone, .stopped = true, .bumped = sweep.bumped};
        }
        box = box_moved(box, point_times(step, stride));
        gone += stride;
    }
    Sweep sweep = gone < distance ? sweep_all(obstacles, box, step, distance - gone) : (Sweep){};
    sweep.room += gone;
    return sweep;
}

/* The corner pass: how far to slide, at most `allowance`, toward a gap that is nearly in line. */
static Point ease(Obstacles *obstacles, Box box, const Sweep *blocked, int allowance)
{
    if (box_is_empty(blocked->stoppers)) {
        return (Point){};
    }
    Point side = {abs(blocked->step.y), abs(blocked->step.x)};
    int half = (side.x ? box_width(box) : box_height(box)) / 2;
    for (int tries = 0; tries < 2; tries++, side = point_times(side, -1)) {
        int clipped = -gap(box, point_times(side, -1), blocked->stoppers);
        if (clipped < half && !sweep_all(obstacles, box, side, clipped).stopped &&
            !sweep_all(obstacles, box_moved(box, point_times(side, clipped)), blocked->step, 1)
                 .stopped) {
            return point_times(side, min_int(clipped, allowance));
        }
    }
    return (Point){};
}

/* `move` is along one axis. Returns whether something stopped it. */
static bool move_along(Obstacles *obstacles, Correction *result, Point move, Corners corners)
{
    int distance = abs(move.x + move.y);
    if (distance == 0) {
        return false;
    }
    Point step = point_sign(move);
    Box box = box_around(result->centre, obstacles->mover->half);
    Sweep sweep = advance(obstacles, box, step, distance);
    Point gone = point_times(step, sweep.room);
    Point slide = {};
    if (sweep.stopped && corners == CORNERS_EASE) {
        slide = ease(obstacles, box_moved(box, gone), &sweep, distance - sweep.room);
    }
    result->centre.x += gone.x + slide.x;
    result->centre.y += gone.y + slide.y;
    if (sweep.bumped) {
        result->bumped = sweep.bumped;
    }
    return sweep.stopped;
}

static Point part_of(Point move, int part, int parts)
{
    return (Point){(int)((int64_t)move.x * part / parts), (int)((int64_t)move.y * part / parts)};
}

Correction walls_correct(World *world, Actor *mover, Point move, Corners corners)
{
    move = point_clamp(move, LIMIT_SIZE);
    Obstacles obstacles;
    obstacles_begin(&obstacles, world, mover);
    Box box = actor_box(mover);
    if (mover->through || obstacles_none_in(&obstacles, box_union(box, box_moved(box, move)))) {
        return (Correction){.centre = point_plus(mover->centre, move)};
    }

    /* A long diagonal goes in parts, so that it follows its line and not two sides of a square. */
    int parts = 1 + min_int(abs(move.x), abs(move.y)) / (min_int(world->cell.x, world->cell.y) / 2);
    if (move.x && move.y) {
        corners = CORNERS_STOP;
    }
    Correction result = {.centre = mover->centre};
    for (int part = 0; part < parts && !is_spent(&obstacles); part++) {
        Point from = part_of(move, part, parts);
        Point to = part_of(move, part + 1, parts);
        result.blocked_x |= move_along(&obstacles, &result, (Point){to.x - from.x, 0}, corners);
        result.blocked_y |= move_along(&obstacles, &result, (Point){0, to.y - from.y}, corners);
    }
    return result;
}

bool walls_way_is_clear(World *world, Actor *mover, Point from, Point move)
{
    Obstacles obstacles;
    obstacles_begin(&obstacles, world, mover);
    Point step = point_sign(move);
    return mover->through ||
           !sweep_all(&obstacles, box_around(from, mover->half), step, abs(move.x + move.y))
                .stopped;
}

static bool is_solid(Actor *actor, void *obstacles)
{
    return obstacles_is_solid(obstacles, actor);
}

bool walls_have_room(World *world, Actor *mover, Point centre, Point step)
{
    Obstacles obstacles;
    obstacles_begin(&obstacles, world, mover);
    Box box = box_around(centre, mover->half);
    return mover->through || (overlap_of(&obstacles, box, step).area == 0 &&
                              !actor_grid_find(&world->actors, box, is_solid, &obstacles));
}
