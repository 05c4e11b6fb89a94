#include "events/page.h"

#include "events/actors.h"
#include "events/args.h"
#include "events/map_events/looks.h"

const Page missing_page = {.run = LUA_NOREF,
                           .fields = LUA_NOREF,
                           .size = -1,
                           .gait = {.speed = DEFAULT_SPEED, .frequency = MAX_FREQUENCY}};

static Look read_look(lua_State *lua, int index)
{
    Look look = {};
    if (field_push(lua, index, "picture")) {
        look.image = actors_check_picture(lua, -1);
        lua_pop(lua, 1);
    }
    look.cell = field_int(lua, index, "cell", 0, 1, INT32_MAX);
    look.level = (Level)field_choice(lua, index, "level", LEVEL_SAME, level_names);
    if (field_push(lua, index, "character")) {
        looks_set_character(lua, &look, -1);
        lua_pop(lua, 1);
    }
    look.transparency = transparency_of(field_int(lua, index, "opacity", OPAQUE, 0, OPAQUE));
    look.hidden = field_bool(lua, index, "hidden", false);
    look.mirrored = field_bool(lua, index, "mirrored", false);
    return look;
}

static Gait read_gait(lua_State *lua, int index)
{
    return (Gait){
        .speed = field_int(lua, index, "speed", DEFAULT_SPEED, 0, LIMIT_SIZE),
        .frequency = field_int(lua, index, "frequency", MAX_FREQUENCY, 1, MAX_FREQUENCY),
        .animation =
            (Animation)field_choice(lua, index, "animation", ANIMATION_WALK, animation_names),
        .facing_locked = field_bool(lua, index, "facing_locked", false),
    };
}

static void read_fields(lua_State *lua, int index, Page *page)
{
    static const char *const triggers[] = {"action", "touch", "parallel", "autorun", nullptr};
    fields_check(lua, index, page_field_names);
    int top = lua_gettop(lua);
    page->trigger = (Trigger)field_choice(lua, index, "trigger", TRIGGER_ACTION, triggers);
    page->look = read_look(lua, index);
    page->size = field_int(lua, index, "size", -1, 0, LIMIT_SIZE);
    if (field_push(lua, index, "solid")) {
        page->solidity = value_bool(lua, -1, "solid") ? SOLID_YES : SOLID_NO;
    }
    if (field_push(lua, index, "direction")) {
        page->direction = actors_check_direction(lua, -1);
    }
    Condition when = {};
    if (field_push(lua, index, "when")) {
        condition_read(lua, -1, &when);
    }
    page->through = field_bool(lua, index, "through", false);
    page->counter = field_bool(lua, index, "counter", false);
    const char *machine = field_text(lua, index, "machine", nullptr);
    page->machine = machine ? game_intern(game_of(lua), machine) : nullptr;
    page->gait = read_gait(lua, index);
    page->range = field_int(lua, index, "range", 0, 0, LIMIT_MAP_SIDE);
    bool moves = field_push(lua, index, "move") && route_push_move(lua, -1);
    page->yields = field_bool(lua, index, "yields", moves && page->trigger != TRIGGER_TOUCH);

    page->run = field_function(lua, index, "run");
    if (moves) {
        page->move = route_keep(lua);
    }
    lua_settop(lua, top);
    lua_pushvalue(lua, index);
    page->fields = luaL_ref(lua, LUA_REGISTRYINDEX);
    if (when.count) {
        page->when = arena_new(game_of(lua)->arena, sizeof when);
        *page->when = when;
    }
}

Page page_read(lua_State *lua, int index)
{
    index = lua_absindex(lua, index);
    Page page = missing_page;
    page.exists = true;
    if (lua_isfunction(lua, index)) {
        lua_pushvalue(lua, index);
        page.run = luaL_ref(lua, LUA_REGISTRYINDEX);
    } else if (lua_istable(lua, index)) {
        read_fields(lua, index, &page);
    } else {
        luaL_error(lua, "a page is a function or a table, not a %s", luaL_typename(lua, index));
    }
    return page;
}

void page_free(Game *game, Page *page)
{
    luaL_unref(game->lua, LUA_REGISTRYINDEX, page->run);
    luaL_unref(game->lua, LUA_REGISTRYINDEX, page->fields);
    route_release(game->lua, &page->move);
    arena_free(game->arena, page->when, sizeof *page->when);
    *page = missing_page;
}
