/* The tables of functions that scripts attach to zones, tile objects and terrains, and the tasks
 * that run them. One in a map's events file is for that map, and comes before one in scripts/. */
#ifndef RMRUN_EVENTS_WORLD_HANDLERS_H
#define RMRUN_EVENTS_WORLD_HANDLERS_H
#include "events/game.h"

/* These are also the names of the commands that define them. */
#define HANDLERS_ZONE "zone"
#define HANDLERS_TILE_OBJECT "tile_object"
#define HANDLERS_TERRAIN "terrain_trigger"

/* Records the table that is the command's second argument. Its keys are among `keys`, of which the
 * first `function_count` are for functions. */
void handlers_define(lua_State *lua, const char *command, const char *name, const char *const *keys,
                     int function_count);
void handlers_forget(lua_State *lua, const char *command);
/* Push the table for `map`, or one field of that for the current map; or nothing, with false. */
bool handlers_push(lua_State *lua, const char *command, const char *map, const char *name);
bool handlers_push_field(lua_State *lua, const char *command, const char *name, const char *key);
Origin handlers_origin(Game *game, const char *kind, const char *name);

/* The stack to work on: inside a script its own, so that running out of memory fails only it. */
static inline lua_State *running_lua(const Game *game)
{
    return game->tasks.current ? game->tasks.current->thread : game->lua;
}

/* Scripts that start at once, in the order of their causes, and go on in parallel if they wait. */
typedef struct Reactions {
    struct Reaction *first;
} Reactions;

/* Pops a function and its arguments from `game->lua`. Not for use inside a script. */
void reactions_start(Game *game, Reactions *reactions, Origin origin, int arguments);
void reactions_continue(Game *game, Reactions *reactions);
void reactions_stop(Game *game, Reactions *reactions);

#endif
