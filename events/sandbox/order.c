/* `pairs`, `next` and `table.sort`, in an order that is the same on every run: numbers upward, then
 * strings by their bytes, then false and true, then objects from the oldest. */
#include <lualib.h>
#include <stdlib.h>
#include <string.h>

#include "events/args.h"
#include "events/game.h"
#include "events/sandbox/sandbox.h"

enum { COST_PER_KEY = 4 };

typedef struct Key {
    int rank;
    int place;
    double number;
    lua_Integer whole; /* Tells apart what `number` cannot; a string's size. */
    const char *bytes;
} Key;

static Key key_at(lua_State *lua, int index)
{
    size_t size;
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER:
        return (Key){
            .rank = 0, .number = lua_tonumber(lua, index), .whole = lua_tointeger(lua, index)};
    case LUA_TSTRING: {
        const char *bytes = lua_tolstring(lua, index, &size);
        return (Key){.rank = 1, .bytes = bytes, .whole = (lua_Integer)size};
    }
    case LUA_TBOOLEAN:
        return (Key){.rank = 2, .whole = lua_toboolean(lua, index)};
    default:
        /* Builtins have no serial, but keep their order in memory. */
        return (Key){.rank = 3,
                     .number = (double)sandbox_serial(lua, index),
                     .whole = (lua_Integer)(intptr_t)lua_topointer(lua, index)};
    }
}

static int compare_keys(const void *left, const void *right)
{
    const Key *a = left;
    const Key *b = right;
    if (a->rank != b->rank) {
        return a->rank - b->rank;
    }
    if (a->number != b->number) {
        return a->number < b->number ? -1 : 1;
    }
    int order =
        a->bytes ? memcmp(a->bytes, b->bytes, (size_t)(a->whole < b->whole ? a->whole : b->whole))
                 : 0;
    return order ? order : (a->whole > b->whole) - (a->whole < b->whole);
}

int sandbox_push_keys(lua_State *lua, int index)
{
    index = lua_absindex(lua, index);
    luaL_checkstack(lua, 6, nullptr);
    lua_newtable(lua);
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, index);) {
        lua_copy(lua, -2, -1);
        lua_rawseti(lua, -3, ++count);
    }
    task_charge(lua, (int64_t)count * COST_PER_KEY);
    Key *keys = lua_newuserdatauv(lua, (size_t)count * sizeof *keys, 0);
    bool sorted = true;
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, -2, i + 1);
        keys[i] = key_at(lua, -1);
        keys[i].place = i + 1;
        lua_pop(lua, 1);
        sorted = sorted && (i == 0 || compare_keys(&keys[i - 1], &keys[i]) < 0);
    }
    /* The second list is made either way, or later serial numbers would depend on `sorted`. */
    if (!sorted) {
        qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    }
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, -3, keys[i].place);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_replace(lua, -3);
    lua_pop(lua, 1);
    return count;
}

/* Upvalues: the table, its keys as they were at the start, and how many have been seen. */
static int next_pair(lua_State *lua)
{
    for (lua_Integer place = lua_tointeger(lua, lua_upvalueindex(3)) + 1;
         lua_rawgeti(lua, lua_upvalueindex(2), place) != LUA_TNIL; place++) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
            lua_pushinteger(lua, place);
            lua_replace(lua, lua_upvalueindex(3));
            return 2;
        }
        lua_pop(lua, 2);
    }
    return 1;
}

static int command_pairs(lua_State *lua)
{
    luaL_checkany(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_pushvalue(lua, 1);
    sandbox_push_keys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_pair, 3);
    lua_pushvalue(lua, 1);
    return 2;
}

/* Looks at every key, so a loop over a large table is better written with pairs. */
static int command_next(lua_State *lua)
{
    enum { TABLE = 1, PREVIOUS, BEST };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, PREVIOUS);
    lua_pushnil(lua);
    Key previous = lua_isnil(lua, PREVIOUS) ? (Key){.rank = -1} : key_at(lua, PREVIOUS);
    Key best = {.rank = INT32_MAX / 2};
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, TABLE); count++) {
        lua_pop(lua, 1);
        Key key = key_at(lua, -1);
        if (compare_keys(&key, &previous) > 0 && compare_keys(&key, &best) < 0) {
            best = key;
            lua_copy(lua, -1, BEST);
        }
    }
    task_charge(lua, count);
    lua_pushvalue(lua, BEST);
    return lua_rawget(lua, TABLE) == LUA_TNIL ? 1 : 2;
}

enum { LIST = 1, COMPARISON, FROM, INTO };

/* Whether the value on top belongs before the one under it. */
static bool comes_before(lua_State *lua)
{
    if (lua_isnil(lua, COMPARISON)) {
        return lua_compare(lua, -1, -2, LUA_OPLT);
    }
    lua_pushvalue(lua, COMPARISON);
    lua_pushvalue(lua, -2);
    lua_pushvalue(lua, -4);
    lua_call(lua, 2, 1);
    bool before = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return before;
}

static void merge(lua_State *lua, int start, int middle, int end)
{
    int left = start;
    int right = middle;
    for (int place = start; place < end; place++) {
        lua_rawgeti(lua, FROM, left);
        lua_rawgeti(lua, FROM, right);
        if (right < end && (left == middle || comes_before(lua))) {
            lua_copy(lua, -1, -2);
            right++;
        } else {
            left++;
        }
        lua_pop(lua, 1);
        lua_rawseti(lua, INTO, place);
    }
}

/* A merge sort, so ties keep their order; Lua's own picks its pivots by the clock. */
static int command_sort(lua_State *lua)
{
    luaL_checktype(lua, LIST, LUA_TTABLE);
    if (!lua_isnoneornil(lua, COMPARISON)) {
        luaL_checktype(lua, COMPARISON, LUA_TFUNCTION);
    }
    lua_settop(lua, COMPARISON);
    lua_Integer length = luaL_len(lua, LIST);
    task_charge(lua, length);
    int count = length > 0 ? (int)length : 0;
    lua_createtable(lua, count, 0);
    lua_createtable(lua, count, 0);
    for (int i = 1; i <= count; i++) {
        lua_geti(lua, LIST, i);
        lua_rawseti(lua, FROM, i);
    }
    for (int width = 1; width < count; width *= 2) {
        task_charge(lua, count);
        for (int start = 1; start <= count; start += 2 * width) {
            merge(lua, start, min_int(start + width, count + 1),
                  min_int(start + 2 * width, count + 1));
        }
        lua_insert(lua, FROM);
    }
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(lua, FROM, i);
        lua_seti(lua, LIST, i);
    }
    return 0;
}

void sandbox_mend_order(lua_State *lua)
{
    static const luaL_Reg globals[] = {
        {"pairs", command_pairs}, {"next", command_next}, {nullptr, nullptr}};
    static const luaL_Reg table[] = {{"sort", command_sort}, {nullptr, nullptr}};
    args_register(lua, nullptr, globals);
    args_register(lua, LUA_TABLIBNAME, table);
}
