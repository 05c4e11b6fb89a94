/* Finds the stamps of a layer that lie in view, in a time that follows their number there. */
#ifndef RMRUN_MAPS_STAMPS_H
#define RMRUN_MAPS_STAMPS_H
#include "maps/map.h"

typedef void StampVisitor(int stamp, const void *context);

/* Sets `layer->stamp_keys`. */
void stamps_index(MapLayer *layer, Pool *pool);
/* Visits each stamp whose bounds overlap `pixels`, in no useful order. */
void stamps_find(const MapLayer *layer, Box pixels, StampVisitor *visit, const void *context);

#endif
