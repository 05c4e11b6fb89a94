/* Lua's memory: in the arena, capped, and with a serial number before each object. */
#include <string.h>

#include "events/game.h"
#include "events/sandbox/sandbox.h"

enum {
    HEADER = sizeof(uint64_t),
    BYTES_PER_INSTRUCTION = 64,
    BYTES_COLLECTED_PER_INSTRUCTION = 256,
    CHARGED_SIZE = 4096,
    ROOMY_GLOBALS = 512
};

static void *allocate(void *context, void *block, size_t old_size, size_t new_size)
{
    Game *game = context;
    /* For a new block, Lua passes the kind of object in place of the old size. */
    size_t kind = block ? LUA_TNIL : old_size;
    old_size = block ? old_size : 0;
    char *start = block ? (char *)block - HEADER : nullptr;
    if (new_size == 0) {
        arena_free(game->arena, start, old_size + HEADER);
        game->lua_bytes -= old_size;
        return nullptr;
    }
    /* The cap binds scripts only, so the engine can still report that it was passed. */
    Task *task = game->tasks.current;
    size_t cap = (size_t)LIMIT_LUA_MIB * MEBIBYTE;
    bool allowed = new_size <= cap &&
                   (!task || new_size <= old_size || game->lua_bytes - old_size + new_size <= cap);
    start = allowed ? arena_try_resize(game->arena, start, old_size + HEADER, new_size + HEADER)
                    : nullptr;
    if (!start) {
        /* Lua answers each refusal by collecting all its garbage. */
        if (task) {
            task_charge_quietly(task, (int)(game->lua_bytes / BYTES_COLLECTED_PER_INSTRUCTION));
        }
        return nullptr;
    }
    game->lua_bytes += new_size - old_size;
    if (kind == LUA_TTABLE || kind == LUA_TFUNCTION) {
        game->lua_serial++;
        memcpy(start, &game->lua_serial, HEADER);
    }
    /* One instruction can join megabytes of text. */
    if (task && kind == LUA_TSTRING && new_size > CHARGED_SIZE) {
        task_charge_quietly(task, (int)(new_size / BYTES_PER_INSTRUCTION));
    }
    return start + HEADER;
}

lua_State *sandbox_new_state(Game *game)
{
    lua_State *lua = lua_newstate(allocate, game);
    if (!lua) {
        memory_exhausted();
    }
    *(Game **)lua_getextraspace(lua) = game;
    /* Roomy, so that names seldom collide: scripts look one up every few instructions. */
    lua_createtable(lua, 0, ROOMY_GLOBALS);
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
    return lua;
}

void *sandbox_new_userdata(lua_State *lua, size_t size, int extra_values)
{
    void *block = memset(lua_newuserdatauv(lua, size, 1 + extra_values), 0, size);
    lua_pushinteger(lua, (lua_Integer)++game_of(lua)->lua_serial);
    lua_setiuservalue(lua, -2, 1);
    return block;
}

static bool is_light_function(lua_State *lua, int index)
{
    if (!lua_iscfunction(lua, index)) {
        return false;
    }
    if (!lua_getupvalue(lua, index, 1)) {
        return true;
    }
    lua_pop(lua, 1);
    return false;
}

uint64_t sandbox_serial(lua_State *lua, int index)
{
    uint64_t serial = 0;
    if (lua_type(lua, index) == LUA_TUSERDATA) {
        lua_getiuservalue(lua, index, 1);
        serial = (uint64_t)lua_tointeger(lua, -1);
        lua_pop(lua, 1);
    } else if (lua_istable(lua, index) ||
               (lua_isfunction(lua, index) && !is_light_function(lua, index))) {
        memcpy(&serial, (const char *)lua_topointer(lua, index) - HEADER, HEADER);
    }
    return serial;
}
