#include "events/inspect/debugger.h"

#include <string.h>

#include "events/commons.h"
#include "events/inspect/actor_report.h"
#include "events/inspect/names.h"
#include "events/inspect/running.h"
#include "tests/unit/fixture.h"

#define PROJECT "tests/data/debugged"

enum { LAPS = 1001, FRAMES = 50 };

static const Breakpoint in_lap = {.name = {"scripts/busy.lua"}, .line = 4};
static const Breakpoint on_laps = {.name = {"laps"}, .id = LAPS};

typedef struct Visit {
    Game *game;
    Debugger debugger;
    void (*look)(struct Visit *visit, Scope scope);
    int stops;
} Visit;

static void count_stop(void *context, const Stop *stop)
{
    Visit *visit = context;
    visit->stops++;
    if (visit->look) {
        visit->look(visit, (Scope){stop->task, stop->level});
    }
}

static void begin(Visit *visit, Breakpoint breakpoint)
{
    visit->game = fixture_open(PROJECT);
    visit->debugger = (Debugger){.on_stop = count_stop, .context = visit};
    debugger_toggle(&visit->debugger, visit->game, breakpoint);
}

static void play_frame(Visit *visit)
{
    debugger_attach(&visit->debugger, visit->game);
    game_step(visit->game, 0);
    debugger_detach(visit->game);
}

static void finish(Visit *visit)
{
    debugger_free(&visit->debugger);
    fixture_close(visit->game);
}

static void look_at_everything(Visit *visit, Scope scope)
{
    PathList lines = {};
    running_locals(scope.task, scope.level, &lines);
    actor_report(visit->game, actor_report_find(visit->game, "sign"), &lines);
    const char *code = "hero.";
    names_offer(visit->game, scope, code, code + strlen(code), &lines);
    path_list_free(&lines);
    debugger_step(&visit->debugger, (Step)(visit->stops % (STEP_OUT + 1)));
}

static void a_debugged_game_plays_the_same(void **)
{
    Game *plain = fixture_open(PROJECT);
    Visit visit = {.look = look_at_everything};
    begin(&visit, in_lap);
    debugger_toggle(&visit.debugger, visit.game, on_laps);
    const Task *expected = &commons_find(plain, "busy")->task;
    const Task *actual = &commons_find(visit.game, "busy")->task;
    for (int frame = 0; frame < FRAMES; frame++) {
        game_step(plain, 0);
        play_frame(&visit);
        assert_int_equal(actual->used, expected->used);
        assert_int_equal(running_call(actual, 0).line, running_call(expected, 0).line);
        assert_int_equal(bank_get(&visit.game->variables, LAPS), bank_get(&plain->variables, LAPS));
        assert_int_equal(visit.game->random.state, plain->random.state);
        assert_int_equal(visit.game->lua_serial, plain->lua_serial);
    }
    assert_true(visit.stops > FRAMES);
    finish(&visit);
    fixture_close(plain);
}

static void a_line_stops_once_a_pass_wherever_the_budget_ends(void **)
{
    Visit visit = {};
    begin(&visit, in_lap);
    for (int frame = 0; frame < FRAMES; frame++) {
        play_frame(&visit);
        assert_in_range(bank_get(&visit.game->variables, LAPS) - visit.stops, 0, 1);
    }
    finish(&visit);
}

static void a_replay_never_stops(void **)
{
    Visit visit = {};
    begin(&visit, in_lap);
    debugger_toggle(&visit.debugger, visit.game, on_laps);
    visit.game->library->replaying = true;
    play_frame(&visit);
    assert_true(bank_get(&visit.game->variables, LAPS) > 0);
    assert_int_equal(visit.stops, 0);
    finish(&visit);
}

static void peek_at_names(Visit *visit, Scope scope)
{
    static const char *const known[][2] = {
        {"notes[2]", "{ \"a\", true }"},
        {"notes.itself.half", "0.5"},
        {"notes.who", "event 1 sign"},
        {"notes.who.tile_x", "2"},
        {"notes.absent", "nil"},
        {"V.hero_speed", "150"},
        {"S[1]", "true"},
        {"project.start.map", "\"room\""},
    };
    static const char *const unknown[] = {"lap()", "1", "", "notes.", "notes[", "V[0]", "no.such"};
    int top = lua_gettop(scope.task->thread);
    Path shown;
    for (int i = 0; i < COUNT_OF(known); i++) {
        assert_true(names_peek(visit->game, scope, known[i][0], &shown));
        assert_string_equal(shown.text, known[i][1]);
    }
    for (int i = 0; i < COUNT_OF(unknown); i++) {
        assert_false(names_peek(visit->game, scope, unknown[i], &shown));
    }
    assert_true(names_peek(visit->game, scope, "notes", &shown));
    assert_int_equal(lua_gettop(scope.task->thread), top);
}

static void names_are_read_without_running_code(void **)
{
    Visit visit = {.look = peek_at_names};
    begin(&visit, on_laps);
    play_frame(&visit);
    assert_true(visit.stops > 0);
    finish(&visit);
}

static void completion_knows_fields_methods_and_variables(void **)
{
    static const char *const cases[][2] = {
        {"", "transfer"},     {"print(picture.", "show"},
        {"hero.", "through"}, {"hero:", "correct"},
        {"x[V.", "laps"},     {"S.", "is_wall"},
        {"a..", "transfer"},  {"a..project.start.", "map"},
    };
    Game *game = fixture_open(PROJECT);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        PathList names = {};
        names_offer(game, (Scope){}, cases[i][0], strchr(cases[i][0], '\0'), &names);
        assert_true(path_list_has(&names, cases[i][1]));
        path_list_free(&names);
    }
    fixture_close(game);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_debugged_game_plays_the_same),
        cmocka_unit_test(a_line_stops_once_a_pass_wherever_the_budget_ends),
        cmocka_unit_test(a_replay_never_stops),
        cmocka_unit_test(names_are_read_without_running_code),
        cmocka_unit_test(completion_knows_fields_methods_and_variables),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
