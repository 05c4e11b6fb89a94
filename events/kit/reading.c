#include "events/kit/reading.h"

#include <string.h>

#include "base/spelling.h"
#include "events/actors.h"
#include "events/kit/hits.h"
#include "events/sandbox/sandbox.h"

#define KEPT "rmrun.kit.kept"

/* Pops a value, and returns its number. */
static int keep(lua_State *lua)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, KEPT);
    int number = (int)lua_rawlen(lua, -1) + 1;
    lua_insert(lua, -2);
    lua_rawseti(lua, -2, number);
    lua_pop(lua, 1);
    return number;
}

void reading_push_kept(lua_State *lua, int kept)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, KEPT);
    lua_rawgeti(lua, -1, kept);
    lua_remove(lua, -2);
}

void reading_forget(lua_State *lua)
{
    lua_newtable(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, KEPT);
}

void *reading_new(lua_State *lua, int count, size_t size)
{
    size *= (size_t)count;
    void *block = memset(lua_newuserdatauv(lua, size, 0), 0, size);
    keep(lua);
    return block;
}

int reading_keep(lua_State *lua, int table, const char *key, int type)
{
    if (!field_push(lua, table, key)) {
        return 0;
    }
    if (lua_type(lua, -1) != type) {
        luaL_error(lua, "%s: %s expected, got %s", key, lua_typename(lua, type),
                   luaL_typename(lua, -1));
    }
    return keep(lua);
}

static void check_key(lua_State *lua, const char *what, const char *const *known,
                      const char *const *more)
{
    const char *key = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "(no name)";
    if (spelling_find(key, known) >= 0 || (more && spelling_find(key, more) >= 0)) {
        return;
    }
    Spelling spelling = spelling_among(key, known);
    for (; more && *more; more++) {
        spelling_offer(&spelling, *more);
    }
    luaL_error(lua, "%s has no key \"%s\"%s", what, key, spelling.hint);
}

int reading_check(lua_State *lua, int table, const char *what, const char *const *known,
                  const char *const *more)
{
    table = lua_absindex(lua, table);
    if (!lua_istable(lua, table)) {
        luaL_error(lua, "%s: table expected, got %s", what, luaL_typename(lua, table));
    }
    if (lua_rawlen(lua, table) > MAX_BLUEPRINT_ITEMS) {
        luaL_error(lua, "%s lists more than the limit of %d items", what, MAX_BLUEPRINT_ITEMS);
    }
    int count = sandbox_push_keys(lua, table);
    for (int i = 1; i <= count; i++, lua_pop(lua, 1)) {
        if (lua_rawgeti(lua, -1, i) != LUA_TNUMBER) {
            check_key(lua, what, known, more);
        }
    }
    lua_pop(lua, 1);
    return (int)lua_rawlen(lua, table);
}

const char *reading_name(lua_State *lua, int table, const char *key)
{
    const char *name = field_text(lua, table, key, nullptr);
    return name ? game_intern(game_of(lua), name) : nullptr;
}

HitFlags reading_flag(lua_State *lua, int index)
{
    Game *game = game_of(lua);
    FlagNames *flags = &game->hits->flags;
    const char *name = game_intern(game, value_text(lua, index, "flag"));
    int place = 0;
    while (place < flags->count && flags->names[place] != name) {
        place++;
    }
    if (place == MAX_HIT_FLAGS) {
        luaL_error(lua, "the flag \"%s\" is past the limit of %d flags", name, MAX_HIT_FLAGS);
    }
    flags->names[place] = name;
    flags->count = max_int(flags->count, place + 1);
    return (HitFlags)1 << place;
}

HitFlags reading_flags(lua_State *lua, int table, const char *key)
{
    static const char *const no_keys[] = {nullptr};
    if (!field_push(lua, table, key)) {
        return 0;
    }
    bool is_list = lua_istable(lua, -1);
    HitFlags flags = is_list ? 0 : reading_flag(lua, -1);
    int count = is_list ? reading_check(lua, -1, key, no_keys, nullptr) : 0;
    for (int i = 1; i <= count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, -1, i);
        flags |= reading_flag(lua, -1);
    }
    lua_pop(lua, 1);
    return flags;
}

Point reading_size(lua_State *lua, int table)
{
    int top = lua_gettop(lua);
    if (!field_push(lua, table, "size")) {
        return (Point){};
    }
    if (lua_istable(lua, -1)) {
        lua_rawgeti(lua, top + 1, 1);
        lua_rawgeti(lua, top + 1, 2);
    } else {
        lua_pushvalue(lua, -1);
    }
    Point half = {value_int(lua, -2, "size", 1, LIMIT_SIZE),
                  value_int(lua, -1, "size", 1, LIMIT_SIZE)};
    lua_settop(lua, top);
    return half;
}

int reading_picture(lua_State *lua, int table)
{
    if (!field_push(lua, table, "picture")) {
        return 0;
    }
    int image = actors_check_picture(lua, -1);
    lua_pop(lua, 1);
    return image;
}
