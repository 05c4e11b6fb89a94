/* The forms that a map's file can take. Failures are recorded in `reader->error`. */
#ifndef RMRUN_MAPS_READ_FORMS_H
#define RMRUN_MAPS_READ_FORMS_H
#include "maps/read/reader.h"

/* Rows of characters, and a legend. */
void typed_map_read(Reader *reader, Json root);
/* An image, and a mask whose colors give the terrain. */
void painted_map_read(Reader *reader, Json root);
/* What Tiled saves, in the shape of its JSON. */
void tiled_map_read(Reader *reader, Json root);

#endif
