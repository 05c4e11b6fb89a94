/* A Tiled map while it is being read: what its layers and its objects both need. */
#ifndef RMRUN_MAPS_READ_TILED_IMPORT_H
#define RMRUN_MAPS_READ_TILED_IMPORT_H
#include "maps/read/tiled/tilesets.h"

/* A file numbers a tileset's tiles from `first` on. */
typedef struct GidRange {
    uint32_t first;
    int tileset;
} GidRange;

typedef struct Template {
    const char *path;
    cJSON *root;
    const cJSON *properties;
    GidRange range;
} Template;

typedef struct Import {
    Reader *reader;
    bool infinite;
    GidRange ranges[LIMIT_MAP_TILESETS]; /* The map's own, rising. */
    int range_count;
    const char *tileset_paths[LIMIT_MAP_TILESETS]; /* Null for one inside the map's file. */
    ObjectStyle styles[LIMIT_MAP_TILESETS];
    Template *templates;
    int template_count, template_capacity;
    cJSON *zones;           /* In the hand-typed form. */
    uint8_t *shape_terrain; /* Null until a collision shape is read. */
    long long effort;
} Import;

/* Reads a `tilesets` entry of the file `from`, unless that tileset has been read already. */
bool import_tileset(Import *import, Json entry, const char *from, GidRange *range);
/* Turns a gid into a cell value; false if no tile has it. */
bool import_gid(const Map *map, const GidRange *ranges, int count, uint32_t gid, uint32_t *value);
/* The template that `name` refers to, read once; null on failure. Lasts until the next call. */
const Template *import_template(Import *import, Json name);
/* Counts work that a few bytes of the file can ask for again and again. False past the limit. */
bool import_spend(Import *import, Json blamed, long long effort);
void import_free(Import *import);

#endif
