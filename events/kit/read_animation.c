#include "events/kit/read_animation.h"

#include "events/kit/reading.h"

enum { DEFAULT_FRAME_TIME = 8 };

static const char *const part_keys[] = {"picture", "cell", "row", "x", "y", "mirrored", nullptr};

/* `outer` holds what the frame or the animation has already said. */
static Part read_part(lua_State *lua, int table, Part outer)
{
    int image = reading_picture(lua, table);
    int row = field_int(lua, table, "row", 0, 1, LIMIT_IMAGE_SIDE);
    return (Part){.image = image ? image : outer.image,
                  .cell = field_int(lua, table, "cell", row ? 0 : outer.cell, 1, INT32_MAX),
                  .row = row ? row - 1 : outer.row,
                  .offset = {field_int(lua, table, "x", outer.offset.x, -PART_REACH, PART_REACH),
                             field_int(lua, table, "y", outer.offset.y, -PART_REACH, PART_REACH)},
                  .mirrored = field_bool(lua, table, "mirrored", outer.mirrored)};
}

/* Replaces the name on top with the frame that the machine gives that name. */
static const char *look_up_frame(lua_State *lua, int machine)
{
    const char *name = game_intern(game_of(lua), value_text(lua, -1, "frame"));
    if (!field_push(lua, machine, "frames") || !field_push(lua, -1, name)) {
        luaL_error(lua, "the machine's `frames` has none named \"%s\"", name);
    }
    lua_replace(lua, -3);
    lua_pop(lua, 1);
    return name;
}

/* The frame on top: a cell, a name, one part, or a list of parts. */
static Frame read_frame(lua_State *lua, int machine, Part outer, int time)
{
    static const char *const keys[] = {"name", "time", nullptr};
    const char *name = lua_type(lua, -1) == LUA_TSTRING ? look_up_frame(lua, machine) : nullptr;
    int count = 0;
    if (lua_type(lua, -1) == LUA_TNUMBER) {
        outer.cell = value_int(lua, -1, "cell", 1, INT32_MAX);
    } else {
        count = reading_check(lua, -1, "a frame", keys, part_keys);
        outer = read_part(lua, -1, outer);
    }
    Frame frame = {.name = name ? name : reading_name(lua, -1, "name"),
                   .time = field_int(lua, -1, "time", time, 1, LONGEST_TIME),
                   .figure.count = max_int(count, 1)};
    frame.figure.parts = reading_new(lua, frame.figure.count, sizeof(Part));
    frame.figure.parts[0] = outer;
    for (int i = 0; i < count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, -1, i + 1);
        reading_check(lua, -1, "a part", part_keys, nullptr);
        frame.figure.parts[i] = read_part(lua, -1, outer);
    }
    return frame;
}

const Clip *read_animation(lua_State *lua, int machine)
{
    static const char *const keys[] = {"time", "loop", nullptr};
    Clip *animation = reading_new(lua, 1, sizeof *animation);
    animation->count = reading_check(lua, -1, "an animation", keys, part_keys);
    if (animation->count == 0) {
        luaL_error(lua, "an animation lists at least one frame, as in { 1, 2, time = 8 }");
    }
    animation->loops = field_bool(lua, -1, "loop", true);
    animation->frames = reading_new(lua, animation->count, sizeof(Frame));
    Part outer = read_part(lua, -1, (Part){});
    int time = field_int(lua, -1, "time", DEFAULT_FRAME_TIME, 1, LONGEST_TIME);
    for (int i = 0; i < animation->count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, -1, i + 1);
        animation->frames[i] = read_frame(lua, machine, outer, time);
    }
    lua_pop(lua, 1);
    return animation;
}
