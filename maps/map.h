/* A map as its file describes it, whatever the file's form. Immutable once read, and outside the
 * arena: what changes during play is in maps/world.h. */
#ifndef RMRUN_MAPS_MAP_H
#define RMRUN_MAPS_MAP_H
#include <stdint.h>

#include "base/geometry.h"
#include "base/json.h"
#include "base/memory.h"

enum { TERRAIN_FLOOR = 1, TERRAIN_WALL = 20, TERRAIN_MAX = 255 };

enum {
    LIMIT_MAP_LAYERS = 256,
    LIMIT_MAP_CELLS = 64'000'000, /* In all its tile layers together. */
    LIMIT_MAP_TILESETS = 1000,
    LIMIT_MAP_TILES = 500'000, /* In all its tilesets together. */
    LIMIT_MAP_FILES = 10000,
    LIMIT_MAP_IMAGE_MIB = 1024,
    LIMIT_MAP_PIXEL = 1'100'000, /* How far from 0 an object or an offset may lie. */
};

/* A "cell value" is a place in Map.tiles, where 0 is no tile, with these flips on top. */
static constexpr uint32_t CELL_FLIP_X = 0x80000000;
static constexpr uint32_t CELL_FLIP_Y = 0x40000000;
static constexpr uint32_t CELL_TRANSPOSE = 0x20000000;
static constexpr uint32_t CELL_TILE = 0x0fffffff;

/* Where a thing is drawn, against the actors. A layer at MAP_AUTO leaves it to each tile. */
typedef enum MapLevel { MAP_AUTO, MAP_UNDER, MAP_SORTED, MAP_OVER } MapLevel;

/* Animations are timed in ticks, so that both frames and Tiled's milliseconds are whole. */
enum { TILE_TICKS_PER_FRAME = 50, TILE_TICKS_PER_MILLISECOND = 3 };

typedef struct TileFrame {
    int tile;
    int end; /* Ticks from the start of the animation. */
} TileFrame;

typedef struct Tile {
    const char *name; /* For scripts and saves: a legend character, or "tileset:id". */
    int image;        /* 0 shows nothing. */
    Box source;
    Point size;     /* Pixels, as drawn. */
    Point offset;   /* Pixels, from its cell's bottom left to its own. */
    MapLevel level; /* MAP_AUTO lies flat in a tile layer, and stands as a stamp. */
    int tileset;
    int id;                  /* Within its tileset, from 0. */
    int terrain;             /* 0 leaves the terrain of the layers below. */
    int foot;                /* Pixels from its cell's bottom down to where it stands. */
    bool opaque;             /* No pixel of it lets anything through. */
    int used;                /* The place of the tile that shows once it is used up, or 0. */
    int under;               /* The place of the tile that a legend draws beneath it, or 0. */
    const cJSON *properties; /* An object of plain values, or null. */
    const TileFrame *frames;
    int frame_count;
} Tile;

/* Each of `colors` (0xRRGGBB) takes the place of the next, every `frames` frames. */
typedef struct ColorCycle {
    const uint32_t *colors;
    int count, frames;
} ColorCycle;

typedef struct Tileset {
    const char *name;
    int image;        /* 0 for a collection of images. */
    int first, count; /* In Map.tiles, by rising id. */
    ColorCycle cycle;
} Tileset;

/* A tile placed off the grid: one of Tiled's tile objects. */
typedef struct Stamp {
    uint32_t value;
    double x, y, width, height; /* Map pixels, before it is turned. */
    double pivot_x, pivot_y;
    double degrees; /* Clockwise. */
    uint8_t transparency;
    bool is_marker; /* It stands for an event or the start, so in play an actor shows instead. */
    Box bounds;     /* Map pixels, once turned. */
} Stamp;

typedef enum MapBlend { MAP_NORMAL, MAP_ADD, MAP_MULTIPLY } MapBlend;

enum { PARALLAX_ONE = 1000 };

