#include "events/movement/lane.h"

#include "maps/obstacles.h"

bool lane_open(Lane *lane, World *world, Actor *actor, Point target)
{
    Point from = actor->centre;
    Box cells =
        world_cells_under(world, box_union(actor_box(actor), box_around(target, actor->half)));
    lane_close(lane, actor);
    if ((from.x != target.x && from.y != target.y) || box_width(cells) + box_height(cells) != 3) {
        return false;
    }
    Point first = {cells.left, cells.top};
    Point last = {cells.right - 1, cells.bottom - 1};
    Obstacles obstacles;
    obstacles_begin(&obstacles, world, actor);
    if (!obstacles_none_in(&obstacles,
                           box_union(world_cell_box(world, first), world_cell_box(world, last)))) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(lane->claims); i++) {
        Point cell = i == 0 ? first : last;
        lane->claims[i] = actor_grid_claim(&world->actors, actor, cell, world->cell);
        lane->places[i] = cell.y * world->map->width + cell.x;
        lane->terrains[i] = world->terrain[lane->places[i]];
    }
    actor->has_claims = true;
    return true;
}

void lane_prefetch(const World *world, const Actor *actor)
{
    Point cell = world_cell_at(world, actor->centre);
    for (int y = cell.y - 1; y <= cell.y + 1; y++) {
        if (box_holds(world_all_cells(world), (Point){cell.x, y})) {
            __builtin_prefetch(&world->terrain[y * world->map->width + cell.x]);
        }
    }
    actor_grid_prefetch(&world->actors, actor->centre);
}

void lane_close(Lane *lane, Actor *actor)
{
    if (lane->claims[0]) {
        actor_grid_release(lane->claims[0], actor);
        actor_grid_release(lane->claims[1], actor);
    }
    lane->claims[0] = nullptr;
    lane->frames = 0;
    actor->has_claims = false;
}
