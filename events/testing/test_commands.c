/* What test files can use and games cannot. Upvalue 1 is the TestRun. */
#include <string.h>

#include "base/system.h"
#include "events/args.h"
#include "events/sandbox/sandbox.h"
#include "events/testing/test_run.h"

static TestRun *run_of(lua_State *lua)
{
    return lua_touserdata(lua, lua_upvalueindex(1));
}

static int command_test(lua_State *lua)
{
    TestRun *run = run_of(lua);
    const char *name = args_text(lua, 1);
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    /* The file runs again when a test loads a save, and the test goes on as it was. */
    if (run->test_count++ == run->wanted && run->body == LUA_NOREF) {
        run->name = path_format("%s", name);
        lua_settop(lua, 2);
        run->body = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    return 0;
}

static int release_keys(lua_State *lua, int, lua_KContext frames_after)
{
    run_of(lua)->keys = 0;
    return frames_after ? task_wait(lua, (int)frames_after, 0, nullptr) : 0;
}

static int hold_keys(lua_State *lua, int first, int frames, int frames_after)
{
    Keys keys = 0;
    for (int i = first; i <= lua_gettop(lua); i++) {
        keys |= (Keys)1 << input_check_key(lua, i);
    }
    task_check_may_wait(lua);
    if (frames == 0) {
        return 0;
    }
    run_of(lua)->keys = keys;
    return task_wait(lua, frames, frames_after, release_keys);
}

static int command_hold(lua_State *lua)
{
    return hold_keys(lua, 2, args_int(lua, 1, 0, INT32_MAX), 0);
}

static int command_press(lua_State *lua)
{
    return hold_keys(lua, 1, 1, 1);
}

enum { DEEPEST_COMPARISON = 20 };

/* Tables are compared by what they hold. */
static bool are_alike(lua_State *lua, int a, int b, int depth)
{
    if (!lua_istable(lua, a) || !lua_istable(lua, b) || depth == 0) {
        return lua_rawequal(lua, a, b);
    }
    int top = lua_gettop(lua);
    int count = sandbox_push_keys(lua, a);
    bool alike = count == sandbox_push_keys(lua, b);
    for (int i = 1; alike && i <= count; i++, lua_pop(lua, 2)) {
        lua_rawgeti(lua, top + 1, i);
        lua_rawget(lua, a);
        lua_rawgeti(lua, top + 1, i);
        lua_rawget(lua, b);
        alike = are_alike(lua, top + 3, top + 4, depth - 1);
    }
    lua_settop(lua, top);
    return alike;
}

static int command_expect(lua_State *lua)
{
    luaL_checkany(lua, 2);
    const char *label = luaL_optstring(lua, 3, nullptr);
    if (are_alike(lua, 1, 2, DEEPEST_COMPARISON)) {
        return 0;
    }
    const char *actual = sandbox_push_shown(lua, 1, 3);
    const char *expected = sandbox_push_shown(lua, 2, 3);
    return luaL_error(lua, "%s%sexpected %s, got %s", label ? label : "", label ? ": " : "",
                      expected, actual);
}

static const Canvas *draw(lua_State *lua)
{
    game_draw(game_of(lua), &run_of(lua)->scene);
    return &run_of(lua)->scene.canvas;
}

static int command_pixel(lua_State *lua)
{
    const Canvas *canvas = draw(lua);
    int x = args_int(lua, 1, 0, canvas->width - 1);
    int y = args_int(lua, 2, 0, canvas->height - 1);
    lua_pushinteger(lua, canvas->pixels[y * canvas->width + x] & 0xffffff);
    return 1;
}

static int command_count_pixels(lua_State *lua)
{
    uint32_t color = (uint32_t)args_int(lua, 1, 0, 0xffffff);
    const Canvas *canvas = draw(lua);
    int x = args_int_or(lua, 2, 0, 0, canvas->width);
    int y = args_int_or(lua, 3, 0, 0, canvas->height);
    Box box = box_at(x, y, args_int_or(lua, 4, canvas->width - x, 0, canvas->width - x),
                     args_int_or(lua, 5, canvas->height - y, 0, canvas->height - y));
    int count = 0;
    for (y = box.top; y < box.bottom; y++) {
        for (x = box.left; x < box.right; x++) {
            count += (canvas->pixels[y * canvas->width + x] & 0xffffff) == color;
        }
    }
    lua_pushinteger(lua, count);
    return 1;
}

/* A bare name under screenshots/, so that a stranger's tests can overwrite nothing else. */
static int command_screenshot(lua_State *lua)
{
    const char *name = args_text(lua, 1);
    luaL_argcheck(lua, name[0] && !strpbrk(name, "/\\.:"), 1,
                  "a name with no folder and no ending expected");
    const Canvas *canvas = draw(lua);
    Error error = {};
    if (!system_make_folders("screenshots", &error) ||
        !image_write_png(canvas->pixels, canvas->width, canvas->height,
                         path_format("screenshots/%s.png", name).text, &error)) {
        return args_raise(lua, &error);
    }
    return 0;
}

static int command_memory_used(lua_State *lua)
{
    const Game *game = game_of(lua);
    lua_gc(lua, LUA_GCCOLLECT);
    lua_pushinteger(lua, (lua_Integer)arena_copy_size(game->arena));
    lua_pushinteger(lua, (lua_Integer)game->lua_bytes);
    return 2;
}

static int take_report(lua_State *lua, Severity severity)
{
    TestRun *run = run_of(lua);
    for (int i = 0; i < run->report_count; i++) {
        if (run->reports[i].severity != severity) {
            continue;
        }
        lua_pushstring(lua, run->reports[i].error.text);
        memmove(&run->reports[i], &run->reports[i + 1],
                (size_t)(--run->report_count - i) * sizeof *run->reports);
        return 1;
    }
    lua_pushnil(lua);
    return 1;
}

static int command_take_error(lua_State *lua)
{
    return take_report(lua, SEVERITY_ERROR);
}

static int command_take_warning(lua_State *lua)
{
    return take_report(lua, SEVERITY_WARNING);
}

void test_commands_open(lua_State *lua, TestRun *run)
{
    static const luaL_Reg commands[] = {{"test", command_test},
                                        {"hold", command_hold},
                                        {"press", command_press},
                                        {"expect", command_expect},
                                        {"pixel", command_pixel},
                                        {"count_pixels", command_count_pixels},
                                        {"screenshot", command_screenshot},
                                        {"memory_used", command_memory_used},
                                        {"take_error", command_take_error},
                                        {"take_warning", command_take_warning},
                                        {nullptr, nullptr}};
    lua_pushglobaltable(lua);
    lua_pushlightuserdata(lua, run);
    luaL_setfuncs(lua, commands, 1);
    lua_pop(lua, 1);
}
