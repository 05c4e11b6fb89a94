/* What a save keeps of the current map's events: only what differs from the map's file, so that an
 * update of the game can still move or restyle the rest. */
#include <string.h>

#include "events/actors.h"
#include "events/args.h"
#include "events/json_value.h"
#include "events/map_events/looks.h"
#include "events/map_events/map_events.h"
#include "events/map_events/state.h"

static void save_look(const Game *game, const Look *look, const Look *usual, cJSON *fields)
{
    if (look->image != usual->image) {
        const char *name = look->image ? images_name(game->library->images, look->image) : NULL;
        cJSON_AddItemToObject(fields, "picture",
                              name ? cJSON_CreateString(name) : cJSON_CreateFalse());
    }
    if (look->character != usual->character) {
        cJSON_AddNumberToObject(fields, "character", look->character);
    }
    if (look->cell != usual->cell) {
        cJSON_AddItemToObject(fields, "cell",
                              look->cell ? cJSON_CreateNumber(look->cell) : cJSON_CreateFalse());
    }
    if (look->transparency != usual->transparency) {
        cJSON_AddNumberToObject(fields, "opacity", opacity_of(look->transparency));
    }
    if (look->hidden != usual->hidden) {
        cJSON_AddBoolToObject(fields, "hidden", look->hidden);
    }
}

/* Fields of its handle. What a route or a machine has changed may be meant for a moment only. */
static cJSON *changed_fields(const Game *game, const Event *event)
{
    const Actor *actor = &event->actor;
    const Page *page = event->page;
    cJSON *fields = cJSON_CreateObject();
    Point start = event_start_position(event->source);
    if (event->spawned || actor->centre.x != start.x || actor->centre.y != start.y) {
        cJSON_AddNumberToObject(fields, "x", actor->centre.x);
        cJSON_AddNumberToObject(fields, "y", actor->centre.y);
    }
    Direction direction = event->turned_from ? event->turned_from : actor->direction;
    if (direction != (page->direction ? page->direction : DIRECTION_DOWN)) {
        cJSON_AddNumberToObject(fields, "direction", direction);
    }
    if (event->mover.forced.route.route || event->machine) {
        return fields;
    }
    save_look(game, &actor->look, &page->look, fields);
    if (actor->through != page->through) {
        cJSON_AddBoolToObject(fields, "through", actor->through);
    }
    if (actor->solid != event_page_is_solid(event)) {
        cJSON_AddBoolToObject(fields, "solid", actor->solid);
    }
    return fields;
}

/* Arguments: the event, and the object to add its options for `spawn` to. */
static int save_spawn_options(lua_State *lua)
{
    enum { OPTIONS = 3 };
    Event *event = lua_touserdata(lua, 1);
    lua_newtable(lua);
    lua_pushstring(lua, event->source->name);
    lua_setfield(lua, OPTIONS, "name");
    state_push_values(lua, event);
    lua_setfield(lua, OPTIONS, "state");
    actors_push_properties(lua, &event->actor);
    lua_setfield(lua, OPTIONS, "properties");
    lua_pushboolean(lua, true);
    lua_setfield(lua, OPTIONS, "saved");
    if (event->spawn_fields) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, event->spawn_fields);
        event_copy_fields(lua, OPTIONS + 1, OPTIONS);
    }
    json_value_save(lua, OPTIONS, lua_touserdata(lua, 2), "options");
    return 0;
}

/* One that was given a function or a handle is not plain data, and is left out. */
static void save_spawned(Game *game, Event *event, cJSON *list)
{
    cJSON *saved = cJSON_CreateObject();
    lua_pushcfunction(game->lua, save_spawn_options);
    lua_pushlightuserdata(game->lua, event);
    lua_pushlightuserdata(game->lua, saved);
    if (lua_pcall(game->lua, 2, 0, 0) != LUA_OK) {
        lua_pop(game->lua, 1);
        cJSON_Delete(saved);
        return;
    }
    if (event->source->script) {
        cJSON_AddStringToObject(saved, "script", event->source->script);
    }
    cJSON_AddItemToObject(saved, "fields", changed_fields(game, event));
    cJSON_AddItemToArray(list, saved);
}

void event_saves_write(Game *game, cJSON *saved)
{
    const Map *map = game->world.map;
    const EventList *all = &game->map_events->all;
    state_save(game, saved);
    cJSON_AddStringToObject(saved, "map", map->name);
    cJSON *changed = cJSON_AddObjectToObject(saved, "changed");
    cJSON *spawned = cJSON_AddArrayToObject(saved, "spawned");
    for (int i = 0; i < map->event_count; i++) {
        const Event *event = event_by_id(game, map->events[i].id);
        cJSON *fields = event ? changed_fields(game, event) : cJSON_CreateFalse();
        if (map->events[i].key && (!event || fields->child)) {
            cJSON_AddItemToObject(changed, map->events[i].key, fields);
        } else {
            cJSON_Delete(fields);
        }
    }
    for (int i = 0; i < all->count; i++) {
        Event *event = all->events[i];
        if (event->saved && !event->erased) {
            save_spawned(game, event, spawned);
        }
    }
}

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

static void load_changes(Game *game, Json changed)
{
    lua_State *lua = game->lua;
    const Map *map = game->world.map;
    /* As a table, which finds a key without a search. */
    json_value_push(lua, json_first_member(changed).node ? changed.node : NULL);
    for (int i = 0; i < map->event_count; i++) {
        const char *key = map->events[i].key;
        Event *event = event_by_id(game, map->events[i].id);
        if (!event || !key || !field_push(lua, -1, key)) {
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
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

void event_saves_read(Game *game, Json saved)
{
    lua_State *lua = game->lua;
    if (strcmp(json_text_or(json_get(saved, "map"), ""), game->world.map->name) != 0) {
        return;
    }
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    load_changes(game, json_get(saved, "changed"));
    for (Json item = json_first(json_get(saved, "spawned")); item.node; item = json_next(item)) {
        lua_pushcfunction(lua, respawn);
        json_value_push(lua, json_get(item, "fields").node);
        lua_pushstring(lua, json_text_or(json_get(item, "script"), NULL));
        json_value_load(lua, json_get(item, "options"));
        try_restoring(game, "a spawned event", 3);
    }
}
