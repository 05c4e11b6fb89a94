/* Rewrites Tiled's XML files (.tmx, .tsx, .tx) in the shape of its JSON ones, and interprets
 * nothing, so that each field has one reader. */
#ifndef RMRUN_MAPS_READ_TILED_XML_H
#define RMRUN_MAPS_READ_TILED_XML_H
#include "base/json.h"

/* The caller deletes the result, which is null on failure. */
cJSON *xml_to_json(Bytes text, const char *file, Error *error);

#endif
