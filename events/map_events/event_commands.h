/* The commands that find, place and erase events, and run their pages. */
#ifndef RMRUN_EVENTS_MAP_EVENTS_EVENT_COMMANDS_H
#define RMRUN_EVENTS_MAP_EVENTS_EVENT_COMMANDS_H
#include "events/game.h"

void event_commands_open(Game *game);

#endif
