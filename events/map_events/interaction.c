#include "events/map_events/interaction.h"

#include <stdlib.h>

#include "events/actors.h"
#include "events/args.h"
#include "events/map_events/map_events.h"
#include "events/movement/step.h"

enum { MAX_COUNTERS = 3 };

typedef struct Facing {
    const Actor *from;
    Point step;
    Event *best;
    int best_distance;
} Facing;

static bool consider_faced(Actor *actor, void *context)
{
    Facing *facing = context;
    Event *event = event_of(actor);
    if (!event || actor == facing->from || event->page->run == LUA_NOREF ||
        event->page->trigger != TRIGGER_ACTION) {
        return false;
    }
    Point step = facing->step;
    int distance = step.x * (actor->centre.x - facing->from->centre.x) +
                   step.y * (actor->centre.y - facing->from->centre.y) -
                   abs(step.x) * actor->half.x - abs(step.y) * actor->half.y;
    if (!facing->best || distance < facing->best_distance ||
        (distance == facing->best_distance && actor->id > facing->best->actor.id)) {
        facing->best = event;
        facing->best_distance = distance;
    }
    return false;
}

static bool is_counter(Actor *actor, void *)
{
    return event_of(actor) && event_of(actor)->page->counter;
}

/* The ground that `box` covers from `near` to `far` subpixels along `step`. */
static Box ahead(Box box, Point step, int near, int far)
{
    return box_union(box_moved(box, point_times(step, near)),
                     box_moved(box, point_times(step, far)));
}

/* Straight ahead comes first, then what is ahead of any part of the box, then what is underfoot. */
static Event *find_faced(const World *world, const Actor *actor)
{
    Facing facing = {.from = actor, .step = direction_step(actor->direction)};
    Point step = facing.step;
    int tile = step.x ? world->cell.x : world->cell.y;
    int edge = step.x ? actor->half.x : actor->half.y;
    int reach = max_int(tile, edge + 1);
    Box line = box_at(actor->centre.x, actor->centre.y, 1, 1);
    Box front =
        box_around(actor->centre, (Point){step.x ? 1 : actor->half.x, step.y ? 1 : actor->half.y});
    int far = reach;
    for (int i = 0; i < MAX_COUNTERS && actor_grid_find(&world->actors, ahead(line, step, far, far),
                                                        is_counter, nullptr);
         i++) {
        far += tile;
    }
    const Box probes[] = {ahead(line, step, edge, far), ahead(front, step, edge, reach),
                          actor_box(actor)};
    for (int i = 0; i < COUNT_OF(probes) && !facing.best; i++) {
        actor_grid_find(&world->actors, probes[i], consider_faced, &facing);
    }
    return facing.best;
}

static int method_faced_event(lua_State *lua)
{
    Event *faced = find_faced(&game_of(lua)->world, actors_check(lua, 1));
    actors_push(lua, faced ? &faced->actor : nullptr);
    return 1;
}

/* It turns back when its script ends, unless something else has turned it by then. */
static void turn_to_hero(Game *game, Event *event)
{
    Actor *actor = &event->actor;
    const Actor *hero = &game->world.hero;
    Direction before = actor->direction;
    step_face(game, actor, point_minus(hero->centre, actor->centre));
    event->turned_from = before;
}

static int method_start(lua_State *lua)
{
    Game *game = game_of(lua);
    Event *event = event_of(actors_check(lua, 1));
    bool started = event && event_start(game, event);
    if (started && event->page->trigger == TRIGGER_ACTION && event->actor.look.image) {
        turn_to_hero(game, event);
    }
    lua_pushboolean(lua, started);
    return 1;
}

void interaction_open(Game *game)
{
    static const luaL_Reg methods[] = {
        {"faced_event", method_faced_event}, {"start", method_start}, {nullptr, nullptr}};
    args_register(game->lua, "Actor", methods);
}
