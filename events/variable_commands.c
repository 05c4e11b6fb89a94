/* V and S, and RPG Maker's operations on ranges of them. */
#include <math.h>

#include "base/spelling.h"
#include "events/args.h"
#include "events/game.h"

enum { ROOMY_METATABLE = 64 };

static int check_unusual_id(lua_State *lua, int index, const Bank *bank)
{
    if (lua_type(lua, index) == LUA_TNUMBER) {
        return luaL_error(lua, "there is no %s %s: ids are whole numbers from 1 to %d", bank->noun,
                          lua_tostring(lua, index), LIMIT_ID);
    }
    if (lua_type(lua, index) != LUA_TSTRING) {
        return luaL_error(lua, "a %s is known by its number or name, not by a %s", bank->noun,
                          luaL_typename(lua, index));
    }
    const char *name = value_text(lua, index, bank->noun);
    int id = bank_find(bank, name);
    if (id) {
        return id;
    }
    Spelling spelling = {.typed = name};
    for (int i = 0; i < bank->name_count; i++) {
        spelling_offer(&spelling, bank->names[i].text);
    }
    return luaL_error(lua, "no %s is named \"%s\"%s", bank->noun, name,
                      spelling.hint[0] ? spelling.hint : "; name it in " PROJECT_FILE);
}

static inline int check_id(lua_State *lua, int index, const Bank *bank)
{
    const void *address = lua_topointer(lua, index);
    lua_Integer id =
        address ? bank_find_address(bank, address) : lua_tointegerx(lua, index, nullptr);
    return id >= 1 && id <= LIMIT_ID ? (int)id : check_unusual_id(lua, index, bank);
}

int bank_check_id(lua_State *lua, int index, const Bank *bank)
{
    return check_id(lua, index, bank);
}

static inline int32_t saturated(double value)
{
    if (value >= INT32_MAX) {
        return INT32_MAX;
    }
    return value <= INT32_MIN ? INT32_MIN : (int32_t)value;
}

static int32_t check_unusual_value(lua_State *lua, int index)
{
    if (lua_type(lua, index) != LUA_TNUMBER) {
        luaL_error(lua, "a variable holds a number, not a %s", luaL_typename(lua, index));
    }
    double value = lua_tonumberx(lua, index, nullptr);
    if (isnan(value)) {
        luaL_error(lua, "a variable cannot hold NaN, which 0 / 0 gives");
    }
    return saturated(value);
}

static inline int32_t check_value(lua_State *lua, int index)
{
    lua_Integer value =
        lua_isinteger(lua, index) ? lua_tointegerx(lua, index, nullptr) : LUA_MAXINTEGER;
    return value >= INT32_MIN && value <= INT32_MAX ? (int32_t)value
                                                    : check_unusual_value(lua, index);
}

int32_t variables_check_value(lua_State *lua, int index)
{
    return check_value(lua, index);
}

bool switches_check_state(lua_State *lua, int index)
{
    if (!lua_isboolean(lua, index)) {
        luaL_error(lua, "a switch is true or false, not a %s", luaL_typename(lua, index));
    }
    return lua_toboolean(lua, index);
}

static int read_variable(lua_State *lua)
{
    const Bank *bank = &game_of(lua)->variables;
    lua_pushinteger(lua, bank_get(bank, check_id(lua, 2, bank)));
    return 1;
}

static int write_variable(lua_State *lua)
{
    Game *game = game_of(lua);
    int id = check_id(lua, 2, &game->variables);
    bank_set(game, &game->variables, id, check_value(lua, 3));
    return 0;
}

static int read_switch(lua_State *lua)
{
    const Bank *bank = &game_of(lua)->switches;
    lua_pushboolean(lua, bank_get(bank, check_id(lua, 2, bank)));
    return 1;
}

static int write_switch(lua_State *lua)
{
    Game *game = game_of(lua);
    int id = check_id(lua, 2, &game->switches);
    bank_set(game, &game->switches, id, switches_check_state(lua, 3));
    return 0;
}

/* The first id of `count` in a row. */
static int check_run(lua_State *lua, int index, int count)
{
    int first = check_id(lua, index, &game_of(lua)->variables);
    if (first + count - 1 > LIMIT_ID) {
        luaL_error(lua, "these variables run past the last id, %d", LIMIT_ID);
    }
    return first;
}

static int command_read(lua_State *lua)
{
    int count = args_int(lua, 2, 1, LUA_MINSTACK);
    int first = check_run(lua, 1, count);
    for (int i = 0; i < count; i++) {
        lua_pushinteger(lua, bank_get(&game_of(lua)->variables, first + i));
    }
    return count;
}

static int command_write(lua_State *lua)
{
    Game *game = game_of(lua);
    int count = lua_gettop(lua) - 1;
    int first = check_run(lua, 1, count);
    for (int i = 0; i < count; i++) {
        bank_set(game, &game->variables, first + i, check_value(lua, i + 2));
    }
    return 0;
}

