/* The fields and methods that scripts use on an actor's machine and on its speed. */
#ifndef RMRUN_EVENTS_KIT_MACHINE_COMMANDS_H
#define RMRUN_EVENTS_KIT_MACHINE_COMMANDS_H
#include "events/kit/machine.h"

void machine_commands_open(lua_State *lua);
/* Makes the table at its first use. Pushes nil for null. */
void machine_push_data(lua_State *lua, Machine *machine);

#endif
