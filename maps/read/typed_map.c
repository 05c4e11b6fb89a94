#include "maps/read/typed_map.h"

#include <string.h>

#include "base/spelling.h"

enum { FLOOR_TILE = 1, WALL_TILE = 2, BUILTIN_SIDE = 16 };

static void read_tiles(Map *map, const MapSource *source, Error *error)
{
    MapImage image = {0};
    source->load_image(source->context, BUILTIN "assets/tiles.png", -1, &image, error);
    map->tile_count = WALL_TILE + 1;
    map->tiles = pool_new(&map->pool, (size_t)map->tile_count, sizeof *map->tiles);
    int side = BUILTIN_SIDE;
    map->tiles[FLOOR_TILE] =
        (Tile){.image = image.id, .source = box_at(0, 0, side, side), .terrain = TERRAIN_FLOOR};
    map->tiles[WALL_TILE] = (Tile){
        .image = image.id, .source = box_at(side, 0, side, side), .id = 1, .terrain = TERRAIN_WALL};
    map->tilesets = pool_new(&map->pool, 1, sizeof *map->tilesets);
    map->tilesets[map->tileset_count++] =
        (Tileset){.name = "tiles", .image = image.id, .first = FLOOR_TILE, .count = 2};
    map->tiles[0].name = "";
    map->tiles[FLOOR_TILE].name = ".";
    map->tiles[WALL_TILE].name = "#";
    map->base_terrain = TERRAIN_FLOOR;
}

static void read_rows(Map *map, Json rows)
{
    map->height = json_count(rows);
    map->width = (int)strlen(json_text(json_first(rows)));
    if (map->width == 0 || map->width > LIMIT_MAP_SIDE || map->height > LIMIT_MAP_SIDE) {
        json_fail(rows, "a map is 1 to %d tiles a side", LIMIT_MAP_SIDE);
        return;
    }
    size_t area = (size_t)map->width * (size_t)map->height;
    uint8_t *terrain = pool_new(&map->pool, area, sizeof *terrain);
    uint32_t *cells = pool_new(&map->pool, area, sizeof *cells);
    map->terrain = terrain;
    map->layers = pool_new(&map->pool, 1, sizeof *map->layers);
    map->layers[map->layer_count++] = (MapLayer){.name = "ground", .cells = cells, .visible = true};
    for (Json row = json_first(rows); row.node; row = json_next(row)) {
        const char *text = json_text(row);
        if ((int)strlen(text) != map->width) {
            json_fail(row, "this row has %d tiles, and the first has %d", (int)strlen(text),
                      map->width);
            return;
        }
        for (; *text; text++) {
            *cells = *text == '#' ? WALL_TILE : FLOOR_TILE;
            *terrain++ = (uint8_t)map->tiles[*cells++].terrain;
        }
    }
}

static const cJSON *keep(Map *map, cJSON *tree)
{
    cJSON_AddItemToArray(map->kept, tree);
    return tree;
}

static MapEvent read_event(Map *map, Json json, int index)
{
    static const char *const own_keys[] = {"name", "script", "x",          "y",
                                           "w",    "h",      "properties", NULL};
    MapEvent event = {.id = index + 1};
    event.name = pool_copy_text(&map->pool, json_text_or(json_get(json, "name"), ""));
    event.key = event.name[0] ? event.name : NULL;
    event.place = pool_copy_text(&map->pool, path_format("events[%d]", index).text);
    const char *script = json_text_or(json_get(json, "script"), NULL);
    event.script = script ? pool_copy_text(&map->pool, script) : NULL;
    int x = json_int(json_get(json, "x"), 0, map->width - 1);
    int y = json_int(json_get(json, "y"), 0, map->height - 1);
    int width = json_int_or(json_get(json, "w"), 1, 1, map->width - x);
    int height = json_int_or(json_get(json, "h"), 1, 1, map->height - y);
    Point cell = {map->cell.x * SUBPIXELS, map->cell.y * SUBPIXELS};
    event.box = box_at(x * cell.x, y * cell.y, width * cell.x, height * cell.y);
    event.properties = keep(map, cJSON_Duplicate(json_get(json, "properties").node, true));
    cJSON *page = NULL;
    for (Json field = json_first_member(json); field.node; field = json_next(field)) {
        if (spelling_find(field.key, own_keys) < 0) {
            page = page ? page : cJSON_CreateObject();
            cJSON_AddItemToObject(page, field.key, cJSON_Duplicate(field.node, true));
        }
    }
    event.page = keep(map, page);
    return event;
}

static void read_events(Map *map, Json events)
{
    int count = json_count(events);
    if (count > LIMIT_MAP_EVENTS) {
        json_fail(events, "past the limit of %d events on a map", LIMIT_MAP_EVENTS);
        return;
    }
    map->events = pool_new(&map->pool, (size_t)count, sizeof *map->events);
    for (Json event = json_first(events); event.node; event = json_next(event)) {
        map->events[map->event_count] = read_event(map, event, map->event_count);
        map->event_count++;
    }
}

void typed_map_read(Map *map, const MapSource *source, Json root)
{
    static const char *const keys[] = {"$schema", "rows", "events", "zones", "properties", NULL};
    json_check_keys(root, keys, NULL);
    map->cell = (Point){source->tile_size, source->tile_size};
    map->properties = keep(map, cJSON_Duplicate(json_get(root, "properties").node, true));
    read_tiles(map, source, root.error);
    read_rows(map, json_get(root, "rows"));
    if (!root.error->failed) {
        read_events(map, json_get(root, "events"));
    }
}