static int command_copy(lua_State *lua)
{
    Game *game = game_of(lua);
    int count = args_int(lua, 3, 0, LIMIT_ID);
    int target = check_run(lua, 1, count);
    int source = check_run(lua, 2, count);
    task_charge(lua, count / 4);
    for (int done = 0; done < count; done++) {
        int i = target > source ? count - 1 - done : done;
        bank_set(game, &game->variables, target + i, bank_get(&game->variables, source + i));
    }
    return 0;
}

typedef enum Operation { SET, ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER } Operation;

/* As in RPG Maker: division truncates, dividing by 0 changes nothing, and its remainder is 0. */
static int64_t operate(Operation operation, int64_t value, int64_t operand)
{
    switch (operation) {
    case SET:
        return operand;
    case ADD:
        return value + operand;
    case SUBTRACT:
        return value - operand;
    case MULTIPLY:
        return value * operand;
    case DIVIDE:
        return operand ? value / operand : value;
    case REMAINDER:
        return operand ? value % operand : 0;
    }
    return value;
}

static int command_apply(lua_State *lua)
{
    static const char *const operations[] = {"=", "+", "-", "*", "/", "%", nullptr};
    Game *game = game_of(lua);
    Bank *bank = &game->variables;
    int first = check_id(lua, 1, bank);
    int last = check_id(lua, 2, bank);
    Operation operation = (Operation)args_choice(lua, 3, operations);
    int32_t low = check_value(lua, 4);
    int32_t high = lua_isnoneornil(lua, 5) ? low : check_value(lua, 5);
    task_charge(lua, (last - first) / 4);
    for (int id = first; id <= last; id++) {
        int operand = low == high
                          ? low
                          : random_between(&game->random, min_int(low, high), max_int(low, high));
        bank_set(game, bank, id,
                 saturated((double)operate(operation, bank_get(bank, id), operand)));
    }
    return 0;
}

static int command_set_switches(lua_State *lua)
{
    static const char *const toggle[] = {"toggle", nullptr};
    Game *game = game_of(lua);
    Bank *bank = &game->switches;
    int first = check_id(lua, 1, bank);
    int last = check_id(lua, 2, bank);
    bool toggles = lua_type(lua, 3) == LUA_TSTRING && args_choice(lua, 3, toggle) == 0;
    bool state = !toggles && switches_check_state(lua, 3);
    task_charge(lua, (last - first) / 4);
    for (int id = first; id <= last; id++) {
        bank_set(game, bank, id, toggles ? !bank_get(bank, id) : state);
    }
    return 0;
}

/* A name that the project has taken stays the project's. */
static int define(lua_State *lua, Bank *bank)
{
    const char *name = args_text(lua, 1);
    int id = args_int(lua, 2, 1, LIMIT_ID);
    task_charge(lua, bank->name_count);
    if (!bank_find(bank, name)) {
        bank_name(game_of(lua), bank, name, id);
    }
    lua_pushinteger(lua, bank_find(bank, name));
    return 1;
}

static int command_define_variable(lua_State *lua)
{
    return define(lua, &game_of(lua)->variables);
}

static int command_define_switch(lua_State *lua)
{
    return define(lua, &game_of(lua)->switches);
}

static void bind_bank(lua_State *lua, const char *name, lua_CFunction read, lua_CFunction write)
{
    const luaL_Reg accessors[] = {{"__index", read}, {"__newindex", write}, {nullptr, nullptr}};
    lua_newuserdatauv(lua, 0, 0);
    /* Roomy, so that the two keys seldom collide: every access looks one up. */
    lua_createtable(lua, 0, ROOMY_METATABLE);
    luaL_setfuncs(lua, accessors, 0);
    lua_setmetatable(lua, -2);
    lua_setglobal(lua, name);
}

static void open_variables(Game *game, Error *error)
{
    static const luaL_Reg variable_commands[] = {{"read", command_read},
                                                 {"write", command_write},
                                                 {"copy", command_copy},
                                                 {"apply", command_apply},
                                                 {"define", command_define_variable},
                                                 {nullptr, nullptr}};
    static const luaL_Reg switch_commands[] = {
        {"set", command_set_switches}, {"define", command_define_switch}, {nullptr, nullptr}};
    game->variables.noun = "variable";
    game->switches.noun = "switch";
    bank_slot(game, &game->variables, LAST_ENGINE_ID);
    bank_slot(game, &game->switches, LAST_ENGINE_ID);
    variables_read_names(game, error);
    bind_bank(game->lua, "V", read_variable, write_variable);
    bind_bank(game->lua, "S", read_switch, write_switch);
    args_register(game->lua, "variables", variable_commands);
    variable_views_open(game->lua);
    args_register(game->lua, "switches", switch_commands);
}

static void reset_variables(Game *game)
{
    for (int id = 1; id < game->variables.capacity; id++) {
        bank_set(game, &game->variables, id, 0);
    }
    for (int id = 1; id < game->switches.capacity; id++) {
        bank_set(game, &game->switches, id, id == SWITCH_GAME);
    }
}

const Feature variables_feature = {
    .name = "variables", .open = open_variables, .reset = reset_variables};
