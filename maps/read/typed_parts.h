/* What the two forms that authors type, rows and painted, have in common. */
#ifndef RMRUN_MAPS_READ_TYPED_PARTS_H
#define RMRUN_MAPS_READ_TYPED_PARTS_H
#include "maps/read/legend.h"

/* The keys that typed_parts_read knows. */
extern const char *const typed_part_keys[];

/* A whole number that serves for both x and y, or a list of the two. */
Point typed_size_or(Json value, int fallback);
/* Adds the items of a list of layers. With no `legend`, only images are allowed. */
void typed_layers_read(Reader *reader, const Legend *legend, Json list);
/* Reads all that stands on the map's ground: layers, events, zones, contents and the start. */
void typed_parts_read(Reader *reader, const Legend *legend, Json root);

#endif
