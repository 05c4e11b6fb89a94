/* A map as its file describes it, whatever the file's form. Immutable once read, and outside the
 * arena: what changes during play is in maps/world.h. */
#ifndef RMRUN_MAPS_MAP_H
#define RMRUN_MAPS_MAP_H
#include <stdint.h>

#include "base/geometry.h"
#include "base/json.h"
#include "base/memory.h"

enum { TERRAIN_FLOOR = 1, TERRAIN_WALL = 20, TERRAIN_MAX = 255 };

typedef struct Tile {
    int image;
    Box source;
    int terrain;             /* 0 leaves the terrain of the layers below. */
    const cJSON *properties; /* An object of plain values, or NULL. */
} Tile;

typedef struct MapLayer {
    const char *name;
    const uint32_t *cells; /* Row by row: a place in Map.tiles, where 0 is no tile. */
} MapLayer;

typedef struct MapEvent {
    int id;
    const char *name;        /* Empty if it has none. */
    const char *key;         /* What saves know it by; NULL if they cannot know it. */
    const char *script;      /* NULL if the map names none: then `name` is tried. */
    const char *place;       /* For messages: "events[2]". */
    Box box;                 /* Subpixels. */
    const cJSON *page;       /* An object of page fields for page 1, or NULL. */
    const cJSON *properties; /* An object, or NULL. */
} MapEvent;

typedef struct Map {
    const char *name;
    const char *path;
    int width, height; /* In cells of the collision grid. */
    Point cell;        /* Pixels. */
    const uint8_t *terrain;
    Tile *tiles;
    int tile_count;
    MapLayer *layers;
    int layer_count;
    MapEvent *events; /* By id. */
    int event_count;
    struct Zone *zones;
    int zone_count;
    const cJSON *properties; /* An object, or NULL. */
    Pool pool;
    cJSON *kept; /* A list that owns the trees above. */
} Map;

typedef struct MapImage {
    int id;
    int width, height;
    const uint32_t *pixels; /* ARGB. */
} MapImage;

/* What a reader needs from outside this folder. */
typedef struct MapSource {
    const Files *files;
    int tile_size; /* The project's default, in pixels. */
    void *context;
    /* `clear_color` is the 0xRRGGBB that stands for "clear", or -1. */
    bool (*load_image)(void *context, const char *path, int clear_color, MapImage *image,
                       Error *error);
} MapSource;

/* Finds the file of the map `name`. */
bool map_find(const Files *files, const char *name, Path *path, Error *error);
/* The caller frees the result, which is NULL on failure. */
Map *map_read(const MapSource *source, const char *path, Error *error);
/* Accepts NULL. */
void map_free(Map *map);

#endif
