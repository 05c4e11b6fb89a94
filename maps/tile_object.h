/* Bushes, pots and chests: tiles whose `object` property names a kind. Nothing lists them; they are
 * read off the layers when a cell is looked at, so idle ones cost neither time nor memory. */
#ifndef RMRUN_MAPS_TILE_OBJECT_H
#define RMRUN_MAPS_TILE_OBJECT_H
#include "maps/world.h"

enum { LIMIT_OBJECT_SIDE = 16 }; /* Cells. */

/* An object of several cells is a rectangle of tiles of one kind, on any layers, whose `part_x` and
 * `part_y` properties count from its top left. */
typedef struct TileObject {
    const char *kind;
    Box cells;
    const Tile *tile; /* The one that it was found by. */
} TileObject;

typedef enum TileSource { TILES_NOW, TILES_LAID } TileSource;

/* The tile's kind of object, or null. */
const char *tile_kind(const Tile *tile);
/* The topmost object on `cell`, which may be off the map, of `kind` or, if that is null, of any. */
bool tile_object_at(const World *world, TileSource source, Point cell, const char *kind,
                    TileObject *object);
/* What the map says is in it, or else its tile's `contents`, or null. */
const cJSON *tile_object_contents(const Map *map, const TileObject *object);

/* Puts each of its tiles' `used` tile in that tile's place, or else takes the tile away. */
void tile_object_show_used(World *world, const TileObject *object);
/* Puts back its laid tiles. */
void tile_object_show_unused(World *world, const TileObject *object);

#endif
