/* Reads animations, their frames, and the frames' parts. */
#ifndef RMRUN_EVENTS_KIT_READ_ANIMATION_H
#define RMRUN_EVENTS_KIT_READ_ANIMATION_H
#include "events/kit/blueprint.h"

/* The animation on top, which is popped. `machine` is the declaration, for its named frames. */
const Clip *read_animation(lua_State *lua, int machine);

#endif
