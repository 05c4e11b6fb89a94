#include "events/actors.h"

#include <math.h>
#include <string.h>

#include "base/spelling.h"
#include "events/args.h"
#include "events/hero.h"
#include "events/json_value.h"
#include "events/map_events/map_events.h"
#include "events/map_events/state.h"
#include "events/movement/movement.h"
#include "events/movement/step.h"
#include "events/movement/touch.h"
#include "events/sandbox/sandbox.h"

#define HANDLE "actor"
#define FIELDS "rmrun.actor_fields"
#define HERO "rmrun.hero"

/* A handle's user values. The state is put there when its event goes. */
enum { PROPERTIES = 2, LAST_STATE };

void actors_add_fields(lua_State *lua, const ActorField *fields)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, FIELDS);
    for (; fields->name; fields++) {
        lua_pushlightuserdata(lua, (void *)fields);
        lua_setfield(lua, -2, fields->name);
    }
    lua_pop(lua, 1);
}

static void push_new_handle(lua_State *lua, Actor *actor)
{
    *(Actor **)sandbox_new_userdata(lua, sizeof(Actor *), 2) = actor;
    luaL_setmetatable(lua, HANDLE);
}

void actors_push(lua_State *lua, Actor *actor)
{
    Event *event = actor ? event_of(actor) : NULL;
    if (!actor) {
        lua_pushnil(lua);
    } else if (!event) {
        lua_getfield(lua, LUA_REGISTRYINDEX, HERO);
    } else {
        if (!event->handle) {
            push_new_handle(lua, actor);
            event->handle = luaL_ref(lua, LUA_REGISTRYINDEX);
        }
        lua_rawgeti(lua, LUA_REGISTRYINDEX, event->handle);
    }
}

void actors_set_properties(lua_State *lua, Actor *actor)
{
    actors_push(lua, actor);
    lua_insert(lua, -2);
    lua_setiuservalue(lua, -2, PROPERTIES);
    lua_pop(lua, 1);
}

void actors_push_properties(lua_State *lua, Actor *actor)
{
    actors_push(lua, actor);
    if (lua_getiuservalue(lua, -1, PROPERTIES) == LUA_TNIL) {
        lua_pop(lua, 1);
        if (event_of(actor) && event_of(actor)->source->properties) {
            json_value_push(lua, event_of(actor)->source->properties);
        } else {
            lua_newtable(lua);
        }
        lua_pushvalue(lua, -1);
        lua_setiuservalue(lua, -3, PROPERTIES);
    }
    lua_remove(lua, -2);
}

void actors_drop_handle(lua_State *lua, Event *event)
{
    if (!event->handle) {
        return;
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, event->handle);
    *(Actor **)lua_touserdata(lua, -1) = NULL;
    actors_push_properties(lua, &event->actor);
    lua_pop(lua, 1);
    state_push(lua, &event->actor);
    lua_setiuservalue(lua, -2, LAST_STATE);
    lua_pop(lua, 1);
    luaL_unref(lua, LUA_REGISTRYINDEX, event->handle);
    event->handle = 0;
}

Actor *actors_by_id(Game *game, int id)
{
    return id == HERO_ID ? &game->world.hero : (Actor *)event_by_id(game, id);
}

Actor *actors_peek(lua_State *lua, int index)
{
    return *(Actor **)luaL_checkudata(lua, index, HANDLE);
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
    } else if (!event_of(actor)->erased) {
        actor_grid_place(&game->world.actors, actor, centre, actor->half);
    }
}

void actors_turn(Game *game, Actor *actor, Direction direction)
{
    actor->direction = direction;
    if (actor->id == HERO_ID) {
        bank_set(game, &game->variables, VAR_DIRECTION, (int32_t)direction);
    } else {
        event_of(actor)->turned_from = 0;
    }
}

static int check_tile(lua_State *lua, int index, int cell)
{
    double tile = args_number(lua, index, -LIMIT_MAP_SIDE, LIMIT_MAP_SIDE);
    return (int)lround(tile * cell) + cell / 2;
}

