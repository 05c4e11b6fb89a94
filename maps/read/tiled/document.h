/* What all of Tiled's files share, in every version: the syntax, classes and custom properties. */
#ifndef RMRUN_MAPS_READ_TILED_DOCUMENT_H
#define RMRUN_MAPS_READ_TILED_DOCUMENT_H
#include "maps/read/reader.h"

/* Reads JSON or XML. In both, a layer's uncompressed cells come as one text of numbers and commas.
 * The caller deletes the result, which is null on failure. */
cJSON *document_load(const Files *files, const char *path, Error *error);
/* The same for a file that the map refers to at `blamed`. */
cJSON *document_load_part(Reader *reader, Json blamed, const char *path);

/* `thing`, with its errors placed by the name that Tiled shows for it: a path such as
 * layers[2].objects[5] means nothing there. `label` holds the words, and must outlive the result.
 */
[[gnu::format(printf, 3, 4)]]
Json document_place(Json thing, Path *label, const char *format, ...);
/* Of an object or a tile; empty if it has none. */
const char *document_class(Json thing);
/* Whether two names are the same but for letter case. */
bool document_is(const char *name, const char *wanted);
/* The custom properties of `thing`, as an object of plain values that the map owns. Its `node` is
 * null if there are none. */
Json document_properties(Reader *reader, Json thing);
/* Loads the `image` of a tileset, a tile or a layer in the file `from`. */
bool document_image(Reader *reader, Json thing, const char *from, MapImage *image);

#endif
