#include "events/movement/route_commands.h"

#include "events/actors.h"
#include "events/args.h"
#include "events/map_events/map_events.h"
#include "events/movement/movement.h"
#include "events/movement/step.h"

static void check_may_wait(lua_State *lua)
{
    task_check_may_wait(lua);
    if (game_of(lua)->tasks.pauser) {
        luaL_error(lua, "cannot wait for a route inside pause(), where nothing moves");
    }
}

/* The handle is at index 1. Returns whether the route reached its end. */
static int wait_for_route(lua_State *lua, int, lua_KContext context)
{
    Actor *actor = actors_peek(lua, 1);
    const Mover *mover = actor ? mover_of(game_of(lua), actor) : nullptr;
    const Route *route = mover ? mover->forced.route.route : nullptr;
    if (route && !route->loops) {
        return task_wait(lua, 1, context, wait_for_route);
    }
    lua_pushboolean(lua, mover && !route && !mover->gave_up &&
                             actors_by_id(game_of(lua), actor->id) != nullptr);
    return 1;
}

/* The route is on top, and its options at `options`. */
static int force_route(lua_State *lua, Actor *actor, int options)
{
    const Route *route = lua_touserdata(lua, -1);
    bool waits = field_bool(lua, options, "wait", false);
    if (waits && route->loops) {
        return luaL_error(lua, "a route that loops has no end to wait for");
    }
    if (waits) {
        check_may_wait(lua);
    }
    if (actors_by_id(game_of(lua), actor->id)) {
        movement_force(game_of(lua), actor, route_keep(lua));
    }
    return waits ? wait_for_route(lua, LUA_OK, 0) : 0;
}

static int method_route(lua_State *lua)
{
    Actor *actor = actors_check(lua, 1);
    luaL_checktype(lua, 2, LUA_TTABLE);
    route_push_list(lua, 2, false);
    return force_route(lua, actor, 2);
}

static int method_walk_to(lua_State *lua)
{
    static const char *const keys[] = {"wait", "speed", nullptr};
    Actor *actor = actors_check(lua, 1);
    int options = 2;
    Command command = {.verb = VERB_WALK_TO};
    command.point = world_cell_at(&game_of(lua)->world, actors_check_place(lua, &options));
    if (lua_type(lua, 2) == LUA_TUSERDATA) {
        command = (Command){.verb = VERB_WALK_UP_TO, .amount = actors_check(lua, 2)->id};
    }
    lua_settop(lua, options);
    fields_check(lua, options, keys);
    int speed = field_int(lua, options, "speed", 0, 1, LIMIT_SIZE);
    route_push_command(lua, command)->speed = speed;
    return force_route(lua, actor, options);
}

static int method_wait_for_route(lua_State *lua)
{
    actors_peek(lua, 1);
    check_may_wait(lua);
    return wait_for_route(lua, LUA_OK, 0);
}

static int wait_for_all(lua_State *lua, int, lua_KContext context)
{
    return game_of(lua)->movement->awaited > 0 ? task_wait(lua, 1, context, wait_for_all) : 0;
}

static int command_wait_for_routes(lua_State *lua)
{
    check_may_wait(lua);
    return wait_for_all(lua, LUA_OK, 0);
}

static int method_halt(lua_State *lua)
{
    movement_halt(game_of(lua), actors_check(lua, 1));
    return 0;
}

static int command_halt_routes(lua_State *lua)
{
    Game *game = game_of(lua);
    const Movement *movement = game->movement;
    task_charge(lua, movement->active_count);
    movement_halt(game, &game->world.hero);
    for (int i = 0; i < movement->active_count; i++) {
        if (movement->active[i]) {
            movement_halt(game, &movement->active[i]->actor);
        }
    }
    return 0;
}

static int method_face(lua_State *lua)
{
    Actor *actor = actors_check(lua, 1);
    int index = 2;
    Point there = actors_check_place(lua, &index);
    Point way = point_minus(there, actor->centre);
    if (way.x || way.y) {
        actors_turn(game_of(lua), actor, direction_along(way));
    }
    return 0;
}

static Gait *gait_of(lua_State *lua, Actor *actor)
{
    return &mover_of(game_of(lua), actor)->gait;
}

static void push_speed(lua_State *lua, Actor *actor)
{
    lua_pushinteger(lua, step_speed(game_of(lua), actor));
}

static void set_speed(lua_State *lua, Actor *actor, int index)
{
    step_set_speed(game_of(lua), actor, value_int(lua, index, "speed", 0, LIMIT_SIZE));
}

static void push_frequency(lua_State *lua, Actor *actor)
{
    lua_pushinteger(lua, gait_of(lua, actor)->frequency);
}

static void set_frequency(lua_State *lua, Actor *actor, int index)
{
    gait_of(lua, actor)->frequency = value_int(lua, index, "frequency", 1, MAX_FREQUENCY);
}

static void push_animation(lua_State *lua, Actor *actor)
{
    lua_pushstring(lua, animation_names[gait_of(lua, actor)->animation]);
}

static void set_animation(lua_State *lua, Actor *actor, int index)
{
    gait_of(lua, actor)->animation =
        (Animation)value_choice(lua, index, "animation", animation_names);
    actor->look.pose = POSE_STANDING;
    movement_wake(game_of(lua), actor);
}

static void push_facing_locked(lua_State *lua, Actor *actor)
{
    lua_pushboolean(lua, gait_of(lua, actor)->facing_locked);
}

static void set_facing_locked(lua_State *lua, Actor *actor, int index)
{
    gait_of(lua, actor)->facing_locked = value_bool(lua, index, "facing_locked");
}

static void push_moving(lua_State *lua, Actor *actor)
{
    lua_pushboolean(lua, mover_of(game_of(lua), actor)->walking);
}

static void push_on_route(lua_State *lua, Actor *actor)
{
    lua_pushboolean(lua, mover_of(game_of(lua), actor)->forced.route.route != nullptr);
}

void route_commands_open(Game *game)
{
    static const luaL_Reg commands[] = {{"wait_for_routes", command_wait_for_routes},
                                        {"halt_routes", command_halt_routes},
                                        {nullptr, nullptr}};
    static const luaL_Reg methods[] = {{"route", method_route},
                                       {"walk_to", method_walk_to},
                                       {"wait_for_route", method_wait_for_route},
                                       {"halt", method_halt},
                                       {"face", method_face},
                                       {nullptr, nullptr}};
    static const ActorField fields[] = {
        {"speed", push_speed, set_speed},
        {"frequency", push_frequency, set_frequency},
        {"animation", push_animation, set_animation},
        {"facing_locked", push_facing_locked, set_facing_locked},
        {"moving", push_moving, nullptr},
        {"on_route", push_on_route, nullptr},
        {nullptr, nullptr, nullptr},
    };
    args_register(game->lua, nullptr, commands);
    args_register(game->lua, "Actor", methods);
    actors_add_fields(game->lua, fields);
}