static int check_coordinate(lua_State *lua, int index, const char *key)
{
    lua_getfield(lua, index, key);
    int value = value_int(lua, -1, key, -LIMIT_POSITION, LIMIT_POSITION);
    lua_pop(lua, 1);
    return value;
}

Point actors_check_place(lua_State *lua, int *index)
{
    int first = (*index)++;
    if (lua_type(lua, first) == LUA_TUSERDATA) {
        return actors_check(lua, first)->centre;
    }
    if (lua_istable(lua, first)) {
        int x = check_coordinate(lua, first, "x");
        return (Point){x, check_coordinate(lua, first, "y")};
    }
    Point cell = game_of(lua)->world.cell;
    int x = check_tile(lua, first, cell.x);
    return (Point){x, check_tile(lua, (*index)++, cell.y)};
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

void actors_check_fields(lua_State *lua, int index, const char *what)
{
    int top = lua_gettop(lua);
    int count = sandbox_push_keys(lua, index);
    lua_getfield(lua, LUA_REGISTRYINDEX, FIELDS);
    for (int i = 1; i <= count; i++, lua_pop(lua, 2)) {
        lua_rawgeti(lua, top + 1, i);
        const char *name = value_text(lua, -1, what);
        lua_getfield(lua, top + 2, name);
        const ActorField *field = lua_touserdata(lua, -1);
        if (!field || !field->set) {
            luaL_error(lua, "%s: events have no field \"%s\" that can be set", what, name);
        }
    }
    lua_settop(lua, top);
}

void actors_set_fields(lua_State *lua, int index, int fields)
{
    /* First, because `character` is checked against it. */
    if (field_push(lua, fields, "picture")) {
        lua_setfield(lua, index, "picture");
    }
    int count = sandbox_push_keys(lua, fields);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(lua, -1, i);
        lua_pushvalue(lua, -1);
        lua_rawget(lua, fields);
        lua_settable(lua, index);
    }
    lua_pop(lua, 1);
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

/* Pushes one of the few fields that outlast an event, or returns false. */
static bool push_remains(lua_State *lua, const char *name)
{
    if (strcmp(name, "exists") == 0) {
        lua_pushboolean(lua, false);
        return true;
    }
    bool is_state = strcmp(name, "state") == 0;
    return (is_state || strcmp(name, "properties") == 0) &&
           lua_getiuservalue(lua, 1, is_state ? LAST_STATE : PROPERTIES) != LUA_TNIL;
}

static int read_field(lua_State *lua)
{
    const ActorField *field = find_field(lua);
    if (field) {
        Actor *const *handle = lua_touserdata(lua, 1);
        if (*handle || !push_remains(lua, field->name)) {
            field->push(lua, check_present(lua, handle));
        }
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
    actor->solid = value_bool(lua, index, "solid");
    /* Ends any claim on the ground that it stands on. */
    actor_grid_place(&game_of(lua)->world.actors, actor, actor->centre, actor->half);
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
    Correction result = step_correct(game, actor, move, CORNERS_EASE);
    if (actor->id == HERO_ID) {
        hero_note_correction(game, from, result.centre);
        touch_expect_move(game, touch_trail(from, move, result));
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
        {"exists", push_exists, NULL},
        {"properties", actors_push_properties, NULL},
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
    push_new_handle(lua, &game->world.hero);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, LUA_REGISTRYINDEX, HERO);
    lua_setglobal(lua, "hero");
    lua_pop(lua, 1);
}

static void reset_actors(Game *game)
{
    lua_pushnil(game->lua);
    actors_set_properties(game->lua, &game->world.hero);
}

/* The hero's route runs before the main loop, which then shows him where it has taken him. */
const Feature actors_feature = {
    .name = "actors", .open = open_actors, .reset = reset_actors, .tick = movement_tick_hero};
