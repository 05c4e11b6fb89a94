/* Runs the script files: the stock ones, then the project's scripts and events, in name order. */
#ifndef RMRUN_EVENTS_SCRIPTS_H
#define RMRUN_EVENTS_SCRIPTS_H
#include "events/game.h"

/* Binds `require`, and remembers the globals as they are before any script has run. */
void scripts_open(Game *game);
void scripts_forget_globals(Game *game);
/* Runs every file, after dropping what they defined before. Reports each one that fails. */
bool scripts_load(Game *game);

/* The file that `require(name)` means, which may not exist. */
Path scripts_module_path(const Files *files, const char *name);
/* Pushes the compiled file, or nothing on failure. */
bool scripts_compile(lua_State *lua, const char *path, Error *error);
/* The map whose events file is being run, or "". Raises unless a file is being run. */
const char *scripts_check_loading(lua_State *lua, const char *command);
/* Whether the script that called the running command is a stock one. */
bool scripts_caller_is_stock(lua_State *lua);

#endif
