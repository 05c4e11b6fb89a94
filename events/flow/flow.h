/* Game flow. C only decides when a menu opens; the menus are stock Lua, in scripts/menus.lua. */
#ifndef RMRUN_EVENTS_FLOW_FLOW_H
#define RMRUN_EVENTS_FLOW_FLOW_H
#include "events/game.h"

/* The script of the title screen, the pause menu or game over; it may not have begun. */
Task *flow_task(const Game *game);
/* Whether the game is a new one that the player has yet to choose. */
bool flow_is_on_title(const Game *game);
/* The id of the switch `menu_access` if it has the value that a new game gives it; else 0. */
int flow_unchanged_menu_access(const Game *game);
/* The image that project.json names as `icon`; 0 if there is none, or on failure. */
int flow_load_icon(Library *library, Error *error);

#endif
