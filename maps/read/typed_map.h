/* The map form that authors type by hand: rows of characters, and a list of events. */
#ifndef RMRUN_MAPS_READ_TYPED_MAP_H
#define RMRUN_MAPS_READ_TYPED_MAP_H
#include "maps/map.h"

/* Failures are recorded in `root.error`. */
void typed_map_read(Map *map, const MapSource *source, Json root);

#endif
