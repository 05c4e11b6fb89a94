/* What a reload does to sheets. */
#include "tests/unit/fixture.h"

#include "events/live/reload.h"

static const char declaration[] = "picture.sheet('bat', { columns = 2, rows = 1 })";

static bool declare(Game *game, void *)
{
    return luaL_dostring(game->lua, declaration) == LUA_OK;
}

static int columns_after_reload(Game *game)
{
    Error error = {};
    assert_true(reload_scripts(game, &error));
    int image = images_load_picture(game->library->images, "bat", KEY_INDEX_ZERO, &error);
    return sheets_get(&game->sheets, image).columns;
}

static void a_declaration_goes_when_its_file_drops_it(void **)
{
    Game *game = fixture_open("examples/tutorial");
    game->load_more = declare;
    assert_int_equal(columns_after_reload(game), 2);
    game->load_more = nullptr;
    assert_int_equal(columns_after_reload(game), 1);
    fixture_close(game);
}

static void one_made_in_play_stays(void **)
{
    Game *game = fixture_open("examples/tutorial");
    assert_true(declare(game, nullptr));
    assert_int_equal(columns_after_reload(game), 2);
    fixture_close(game);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_declaration_goes_when_its_file_drops_it),
        cmocka_unit_test(one_made_in_play_stays),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
