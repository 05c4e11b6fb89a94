#include "events/screen/picture_fields.h"

#include <string.h>

#include "events/args.h"
#include "events/screen/picture.h"

enum { MAX_ZOOM = 2000, MAX_ANGLE = 1'000'000, MAX_WAVE = 100 };

/* The commands that take a field as an option. */
enum {
    BY_IMAGE = 1 << PICTURE_IMAGE,
    BY_TEXT = 1 << PICTURE_TEXT,
    BY_RECT = 1 << PICTURE_RECT,
    BY_MOVE = 2 * BY_RECT,
    BY_SHOW = BY_IMAGE | BY_TEXT | BY_RECT,
    BY_ALL = BY_SHOW | BY_MOVE,
};

/* Options that are not themselves fields. */
enum {
    OPTION_ZOOM = PICTURE_FIELDS,
    OPTION_OPACITY,
    OPTION_ALIGN,
    OPTION_WAIT,
    OPTION_EASING,
    OPTIONS
};

typedef struct Option {
    const char *name;
    unsigned taken_by;
    int low, high;
    bool is_flag;
    const char *const *choices;
} Option;

/* In the order of PictureLayer. */
static const char *const layers[] = {"backdrop", "ground",   "below",   "actors", "canopy", "above",
                                     "weather",  "pictures", "windows", "top",    nullptr};
static const char *const anchors[] = {"top_left",     "top",   "top_right",   "left",
                                      "center",       "right", "bottom_left", "bottom",
                                      "bottom_right", nullptr};
static const char *const aligns[] = {"left", "center", "right", nullptr};
static const char *const skins[] = {"none", "window", "cursor", nullptr};
static const char *const blends[] = {"normal", "add", "subtract", "multiply", "screen", nullptr};

static const Option options[OPTIONS] = {
    [FIELD_X] = {"x", 0, .low = -FARTHEST_PIXEL, FARTHEST_PIXEL},
    [FIELD_Y] = {"y", 0, .low = -FARTHEST_PIXEL, FARTHEST_PIXEL},
    [FIELD_WIDTH] = {"width", BY_MOVE, .high = LIMIT_IMAGE_SIDE},
    [FIELD_HEIGHT] = {"height", BY_MOVE, .high = LIMIT_IMAGE_SIDE},
    [FIELD_ZOOM_X] = {"zoom_x", BY_ALL, .high = MAX_ZOOM},
    [FIELD_ZOOM_Y] = {"zoom_y", BY_ALL, .high = MAX_ZOOM},
    [FIELD_TRANSPARENCY] = {"transparency", BY_ALL, .high = PERCENT},
    [FIELD_RED] = {"red", BY_ALL, .high = MAX_TONE},
    [FIELD_GREEN] = {"green", BY_ALL, .high = MAX_TONE},
    [FIELD_BLUE] = {"blue", BY_ALL, .high = MAX_TONE},
    [FIELD_SATURATION] = {"saturation", BY_ALL, .high = MAX_TONE},
    [FIELD_ANGLE] = {"angle", BY_ALL, .low = -MAX_ANGLE, MAX_ANGLE},
    [FIELD_SPIN] = {"spin", BY_ALL, .low = -FULL_TURN, FULL_TURN},
    [FIELD_WAVE] = {"wave", BY_ALL, .high = MAX_WAVE},
    [FIELD_LAYER] = {"layer", BY_SHOW, .choices = layers},
    [FIELD_ANCHOR] = {"anchor", BY_SHOW, .choices = anchors},
    [FIELD_BLEND] = {"blend", BY_SHOW, .choices = blends},
    [FIELD_FLIP_X] = {"flip_x", BY_IMAGE, .is_flag = true},
    [FIELD_FLIP_Y] = {"flip_y", BY_IMAGE, .is_flag = true},
    [FIELD_KEEP] = {"keep", BY_SHOW, .is_flag = true},
    [FIELD_FIXED] = {"fixed", BY_SHOW, .is_flag = true},
    [FIELD_ON_MAP] = {"on_map", BY_SHOW, .is_flag = true},
    [FIELD_SHAKE] = {"shake", BY_SHOW, .is_flag = true},
    [FIELD_COLOR] = {"color", BY_TEXT | BY_RECT, .high = 0xffffff},
    [FIELD_SHADOW] = {"shadow", BY_TEXT, .is_flag = true},
    [FIELD_SKIN] = {"skin", BY_RECT, .choices = skins},
    [FIELD_TRANSPARENT] = {"transparent", BY_IMAGE, .is_flag = true},
    [FIELD_COLUMNS] = {"columns", BY_IMAGE, .high = LIMIT_IMAGE_SIDE},
    [FIELD_ROWS] = {"rows", BY_IMAGE, .high = LIMIT_IMAGE_SIDE},
    [FIELD_CELL] = {"cell", BY_IMAGE, .low = -MAX_CELL, MAX_CELL},
    [FIELD_LAST_CELL] = {"last_cell", BY_IMAGE, .high = MAX_CELL},
    [FIELD_ANIMATE] = {"animate", BY_IMAGE, .high = MAX_TWEEN_FRAMES},
    [FIELD_ONCE] = {"once", BY_IMAGE, .is_flag = true},
    [FIELD_CHARACTER] = {"character", BY_IMAGE, .high = CHARSET_CHARACTERS - 1},
    [FIELD_LIFT] = {"lift", 0, .low = -FARTHEST_PIXEL, FARTHEST_PIXEL},
    [FIELD_CAMERA_X] = {"camera_x", 0, .low = -LIMIT_POSITION, LIMIT_POSITION},
    [FIELD_CAMERA_Y] = {"camera_y", 0, .low = -LIMIT_POSITION, LIMIT_POSITION},
    [FIELD_TURN] = {"turn", 0, .high = FULL_TURN},
    [FIELD_AGE] = {"age", 0, .high = INT32_MAX},
    [OPTION_ZOOM] = {"zoom", BY_ALL, .high = MAX_ZOOM},
    [OPTION_OPACITY] = {"opacity", BY_ALL, .high = PERCENT},
    [OPTION_ALIGN] = {"align", BY_TEXT, .choices = aligns},
    [OPTION_WAIT] = {"wait", .taken_by = BY_MOVE},
    [OPTION_EASING] = {"easing", .taken_by = BY_MOVE},
};

