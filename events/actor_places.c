#include "events/actor_places.h"

#include "events/actors.h"
#include "events/args.h"
#include "events/hero.h"
#include "events/map_events/map_events.h"
#include "events/movement/step.h"
#include "events/movement/touch.h"

static void push_id(lua_State *lua, Actor *actor)
{
    lua_pushinteger(lua, actor->id);
}

static void push_exists(lua_State *lua, Actor *actor)
{
    lua_pushboolean(lua, !event_of(actor) || !event_of(actor)->erased);
}

static void push_x(lua_State *lua, Actor *actor)
{
    lua_pushinteger(lua, actor->centre.x);
}

static void push_y(lua_State *lua, Actor *actor)
{
    lua_pushinteger(lua, actor->centre.y);
}

static void push_tile_x(lua_State *lua, Actor *actor)
{
    lua_pushinteger(lua, world_cell_at(&game_of(lua)->world, actor->centre).x);
}

static void push_tile_y(lua_State *lua, Actor *actor)
{
    lua_pushinteger(lua, world_cell_at(&game_of(lua)->world, actor->centre).y);
}

static void push_direction(lua_State *lua, Actor *actor)
{
    lua_pushinteger(lua, actor->direction);
}

static void push_solid(lua_State *lua, Actor *actor)
{
    lua_pushboolean(lua, actor->solid);
}

static void push_through(lua_State *lua, Actor *actor)
{
    lua_pushboolean(lua, actor->through);
}

static void set_x(lua_State *lua, Actor *actor, int index)
{
    actors_move_to(
        game_of(lua), actor,
        (Point){value_int(lua, index, "x", -LIMIT_POSITION, LIMIT_POSITION), actor->centre.y});
}

static void set_y(lua_State *lua, Actor *actor, int index)
{
    actors_move_to(
        game_of(lua), actor,
        (Point){actor->centre.x, value_int(lua, index, "y", -LIMIT_POSITION, LIMIT_POSITION)});
}

static void set_direction(lua_State *lua, Actor *actor, int index)
{
    actors_turn(game_of(lua), actor, actors_check_direction(lua, index));
}

static void set_solid(lua_State *lua, Actor *actor, int index)
{
    actors_set_solid(game_of(lua), actor, value_bool(lua, index, "solid"));
}

static void set_through(lua_State *lua, Actor *actor, int index)
{
    actor->through = value_bool(lua, index, "through");
}

static Correction correct(Game *game, Actor *actor, Point move)
{
    Point from = actor->centre;
    Correction result = step_correct(game, actor, move, CORNERS_EASE);
    /* A page 2 that puts the mover somewhere has the last word. */
    if (!points_equal(actor->centre, from)) {
        from = actor->centre;
        result = (Correction){.centre = from};
    }
    if (actor->id == HERO_ID) {
        hero_note_correction(game, from, result.centre);
        touch_expect_move(game, touch_trail(from, move, result));
    }
    return result;
}

static int method_correct(lua_State *lua)
{
    Actor *actor = actors_check(lua, 1);
    Correction result = correct(
        game_of(lua), actor, (Point){variables_check_value(lua, 2), variables_check_value(lua, 3)});
    lua_pushinteger(lua, result.centre.x);
    lua_pushinteger(lua, result.centre.y);
    lua_pushboolean(lua, result.blocked_x || result.blocked_y);
    return 3;
}

static int command_correct_hero(lua_State *lua)
{
    Game *game = game_of(lua);
    Bank *variables = &game->variables;
    Point speed = {bank_get(variables, VAR_SPEED_X), bank_get(variables, VAR_SPEED_Y)};
    Point next = correct(game, &game->world.hero, speed).centre;
    bank_set(game, variables, VAR_NEXT_X, next.x);
    bank_set(game, variables, VAR_NEXT_Y, next.y);
    return 0;
}

void actor_places_open(lua_State *lua)
{
    static const ActorField fields[] = {
        {"id", push_id, nullptr},
        {"exists", push_exists, nullptr},
        {"properties", actors_push_properties, nullptr},
        {"x", push_x, set_x},
        {"y", push_y, set_y},
        {"tile_x", push_tile_x, nullptr},
        {"tile_y", push_tile_y, nullptr},
        {"direction", push_direction, set_direction},
        {"solid", push_solid, set_solid},
        {"through", push_through, set_through},
        {nullptr, nullptr, nullptr},
    };
    static const luaL_Reg methods[] = {{"correct", method_correct}, {nullptr, nullptr}};
    static const luaL_Reg commands[] = {{"correct_hero", command_correct_hero}, {nullptr, nullptr}};
    actors_add_fields(lua, fields);
    args_register(lua, "Actor", methods);
    args_register(lua, nullptr, commands);
}
