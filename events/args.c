#include "events/args.h"

#include <string.h>

#include "base/spelling.h"
#include "events/task.h"

void args_register(lua_State *lua, const char *name, const luaL_Reg *functions)
{
    int top = lua_gettop(lua);
    lua_pushglobaltable(lua);
    if (name) {
        luaL_getsubtable(lua, -1, name);
    }
    luaL_setfuncs(lua, functions, 0);
    lua_settop(lua, top);
}

int args_raise(lua_State *lua, const Error *error)
{
    /* Most of these come from a search of the project's files, for a hint. */
    enum { COST_OF_A_SEARCH = 20000 };
    task_charge(lua, COST_OF_A_SEARCH);
    return luaL_error(lua, "%s", error->text);
}

/* `what` is null for an argument, which Lua itself can name. */
static int refuse(lua_State *lua, int index, const char *what, const char *reason)
{
    return what ? luaL_error(lua, "%s: %s", what, reason) : luaL_argerror(lua, index, reason);
}

static void check_type(lua_State *lua, int index, const char *what, int type)
{
    if (lua_type(lua, index) != type) {
        index = lua_absindex(lua, index);
        refuse(lua, index, what,
               lua_pushfstring(lua, "%s expected, got %s", lua_typename(lua, type),
                               luaL_typename(lua, index)));
    }
}

static double value_number(lua_State *lua, int index, const char *what, double low, double high)
{
    check_type(lua, index, what, LUA_TNUMBER);
    double value = lua_tonumber(lua, index);
    if (!(value >= low && value <= high)) {
        char reason[96];
        snprintf(reason, sizeof reason, "%.14g is not from %.14g to %.14g", value, low, high);
        refuse(lua, index, what, reason);
    }
    return value;
}

int value_int(lua_State *lua, int index, const char *what, int low, int high)
{
    lua_Integer value =
        lua_isinteger(lua, index) ? lua_tointegerx(lua, index, nullptr) : LUA_MAXINTEGER;
    return value >= low && value <= high ? (int)value
                                         : (int)value_number(lua, index, what, low, high);
}

bool value_bool(lua_State *lua, int index, const char *what)
{
    check_type(lua, index, what, LUA_TBOOLEAN);
    return lua_toboolean(lua, index);
}

const char *value_text(lua_State *lua, int index, const char *what)
{
    check_type(lua, index, what, LUA_TSTRING);
    size_t size;
    const char *text = lua_tolstring(lua, index, &size);
    if (strlen(text) != size) {
        refuse(lua, index, what, "text may not hold a NUL");
    }
    return text;
}

static int refuse_unknown(lua_State *lua, int index, const char *what, const char *name,
                          const char *const *names)
{
    index = lua_absindex(lua, index);
    Spelling spelling = spelling_among(name, names);
    luaL_Buffer reason;
    luaL_buffinit(lua, &reason);
    for (int i = 0; names[i] && !spelling.hint[0]; i++) {
        luaL_addstring(&reason, i == 0 ? "; use one of " : ", ");
        luaL_addstring(&reason, names[i]);
    }
    luaL_pushresult(&reason);
    return refuse(
        lua, index, what,
        lua_pushfstring(lua, "\"%s\" is unknown%s%s", name, spelling.hint, lua_tostring(lua, -1)));
}

int value_choice(lua_State *lua, int index, const char *what, const char *const *names)
{
    const char *name = value_text(lua, index, what);
    int place = spelling_find(name, names);
    return place >= 0 ? place : refuse_unknown(lua, index, what, name, names);
}

int args_int(lua_State *lua, int index, int low, int high)
{
    return value_int(lua, index, nullptr, low, high);
}

int args_int_or(lua_State *lua, int index, int fallback, int low, int high)
{
    return lua_isnoneornil(lua, index) ? fallback : args_int(lua, index, low, high);
}

double args_number(lua_State *lua, int index, double low, double high)
{
    return value_number(lua, index, nullptr, low, high);
}

bool args_bool(lua_State *lua, int index)
{
    return value_bool(lua, index, nullptr);
}

const char *args_text(lua_State *lua, int index)
{
    return value_text(lua, index, nullptr);
}

int args_choice(lua_State *lua, int index, const char *const *names)
{
    return value_choice(lua, index, nullptr, names);
}

void fields_check(lua_State *lua, int table, const char *const *known)
{
    if (lua_isnoneornil(lua, table)) {
        return;
    }
    table = lua_absindex(lua, table);
    check_type(lua, table, "options", LUA_TTABLE);
    /* Of several faults the same one is named each time, whatever order the keys come in. */
    const char *unknown = nullptr;
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        const char *key = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "(no name)";
        if (spelling_find(key, known) < 0 && (!unknown || strcmp(key, unknown) < 0)) {
            unknown = key;
        }
    }
    if (unknown) {
        refuse_unknown(lua, table, "a field of this table", unknown, known);
    }
}

bool field_push(lua_State *lua, int table, const char *key)
{
    if (!lua_istable(lua, table)) {
        return false;
    }
    table = lua_absindex(lua, table);
    lua_pushstring(lua, key);
    if (lua_rawget(lua, table) != LUA_TNIL) {
        return true;
    }
    lua_pop(lua, 1);
    return false;
}

int field_int(lua_State *lua, int table, const char *key, int fallback, int low, int high)
{
    return (int)field_number(lua, table, key, fallback, low, high);
}

double field_number(lua_State *lua, int table, const char *key, double fallback, double low,
                    double high)
{
    if (!field_push(lua, table, key)) {
        return fallback;
    }
    double value = value_number(lua, -1, key, low, high);
    lua_pop(lua, 1);
    return value;
}

bool field_bool(lua_State *lua, int table, const char *key, bool fallback)
{
    if (!field_push(lua, table, key)) {
        return fallback;
    }
    bool value = value_bool(lua, -1, key);
    lua_pop(lua, 1);
    return value;
}

const char *field_text(lua_State *lua, int table, const char *key, const char *fallback)
{
    if (!field_push(lua, table, key)) {
        return fallback;
    }
    const char *value = value_text(lua, -1, key);
    lua_pop(lua, 1);
    return value;
}

int field_choice(lua_State *lua, int table, const char *key, int fallback, const char *const *names)
{
    if (!field_push(lua, table, key)) {
        return fallback;
    }
    int value = value_choice(lua, -1, key, names);
    lua_pop(lua, 1);
    return value;
}

int field_function(lua_State *lua, int table, const char *key)
{
    if (!field_push(lua, table, key)) {
        return LUA_NOREF;
    }
    check_type(lua, -1, key, LUA_TFUNCTION);
    return luaL_ref(lua, LUA_REGISTRYINDEX);
}

void fields_clear(lua_State *lua, int index)
{
    index = lua_absindex(lua, index);
    lua_pushnil(lua);
    lua_setmetatable(lua, index);
    for (lua_pushnil(lua); lua_next(lua, index);) {
        lua_copy(lua, -2, -1);
        lua_pushnil(lua);
        lua_rawset(lua, index);
    }
}

void fields_copy(lua_State *lua, int from, int into)
{
    from = lua_absindex(lua, from);
    into = lua_absindex(lua, into);
    for (lua_pushnil(lua); lua_next(lua, from);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, into);
    }
}
