#include "pictures/text/skin.h"

enum {
    PART = 32, /* The side of the background, the frame and each cursor. */
    FRAME_X = 32,
    CURSOR_X = 64,
    ARROW_X = 40,
    ARROW_WIDTH = 16,
    ARROW_HEIGHT = 8,
    SWATCHES_Y = 48,
    SWATCHES_ACROSS = 10,
    CURSOR_BLINK = 10,
    ARROW_BLINK = 20,
};

static void tile(const Image *image, Box source, Canvas *canvas, Box target)
{
    for (int y = target.top; y < target.bottom; y += box_height(source)) {
        for (int x = target.left; x < target.right; x += box_width(source)) {
            Box part = box_at(source.left, source.top, target.right - x, target.bottom - y);
            canvas_draw(canvas, &(Sprite){.image = image,
                                          .source = box_intersection(part, source),
                                          .position = {x, y}});
        }
    }
}

/* Fills one box for each run of equal pixels, since most backgrounds are bands. */
static void stretch_background(const Image *image, Canvas *canvas, Box target)
{
    int width = box_width(target);
    int height = box_height(target);
    for (int y = 0; y < PART; y++) {
        for (int start = 0, x = 1; x <= PART; x++) {
            uint32_t color = image_pixel(image, start, y);
            if (x == PART || image_pixel(image, x, y) != color) {
                Box run = {start * width / PART, y * height / PART, x * width / PART,
                           (y + 1) * height / PART};
                canvas_fill(canvas, box_moved(run, (Point){target.left, target.top}), color);
                start = x;
            }
        }
    }
}

/* Corners stay as they are, and edges repeat. */
static void draw_slices(const Image *image, int left, Canvas *canvas, Box box, bool with_middle)
{
    int across = min_int(SKIN_BORDER, box_width(box) / 2);
    int down = min_int(SKIN_BORDER, box_height(box) / 2);
    const int from_x[] = {left, left + across, left + PART - across, left + PART};
    const int from_y[] = {0, down, PART - down, PART};
    const int to_x[] = {box.left, box.left + across, box.right - across, box.right};
    const int to_y[] = {box.top, box.top + down, box.bottom - down, box.bottom};
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            if (with_middle || x != 1 || y != 1) {
                tile(image, (Box){from_x[x], from_y[y], from_x[x + 1], from_y[y + 1]}, canvas,
                     (Box){to_x[x], to_y[y], to_x[x + 1], to_y[y + 1]});
            }
        }
    }
}

void skin_draw_window(Skin skin, Canvas *canvas, Box box)
{
    if (skin.tiled) {
        tile(skin.image, box_at(0, 0, PART, PART), canvas, box);
    } else {
        stretch_background(skin.image, canvas, box);
    }
    draw_slices(skin.image, FRAME_X, canvas, box, false);
}

void skin_draw_cursor(Skin skin, Canvas *canvas, Box box, int frame)
{
    draw_slices(skin.image, CURSOR_X + frame / CURSOR_BLINK % 2 * PART, canvas, box, true);
}

void skin_draw_arrow(Skin skin, Canvas *canvas, Box window, Direction up_or_down, int frame)
{
    bool up = up_or_down == DIRECTION_UP;
    Sprite arrow = {.image = skin.image,
                    .source = box_at(ARROW_X, up ? 8 : 16, ARROW_WIDTH, ARROW_HEIGHT),
                    .position = {(window.left + window.right - ARROW_WIDTH) / 2,
                                 up ? window.top : window.bottom - ARROW_HEIGHT}};
    if (frame / ARROW_BLINK % 2 == 0) {
        canvas_draw(canvas, &arrow);
    }
}

void skin_draw_glyph(Skin skin, Canvas *canvas, const Glyph *glyph, Point position, uint32_t color)
{
    Ink shadow = {.image = skin.image, .swatch = {16, 32}};
    Ink ink = {.color = color};
    if (color < SKIN_COLORS) {
        ink.image = skin.image;
        ink.swatch = (Point){(int)color % SWATCHES_ACROSS * SWATCH_SIDE,
                             SWATCHES_Y + (int)color / SWATCHES_ACROSS * SWATCH_SIDE};
    }
    glyph_draw(glyph, canvas, (Point){position.x + 1, position.y + 1}, shadow);
    glyph_draw(glyph, canvas, position, ink);
}
