#include "maps/read/forms.h"
#include "maps/read/settings.h"
#include "maps/read/tiled/tilesets.h"
#include "maps/read/typed_parts.h"

enum { BUILTIN_SIDE = 16 };

static bool is_from_tiled(const char *name)
{
    return path_ends_with(name, ".tsx") || path_ends_with(name, ".tsj") ||
           path_ends_with(name, ".json");
}

static bool read_tileset(Reader *reader, Json name)
{
    Map *map = reader->map;
    if (is_from_tiled(json_text_or(name, ""))) {
        Path path;
        return reader_path(name, map->path, &path) &&
               tileset_read_file(reader, name, path.text, nullptr);
    }
    Atlas atlas = {.tile = name.node ? map->cell : (Point){BUILTIN_SIDE, BUILTIN_SIDE}};
    bool loaded =
        name.node ? reader_picture(reader, name, &atlas.image)
                  : reader_image(reader, name, BUILTIN "assets/tiles.png", NO_COLOR, &atlas.image);
    if (!loaded || !reader_add_tileset(reader, name, json_text_or(name, "tiles")) ||
        !reader_add_atlas(reader, name, &atlas)) {
        return false;
    }
    for (int i = 1; i < map->tile_count; i++) {
        map->tiles[i].size = map->cell;
    }
    return true;
}

void typed_map_read(Reader *reader, Json root)
{
    static const char *const keys[] = {"rows", "tile_size", "tileset", "legend", nullptr};
    json_check_keys(root, keys, typed_part_keys);
    Map *map = reader->map;
    map->cell = typed_size_or(json_get(root, "tile_size"), reader->source->tile_size);
    Json rows = json_get(root, "rows");
    if (!rows.node) {
        json_fail(rows, "missing; a map is \"rows\" of characters, an \"image\" with a \"mask\", "
                        "or a file saved by Tiled");
        return;
    }
    int width = json_count(rows) ? legend_row_length(json_text(json_first(rows))) : 0;
    if (!reader_set_size(reader, rows, width, json_count(rows)) ||
        !read_tileset(reader, json_get(root, "tileset"))) {
        return;
    }
    if (json_get(root, "cycle").node) {
        map->tilesets[0].cycle = settings_cycle(reader, root);
    }
    Legend *legend = legend_read(reader, json_get(root, "legend"));
    typed_layers_read(reader, legend, json_get(root, "behind"));
    legend_add_layer(reader, legend, rows, settings_plain_layer("ground"));
    typed_parts_read(reader, legend, root);
    legend_free(legend);
}
