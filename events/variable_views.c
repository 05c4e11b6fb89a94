/* variables.reader and variables.writer: several variables and switches in one call, with their
 * names looked up once. Upvalue 1 is the View. */
#include "events/args.h"
#include "events/game.h"

typedef struct View {
    int count;
    struct Member {
        Bank *bank;
        int id;
    } members[LUA_MINSTACK];
} View;

static int read_view(lua_State *lua)
{
    const View *view = lua_touserdata(lua, lua_upvalueindex(1));
    const Bank *switches = &game_of(lua)->switches;
    for (int i = 0; i < view->count; i++) {
        struct Member member = view->members[i];
        if (member.bank == switches) {
            lua_pushboolean(lua, bank_get(member.bank, member.id));
        } else {
            lua_pushinteger(lua, bank_get(member.bank, member.id));
        }
    }
    return view->count;
}

static int write_view(lua_State *lua)
{
    const View *view = lua_touserdata(lua, lua_upvalueindex(1));
    Game *game = game_of(lua);
    for (int i = 0; i < view->count; i++) {
        struct Member member = view->members[i];
        bank_set(game, member.bank, member.id,
                 member.bank == &game->switches ? switches_check_state(lua, i + 1)
                                                : variables_check_value(lua, i + 1));
    }
    return 0;
}

static int push_view(lua_State *lua, lua_CFunction function)
{
    Game *game = game_of(lua);
    View view = {.count = lua_gettop(lua)};
    if (view.count > LUA_MINSTACK) {
        return luaL_error(lua, "past the limit of %d names", LUA_MINSTACK);
    }
    for (int i = 0; i < view.count; i++) {
        const char *name = lua_type(lua, i + 1) == LUA_TSTRING ? args_text(lua, i + 1) : nullptr;
        bool is_switch =
            name && !bank_find(&game->variables, name) && bank_find(&game->switches, name);
        Bank *bank = is_switch ? &game->switches : &game->variables;
        view.members[i] = (struct Member){bank, bank_check_id(lua, i + 1, bank)};
    }
    *(View *)lua_newuserdatauv(lua, sizeof view, 0) = view;
    lua_pushcclosure(lua, function, 1);
    return 1;
}

static int command_reader(lua_State *lua)
{
    return push_view(lua, read_view);
}

static int command_writer(lua_State *lua)
{
    return push_view(lua, write_view);
}

void variable_views_open(lua_State *lua)
{
    static const luaL_Reg commands[] = {
        {"reader", command_reader}, {"writer", command_writer}, {nullptr, nullptr}};
    args_register(lua, "variables", commands);
}
