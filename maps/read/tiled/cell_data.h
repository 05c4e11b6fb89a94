/* Decodes the cells of a tile layer or of a chunk, in each of Tiled's encodings. */
#ifndef RMRUN_MAPS_READ_TILED_CELL_DATA_H
#define RMRUN_MAPS_READ_TILED_CELL_DATA_H
#include <stdint.h>

#include "base/json.h"

/* Fills `gids` with exactly `count` cells from `data`, and never unpacks more than that. `layer`
 * gives the encoding. */
bool cell_data_read(Json layer, Json data, uint32_t *gids, size_t count);

#endif
