#include "events/flow/bindings.h"

#include <string.h>

#include "base/spelling.h"
#include "events/args.h"
#include "events/flow/settings.h"

enum { MAX_NAME = 32, COST_OF_READING = 500, COST_OF_WRITING = 5000 };

static const struct {
    const char *name;
    const char *controls[MAX_BINDINGS];
} engine_keys[] = {
    [KEY_LEFT] = {"left", {"Left", "A", "pad left", "stick left"}},
    [KEY_RIGHT] = {"right", {"Right", "D", "pad right", "stick right"}},
    [KEY_UP] = {"up", {"Up", "W", "pad up", "stick up"}},
    [KEY_DOWN] = {"down", {"Down", "S", "pad down", "stick down"}},
    [KEY_ACTION] = {"action", {"Z", "Space", "Enter", "Keypad Enter", "pad a"}},
    [KEY_CANCEL] = {"cancel", {"X", "Escape", "pad b"}},
    [KEY_MENU] = {"menu", {"Left Shift", "Right Shift", "pad start"}},
};

/* It must be one word in an input file. */
static bool is_key_name(const char *name)
{
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    return length > 0 && length <= MAX_NAME && !name[length];
}

static Path setting_of(const Input *input, int key)
{
    return path_format("key.%s", input->names[key]);
}

/* A setting that cannot be read counts as absent. */
static void follow_player(Game *game, int key)
{
    Input *input = &game->input;
    Error error = {};
    game->library->consulted++;
    const cJSON *chosen = settings_get(game->library, setting_of(input, key).text);
    Bindings bindings = bindings_read(json_root(chosen, "", &error));
    input->bindings[key] = chosen && !error.failed ? bindings : input->defaults[key];
}

static bool define_key(Game *game, const char *name, Bindings defaults, Error *error)
{
    Input *input = &game->input;
    int key = spelling_find(name, input->names);
    if (!is_key_name(name)) {
        return fail(error, "a key's name is 1 to %d letters, digits and underscores", MAX_NAME);
    }
    if (key < 0 && input->count == MAX_KEYS) {
        return fail(error, "keys are past the limit of %d", MAX_KEYS);
    }
    if (key < 0) {
        input->names[input->count] = game_intern(game, name);
        key = input->count++;
    }
    input->defaults[key] = defaults;
    follow_player(game, key);
    return true;
}

static void add_checked(lua_State *lua, Bindings *bindings, int index)
{
    Error error = {};
    if (!bindings_add(bindings, value_text(lua, index, "a binding"), &error)) {
        args_raise(lua, &error);
    }
}

static Bindings check_bindings(lua_State *lua, int index)
{
    Bindings bindings = {};
    task_charge(lua, COST_OF_READING);
    if (lua_istable(lua, index)) {
        for (int place = 1; lua_rawgeti(lua, index, place) != LUA_TNIL; place++) {
            add_checked(lua, &bindings, lua_gettop(lua));
        }
    } else if (!lua_isnoneornil(lua, index)) {
        add_checked(lua, &bindings, index);
    }
    return bindings;
}

static int command_define(lua_State *lua)
{
    Game *game = game_of(lua);
    Error error = {};
    const char *name = args_text(lua, 1);
    Bindings defaults = check_bindings(lua, 2);
    bool in_project = json_get(project_setting(&game->library->project, "keys", &error), name).node;
    return in_project || define_key(game, name, defaults, &error) ? 0 : args_raise(lua, &error);
}

static int command_bind(lua_State *lua)
{
    Game *game = game_of(lua);
    int key = input_check_key(lua, 1);
    bool to_default = lua_isnoneornil(lua, 2);
    Bindings bindings = check_bindings(lua, 2);
    task_charge(lua, COST_OF_WRITING);
    cJSON *names = to_default ? nullptr : cJSON_CreateArray();
    for (int i = 0; i < bindings.count; i++) {
        cJSON_AddItemToArray(names, cJSON_CreateString(control_name(bindings.controls[i])));
    }
    settings_set(game->library, setting_of(&game->input, key).text, names);
    follow_player(game, key);
    return 0;
}

static int command_bindings(lua_State *lua)
{
    const Bindings *bindings = &game_of(lua)->input.bindings[input_check_key(lua, 1)];
    lua_newtable(lua);
    for (int i = 0; i < bindings->count; i++) {
        lua_pushstring(lua, control_name(bindings->controls[i]));
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int command_keys(lua_State *lua)
{
    const Input *input = &game_of(lua)->input;
    lua_newtable(lua);
    for (int key = 0; key < input->count; key++) {
        lua_pushstring(lua, input->names[key]);
        lua_rawseti(lua, -2, key + 1);
    }
    return 1;
}

static int command_pressed_control(lua_State *lua)
{
    Input *input = &game_of(lua)->input;
    const char *name = input->pressed_control ? control_name(input->pressed_control) : "";
    input->read_control = name[0] ? input->pressed_control : 0;
    lua_pushstring(lua, name[0] ? name : nullptr);
    return 1;
}

void bindings_open(Game *game, Error *error)
{
    static const luaL_Reg commands[] = {{"define", command_define},
                                        {"bind", command_bind},
                                        {"bindings", command_bindings},
                                        {"keys", command_keys},
                                        {"pressed_control", command_pressed_control},
                                        {nullptr, nullptr}};
    args_register(game->lua, "input", commands);
    for (int key = 0; key < COUNT_OF(engine_keys); key++) {
        Bindings defaults = {};
        for (const char *const *name = engine_keys[key].controls; *name; name++) {
            bindings_add(&defaults, *name, error);
        }
        define_key(game, engine_keys[key].name, defaults, error);
    }
    bindings_read_project(game, error);
}

void bindings_read_project(Game *game, Error *error)
{
    Json keys = project_setting(&game->library->project, "keys", error);
    for (Json key = json_first_member(keys); key.node; key = json_next(key)) {
        Error cause = {};
        if (!define_key(game, key.key, bindings_read(key), &cause)) {
            json_fail(key, "%s", cause.text);
        }
    }
}
