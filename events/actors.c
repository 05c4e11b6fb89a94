#include "events/actors.h"

#include "base/spelling.h"
#include "events/args.h"
#include "events/hero.h"
#include "events/map_events/map_events.h"
#include "events/sandbox/sandbox.h"
#include "maps/walls.h"

#define HANDLE "actor"
#define FIELDS "rmrun.actor_fields"

void actors_add_fields(lua_State *lua, const ActorField *fields)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, FIELDS);
    for (; fields->name; fields++) {
        lua_pushlightuserdata(lua, (void *)fields);
        lua_setfield(lua, -2, fields->name);
    }
    lua_pop(lua, 1);
}

void actors_push_handle(lua_State *lua, Actor *actor, int *handle)
{
    if (!*handle) {
        *(Actor **)sandbox_new_userdata(lua, sizeof(Actor *), 0) = actor;
        luaL_setmetatable(lua, HANDLE);
        *handle = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, *handle);
}

void actors_drop_handle(lua_State *lua, int *handle)
{
    if (!*handle) {
        return;
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, *handle);
    *(Actor **)lua_touserdata(lua, -1) = NULL;
    lua_pop(lua, 1);
    luaL_unref(lua, LUA_REGISTRYINDEX, *handle);
    *handle = 0;
}

void actors_push(lua_State *lua, Actor *actor)
{
    if (actor->id == HERO_ID) {
        lua_getfield(lua, LUA_REGISTRYINDEX, "rmrun.hero");
    } else {
        actors_push_handle(lua, actor, &event_of(actor)->handle);
    }
}

static Actor *check_present(lua_State *lua, Actor *const *handle)
{
    if (!*handle) {
        luaL_error(lua, "this event is gone: it was removed, or its map was left");
    }
    return *handle;
}

Actor *actors_check(lua_State *lua, int index)
{
    return check_present(lua, luaL_checkudata(lua, index, HANDLE));
}

void actors_move_to(Game *game, Actor *actor, Point centre)
{
    if (actor->id == HERO_ID) {
        bank_set(game, &game->variables, VAR_X, centre.x);
        bank_set(game, &game->variables, VAR_Y, centre.y);
    } else {
        actor_grid_place(&game->world.actors, actor, centre, actor->half);
    }
}

void actors_turn(Game *game, Actor *actor, Direction direction)
{
    actor->direction = direction;
    if (actor->id == HERO_ID) {
        bank_set(game, &game->variables, VAR_DIRECTION, (int32_t)direction);
    }
}

Direction actors_check_direction(lua_State *lua, int index)
{
    static const char *const names[] = {"down", "left", "right", "up", NULL};
    if (lua_type(lua, index) == LUA_TNUMBER) {
        return (Direction)value_int(lua, index, "direction", DIRECTION_DOWN, DIRECTION_UP);
    }
    return (Direction)(DIRECTION_DOWN + value_choice(lua, index, "direction", names));
}

int actors_check_picture(lua_State *lua, int index)
{
    Game *game = game_of(lua);
    Error error = {0};
    int id = images_load_picture(game->library->images, value_text(lua, index, "picture"),
                                 KEY_INDEX_ZERO, &error);
    if (!id) {
        args_raise(lua, &error);
    }
    const Image *image = images_get(game->library->images, id);
    game->map_events->longest_picture =
        max_int(game->map_events->longest_picture, max_int(image->width, image->height));
    return id;
}

/* Upvalues: the fields, and the methods. */
static int refuse_key(lua_State *lua)
{
    Spelling spelling = {.typed = value_text(lua, 2, "a field of an event")};
    for (int table = 1; table <= 2; table++) {
        int count = sandbox_push_keys(lua, lua_upvalueindex(table));
        for (int i = 1; i <= count; i++, lua_pop(lua, 1)) {
            if (lua_rawgeti(lua, -1, i) == LUA_TSTRING) {
                spelling_offer(&spelling, lua_tostring(lua, -1));
            }
        }
    }
    return luaL_error(lua, "events have no field \"%s\"%s", spelling.typed,
                      spelling.hint[0] ? spelling.hint : "; keep values of your own in `state`");
}

static const ActorField *find_field(lua_State *lua)
{
    lua_pushvalue(lua, 2);
    lua_rawget(lua, lua_upvalueindex(1));
    return lua_touserdata(lua, -1);
}

static int read_field(lua_State *lua)
{
    const ActorField *field = find_field(lua);
    if (field) {
        field->push(lua, check_present(lua, lua_touserdata(lua, 1)));
        return 1;
    }
    lua_pushvalue(lua, 2);
    return lua_rawget(lua, lua_upvalueindex(2)) != LUA_TNIL ? 1 : refuse_key(lua);
}

static int write_field(lua_State *lua)
{
    const ActorField *field = find_field(lua);
    if (!field) {
        return refuse_key(lua);
    }
    if (!field->set) {
        return luaL_error(lua, "the field \"%s\" can be read but not set", field->name);
    }
    field->set(lua, check_present(lua, lua_touserdata(lua, 1)), 3);
    return 0;
}

static void push_id(lua_State *lua, Actor *actor)
{
    lua_pushinteger(lua, actor->id);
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
    actor->solid = value_bool(lua, index, "solid");
}
static void set_through(lua_State *lua, Actor *actor, int index)
{
    actor->through = value_bool(lua, index, "through");
}

static int method_correct(lua_State *lua)
{
    Game *game = game_of(lua);
    Actor *actor = actors_check(lua, 1);
    Point move = {variables_check_value(lua, 2), variables_check_value(lua, 3)};
    Point from = actor->centre;
    Correction result = walls_correct(&game->world, actor, move, CORNERS_EASE);
    if (actor->id == HERO_ID) {
        hero_note_correction(game, from, result.centre);
    }
    lua_pushinteger(lua, result.centre.x);
    lua_pushinteger(lua, result.centre.y);
    lua_pushboolean(lua, result.blocked_x || result.blocked_y);
    return 3;
}

static void open_actors(Game *game, Error *error)
{
    (void)error;
    static const ActorField fields[] = {
        {"id", push_id, NULL},
        {"x", push_x, set_x},
        {"y", push_y, set_y},
        {"tile_x", push_tile_x, NULL},
        {"tile_y", push_tile_y, NULL},
        {"direction", push_direction, set_direction},
        {"solid", push_solid, set_solid},
        {"through", push_through, set_through},
        {NULL, NULL, NULL},
    };
    static const luaL_Reg methods[] = {{"correct", method_correct}, {NULL, NULL}};
    static const luaL_Reg accessors[] = {
        {"__index", read_field}, {"__newindex", write_field}, {NULL, NULL}};
    lua_State *lua = game->lua;
    actors_add_fields(lua, fields);
    args_register(lua, "Actor", methods);
    luaL_newmetatable(lua, HANDLE);
    lua_getfield(lua, LUA_REGISTRYINDEX, FIELDS);
    lua_getglobal(lua, "Actor");
    luaL_setfuncs(lua, accessors, 2);
    int handle = 0;
    actors_push_handle(lua, &game->world.hero, &handle);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, LUA_REGISTRYINDEX, "rmrun.hero");
    lua_setglobal(lua, "hero");
    lua_pop(lua, 1);
}

const Feature actors_feature = {.name = "actors", .open = open_actors};
