#include "events/map_events/state.h"

#include <string.h>

#include "events/actors.h"
#include "events/args.h"
#include "events/json_value.h"
#include "events/map_events/map_events.h"
#include "events/sandbox/sandbox.h"

#define STATE "state"
#define BY_MAP "rmrun.states"
/* The hero's is filed like an event's, under a name that no map can have. */
#define HERO_MAP ""

enum { VALUES = 2 }; /* The user value. */

typedef struct State {
    Event *event; /* Null while it is not on the current map. */
} State;

static void push_new(lua_State *lua)
{
    *(State *)sandbox_new_userdata(lua, sizeof(State), 1) = (State){};
    luaL_setmetatable(lua, STATE);
    lua_newtable(lua);
    lua_setiuservalue(lua, -2, VALUES);
}

static void push_states_of(lua_State *lua, const char *map)
{
    luaL_checkstack(lua, 8, nullptr);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, BY_MAP);
    luaL_getsubtable(lua, -1, map);
    lua_remove(lua, -2);
}

static void push_filed(lua_State *lua, const char *map, const char *key)
{
    push_states_of(lua, map);
    if (lua_getfield(lua, -1, key) == LUA_TNIL) {
        lua_pop(lua, 1);
        push_new(lua);
        lua_pushvalue(lua, -1);
        lua_setfield(lua, -3, key);
    }
    lua_remove(lua, -2);
}

/* Pops the state. */
static void give(lua_State *lua, Event *event)
{
    State *state = lua_touserdata(lua, -1);
    event->state = luaL_ref(lua, LUA_REGISTRYINDEX);
    state->event = event;
}

void state_attach(Game *game, Event *event)
{
    lua_State *lua = game->lua;
    if (!event->source->key) {
        return;
    }
    push_states_of(lua, event->origin.map);
    if (field_push(lua, -1, event->source->key)) {
        give(lua, event);
    }
    lua_pop(lua, 1);
}

void state_detach(Game *game, Event *event)
{
    lua_State *lua = game->lua;
    if (event->state) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, event->state);
        ((State *)lua_touserdata(lua, -1))->event = nullptr;
        lua_pop(lua, 1);
        luaL_unref(lua, LUA_REGISTRYINDEX, event->state);
    }
}

void state_push(lua_State *lua, Actor *actor)
{
    Event *event = event_of(actor);
    if (!event) {
        push_filed(lua, HERO_MAP, "hero");
        return;
    }
    if (!event->state) {
        if (event->source->key) {
            push_filed(lua, event->origin.map, event->source->key);
        } else {
            push_new(lua);
        }
        give(lua, event);
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, event->state);
}

void state_push_values(lua_State *lua, const Event *event)
{
    if (!event->state) {
        lua_pushnil(lua);
        return;
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, event->state);
    lua_getiuservalue(lua, -1, VALUES);
    lua_remove(lua, -2);
}

bool state_satisfies(Game *game, const Event *event, const Condition *condition)
{
    luaL_checkstack(game->lua, 3, nullptr);
    state_push_values(game->lua, event);
    bool holds = condition_holds_of_state(condition, game->lua, -1);
    lua_pop(game->lua, 1);
    return holds;
}

/* The key and the value are on top. */
static void check_entry(lua_State *lua)
{
    const char *key = value_text(lua, -2, "a key of state");
    int type = lua_type(lua, -1);
    if (type != LUA_TBOOLEAN && type != LUA_TNUMBER && type != LUA_TSTRING && type != LUA_TNIL) {
        luaL_error(lua, "state.%s: state holds booleans, numbers and texts, not a %s", key,
                   lua_typename(lua, type));
    }
}

void state_check_values(lua_State *lua, int index)
{
    index = lua_absindex(lua, index);
    if (!lua_istable(lua, index)) {
        luaL_error(lua, "state: table expected, got %s", luaL_typename(lua, index));
    }
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        check_entry(lua);
    }
}

static int read_value(lua_State *lua)
{
    lua_getiuservalue(lua, 1, VALUES);
    lua_pushvalue(lua, 2);
    lua_rawget(lua, -2);
    return 1;
}

static void note_change(Game *game, const State *state)
{
    if (state->event && !state->event->erased) {
        event_refresh(game, state->event);
    }
}

static int write_value(lua_State *lua)
{
    const State *state = lua_touserdata(lua, 1);
    check_entry(lua);
    lua_getiuservalue(lua, 1, VALUES);
    lua_insert(lua, 2);
    lua_rawset(lua, 2);
    note_change(game_of(lua), state);
    return 0;
}

/* Upvalues: the keys as they were at the start, and how many have been seen. */
static int next_value(lua_State *lua)
{
    luaL_checkudata(lua, 1, STATE);
    lua_Integer place = lua_tointeger(lua, lua_upvalueindex(2)) + 1;
    lua_pushinteger(lua, place);
    lua_replace(lua, lua_upvalueindex(2));
    lua_settop(lua, 1);
    lua_rawgeti(lua, lua_upvalueindex(1), place);
    read_value(lua);
    lua_remove(lua, -2);
    return 2;
}

static int list_values(lua_State *lua)
{
    lua_getiuservalue(lua, 1, VALUES);
    sandbox_push_keys(lua, -1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_value, 2);
    lua_pushvalue(lua, 1);
    return 2;
}

