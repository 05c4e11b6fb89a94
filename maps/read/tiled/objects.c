#include "maps/read/tiled/objects.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "maps/read/tiled/document.h"
#include "maps/read/tiled/roles.h"
#include "maps/stamps.h"

/* An object as the file has it: only what differs from its template. */
typedef struct Instance {
    Json json;
    Json template; /* The template's object, or absent. */
    const cJSON *template_properties;
    uint32_t tile;
} Instance;

static Json field(const Instance *instance, const char *key)
{
    Json own = json_get(instance->json, key);
    return own.node ? own : json_get(instance->template, key);
}

static double pixels(const Instance *instance, const char *key)
{
    return json_number_or(field(instance, key), 0, -LIMIT_MAP_PIXEL, LIMIT_MAP_PIXEL);
}

static bool read_instance(Import *import, Json json, Instance *instance)
{
    *instance = (Instance){.json = json, .template = json_root(nullptr, json.file, json.error)};
    const GidRange *ranges = import->ranges;
    int range_count = import->range_count;
    if (json_get(json, "template").node) {
        const Template *template = import_template(import, json_get(json, "template"));
        if (!template) {
            return false;
        }
        instance->template = json_root(cJSON_GetObjectItemCaseSensitive(template->root, "object"),
                                       json.file, json.error);
        instance->template_properties = template->properties;
        if (!json_get(json, "gid").node) {
            ranges = &template->range;
            range_count = template->range.first != 0;
        }
    }
    uint32_t gid = (uint32_t)json_number_or(field(instance, "gid"), 0, 0, UINT32_MAX);
    return import_gid(import->reader->map, ranges, range_count, gid, &instance->tile) ||
           json_fail(json, "tile %u is in none of the map's tilesets", gid & CELL_TILE);
}

static Corner position_of(const Map *map, const Instance *instance)
{
    return (Corner){pixels(instance, "x") - map->origin.x, pixels(instance, "y") - map->origin.y};
}

static double degrees_of(const Instance *instance)
{
    return fmod(json_number_or(field(instance, "rotation"), 0, -1e9, 1e9), 360);
}

static Stamp read_stamp(const Import *import, const Instance *instance)
{
    const Map *map = import->reader->map;
    const Tile *tile = map_tile(map, instance->tile);
    ObjectStyle style = import->styles[tile->tileset];
    Corner natural = {max_int(box_width(tile->source), 1), max_int(box_height(tile->source), 1)};
    Corner room = {pixels(instance, "width"), pixels(instance, "height")};
    room = (Corner){room.x > 0 ? room.x : natural.x, room.y > 0 ? room.y : natural.y};
    double fit = fmin(room.x / natural.x, room.y / natural.y);
    Corner size = style.keeps_aspect ? (Corner){natural.x * fit, natural.y * fit} : room;
    Corner pivot = position_of(map, instance);
    Corner offset = {
        fmin(fmax(style.offset.x * size.x / natural.x, -LIMIT_MAP_PIXEL), LIMIT_MAP_PIXEL),
        fmin(fmax(style.offset.y * size.y / natural.y, -LIMIT_MAP_PIXEL), LIMIT_MAP_PIXEL)};
    return (Stamp){
        .value = instance->tile,
        .x = pivot.x - room.x * style.anchor.x / 2 + (room.x - size.x) / 2 + offset.x,
        .y = pivot.y - room.y * style.anchor.y / 2 + (room.y - size.y) / 2 + offset.y,
        .width = size.x,
        .height = size.y,
        .pivot_x = pivot.x,
        .pivot_y = pivot.y,
        .degrees = degrees_of(instance),
        .transparency =
            (uint8_t)lround(255 * (1 - json_number_or(field(instance, "opacity"), 1, 0, 1))),
    };
}

static void outline_stamp(Shape *shape, const Stamp *stamp, Point offset)
{
    shape_rectangle(shape, (Corner){stamp->x + offset.x, stamp->y + offset.y},
                    (Corner){stamp->width, stamp->height});
    shape_turn(shape, (Corner){stamp->pivot_x + offset.x, stamp->pivot_y + offset.y},
               stamp->degrees);
}

static void outline(Shape *shape, const Import *import, const Instance *instance, Point offset)
{
    if (instance->tile) {
        Stamp stamp = read_stamp(import, instance);
        outline_stamp(shape, &stamp, offset);
        return;
    }
    Corner at = position_of(import->reader->map, instance);
    at = (Corner){at.x + offset.x, at.y + offset.y};
    Corner size = {pixels(instance, "width"), pixels(instance, "height")};
    Json points = field(instance, field(instance, "polygon").node ? "polygon" : "polyline");
    if (points.node) {
        shape_polygon(shape, at, points);
    } else if (json_bool_or(field(instance, "ellipse"), false)) {
        shape_ellipse(shape, at, size);
    } else {
        shape_rectangle(shape, at, size);
    }
    shape_turn(shape, at, degrees_of(instance));
}

/* About the memory that a copy takes. */
static long long weight(const cJSON *tree)
{
    if (!tree) {
        return 0;
    }
    size_t own = sizeof *tree + strlen(tree->string ? tree->string : "") +
                 strlen(tree->valuestring ? tree->valuestring : "");
    long long total = (long long)own;
    for (const cJSON *child = tree->child; child; child = child->next) {
        total += weight(child);
    }
    return total;
}