const int picture_defaults[PICTURE_FIELDS] = {
    [FIELD_ZOOM_X] = PERCENT,
    [FIELD_ZOOM_Y] = PERCENT,
    [FIELD_RED] = PERCENT,
    [FIELD_GREEN] = PERCENT,
    [FIELD_BLUE] = PERCENT,
    [FIELD_SATURATION] = PERCENT,
    [FIELD_LAYER] = PICTURE_LAYER_PICTURES,
    [FIELD_ANCHOR] = ANCHOR_CENTRE,
    [FIELD_SHAKE] = true,
    [FIELD_COLOR] = 0xffffff,
    [FIELD_SHADOW] = true,
    [FIELD_TRANSPARENT] = true,
    [FIELD_CELL] = 1,
    [FIELD_CHARACTER] = NO_CHARACTER,
};

static int find_option(const char *name, unsigned command)
{
    for (int i = 0; i < OPTIONS; i++) {
        if (options[i].name[0] == name[0] && (options[i].taken_by & command) &&
            strcmp(options[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

static void refuse_options(lua_State *lua, int index, unsigned command)
{
    const char *known[OPTIONS + 1] = {};
    for (int i = 0, count = 0; i < OPTIONS; i++) {
        if (options[i].taken_by & command) {
            known[count++] = options[i].name;
        }
    }
    fields_check(lua, index, known);
}

/* One bit for each option in the table, which is quicker than asking it for every one. */
static uint64_t given_options(lua_State *lua, int index, unsigned command)
{
    uint64_t given = 0;
    if (!lua_istable(lua, index)) {
        refuse_options(lua, index, command);
        return given;
    }
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        int option =
            lua_type(lua, -2) == LUA_TSTRING ? find_option(lua_tostring(lua, -2), command) : -1;
        if (option < 0) {
            refuse_options(lua, index, command);
        } else {
            given |= (uint64_t)1 << option;
        }
    }
    return given;
}

static int read_option(lua_State *lua, int index, const Option *option, int fallback)
{
    if (option->choices) {
        return field_choice(lua, index, option->name, fallback, option->choices);
    }
    return option->is_flag
               ? field_bool(lua, index, option->name, fallback)
               : field_int(lua, index, option->name, fallback, option->low, option->high);
}

static void read_options(lua_State *lua, int index, unsigned command, int *fields)
{
    uint64_t given = given_options(lua, index, command);
    if (given >> OPTION_ZOOM & 1) {
        fields[FIELD_ZOOM_X] = fields[FIELD_ZOOM_Y] =
            read_option(lua, index, &options[OPTION_ZOOM], PERCENT);
    }
    if (given >> OPTION_OPACITY & 1) {
        fields[FIELD_TRANSPARENCY] = PERCENT - read_option(lua, index, &options[OPTION_OPACITY], 0);
    }
    if (given >> OPTION_ALIGN & 1) {
        fields[FIELD_ANCHOR] = read_option(lua, index, &options[OPTION_ALIGN], ANCHOR_TOP_LEFT);
    }
    for (int i = 0; i < PICTURE_FIELDS && given >> i; i++) {
        if (given >> i & 1) {
            fields[i] = read_option(lua, index, &options[i], fields[i]);
        }
    }
}

void picture_read_options(lua_State *lua, int index, PictureKind kind, int *fields)
{
    if (lua_gettop(lua) >= index) {
        read_options(lua, index, 1U << kind, fields);
    }
}

void picture_read_move_options(lua_State *lua, int index, int *fields)
{
    read_options(lua, index, BY_MOVE, fields);
}

void picture_push_fields(lua_State *lua, const int *fields)
{
    lua_createtable(lua, 0, MOVING_FIELDS);
    for (int i = 0; i < MOVING_FIELDS; i++) {
        lua_pushinteger(lua, fields[i]);
        lua_setfield(lua, -2, options[i].name);
    }
}

void picture_save_fields(const int *fields, int count, cJSON *saved)
{
    for (int i = 0; i < count; i++) {
        const Option *option = &options[i];
        if (fields[i] == picture_defaults[i]) {
            continue;
        }
        if (option->choices) {
            cJSON_AddStringToObject(saved, option->name, option->choices[fields[i]]);
        } else if (option->is_flag) {
            cJSON_AddBoolToObject(saved, option->name, fields[i]);
        } else {
            cJSON_AddNumberToObject(saved, option->name, fields[i]);
        }
    }
}

void picture_load_fields(int *fields, int count, Json saved)
{
    for (int i = 0; i < count; i++) {
        const Option *option = &options[i];
        Json value = json_get(saved, option->name);
        if (option->choices) {
            fields[i] = json_choice_or(value, picture_defaults[i], option->choices);
        } else if (option->is_flag) {
            fields[i] = json_bool_or(value, picture_defaults[i]);
        } else {
            fields[i] = json_int_or(value, picture_defaults[i], option->low, option->high);
        }
    }
}