static const MapEvent *check_source(lua_State *lua, const Map *map, int index)
{
    const char *name = lua_type(lua, index) == LUA_TSTRING ? args_text(lua, index) : nullptr;
    int id = name ? 0 : args_int(lua, index, 1, INT32_MAX);
    task_charge(lua, map->event_count);
    for (int i = 0; i < map->event_count; i++) {
        const MapEvent *source = &map->events[i];
        if (source->key && (name ? strcmp(source->name, name) == 0 : source->id == id)) {
            return source;
        }
    }
    luaL_error(lua, "the map %s has no event %s that keeps its state", map->name,
               lua_tostring(lua, index));
    return nullptr;
}

static int command_event_state(lua_State *lua)
{
    Game *game = game_of(lua);
    Error error = {};
    const Map *map = library_map(game->library, args_text(lua, 1), &error);
    if (!map) {
        return args_raise(lua, &error);
    }
    const MapEvent *source = check_source(lua, map, 2);
    Event *here = map == game->world.map ? event_by_id(game, source->id) : nullptr;
    if (here) {
        state_push(lua, &here->actor);
    } else {
        push_filed(lua, map->name, source->key);
    }
    return 1;
}

void state_push_copies(lua_State *lua)
{
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    lua_newtable(lua);
    int copies = lua_gettop(lua);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, BY_MAP);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        for (lua_pushnil(lua); lua_next(lua, -2); lua_rawset(lua, copies)) {
            lua_newtable(lua);
            lua_getiuservalue(lua, -2, VALUES);
            fields_copy(lua, lua_gettop(lua), lua_gettop(lua) - 1);
            lua_pop(lua, 1);
        }
    }
    lua_pop(lua, 1);
}

void state_pop_copies(Game *game)
{
    lua_State *lua = game->lua;
    int copies = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, copies); lua_settop(lua, copies + 1)) {
        lua_getiuservalue(lua, copies + 1, VALUES);
        fields_copy(lua, copies + 2, copies + 3);
        note_change(game, lua_touserdata(lua, copies + 1));
    }
    lua_pop(lua, 1);
}

static bool is_empty(lua_State *lua, int index)
{
    int top = lua_gettop(lua);
    index = lua_absindex(lua, index);
    lua_pushnil(lua);
    bool empty = !lua_next(lua, index);
    lua_settop(lua, top);
    return empty;
}

/* The states of a map are on top. */
static void save_map(lua_State *lua, cJSON *saved, const char *map)
{
    cJSON *states = nullptr;
    int count = sandbox_push_keys(lua, -1);
    for (int i = 1; i <= count; i++, lua_pop(lua, 3)) {
        lua_rawgeti(lua, -1, i);
        const char *key = lua_tostring(lua, -1);
        lua_getfield(lua, -3, key);
        lua_getiuservalue(lua, -1, VALUES);
        if (!is_empty(lua, -1)) {
            states = states ? states : cJSON_AddObjectToObject(saved, map);
            json_value_save(lua, lua_gettop(lua), states, key);
        }
    }
    lua_pop(lua, 1);
}

void state_save(Game *game, cJSON *saved)
{
    lua_State *lua = game->lua;
    cJSON *maps = cJSON_AddObjectToObject(saved, "states");
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, BY_MAP);
    int count = sandbox_push_keys(lua, -1);
    for (int i = 1; i <= count; i++, lua_pop(lua, 2)) {
        lua_rawgeti(lua, -1, i);
        const char *map = lua_tostring(lua, -1);
        lua_getfield(lua, -3, map);
        save_map(lua, maps, map);
    }
    lua_pop(lua, 2);
}

static void load_state(lua_State *lua, const char *map, Json saved)
{
    push_filed(lua, map, saved.key);
    json_value_load(lua, saved);
    if (!lua_istable(lua, -1)) {
        json_fail(saved, "an event's state is an object");
        lua_pop(lua, 2);
        return;
    }
    lua_setiuservalue(lua, -2, VALUES);
    lua_pop(lua, 1);
}

void state_load(Game *game, Json saved)
{
    for (Json map = json_first_member(json_get(saved, "states")); map.node; map = json_next(map)) {
        for (Json state = json_first_member(map); state.node; state = json_next(state)) {
            load_state(game->lua, map.key, state);
        }
    }
}

void state_reset(Game *game)
{
    lua_pushnil(game->lua);
    lua_setfield(game->lua, LUA_REGISTRYINDEX, BY_MAP);
}

void state_open(Game *game)
{
    static const luaL_Reg accessors[] = {{"__index", read_value},
                                         {"__newindex", write_value},
                                         {"__pairs", list_values},
                                         {nullptr, nullptr}};
    static const luaL_Reg commands[] = {{"event_state", command_event_state}, {nullptr, nullptr}};
    static const ActorField fields[] = {{"state", state_push, nullptr},
                                        {nullptr, nullptr, nullptr}};
    lua_State *lua = game->lua;
    luaL_newmetatable(lua, STATE);
    luaL_setfuncs(lua, accessors, 0);
    lua_pop(lua, 1);
    args_register(lua, nullptr, commands);
    actors_add_fields(lua, fields);
}
