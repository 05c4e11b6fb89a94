#include "events/kit/blueprint.h"

#include <string.h>

#include "base/spelling.h"
#include "events/kit/hits.h"
#include "events/kit/read_state.h"
#include "events/kit/reading.h"
#include "events/sandbox/sandbox.h"
#include "events/scripts.h"

#define BY_NAME "rmrun.kit.blueprints"

enum { DEFAULT_WEIGHT = 10 };

const Blueprint *blueprint_find(lua_State *lua, const char *name, Error *error)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, BY_NAME);
    lua_getfield(lua, -1, name);
    const Blueprint *blueprint = lua_touserdata(lua, -1);
    lua_pop(lua, 1);
    if (!blueprint && error) {
        Spelling spelling = {.typed = name};
        int count = sandbox_push_keys(lua, lua_gettop(lua));
        for (int i = 1; i <= count; i++, lua_pop(lua, 1)) {
            lua_rawgeti(lua, -1, i);
            spelling_offer(&spelling, lua_tostring(lua, -1));
        }
        lua_pop(lua, 1);
        bool wants_stock = !spelling.hint[0] && path_starts_with(name, "kit.");
        fail(error, "no machine is named \"%s\"%s", name,
             wants_stock ? "; require the part of rmrun.kit that declares it" : spelling.hint);
    }
    lua_pop(lua, 1);
    return blueprint;
}

const State *blueprint_state(const Blueprint *blueprint, const char *name, Error *error)
{
    for (int i = 0; i < blueprint->state_count; i++) {
        if (strcmp(blueprint->states[i].name, name) == 0) {
            return &blueprint->states[i];
        }
    }
    if (error) {
        Spelling spelling = {.typed = name};
        for (int i = 0; i < blueprint->state_count; i++) {
            spelling_offer(&spelling, blueprint->states[i].name);
        }
        fail(error, "no state is named \"%s\"%s", name, spelling.hint);
    }
    return nullptr;
}

/* Arguments: the declaration, the blueprint, and where to say which state is being read. */
static int read_blueprint(lua_State *lua)
{
    static const char *const keys[] = {"states", "start", "picture", "frames",
                                       "weight", "data",  nullptr};
    Blueprint *blueprint = lua_touserdata(lua, 2);
    const char **reading = lua_touserdata(lua, 3);
    reading_check(lua, 1, "a machine", keys, state_keys);
    blueprint->image = reading_picture(lua, 1);
    blueprint->weight = field_int(lua, 1, "weight", DEFAULT_WEIGHT, 1, LIMIT_SIZE);
    blueprint->data = reading_keep(lua, 1, "data", LUA_TTABLE);
    if (field_push(lua, 1, "frames") && !lua_istable(lua, -1)) {
        return luaL_error(lua, "frames: table expected, got %s", luaL_typename(lua, -1));
    }
    int states = lua_gettop(lua) + 1;
    int count =
        field_push(lua, 1, "states") && lua_istable(lua, -1) ? sandbox_push_keys(lua, states) : 0;
    if (count < 1 || count > MAX_BLUEPRINT_ITEMS) {
        return luaL_error(lua, "`states` is a table of 1 to %d named states", MAX_BLUEPRINT_ITEMS);
    }
    blueprint->states = reading_new(lua, count, sizeof(State));
    blueprint->state_count = count;
    for (int i = 0; i < count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, states + 1, i + 1);
        blueprint->states[i].name =
            game_intern(game_of(lua), value_text(lua, -1, "a state's name"));
    }
    const char *start = field_text(lua, 1, "start", count == 1 ? blueprint->states->name : nullptr);
    if (!start) {
        return luaL_error(lua, "with several states, `start` must name the first");
    }
    Error error = {};
    blueprint->start = blueprint_state(blueprint, start, &error);
    if (!blueprint->start) {
        return args_raise(lua, &error);
    }
    for (int i = 0; i < count; i++, lua_pop(lua, 1)) {
        *reading = blueprint->states[i].name;
        field_push(lua, states, *reading);
        read_state(lua, lua_gettop(lua), 1, blueprint, &blueprint->states[i]);
    }
    return 0;
}

/* A declaration is one long call, so its line alone would not tell where the fault is. */
static void read_or_raise(lua_State *lua, Blueprint *blueprint)
{
    const char *state = nullptr;
    lua_pushcfunction(lua, read_blueprint);
    lua_pushvalue(lua, 2);
    lua_pushlightuserdata(lua, blueprint);
    lua_pushlightuserdata(lua, (void *)&state);
    if (lua_pcall(lua, 3, 0, 0) == LUA_OK) {
        return;
    }
    const char *cause = lua_tostring(lua, -1);
    luaL_error(lua, "machine \"%s\"%s: %s", blueprint->name,
               state ? lua_pushfstring(lua, ", state \"%s\"", state) : "", cause);
}

static int command_machine(lua_State *lua)
{
    const char *name = args_text(lua, 1);
    luaL_checktype(lua, 2, LUA_TTABLE);
    scripts_check_loading(lua, "machine");
    const Blueprint *earlier = blueprint_find(lua, name, nullptr);
    bool stock = scripts_caller_is_stock(lua);
    if (earlier && !earlier->stock) {
        return stock ? 0 : luaL_error(lua, "the machine \"%s\" is already declared", name);
    }
    Blueprint *blueprint = reading_new(lua, 1, sizeof *blueprint);
    blueprint->name = game_intern(game_of(lua), name);
    blueprint->stock = stock;
    read_or_raise(lua, blueprint);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, BY_NAME);
    lua_pushlightuserdata(lua, blueprint);
    lua_setfield(lua, -2, name);
    return 0;
}

static int command_shared_flags(lua_State *lua)
{
    for (int i = 1; i <= lua_gettop(lua); i++) {
        game_of(lua)->hits->flags.shared |= reading_flag(lua, i);
    }
    return 0;
}

void blueprints_open(lua_State *lua)
{
    static const luaL_Reg commands[] = {
        {"machine", command_machine}, {"shared_flags", command_shared_flags}, {nullptr, nullptr}};
    args_register(lua, nullptr, commands);
}

void blueprints_forget(lua_State *lua)
{
    lua_newtable(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, BY_NAME);
    reading_forget(lua);
    game_of(lua)->hits->flags = (FlagNames){};
}
