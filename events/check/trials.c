/* Tries calls whose arguments are written out, so that the command itself says what is wrong, in
 * the words that it would use during play. */
#include <string.h>

#include "events/check/checker.h"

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

static Error run_trial(Checker *checker, const char *code)
{
    Game *game = checker->game;
    Task *task = &checker->trial;
    Error verdict = {0};
    checker->verdict = &verdict;
    lua_State *thread = task_begin(game, task, (Origin){0});
    if (luaL_loadbuffer(thread, code, strlen(code), "@trial.lua") == LUA_OK) {
        task_continue(game, task);
    }
    task_stop(game, task);
    checker->verdict = NULL;
    return verdict;
}

static bool is_about_a_name(const char *text)
{
    return strstr(text, " is named \"") || strstr(text, " is unknown") ||
           strstr(text, " nor a variable");
}

void check_by_trial(Checker *checker, const char *code)
{
    lua_State *scratch = checker->scratch;
    if (lua_getfield(scratch, TALLY_TRIED, code) == LUA_TNIL) {
        lua_pushstring(scratch, run_trial(checker, code).text);
        lua_pushvalue(scratch, -1);
        lua_setfield(scratch, TALLY_TRIED, code);
    }
    const char *fault = lua_tostring(scratch, -1);
    bool doubtful =
        checker->names_hidden && is_about_a_name(fault) && !strstr(fault, "(did you mean");
    if (*fault && !doubtful) {
        checker_report(checker, SEVERITY_ERROR, checker->place.text, "%s", fault);
    }
}

static void try_call(Checker *checker, const Use *call, const Trial *trial)
{
    /* A last argument that is itself a call may give the rest. */
    int count = call->argument_count;
    bool is_open = count && !call->arguments[count - 1].length;
    while (is_open && count < KEPT_ARGUMENTS && trial->stand_ins[count]) {
        count++;
    }
    lua_State *scratch = checker->scratch;
    lua_pushfstring(scratch, "%s(", trial->function);
    for (int i = 0; i < count; i++) {
        Constant argument = call->arguments[i];
        if (!argument.length && !trial->stand_ins[i]) {
            return;
        }
        lua_pushstring(scratch, i ? "," : "");
        lua_pushlstring(scratch, argument.length ? argument.start : trial->stand_ins[i],
                        argument.length ? (size_t)argument.length : strlen(trial->stand_ins[i]));
        lua_concat(scratch, 3);
    }
    check_by_trial(checker, lua_pushfstring(scratch, "%s)", lua_tostring(scratch, -1)));
}

void check_call_by_trial(Checker *checker, const Use *call)
{
    static const Trial route = {"hero:route", {0}};
    if (call->kind == USE_METHOD) {
        bool is_actor = token_is(call->name, "self") || token_is(call->name, "hero");
        if (is_actor && token_is(call->field, "route") &&
            !checker_has(checker, TALLY_MEMBER, "route")) {
            try_call(checker, call, &route);
        }
        return;
    }
    Path function = checker_full_name(call);
    for (int i = 0; i < COUNT_OF(trials); i++) {
        if (strcmp(function.text, trials[i].function) == 0) {
            try_call(checker, call, &trials[i]);
        }
    }
}
