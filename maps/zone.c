#include "maps/zone.h"

#include <limits.h>
#include <math.h>

#include "maps/zone_search.h"

enum { MIN_CORNERS = 3, RECTANGLE_CORNERS = 4, MAX_BRIGHTNESS = 200 };
/* In cells. A zone may hang over the map's edge, as far as positions stay within their limit. */
enum { OVERHANG = 500 };
enum { UNSET = INT_MIN };

const char *zone_kind_name(ZoneKind kind)
{
    static const char *const names[] = {"zone", "teleport", "exit"};
    return names[kind];
}

static const char *copy_text(Map *map, Json text)
{
    return text.node ? pool_copy_text(&map->pool, json_text(text)) : nullptr;
}

static Point to_subpixels(const Map *map, double x, double y)
{
    return (Point){(int)lround(x * map->cell.x * SUBPIXELS),
                   (int)lround(y * map->cell.y * SUBPIXELS)};
}

static double read_coordinate(Json value, int side)
{
    return json_number(value, -OVERHANG, side + OVERHANG);
}

static void read_polygon(Map *map, Zone *zone, Json polygon)
{
    int count = json_count(polygon);
    if (count < MIN_CORNERS || count > LIMIT_ZONE_CORNERS) {
        json_fail(polygon, "a polygon has %d to %d corners", MIN_CORNERS, LIMIT_ZONE_CORNERS);
        return;
    }
    Point *corners = pool_new(&map->pool, (size_t)count, sizeof *corners);
    zone->corners = corners;
    for (Json corner = json_first(polygon); corner.node; corner = json_next(corner)) {
        if (json_count(corner) != 2) {
            json_fail(corner, "a corner is two numbers, as in [3, 1.5]");
        }
        double x = read_coordinate(json_first(corner), map->width);
        double y = read_coordinate(json_next(json_first(corner)), map->height);
        corners[zone->corner_count++] = to_subpixels(map, x, y);
    }
}

static void read_rectangle(Map *map, Zone *zone, Json json)
{
    double x = read_coordinate(json_get(json, "x"), map->width);
    double y = read_coordinate(json_get(json, "y"), map->height);
    double right = x + json_number_or(json_get(json, "w"), 1, 0, map->width + OVERHANG - x);
    double bottom = y + json_number_or(json_get(json, "h"), 1, 0, map->height + OVERHANG - y);
    Point *corners = pool_new(&map->pool, RECTANGLE_CORNERS, sizeof *corners);
    corners[0] = to_subpixels(map, x, y);
    corners[1] = to_subpixels(map, right, y);
    corners[2] = to_subpixels(map, right, bottom);
    corners[3] = to_subpixels(map, x, bottom);
    zone->corners = corners;
    zone->corner_count = RECTANGLE_CORNERS;
}

static void read_shape(Map *map, Zone *zone, Json json)
{
    static const char *const rectangle_keys[] = {"x", "y", "w", "h"};
    Json polygon = json_get(json, "polygon");
    for (int i = 0; polygon.node && i < COUNT_OF(rectangle_keys); i++) {
        if (json_get(json, rectangle_keys[i]).node) {
            json_fail(json, "a zone has a `polygon` or `x`, `y`, `w` and `h`, not both");
        }
    }
    if (polygon.node) {
        read_polygon(map, zone, polygon);
    } else {
        read_rectangle(map, zone, json);
    }
    for (int i = 0; i < zone->corner_count; i++) {
        Box corner = box_at(zone->corners[i].x, zone->corners[i].y, 0, 0);
        zone->bounds = i ? box_union(zone->bounds, corner) : corner;
    }
    if (zone->corner_count && box_is_empty(zone->bounds)) {
        json_fail(json, "this zone has no width or no height");
    }
}

/* The zone's own key, or else its property. */
static Json setting(Json zone, const char *key)
{
    Json own = json_get(zone, key);
    Json property = json_get(json_get(zone, "properties"), key);
    return own.node || !property.node ? own : property;
}

/* `teleport.x`, or else the property `teleport_x`. */
static Json target_setting(Json zone, ZoneKind kind, const char *key)
{
    const char *group = zone_kind_name(kind);
    Json flat = json_get(json_get(zone, "properties"), path_format("%s_%s", group, key).text);
    flat.key = key;
    return flat.node ? flat : json_get(setting(zone, group), key);
}

static const char *const teleport_keys[] = {"map",   "x",     "y",    "direction",
                                            "sound", "flash", nullptr};
static const char *const exit_keys[] = {"map", "x", "y", "direction", "common", nullptr};

static bool has_target(Json zone, ZoneKind kind, const char *const *keys)
{
    Json group = setting(zone, zone_kind_name(kind));
    json_check_keys(group, keys, nullptr);
    for (; *keys; keys++) {
        if (target_setting(zone, kind, *keys).node) {
            return true;
        }
    }
    return group.node != nullptr;
}

