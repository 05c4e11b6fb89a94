/* The commands that find events and run their pages. */
#include <stdlib.h>
#include <string.h>

#include "events/actors.h"
#include "events/args.h"
#include "events/json_value.h"
#include "events/map_events/map_events.h"

/* By id, by name or by handle. NULL if the map has none such. */
static Event *find_event(lua_State *lua, int index)
{
    const EventList *all = &game_of(lua)->map_events->all;
    if (lua_type(lua, index) == LUA_TUSERDATA) {
        return event_of(actors_check(lua, index));
    }
    if (lua_type(lua, index) != LUA_TSTRING) {
        return event_list_find(all, args_int(lua, index, INT32_MIN, INT32_MAX));
    }
    const char *name = args_text(lua, index);
    for (int i = 0; i < all->count; i++) {
        if (strcmp(all->events[i]->source->name, name) == 0) {
            return all->events[i];
        }
    }
    return NULL;
}

static int push_event(lua_State *lua, Event *event)
{
    if (event) {
        actors_push(lua, &event->actor);
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

static int command_find_event(lua_State *lua)
{
    return push_event(lua, find_event(lua, 1));
}

static int command_call_page(lua_State *lua)
{
    Event *event = find_event(lua, 1);
    int number = args_int(lua, 2, 1, MAX_PAGES);
    /* As in RPG Maker, a missing event or page is skipped, so a loop may try any tile. */
    if (!event || event_page(event, number)->run == LUA_NOREF) {
        return 0;
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, event_page(event, number)->run);
    lua_replace(lua, 1);
    actors_push(lua, &event->actor);
    lua_replace(lua, 2);
    if (number == PAGE_WALL && lua_gettop(lua) == 2) {
        actors_push(lua, &game_of(lua)->world.hero);
        lua_pushinteger(lua, 0);
        lua_pushinteger(lua, 0);
    }
    return task_call_nested(lua);
}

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

/* Straight ahead comes first, then what is ahead of any part of the box, then what is underfoot. */
static int method_faced_event(lua_State *lua)
{
    const World *world = &game_of(lua)->world;
    const Actor *actor = actors_check(lua, 1);
    Facing facing = {.from = actor, .step = direction_step(actor->direction)};
    Point reach = {facing.step.x * max_int(world->cell.x, actor->half.x + 1),
                   facing.step.y * max_int(world->cell.y, actor->half.y + 1)};
    Point edge = {facing.step.x * actor->half.x, facing.step.y * actor->half.y};
    Box line = box_at(actor->centre.x, actor->centre.y, 1, 1);
    Box front = box_around(actor->centre, (Point){facing.step.x ? 1 : actor->half.x,
                                                  facing.step.y ? 1 : actor->half.y});
    const Box probes[] = {box_union(box_moved(line, edge), box_moved(line, reach)),
                          box_union(box_moved(front, edge), box_moved(front, reach)),
                          actor_box(actor)};
    for (int i = 0; i < COUNT_OF(probes) && !facing.best; i++) {
        actor_grid_find(&world->actors, probes[i], consider_faced, &facing);
    }
    return push_event(lua, facing.best);
}

static int method_start(lua_State *lua)
{
    Event *event = event_of(actors_check(lua, 1));
    lua_pushboolean(lua, event && event_start(game_of(lua), event));
    return 1;
}

static void push_name(lua_State *lua, Actor *actor)
{
    lua_pushstring(lua, event_of(actor) ? event_of(actor)->source->name : "hero");
}

static void push_page(lua_State *lua, Actor *actor)
{
    lua_pushinteger(lua, event_of(actor) ? event_of(actor)->page_number : 0);
}

static void push_properties(lua_State *lua, Actor *actor)
{
    if (event_of(actor) && event_of(actor)->source->properties) {
        json_value_push(lua, event_of(actor)->source->properties);
    } else {
        lua_newtable(lua);
    }
}

void event_commands_open(Game *game)
{
    static const luaL_Reg commands[] = {
        {"find_event", command_find_event}, {"call_page", command_call_page}, {NULL, NULL}};
    static const luaL_Reg methods[] = {
        {"faced_event", method_faced_event}, {"start", method_start}, {NULL, NULL}};
    static const ActorField fields[] = {{"name", push_name, NULL},
                                        {"page", push_page, NULL},
                                        {"properties", push_properties, NULL},
                                        {NULL, NULL, NULL}};
    args_register(game->lua, NULL, commands);
    args_register(game->lua, "Actor", methods);
    actors_add_fields(game->lua, fields);
}
