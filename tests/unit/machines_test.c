#include "events/scripts.h"
#include "tests/unit/fixture.h"

static void run_text(Game *game, void *text)
{
    assert_int_equal(luaL_loadstring(game->lua, text), LUA_OK);
    assert_true(task_call(game->lua, (Origin){}, 0, 0));
}

static void run(Game *game, const char *text)
{
    assert_true(game_protect(game, run_text, (void *)text));
}

static void reload(Game *game, void *)
{
    assert_true(scripts_load(game));
    lua_gc(game->lua, LUA_GCCOLLECT);
}

static void play(Game *game, int frames, Keys keys)
{
    while (frames-- > 0) {
        game_step(game, keys);
    }
}

static void a_reload_keeps_states_data_and_what_the_hero_carries(void **)
{
    Game *game = fixture_open("tests/games/kit");
    run(game, "spawn(nil, 5, 6, { name = 'pot', machine = 'kit.pot' })"
              "spawn(nil, 15, 12, { name = 'slime', machine = 'kit.wanderer' }).data.health = 7");
    play(game, 5, 1 << KEY_DOWN);
    play(game, 20, 1 << KEY_ACTION);
    assert_true(game_protect(game, reload, nullptr));
    play(game, 10, 1 << KEY_RIGHT);
    run(game, "local pot, slime = find_event('pot'), find_event('slime')"
              "assert(pot.mode == 'carried' and pot.x == V.x and V.x == 10300)"
              "assert(slime.mode == 'roaming' and slime.data.health == 7)");
    play(game, 1, 1 << KEY_ACTION);
    run(game, "assert(find_event('pot').mode == 'flying')");
    fixture_close(game);
}

static void swinging_and_shooting_leave_no_memory_behind(void **)
{
    enum { LAPS = 200, SLACK = 4096 };
    Game *game = fixture_open("tests/games/kit");
    size_t sizes[2];
    for (int round = 0; round < COUNT_OF(sizes); round++) {
        for (int lap = 0; lap < LAPS; lap++) {
            run(game, "call('kit.sword') spawn(nil, 5, 6, { machine = 'kit.pellet' })");
            play(game, 15, 0);
            lua_gc(game->lua, LUA_GCCOLLECT);
        }
        sizes[round] = arena_copy_size(game->arena);
    }
    assert_true(sizes[1] <= sizes[0] + SLACK);
    fixture_close(game);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reload_keeps_states_data_and_what_the_hero_carries),
        cmocka_unit_test(swinging_and_shooting_leave_no_memory_behind),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
