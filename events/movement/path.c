/* A*. Every step costs 1 and changes the estimate by 1, so a neighbour's total is either the same
 * or 2 more: two stacks do the work of a priority queue. */
#include "events/movement/path.h"

#include <stdlib.h>
#include <string.h>

#include "events/movement/movement.h"
#include "events/movement/stations.h"
#include "events/movement/step.h"
#include "maps/walls.h"

/* The search stays in a square around the start, so that a byte can name a column or a row. */
enum { SIDE = 256, MIDDLE = SIDE / 2, STACK_SIZE = 3 * MAX_SEARCHED + 4, START = DIRECTION_UP + 1 };

typedef struct Itinerary {
    int capacity;
    int count;
    Point corners[]; /* The next one is last. */
} Itinerary;

typedef struct Node {
    uint8_t x, y;
    uint8_t came; /* The direction of the step into it, or START. */
} Node;

typedef struct PathSearch {
    uint8_t came[SIDE][SIDE]; /* 0 until it is reached. */
    Node stacks[2][STACK_SIZE];
    int counts[2];
    int current;  /* Which stack has the lower total. */
    Point origin; /* The station of node 0, 0. */
} PathSearch;

static Point position_of(Game *game, const Actor *actor, Node node)
{
    Point origin = game->movement->search->origin;
    return station_position(&game->world, actor, (Point){origin.x + node.x, origin.y + node.y});
}

static int estimate(const PathSearch *search, int x, int y, const Goal *goal)
{
    return abs(search->origin.x + x - goal->station.x) +
           abs(search->origin.y + y - goal->station.y);
}

bool path_is_at(const World *world, const Actor *actor, Point centre, const Goal *goal)
{
    if (box_is_empty(goal->beside)) {
        Point there = station_position(world, actor, goal->station);
        return station_leaves_y_to_gravity(world, actor)
                   ? centre.x == there.x && station_shares_row(world, centre, there)
                   : points_equal(centre, there);
    }
    Point half = actor->half;
    Point reach = point_plus(half, world->cell);
    /* The gap must be less than a tile, and the two must be in line. */
    return boxes_overlap(box_around(centre, (Point){reach.x, half.y}), goal->beside) ||
           boxes_overlap(box_around(centre, (Point){half.x, reach.y}), goal->beside);
}

static void push_neighbours(PathSearch *search, Node node, const Goal *goal)
{
    int here = estimate(search, node.x, node.y, goal);
    /* Straight on is pushed last and so tried first, which makes for few turns. */
    for (int i = 0; i < DIRECTION_UP; i++) {
        int way = (node.came + i) % DIRECTION_UP + 1;
        Point step = direction_step((Direction)way);
        Point next = {node.x + step.x, node.y + step.y};
        if (box_holds(box_at(0, 0, SIDE, SIDE), next) && !search->came[next.y][next.x]) {
            int stack = search->current ^ (estimate(search, next.x, next.y, goal) > here);
            search->stacks[stack][search->counts[stack]++] =
                (Node){(uint8_t)next.x, (uint8_t)next.y, (uint8_t)way};
        }
    }
}

static bool pop(PathSearch *search, Node *node)
{
    search->current ^= search->counts[search->current] == 0;
    if (search->counts[search->current] == 0) {
        return false;
    }
    *node = search->stacks[search->current][--search->counts[search->current]];
    return true;
}

static Node previous(const PathSearch *search, Node node)
{
    Point step = direction_step((Direction)node.came);
    Node before = {(uint8_t)(node.x - step.x), (uint8_t)(node.y - step.y), 0};
    before.came = search->came[before.y][before.x];
    return before;
}

/* Pits and water are no walls to the hero, but he is led only through the kind that he is in, or
 * is sent to. */
