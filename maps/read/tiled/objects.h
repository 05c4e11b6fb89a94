/* Tiled's object layers. */
#ifndef RMRUN_MAPS_READ_TILED_OBJECTS_H
#define RMRUN_MAPS_READ_TILED_OBJECTS_H
#include "maps/read/tiled/import.h"

/* Gives `layer` its stamps, and adds to the map each object that has a role. */
void objects_read(Import *import, Json json, MapLayer *layer);

#endif
