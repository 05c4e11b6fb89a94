/* Reloading over and over. LeakSanitizer watches the heap; the arena and the snapshots are checked
 * here. */
#include "tests/unit/fixture.h"

#include "runtime/live/reloader.h"

static void reload(Reloader *reloader, int times)
{
    static const char *const files[] = {"events/hall.lua", "maps/hall.json", PROJECT_FILE,
                                        "maps/study.json"};
    for (int i = 0; i < times; i++) {
        PathList saved = {};
        path_list_add(&saved, files[i % COUNT_OF(files)]);
        reloader_apply(reloader, &saved);
        path_list_free(&saved);
        assert_string_equal(reloader->fault.text, "");
        session_step(reloader->session, 0);
    }
}

static void a_thousand_reloads_leak_nothing(void **)
{
    Options options = {.operands = {"examples/tutorial"}, .headless = true, .frames = -1};
    Error error = {};
    Session session;
    assert_int_equal(session_open(&session, &options, &error), STATUS_SUCCESS);
    Reloader reloader;
    reloader_open(&reloader, &session);
    const Game *game = session.game;
    reload(&reloader, 100);
    size_t lua_bytes = game->lua_bytes;
    size_t arena_size = arena_copy_size(game->arena);
    reload(&reloader, 1000);
    assert_true(reloader.reload_count >= 800);
    assert_int_equal(reloader.retired_count, 0);
    assert_true(game->lua_bytes < lua_bytes + 4096);
    assert_true(arena_copy_size(game->arena) < arena_size + arena_size / 20);
    reloader_close(&reloader);
    session_close(&session);
}

int main()
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_thousand_reloads_leak_nothing)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
