#include "events/kit/machine_commands.h"

#include <assert.h>
#include <stdlib.h>

#include "events/actors.h"
#include "events/args.h"
#include "events/kit/controllers.h"
#include "events/kit/height.h"
#include "events/kit/machine.h"
#include "events/kit/reading.h"
#include "events/kit/transitions.h"
#include "maps/body.h"

static Machine *check_machine(lua_State *lua, const Actor *actor)
{
    Machine *machine = machine_of(game_of(lua), actor);
    if (!machine) {
        luaL_error(lua, "this needs a running machine, and %s has none",
                   actor->id == HERO_ID ? "the hero" : "the event");
    }
    assert(machine);
    return machine;
}

static void push_machine(lua_State *lua, Actor *actor)
{
    const Machine *machine = machine_of(game_of(lua), actor);
    lua_pushstring(lua, machine ? machine->name : nullptr);
}

static void set_machine(lua_State *lua, Actor *actor, int index)
{
    Error error = {};
    const Blueprint *blueprint =
        lua_isnil(lua, index) ? nullptr
                              : blueprint_find(lua, value_text(lua, index, "machine"), &error);
    if (error.failed) {
        args_raise(lua, &error);
    }
    machine_start(game_of(lua), actor, blueprint);
}

static void push_mode(lua_State *lua, Actor *actor)
{
    const Machine *machine = machine_of(game_of(lua), actor);
    lua_pushstring(lua, machine ? machine->state->name : nullptr);
}

static void push_frame(lua_State *lua, Actor *actor)
{
    const Machine *machine = machine_of(game_of(lua), actor);
    const Frame *frame = machine ? playhead_frame(&machine->playhead) : nullptr;
    lua_pushstring(lua, frame ? frame->name : nullptr);
}

void machine_push_data(lua_State *lua, Machine *machine)
{
    if (!machine || !machine->blueprint) {
        lua_pushnil(lua);
        return;
    }
    if (machine->data == LUA_NOREF) {
        lua_newtable(lua);
        if (machine->blueprint->data) {
            reading_push_kept(lua, machine->blueprint->data);
            fields_copy(lua, -1, -2);
            lua_pop(lua, 1);
        }
        machine->data = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, machine->data);
}

static void push_data(lua_State *lua, Actor *actor)
{
    machine_push_data(lua, machine_of(game_of(lua), actor));
}

static void push_weight(lua_State *lua, Actor *actor)
{
    lua_pushinteger(lua, check_machine(lua, actor)->weight);
}

static void set_weight(lua_State *lua, Actor *actor, int index)
{
    check_machine(lua, actor)->weight = value_int(lua, index, "weight", 1, LIMIT_SIZE);
}

static void push_holder(lua_State *lua, Actor *actor)
{
    const Machine *machine = machine_of(game_of(lua), actor);
    actors_push(lua, machine ? machine_holder(game_of(lua), machine) : nullptr);
}

static void push_z(lua_State *lua, Actor *actor)
{
    lua_pushinteger(lua, actor->z);
}

static void set_z(lua_State *lua, Actor *actor, int index)
{
    Game *game = game_of(lua);
    height_set(game, actor, value_int(lua, index, "z", -LIMIT_POSITION, LIMIT_POSITION));
    height_footing(game, actor);
    Machine *machine = machine_of(game, actor);
    if (machine) {
        machine_wake(game, machine);
    }
}

/* `variable` is the hero's for that axis. */
static void set_speed(lua_State *lua, const Actor *actor, int variable, int speed)
{
    Game *game = game_of(lua);
    if (actor->id == HERO_ID) {
        bank_set(game, &game->variables, variable, speed);
        return;
    }
    Machine *machine = check_machine(lua, actor);
    int *const axes[] = {&machine->speed.x, &machine->speed.y, &machine->speed_z};
    *axes[variable - VAR_SPEED_X] = clamp_int(speed, -LIMIT_SIZE, LIMIT_SIZE);
    machine_wake(game, machine);
}

static void push_speed_x(lua_State *lua, Actor *actor)
{
    lua_pushinteger(lua, machine_speed(game_of(lua), actor).x);
}

static void push_speed_y(lua_State *lua, Actor *actor)
{
    lua_pushinteger(lua, machine_speed(game_of(lua), actor).y);
}

static void push_speed_z(lua_State *lua, Actor *actor)
{
    const Game *game = game_of(lua);
    const Machine *machine = machine_of(game, actor);
    int own = machine ? machine->speed_z : 0;
    lua_pushinteger(lua, actor->id == HERO_ID ? bank_get(&game->variables, VAR_SPEED_Z) : own);
}

