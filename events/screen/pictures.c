/* The `picture` commands. */
#include <string.h>

#include "base/system.h"
#include "events/args.h"
#include "events/messages/text.h"
#include "events/screen/picture.h"
#include "events/screen/picture_fields.h"
#include "events/screen/picture_saves.h"
#include "events/screen/picture_view.h"

static int check_id(lua_State *lua, int index)
{
    return args_int(lua, index, 1, LIMIT_ID);
}

static int check_pixel(lua_State *lua, int index)
{
    return args_int(lua, index, -FARTHEST_PIXEL, FARTHEST_PIXEL);
}

static int check_image(lua_State *lua, int index)
{
    Game *game = game_of(lua);
    const char *name =
        lua_type(lua, index) == LUA_TSTRING ? lua_tostring(lua, index) : args_text(lua, index);
    struct RecentName *recent = &game->pictures->recent[(uintptr_t)name / 16 % RECENT_NAMES];
    if (recent->name == name) {
        return recent->image;
    }
    Error error = {};
    int image =
        images_load_picture(game->library->images, args_text(lua, index), KEY_INDEX_ZERO, &error);
    if (!image) {
        return args_raise(lua, &error);
    }
    *recent = (struct RecentName){game_intern(game, name), image};
    return image;
}

static int command_sheet(lua_State *lua)
{
    static const char *const keys[] = {"columns", "rows", "charset", "transparent", nullptr};
    Game *game = game_of(lua);
    fields_check(lua, 2, keys);
    Sheet sheet = {.columns = field_int(lua, 2, "columns", 4, 1, LIMIT_IMAGE_SIDE),
                   .rows = field_int(lua, 2, "rows", 3, 1, LIMIT_IMAGE_SIDE),
                   .charset = field_bool(lua, 2, "charset", false),
                   .opaque = !field_bool(lua, 2, "transparent", true),
                   .from_file = game->pictures->loading_scripts};
    if (sheet.charset) {
        sheet.columns = CHARSET_COLUMNS;
        sheet.rows = CHARSET_ROWS;
    }
    sheets_declare(&game->sheets, game->arena, check_image(lua, 1), sheet);
    return 0;
}

/* Reads x and y from `position` on, and the options at `options`. */
static void check_fields(lua_State *lua, PictureKind kind, int position, int options, int *fields)
{
    memcpy(fields, picture_defaults, sizeof picture_defaults);
    fields[FIELD_X] = check_pixel(lua, position);
    fields[FIELD_Y] = check_pixel(lua, position + 1);
    if (kind != PICTURE_IMAGE) {
        fields[FIELD_ANCHOR] = ANCHOR_TOP_LEFT;
        fields[FIELD_SHAKE] = false;
    }
    picture_read_options(lua, options, kind, fields);
    if (fields[FIELD_FIXED]) {
        fields[FIELD_CAMERA_X] = game_of(lua)->world.camera.x;
        fields[FIELD_CAMERA_Y] = game_of(lua)->world.camera.y;
    }
}

/* RPG Maker's way to move a picture is to show it again on each frame, so that is kept quick. */
static bool show_again(lua_State *lua, Picture *picture, int image)
{
    if (!picture || !picture->plain || picture->image != image || lua_gettop(lua) > 4) {
        return false;
    }
    Point place = {check_pixel(lua, 3), check_pixel(lua, 4)};
    picture->fields[FIELD_X] = place.x;
    picture->fields[FIELD_Y] = place.y;
    picture->pause = pictures_current_pause(game_of(lua));
    return true;
}

static int command_show(lua_State *lua)
{
    Game *game = game_of(lua);
    int id = check_id(lua, 1);
    int image = check_image(lua, 2);
    if (show_again(lua, pictures_find(game->pictures, id), image)) {
        return 0;
    }
    int fields[PICTURE_FIELDS];
    check_fields(lua, PICTURE_IMAGE, 3, 5, fields);
    if (fields[FIELD_CHARACTER] != NO_CHARACTER &&
        !sheets_use_characters(&game->sheets, game->arena, game->library->images, image)) {
        return luaL_error(lua,
                          "character: \"%s\" is not a CharSet, which is 288 x 256 px or declared "
                          "with picture.sheet",
                          args_text(lua, 2));
    }
    Picture *picture = pictures_show(game, id, PICTURE_IMAGE, fields);
    picture->image = image;
    picture->plain = lua_gettop(lua) < 5 && images_get(game->library->images, image)->width <
                                                game->library->project.screen.x;
    return 0;
}

static int command_text(lua_State *lua)
{
    Game *game = game_of(lua);
    int id = check_id(lua, 1);
    const char *text = lua_type(lua, 2) == LUA_TNUMBER ? lua_tostring(lua, 2) : args_text(lua, 2);
    size_t size = strlen(text);
    if (size > MAX_PICTURE_TEXT) {
        return luaL_error(lua, "the text is past the limit of %d bytes", MAX_PICTURE_TEXT);
    }
    luaL_argcheck(lua, system_utf8_prefix(text, size) == size, 2, "the text is not UTF-8");
    int fields[PICTURE_FIELDS];
    check_fields(lua, PICTURE_TEXT, 3, 5, fields);
    text_warn_of_missing(lua, text);
    return picture_set_text(game, pictures_show(game, id, PICTURE_TEXT, fields), text)
               ? 0
               : luaL_error(lua, "scripts' memory is past the limit of %d MiB", LIMIT_LUA_MIB);
}

/* A bar whose value has gone below 0 is empty. */
static int check_side(lua_State *lua, int index)
{
    return max_int(args_int(lua, index, -FARTHEST_PIXEL, LIMIT_IMAGE_SIDE), 0);
}

