/* Turns the characters of a hand-typed map into tiles. */
#ifndef RMRUN_MAPS_READ_LEGEND_H
#define RMRUN_MAPS_READ_LEGEND_H
#include "maps/read/reader.h"

typedef struct Legend Legend;

/* Adds a tile for each character of `entries`, and for `.` and `#`, out of the map's one tileset.
 * Release with legend_free, whatever the result. */
Legend *legend_read(Reader *reader, Json entries);
void legend_free(Legend *legend);
/* In characters. */
int legend_row_length(const char *row);
/* Adds `layer` with `rows` as its cells, after one for what stands `under` them, if anything does.
 */
void legend_add_layer(Reader *reader, const Legend *legend, Json rows, MapLayer layer);

#endif