static void set_speed_x(lua_State *lua, Actor *actor, int index)
{
    set_speed(lua, actor, VAR_SPEED_X, value_int(lua, index, "speed_x", -LIMIT_SIZE, LIMIT_SIZE));
}

static void set_speed_y(lua_State *lua, Actor *actor, int index)
{
    set_speed(lua, actor, VAR_SPEED_Y, value_int(lua, index, "speed_y", -LIMIT_SIZE, LIMIT_SIZE));
}

static void set_speed_z(lua_State *lua, Actor *actor, int index)
{
    set_speed(lua, actor, VAR_SPEED_Z, value_int(lua, index, "speed_z", -LIMIT_SIZE, LIMIT_SIZE));
}

static Point check_point(lua_State *lua, int limit)
{
    int x = args_int(lua, 2, -limit, limit);
    return (Point){x, args_int(lua, 3, -limit, limit)};
}

static int give_speed(lua_State *lua, const Actor *actor, Point speed)
{
    set_speed(lua, actor, VAR_SPEED_X, speed.x);
    set_speed(lua, actor, VAR_SPEED_Y, speed.y);
    return 0;
}

static int method_launch(lua_State *lua)
{
    const Actor *actor = actors_check(lua, 1);
    Point way = check_point(lua, 2 * LIMIT_POSITION);
    int speed = args_int(lua, 4, -LIMIT_SIZE, LIMIT_SIZE);
    /* A short way, such as 1, 1, has too few digits for its length. */
    while ((way.x || way.y) && abs(way.x) + abs(way.y) < LIMIT_SIZE) {
        way = point_times(way, 2);
    }
    return give_speed(lua, actor, body_aim(way, speed));
}

static int method_steer(lua_State *lua)
{
    Game *game = game_of(lua);
    Actor *actor = actors_check(lua, 1);
    Point wish = check_point(lua, LIMIT_SIZE);
    return give_speed(lua, actor,
                      body_steer(machine_speed(game, actor), wish, height_ground(game, actor)));
}

static int method_become(lua_State *lua)
{
    Machine *machine = check_machine(lua, actors_check(lua, 1));
    Error error = {};
    const State *state = blueprint_state(machine->blueprint, args_text(lua, 2), &error);
    if (!state) {
        return args_raise(lua, &error);
    }
    machine_become(lua, machine, state, nullptr);
    return 0;
}

static void push_signal_value(lua_State *lua, const void *)
{
    lua_pushvalue(lua, 3);
}

static int method_signal(lua_State *lua)
{
    Game *game = game_of(lua);
    Machine *machine = machine_of(game, actors_check(lua, 1));
    Occasion occasion = {.cue = CUE_SIGNAL,
                         .name = game_intern(game, args_text(lua, 2)),
                         .push_detail = push_signal_value};
    lua_settop(lua, 3);
    lua_pushboolean(lua, machine && machine_tell(lua, machine, occasion));
    return 1;
}

static int method_attach(lua_State *lua)
{
    Machine *machine = check_machine(lua, actors_check(lua, 1));
    Attachment attachment = {.made = !lua_isnoneornil(lua, 2)};
    attachment.holder = attachment.made ? actors_check(lua, 2)->id : 0;
    attachment.offset.x = args_int_or(lua, 3, 0, -LIMIT_SIZE, LIMIT_SIZE);
    attachment.offset.y = args_int_or(lua, 4, 0, -LIMIT_SIZE, LIMIT_SIZE);
    attachment.z = args_int_or(lua, 5, 0, -LIMIT_SIZE, LIMIT_SIZE);
    machine->attachment = attachment;
    return 0;
}

void machine_commands_open(lua_State *lua)
{
    static const ActorField fields[] = {
        {"machine", push_machine, set_machine},
        {"mode", push_mode, nullptr},
        {"frame", push_frame, nullptr},
        {"data", push_data, nullptr},
        {"weight", push_weight, set_weight},
        {"holder", push_holder, nullptr},
        {"z", push_z, set_z},
        {"speed_x", push_speed_x, set_speed_x},
        {"speed_y", push_speed_y, set_speed_y},
        {"speed_z", push_speed_z, set_speed_z},
        {nullptr, nullptr, nullptr},
    };
    static const luaL_Reg methods[] = {{"launch", method_launch}, {"steer", method_steer},
                                       {"become", method_become}, {"signal", method_signal},
                                       {"attach", method_attach}, {nullptr, nullptr}};
    actors_add_fields(lua, fields);
    args_register(lua, "Actor", methods);
}
