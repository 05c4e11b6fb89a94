#include "events/movement/route.h"

#include "events/actors.h"
#include "events/args.h"
#include "events/flow/sounds.h"

typedef struct Word {
    const char *name;
    Command command;
} Word;

static const Word command_words[] = {
    {"down", {VERB_STEP, AIM_FIXED, {0, 1}, 1}},
    {"left", {VERB_STEP, AIM_FIXED, {-1, 0}, 1}},
    {"right", {VERB_STEP, AIM_FIXED, {1, 0}, 1}},
    {"up", {VERB_STEP, AIM_FIXED, {0, -1}, 1}},
    {"down_left", {VERB_STEP, AIM_FIXED, {-1, 1}, 1}},
    {"down_right", {VERB_STEP, AIM_FIXED, {1, 1}, 1}},
    {"up_left", {VERB_STEP, AIM_FIXED, {-1, -1}, 1}},
    {"up_right", {VERB_STEP, AIM_FIXED, {1, -1}, 1}},
    {"forward", {VERB_STEP, AIM_FORWARD, {0, 0}, 1}},
    {"backward", {VERB_STEP, AIM_BACKWARD, {0, 0}, 1}},
    {"random", {VERB_STEP, AIM_RANDOM, {0, 0}, 1}},
    {"toward", {VERB_STEP, AIM_TOWARD, {0, 0}, 1}},
    {"away", {VERB_STEP, AIM_AWAY, {0, 0}, 1}},
    {"face_down", {VERB_FACE, AIM_FIXED, {0, 1}, 0}},
    {"face_left", {VERB_FACE, AIM_FIXED, {-1, 0}, 0}},
    {"face_right", {VERB_FACE, AIM_FIXED, {1, 0}, 0}},
    {"face_up", {VERB_FACE, AIM_FIXED, {0, -1}, 0}},
    {"face_random", {VERB_FACE, AIM_RANDOM, {0, 0}, 0}},
    {"face_hero", {VERB_FACE, AIM_TOWARD, {0, 0}, 0}},
    {"face_away", {VERB_FACE, AIM_AWAY, {0, 0}, 0}},
    {"turn_right", {VERB_FACE, AIM_RIGHT_HAND, {0, 0}, 0}},
    {"turn_left", {VERB_FACE, AIM_LEFT_HAND, {0, 0}, 0}},
    {"turn_around", {VERB_FACE, AIM_BACKWARD, {0, 0}, 0}},
    {"turn_random", {VERB_FACE, AIM_EITHER_HAND, {0, 0}, 0}},
    {"faster", {.verb = VERB_SPEED, .amount = 1}},
    {"slower", {.verb = VERB_SPEED, .amount = -1}},
    {"more_often", {.verb = VERB_FREQUENCY, .amount = 1}},
    {"less_often", {.verb = VERB_FREQUENCY, .amount = -1}},
    {"wait", {.verb = VERB_WAIT, .amount = 20}},
    {"jump", {.verb = VERB_JUMP}},
    {"walk_to", {.verb = VERB_WALK_TO}},
    {"switch", {.verb = VERB_SWITCH}},
    {"sound", {.verb = VERB_CALL}},
    {nullptr, {}},
};

static const Word move_words[] = {
    {"random", {VERB_STEP, AIM_WANDER, {0, 0}, 1}},
    {"toward", {VERB_STEP, AIM_APPROACH, {0, 0}, 1}},
    {"away", {VERB_STEP, AIM_FLEE, {0, 0}, 1}},
    {"patrol", {VERB_STEP, AIM_PATROL, {0, 0}, 1}},
    {"left_right", {VERB_STEP, AIM_PATROL, {1, 0}, 1}},
    {"up_down", {VERB_STEP, AIM_PATROL, {0, 1}, 1}},
    {"chase", {.verb = VERB_WALK_UP_TO, .amount = HERO_ID}},
    {"still", {.verb = VERB_WAIT}},
    {nullptr, {}},
};

static Command check_word(lua_State *lua, int index, const char *what, const Word *words)
{
    const char *names[COUNT_OF(command_words)] = {};
    for (int i = 0; words[i].name; i++) {
        names[i] = words[i].name;
    }
    return words[value_choice(lua, index, what, names)].command;
}

static Route *push_route(lua_State *lua, int count)
{
    Route *route = lua_newuserdatauv(lua, sizeof *route + (size_t)count * sizeof(Command), 1);
    *route = (Route){.count = count};
    return route;
}

Route *route_push_command(lua_State *lua, Command command)
{
    Route *route = push_route(lua, 1);
    route->commands[0] = command;
    return route;
}

/* Now, when the error can name the script's line. */
static const char *check_sound(lua_State *lua, int index, const char *what)
{
    const char *name = value_text(lua, index, what);
    Error error = {};
    if (!sounds_find(game_of(lua)->library, name, &error)) {
        luaL_error(lua, "%s: %s", what, error.text);
    }
    return name;
}

/* Upvalue 1 is the sound's name. */
static int play_sound(lua_State *lua)
{
    lua_getglobal(lua, "sound");
    lua_getfield(lua, -1, "play");
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_call(lua, 1, 0);
    return 0;
}

