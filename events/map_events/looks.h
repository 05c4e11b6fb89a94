/* The fields of a handle that say how its actor looks, and flashes. */
#ifndef RMRUN_EVENTS_MAP_EVENTS_LOOKS_H
#define RMRUN_EVENTS_MAP_EVENTS_LOOKS_H
#include "events/game.h"

enum { OPAQUE = 100 };

extern const char *const level_names[];

static inline uint8_t transparency_of(int opacity)
{
    return (uint8_t)(((OPAQUE - opacity) * UINT8_MAX + OPAQUE / 2) / OPAQUE);
}

static inline int opacity_of(uint8_t transparency)
{
    return OPAQUE - (transparency * OPAQUE + UINT8_MAX / 2) / UINT8_MAX;
}

/* From the value at `index`. Raises unless the look's picture is a CharSet. */
void looks_set_character(lua_State *lua, Look *look, int index);

void looks_open(Game *game);
void looks_fade_flashes(Game *game);
void looks_end_flashes(Game *game);

#endif
