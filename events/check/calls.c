/* Calls whose arguments are written out. Most are simply tried, so that the command itself says
 * what is wrong, in the words that it would use during play. */
#include <string.h>

#include "base/spelling.h"
#include "events/check/checker.h"
#include "events/map_events/event_scripts.h"
#include "events/messages/locales.h"
#include "events/scripts.h"
#include "pictures/text/codes.h"

/* A command that does the same on any map, at any time. Each stand-in takes the place of an
 * argument that is not a constant; where there is none, the call is not tried. */
typedef struct Trial {
    const char *function;
    const char *stand_ins[KEPT_ARGUMENTS];
} Trial;

static const Trial trials[] = {
    {"wait", {0}},
    {"key", {0}},
    {"input.pressed", {0}},
    {"input.repeated", {0}},
    {"input.frames_held", {0}},
    {"input.code", {0}},
    {"input.wait_code", {0}},
    {"variables.read", {NULL, "1"}},
    {"variables.apply", {NULL, NULL, "'='", "0", "0"}},
    {"variables.copy", {0}},
    {"switches.set", {NULL, NULL, "true"}},
    {"message", {0}},
    {"choice", {0}},
    {"input_number", {0}},
    {"input_name", {0}},
    {"tr", {0}},
    {"messages.defaults", {0}},
    {"window_skin", {NULL, "nil"}},
    {"sound.play", {NULL, "nil"}},
    {"music.play", {NULL, "nil"}},
    {"music.stop", {0}},
    {"picture.show", {"2", NULL, "0", "0", "nil"}},
    {"picture.text", {"2", "''", "0", "0"}},
    {"picture.rect", {"2", "0", "0", "1", "1"}},
    {"picture.move", {"2", "0", "0", "0"}},
    {"picture.size", {0}},
    {"picture.sheet", {0}},
    {"screen.fade_out", {"0"}},
    {"screen.fade_in", {"0"}},
    {"screen.tint", {"0", "0", "0", "0", "0"}},
    {"screen.flash", {"0", "1"}},
    {"screen.shake", {"1", "1"}},
    {"screen.weather", {NULL, "1"}},
    {"timer.start", {"1", "1"}},
    {"camera.pan", {"0", "0"}},
    {"camera.pan_back", {0}},
    {"map.set_panorama", {NULL, "nil"}},
};

void check_by_trial(Checker *checker, const char *code, size_t size)
{
    Game *game = checker->game;
    Task task = {0};
    checker->on_trial = true;
    if (luaL_loadbuffer(task_begin(game, &task, (Origin){0}), code, size, "@trial.lua") == LUA_OK) {
        task_continue(game, &task);
    }
    task_stop(game, &task);
    checker->on_trial = false;
}

static void try_call(Checker *checker, const Use *call, const Trial *trial)
{
    luaL_Buffer code;
    luaL_buffinit(checker->scratch, &code);
    luaL_addstring(&code, trial->function);
    luaL_addchar(&code, '(');
    bool whole = true;
    for (int i = 0; whole && i < call->argument_count; i++) {
        Constant argument = call->arguments[i];
        luaL_addstring(&code, i ? "," : "");
        if (argument.length) {
            luaL_addlstring(&code, argument.start, (size_t)argument.length);
        } else if (trial->stand_ins[i]) {
            luaL_addstring(&code, trial->stand_ins[i]);
        } else {
            whole = false;
        }
    }
    /* A last argument that is itself a call may give the rest. */
    int count = call->argument_count;
    for (int i = count;
         count && !call->arguments[count - 1].length && i < KEPT_ARGUMENTS && trial->stand_ins[i];
         i++) {
        luaL_addchar(&code, ',');
        luaL_addstring(&code, trial->stand_ins[i]);
    }
    luaL_addchar(&code, ')');
    if (whole) {
        check_by_trial(checker, luaL_buffaddr(&code), luaL_bufflen(&code));
    }
    luaL_pushresult(&code);
}

static bool has_words(const char *text)
{
    Error unread = {0};
    for (Code code; codes_next(&text, &code, &unread);) {
        if (code.kind == CODE_CHARACTER && code.value >= 'A') {
            return true;
        }
    }
    return false;
}

static void check_text(Checker *checker, const char *text)
{
    Error error = {0};
    if (!codes_check(text, &error)) {
        checker_report(checker, SEVERITY_ERROR, checker->place.text, "%s", error.text);
        return;
    }
    const char *const *languages = locales_languages(checker->library);
    for (int id = DEFAULT_LANGUAGE + 1; languages[id] && has_words(text); id++) {
        Path file = path_format("locales/%s.json", languages[id]);
        if (!locales_find(checker->library, id, text) &&
            !checker_has(checker, TALLY_BROKEN, file.text)) {
            checker_report(checker, SEVERITY_WARNING, checker->place.text,
                           "%s has no translation of \"%s\"", file.text,
                           luaL_gsub(checker->scratch, text, "\n", "\\n"));
            lua_pop(checker->scratch, 1);
        }
    }
}

/* Pops what may be a text. */
static void check_top_text(Checker *checker)
{
    if (lua_type(checker->scratch, -1) == LUA_TSTRING) {
        check_text(checker, lua_tostring(checker->scratch, -1));
    }
    lua_pop(checker->scratch, 1);
}

