#include "events/messages/message_style.h"

#include "events/args.h"
#include "events/messages/messages.h"

/* The name is on top of the stack, where false means no face. */
static int load_face(lua_State *lua)
{
    if (!lua_toboolean(lua, -1)) {
        return 0;
    }
    Images *images = game_of(lua)->library->images;
    const char *name = value_text(lua, -1, "face");
    Error error = {};
    int id = images_load_picture(images, name, KEY_NONE, &error);
    if (!id) {
        return args_raise(lua, &error);
    }
    const Image *image = images_get(images, id);
    if (image->width % FACE_SIDE || image->height % FACE_SIDE) {
        luaL_error(lua, "face: \"%s\" is %d by %d pixels, and must be a grid of faces of %d by %d",
                   name, image->width, image->height, FACE_SIDE, FACE_SIDE);
    }
    return id;
}

static Face read_face(lua_State *lua, int options, Face face)
{
    static const char *const sides[] = {"left", "right", nullptr};
    if (field_push(lua, options, "face")) {
        face = (Face){.image = load_face(lua)};
        lua_pop(lua, 1);
    }
    const Image *image =
        face.image ? images_get(game_of(lua)->library->images, face.image) : nullptr;
    int count = image ? image->width / FACE_SIDE * (image->height / FACE_SIDE) : INT32_MAX;
    face.index = field_int(lua, options, "face_index", face.index + 1, 1, count) - 1;
    face.on_right = field_choice(lua, options, "face_side", face.on_right, sides);
    face.flipped = field_bool(lua, options, "face_flip", face.flipped);
    return face;
}

DialogStyle message_style_read(lua_State *lua, int options, DialogStyle style)
{
    style.placement =
        (Placement)field_choice(lua, options, "position", (int)style.placement, placement_names);
    style.transparent = field_bool(lua, options, "transparent", style.transparent);
    style.speed = field_int(lua, options, "speed", style.speed, 1, FASTEST_TEXT);
    style.face = read_face(lua, options, style.face);
    return style;
}
