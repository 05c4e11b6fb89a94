#include "events/input.h"

#include "events/args.h"
#include "events/flow/bindings.h"

void input_update(Input *input, Keys keys)
{
    input->read_control = 0;
    input->frame++;
    input->pressed = keys & ~input->held;
    input->held = keys;
    for (int key = 0; key < MAX_KEYS && input->pressed >> key; key++) {
        if (input->pressed >> key & 1) {
            input->pressed_at[key] = input->frame;
        }
    }
}

int input_frames_held(const Input *input, int key)
{
    return input->held >> key & 1 ? input->frame - input->pressed_at[key] + 1 : 0;
}

int input_check_key(lua_State *lua, int index)
{
    return args_choice(lua, index, game_of(lua)->input.names);
}

static int command_key(lua_State *lua)
{
    lua_pushboolean(lua, input_frames_held(&game_of(lua)->input, input_check_key(lua, 1)) > 0);
    return 1;
}

static int command_pressed(lua_State *lua)
{
    lua_pushboolean(lua, input_frames_held(&game_of(lua)->input, input_check_key(lua, 1)) == 1);
    return 1;
}

static int command_frames_held(lua_State *lua)
{
    lua_pushinteger(lua, input_frames_held(&game_of(lua)->input, input_check_key(lua, 1)));
    return 1;
}

/* As in menus: at the press, and then again and again after a delay. */
static int command_repeated(lua_State *lua)
{
    enum { DELAY = 24, INTERVAL = 4 };
    int held = input_frames_held(&game_of(lua)->input, input_check_key(lua, 1));
    lua_pushboolean(lua, held == 1 || (held >= DELAY && held % INTERVAL == 0));
    return 1;
}

/* As in RPG Maker, right beats left and up beats down. */
static int command_read_for_hero(lua_State *lua)
{
    Game *game = game_of(lua);
    Bank *variables = &game->variables;
    Keys held = game->busy ? 0 : game->input.held;
    bank_set(game, variables, VAR_INPUT_H,
             held >> KEY_RIGHT & 1 ? 1 : -(int)(held >> KEY_LEFT & 1));
    bank_set(game, variables, VAR_INPUT_V, held >> KEY_UP & 1 ? -1 : (int)(held >> KEY_DOWN & 1));
    for (int key = KEY_ACTION; key <= KEY_MENU; key++) {
        int frames = held ? input_frames_held(&game->input, key) : 0;
        bank_set(game, variables, VAR_INPUT_ACTION + key - KEY_ACTION, frames > 0);
        bank_set(game, variables, VAR_HOLD_ACTION + key - KEY_ACTION, frames);
    }
    return 0;
}

static void open_input(Game *game, Error *error)
{
    static const luaL_Reg globals[] = {{"key", command_key}, {nullptr, nullptr}};
    static const luaL_Reg commands[] = {{"pressed", command_pressed},
                                        {"repeated", command_repeated},
                                        {"frames_held", command_frames_held},
                                        {"read_for_hero", command_read_for_hero},
                                        {nullptr, nullptr}};
    args_register(game->lua, nullptr, globals);
    args_register(game->lua, "input", commands);
    bindings_open(game, error);
}

/* project.json may have been saved while the game runs. */
static void follow_project(Game *game)
{
    Error error = {};
    bindings_read_project(game, &error);
    if (error.failed) {
        library_report(game->library, SEVERITY_ERROR, "%s", error.text);
    }
}

const Feature input_feature = {
    .name = "input", .open = open_input, .forget_scripts = follow_project};
