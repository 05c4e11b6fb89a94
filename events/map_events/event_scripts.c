#include "events/map_events/event_scripts.h"

#include "events/args.h"
#include "events/map_events/map_events.h"
#include "events/scripts.h"
#include "events/task_report.h"

#define SCOPES "rmrun.event_scripts"

/* Pushes the table of a map, or of "" for every map: scripts by name, then entry scripts. */
static void push_scope(lua_State *lua, const char *map)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, SCOPES);
    luaL_getsubtable(lua, -1, map);
    lua_remove(lua, -2);
}

static const EventScript *find_in(lua_State *lua, const char *map, const char *name)
{
    push_scope(lua, map);
    lua_getfield(lua, -1, name);
    const EventScript *script = lua_touserdata(lua, -1);
    lua_pop(lua, 2);
    return script;
}

const EventScript *event_scripts_find(Game *game, const char *map, const char *name)
{
    const EventScript *own = find_in(game->lua, map, name);
    return own ? own : find_in(game->lua, "", name);
}

const Page *event_script_page(const EventScript *script, int number)
{
    return script && number <= script->page_count ? &script->pages[number - 1] : &missing_page;
}

static int count_pages(lua_State *lua, int index)
{
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        lua_Integer number = lua_isinteger(lua, -2) ? lua_tointeger(lua, -2) : 0;
        if (number < 1 || number > MAX_PAGES) {
            luaL_error(lua,
                       "an event is a list of pages 1 to %d; a page's fields go in braces of their "
                       "own: { { run = ... } }",
                       MAX_PAGES);
        }
        count = max_int(count, (int)number);
    }
    return count;
}

/* Arguments: what the script gave, and the Page to fill in. */
static int read_page(lua_State *lua)
{
    Page *page = lua_touserdata(lua, 2);
    if (!lua_isnil(lua, 1)) {
        *page = page_read(lua, 1);
    }
    return 0;
}

/* A declaration is one long call, so an error also names the event and the page. */
static void read_pages(lua_State *lua, int index, EventScript *script, const char *name)
{
    for (int i = 0; i < script->page_count; i++) {
        lua_pushcfunction(lua, read_page);
        lua_rawgeti(lua, index, i + 1);
        lua_pushlightuserdata(lua, &script->pages[i]);
        if (lua_pcall(lua, 2, 0, 0) != LUA_OK) {
            luaL_error(lua, "%s (event %s, page %d)", lua_tostring(lua, -1), name, i + 1);
        }
    }
}

static int command_event(lua_State *lua)
{
    Game *game = game_of(lua);
    const char *name = args_text(lua, 1);
    luaL_checktype(lua, 2, LUA_TTABLE);
    const char *map = scripts_check_loading(lua, "event");
    const EventScript *earlier = find_in(lua, map, name);
    if (earlier) {
        return luaL_error(lua, "the event \"%s\" is already defined, at %s", name, earlier->place);
    }
    int count = count_pages(lua, 2);
    if (game->map_events->page_total + count >= MAX_PAGES_IN_ALL) {
        return luaL_error(lua, "events' pages are past the limit of %d in all", MAX_PAGES_IN_ALL);
    }
    game->map_events->page_total += max_int(count, 1);

    /* Owned by the game before a page is read, because a wrong one raises. */
    EventScript *script = arena_new(game->arena, sizeof *script);
    *script = (EventScript){arena_new(game->arena, (size_t)count * sizeof(Page)), count, "",
                            game->map_events->scripts};
    game->map_events->scripts = script;
    for (int i = 0; i < count; i++) {
        script->pages[i] = missing_page;
    }
    script->place = game_intern(game, task_place(lua).text);
    read_pages(lua, 2, script, name);
    push_scope(lua, map);
    lua_pushlightuserdata(lua, script);
    lua_setfield(lua, -2, name);
    return 0;
}

static int command_on_enter(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    push_scope(lua, scripts_check_loading(lua, "on_enter"));
    lua_pushvalue(lua, 1);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    return 0;
}

void event_scripts_enter(Game *game, const char *map)
{
    lua_State *lua = game->lua;
    const char *const scopes[] = {"", map};
    for (int scope = 0; scope < COUNT_OF(scopes); scope++) {
        push_scope(lua, scopes[scope]);
        for (int i = 1; lua_rawgeti(lua, -1, i) != LUA_TNIL; i++) {
            lua_pushboolean(lua, game->map_events->resumed);
            task_call(lua, (Origin){.map = map, .kind = "on_enter"}, 1, 0);
        }
        lua_pop(lua, 2);
    }
}

void event_scripts_forget(Game *game)
{
    while (game->map_events->scripts) {
        EventScript *script = game->map_events->scripts;
        game->map_events->scripts = script->older;
        for (int i = 0; i < script->page_count; i++) {
            page_free(game, &script->pages[i]);
        }
        arena_free(game->arena, script->pages, (size_t)script->page_count * sizeof(Page));
        arena_free(game->arena, script, sizeof *script);
    }
    game->map_events->page_total = 0;
    lua_pushnil(game->lua);
    lua_setfield(game->lua, LUA_REGISTRYINDEX, SCOPES);
}

void event_scripts_open(Game *game)
{
    static const luaL_Reg commands[] = {
        {"event", command_event}, {"on_enter", command_on_enter}, {nullptr, nullptr}};
    args_register(game->lua, nullptr, commands);
}
