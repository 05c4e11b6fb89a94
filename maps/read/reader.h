/* A map while it is being read: adds its parts, within the limits, for the reader of every form.
 * Each function takes the Json to blame for a failure. */
#ifndef RMRUN_MAPS_READ_READER_H
#define RMRUN_MAPS_READ_READER_H
#include "maps/map.h"

enum { NO_COLOR = -1 };

typedef struct Reader {
    Map *map;
    const MapSource *source;
    Error *error;
    int tile_capacity, tileset_capacity, layer_capacity, event_capacity, note_capacity;
    long long cell_count;
    int *image_ids;
    int image_count, image_capacity;
    long long image_bytes;
    long long pixels_examined;
    const cJSON *latest_rest;
} Reader;

/* An image cut into equal tiles. */
typedef struct Atlas {
    MapImage image;
    Point tile;
    int margin, spacing;
} Atlas;

/* A copy that the map owns. Accepts null. */
const char *reader_text(Reader *reader, const char *text);
/* Gives `tree`, which may be null, to the map. */
const cJSON *reader_keep(Reader *reader, cJSON *tree);
/* A copy of `object` less the keys in `left_out`; null if nothing remains. */
const cJSON *reader_keep_rest(Reader *reader, Json object, const char *const *left_out);

/* Resolves the text `relative`, as written in the file `from`. */
bool reader_path(Json relative, const char *from, Path *path);
/* Lists `path` in Map.files. */
bool reader_note_file(Reader *reader, Json blamed, const char *path);
bool reader_image(Reader *reader, Json blamed, const char *path, int clear_color, MapImage *image);
/* "hero" means pictures/hero.png. */
bool reader_picture(Reader *reader, Json name, MapImage *image);

bool reader_set_size(Reader *reader, Json blamed, int width, int height);
/* Counts cells toward LIMIT_MAP_CELLS. */
bool reader_count_cells(Reader *reader, Json blamed, long long count);
/* A layer's worth of empty cells, or null. */
uint32_t *reader_new_cells(Reader *reader, Json blamed);

/* Each of these five returns null on failure, and its result lasts until it is next called. */
Tileset *reader_add_tileset(Reader *reader, Json blamed, const char *name);
/* Adds to the newest tileset a tile that shows `source`, a part of `image`. */
Tile *reader_add_tile(Reader *reader, Json blamed, int id, const MapImage *image, Box source);
/* Adds a tile that belongs to no tileset's range of ids. */
Tile *reader_copy_tile(Reader *reader, Json blamed, Tile tile);
MapLayer *reader_add_layer(Reader *reader, Json blamed, MapLayer layer);
MapEvent *reader_add_event(Reader *reader, Json blamed, MapEvent event);
/* Fills the newest tileset. */
bool reader_add_atlas(Reader *reader, Json blamed, const Atlas *atlas);
void reader_add_note(Reader *reader, Point cell, const cJSON *properties);

#endif
