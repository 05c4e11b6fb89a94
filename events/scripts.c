#include "events/scripts.h"

#include <stdlib.h>
#include <string.h>

#include "events/args.h"

#define PRISTINE "rmrun.pristine"
#define MODULES "rmrun.modules"
#define LOADING "rmrun.loading"
#define STOCK_MODULE "rmrun."

bool scripts_compile(lua_State *lua, const char *path, Error *error)
{
    Library *library = game_of(lua)->library;
    library->consulted++;
    Bytes text;
    if (!files_read_text(library->files, path, &text, error)) {
        return false;
    }
    int status = luaL_loadbufferx(lua, text.data, text.size, path_format("@%s", path).text, "t");
    free(text.data);
    if (status == LUA_OK) {
        return true;
    }
    const char *message = lua_tostring(lua, -1);
    const char *line = strstr(message, ".lua:");
    /* Lua shortens a long path, and gives none for some faults. */
    fail(error, "%s:%s%s", path, line ? "" : " ", line ? line + strlen(".lua:") : message);
    lua_pop(lua, 1);
    return false;
}

const char *scripts_check_loading(lua_State *lua, const char *command)
{
    if (lua_getfield(lua, LUA_REGISTRYINDEX, LOADING) == LUA_TNIL) {
        luaL_error(lua, "%s belongs at the top level of a file, not inside a running event",
                   command);
    }
    const char *map = lua_tostring(lua, -1);
    lua_pop(lua, 1);
    return map;
}

bool scripts_caller_is_stock(lua_State *lua)
{
    lua_Debug caller;
    return lua_getstack(lua, 1, &caller) && lua_getinfo(lua, "S", &caller) &&
           path_starts_with(caller.source + 1, BUILTIN);
}

/* A file runs once, whether it is listed or required, and is remembered by its path. */
static int remember_module(lua_State *lua, int, lua_KContext)
{
    if (lua_isnil(lua, -1)) {
        lua_pushboolean(lua, true);
    }
    lua_pushvalue(lua, -1);
    lua_setfield(lua, 2, lua_tostring(lua, 1));
    return 1;
}

static int run_file(lua_State *lua)
{
    const char *path = lua_tostring(lua, 1);
    lua_settop(lua, 1);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, MODULES);
    if (lua_getfield(lua, 2, path) == LUA_TLIGHTUSERDATA) {
        return luaL_error(lua, "%s is required again before it has finished", path);
    }
    if (!lua_isnil(lua, -1)) {
        return 1;
    }
    Error error = {};
    if (!scripts_compile(lua, path, &error)) {
        return args_raise(lua, &error);
    }
    lua_pushlightuserdata(lua, nullptr);
    lua_setfield(lua, 2, path);
    lua_callk(lua, 0, 1, 0, remember_module);
    return remember_module(lua, LUA_OK, 0);
}

Path scripts_module_path(const Files *files, const char *name)
{
    bool stock = path_starts_with(name, STOCK_MODULE);
    Path stem = path_format("%s", stock ? name + strlen(STOCK_MODULE) : name);
    for (char *dot = strchr(stem.text, '.'); dot; dot = strchr(dot, '.')) {
        *dot = '/';
    }
    Path path = path_format("%sscripts/%s.lua", stock ? BUILTIN : "", stem.text);
    Path from_root = path_format("%s.lua", stem.text);
    bool at_root = !stock && !strchr(stem.text, ':') && !files_exist(files, path.text) &&
                   files_exist(files, from_root.text);
    return at_root ? from_root : path;
}

static int command_require(lua_State *lua)
{
    const char *name = args_text(lua, 1);
    luaL_argcheck(lua, name[0] != '.' && name[0] != '/' && !strstr(name, ".."), 1,
                  "a module of the project expected, such as \"lib.dice\"");
    Path path = scripts_module_path(game_of(lua)->library->files, name);
    lua_settop(lua, 0);
    lua_pushstring(lua, path.text);
    return run_file(lua);
}

static void set_loading(lua_State *lua, const char *map)
{
    lua_pushstring(lua, map);
    lua_setfield(lua, LUA_REGISTRYINDEX, LOADING);
}

static bool run_folder(Game *game, const char *folder, bool per_map)
{
    lua_State *lua = game->lua;
    PathList list = files_list(game->library->files, folder, ".lua");
    bool succeeded = true;
    for (int i = 0; i < list.count; i++) {
        const char *map = per_map ? game_intern(game, path_stem(list.paths[i]).text) : nullptr;
        set_loading(lua, map ? map : "");
        lua_pushcfunction(lua, run_file);
        lua_pushstring(lua, list.paths[i]);
        succeeded &= task_call(lua, (Origin){.map = map}, 1, 0);
    }
    path_list_free(&list);
    return succeeded;
}

bool scripts_load(Game *game)
{
    lua_State *lua = game->lua;
    CALL_FEATURES(forget_scripts, game);
    lua_newtable(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, MODULES);
    bool succeeded = run_folder(game, BUILTIN "scripts", false);
    succeeded &= run_folder(game, "scripts", false);
    succeeded &= run_folder(game, "events", true);
    set_loading(lua, "");
    if (succeeded && game->load_more) {
        succeeded = game->load_more(game, game->load_more_context);
    }
    set_loading(lua, nullptr);
    CALL_FEATURES(scripts_loaded, game);
    return succeeded;
}

void scripts_forget_globals(Game *game)
{
    lua_State *lua = game->lua;
    lua_pushglobaltable(lua);
    fields_clear(lua, -1);
    lua_getfield(lua, LUA_REGISTRYINDEX, PRISTINE);
    fields_copy(lua, -1, -2);
    lua_pop(lua, 2);
}

void scripts_open(Game *game)
{
    static const luaL_Reg commands[] = {{"require", command_require}, {nullptr, nullptr}};
    lua_State *lua = game->lua;
    args_register(lua, nullptr, commands);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, PRISTINE);
    lua_pushglobaltable(lua);
    fields_copy(lua, -1, -2);
    lua_pop(lua, 2);
}
