/* What unit tests that need a whole game share. They run from the repository's root. */
#ifndef RMRUN_TESTS_UNIT_FIXTURE_H
#define RMRUN_TESTS_UNIT_FIXTURE_H
#include "events/game.h"

/* cmocka needs these first. */
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static inline Game *fixture_open(const char *project)
{
    Error error = {};
    Library *library = library_open(project, &error);
    assert_string_equal(error.text, "");
    Game *game = game_open(library, 1, &error);
    assert_string_equal(error.text, "");
    assert_true(game_start_new(game));
    return game;
}

static inline void fixture_close(Game *game)
{
    Library *library = game->library;
    assert_int_equal(library->error_count, 0);
    game_close(game);
    library_close(library);
}

#endif
