/* Changes to how the map looks, which last until the hero leaves it: tilesets, layers, panorama. */
#include <string.h>

#include "events/args.h"
#include "events/world/tiles.h"

enum { MAX_PARALLAX = 100 };

int map_looks_find_layer(const Map *map, const char *name, int start)
{
    for (int i = 0; i < map->layer_count; i++) {
        int layer = (start + i) % map->layer_count;
        if (strcmp(map->layers[layer].name, name) == 0) {
            return layer;
        }
    }
    return -1;
}

int map_looks_check_layer(lua_State *lua, int index)
{
    const Map *map = game_of(lua)->world.map;
    if (lua_type(lua, index) == LUA_TNUMBER) {
        return value_int(lua, index, "layer", 1, map->layer_count) - 1;
    }
    const char *names[LIMIT_MAP_LAYERS + 1] = {};
    for (int i = 0; i < map->layer_count; i++) {
        names[i] = map->layers[i].name;
    }
    return value_choice(lua, index, "layer", names);
}

static int check_picture(lua_State *lua, const char *name, int key)
{
    Error error = {};
    int image = images_load_picture(game_of(lua)->library->images, name, key, &error);
    return image ? image : args_raise(lua, &error);
}

/* 0 if the save names no picture, or one that the project no longer has. */
static int load_picture(Game *game, Json name, int key)
{
    Error gone = {};
    return name.node ? images_load_picture(game->library->images, json_text(name), key, &gone) : 0;
}

/* The first that is one image, and has that name unless `name` is null. */
static const Tileset *find_tileset(const Map *map, const char *name)
{
    for (int i = 0; i < map->tileset_count; i++) {
        const Tileset *set = &map->tilesets[i];
        if (set->image && set->count && (!name || strcmp(set->name, name) == 0)) {
            return set;
        }
    }
    return nullptr;
}

static Point size_needed(const Map *map, const Tileset *set)
{
    Box all = {};
    for (int i = set->first; i < set->first + set->count; i++) {
        all = box_union(all, map->tiles[i].source);
    }
    return (Point){all.right, all.bottom};
}

/* False if the image is too small. */
static bool change_tileset(Game *game, const Tileset *set, int id)
{
    const Image *image = images_get(game->library->images, id);
    Point needed = size_needed(game->world.map, set);
    if (image->width < needed.x || image->height < needed.y) {
        return false;
    }
    /* A legend's tiles are copies, which lie outside the tileset's own run. */
    const Map *map = game->world.map;
    for (int i = 1; i < map->tile_count; i++) {
        const Tile *original = &map->tiles[i];
        if (original->image && original->tileset == set - map->tilesets) {
            Tile *tile = world_change_tile(&game->world, i);
            tile->image = id;
            tile->opaque =
                original->opaque && (id == original->image || image->coverage == COVERAGE_OPAQUE);
        }
    }
    return true;
}

static int command_set_tileset(lua_State *lua)
{
    Game *game = game_of(lua);
    const Map *map = game->world.map;
    const Tileset *set = find_tileset(map, lua_isnoneornil(lua, 2) ? nullptr : args_text(lua, 2));
    luaL_argcheck(lua, set, 2, "the map has no such tileset that is one image");
    task_charge(lua, map->tile_count);
    int image = lua_isnoneornil(lua, 1) ? set->image
                                        : check_picture(lua, args_text(lua, 1), KEY_INDEX_ZERO);
    if (!change_tileset(game, set, image)) {
        Point needed = size_needed(map, set);
        return luaL_error(lua, "the picture is too small: the tileset \"%s\" needs %d x %d pixels",
                          set->name, needed.x, needed.y);
    }
    return 0;
}

static int command_set_layer(lua_State *lua)
{
    static const char *const keys[] = {"visible", "picture", nullptr};
    World *world = &game_of(lua)->world;
    int index = map_looks_check_layer(lua, 1);
    fields_check(lua, 2, keys);
    MapLayer layer = world->layers[index];
    layer.visible = field_bool(lua, 2, "visible", layer.visible);
    const char *picture = field_text(lua, 2, "picture", nullptr);
    luaL_argcheck(lua, !picture || layer.image, 1, "only an image layer takes a picture");
    layer.image = picture ? check_picture(lua, picture, KEY_INDEX_ZERO) : layer.image;
    *world_change_layer(world, index) = layer;
    return 0;
}