static int command_rect(lua_State *lua)
{
    int id = check_id(lua, 1);
    int fields[PICTURE_FIELDS];
    check_fields(lua, PICTURE_RECT, 2, 6, fields);
    fields[FIELD_WIDTH] = check_side(lua, 4);
    fields[FIELD_HEIGHT] = check_side(lua, 5);
    pictures_show(game_of(lua), id, PICTURE_RECT, fields);
    return 0;
}

/* What a move leaves out goes on to where the last one was taking it. */
static int command_move(lua_State *lua)
{
    Game *game = game_of(lua);
    Picture *picture = pictures_find(game->pictures, check_id(lua, 1));
    const int *now = picture ? picture->fields : picture_defaults;
    Motion motion = {.tween = tween_check(lua, 4, 0)};
    memcpy(motion.from, now, sizeof motion.from);
    memcpy(motion.to, picture && picture->motion ? picture->motion->to : now, sizeof motion.to);
    motion.to[FIELD_X] = args_int_or(lua, 2, motion.to[FIELD_X], -FARTHEST_PIXEL, FARTHEST_PIXEL);
    motion.to[FIELD_Y] = args_int_or(lua, 3, motion.to[FIELD_Y], -FARTHEST_PIXEL, FARTHEST_PIXEL);
    picture_read_move_options(lua, 5, motion.to);
    bool waits = tween_check_wait(lua, 5, false);
    if (picture) {
        picture_move(game, picture, &motion);
    }
    return tween_wait(lua, motion.tween, waits);
}

static int command_place(lua_State *lua)
{
    Picture *picture = pictures_find(game_of(lua)->pictures, check_id(lua, 1));
    int x = check_pixel(lua, 2);
    int y = check_pixel(lua, 3);
    int cell = args_int_or(lua, 4, picture ? picture->fields[FIELD_CELL] : 1, -MAX_CELL, MAX_CELL);
    int lift = args_int_or(lua, 5, 0, -FARTHEST_PIXEL, FARTHEST_PIXEL);
    if (!picture) {
        return 0;
    }
    picture->plain = false;
    picture->fields[FIELD_X] = x;
    picture->fields[FIELD_Y] = y;
    picture->fields[FIELD_CELL] = cell;
    picture->fields[FIELD_LIFT] = lift;
    Motion *motion = picture->motion;
    if (motion) {
        motion->from[FIELD_X] = motion->to[FIELD_X] = x;
        motion->from[FIELD_Y] = motion->to[FIELD_Y] = y;
    }
    return 0;
}

static int command_get(lua_State *lua)
{
    const Game *game = game_of(lua);
    const Picture *shown = pictures_find(game->pictures, check_id(lua, 1));
    if (!shown) {
        lua_pushnil(lua);
        return 1;
    }
    picture_push_fields(lua, shown->fields);
    lua_pushinteger(lua, picture_cell(game, shown));
    lua_setfield(lua, -2, "cell");
    lua_pushboolean(lua, shown->motion != nullptr);
    lua_setfield(lua, -2, "moving");
    lua_pushstring(lua, shown->text);
    lua_setfield(lua, -2, "text");
    lua_pushstring(lua, shown->image ? images_name(game->library->images, shown->image) : nullptr);
    lua_setfield(lua, -2, "name");
    return 1;
}

static int command_size(lua_State *lua)
{
    const Image *image = images_get(game_of(lua)->library->images, check_image(lua, 1));
    lua_pushinteger(lua, image->width);
    lua_pushinteger(lua, image->height);
    return 2;
}

static void erase_range(Game *game, int first, int last, bool spare_kept)
{
    Picture *picture = first == last ? pictures_find(game->pictures, first)
                                     : pictures_after(game->pictures, first - 1);
    while (picture && picture->id <= last) {
        Picture *next = picture->id < last ? pictures_after(game->pictures, picture->id) : nullptr;
        if (!spare_kept || !picture->fields[FIELD_KEEP]) {
            picture_erase(game, picture);
        }
        picture = next;
    }
}

static int command_erase(lua_State *lua)
{
    int first = check_id(lua, 1);
    int last = args_int_or(lua, 2, first, 0, LIMIT_ID);
    task_charge(lua, first < last ? PICTURE_PAGE : 0);
    erase_range(game_of(lua), first, last, false);
    return 0;
}

static void open_pictures(Game *game, Error *)
{
    static const luaL_Reg commands[] = {{"sheet", command_sheet}, {"show", command_show},
                                        {"text", command_text},   {"rect", command_rect},
                                        {"move", command_move},   {"place", command_place},
                                        {"get", command_get},     {"size", command_size},
                                        {"erase", command_erase}, {nullptr, nullptr}};
    game->pictures = arena_new(game->arena, sizeof(Pictures));
    args_register(game->lua, "picture", commands);
}

static void erase_all(Game *game)
{
    erase_range(game, 1, LIMIT_ID, false);
}

static void erase_unless_kept(Game *game)
{
    erase_range(game, 1, LIMIT_ID, true);
}

static void begin_loading(Game *game)
{
    sheets_forget_files(&game->sheets);
    game->pictures->loading_scripts = true;
}

static void end_loading(Game *game)
{
    game->pictures->loading_scripts = false;
}

const Feature pictures_feature = {.name = "pictures",
                                  .open = open_pictures,
                                  .reset = erase_all,
                                  .forget_scripts = begin_loading,
                                  .scripts_loaded = end_loading,
                                  .leave_map = erase_unless_kept,
                                  .tick_always = pictures_advance,
                                  .draw = pictures_draw,
                                  .save = pictures_save,
                                  .load_on_map = pictures_load};
