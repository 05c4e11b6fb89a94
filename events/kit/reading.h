/* The steps of reading a `machine` declaration. Each raises if the script's table is wrong. */
#ifndef RMRUN_EVENTS_KIT_READING_H
#define RMRUN_EVENTS_KIT_READING_H
#include "events/args.h"
#include "events/kit/blueprint.h"

enum { LONGEST_TIME = 1'000'000 };

/* Zeroed, and as long-lived as blueprints. */
void *reading_new(lua_State *lua, int count, size_t size);
/* Keeps a field, which must be of that Lua type. 0 if it is nil. */
int reading_keep(lua_State *lua, int table, const char *key, int type);
void reading_push_kept(lua_State *lua, int kept);
/* Checks that the value is a table with no other keys than `known`, `more` (which may be null) and
 * those of a list. Returns the list's length. */
int reading_check(lua_State *lua, int table, const char *what, const char *const *known,
                  const char *const *more);
/* Interned; null if the field is nil. */
const char *reading_name(lua_State *lua, int table, const char *key);
/* A field that is one flag's name or a list of them. */
HitFlags reading_flags(lua_State *lua, int table, const char *key);
/* The bit of the flag that the value at `index` names. */
HitFlags reading_flag(lua_State *lua, int index);
/* The field `size`: one half size, or a list of two. Zeros if it is nil. */
Point reading_size(lua_State *lua, int table);
/* 0 if the field `picture` is nil. */
int reading_picture(lua_State *lua, int table);
void reading_forget(lua_State *lua);

#endif
