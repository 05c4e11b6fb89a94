/* The player's settings, which outlast games and saves: volumes, keys, language and window. */
#ifndef RMRUN_EVENTS_FLOW_SETTINGS_H
#define RMRUN_EVENTS_FLOW_SETTINGS_H
#include <lua.h>

#include "events/library.h"

/* The whole numbers that the host follows. */
typedef enum Setting {
    SETTING_MUSIC_VOLUME,
    SETTING_SOUND_VOLUME,
    SETTING_WINDOW_SCALE, /* 0 fits the display. */
    SETTING_DEAD_ZONE,    /* Percent of a stick's travel. */
} Setting;

#define SETTING_FULLSCREEN "fullscreen"

/* Reads the player's file, and from now on writes each change to it. Without this call, settings
 * start from their defaults and stay in memory. */
void settings_persist(Library *library);
/* Null if it was never set. */
const cJSON *settings_get(Library *library, const char *name);
int settings_number(Library *library, Setting setting);
/* Takes `value`; null goes back to the default. */
void settings_set(Library *library, const char *name, cJSON *value);
void settings_set_number(Library *library, Setting setting, int value);
/* Binds the `settings` commands. */
void settings_open(lua_State *lua);

#endif
