#include "events/map_events/event_loads.h"

#include <string.h>

#include "events/actors.h"
#include "events/args.h"
#include "events/json_value.h"
#include "events/kit/machine_saves.h"
#include "events/map_events/event_labels.h"
#include "events/map_events/map_events.h"
#include "events/map_events/spawn.h"

/* Arguments: the handle and its fields. */
static int restore_fields(lua_State *lua)
{
    Game *game = game_of(lua);
    Actor *actor = actors_check(lua, 1);
    Point start = actor->centre;
    luaL_checktype(lua, 2, LUA_TTABLE);
    actors_set_fields(lua, 1, 2);
    const World *world = &game->world;
    if (!actor->through &&
        world_terrain(world, world_cell_at(world, actor->centre)) >= TERRAIN_WALL) {
        actors_move_to(game, actor, start);
    }
    return 0;
}

/* Arguments: the fields, the script and the options. */
static int respawn(lua_State *lua)
{
    lua_pushcfunction(lua, restore_fields);
    lua_pushcfunction(lua, event_spawn);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, 1);
    lua_pushvalue(lua, 3);
    lua_call(lua, 3, 1);
    lua_pushvalue(lua, 1);
    lua_call(lua, 2, 0);
    return 0;
}

/* The game may have lost a script or a picture since, which is no reason to refuse the save. */
static void try_restoring(Game *game, const char *name, int arguments)
{
    if (lua_pcall(game->lua, arguments, 0, 0) != LUA_OK) {
        library_report(game->library, SEVERITY_WARNING, "the save: warning: %s is not restored: %s",
                       name, lua_tostring(game->lua, -1));
        lua_pop(game->lua, 1);
    }
}

/* The table at `ids` gets each event's id, by label. */
static void load_changes(Game *game, Json changed, int ids)
{
    lua_State *lua = game->lua;
    const Map *map = game->world.map;
    event_labels_push_keys(lua, map);
    /* As a table, which finds a key without a search. */
    json_value_push(lua, json_first_member(changed).node ? changed.node : nullptr);
    int changes = lua_gettop(lua);
    for (int i = 0; i < map->event_count; i++, lua_settop(lua, changes)) {
        lua_rawgeti(lua, changes - 1, i + 1);
        const char *key = lua_tostring(lua, -1);
        lua_pushinteger(lua, map->events[i].id);
        lua_setfield(lua, ids, key);
        Event *event = event_by_id(game, map->events[i].id);
        if (!event || !field_push(lua, changes, key)) {
            continue;
        }
        if (lua_toboolean(lua, -1)) {
            lua_pushcfunction(lua, restore_fields);
            actors_push(lua, &event->actor);
            lua_pushvalue(lua, -3);
            try_restoring(game, key, 2);
        } else {
            event_erase(game, event);
        }
    }
    lua_pop(lua, 2);
}

static void load_spawned(Game *game, Json list, int ids)
{
    lua_State *lua = game->lua;
    int label = 1;
    for (Json item = json_first(list); item.node; item = json_next(item), label++) {
        int before = game->map_events->last_id;
        lua_pushcfunction(lua, respawn);
        json_value_push(lua, json_get(item, "fields").node);
        lua_pushstring(lua, json_text_or(json_get(item, "script"), nullptr));
        json_value_load(lua, json_get(item, "options"));
        try_restoring(game, "a spawned event", 3);
        if (game->map_events->last_id != before) {
            lua_pushinteger(lua, game->map_events->last_id);
            lua_rawseti(lua, ids, label);
        }
    }
}

/* Null if the label is absent, or its actor was not restored. */
static Actor *find_labelled(Game *game, Json label, int ids)
{
    lua_State *lua = game->lua;
    json_value_push(lua, label.node);
    bool known = lua_rawget(lua, ids) != LUA_TNIL;
    Actor *actor = known ? actors_by_id(game, (int)lua_tointeger(lua, -1)) : nullptr;
    lua_pop(lua, 1);
    return actor;
}

static void load_machines(Game *game, Json list, int ids)
{
    for (Json item = json_first(list); item.node; item = json_next(item)) {
        Actor *actor = find_labelled(game, json_get(item, "event"), ids);
        if (actor && event_of(actor)) {
            const Actor *maker = find_labelled(game, json_get(item, "maker"), ids);
            event_of(actor)->maker = maker ? maker->id : 0;
            machine_load(game, event_of(actor), item,
                         find_labelled(game, json_get(item, "holder"), ids));
        }
    }
}

static void load_hero(Game *game, Json fields)
{
    if (json_first_member(fields).node) {
        lua_pushcfunction(game->lua, restore_fields);
        actors_push(game->lua, &game->world.hero);
        json_value_push(game->lua, fields.node);
        try_restoring(game, "the hero's look", 2);
    }
}

void event_loads_read(Game *game, Json saved)
{
    load_hero(game, json_get(saved, "hero"));
    if (strcmp(json_text_or(json_get(saved, "map"), ""), game->world.map->name) != 0) {
        return;
    }
    game->map_events->resumed = true;
    int ids = event_labels_push_table(game->lua);
    load_changes(game, json_get(saved, "changed"), ids);
    load_spawned(game, json_get(saved, "spawned"), ids);
    load_machines(game, json_get(saved, "machines"), ids);
    lua_pop(game->lua, 1);
}
