/* Rewinding, on random play. */
#include "tests/unit/fixture.h"

#include <stdlib.h>

#include "runtime/timeline.h"

enum { LAST_FRAME = 4000, REWINDS = 25, GAME_KEYS = 0x3f };

typedef struct Play {
    Timeline timeline;
    Scene scene;
    Random random;
    uint64_t seen[LAST_FRAME + 1];
} Play;

/* Of all variables and switches, and of the pixels on some frames, since drawing is slow under
 * ASan. */
static uint64_t checksum(Play *play)
{
    const Game *game = play->timeline.game;
    uint64_t sum = (uint64_t)game->random.state;
    for (int id = 1; id <= 2 * LAST_ENGINE_ID; id++) {
        sum = sum * 31 + (uint64_t)bank_get(&game->variables, id) * 2 +
              (uint64_t)bank_get(&game->switches, id);
    }
    if (game->frame % 20 != 0) {
        return sum;
    }
    game_draw(game, &play->scene);
    const Canvas *canvas = &play->scene.canvas;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        sum = sum * 31 + (canvas->pixels[i] & 0xffffff);
    }
    return sum;
}

static void play_until(Play *play, int last)
{
    Game *game = play->timeline.game;
    Keys keys = 0;
    while (game->frame < last) {
        if (random_between(&play->random, 0, 15) == 0) {
            keys = random_next(&play->random) & GAME_KEYS;
        }
        Error error = {};
        int surprise = random_between(&play->random, 0, 300);
        if (surprise == 0) {
            assert_true(timeline_do(
                &play->timeline, LINE_SET,
                path_format("hero_speed=%d", random_between(&play->random, 50, 400)).text, &error));
        }
        if (surprise == 1) {
            assert_true(
                timeline_do(&play->timeline, LINE_LUA, "wait(30) V[1500] = random(1, 99)", &error));
        }
        timeline_step(&play->timeline, keys);
        play->seen[game->frame] = checksum(play);
    }
}

static int open_play(void **state)
{
    Play *play = memory_new(1, sizeof *play);
    Game *game = play->timeline.game = fixture_open(*state);
    play->scene = scene_new(game->library->images, game->library->project.screen);
    timeline_allow_rewinding(&play->timeline);
    *state = play;
    return 0;
}

static int close_play(void **state)
{
    Play *play = *state;
    timeline_free(&play->timeline);
    scene_free(&play->scene);
    fixture_close(play->timeline.game);
    free(play);
    return 0;
}

static void any_frame_comes_back_as_it_was(void **state)
{
    Play *play = *state;
    const Game *game = play->timeline.game;
    for (int round = 0; round < REWINDS; round++) {
        play_until(play,
                   min_int(game->frame + random_between(&play->random, 50, 1200), LAST_FRAME));
        int frame = random_between(&play->random, max_int(game->frame - 1000, 20), game->frame);
        frame -= round % 2 ? frame % 20 : 0;
        timeline_rewind(&play->timeline, frame, nullptr);
        assert_int_equal(game->frame, frame);
        assert_int_equal(checksum(play), play->seen[frame]);
    }
}

static void a_bookmark_outlasts_going_back_past_it(void **state)
{
    Play *play = *state;
    assert_false(timeline_return_to_bookmark(&play->timeline));
    play_until(play, 400);
    uint64_t marked = play->seen[400];
    timeline_set_bookmark(&play->timeline);
    timeline_rewind(&play->timeline, 100, nullptr);
    play_until(play, 600);
    assert_true(timeline_return_to_bookmark(&play->timeline));
    assert_int_equal(checksum(play), marked);
    play_until(play, 500);
    timeline_rewind(&play->timeline, 0, nullptr);
    assert_int_equal(checksum(play), marked);
}

int main()
{
    char tutorial[] = "examples/tutorial";
    char adventure[] = "examples/adventure";
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate_setup_teardown(any_frame_comes_back_as_it_was, open_play,
                                                 close_play, adventure),
        cmocka_unit_test_prestate_setup_teardown(any_frame_comes_back_as_it_was, open_play,
                                                 close_play, tutorial),
        cmocka_unit_test_prestate_setup_teardown(a_bookmark_outlasts_going_back_past_it, open_play,
                                                 close_play, tutorial),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
