#include "events/world/handlers.h"

#include "events/args.h"
#include "events/scripts.h"
#include "events/task_report.h"

#define HANDLERS "rmrun.handlers"

/* A definition is a list of these two. */
enum { DEFINED_TABLE = 1, DEFINED_PLACE };

/* Pushes the definitions of one map, or of "" for every map. */
static void push_scope(lua_State *lua, const char *command, const char *map)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, HANDLERS);
    luaL_getsubtable(lua, -1, command);
    luaL_getsubtable(lua, -1, map);
    lua_replace(lua, -3);
    lua_pop(lua, 1);
}

static bool push_defined(lua_State *lua, const char *command, const char *map, const char *name,
                         int part)
{
    push_scope(lua, command, map);
    if (lua_getfield(lua, -1, name) == LUA_TNIL) {
        lua_pop(lua, 2);
        return false;
    }
    lua_rawgeti(lua, -1, part);
    lua_replace(lua, -3);
    lua_pop(lua, 1);
    return true;
}

void handlers_define(lua_State *lua, const char *command, const char *name, const char *const *keys,
                     int function_count)
{
    luaL_checktype(lua, 2, LUA_TTABLE);
    fields_check(lua, 2, keys);
    for (int i = 0; i < function_count; i++) {
        luaL_unref(lua, LUA_REGISTRYINDEX, field_function(lua, 2, keys[i]));
    }
    const char *map = scripts_check_loading(lua, command);
    if (push_defined(lua, command, map, name, DEFINED_PLACE)) {
        luaL_error(lua, "the %s \"%s\" is already defined, at %s", command, name,
                   lua_tostring(lua, -1));
    }
    push_scope(lua, command, map);
    lua_newtable(lua);
    lua_pushvalue(lua, 2);
    lua_rawseti(lua, -2, DEFINED_TABLE);
    lua_pushstring(lua, task_place(lua).text);
    lua_rawseti(lua, -2, DEFINED_PLACE);
    lua_setfield(lua, -2, name);
}

void handlers_forget(lua_State *lua, const char *command)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, HANDLERS);
    lua_pushnil(lua);
    lua_setfield(lua, -2, command);
    lua_pop(lua, 1);
}

bool handlers_push(lua_State *lua, const char *command, const char *map, const char *name)
{
    return push_defined(lua, command, map, name, DEFINED_TABLE) ||
           push_defined(lua, command, "", name, DEFINED_TABLE);
}

bool handlers_push_field(lua_State *lua, const char *command, const char *name, const char *key)
{
    if (!handlers_push(lua, command, game_of(lua)->world.map->name, name)) {
        return false;
    }
    bool found = field_push(lua, -1, key);
    lua_remove(lua, found ? -2 : -1);
    return found;
}

Origin handlers_origin(Game *game, const char *kind, const char *name)
{
    return (Origin){.map = game_intern(game, game->world.map->name),
                    .kind = kind,
                    .name = game_intern(game, name)};
}

typedef struct Reaction {
    Task task;
    struct Reaction *next;
} Reaction;

static void drop(Game *game, Reaction **link)
{
    Reaction *reaction = *link;
    *link = reaction->next;
    task_stop(game, &reaction->task);
    arena_free(game->arena, reaction, sizeof *reaction);
}

/* Returns the link to the next one. */
static Reaction **take_turn(Game *game, Reaction **link)
{
    task_continue(game, &(*link)->task);
    if ((*link)->task.thread) {
        return &(*link)->next;
    }
    drop(game, link);
    return link;
}

void reactions_start(Game *game, Reactions *reactions, Origin origin, int arguments)
{
    Reaction **link = &reactions->first;
    while (*link) {
        link = &(*link)->next;
    }
    *link = arena_new(game->arena, sizeof **link);
    lua_xmove(game->lua, task_begin(game, &(*link)->task, origin), arguments + 1);
    take_turn(game, link);
}

void reactions_continue(Game *game, Reactions *reactions)
{
    for (Reaction **link = &reactions->first; *link;) {
        link = take_turn(game, link);
    }
}

void reactions_stop(Game *game, Reactions *reactions)
{
    while (reactions->first) {
        drop(game, &reactions->first);
    }
}
