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
    {"wait", {}},
    {"key", {}},
    {"input.pressed", {}},
    {"input.repeated", {}},
    {"input.frames_held", {}},
    {"input.code", {}},
    {"input.wait_code", {}},
    {"variables.read", {nullptr, "1"}},
    {"variables.apply", {nullptr, nullptr, "'='", "0", "0"}},
    {"variables.copy", {}},
    {"switches.set", {nullptr, nullptr, "true"}},
    {"message", {}},
    {"choice", {}},
    {"input_number", {}},
    {"input_name", {}},
    {"tr", {}},
    {"messages.defaults", {}},
    {"window_skin", {nullptr, "nil"}},
    {"sound.play", {nullptr, "nil"}},
    {"music.play", {nullptr, "nil"}},
    {"music.stop", {}},
    {"picture.show", {"2", nullptr, "0", "0", "nil"}},
    {"picture.text", {"2", "''", "0", "0"}},
    {"picture.rect", {"2", "0", "0", "1", "1"}},
    {"picture.move", {"2", "0", "0", "0"}},
    {"picture.size", {}},
    {"picture.sheet", {}},
    {"screen.fade_out", {"0"}},
    {"screen.fade_in", {"0"}},
    {"screen.tint", {"0", "0", "0", "0", "0"}},
    {"screen.flash", {"0", "1"}},
    {"screen.shake", {"1", "1"}},
    {"screen.weather", {nullptr, "1"}},
    {"timer.start", {"1", "1"}},
    {"camera.pan", {"0", "0"}},
    {"camera.pan_back", {}},
    {"map.set_panorama", {nullptr, "nil"}},
};

static Error run_trial(Checker *checker, const char *code)
{
    Game *game = checker->game;
    Task *task = &checker->trial;
    Error verdict = {};
    checker->verdict = &verdict;
    lua_State *thread = task_begin(game, task, (Origin){});
    if (luaL_loadbuffer(thread, code, strlen(code), "@trial.lua") == LUA_OK) {
        task_continue(game, task);
    }
    task_stop(game, task);
    checker->verdict = nullptr;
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
    static const Trial route = {"hero:route", {}};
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
