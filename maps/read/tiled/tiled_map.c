/* A Tiled map's own fields, and its tree of layers. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "maps/read/forms.h"
#include "maps/read/settings.h"
#include "maps/read/tiled/document.h"
#include "maps/read/tiled/objects.h"
#include "maps/read/tiled/tile_layers.h"
#include "maps/zone.h"

enum { LIMIT_GROUP_DEPTH = 32 };

typedef enum LayerKind { TILE_LAYER, OBJECT_LAYER, IMAGE_LAYER, GROUP } LayerKind;

/* What a group passes on to its layers. Kept unrounded until a layer is made of it. */
typedef struct Inherited {
    MapLayer layer;
    double offset_x, offset_y, parallax_x, parallax_y, opacity;
    double tint[4]; /* Blue, green, red and alpha, from 0 to 1. */
    int depth;
} Inherited;

static LayerKind kind_of(Json layer)
{
    static const char *const kinds[] = {"tilelayer", "objectgroup", "imagelayer", "group", nullptr};
    return (LayerKind)json_choice_or(json_get(layer, "type"), TILE_LAYER, kinds);
}

static Json place_layer(const Map *map, Json layer, Path *label)
{
    return document_place(layer, label, "%s: layer \"%s\"", map->path,
                          json_text_or(json_get(layer, "name"), ""));
}

static bool may_open_group(Json group, int depth)
{
    return depth < LIMIT_GROUP_DEPTH ||
           json_fail(group, "past the limit of %d groups inside each other", LIMIT_GROUP_DEPTH);
}

static void measure_layers(Reader *reader, Json parent, int depth, Box *cells)
{
    for (Json item = json_first(json_get(parent, "layers")); item.node; item = json_next(item)) {
        Path label;
        Json layer = place_layer(reader->map, item, &label);
        if (kind_of(layer) == TILE_LAYER) {
            tile_layer_measure(reader, layer, cells);
        } else if (may_open_group(layer, depth)) {
            measure_layers(reader, layer, depth + 1, cells);
        }
    }
}

static bool read_size(Import *import, Json root)
{
    Reader *reader = import->reader;
    Map *map = reader->map;
    map->cell.x = json_int(json_get(root, "tilewidth"), 1, LIMIT_TILE_SIDE);
    map->cell.y = json_int(json_get(root, "tileheight"), 1, LIMIT_TILE_SIDE);
    import->infinite = json_bool_or(json_get(root, "infinite"), false);
    Box cells = {};
    if (import->infinite) {
        measure_layers(reader, root, 0, &cells);
        reader->cell_count = 0; /* The layers are counted afresh as they are read. */
    }
    if (box_is_empty(cells)) {
        cells.right = json_int(json_get(root, "width"), 0, INT32_MAX);
        cells.bottom = json_int(json_get(root, "height"), 0, INT32_MAX);
    }
    map->origin = (Point){cells.left * map->cell.x, cells.top * map->cell.y};
    if (abs(map->origin.x) > LIMIT_MAP_PIXEL || abs(map->origin.y) > LIMIT_MAP_PIXEL) {
        json_fail(root, "its tiles lie past the limit of %d pixels from 0, 0", LIMIT_MAP_PIXEL);
    }
    return reader_set_size(reader, root, box_width(cells), box_height(cells));
}

static double bounded(Json layer, const char *key, double value, int most)
{
    if (fabs(value) > most) {
        json_fail(json_get(layer, key), "with its groups', this is past the limit of %d", most);
        return 0;
    }
    return value;
}

static double add_offset(Json layer, const char *key, double outer)
{
    return bounded(layer, key, outer + json_number_or(json_get(layer, key), 0, -1e9, 1e9),
                   LIMIT_MAP_PIXEL);
}

static double add_parallax(Json layer, const char *key, double outer)
{
    return bounded(layer, key, outer * json_number_or(json_get(layer, key), 1, -1e9, 1e9),
                   MOST_PARALLAX);
}

static void read_settings(Reader *reader, Json json, MapLayer *layer)
{
    layer->name = json_text_or(json_get(json, "name"), "");
    layer->visible &= json_bool_or(json_get(json, "visible"), true);
    layer->repeat_x = json_bool_or(json_get(json, "repeatx"), false);
    layer->repeat_y = json_bool_or(json_get(json, "repeaty"), false);
    const char *mode = json_text_or(json_get(json, "mode"), "");
    layer->blend = document_is(mode, "add")        ? MAP_ADD
                   : document_is(mode, "multiply") ? MAP_MULTIPLY
                                                   : layer->blend;
    if (document_is(layer->name, "collision") || document_is(layer->name, "collisions") ||
        document_is(json_text_or(json_get(json, "class"), ""), "collision")) {
        layer->terrain = TERRAIN_WALL;
    }
    settings_layer(reader, document_properties(reader, json), layer);
}

static Inherited inherit(Reader *reader, Json json, Inherited sum)
{
    read_settings(reader, json, &sum.layer);
    sum.offset_x = add_offset(json, "offsetx", sum.offset_x);
    sum.offset_y = add_offset(json, "offsety", sum.offset_y);
    sum.parallax_x = add_parallax(json, "parallaxx", sum.parallax_x);
    sum.parallax_y = add_parallax(json, "parallaxy", sum.parallax_y);
    sum.opacity *= json_number_or(json_get(json, "opacity"), 1, 0, 1);
    uint32_t tint = settings_color(json_get(json, "tintcolor"));
    for (int i = 0; i < 4 && json_get(json, "tintcolor").node; i++) {
        sum.tint[i] *= (tint >> 8 * i & 0xff) / 255.0;
    }
    return sum;
}

