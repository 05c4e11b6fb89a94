#include "events/map_events/event_saves.h"

#include "events/actors.h"
#include "events/args.h"
#include "events/json_value.h"
#include "events/kit/controllers.h"
#include "events/kit/machine_saves.h"
#include "events/map_events/event_labels.h"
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
    if (event->spawned || !points_equal(actor->centre, box_centre(event->source->box))) {
        cJSON_AddNumberToObject(fields, "x", actor->centre.x);
        cJSON_AddNumberToObject(fields, "y", actor->centre.y);
    }
    Direction direction = event->turned_from ? event->turned_from : actor->direction;
    if (direction != (page->direction ? page->direction : DIRECTION_DOWN)) {
        cJSON_AddNumberToObject(fields, "direction", direction);
    }
    int z = event->mover.action == ACTION_JUMP ? event->mover.jump.ground : actor->z;
    if (z) {
        cJSON_AddNumberToObject(fields, "z", z);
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
    cJSON_AddItemToObject(saved, "fields", changed_fields(game, event));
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
        cJSON *fields = event ? changed_fields(game, event) : cJSON_CreateFalse();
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
        cJSON *saved = event->erased ? NULL : machine_save(game, event);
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
    int labels = event_labels_push_table(game->lua);
    cJSON_AddStringToObject(saved, "map", game->world.map->name);
    save_changes(game, cJSON_AddObjectToObject(saved, "changed"), labels);
    save_all_spawned(game, cJSON_AddArrayToObject(saved, "spawned"), labels);
    save_machines(game, cJSON_AddArrayToObject(saved, "machines"), labels);
    lua_pop(game->lua, 1);
}
