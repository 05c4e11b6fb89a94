#include "tests/unit/fixture.h"

#include <stdlib.h>
#include <string.h>

enum { FRAMES = 200, BLOCKS = 300 };

static void blocks_keep_their_contents_and_are_reused(void **)
{
    Arena *arena = arena_open();
    Random random = {1};
    unsigned char *blocks[BLOCKS] = {};
    size_t sizes[BLOCKS] = {};
    size_t settled = 0;
    for (int round = 0; round < 40000; round++) {
        int i = random_between(&random, 0, BLOCKS - 1);
        if (blocks[i]) {
            assert_int_equal(blocks[i][0], (unsigned char)i);
            assert_int_equal(blocks[i][sizes[i] - 1], (unsigned char)i);
        }
        arena_free(arena, blocks[i], sizes[i]);
        sizes[i] = (size_t)random_between(&random, 1, 1 << random_between(&random, 1, 17));
        blocks[i] = arena_new(arena, sizes[i]);
        assert_int_equal(blocks[i][sizes[i] - 1], 0);
        memset(blocks[i], i, sizes[i]);
        settled = round == 20000 ? arena_copy_size(arena) : settled;
    }
    assert_true(arena_copy_size(arena) < settled + settled / 2);
    arena_close(arena);
}

static uint64_t play(Game *game, int frames)
{
    Random keys = {7};
    uint64_t history = 0;
    for (int frame = 0; frame < frames; frame++) {
        game_step(game, random_next(&keys) & 0xf);
        for (int id = 1; id < game->variables.capacity; id++) {
            history = history * 31 + (uint64_t)bank_get(&game->variables, id);
        }
    }
    return history;
}

static Game *open_in_mid_wait()
{
    Game *game = fixture_open("tests/games/core");
    Error error = {};
    assert_true(variables_assign(game, "counting=on", &error));
    play(game, 10);
    return game;
}

static void a_copy_restored_in_mid_wait_plays_on_identically(void **)
{
    Game *game = open_in_mid_wait();
    size_t size = arena_copy_size(game->arena);
    void *copy = malloc(size);
    arena_copy(game->arena, copy);
    uint64_t first = play(game, FRAMES);
    assert_int_not_equal(play(game, FRAMES), first);
    arena_restore(game->arena, copy, size);
    assert_int_equal(play(game, FRAMES), first);
    free(copy);
    fixture_close(game);
}

static void two_games_in_one_process_play_alike(void **)
{
    Game *one = open_in_mid_wait();
    Game *other = open_in_mid_wait();
    assert_int_equal(play(one, FRAMES), play(other, FRAMES));
    fixture_close(one);
    fixture_close(other);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_keep_their_contents_and_are_reused),
        cmocka_unit_test(a_copy_restored_in_mid_wait_plays_on_identically),
        cmocka_unit_test(two_games_in_one_process_play_alike),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
