/* Finds a map's file, picks its reader, and works out what follows from the parts that were read.
 */
#include <stdlib.h>
#include <string.h>

#include "maps/read/forms.h"
#include "maps/read/tiled/document.h"

static const char *const endings[] = {".json", ".tmj", ".tmx", nullptr};

bool map_find(const Files *files, const char *name, Path *path, Error *error)
{
    if (strchr(name, '/')) {
        return fail(error, "\"%s\" is no map's name: maps lie in maps/ itself", name);
    }
    Path stem = path_format("maps/%s", name);
    if (!files_find(files, stem.text, endings, path, error)) {
        return false;
    }
    for (int i = 0; endings[i]; i++) {
        Path twin = path_format("%s%s", stem.text, endings[i]);
        if (strcmp(twin.text, path->text) != 0 && files_exist(files, twin.text)) {
            return fail(error, "%s and %s are both the map \"%s\"; keep one of them", path->text,
                        twin.text, name);
        }
    }
    return true;
}

/* Tiled can also save a tileset or a template as .json, beside the maps. */
static bool holds_a_map(const Files *files, const char *path)
{
    Error unread = {};
    cJSON *root = path_ends_with(path, ".json") ? document_load(files, path, &unread) : nullptr;
    const char *type = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(root, "type"));
    bool is_map = !type || (strcmp(type, "tileset") != 0 && strcmp(type, "template") != 0);
    cJSON_Delete(root);
    return is_map;
}

PathList map_names(const Files *files)
{
    PathList names = files_list(files, "maps", "");
    int count = 0;
    for (int i = 0; i < names.count; i++) {
        char *path = names.paths[i];
        for (int ending = 0; endings[ending]; ending++) {
            if (path_ends_with(path, endings[ending]) && holds_a_map(files, path)) {
                names.paths[count++] = memory_copy_text(path_stem(path).text);
            }
        }
        free(path);
    }
    names.count = count;
    return names;
}

static void find_terrain(Map *map)
{
    int area = map->width * map->height;
    uint8_t *terrain = pool_new(&map->pool, (size_t)area, sizeof *terrain);
    uint32_t values[LIMIT_MAP_LAYERS] = {};
    for (int i = 0; i < area; i++) {
        for (int layer = 0; layer < map->layer_count; layer++) {
            values[layer] = map->layers[layer].cells ? map->layers[layer].cells[i] : 0;
        }
        terrain[i] = (uint8_t)map_terrain_from(map, i, values);
    }
    map->terrain = terrain;
}

static void find_reach(Map *map)
{
    Box drawn = box_at(0, 0, map->cell.x, map->cell.y);
    for (int i = 1; i < map->tile_count; i++) {
        const Tile *tile = &map->tiles[i];
        Point foot = {tile->offset.x, map->cell.y + tile->offset.y};
        drawn = box_union(drawn, box_at(foot.x, foot.y - tile->size.y, tile->size.x, tile->size.y));
        drawn = box_union(drawn, box_at(foot.x, foot.y - tile->size.x, tile->size.y, tile->size.x));
    }
    map->reach =
        (Box){-drawn.left, -drawn.top, drawn.right - map->cell.x, drawn.bottom - map->cell.y};
}

static void sort_notes(Map *map, Error *error)
{
    if (map->note_count > 1) {
        qsort(map->notes, (size_t)map->note_count, sizeof *map->notes, map_compare_notes);
    }
    for (int i = 1; i < map->note_count; i++) {
        if (map_compare_notes(&map->notes[i - 1], &map->notes[i]) == 0) {
            fail(error, "%s: the tile %d, %d is given contents twice", map->path,
                 map->notes[i].cell.x, map->notes[i].cell.y);
        }
    }
}

static void read_form(Reader *reader, Json root)
{
    reader_note_file(reader, root, root.file);
    reader_copy_tile(reader, root, (Tile){.name = ""});
    if (json_get(root, "tilewidth").node || json_get(root, "orientation").node ||
        json_get(root, "type").node) {
        tiled_map_read(reader, root);
    } else if (json_get(root, "image").node || json_get(root, "mask").node) {
        painted_map_read(reader, root);
    } else if (!reader->error->failed) {
        typed_map_read(reader, root);
    }
}

Map *map_read(const MapSource *source, const char *path, Error *error)
{
    cJSON *root = document_load(source->files, path, error);
    if (!root) {
        return nullptr;
    }
    Map *map = memory_new(1, sizeof *map);
    map->path = pool_copy_text(&map->pool, path);
    map->name = pool_copy_text(&map->pool, path_stem(path).text);
    map->kept = cJSON_CreateArray();
    map->base_terrain = TERRAIN_FLOOR;
    map->render_step = (Point){1, 1};
    Reader reader = {.map = map, .source = source, .error = error};
    read_form(&reader, json_root(root, path, error));
    free(reader.image_ids);
    cJSON_Delete(root);
    sort_notes(map, error);
    if (error->failed) {
        map_free(map);
        return nullptr;
    }
    find_terrain(map);
    find_reach(map);
    map->extent =
        box_union(map->extent, box_at(0, 0, map->width * map->cell.x, map->height * map->cell.y));
    return map;
}
