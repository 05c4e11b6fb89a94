/* Follows the hero through the map's zones. maps/zone_search.h finds the others. */
#ifndef RMRUN_EVENTS_WORLD_ZONES_H
#define RMRUN_EVENTS_WORLD_ZONES_H
#include "events/game.h"
#include "maps/zone_search.h"

/* Null outside all zones. */
const Zone *zones_current(const Game *game);
/* Subpixels. Outside all zones the floor is 0 and the roof is LIMIT_POSITION. */
int zones_floor(const Game *game);
int zones_roof(const Game *game);
int zones_floor_at(const Game *game, Point position);
/* Whether a move in this frame is a transfer's doing. An `after_transfer` that waits may put him
 * down in any of its frames, the last one too. */
bool zones_hero_is_in_transfer(const Game *game);

/* Fails, naming the map's file and the zone, if its teleport or exit leads to no tile or to no
 * common event. */
bool zones_check_target(Game *game, const Map *map, const Zone *zone, Error *error);

/* For zones.c: pushes the table that scripts get for a zone, or nil; and binds the commands. */
void zone_push(lua_State *lua, const Zone *zone);
void zone_commands_open(lua_State *lua);

#endif
