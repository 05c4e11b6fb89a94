/* The Lua that scripts get: no way out of the project, capped memory, nothing that differs from run
 * to run, and nothing that escapes the budget. */
#ifndef RMRUN_EVENTS_SANDBOX_SANDBOX_H
#define RMRUN_EVENTS_SANDBOX_SANDBOX_H
#include <lauxlib.h>
#include <stdint.h>

typedef struct Game Game;

/* A state whose heap is in the game's arena. */
lua_State *sandbox_new_state(Game *game);
void sandbox_open_libraries(lua_State *lua);

/* Pushes a userdata that has a repeatable place in `pairs`. User value 1 is the sandbox's own; the
 * `extra_values` start at 2. */
void *sandbox_new_userdata(lua_State *lua, size_t size, int extra_values);
/* When the table, function or userdata at `index` was made, counted in objects; 0 for builtins. */
uint64_t sandbox_serial(lua_State *lua, int index);
/* Like luaL_tolstring, with no address in it. */
const char *sandbox_push_text(lua_State *lua, int index);
/* The same for an author to read: texts are quoted, and tables opened to `depth`. `index` is
 * absolute, and more than the result may be left on the stack. */
const char *sandbox_push_shown(lua_State *lua, int index, int depth);
/* Pushes a list of the keys of the table at `index`, in the order of `pairs`. Returns its length.
 */
int sandbox_push_keys(lua_State *lua, int index);

/* The parts of sandbox_open_libraries. */
void sandbox_mend_order(lua_State *lua);
void sandbox_mend_metatables(lua_State *lua);
void sandbox_mend_long_loops(lua_State *lua);
void sandbox_mend_patterns(lua_State *lua);

#endif