static MapLayer panorama_of(int image, int parallax, Point drift)
{
    return (MapLayer){.name = "panorama",
                      .image = image,
                      .visible = true,
                      .parallax = {parallax, parallax},
                      .drift = drift,
                      .repeat_x = true,
                      .repeat_y = true};
}

static int command_set_panorama(lua_State *lua)
{
    static const char *const keys[] = {"parallax", "drift_x", "drift_y", nullptr};
    fields_check(lua, 2, keys);
    int parallax = (int)(field_number(lua, 2, "parallax", 0.5, 0, MAX_PARALLAX) * PARALLAX_ONE);
    Point drift = {field_int(lua, 2, "drift_x", 0, -LIMIT_SIZE, LIMIT_SIZE),
                   field_int(lua, 2, "drift_y", 0, -LIMIT_SIZE, LIMIT_SIZE)};
    int image = lua_isnoneornil(lua, 1) ? 0 : check_picture(lua, args_text(lua, 1), KEY_NONE);
    game_of(lua)->world.panorama = panorama_of(image, parallax, drift);
    return 0;
}

void map_looks_open(Game *game)
{
    static const luaL_Reg commands[] = {{"set_tileset", command_set_tileset},
                                        {"set_layer", command_set_layer},
                                        {"set_panorama", command_set_panorama},
                                        {nullptr, nullptr}};
    args_register(game->lua, "map", commands);
}

static void save_picture(const Game *game, cJSON *saved, const char *key, int image, int original)
{
    if (image != original) {
        cJSON_AddStringToObject(saved, key, images_name(game->library->images, image));
    }
}

void map_looks_save(Game *game, cJSON *saved)
{
    const World *world = &game->world;
    const Map *map = world->map;
    cJSON *tilesets = cJSON_AddObjectToObject(saved, "tilesets");
    for (int i = 0; i < map->tileset_count; i++) {
        const Tileset *set = &map->tilesets[i];
        if (set->count) {
            save_picture(game, tilesets, set->name, world->tiles[set->first].image,
                         map->tiles[set->first].image);
        }
    }
    cJSON *layers = cJSON_AddObjectToObject(saved, "layers");
    for (int i = 0; world->changed_layers && i < map->layer_count; i++) {
        cJSON *layer = cJSON_AddObjectToObject(layers, map->layers[i].name);
        save_picture(game, layer, "picture", world->layers[i].image, map->layers[i].image);
        if (world->layers[i].visible != map->layers[i].visible) {
            cJSON_AddBoolToObject(layer, "visible", world->layers[i].visible);
        }
    }
    cJSON *panorama = cJSON_AddObjectToObject(saved, "panorama");
    save_picture(game, panorama, "picture", world->panorama.image, 0);
    cJSON_AddNumberToObject(panorama, "parallax", world->panorama.parallax.x);
    cJSON_AddNumberToObject(panorama, "drift_x", world->panorama.drift.x);
    cJSON_AddNumberToObject(panorama, "drift_y", world->panorama.drift.y);
}

static void load_layers(Game *game, Json layers)
{
    int index = -1;
    for (Json json = json_first_member(layers); json.node; json = json_next(json)) {
        index = map_looks_find_layer(game->world.map, json.key, index + 1);
        if (index >= 0) {
            MapLayer *layer = world_change_layer(&game->world, index);
            int image = load_picture(game, json_get(json, "picture"), KEY_INDEX_ZERO);
            layer->image = image && layer->image ? image : layer->image;
            layer->visible = json_bool_or(json_get(json, "visible"), layer->visible);
        }
    }
}

void map_looks_load(Game *game, Json saved)
{
    for (Json json = json_first_member(json_get(saved, "tilesets")); json.node;
         json = json_next(json)) {
        const Tileset *set = find_tileset(game->world.map, json.key);
        int image = load_picture(game, json, KEY_INDEX_ZERO);
        if (set && image) {
            change_tileset(game, set, image);
        }
    }
    load_layers(game, json_get(saved, "layers"));
    Json panorama = json_get(saved, "panorama");
    game->world.panorama = panorama_of(
        load_picture(game, json_get(panorama, "picture"), KEY_NONE),
        json_int_or(json_get(panorama, "parallax"), 0, 0, MAX_PARALLAX * PARALLAX_ONE),
        (Point){json_int_or(json_get(panorama, "drift_x"), 0, -LIMIT_SIZE, LIMIT_SIZE),
                json_int_or(json_get(panorama, "drift_y"), 0, -LIMIT_SIZE, LIMIT_SIZE)});
}
