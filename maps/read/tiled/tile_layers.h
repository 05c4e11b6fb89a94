/* The cells of Tiled's tile layers, whole or in the chunks of an infinite map. */
#ifndef RMRUN_MAPS_READ_TILED_TILE_LAYERS_H
#define RMRUN_MAPS_READ_TILED_TILE_LAYERS_H
#include "maps/read/tiled/import.h"

/* Grows `cells` around each square of 16 x 16 in which the layer has a tile. */
void tile_layer_measure(Reader *reader, Json layer, Box *cells);
/* Returns the layer's cell values, or null. */
const uint32_t *tile_layer_read(Import *import, Json layer);

#endif