static MapLayer rounded_layer(const Inherited *sum)
{
    MapLayer layer = sum->layer;
    layer.offset = (Point){(int)floor(sum->offset_x + 0.5), (int)floor(sum->offset_y + 0.5)};
    layer.parallax = (Point){(int)lround(sum->parallax_x * PARALLAX_ONE),
                             (int)lround(sum->parallax_y * PARALLAX_ONE)};
    layer.transparency = (uint8_t)lround(255 * (1 - sum->opacity * sum->tint[3]));
    uint32_t tint = 0xff000000;
    for (int i = 0; i < 3; i++) {
        tint |= (uint32_t)lround(255 * sum->tint[i]) << 8 * i;
    }
    layer.tint = tint == UINT32_MAX ? 0 : tint;
    return layer;
}

static void read_image(Reader *reader, Json json, MapLayer *layer)
{
    const Map *map = reader->map;
    MapImage image;
    if (*json_text_or(json_get(json, "image"), "") &&
        document_image(reader, json, map->path, &image)) {
        layer->image = image.id;
    }
    layer->offset = (Point){layer->offset.x - map->origin.x, layer->offset.y - map->origin.y};
}

static void add_layer(Import *import, Json json, const Inherited *sum)
{
    Map *map = import->reader->map;
    MapLayer layer = rounded_layer(sum);
    if (kind_of(json) == TILE_LAYER) {
        layer.cells = tile_layer_read(import, json);
    } else if (kind_of(json) == OBJECT_LAYER) {
        objects_read(import, json, &layer);
    } else {
        read_image(import->reader, json, &layer);
    }
    reader_add_layer(import->reader, json, layer);
    Box shifted = {(int)floor(sum->offset_x), (int)floor(sum->offset_y),
                   (int)ceil(sum->offset_x) + map->width * map->cell.x,
                   (int)ceil(sum->offset_y) + map->height * map->cell.y};
    map->extent = box_union(map->extent, shifted);
}

static void read_layers(Import *import, Json parent, const Inherited *outer)
{
    for (Json item = json_first(json_get(parent, "layers")); item.node && !parent.error->failed;
         item = json_next(item)) {
        Path label;
        Json json = place_layer(import->reader->map, item, &label);
        Inherited sum = inherit(import->reader, json, *outer);
        if (kind_of(json) != GROUP) {
            add_layer(import, json, &sum);
        } else if (may_open_group(json, sum.depth++)) {
            read_layers(import, json, &sum);
        }
    }
}

static int compare_ranges(const void *a, const void *b)
{
    return (int)((const GidRange *)a)->first - (int)((const GidRange *)b)->first;
}

static void read_tilesets(Import *import, Json list)
{
    if (json_count(list) > LIMIT_MAP_TILESETS) {
        json_fail(list, "past the limit of %d tilesets for a map", LIMIT_MAP_TILESETS);
    }
    for (Json entry = json_first(list); entry.node && !list.error->failed;
         entry = json_next(entry)) {
        import_tileset(import, entry, import->reader->map->path,
                       &import->ranges[import->range_count++]);
    }
    qsort(import->ranges, (size_t)import->range_count, sizeof(GidRange), compare_ranges);
}

static void read_map_fields(Reader *reader, Json root)
{
    static const char *const orders[] = {"right-down", "left-down", "right-up", "left-up", nullptr};
    Map *map = reader->map;
    int order = json_choice_or(json_get(root, "renderorder"), 0, orders);
    map->render_step = (Point){order % 2 ? -1 : 1, order / 2 ? -1 : 1};
    map->backdrop = settings_color(json_get(root, "backgroundcolor"));
    map->parallax_by_centre = true;
    map->parallax_origin.x = (int)add_offset(root, "parallaxoriginx", 0) - map->origin.x;
    map->parallax_origin.y = (int)add_offset(root, "parallaxoriginy", 0) - map->origin.y;
    Json properties = document_properties(reader, root);
    map->properties = properties.node;
    map->base_terrain = json_int_or(json_get(properties, "terrain"), TERRAIN_FLOOR, 1, TERRAIN_MAX);
}

static int compare_events(const void *a, const void *b)
{
    return ((const MapEvent *)a)->id - ((const MapEvent *)b)->id;
}

static void sort_events(Map *map, Json root)
{
    if (map->event_count > 1) {
        qsort(map->events, (size_t)map->event_count, sizeof *map->events, compare_events);
    }
    for (int i = 1; i < map->event_count; i++) {
        if (map->events[i - 1].id == map->events[i].id) {
            json_fail(root, "two events have the id %d; cut one and paste it back in Tiled",
                      map->events[i].id);
        }
    }
}

static bool is_orthogonal_map(Json root)
{
    const char *type = json_text_or(json_get(root, "type"), "map");
    if (strcmp(type, "map") != 0) {
        return json_fail(root, "this file is a %s, not a map", type);
    }
    Json orientation = json_get(root, "orientation");
    return strcmp(json_text_or(orientation, "orthogonal"), "orthogonal") == 0 ||
           json_fail(orientation, "\"%s\" maps are not supported; only orthogonal ones are",
                     json_text(orientation));
}

void tiled_map_read(Reader *reader, Json root)
{
    Import import = {.reader = reader};
    if (!is_orthogonal_map(root) || !read_size(&import, root)) {
        return;
    }
    import.zones = cJSON_CreateArray();
    read_map_fields(reader, root);
    read_tilesets(&import, json_get(root, "tilesets"));
    Inherited whole = {.layer = settings_plain_layer(""),
                       .parallax_x = 1,
                       .parallax_y = 1,
                       .opacity = 1,
                       .tint = {1, 1, 1, 1}};
    read_layers(&import, root, &whole);
    sort_events(reader->map, root);
    zones_read(reader->map, json_root(import.zones, root.file, root.error));
    import_free(&import);
}
