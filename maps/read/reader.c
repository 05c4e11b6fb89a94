#include "maps/read/reader.h"

#include <string.h>

#include "base/spelling.h"

/* Past this many, tiles are taken to be see-through, which only makes them slower to draw. */
enum { MOST_PIXELS_EXAMINED = 64 * MEBIBYTE };

const char *reader_text(Reader *reader, const char *text)
{
    return text ? pool_copy_text(&reader->map->pool, text) : nullptr;
}

const cJSON *reader_keep(Reader *reader, cJSON *tree)
{
    cJSON_AddItemToArray(reader->map->kept, tree);
    return tree;
}

/* cJSON_Compare's time grows with the square of an object's size, and doubles with each level. */
static bool is_small_and_flat(const cJSON *object)
{
    enum { MOST_FIELDS = 16 };
    int count = 0;
    const cJSON *field = object ? object->child : nullptr;
    for (; field && !field->child && count < MOST_FIELDS; field = field->next) {
        count++;
    }
    return object && !field;
}

const cJSON *reader_keep_rest(Reader *reader, Json object, const char *const *left_out)
{
    cJSON *rest = nullptr;
    for (Json field = json_first_member(object); field.node; field = json_next(field)) {
        if (!left_out || spelling_find(field.key, left_out) < 0) {
            rest = rest ? rest : cJSON_CreateObject();
            cJSON_AddItemToObject(rest, field.key, cJSON_Duplicate(field.node, true));
        }
    }
    /* A crowd of events that look alike shares one tree. */
    if (is_small_and_flat(rest) && is_small_and_flat(reader->latest_rest) &&
        cJSON_Compare(rest, reader->latest_rest, true)) {
        cJSON_Delete(rest);
        return reader->latest_rest;
    }
    reader->latest_rest = rest ? rest : reader->latest_rest;
    return reader_keep(reader, rest);
}

static bool within(Json blamed, long long count, int limit, const char *what)
{
    return count <= limit || json_fail(blamed, "past the limit of %d %s", limit, what);
}

bool reader_path(Json relative, const char *from, Path *path)
{
    Error cause = {};
    const char *text = json_text(relative);
    /* The cause starts with `from`, which the message has already. */
    return !relative.error->failed &&
           (path_resolve(path, from, text, &cause) ||
            json_fail(relative, "%s", cause.text + strlen(from) + strlen(": ")));
}

bool reader_note_file(Reader *reader, Json blamed, const char *path)
{
    PathList *files = &reader->map->files;
    if (!path_list_has(files, path)) {
        path_list_add(files, path);
    }
    return within(blamed, files->count, LIMIT_MAP_FILES, "files for a map");
}

static bool count_image(Reader *reader, Json blamed, const MapImage *image)
{
    for (int i = reader->image_count - 1; i >= 0; i--) {
        if (reader->image_ids[i] == image->id) {
            return true;
        }
    }
    reader->image_ids = memory_reserve(reader->image_ids, &reader->image_capacity,
                                       reader->image_count + 1, sizeof(int));
    reader->image_ids[reader->image_count++] = image->id;
    reader->image_bytes += (long long)sizeof(uint32_t) * image->width * image->height;
    return within(blamed, reader->image_bytes / MEBIBYTE, LIMIT_MAP_IMAGE_MIB,
                  "MiB of unpacked images for a map");
}

bool reader_image(Reader *reader, Json blamed, const char *path, int clear_color, MapImage *image)
{
    if (reader->error->failed ||
        (!path_starts_with(path, BUILTIN) && !reader_note_file(reader, blamed, path))) {
        return false;
    }
    Error cause = {};
    const MapSource *source = reader->source;
    return source->load_image(source->context, path, clear_color, image, &cause)
               ? count_image(reader, blamed, image)
               : json_fail(blamed, "%s", cause.text);
}

bool reader_picture(Reader *reader, Json name, MapImage *image)
{
    static const char *const endings[] = {".png", ".bmp", ".jpg", "", nullptr};
    Path stem;
    Path path;
    Error cause = {};
    if (!reader_path(name, "pictures/", &stem)) {
        return false;
    }
    return files_find(reader->source->files, stem.text, endings, &path, &cause)
               ? reader_image(reader, name, path.text, NO_COLOR, image)
               : json_fail(name, "%s", cause.text);
}

bool reader_set_size(Reader *reader, Json blamed, int width, int height)
{
    if (width < 1 || height < 1) {
        return json_fail(blamed, "a map needs at least one tile");
    }
    if (width > LIMIT_MAP_SIDE || height > LIMIT_MAP_SIDE) {
        return json_fail(blamed, "%d x %d tiles is past the limit of %d x %d for a map", width,
                         height, LIMIT_MAP_SIDE, LIMIT_MAP_SIDE);
    }
    reader->map->width = width;
    reader->map->height = height;
    return !reader->error->failed;
}

bool reader_count_cells(Reader *reader, Json blamed, long long count)
{
    reader->cell_count += count;
    return within(blamed, reader->cell_count, LIMIT_MAP_CELLS, "cells in all of a map's layers");
}

uint32_t *reader_new_cells(Reader *reader, Json blamed)
{
    int area = reader->map->width * reader->map->height;
    return reader_count_cells(reader, blamed, area)
               ? pool_new(&reader->map->pool, (size_t)area, sizeof(uint32_t))
               : nullptr;
}

