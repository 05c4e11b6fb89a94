#include "maps/obstacles.h"

#include "maps/floors.h"
#include "maps/relief.h"

void obstacles_begin(Obstacles *obstacles, World *world, Actor *mover)
{
    obstacles->world = world;
    obstacles->mover = mover;
    obstacles->cells_seen = obstacles->answer_count = 0;
}

/* A platform only stops what began its move above it, so nothing is ever inside one. */
static bool is_above(const Actor *mover, int top)
{
    return mover->centre.y + mover->half.y <= top;
}

/* Whether the first cell past a ledge, however thick that is, is no wall. */
static bool has_landing(const World *world, Point cell, Direction ledge)
{
    for (; box_holds(world_all_cells(world), cell);
         cell = point_plus(cell, direction_step(ledge))) {
        const TerrainKind *kind = relief_kind(world, world_terrain(world, cell));
        if (!kind || kind->ledge != ledge) {
            break;
        }
    }
    return world_terrain(world, cell) < TERRAIN_WALL;
}

static bool kind_blocks(const Obstacles *obstacles, const TerrainKind *kind, Point cell, Point step)
{
    const World *world = obstacles->world;
    const Actor *mover = obstacles->mover;
    bool bold = mover->bold || mover->id == HERO_ID;
    if (kind->height) {
        return kind->height > mover->z + STEP_HEIGHT;
    }
    if (kind->platform) {
        return relief_is_side_view(world) && is_above(mover, cell.y * world->cell.y);
    }
    if (kind->ledge) {
        return !bold || !points_equal(step, direction_step(kind->ledge)) ||
               !has_landing(world, cell, kind->ledge);
    }
    return kind->hazard ? !bold : world_terrain(world, cell) >= TERRAIN_WALL;
}

static inline bool terrain_blocks(const Obstacles *obstacles, Point cell, Point step)
{
    int terrain = world_terrain(obstacles->world, cell);
    const TerrainKind *kind = relief_kind(obstacles->world, terrain);
    if (kind && box_holds(world_all_cells(obstacles->world), cell)) {
        return kind_blocks(obstacles, kind, cell, step);
    }
    return terrain >= TERRAIN_WALL;
}

bool obstacles_is_solid(const Obstacles *obstacles, const Actor *actor)
{
    const Actor *mover = obstacles->mover;
    if (actor == mover || actor->asked) {
        return false;
    }
    if (!actor->solid) {
        return actor->platform && relief_is_side_view(obstacles->world) &&
               is_above(mover, actor->centre.y - actor->half.y);
    }
    if (actor->id == HERO_ID) {
        return !mover->passes_hero;
    }
    return !actor->height || (actor_top(actor) > mover->z + STEP_HEIGHT &&
                              actor->z < mover->z + actor_stature(mover));
}

static bool may_block(Actor *actor, void *mover)
{
    return (actor->solid || actor->asked || actor->platform) && actor != mover;
}

bool obstacles_none_in(const Obstacles *obstacles, Box box)
{
    Box cells = world_cells_under(obstacles->world, box);
    for (int y = cells.top; y < cells.bottom; y++) {
        for (int x = cells.left; x < cells.right; x++) {
            if (terrain_blocks(obstacles, (Point){x, y}, (Point){})) {
                return false;
            }
        }
    }
    return floors_are_flat(obstacles->world, box) &&
           !actor_grid_find(&obstacles->world->actors, box, may_block, obstacles->mover);
}

typedef struct AskedSearch {
    const Actor *mover;
    int after_id;
    Actor *next;
    bool any_solid;
} AskedSearch;

static bool consider_asked(Actor *actor, void *context)
{
    AskedSearch *search = context;
    if (actor->asked && actor != search->mover && actor->id > search->after_id) {
        search->any_solid |= actor->solid;
        if (!search->next || actor->id < search->next->id) {
            search->next = actor;
        }
    }
    return false;
}

/* Searches afresh for each page 2, because one may move events. */
static AskedSearch find_asked(const Obstacles *obstacles, Box box, int after_id)
{
    AskedSearch search = {.mover = obstacles->mover, .after_id = after_id};
    actor_grid_find(&obstacles->world->actors, box, consider_asked, &search);
    return search;
}

/* Events that share a cell answer in order of id, each seeing the answer so far. */
static Box ask_events(Obstacles *obstacles, AskedSearch search, Point cell, Point step)
{
    World *world = obstacles->world;
    Box whole = world_cell_box(world, cell);
    bool walled = terrain_blocks(obstacles, cell, step);
    WallQuestion question = {obstacles->mover, cell, step, walled || search.any_solid};
    Box claimed = actor_box(search.next);
    for (; search.next; search = find_asked(obstacles, whole, search.next->id)) {
        claimed = box_union(claimed, actor_box(search.next));
        question.is_wall = world->ask(world->ask_context, search.next, question);
    }
    if (!question.is_wall) {
        return (Box){};
    }
    return walled ? whole : box_intersection(whole, claimed);
}

Box obstacles_wall(Obstacles *obstacles, Point cell, Point step)
{
    obstacles->cells_seen++;
    for (int i = 0; i < obstacles->answer_count; i++) {
        const struct Answer *answer = &obstacles->answers[i];
        if (points_equal(answer->cell, cell) && points_equal(answer->step, step)) {
            return answer->wall;
        }
    }
    Box whole = world_cell_box(obstacles->world, cell);
    AskedSearch search = find_asked(obstacles, whole, HERO_ID);
    if (!search.next || !box_holds(world_all_cells(obstacles->world), cell)) {
        return terrain_blocks(obstacles, cell, step) ? whole : (Box){};
    }
    Box wall = ask_events(obstacles, search, cell, step);
    if (obstacles->answer_count < REMEMBERED_ANSWERS) {
        obstacles->answers[obstacles->answer_count++] = (struct Answer){cell, step, wall};
    }
    return wall;
}

static bool is_solid_event(Actor *actor, void *obstacles)
{
    return actor->id != HERO_ID && obstacles_is_solid(obstacles, actor);
}

bool obstacles_fill(Obstacles *obstacles, Point cell, Point step)
{
    const World *world = obstacles->world;
    return !box_is_empty(obstacles_wall(obstacles, cell, step)) ||
           actor_grid_find(&world->actors, world_cell_box(world, cell), is_solid_event, obstacles);
}
