/* Reads assets/font.txt, which explains its own format. It is built in, and so it is trusted. */
#include <stdlib.h>
#include <string.h>

#include "pictures/text/glyphs.h"
#include "pictures/text/utf8.h"

enum {
    WIDTH = PIXEL_FONT_WIDTH,
    AREA = PIXEL_FONT_WIDTH * PIXEL_FONT_HEIGHT,
    SMALL_LETTER_TOP = 5,
    ACCENT_RISE = 2,
};

static uint8_t *add_blank(Glyphs *glyphs, uint32_t character)
{
    Glyph *glyph = glyphs_at(glyphs, character);
    *glyph = (Glyph){.coverage = pool_new(&glyphs->pool, AREA, 1),
                     .box = {0, 0, WIDTH, PIXEL_FONT_HEIGHT},
                     .advance = WIDTH,
                     .known = true};
    return glyph->coverage;
}

static const char *after(const char *text, char separator)
{
    return strchr(text, separator) + 1;
}

static void read_strip(Glyphs *glyphs, const char *line)
{
    long first_row = strtol(line, nullptr, 10);
    const char *names = after(line, '\n');
    for (int column = 0; *names != '\n'; column += WIDTH + 1) {
        uint8_t *pixel = add_blank(glyphs, utf8_next(&names)) + first_row * WIDTH;
        names += strspn(names, " ");
        for (const char *row = after(names, '\n'); *row != '\n'; row = after(row, '\n')) {
            for (int x = 0; x < WIDTH; x++) {
                *pixel++ = row[column + x] == '#' ? 255 : 0;
            }
        }
    }
}

static bool reaches_above_small_letters(const uint8_t *coverage)
{
    return memchr(coverage, 255, (size_t)SMALL_LETTER_TOP * WIDTH) != nullptr;
}

static void read_accented(Glyphs *glyphs, const char *line)
{
    const uint8_t *accent = glyphs_at(glyphs, utf8_next(&line))->coverage;
    const char *letters = line + 1;
    for (const char *bases = after(letters, ' '); *letters != ' ';) {
        const uint8_t *base = glyphs_at(glyphs, utf8_next(&bases))->coverage;
        uint8_t *letter = memcpy(add_blank(glyphs, utf8_next(&letters)), base, AREA);
        bool rises = reaches_above_small_letters(base) && reaches_above_small_letters(accent);
        int shift = rises ? ACCENT_RISE * WIDTH : 0;
        for (int i = shift; i < AREA; i++) {
            letter[i - shift] |= accent[i];
        }
    }
}

static void read_twins(Glyphs *glyphs, const char *twins)
{
    for (const char *models = after(twins, ' '); *twins != ' ';) {
        *glyphs_at(glyphs, utf8_next(&twins)) = *glyphs_at(glyphs, utf8_next(&models));
    }
}

static void add_spaces(Glyphs *glyphs)
{
    static const struct {
        uint32_t character;
        int advance;
    } spaces[] = {{' ', WIDTH},        {'\t', 2 * WIDTH},   {'\r', 0},           {0xa0, WIDTH},
                  {0xad, 0},           {0x2009, WIDTH / 2}, {0x202f, WIDTH / 2}, {0x200b, 0},
                  {0x3000, 2 * WIDTH}, {0xfe0f, 0}};
    for (int i = 0; i < COUNT_OF(spaces); i++) {
        *glyphs_at(glyphs, spaces[i].character) =
            (Glyph){.advance = spaces[i].advance, .known = true};
    }
}

void pixel_font_read(Glyphs *glyphs)
{
    Error error = {};
    Bytes source;
    Files *assets = files_open(BUILTIN "assets", &error);
    /* Nothing else can keep a built-in file from being read. */
    if (!assets || !files_read(assets, "font.txt", &source, &error)) {
        memory_exhausted();
    }
    for (const char *line = source.data; *line; line = after(line, '\n')) {
        if (path_starts_with(line, "= ")) {
            read_strip(glyphs, line + 2);
        } else if (path_starts_with(line, "+ ")) {
            read_accented(glyphs, line + 2);
        } else if (path_starts_with(line, "~ ")) {
            read_twins(glyphs, line + 2);
        }
    }
    add_spaces(glyphs);
    free(source.data);
    files_close(assets);
}