static ZoneTarget read_target(Map *map, Json zone, ZoneKind kind)
{
    static const char *const directions[] = {"down", "left", "right", "up", nullptr};
    ZoneTarget target = {.map = copy_text(map, target_setting(zone, kind, "map")),
                         .common = copy_text(map, target_setting(zone, kind, "common"))};
    Json x = target_setting(zone, kind, "x");
    Json y = target_setting(zone, kind, "y");
    if (target.common) {
        if (target.map || x.node || y.node) {
            json_fail(zone, "an exit leads to a map or to a common event, not both");
        }
        return target;
    }
    if (!x.node || !y.node) {
        json_fail(zone, "this %s needs the `x` and `y` of a tile (in Tiled, %s_x and %s_y)",
                  zone_kind_name(kind), zone_kind_name(kind), zone_kind_name(kind));
        return target;
    }
    target.tile = (Point){json_int(x, 0, (target.map ? LIMIT_MAP_SIDE : map->width) - 1),
                          json_int(y, 0, (target.map ? LIMIT_MAP_SIDE : map->height) - 1)};
    target.map = target.map ? target.map : map->name;
    target.direction =
        (Direction)(DIRECTION_DOWN +
                    json_choice_or(target_setting(zone, kind, "direction"), -1, directions));
    target.sound = copy_text(map, target_setting(zone, kind, "sound"));
    target.flash = json_bool_or(target_setting(zone, kind, "flash"), true);
    return target;
}

static void read_kind(Map *map, Zone *zone, Json json)
{
    bool teleports = has_target(json, ZONE_TELEPORT, teleport_keys);
    bool exits = has_target(json, ZONE_EXIT, exit_keys);
    if (teleports && exits) {
        json_fail(json, "a zone is a teleport or an exit, not both");
    } else if (teleports || exits) {
        zone->kind = teleports ? ZONE_TELEPORT : ZONE_EXIT;
        zone->target = read_target(map, json, zone->kind);
    }
}

static void read_zone(Map *map, Zone *zone, Json json)
{
    static const char *const keys[] = {"name",     "polygon",  "x",    "y",          "w",
                                       "h",        "floor",    "roof", "brightness", "ambient",
                                       "footstep", "teleport", "exit", "properties", nullptr};
    zone->name = pool_copy_text(&map->pool, json_text_or(json_get(json, "name"), ""));
    /* An author finds a zone by its name: in Tiled it has no place in a list. */
    Path place = path_format("%s: the zone \"%s\"", json.file, zone->name);
    if (zone->name[0]) {
        json = json_root(json.node, place.text, json.error);
    }
    json_check_keys(json, keys, nullptr);
    read_shape(map, zone, json);
    zone->floor = json_int_or(setting(json, "floor"), UNSET, -LIMIT_SIZE, LIMIT_SIZE);
    zone->roof =
        json_int_or(setting(json, "roof"), UNSET, max_int(zone->floor, -LIMIT_SIZE), LIMIT_SIZE);
    zone->brightness = json_int_or(setting(json, "brightness"), UNSET, 0, MAX_BRIGHTNESS);
    zone->ambient = copy_text(map, setting(json, "ambient"));
    zone->footstep = copy_text(map, setting(json, "footstep"));
    read_kind(map, zone, json);
    cJSON *properties = cJSON_Duplicate(json_get(json, "properties").node, true);
    cJSON_AddItemToArray(map->kept, properties);
    zone->properties = properties;
}

static void inherit(Zone *zone)
{
    static const Zone open_air = {
        .depth = -1, .roof = LIMIT_POSITION, .brightness = FULL_BRIGHTNESS};
    const Zone *outer = zone->outer ? zone->outer : &open_air;
    zone->depth = outer->depth + 1;
    zone->floor = zone->floor == UNSET ? outer->floor : zone->floor;
    zone->roof = zone->roof == UNSET ? outer->roof : zone->roof;
    zone->brightness = zone->brightness == UNSET ? outer->brightness : zone->brightness;
    zone->ambient = zone->ambient ? zone->ambient : outer->ambient;
    zone->footstep = zone->footstep ? zone->footstep : outer->footstep;
}

static void inherit_downward(Map *map, Zone *zone)
{
    if (zone->outer) {
        inherit_downward(map, &map->zones[zone->outer - map->zones]);
    }
    inherit(zone);
}

static void nest_zones(Map *map, Json list)
{
    zones_build_tree(map);
    Zone *zone = map->zones;
    for (Json item = json_first(list); item.node; item = json_next(item), zone++) {
        if (!zone_find_outer(map, zone, &zone->outer)) {
            json_fail(item, "past the limit of %d zones around one", LIMIT_ZONE_NESTING);
            return;
        }
    }
    for (int i = 0; i < map->zone_count; i++) {
        inherit_downward(map, &map->zones[i]);
    }
}

void zones_read(Map *map, Json list)
{
    int count = json_count(list);
    if (count > LIMIT_MAP_ZONES) {
        json_fail(list, "past the limit of %d zones on a map", LIMIT_MAP_ZONES);
        return;
    }
    map->zones = pool_new(&map->pool, (size_t)count, sizeof *map->zones);
    for (Json zone = json_first(list); zone.node; zone = json_next(zone)) {
        read_zone(map, &map->zones[map->zone_count++], zone);
    }
    if (!list.error->failed) {
        nest_zones(map, list);
    }
}
