#include "events/actors.h"

#include <math.h>
#include <string.h>

#include "base/spelling.h"
#include "events/actor_places.h"
#include "events/args.h"
#include "events/json_value.h"
#include "events/map_events/map_events.h"
#include "events/map_events/state.h"
#include "events/movement/movement.h"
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
    Event *event = actor ? event_of(actor) : nullptr;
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
    *(Actor **)lua_touserdata(lua, -1) = nullptr;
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

void actors_set_box(Game *game, Actor *actor, Point half)
{
    if (!event_of(actor) || !event_of(actor)->erased) {
        actor_grid_place(&game->world.actors, actor, actor->centre, half);
    }
}

void actors_set_solid(Game *game, Actor *actor, bool solid)
{
    if (solid && !actor->solid) {
        /* Ends any claim on the ground that it stands on. */
        actors_set_box(game, actor, actor->half);
    }
    actor->solid = solid;
}

void actors_turn(Game *game, Actor *actor, Direction direction)
{
    actor->direction = direction;
    if (actor->id == HERO_ID) {
        bank_set(game, &game->variables, VAR_DIRECTION, (int32_t)direction);
    } else {
        event_of(actor)->turned_from = DIRECTION_NONE;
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
    static const char *const names[] = {"down", "left", "right", "up", nullptr};
    if (lua_type(lua, index) == LUA_TNUMBER) {
        return (Direction)value_int(lua, index, "direction", DIRECTION_DOWN, DIRECTION_UP);
    }
    return (Direction)(DIRECTION_DOWN + value_choice(lua, index, "direction", names));
}

int actors_check_picture(lua_State *lua, int index)
{
    Game *game = game_of(lua);
    Error error = {};
    int id = images_load_picture(game->library->images, value_text(lua, index, "picture"),
                                 KEY_INDEX_ZERO, &error);
    if (!id) {
        args_raise(lua, &error);
    }
    const Image *image = images_get(game->library->images, id);
    sheets_declare_builtin(&game->sheets, game->arena, game->library->images, id);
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
    if (field_push(lua, index, "picture") && lua_toboolean(lua, -1)) {
        actors_check_picture(lua, lua_gettop(lua));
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

static void open_actors(Game *game, Error *)
{
    static const luaL_Reg accessors[] = {
        {"__index", read_field}, {"__newindex", write_field}, {nullptr, nullptr}};
    lua_State *lua = game->lua;
    actor_places_open(lua);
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
