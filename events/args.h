/* Checks of what scripts pass to commands. A failed check raises a Lua error and never returns, so
 * a command checks first, and acquires or changes things after. */
#ifndef RMRUN_EVENTS_ARGS_H
#define RMRUN_EVENTS_ARGS_H
#include <lauxlib.h>

#include "base/error.h"

/* Makes each function a field of the global table `name`, which is made if need be, or a global
 * if `name` is null. */
void args_register(lua_State *lua, const char *name, const luaL_Reg *functions);
/* Raises the error's text at the script's line. */
int args_raise(lua_State *lua, const Error *error);

/* A fraction is truncated toward zero. Text is not a number, nor the other way round. */
int args_int(lua_State *lua, int index, int low, int high);
int args_int_or(lua_State *lua, int index, int fallback, int low, int high);
double args_number(lua_State *lua, int index, double low, double high);
bool args_bool(lua_State *lua, int index);
/* Holds no NUL. Lasts while the value stays on the stack. */
const char *args_text(lua_State *lua, int index);
/* The value's place in `names`, which ends with null. */
int args_choice(lua_State *lua, int index, const char *const *names);

/* The same checks of the value at `index`, where it is not an argument; `what` names it. */
int value_int(lua_State *lua, int index, const char *what, int low, int high);
bool value_bool(lua_State *lua, int index, const char *what);
const char *value_text(lua_State *lua, int index, const char *what);
int value_choice(lua_State *lua, int index, const char *what, const char *const *names);

/* Fields of the table of options at `table`, which may also be nil or absent. */
void fields_check(lua_State *lua, int table, const char *const *known);
/* Pushes the field and returns true, or pushes nothing if it is nil. */
bool field_push(lua_State *lua, int table, const char *key);
int field_int(lua_State *lua, int table, const char *key, int fallback, int low, int high);
double field_number(lua_State *lua, int table, const char *key, double fallback, double low,
                    double high);
bool field_bool(lua_State *lua, int table, const char *key, bool fallback);
/* Lasts while the table holds it. */
const char *field_text(lua_State *lua, int table, const char *key, const char *fallback);
int field_choice(lua_State *lua, int table, const char *key, int fallback,
                 const char *const *names);
/* A reference in the registry, or LUA_NOREF. */
int field_function(lua_State *lua, int table, const char *key);

/* Empties the table at `index`, and takes its metatable away. */
void fields_clear(lua_State *lua, int index);
/* Sets each field of the table at `from` on the table at `into`, without metamethods. */
void fields_copy(lua_State *lua, int from, int into);

#endif
