#include "events/commons.h"

#include "base/spelling.h"
#include "events/args.h"
#include "events/scripts.h"
#include "events/task_report.h"

#define BY_NAME "rmrun.commons"
#define FUNCTIONS "rmrun.common_functions"

enum { MAX_COMMONS = 100'000, COST_OF_A_HINT = 20 };

static bool is_defined(const Common *common)
{
    return common && (common->page.exists || common->stock.exists);
}

/* Pops a name. `table` is the BY_NAME table. */
static Common *take_common(lua_State *lua, int table)
{
    lua_rawget(lua, table);
    Common *common = lua_touserdata(lua, -1);
    lua_pop(lua, 1);
    return common;
}

static Common *lookup(lua_State *lua, const char *name)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, BY_NAME);
    lua_pushstring(lua, name);
    Common *common = take_common(lua, -2);
    lua_pop(lua, 1);
    return common;
}

Common *commons_find(Game *game, const char *name)
{
    Common *common = lookup(game->lua, name);
    return is_defined(common) ? common : nullptr;
}

static Common *add_common(lua_State *lua, const char *name)
{
    Game *game = game_of(lua);
    Commons *commons = game->commons;
    if (commons->count == MAX_COMMONS) {
        luaL_error(lua, "common events are past the limit of %d", MAX_COMMONS);
    }
    name = game_intern(game, name);
    Common *common = arena_new(game->arena, sizeof *common);
    *common = (Common){.name = name, .page = missing_page, .stock = missing_page, .run = LUA_NOREF};
    lua_pushlightuserdata(lua, common);
    lua_setfield(lua, lua_upvalueindex(1), name);
    commons->all = arena_reserve(game->arena, commons->all, &commons->capacity, commons->count + 1,
                                 sizeof(Common *));
    commons->all[commons->count++] = common;
    return common;
}

/* A bare function in place of a stock event keeps that event's trigger. */
static void settle(lua_State *lua, Common *common)
{
    const Page *timing = common->page.fields != LUA_NOREF ? &common->page : &common->stock;
    common->run = common->page.exists ? common->page.run : common->stock.run;
    common->trigger = timing->trigger;
    common->when = timing->when;
    lua_getfield(lua, LUA_REGISTRYINDEX, FUNCTIONS);
    lua_pushstring(lua, common->name);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, common->run);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

static int command_common(lua_State *lua)
{
    const char *name = args_text(lua, 1);
    scripts_check_loading(lua, "common");
    Game *game = game_of(lua);
    bool stock = scripts_caller_is_stock(lua);
    Common *common = lookup(lua, name);
    if (!common) {
        common = add_common(lua, name);
    }
    if (!stock && common->page.exists) {
        return luaL_error(lua, "the common event \"%s\" is already defined, at %s", name,
                          common->place);
    }
    if (!stock) {
        common->place = game_intern(game, task_place(lua).text);
    }
    Page page = page_read(lua, 2);
    if (page.when && page.when->tests_state) {
        page_free(game, &page);
        return luaL_error(lua, "when: a common event has no state of its own");
    }
    if (page.run == LUA_NOREF || page.trigger == TRIGGER_TOUCH) {
        page_free(game, &page);
        return luaL_error(
            lua, "a common event needs `run`, and its trigger, if any, is parallel or autorun");
    }
    Page *replaced = stock ? &common->stock : &common->page;
    page_free(game, replaced);
    *replaced = page;
    settle(lua, common);
    return 0;
}

static int refuse_name(lua_State *lua, const char *kind)
{
    const Commons *commons = game_of(lua)->commons;
    Spelling spelling = {.typed = args_text(lua, 1)};
    task_charge(lua, (int64_t)commons->count * COST_OF_A_HINT);
    for (int i = 0; i < commons->count; i++) {
        if (is_defined(commons->all[i])) {
            spelling_offer(&spelling, commons->all[i]->name);
        }
    }
    return luaL_error(lua, "no %s event is named \"%s\"%s", kind, spelling.typed,
                      spelling.distance ? spelling.hint : "");
}

static const Common *check_common(lua_State *lua)
{
    luaL_checkany(lua, 1);
    lua_pushvalue(lua, 1);
    return take_common(lua, lua_upvalueindex(1));
}

static int call_function(lua_State *lua, int function)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, function);
    lua_replace(lua, 1);
    return task_call_nested(lua);
}