static bool is_shunned(const World *world, const Actor *actor, Point place, const Goal *goal)
{
    if (actor->id != HERO_ID || actor->through) {
        return false;
    }
    int terrain = world_terrain(world, world_cell_at(world, place));
    const TerrainKind *kind = relief_kind(world, terrain);
    return kind && kind->hazard && terrain != world_terrain(world, goal->station) &&
           terrain != world_terrain(world, world_cell_at(world, actor->centre));
}

static bool can_enter(Game *game, Actor *actor, Node node, const Goal *goal)
{
    World *world = &game->world;
    Point step = direction_step((Direction)node.came);
    return !is_shunned(world, actor, position_of(game, actor, node), goal) &&
           walls_way_is_clear(world, actor,
                              position_of(game, actor, previous(game->movement->search, node)),
                              (Point){step.x * world->cell.x, step.y * world->cell.y});
}

/* Returns the node at the goal, or else the nearest one reached. */
static Node explore(Game *game, Actor *actor, const Goal *goal)
{
    PathSearch *search = game->movement->search;
    Node best = {MIDDLE, MIDDLE, START};
    Node node = best;
    int reached = 0;
    do {
        if (node.came != START &&
            (search->came[node.y][node.x] || !can_enter(game, actor, node, goal))) {
            continue;
        }
        reached++;
        game->movement->searched++;
        search->came[node.y][node.x] = node.came;
        if (path_is_at(&game->world, actor, position_of(game, actor, node), goal)) {
            return node;
        }
        if (estimate(search, node.x, node.y, goal) < estimate(search, best.x, best.y, goal)) {
            best = node;
        }
        push_neighbours(search, node, goal);
    } while (reached < goal->effort && pop(search, &node));
    return best;
}

static size_t path_size(int capacity)
{
    return sizeof(Itinerary) + (size_t)capacity * sizeof(Point);
}

static Itinerary *trace_back(Game *game, const Actor *actor, Node end, int horizon)
{
    const PathSearch *search = game->movement->search;
    int length = 0;
    for (Node node = end; node.came != START; node = previous(search, node)) {
        length++;
    }
    for (; length > horizon; length--) {
        end = previous(search, end);
    }
    Itinerary *path = arena_new(game->arena, path_size(length + 1));
    path->capacity = length + 1;
    path->corners[path->count++] = position_of(game, actor, end);
    for (Node node = end; node.came != START; node = previous(search, node)) {
        Node before = previous(search, node);
        if (before.came != node.came && before.came != START) {
            path->corners[path->count++] = position_of(game, actor, before);
        }
    }
    return path;
}

bool path_may_plan(const Game *game)
{
    return game->movement->searched < MAX_SEARCHED;
}

void path_plan(Game *game, Actor *actor, const Goal *goal)
{
    enum { COST_OF_CLEARING = 16 };
    Movement *movement = game->movement;
    if (!movement->search) {
        movement->search = arena_new(game->arena, sizeof(PathSearch));
    }
    PathSearch *search = movement->search;
    Point start = station_nearest(&game->world, actor);
    memset(search->came, 0, sizeof search->came);
    movement->searched += COST_OF_CLEARING;
    search->counts[0] = search->counts[1] = 0;
    search->origin = (Point){start.x - MIDDLE, start.y - MIDDLE};
    Node end = explore(game, actor, goal);
    Point there = position_of(game, actor, end);
    Mover *mover = mover_of(game, actor);
    path_drop(game, mover);
    if (end.came != START || path_is_at(&game->world, actor, there, goal)) {
        mover->path = trace_back(game, actor, end, goal->horizon);
    }
}

bool path_next(Game *game, Mover *mover, Point *corner)
{
    if (!mover->path) {
        return false;
    }
    *corner = mover->path->corners[--mover->path->count];
    if (mover->path->count == 0) {
        path_drop(game, mover);
    }
    return true;
}

void path_drop(Game *game, Mover *mover)
{
    if (mover->path) {
        arena_free(game->arena, mover->path, path_size(mover->path->capacity));
    }
    mover->path = nullptr;
}
