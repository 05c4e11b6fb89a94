#include "events/check/checker.h"
#include "events/messages/text.h"
#include "events/scripts.h"
#include "events/task_report.h"
#include "events/testing/test_run.h"

/* Stands in for `event`, so that one wrong event does not hide the rest of its file. */
static int define_event(lua_State *lua)
{
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    if (lua_pcall(lua, lua_gettop(lua) - 1, 0, 0) != LUA_OK) {
        Checker *checker = lua_touserdata(lua, lua_upvalueindex(2));
        checker_report(checker, SEVERITY_ERROR, task_place(lua).text, "%s", lua_tostring(lua, -1));
    }
    return 0;
}

static void load_scripts(Game *game, void *checker)
{
    lua_State *lua = game->lua;
    CALL_FEATURES(reset, game);
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        checker_count(checker, TALLY_API, lua_tostring(lua, -2), 1);
    }
    lua_getglobal(lua, "event");
    lua_pushlightuserdata(lua, checker);
    lua_pushcclosure(lua, define_event, 2);
    lua_setglobal(lua, "event");
    scripts_load(game);
}

/* A script may hold helpers that only tests call. */
static void bind_test_commands(Game *game, void *run)
{
    test_commands_open(game->lua, run);
}

static void assume_names(Checker *checker, Bank *bank, const char *setting)
{
    Json names = project_setting(&checker->library->project, setting, &(Error){});
    for (Json name = json_first_member(names); name.node; name = json_next(name)) {
        checker_assume_name(checker, bank, name.key);
    }
}

/* A fault in the settings leaves these unread, and the scripts would be blamed for it. */
static void make_up_for_settings(Game *game, void *checker)
{
    Library *library = game->library;
    assume_names(checker, &game->variables, "variables");
    assume_names(checker, &game->switches, "switches");
    if (!library->fonts) {
        cJSON_DeleteItemFromObjectCaseSensitive(library->project.tree, "font");
        fonts_reload(library, &(Error){});
    }
}

static void check_contents(Checker *checker)
{
    game_protect(checker->game, make_up_for_settings, checker);
    game_protect(checker->game, load_scripts, checker);
    TestRun run = {};
    game_protect(checker->game, bind_test_commands, &run);
    check_definitions(checker);
    check_maps(checker);
    check_uses(checker);
}

/* The last word goes to the game itself, unless it would only stop at a fault that is known. */
static void check_start(Checker *checker)
{
    Error error = checker_error(checker);
    Game *game = checker->totals.faults ? nullptr : game_open(checker->library, 1, &error);
    if (game) {
        game_start_new(game);
    }
    game_close(game);
}

static void check_library(Checker *checker)
{
    Library *library = checker->library;
    library->reporter = (Reporter){checker_hear, checker};
    if (!cJSON_IsObject(library->project.tree)) {
        cJSON_Delete(library->project.tree);
        library->project.tree = cJSON_CreateObject();
        checker->names_hidden = true;
    }
    check_file_names(checker);
    Error error = checker_error(checker);
    checker->game = game_open(library, 1, &error);
    if (checker->game) {
        check_contents(checker);
        game_close(checker->game);
        check_start(checker);
    }
}

CheckTotals check_project(const char *location, Reporter reporter)
{
    Checker checker = {.scratch = luaL_newstate(), .reporter = reporter};
    if (!checker.scratch || !lua_checkstack(checker.scratch, TALLY_END + LUA_MINSTACK)) {
        memory_exhausted();
    }
    for (int tally = 1; tally < TALLY_END; tally++) {
        lua_newtable(checker.scratch);
    }
    Error error = checker_error(&checker);
    checker.library = library_open(location, &error);
    /* A folder with no project.json is no project, and may be any folder at all. */
    if (checker.library && files_exist(checker.library->files, PROJECT_FILE)) {
        check_library(&checker);
    }
    library_close(checker.library);
    lua_close(checker.scratch);
    return checker.totals;
}
