#include "maps/read/tiled/tilesets.h"

#include <stdlib.h>
#include <string.h>

#include "maps/read/settings.h"
#include "maps/read/tiled/document.h"

enum { MOST_FRAMES = 1000, MOST_MILLISECONDS = 600'000 };

/* Before Tiled 1.2, `tiles` is an object with the ids as its keys. */
static Json first_entry(Json tiles)
{
    return cJSON_IsObject(tiles.node) ? json_first_member(tiles) : json_first(tiles);
}

static int entry_id(Json entry)
{
    return entry.key ? (int)(strtoul(entry.key, nullptr, 10) & CELL_TILE)
                     : json_int(json_get(entry, "id"), 0, CELL_TILE);
}

static bool read_atlas(Reader *reader, Json json, const char *from)
{
    Atlas atlas = {
        .tile = {json_int(json_get(json, "tilewidth"), 1, LIMIT_IMAGE_SIDE),
                 json_int(json_get(json, "tileheight"), 1, LIMIT_IMAGE_SIDE)},
        .margin = json_int_or(json_get(json, "margin"), 0, 0, LIMIT_IMAGE_SIDE),
        .spacing = json_int_or(json_get(json, "spacing"), 0, 0, LIMIT_IMAGE_SIDE),
    };
    return document_image(reader, json, from, &atlas.image) &&
           reader_add_atlas(reader, json, &atlas);
}

static int compare_ids(const void *a, const void *b)
{
    return ((const Tile *)a)->id - ((const Tile *)b)->id;
}

static bool read_collection(Reader *reader, Json json, const char *from)
{
    Map *map = reader->map;
    int first = map->tile_count;
    for (Json entry = first_entry(json_get(json, "tiles")); entry.node; entry = json_next(entry)) {
        MapImage image = {};
        Box source = {};
        if (json_get(entry, "image").node) {
            if (!document_image(reader, entry, from, &image)) {
                return false;
            }
            source =
                box_at(json_int_or(json_get(entry, "x"), 0, 0, image.width - 1),
                       json_int_or(json_get(entry, "y"), 0, 0, image.height - 1),
                       json_int_or(json_get(entry, "width"), image.width, 1, LIMIT_IMAGE_SIDE),
                       json_int_or(json_get(entry, "height"), image.height, 1, LIMIT_IMAGE_SIDE));
            source = box_intersection(source, (Box){0, 0, image.width, image.height});
        }
        if (!reader_add_tile(reader, entry, entry_id(entry), &image, source)) {
            return false;
        }
    }
    qsort(map->tiles + first, (size_t)(map->tile_count - first), sizeof(Tile), compare_ids);
    return true;
}

static void fit_to_cell(Tile *tile, Point cell, bool keeps_aspect)
{
    Point size = cell;
    if (keeps_aspect && tile->size.x * cell.y > tile->size.y * cell.x) {
        size.y = max_int(tile->size.y * cell.x / tile->size.x, 1);
    } else if (keeps_aspect) {
        size.x = max_int(tile->size.x * cell.y / tile->size.y, 1);
    }
    tile->offset.x = tile->offset.x * size.x / tile->size.x + (cell.x - size.x) / 2;
    tile->offset.y = tile->offset.y * size.y / tile->size.y - (cell.y - size.y) / 2;
    tile->size = size;
}

static ObjectStyle read_style(Json json)
{
    static const char *const fills[] = {"stretch", "preserve-aspect-fit", nullptr};
    static const char *const anchors[] = {"topleft",     "top",         "topright",   "left",
                                          "center",      "right",       "bottomleft", "bottom",
                                          "bottomright", "unspecified", nullptr};
    enum { BOTTOM_LEFT = 6, UNSPECIFIED = 9 };
    int anchor = json_choice_or(json_get(json, "objectalignment"), UNSPECIFIED, anchors);
    anchor = anchor == UNSPECIFIED ? BOTTOM_LEFT : anchor;
    Json offset = json_get(json, "tileoffset");
    Point shift = {json_int_or(json_get(offset, "x"), 0, -LIMIT_IMAGE_SIDE, LIMIT_IMAGE_SIDE),
                   json_int_or(json_get(offset, "y"), 0, -LIMIT_IMAGE_SIDE, LIMIT_IMAGE_SIDE)};
    return (ObjectStyle){
        {anchor % 3, anchor / 3}, shift, json_choice_or(json_get(json, "fillmode"), 0, fills)};
}

static void place_tiles(Map *map, Json json, Json properties, ObjectStyle style)
{
    static const char *const sizes[] = {"tile", "grid", nullptr};
    bool fits_cell = json_choice_or(json_get(json, "tilerendersize"), 0, sizes);
    for (int i = map->tilesets[map->tileset_count - 1].first;
         i < map->tile_count && !json.error->failed; i++) {
        Tile *tile = &map->tiles[i];
        tile->offset = style.offset;
        if (fits_cell && tile->image) {
            fit_to_cell(tile, map->cell, style.keeps_aspect);
        }
        settings_tile(map, properties, tile);
    }
}

static int sibling(const Map *map, Json id)
{
    int place = map_tile_by_id(map, map->tileset_count - 1, json_int(id, 0, CELL_TILE));
    if (!place) {
        json_fail(id, "this tileset has no tile %d", json_int(id, 0, CELL_TILE));
    }
    return place;
}

static void read_animation(Map *map, Json list, Tile *tile)
{
    if (json_count(list) > MOST_FRAMES) {
        json_fail(list, "past the limit of %d frames in an animation", MOST_FRAMES);
        return;
    }
    TileFrame *frames = pool_new(&map->pool, (size_t)json_count(list), sizeof *frames);
    tile->frames = frames;
    tile->frame_count = json_count(list);
    int end = 0;
    for (Json frame = json_first(list); frame.node; frame = json_next(frame)) {
        end += max_int(json_int(json_get(frame, "duration"), 0, MOST_MILLISECONDS), 1) *
               TILE_TICKS_PER_MILLISECOND;
        *frames++ = (TileFrame){sibling(map, json_get(frame, "tileid")), end};
    }
}

static void set_properties(Reader *reader, Json properties, const char *class, Tile *tile)
{
    settings_tile(reader->map, properties, tile);
    if (json_get(properties, "used").node) {
        tile->used = sibling(reader->map, json_get(properties, "used"));
    }
    tile->properties = properties.node ? properties.node : tile->properties;
    if (*class && !cJSON_GetObjectItemCaseSensitive(tile->properties, "object")) {
        cJSON *with_class =
            tile->properties ? cJSON_Duplicate(tile->properties, true) : cJSON_CreateObject();
        cJSON_AddStringToObject(with_class, "object", class);
        tile->properties = reader_keep(reader, with_class);
    }
}

/* Entries for tiles that a smaller image no longer has are left in the file by Tiled. */
static void read_entries(Reader *reader, Json entries, bool only_properties)
{
    Map *map = reader->map;
    for (Json entry = first_entry(entries); entry.node && !reader->error->failed;
         entry = json_next(entry)) {
        int place = map_tile_by_id(map, map->tileset_count - 1, entry_id(entry));
        Path label;
        Json json = document_place(entry, &label, "%s: tile %d", entries.file, entry_id(entry));
        if (place && only_properties) {
            json = json_root(reader_keep_rest(reader, json, nullptr), json.file, json.error);
            set_properties(reader, json, "", &map->tiles[place]);
        } else if (place) {
            set_properties(reader, document_properties(reader, json), document_class(json),
                           &map->tiles[place]);
            if (json_get(json, "animation").node) {
                read_animation(map, json_get(json, "animation"), &map->tiles[place]);
            }
        }
    }
}

bool tileset_read(Reader *reader, Json json, const char *from, ObjectStyle *style)
{
    Tileset *tileset = reader_add_tileset(reader, json, json_text_or(json_get(json, "name"), ""));
    if (!tileset) {
        return false;
    }
    Json properties = document_properties(reader, json);
    tileset->cycle = settings_cycle(reader, properties);
    if (!(json_get(json, "image").node ? read_atlas : read_collection)(reader, json, from)) {
        return false;
    }
    ObjectStyle own_style = read_style(json);
    if (style) {
        *style = own_style;
    }
    place_tiles(reader->map, json, properties, own_style);
    read_entries(reader, json_get(json, "tileproperties"), true);
    read_entries(reader, json_get(json, "tiles"), false);
    return !reader->error->failed;
}

bool tileset_read_file(Reader *reader, Json blamed, const char *path, ObjectStyle *style)
{
    cJSON *root = document_load_part(reader, blamed, path);
    if (!root) {
        return false;
    }
    Path label = path_format("%s: %s", reader->map->path, path);
    Json json = json_root(root, label.text, reader->error);
    bool read = strcmp(json_text_or(json_get(json, "type"), "tileset"), "tileset") == 0
                    ? tileset_read(reader, json, path, style)
                    : json_fail(blamed, "%s is not a tileset", path);
    cJSON_Delete(root);
    return read;
}
