#include "maps/read/typed_parts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "maps/read/settings.h"
#include "maps/zone.h"

const char *const typed_part_keys[] = {"$schema",  "behind",   "layers",       "events",
                                       "zones",    "contents", "start",        "properties",
                                       "backdrop", "cycle",    "cycle_frames", nullptr};

/* Splits [x, y]; any other value serves for both. */
static void split_pair(Json value, Json *x, Json *y)
{
    *x = *y = value;
    if (cJSON_IsArray(value.node) && json_count(value) == 2) {
        *x = json_first(value);
        *y = json_next(*x);
    }
}

Point typed_size_or(Json value, int fallback)
{
    Json x;
    Json y;
    split_pair(value, &x, &y);
    return (Point){json_int_or(x, fallback, 1, LIMIT_TILE_SIDE),
                   json_int_or(y, fallback, 1, LIMIT_TILE_SIDE)};
}

static Point read_scaled(Json value, double fallback, int most, int scale)
{
    Json x;
    Json y;
    split_pair(value, &x, &y);
    return (Point){(int)lround(json_number_or(x, fallback, -most, most) * scale),
                   (int)lround(json_number_or(y, fallback, -most, most) * scale)};
}

static void read_layer(Reader *reader, const Legend *legend, Json json)
{
    static const char *const keys[] = {"name",         "rows",    "image",  "level",   "visible",
                                       "opacity",      "tint",    "blend",  "offset",  "parallax",
                                       "drift_x",      "drift_y", "repeat", "terrain", "cycle",
                                       "cycle_frames", nullptr};
    json_check_keys(json, keys, nullptr);
    Json rows = json_get(json, "rows");
    Json picture = json_get(json, "image");
    MapLayer layer =
        settings_plain_layer(json_text_or(json_get(json, "name"), json_text_or(picture, "")));
    settings_layer(reader, json, &layer);
    layer.visible = json_bool_or(json_get(json, "visible"), true);
    layer.transparency =
        (uint8_t)lround(255 * (1 - json_number_or(json_get(json, "opacity"), 1, 0, 1)));
    layer.tint = settings_color(json_get(json, "tint"));
    layer.offset = read_scaled(json_get(json, "offset"), 0, LIMIT_MAP_PIXEL, 1);
    layer.parallax = read_scaled(json_get(json, "parallax"), 1, MOST_PARALLAX, PARALLAX_ONE);
    MapImage image;
    if (!rows.node == !picture.node) {
        json_fail(json, "a layer has either \"rows\" or an \"image\"");
    } else if (rows.node && !legend) {
        json_fail(rows, "a painted map's layers are images");
    } else if (rows.node) {
        legend_add_layer(reader, legend, rows, layer);
    } else if (reader_picture(reader, picture, &image)) {
        layer.image = image.id;
        reader_add_layer(reader, json, layer);
    }
}

void typed_layers_read(Reader *reader, const Legend *legend, Json list)
{
    for (Json item = json_first(list); item.node && !reader->error->failed;
         item = json_next(item)) {
        read_layer(reader, legend, item);
    }
}

static Point read_cell(const Map *map, Json json)
{
    int x = json_int(json_get(json, "x"), 0, map->width - 1);
    return (Point){x, json_int(json_get(json, "y"), 0, map->height - 1)};
}

static Box cells_in_subpixels(const Map *map, Point first, int width, int height)
{
    Point cell = {map->cell.x * SUBPIXELS, map->cell.y * SUBPIXELS};
    return box_at(first.x * cell.x, first.y * cell.y, width * cell.x, height * cell.y);
}

static bool read_event(Reader *reader, Json json)
{
    static const char *const own_keys[] = {"name", "script", "x",          "y",
                                           "w",    "h",      "properties", nullptr};
    const Map *map = reader->map;
    Path place = path_format("events[%d]", map->event_count);
    MapEvent event = {.id = map->event_count + 1, .place = place.text};
    event.name = json_text_or(json_get(json, "name"), "");
    event.key = event.name[0] ? event.name : nullptr;
    event.script = json_text_or(json_get(json, "script"), nullptr);
    Point cell = read_cell(map, json);
    int width = json_int_or(json_get(json, "w"), 1, 1, map->width - cell.x);
    int height = json_int_or(json_get(json, "h"), 1, 1, map->height - cell.y);
    event.box = cells_in_subpixels(map, cell, width, height);
    event.properties = reader_keep_rest(reader, json_get(json, "properties"), nullptr);
    event.page = reader_keep_rest(reader, json, own_keys);
    return reader_add_event(reader, json, event);
}

static int compare_names(const void *left, const void *right)
{
    const MapEvent *a = *(const MapEvent *const *)left;
    const MapEvent *b = *(const MapEvent *const *)right;
    int order = strcmp(a->name, b->name);
    return order ? order : a->id - b->id;
}

static void check_names_differ(const Map *map, Error *error)
{
    const MapEvent **sorted = memory_new((size_t)map->event_count, sizeof(MapEvent *));
    for (int i = 0; i < map->event_count; i++) {
        sorted[i] = &map->events[i];
    }
    qsort(sorted, (size_t)map->event_count, sizeof(MapEvent *), compare_names);
    for (int i = 1; i < map->event_count; i++) {
        if (sorted[i]->key && strcmp(sorted[i - 1]->name, sorted[i]->name) == 0) {
            fail(error,
                 "%s: %s.name: %s is also named \"%s\"; saves know events by name, so give each "
                 "its own, and the same \"script\"",
                 map->path, sorted[i]->place, sorted[i - 1]->place, sorted[i]->name);
        }
    }
    free(sorted);
}

static void read_start(Map *map, Json start)
{
    static const char *const keys[] = {"x", "y", nullptr};
    json_check_keys(start, keys, nullptr);
    Box cell = cells_in_subpixels(map, read_cell(map, start), 1, 1);
    map->start = (Point){(cell.left + cell.right) / 2, (cell.top + cell.bottom) / 2};
    map->has_start = true;
}

void typed_parts_read(Reader *reader, const Legend *legend, Json root)
{
    static const char *const cell_keys[] = {"x", "y", nullptr};
    Map *map = reader->map;
    typed_layers_read(reader, legend, json_get(root, "layers"));
    map->backdrop = settings_color(json_get(root, "backdrop"));
    map->properties = reader_keep_rest(reader, json_get(root, "properties"), nullptr);
    Json event = json_first(json_get(root, "events"));
    while (event.node && read_event(reader, event)) {
        event = json_next(event);
    }
    check_names_differ(map, reader->error);
    for (Json note = json_first(json_get(root, "contents")); note.node; note = json_next(note)) {
        reader_add_note(reader, read_cell(map, note), reader_keep_rest(reader, note, cell_keys));
    }
    if (json_get(root, "start").node) {
        read_start(map, json_get(root, "start"));
    }
    zones_read(map, json_get(root, "zones"));
}
