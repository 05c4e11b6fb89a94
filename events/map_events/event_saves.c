#include "events/map_events/event_saves.h"

#include "events/actors.h"
#include "events/args.h"
#include "events/json_value.h"
#include "events/kit/controllers.h"
#include "events/kit/machine_saves.h"
#include "events/map_events/changed_fields.h"
#include "events/map_events/event_labels.h"
#include "events/map_events/map_events.h"
#include "events/map_events/state.h"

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
        fields_copy(lua, OPTIONS + 1, OPTIONS);
    }
    json_value_save(lua, OPTIONS, lua_touserdata(lua, 2), "options");
    return 0;
}

/* One that was given a function or a handle is not plain data, and is left out. */
static bool save_spawned(Game *game, Event *event, cJSON *list)
{
    cJSON *saved = cJSON_CreateObject();
    lua_pushcfunction(game->lua, save_spawn_options);
    lua_pushlightuserdata(game->lua, event);
    lua_pushlightuserdata(game->lua, saved);
    if (lua_pcall(game->lua, 2, 0, 0) != LUA_OK) {
        lua_pop(game->lua, 1);
        cJSON_Delete(saved);
        return false;
    }
    if (event->source->script) {
        cJSON_AddStringToObject(saved, "script", event->source->script);
    }
    cJSON_AddItemToObject(saved, "fields", changed_fields_of_event(game, event));
    cJSON_AddItemToArray(list, saved);
    return true;
}

/* The table at `labels` gets each event's label, by id: how the save's machines refer to it. */
static void save_changes(Game *game, cJSON *changed, int labels)
{
    lua_State *lua = game->lua;
    const Map *map = game->world.map;
    event_labels_push_keys(lua, map);
    for (int i = 0; i < map->event_count; i++) {
        const Event *event = event_by_id(game, map->events[i].id);
        cJSON *fields = event ? changed_fields_of_event(game, event) : cJSON_CreateFalse();
        lua_rawgeti(lua, -1, i + 1);
        if (!event || fields->child) {
            cJSON_AddItemToObject(changed, lua_tostring(lua, -1), fields);
        } else {
            cJSON_Delete(fields);
        }
        lua_rawseti(lua, labels, map->events[i].id);
    }
    lua_pop(lua, 1);
}

/* What a machine has made is left out if that machine will start afresh, and so make it again. */
static bool is_kept(Game *game, const Event *event, int labels)
{
    if (event->erased || event->keeping == KEEP_NEVER ||
        (event->keeping == KEEP_WITH_MACHINE && !machine_of(game, &event->actor))) {
        return false;
    }
    const Event *maker = event_by_id(game, event->maker);
    if (!maker || !machine_of(game, &maker->actor)) {
        return true;
    }
    bool labelled = lua_rawgeti(game->lua, labels, event->maker) != LUA_TNIL;
    lua_pop(game->lua, 1);
    return labelled && machine_can_be_saved(game, maker);
}

/* A spawned event's label is its place in `list`, from 1. */
static void save_all_spawned(Game *game, cJSON *list, int labels)
{
    const EventList *all = &game->map_events->all;
    int count = 0;
    for (int i = 0; i < all->count; i++) {
        Event *event = all->events[i];
        if (is_kept(game, event, labels) && save_spawned(game, event, list)) {
            lua_pushinteger(game->lua, ++count);
            lua_rawseti(game->lua, labels, event->actor.id);
        }
    }
}

static bool save_label(lua_State *lua, int labels, int id, cJSON *saved, const char *key)
{
    bool labelled = lua_rawgeti(lua, labels, id) != LUA_TNIL;
    if (labelled) {
        json_value_save(lua, lua_gettop(lua), saved, key);
    }
    lua_pop(lua, 1);
    return labelled;
}

static void save_machines(Game *game, cJSON *list, int labels)
{
    const EventList *all = &game->map_events->all;
    for (int i = 0; i < all->count; i++) {
        const Event *event = all->events[i];
        cJSON *saved = event->erased ? nullptr : machine_save(game, event);
        if (!saved || !save_label(game->lua, labels, event->actor.id, saved, "event")) {
            cJSON_Delete(saved);
            continue;
        }
        cJSON_AddItemToArray(list, saved);
        if (event->maker) {
            save_label(game->lua, labels, event->maker, saved, "maker");
        }
        const Actor *holder = machine_holder(game, event->machine);
        if (holder) {
            save_label(game->lua, labels, holder->id, saved, "holder");
        }
    }
}

void event_saves_write(Game *game, cJSON *saved)
{
    state_save(game, saved);
    cJSON_AddItemToObject(saved, "hero", changed_fields_of_hero(game));
    int labels = event_labels_push_table(game->lua);
    cJSON_AddStringToObject(saved, "map", game->world.map->name);
    save_changes(game, cJSON_AddObjectToObject(saved, "changed"), labels);
    save_all_spawned(game, cJSON_AddArrayToObject(saved, "spawned"), labels);
    save_machines(game, cJSON_AddArrayToObject(saved, "machines"), labels);
    lua_pop(game->lua, 1);
}