/* Holds one of `cells`, `image` and `stamps`. What its groups add is already part of it. */
typedef struct MapLayer {
    const char *name;
    const uint32_t *cells; /* Cell values, row by row. */
    int image;
    const Stamp *stamps; /* Back to front. */
    int stamp_count;
    const struct StampKey *stamp_keys; /* See maps/stamps.h. */
    MapLevel level;
    bool visible;
    bool holds_under; /* It has the `under` tiles of the next layer. */
    int terrain;      /* Of each tile here that has none of its own, or 0. */
    Point offset;     /* Pixels. */
    Point parallax;   /* PARALLAX_ONE moves with the map, and 0 stays on the screen. */
    Point drift;      /* Subpixels a frame. */
    bool repeat_x, repeat_y;
    uint8_t transparency; /* 255 is invisible. */
    uint32_t tint;        /* ARGB, unless 0. */
    MapBlend blend;
    ColorCycle cycle; /* Of `image`. */
} MapLayer;

/* Ends in null. A map may set all but the first, which is the page's function. */
extern const char *const page_field_names[];

typedef struct MapEvent {
    int id;
    const char *name;        /* Empty if it has none. */
    const char *key;         /* What saves know it by; null if they cannot know it. */
    const char *script;      /* Null if the map names none: then `name` is tried. */
    const char *place;       /* For messages: "events[2]". */
    Box box;                 /* Subpixels. */
    uint32_t tile;           /* The cell value that shows it when its page has no picture, or 0. */
    const cJSON *page;       /* An object of page fields for page 1, or null. */
    const cJSON *properties; /* An object, or null. */
} MapEvent;

/* Properties for the tile object on a cell, such as what a chest holds. */
typedef struct CellNote {
    Point cell;
    const cJSON *properties;
} CellNote;

typedef struct Map {
    const char *name;
    const char *path;
    int width, height; /* In cells of the collision grid. */
    Point cell;        /* Pixels. */
    const uint8_t *terrain;
    int base_terrain;             /* Where no layer gives one. */
    const uint8_t *fixed_terrain; /* Null, or what a mask or shapes put over the layers', or 0. */
    Tile *tiles;
    int tile_count;
    Tileset *tilesets;
    int tileset_count;
    MapLayer *layers; /* Back to front. */
    int layer_count;
    MapEvent *events; /* By id. */
    int event_count;
    CellNote *notes; /* By row, then column. */
    int note_count;
    struct Zone *zones;
    int zone_count;
    bool has_start;
    Point start;       /* Subpixels. */
    Box reach;         /* How far past its cell, in pixels, any tile is drawn. */
    Point render_step; /* The order in which a layer's cells are drawn: 1 or -1. */
    /* Parallax layers lie at their offsets when the screen's top left is on this pixel, or, as in
     * Tiled, its centre. */
    Point parallax_origin;
    bool parallax_by_centre;
    uint32_t backdrop; /* ARGB behind the layers, or 0. */
    Point origin;      /* Tiled's pixel at the map's top left; 0 unless the map is infinite. */
    Box extent;        /* Pixels: the map, grown by its layers' offsets. */
    const cJSON *properties; /* An object, or null. */
    PathList files;          /* All that it was read from: itself, tilesets, templates, images. */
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
/* The name of each map in maps/. Release with path_list_free. */
PathList map_names(const Files *files);
/* The caller frees the result, which is null on failure. */
Map *map_read(const MapSource *source, const char *path, Error *error);
/* Accepts null. */
void map_free(Map *map);

/* The place in Map.tiles of a tileset's tile `id`, or 0. */
int map_tile_by_id(const Map *map, int tileset, int id);
/* What the map says of the tile object on `cell`, or null. */
const cJSON *map_note(const Map *map, Point cell);
/* The order of Map.notes, for qsort. */
int map_compare_notes(const void *left, const void *right);
/* The terrain that the cell `index` would have if each layer held `values[layer]` there. */
int map_terrain_from(const Map *map, int index, const uint32_t *values);

static inline const Tile *map_tile(const Map *map, uint32_t value)
{
    return &map->tiles[value & CELL_TILE];
}

/* The terrain that `value` gives its cell on `layer`, or 0. */
static inline int map_layer_terrain(const Map *map, const MapLayer *layer, uint32_t value)
{
    int own = map_tile(map, value)->terrain;
    return own || !(value & CELL_TILE) ? own : layer->terrain;
}

#endif