/* Upvalue 1 is a table of the fields to give the mover. */
static int set_fields(lua_State *lua)
{
    actors_set_fields(lua, 1, lua_upvalueindex(1));
    return 0;
}

/* Its name and two arguments are on top. For VERB_CALL, pushes the function. */
static Command read_named(lua_State *lua, const char *what)
{
    int first = lua_gettop(lua) - 1;
    bool bare = lua_isnil(lua, first);
    Command command = check_word(lua, first - 1, what, command_words);
    switch (command.verb) {
    case VERB_STEP:
        command.amount = bare ? 1 : value_int(lua, first, what, 1, LIMIT_MAP_SIDE);
        break;
    case VERB_WAIT:
        command.amount = bare ? command.amount : value_int(lua, first, what, 0, INT32_MAX);
        break;
    case VERB_JUMP:
    case VERB_WALK_TO:
        if (!bare || command.verb == VERB_WALK_TO) {
            command.point.x = value_int(lua, first, what, -LIMIT_MAP_SIDE, LIMIT_MAP_SIDE);
            command.point.y = value_int(lua, first + 1, what, -LIMIT_MAP_SIDE, LIMIT_MAP_SIDE);
        }
        break;
    case VERB_SWITCH:
        command.amount = bank_check_id(lua, first, &game_of(lua)->switches);
        command.point.x = lua_isnil(lua, first + 1) || value_bool(lua, first + 1, what);
        break;
    case VERB_CALL:
        lua_pushstring(lua, check_sound(lua, first, what));
        lua_pushcclosure(lua, play_sound, 1);
        break;
    default:
        if (!bare) {
            luaL_error(lua, "%s: \"%s\" takes no number", what, lua_tostring(lua, first - 1));
        }
    }
    return command;
}

/* The command is on top. For VERB_CALL, leaves the function on top. */
static Command read_command(lua_State *lua, const char *what)
{
    int index = lua_gettop(lua);
    if (lua_isfunction(lua, index)) {
        return (Command){.verb = VERB_CALL};
    }
    if (!lua_istable(lua, index)) {
        lua_settop(lua, index + 2);
        return read_named(lua, what);
    }
    if (lua_rawlen(lua, index) == 0) {
        actors_check_fields(lua, index, what);
        lua_pushcclosure(lua, set_fields, 1);
        return (Command){.verb = VERB_CALL};
    }
    for (int i = 1; i <= 3; i++) {
        lua_rawgeti(lua, index, i);
    }
    return read_named(lua, what);
}

static void check_options(lua_State *lua, int index, lua_Integer count)
{
    static const char *const keys[] = {"wait", "loop", "skip", "speed", nullptr};
    if (count > MAX_ROUTE_COMMANDS) {
        luaL_error(lua, "route: past the limit of %d commands", MAX_ROUTE_COMMANDS);
    }
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        if (!lua_isinteger(lua, -2)) {
            value_choice(lua, -2, "route: option", keys);
        } else if (lua_tointeger(lua, -2) > count) {
            luaL_error(lua, "route: the list has a gap");
        }
    }
}

Route *route_push_list(lua_State *lua, int index, bool loops)
{
    index = lua_absindex(lua, index);
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    lua_Integer count = (lua_Integer)lua_rawlen(lua, index);
    check_options(lua, index, count);
    task_charge(lua, count * COUNT_OF(command_words));
    Route *route = push_route(lua, (int)count);
    route->loops = field_bool(lua, index, "loop", loops);
    route->skips = field_bool(lua, index, "skip", false);
    route->speed = field_int(lua, index, "speed", 0, 1, LIMIT_SIZE);
    lua_newtable(lua);
    int calls = lua_gettop(lua);
    for (int i = 0; i < route->count; i++, lua_settop(lua, calls)) {
        const char *what = lua_pushfstring(lua, "route: command %d", i + 1);
        lua_rawgeti(lua, index, i + 1);
        route->commands[i] = read_command(lua, what);
        if (route->commands[i].verb == VERB_CALL) {
            lua_rawseti(lua, calls, i + 1);
        }
    }
    lua_setiuservalue(lua, -2, 1);
    return route;
}

bool route_push_move(lua_State *lua, int index)
{
    if (lua_istable(lua, index)) {
        route_push_list(lua, index, true);
        return true;
    }
    Command command = check_word(lua, index, "move", move_words);
    if (command.verb == VERB_WAIT) {
        return false;
    }
    Route *route = route_push_command(lua, command);
    route->loops = route->skips = true;
    return true;
}

void route_push_call(lua_State *lua, RouteRef route, int place)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, route.ref);
    lua_getiuservalue(lua, -1, 1);
    lua_rawgeti(lua, -1, place + 1);
    lua_replace(lua, -3);
    lua_pop(lua, 1);
}

RouteRef route_keep(lua_State *lua)
{
    const Route *route = lua_touserdata(lua, -1);
    return (RouteRef){route, luaL_ref(lua, LUA_REGISTRYINDEX)};
}

void route_release(lua_State *lua, RouteRef *route)
{
    if (route->route) {
        luaL_unref(lua, LUA_REGISTRYINDEX, route->ref);
    }
    *route = (RouteRef){};
}