Tileset *reader_add_tileset(Reader *reader, Json blamed, const char *name)
{
    Map *map = reader->map;
    if (!within(blamed, map->tileset_count + 1, LIMIT_MAP_TILESETS, "tilesets for a map")) {
        return nullptr;
    }
    map->tilesets = memory_reserve(map->tilesets, &reader->tileset_capacity, map->tileset_count + 1,
                                   sizeof(Tileset));
    map->tilesets[map->tileset_count] =
        (Tileset){.name = reader_text(reader, name), .first = map->tile_count};
    return &map->tilesets[map->tileset_count++];
}

Tile *reader_copy_tile(Reader *reader, Json blamed, Tile tile)
{
    Map *map = reader->map;
    if (!within(blamed, map->tile_count, LIMIT_MAP_TILES, "tiles in all of a map's tilesets")) {
        return nullptr;
    }
    map->tiles =
        memory_reserve(map->tiles, &reader->tile_capacity, map->tile_count + 1, sizeof tile);
    map->tiles[map->tile_count] = tile;
    return &map->tiles[map->tile_count++];
}

static bool is_opaque(Reader *reader, const MapImage *image, Box source)
{
    reader->pixels_examined += (long long)box_width(source) * box_height(source);
    uint32_t all = reader->pixels_examined <= MOST_PIXELS_EXAMINED ? UINT32_MAX : 0;
    for (int y = source.top; y < source.bottom && all >> 24 == 255; y++) {
        for (int x = source.left; x < source.right; x++) {
            all &= image->pixels[y * image->width + x];
        }
    }
    return all >> 24 == 255;
}

Tile *reader_add_tile(Reader *reader, Json blamed, int id, const MapImage *image, Box source)
{
    Map *map = reader->map;
    Tileset *tileset = &map->tilesets[map->tileset_count - 1];
    Tile tile = {
        .name = reader_text(reader, path_format("%.100s:%d", tileset->name, id).text),
        .image = image->id,
        .source = source,
        .size = {box_width(source), box_height(source)},
        .tileset = map->tileset_count - 1,
        .id = id,
        .opaque = is_opaque(reader, image, source),
    };
    tileset->count++;
    return reader_copy_tile(reader, blamed, tile);
}

bool reader_add_atlas(Reader *reader, Json blamed, const Atlas *atlas)
{
    Point step = {atlas->tile.x + atlas->spacing, atlas->tile.y + atlas->spacing};
    int columns = (atlas->image.width - atlas->margin + atlas->spacing) / step.x;
    int rows = (atlas->image.height - atlas->margin + atlas->spacing) / step.y;
    if (columns < 1 || rows < 1) {
        return json_fail(blamed, "an image of %d x %d pixels holds no tile of %d x %d",
                         atlas->image.width, atlas->image.height, atlas->tile.x, atlas->tile.y);
    }
    if (!within(blamed, columns * rows, LIMIT_MAP_TILES, "tiles in all of a map's tilesets")) {
        return false;
    }
    reader->map->tilesets[reader->map->tileset_count - 1].image = atlas->image.id;
    for (int id = 0; id < columns * rows; id++) {
        Box source = box_at(atlas->margin + id % columns * step.x,
                            atlas->margin + id / columns * step.y, atlas->tile.x, atlas->tile.y);
        if (!reader_add_tile(reader, blamed, id, &atlas->image, source)) {
            return false;
        }
    }
    return true;
}

MapLayer *reader_add_layer(Reader *reader, Json blamed, MapLayer layer)
{
    Map *map = reader->map;
    if (!within(blamed, map->layer_count + 1, LIMIT_MAP_LAYERS, "layers on a map")) {
        return nullptr;
    }
    /* What the author stacked on a layer over the actors must stay in front of it. */
    if (layer.level == MAP_AUTO && map->layer_count &&
        map->layers[map->layer_count - 1].level == MAP_OVER) {
        layer.level = MAP_OVER;
    }
    layer.name = reader_text(reader, layer.name);
    map->layers =
        memory_reserve(map->layers, &reader->layer_capacity, map->layer_count + 1, sizeof layer);
    map->layers[map->layer_count] = layer;
    return &map->layers[map->layer_count++];
}

MapEvent *reader_add_event(Reader *reader, Json blamed, MapEvent event)
{
    Map *map = reader->map;
    if (!within(blamed, map->event_count + 1, LIMIT_MAP_EVENTS, "events on a map")) {
        return nullptr;
    }
    event.name = reader_text(reader, event.name);
    event.key = reader_text(reader, event.key);
    event.script = reader_text(reader, event.script);
    event.place = reader_text(reader, event.place);
    map->events =
        memory_reserve(map->events, &reader->event_capacity, map->event_count + 1, sizeof event);
    map->events[map->event_count] = event;
    return &map->events[map->event_count++];
}

void reader_add_note(Reader *reader, Point cell, const cJSON *properties)
{
    Map *map = reader->map;
    map->notes =
        memory_reserve(map->notes, &reader->note_capacity, map->note_count + 1, sizeof(CellNote));
    map->notes[map->note_count++] = (CellNote){cell, properties};
}
