#include "pictures/font.h"

#include <stdlib.h>

#include "pictures/text/glyphs.h"
#include "pictures/text/utf8.h"

enum { PIXEL_FONT_ASCENT = 10, LONGEST_MEASURE = 1 << 28 };

struct Font {
    Glyphs glyphs;
    TrueType *true_type; /* These two are null in the built-in font. */
    Font *fallback;
};

Font *font_open_builtin()
{
    Font *font = memory_new(1, sizeof *font);
    pixel_font_read(&font->glyphs);
    return font;
}

Font *font_open_true_type(const Files *files, const char *path, int size, bool smooth, Error *error)
{
    TrueType *true_type = true_type_open(files, path, size, smooth, error);
    if (!true_type) {
        return nullptr;
    }
    Font *font = memory_new(1, sizeof *font);
    font->true_type = true_type;
    font->fallback = font_open_builtin();
    return font;
}

void font_close(Font *font)
{
    if (font) {
        font_close(font->fallback);
        true_type_close(font->true_type);
        pool_free(&font->glyphs.pool);
        free(font);
    }
}

int font_height(const Font *font)
{
    return font->true_type ? true_type_height(font->true_type) : PIXEL_FONT_HEIGHT;
}

Glyph *font_glyph(Font *font, uint32_t character)
{
    Glyph *glyph = glyphs_at(&font->glyphs, character);
    if (!glyph->known && font->true_type) {
        true_type_read(font->true_type, character, &font->glyphs);
    }
    if (!glyph->known && font->fallback) {
        *glyph = *font_glyph(font->fallback, character);
        Point to_baseline = {0, true_type_ascent(font->true_type) - PIXEL_FONT_ASCENT};
        glyph->box = box_moved(glyph->box, to_baseline);
    } else if (!glyph->known) {
        *glyph = *glyphs_at(&font->glyphs, REPLACEMENT_CHARACTER);
        glyph->missing = true;
    }
    return glyph;
}

static uint32_t ink_at(Ink ink, int x, int y)
{
    if (!ink.image) {
        return ink.color;
    }
    /* Like RPG Maker's, a glyph starts two pixels into its swatch. */
    x = ink.swatch.x + clamp_int(x + 2, 0, SWATCH_SIDE - 1);
    y = ink.swatch.y + clamp_int(y + 2, 0, SWATCH_SIDE - 1);
    return image_pixel(ink.image, x, y) | 0xff000000;
}

void glyph_draw(const Glyph *glyph, Canvas *canvas, Point position, Ink ink)
{
    Box whole = box_moved(glyph->box, position);
    Box shown = box_intersection(whole, canvas_box(canvas));
    for (int y = shown.top; y < shown.bottom; y++) {
        const uint8_t *row = glyph->coverage + (ptrdiff_t)(y - whole.top) * box_width(whole);
        for (int x = shown.left; x < shown.right; x++) {
            uint32_t coverage = row[x - whole.left];
            if (!coverage) {
                continue;
            }
            uint32_t color = ink_at(ink, x - position.x, y - position.y);
            uint32_t alpha = (color >> 24) * coverage / 255;
            if (alpha == 255) {
                canvas->pixels[y * canvas->width + x] = color;
            } else {
                canvas_fill(canvas, box_at(x, y, 1, 1), alpha << 24 | (color & 0xffffff));
            }
        }
    }
}

/* Returns the text's size, and draws it unless `canvas` is null. */
static Point run_through(Font *font, const char *text, Canvas *canvas, Point origin, uint32_t color)
{
    Point pen = {0, 0};
    int width = 0;
    while (*text && pen.x < LONGEST_MEASURE && pen.y < LONGEST_MEASURE) {
        uint32_t character = utf8_next(&text);
        if (character == '\n') {
            pen = (Point){0, pen.y + font_height(font)};
            continue;
        }
        const Glyph *glyph = font_glyph(font, character);
        if (canvas) {
            glyph_draw(glyph, canvas, (Point){origin.x + pen.x, origin.y + pen.y},
                       (Ink){.color = color});
        }
        pen.x += glyph->advance;
        width = max_int(width, pen.x);
    }
    return (Point){width, pen.y + font_height(font)};
}

Point font_measure(Font *font, const char *text)
{
    return run_through(font, text, nullptr, (Point){0, 0}, 0);
}

void font_draw(Font *font, Canvas *canvas, Point top_left, const char *text, uint32_t color,
               uint32_t shadow)
{
    if (shadow) {
        run_through(font, text, canvas, (Point){top_left.x + 1, top_left.y + 1}, shadow);
    }
    run_through(font, text, canvas, top_left, color);
}
