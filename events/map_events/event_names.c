#include "events/map_events/event_names.h"

#include "events/map_events/map_events.h"

static Event *first_named(Game *game, const char *name)
{
    lua_State *lua = game->lua;
    luaL_checkstack(lua, 3, nullptr);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, game->map_events->names);
    lua_getfield(lua, -1, name);
    Event *event = lua_touserdata(lua, -1);
    lua_pop(lua, 2);
    return event;
}

static void set_first_named(Game *game, const char *name, Event *event)
{
    lua_State *lua = game->lua;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, game->map_events->names);
    if (event) {
        lua_pushlightuserdata(lua, event);
    } else {
        lua_pushnil(lua);
    }
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

void event_names_add(Game *game, Event *event)
{
    if (!game->map_events->names || !event->source->name[0]) {
        return;
    }
    Event *first = first_named(game, event->source->name);
    if (!first) {
        set_first_named(game, event->source->name, event);
    }
    event->next_namesake = first ? first : event;
    event->previous_namesake = first ? first->previous_namesake : event;
    event->next_namesake->previous_namesake = event->previous_namesake->next_namesake = event;
}

void event_names_remove(Game *game, Event *event)
{
    Event *next = event->next_namesake;
    if (!next) {
        return;
    }
    if (first_named(game, event->source->name) == event) {
        set_first_named(game, event->source->name, next == event ? nullptr : next);
    }
    next->previous_namesake = event->previous_namesake;
    event->previous_namesake->next_namesake = next;
}

void event_names_forget(Game *game)
{
    if (game->map_events->names) {
        luaL_unref(game->lua, LUA_REGISTRYINDEX, game->map_events->names);
    }
    game->map_events->names = 0;
}

Event *event_by_name(Game *game, const char *name)
{
    MapEvents *events = game->map_events;
    if (!events->names) {
        luaL_checkstack(game->lua, 2, nullptr);
        lua_newtable(game->lua);
        events->names = luaL_ref(game->lua, LUA_REGISTRYINDEX);
        for (int i = 0; i < events->all.count; i++) {
            if (!events->all.events[i]->erased) {
                event_names_add(game, events->all.events[i]);
            }
        }
    }
    return first_named(game, name);
}
