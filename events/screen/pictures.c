/* The `picture` commands. */
#include "events/args.h"
#include "events/game.h"

enum { FAR = LIMIT_POSITION / SUBPIXELS };

typedef struct Picture {
    int image, cell;
    Point position;
    bool is_actor; /* It stands on the map, and sorts by its feet. */
    bool keep;
} Picture;

typedef struct Pictures {
    Picture *by_id;
    int capacity;
} Pictures;

static int check_image(lua_State *lua, int index)
{
    Error error = {0};
    int image = images_load_picture(game_of(lua)->library->images, args_text(lua, index),
                                    KEY_INDEX_ZERO, &error);
    return image ? image : args_raise(lua, &error);
}

static Picture *check_picture(lua_State *lua)
{
    Game *game = game_of(lua);
    Pictures *pictures = game->pictures;
    int id = args_int(lua, 1, 1, LIMIT_ID);
    pictures->by_id =
        arena_reserve(game->arena, pictures->by_id, &pictures->capacity, id + 1, sizeof(Picture));
    return &pictures->by_id[id];
}

static int command_sheet(lua_State *lua)
{
    static const char *const keys[] = {"columns", "rows", NULL};
    Game *game = game_of(lua);
    fields_check(lua, 2, keys);
    Sheet sheet = {.columns = field_int(lua, 2, "columns", 4, 1, LIMIT_IMAGE_SIDE),
                   .rows = field_int(lua, 2, "rows", 3, 1, LIMIT_IMAGE_SIDE)};
    sheets_declare(&game->sheets, game->arena, check_image(lua, 1), sheet);
    return 0;
}

static int command_show(lua_State *lua)
{
    static const char *const keys[] = {"cell", "layer", "keep", NULL};
    static const char *const layers[] = {"pictures", "actors", NULL};
    fields_check(lua, 5, keys);
    Picture picture = {check_image(lua, 2),
                       field_int(lua, 5, "cell", 1, 1, INT32_MAX),
                       {args_int(lua, 3, -FAR, FAR), args_int(lua, 4, -FAR, FAR)},
                       field_choice(lua, 5, "layer", 0, layers),
                       field_bool(lua, 5, "keep", false)};
    *check_picture(lua) = picture;
    return 0;
}

static int command_place(lua_State *lua)
{
    Picture *picture = check_picture(lua);
    picture->position = (Point){args_int(lua, 2, -FAR, FAR), args_int(lua, 3, -FAR, FAR)};
    picture->cell = args_int_or(lua, 4, picture->cell, INT32_MIN, INT32_MAX);
    return 0;
}

static int command_erase(lua_State *lua)
{
    check_picture(lua)->image = 0;
    return 0;
}

static void open_pictures(Game *game, Error *error)
{
    (void)error;
    static const luaL_Reg commands[] = {{"sheet", command_sheet},
                                        {"show", command_show},
                                        {"place", command_place},
                                        {"erase", command_erase},
                                        {NULL, NULL}};
    game->pictures = arena_new(game->arena, sizeof(Pictures));
    args_register(game->lua, "picture", commands);
}

static void draw_pictures(const Game *game, Scene *scene)
{
    for (int id = 1; id < game->pictures->capacity; id++) {
        const Picture *picture = &game->pictures->by_id[id];
        if (!picture->image) {
            continue;
        }
        Sprite sprite = {.image = images_get(scene->images, picture->image)};
        sprite.source =
            sheet_cell(sheets_get(&game->sheets, picture->image), sprite.image, picture->cell);
        sprite.position = (Point){picture->position.x - box_width(sprite.source) / 2,
                                  picture->position.y - box_height(sprite.source) / 2};
        Depth depth = {LAYER_PICTURES, id, 0};
        if (picture->is_actor) {
            depth =
                (Depth){LAYER_ACTORS, picture->position.y + game->world.map->cell.y / 2, INT32_MAX};
            sprite.position = (Point){sprite.position.x - scene->camera.x,
                                      depth.order - box_height(sprite.source) - scene->camera.y};
        }
        scene_add(scene, depth, &sprite);
    }
}

const Feature pictures_feature = {.name = "pictures", .open = open_pictures, .draw = draw_pictures};
