#include "tests/unit/fixture.h"

#include <stdlib.h>
#include <string.h>

#include "events/messages/locales.h"
#include "events/messages/messages.h"
#include "events/messages/text.h"
#include "pictures/text/utf8.h"

enum { PIECES = 60 };

static void every_character_survives_utf8(void **)
{
    for (uint32_t character = 1; character <= 0x10ffff; character++) {
        Utf8 bytes = utf8_encode(character);
        const char *text = bytes.text;
        bool surrogate = character >= 0xd800 && character <= 0xdfff;
        assert_int_equal(utf8_next(&text), surrogate ? REPLACEMENT_CHARACTER : character);
        assert_int_equal(*text, 0);
    }
}

/* Exactly as long as it needs to be, so that a sanitizer sees any read past its end. */
static char *random_text(Random *random)
{
    static const char *const pieces[] = {
        "a", "word", " ",   " ",   "-",    "?",    "é",   "剣",  "。",        "\n",      "\f", "{{",
        "}", "{.}",  "{!}", "{>}", "\xe5", "\x80", "{_}", "{/}", "{color:3}", "{speed:", "7}", "{"};
    char text[PIECES * 10] = "";
    char *end = text;
    for (int i = random_between(random, 0, PIECES); i > 0; i--) {
        end = stpcpy(end, pieces[random_between(random, 0, COUNT_OF(pieces) - 1)]);
    }
    return strdup(text);
}

static void any_text_wraps_in_order_and_within_the_width(void **)
{
    Font *font = font_open_builtin();
    Random random = {1};
    for (int round = 0; round < 5000; round++) {
        char *text = random_text(&random);
        Cell cells[PIECES * 10];
        Passage passage = {.cells = cells, .speed = 60};
        Error error = {};
        const char *rest = text;
        for (Code code; codes_next(&rest, &code, &error);) {
            passage_add(&passage, code.kind, code.value);
        }
        assert_true(error.failed || !*rest);
        int width = random_between(&random, PIXEL_FONT_WIDTH, 100);
        passage_wrap(&passage, font, width, 4);
        for (int i = 0; i < passage.count; i++) {
            assert_true(cells[i].character <= ' ' ||
                        cells[i].x + font_glyph(font, cells[i].character)->advance <= width);
            assert_true(i == 0 || cells[i].line > cells[i - 1].line ||
                        (cells[i].line == cells[i - 1].line && cells[i].x >= cells[i - 1].x));
        }
        free(text);
    }
    font_close(font);
}

static void no_two_letters_look_alike(void **)
{
    Font *font = font_open_builtin();
    for (uint32_t a = '!'; a <= 0xff; a++) {
        for (uint32_t b = '!'; b < a; b++) {
            const Glyph *first = font_glyph(font, a);
            const Glyph *second = font_glyph(font, b);
            if (first->coverage && second->coverage && !first->missing) {
                assert_memory_not_equal(first->coverage, second->coverage,
                                        (size_t)PIXEL_FONT_WIDTH * PIXEL_FONT_HEIGHT);
            }
        }
    }
    font_close(font);
}

static void a_new_game_closes_the_window(void **)
{
    Game *game = fixture_open("tests/games/messages");
    Error error = {};
    assert_true(variables_assign(game, "chatter=1", &error));
    game_step(game, 0);
    assert_non_null(messages_current(game));
    assert_true(fonts_reload(game->library, &error) && locales_reload(game->library, &error));
    game_restart(game, "");
    game_step(game, 0);
    assert_null(messages_current(game));
    assert_int_equal(game->busy, 0);
    fixture_close(game);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_character_survives_utf8),
        cmocka_unit_test(any_text_wraps_in_order_and_within_the_width),
        cmocka_unit_test(no_two_letters_look_alike),
        cmocka_unit_test(a_new_game_closes_the_window),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