/* Its own properties, over its template's, over its tile's. */
static const cJSON *merge_properties(Reader *reader, const cJSON *const sources[3])
{
    if (!sources[1] && !sources[2]) {
        return sources[0];
    }
    cJSON *merged = cJSON_CreateObject();
    for (int i = 0; i < 3; i++) {
        for (const cJSON *item = sources[i] ? sources[i]->child : nullptr; item;
             item = item->next) {
            if (!cJSON_GetObjectItemCaseSensitive(merged, item->string)) {
                cJSON_AddItemToObject(merged, item->string, cJSON_Duplicate(item, true));
            }
        }
    }
    return reader_keep(reader, merged);
}

static Role find_role(const Instance *instance, const cJSON *const properties[3],
                      const MapLayer *layer)
{
    const char *class = document_class(instance->json);
    class = *class ? class : document_class(instance->template);
    const char *of_tile =
        cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(properties[2], "object"));
    Role role = role_of_class(*class || !of_tile ? class : of_tile);
    for (int i = 0; i < 3 && role == ROLE_NONE && !*class; i++) {
        role = cJSON_GetObjectItemCaseSensitive(properties[i], "script") ? ROLE_EVENT : role;
    }
    return role == ROLE_NONE && layer->terrain ? ROLE_COLLISION : role;
}

static Role read_role(Import *import, const Instance *instance, const MapLayer *layer)
{
    Reader *reader = import->reader;
    Json json = instance->json;
    const cJSON *const sources[] = {document_properties(reader, json).node,
                                    instance->template_properties,
                                    map_tile(reader->map, instance->tile)->properties};
    Role role = find_role(instance, sources, layer);
    if (role == ROLE_NONE ||
        !import_spend(import, json, weight(instance->template.node) + weight(sources[2]))) {
        return role;
    }
    Shape shape;
    outline(&shape, import, instance, layer->offset);
    Object object = {
        .json = json,
        .id = json_int_or(json_get(json, "id"), 0, 0, INT32_MAX),
        .name = json_text_or(field(instance, "name"), ""),
        .properties = json_root(merge_properties(reader, sources), json.file, json.error),
        .tile = instance->tile,
        .shape = &shape,
        .terrain = layer->terrain,
    };
    role_add(import, role, &object);
    return role;
}

static bool read_object(Import *import, Json item, const MapLayer *layer, Stamp *stamp)
{
    Path label;
    const char *name = json_text_or(json_get(item, "name"), "");
    Json json = document_place(item, &label, *name ? "%s: object %d \"%s\"" : "%s: object %d%s",
                               import->reader->map->path,
                               json_int_or(json_get(item, "id"), 0, 0, INT32_MAX), name);
    Instance instance;
    if (!read_instance(import, json, &instance)) {
        return false;
    }
    Role role = read_role(import, &instance, layer);
    if (!instance.tile || !json_bool_or(field(&instance, "visible"), true)) {
        return false;
    }
    *stamp = read_stamp(import, &instance);
    stamp->is_marker = role == ROLE_EVENT || role == ROLE_START;
    Shape shape;
    outline_stamp(&shape, stamp, (Point){0, 0});
    stamp->bounds = shape_bounds(&shape, 1);
    return true;
}

static int compare_depths(const void *left, const void *right)
{
    const Stamp *a = *(const Stamp *const *)left;
    const Stamp *b = *(const Stamp *const *)right;
    if (a->pivot_y != b->pivot_y) {
        return a->pivot_y < b->pivot_y ? -1 : 1;
    }
    return a < b ? -1 : 1;
}

static const Stamp *keep_in_order(Pool *pool, const Stamp *stamps, size_t count, bool top_down)
{
    const Stamp **order = memory_new(count, sizeof(Stamp *));
    for (size_t i = 0; i < count; i++) {
        order[i] = &stamps[i];
    }
    if (top_down) {
        qsort(order, count, sizeof(Stamp *), compare_depths);
    }
    Stamp *kept = pool_new(pool, count, sizeof *kept);
    for (size_t i = 0; i < count; i++) {
        kept[i] = *order[i];
    }
    free(order);
    return kept;
}

void objects_read(Import *import, Json json, MapLayer *layer)
{
    static const char *const orders[] = {"index", "topdown", nullptr};
    Pool *pool = &import->reader->map->pool;
    int capacity = 1;
    Stamp *stamps = memory_new((size_t)capacity, sizeof *stamps);
    for (Json item = json_first(json_get(json, "objects")); item.node && !json.error->failed;
         item = json_next(item)) {
        stamps = memory_reserve(stamps, &capacity, layer->stamp_count + 1, sizeof *stamps);
        layer->stamp_count += read_object(import, item, layer, &stamps[layer->stamp_count]);
    }
    layer->stamps = keep_in_order(pool, stamps, (size_t)layer->stamp_count,
                                  json_choice_or(json_get(json, "draworder"), 1, orders));
    free(stamps);
    stamps_index(layer, pool);
}