/* Its texts are its first argument, or the list there, and the `text` of its options. */
static void check_texts(Checker *checker, const Use *call)
{
    lua_State *scratch = checker->scratch;
    for (int argument = 0; argument < 2; argument++) {
        bool is_table = checker_push_argument(checker, call, argument) == LUA_TTABLE;
        for (int i = 1; is_table && i <= (int)lua_rawlen(scratch, -1); i++) {
            lua_rawgeti(scratch, -1, i);
            check_top_text(checker);
        }
        if (is_table && !token_is(call->name, "tr")) {
            lua_getfield(scratch, -1, "text");
        }
        check_top_text(checker);
    }
}

static void check_transfer(Checker *checker, const Use *call, const char *map)
{
    lua_State *scratch = checker->scratch;
    bool known = true;
    int values[2];
    for (int i = 0; i < 2; i++) {
        checker_push_argument(checker, call, i + 1);
        known &= lua_isinteger(scratch, -1);
        values[i] = (int)lua_tointeger(scratch, -1);
    }
    check_destination(checker, checker->place.text, map,
                      known ? &(Point){values[0], values[1]} : NULL);
}

/* A map's own file sees its scripts and the shared ones; a shared file may mean any map's. */
static void check_spawn(Checker *checker, const char *script)
{
    Path own = checker_map(checker);
    bool found = checker_has(checker, TALLY_EVENT, script) ||
                 event_scripts_find(checker->game, own.text, script);
    for (int i = 0; !found && i < checker->library->map_count; i++) {
        found = event_scripts_find(checker->game, checker->library->maps[i]->name, script);
    }
    if (!found && !checker->names_hidden) {
        checker_report(checker, SEVERITY_ERROR, checker->place.text,
                       "no event(\"%s\", ...) in events/ or in scripts/", script);
    }
}

static void check_is_used(Checker *checker, const Use *call, const char *name)
{
    Path own = checker_map(checker);
    bool maps_are_known = own.text[0] ? checker_has(checker, TALLY_MAP, own.text)
                                      : checker->library->map_count >= checker->totals.maps;
    if (!maps_are_known || checker_has(checker, TALLY_MENTION, name) ||
        checker_has(checker, TALLY_PLACED, path_format("%s/%s", own.text, name).text)) {
        return;
    }
    Error unread = {0};
    const Map *map = own.text[0] ? library_map(checker->library, own.text, &unread) : NULL;
    Spelling spelling = {.typed = name};
    for (int i = 0; map && token_is(call->name, "event") && i < map->event_count; i++) {
        if (!map->events[i].script &&
            !event_scripts_find(checker->game, map->name, map->events[i].name)) {
            spelling_offer(&spelling, map->events[i].name);
        }
    }
    checker_report(checker, SEVERITY_WARNING, checker->place.text, "no %s on %s%s uses \"%s\"%s",
                   checker_word(call->name).text, map ? "the map " : "any map", own.text, name,
                   spelling.hint);
}

static void check_module(Checker *checker, const char *name)
{
    const Files *files = checker->library->files;
    Error error = {0};
    Path found;
    if (!files_find(files, scripts_module_path(files, name).text, (const char *const[]){"", NULL},
                    &found, &error)) {
        checker_report(checker, SEVERITY_ERROR, checker->place.text, "%s", error.text);
    }
}

/* Commands that are not tried, since they would run scripts or change the game for later trials. */
static void check_named(Checker *checker, const Use *call, const char *function, const char *name)
{
    if (strcmp(function, "transfer") == 0) {
        check_transfer(checker, call, name);
    } else if (strcmp(function, "call") == 0 || strcmp(function, "call_stock") == 0) {
        check_common_exists(checker, checker->place.text, name);
    } else if (strcmp(function, "spawn") == 0) {
        check_spawn(checker, name);
    } else if (strcmp(function, "event") == 0 || strcmp(function, "zone") == 0) {
        check_is_used(checker, call, name);
    } else if (strcmp(function, "require") == 0) {
        check_module(checker, name);
    } else if (strcmp(function, "event_state") == 0) {
        check_destination(checker, checker->place.text, name, NULL);
    } else if (strcmp(function, "ambient.play") == 0) {
        check_sound(checker, checker->place.text, name);
    }
}

void check_call(Checker *checker, const Use *call)
{
    static const char *const speakers[] = {"message",      "choice",     "tr",
                                           "input_number", "input_name", NULL};
    Path function = checker_full_name(call);
    if (checker_has(checker, TALLY_ASSIGNED, function.text) ||
        checker_has(checker, TALLY_ASSIGNED, checker_word(call->name).text)) {
        return;
    }
    const char *name = checker_text_argument(checker, call, 0);
    if (name) {
        check_named(checker, call, function.text, name);
    }
    if (spelling_find(function.text, speakers) >= 0) {
        check_texts(checker, call);
    }
    for (int i = 0; i < COUNT_OF(trials); i++) {
        if (strcmp(function.text, trials[i].function) == 0) {
            try_call(checker, call, &trials[i]);
        }
    }
}
