/* The parts of the `tiles` feature: tile objects, terrain triggers and the `map` table. */
#ifndef RMRUN_EVENTS_WORLD_TILES_H
#define RMRUN_EVENTS_WORLD_TILES_H
#include "events/game.h"
#include "maps/tile_object.h"

/* used_objects.c: which objects are used up, on every map. */
bool used_objects_has(Game *game, const TileObject *object);
/* The last object on `cell` that was used up, whose own tiles are gone. `kind` may be null. */
bool used_objects_find(Game *game, Point cell, const char *kind, TileObject *object);
void used_objects_use(Game *game, const TileObject *object);
void used_objects_restore(Game *game, const TileObject *object);
/* Shows the used tiles of a map that was just entered. */
void used_objects_show(Game *game);
void used_objects_show_at(Game *game, Point cell, const char *kind);
/* Forgets those on the current map whose script says that they regrow. */
void used_objects_regrow(Game *game);
void used_objects_reset(Game *game);
void used_objects_save(Game *game, cJSON *saved);
void used_objects_load(Game *game, Json saved);

/* object_commands.c: `tile_object` and `tiles`. */
void object_commands_open(Game *game);
/* Queues `touch` for each unused object that is in the cells `now` and was not in `before`. */
void objects_touch(Game *game, Box now, Box before);

/* map_commands.c: `map`, and its tiles and terrain. */
void map_commands_open(Game *game);

/* map_cells.c: tiles by name, and changed cells in a save. */
/* The `name` that the author gave the tile, or else the one that it has by its place. */
const char *map_cells_tile_name(const Tile *tile);
/* The place of the tile that has either name, or 0. */
uint32_t map_cells_find_tile(const Map *map, const char *name);
void map_cells_save(Game *game, cJSON *saved);
void map_cells_load(Game *game, Json saved);

/* map_looks.c: tilesets, layers and the panorama. */
void map_looks_open(Game *game);
void map_looks_save(Game *game, cJSON *saved);
void map_looks_load(Game *game, Json saved);
/* The place of the layer of that name, or -1. Of several, the first from the place `start` on. */
int map_looks_find_layer(const Map *map, const char *name, int start);
/* The same for a script's name, or its number from 1. Raises if there is none. */
int map_looks_check_layer(lua_State *lua, int index);

#endif
