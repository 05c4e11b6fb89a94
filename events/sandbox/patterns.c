#include "events/sandbox/sandbox.h"

void sandbox_mend_patterns(lua_State *lua)
{
    (void)lua;
}
