#include "events/map_events/spawn.h"

#include "base/spelling.h"
#include "events/actors.h"
#include "events/args.h"
#include "events/kit/blueprint.h"
#include "events/map_events/map_events.h"
#include "events/map_events/state.h"

enum { COST_OF_A_SPAWN = 100 };

/* Pushes the options that are page fields. */
static void push_page_fields(lua_State *lua, int options)
{
    static const char *const own_keys[] = {"name", "properties", "state", "saved", nullptr};
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, options); lua_pop(lua, 1)) {
        if (spelling_find(value_text(lua, -2, "an option's name"), own_keys) < 0) {
            lua_pushvalue(lua, -2);
            lua_pushvalue(lua, -2);
            lua_rawset(lua, -5);
        }
    }
}

static const EventScript *check_script(lua_State *lua, const char *name)
{
    Game *game = game_of(lua);
    const MapEvents *events = game->map_events;
    const char *map = game->world.map->name;
    if (!events->bound) {
        luaL_error(lua,
                   "spawn belongs in a running event or in on_enter, not at a file's top level");
    }
    if (events->all.count >= LIMIT_MAP_EVENTS || events->last_id == INT32_MAX) {
        luaL_error(lua, "spawn: past the limit of %d events on a map", LIMIT_MAP_EVENTS);
    }
    const EventScript *script = name ? event_scripts_find(game, map, name) : nullptr;
    if (name && !script) {
        luaL_error(lua, "spawn: no event(\"%s\", ...) in events/%s.lua or in scripts/", name, map);
    }
    return script;
}

static void check_own_options(lua_State *lua, int options)
{
    int top = lua_gettop(lua);
    if (field_push(lua, options, "state")) {
        state_check_values(lua, -1);
    }
    Error error = {};
    const char *machine = field_text(lua, options, "machine", nullptr);
    if (machine && !blueprint_find(lua, machine, &error)) {
        args_raise(lua, &error);
    }
    if (field_push(lua, options, "properties") && !lua_istable(lua, -1)) {
        luaL_error(lua, "properties: table expected, got %s", luaL_typename(lua, -1));
    }
    lua_settop(lua, top);
}

static void give_own_options(lua_State *lua, Event *event, int options)
{
    int top = lua_gettop(lua);
    if (field_push(lua, options, "properties")) {
        actors_set_properties(lua, &event->actor);
    }
    if (field_push(lua, options, "state")) {
        state_push(lua, &event->actor);
        state_push_values(lua, event);
        fields_copy(lua, top + 1, lua_gettop(lua));
    }
    lua_settop(lua, top);
}

/* The event with a machine whose script is running, if it is one. */
static const Event *find_maker(const Game *game)
{
    const Task *task = game->tasks.current;
    const Event *event = task ? event_list_find(&game->map_events->all, task->origin.id) : nullptr;
    return event && event->machine && event->origin.kind == task->origin.kind ? event : nullptr;
}

static Keeping read_keeping(lua_State *lua, int options, const EventScript *script,
                            const Event *maker)
{
    if (field_push(lua, options, "saved")) {
        bool saved = value_bool(lua, -1, "saved");
        lua_pop(lua, 1);
        return saved ? KEEP_ALWAYS : KEEP_NEVER;
    }
    /* `on_enter` runs again after a load, and so does what it spawns: each would make a second. */
    if (game_of(lua)->map_events->entering ||
        (maker && maker->spawned && maker->keeping == KEEP_NEVER)) {
        return KEEP_NEVER;
    }
    return script ? KEEP_ALWAYS : KEEP_WITH_MACHINE;
}

int event_spawn(lua_State *lua)
{
    Game *game = game_of(lua);
    Point cell = game->world.cell;
    MapEvent source = {.place = "a spawned event"};
    source.script = lua_isnoneornil(lua, 1) ? nullptr : game_intern(game, args_text(lua, 1));
    const EventScript *script = check_script(lua, source.script);
    int options = 2;
    Point centre = actors_check_place(lua, &options);
    lua_settop(lua, options);
    if (lua_isnil(lua, options)) {
        lua_newtable(lua);
        lua_replace(lua, options);
    }
    luaL_checktype(lua, options, LUA_TTABLE);
    task_charge(lua, COST_OF_A_SPAWN);
    source.id = game->map_events->last_id + 1;
    source.name = game_intern(game, field_text(lua, options, "name", script ? source.script : ""));
    source.box = box_at(centre.x - cell.x / 2, centre.y - cell.y / 2, cell.x, cell.y);
    const Event *maker = find_maker(game);
    Keeping keeping = read_keeping(lua, options, script, maker);
    check_own_options(lua, options);
    push_page_fields(lua, options);
    lua_pushnil(lua);
    bool has_fields = lua_next(lua, options + 1);
    lua_settop(lua, options + 1);
    Page *page = has_fields ? event_read_first_page(lua, script, -1) : nullptr;
    int fields = has_fields ? luaL_ref(lua, LUA_REGISTRYINDEX) : 0;

    MapEvent *own_source = arena_new(game->arena, sizeof source);
    *own_source = source;
    Event *event = event_add(game, own_source);
    event->spawned = true;
    event->keeping = keeping;
    event->maker = maker ? maker->actor.id : 0;
    event->spawn_fields = fields;
    event->own_first_page = page;
    give_own_options(lua, event, options);
    event_bind_script(game, event);
    actors_push(lua, &event->actor);
    return 1;
}
