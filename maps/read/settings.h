/* Settings that mean the same as keys of a hand-typed map and as custom properties in Tiled. */
#ifndef RMRUN_MAPS_READ_SETTINGS_H
#define RMRUN_MAPS_READ_SETTINGS_H
#include "maps/read/reader.h"

enum { MOST_PARALLAX = 100 };

/* Reads "#RRGGBB" or "#AARRGGBB" as ARGB; the # is optional. */
bool settings_parse_color(const char *text, uint32_t *color);
/* The same from JSON. An absent or empty text gives 0. */
uint32_t settings_color(Json value);
/* Reads `cycle` and `cycle_frames`. */
ColorCycle settings_cycle(Reader *reader, Json settings);
/* A visible layer that holds nothing, and moves with the map. */
MapLayer settings_plain_layer(const char *name);
/* Reads `level`, `terrain`, `drift_x`, `drift_y`, `repeat`, `blend` and the cycle, where given. */
void settings_layer(Reader *reader, Json settings, MapLayer *layer);
/* Reads `terrain`, `foot` and `level`, where given. The tile's size is already set. */
void settings_tile(const Map *map, Json settings, Tile *tile);

#endif
