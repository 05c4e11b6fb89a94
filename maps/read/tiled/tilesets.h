/* Reads one of Tiled's tilesets, and adds it to the map as its newest. */
#ifndef RMRUN_MAPS_READ_TILED_TILESETS_H
#define RMRUN_MAPS_READ_TILED_TILESETS_H
#include "maps/read/reader.h"

/* How a tileset's tiles are placed as objects. */
typedef struct ObjectStyle {
    Point anchor; /* In halves of the object's size, from its top left. */
    Point offset;
    bool keeps_aspect;
} ObjectStyle;

/* `from` is the file that holds `json`. `style` may be null. */
bool tileset_read(Reader *reader, Json json, const char *from, ObjectStyle *style);
bool tileset_read_file(Reader *reader, Json blamed, const char *path, ObjectStyle *style);

#endif