static int command_call(lua_State *lua)
{
    const Common *common = check_common(lua);
    return is_defined(common) ? call_function(lua, common->run) : refuse_name(lua, "common");
}

static int command_call_stock(lua_State *lua)
{
    const Common *common = check_common(lua);
    return common && common->stock.exists ? call_function(lua, common->stock.run)
                                          : refuse_name(lua, "stock");
}

lua_State *common_begin(Game *game, const Common *common, Task *task)
{
    lua_State *thread =
        task_begin(game, task, (Origin){.kind = "common event", .name = common->name});
    lua_rawgeti(thread, LUA_REGISTRYINDEX, common->run);
    return thread;
}

void commons_call_now(Game *game, const char *name)
{
    const Common *common = commons_find(game, name);
    if (!common) {
        return;
    }
    lua_rawgeti(game->lua, LUA_REGISTRYINDEX, common->run);
    task_call(game->lua, (Origin){.kind = "common event", .name = common->name}, 0, 0);
}

static bool is_due(const Common *common, Trigger trigger)
{
    return common->trigger == trigger && !common->task.failed && condition_holds(common->when);
}

Common *commons_next_autorun(const Game *game)
{
    const Commons *commons = game->commons;
    for (int i = 0; i < commons->triggered_count; i++) {
        if (is_due(commons->triggered[i], TRIGGER_AUTORUN)) {
            return commons->triggered[i];
        }
    }
    return nullptr;
}

/* While its condition is off it is frozen, and later goes on from where it was. */
static void run_if_parallel(Game *game, Common *common)
{
    if (!is_due(common, TRIGGER_PARALLEL)) {
        return;
    }
    if (!common->task.thread) {
        common_begin(game, common, &common->task);
    }
    task_continue(game, &common->task);
}

void commons_start_main_loop(Game *game)
{
    Common *main_loop = commons_find(game, "main_loop");
    if (main_loop) {
        run_if_parallel(game, main_loop);
    }
}

static void tick_commons(Game *game)
{
    /* A loop that has already stopped must not stop again as soon as it is started. */
    if (!bank_get(&game->switches, SWITCH_GAME)) {
        bank_set(game, &game->switches, SWITCH_STOP, false);
    }
    for (int i = 0; i < game->commons->triggered_count; i++) {
        run_if_parallel(game, game->commons->triggered[i]);
    }
}

static void reset_commons(Game *game)
{
    for (int i = 0; i < game->commons->count; i++) {
        task_stop(game, &game->commons->all[i]->task);
    }
}

static void forget_commons(Game *game)
{
    for (int i = 0; i < game->commons->count; i++) {
        Common *common = game->commons->all[i];
        page_free(game, &common->page);
        page_free(game, &common->stock);
        settle(game->lua, common);
        common->task.failed = false;
    }
}

static void list_triggered(Game *game)
{
    Commons *commons = game->commons;
    commons->triggered =
        arena_reserve(game->arena, commons->triggered, &commons->triggered_capacity, commons->count,
                      sizeof(Common *));
    commons->triggered_count = 0;
    for (int i = 0; i < commons->count; i++) {
        Common *common = commons->all[i];
        if (common->trigger != TRIGGER_PARALLEL) {
            task_stop(game, &common->task);
        }
        if (common->trigger != TRIGGER_ACTION) {
            commons->triggered[commons->triggered_count++] = common;
        }
    }
}

static void open_commons(Game *game, Error *)
{
    static const luaL_Reg commands[] = {{"common", command_common},
                                        {"call", command_call},
                                        {"call_stock", command_call_stock},
                                        {nullptr, nullptr}};
    game->commons = arena_new(game->arena, sizeof(Commons));
    luaL_getsubtable(game->lua, LUA_REGISTRYINDEX, FUNCTIONS);
    lua_setglobal(game->lua, "commons");
    lua_pushglobaltable(game->lua);
    luaL_getsubtable(game->lua, LUA_REGISTRYINDEX, BY_NAME);
    luaL_setfuncs(game->lua, commands, 1);
    lua_pop(game->lua, 1);
}

const Feature commons_feature = {
    .name = "commons",
    .open = open_commons,
    .reset = reset_commons,
    .forget_scripts = forget_commons,
    .scripts_loaded = list_triggered,
    .tick = tick_commons,
};
