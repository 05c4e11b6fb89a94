#include "pictures/transition.h"

#include <math.h>
#include <string.h>

#include "base/random.h"

enum { BLOCK_SIDE = 8, SLAT_HEIGHT = 16, LARGEST_MOSAIC = 32 };

const char *const transition_names[] = {"fade",       "blocks",  "blinds",    "wipe_left",
                                        "wipe_right", "wipe_up", "wipe_down", "doors",
                                        "iris",       "mosaic",  nullptr};

static void cover(Canvas *canvas, Box box, const Transition *transition)
{
    canvas_fill(canvas, box, 0xff000000 | transition->color);
}

static int hidden_part(const Transition *transition, int whole)
{
    return whole * transition->hidden / FULLY_HIDDEN;
}

static void paint_fade(Canvas *canvas, uint32_t color, int alpha)
{
    canvas_fill(canvas, canvas_box(canvas), (uint32_t)alpha << 24 | color);
}

static void paint_blocks(Canvas *canvas, const Transition *transition)
{
    Random same_each_frame = {};
    for (int y = 0; y < canvas->height; y += BLOCK_SIDE) {
        for (int x = 0; x < canvas->width; x += BLOCK_SIDE) {
            if (random_between(&same_each_frame, 1, FULLY_HIDDEN) <= transition->hidden) {
                cover(canvas, box_at(x, y, BLOCK_SIDE, BLOCK_SIDE), transition);
            }
        }
    }
}

static void paint_blinds(Canvas *canvas, const Transition *transition)
{
    for (int y = 0; y < canvas->height; y += SLAT_HEIGHT) {
        cover(canvas, box_at(0, y, canvas->width, hidden_part(transition, SLAT_HEIGHT)),
              transition);
    }
}

static void cover_sides(Canvas *canvas, Box gap, const Transition *transition)
{
    cover(canvas, (Box){0, gap.top, gap.left, gap.bottom}, transition);
    cover(canvas, (Box){gap.right, gap.top, canvas->width, gap.bottom}, transition);
}

static void paint_iris(Canvas *canvas, const Transition *transition)
{
    Point focus = {clamp_int(transition->focus.x, 0, canvas->width),
                   clamp_int(transition->focus.y, 0, canvas->height)};
    double radius = hypot(max_int(focus.x, canvas->width - focus.x),
                          max_int(focus.y, canvas->height - focus.y)) *
                    (FULLY_HIDDEN - transition->hidden) / FULLY_HIDDEN;
    for (int y = 0; y < canvas->height; y++) {
        double down = y + 0.5 - focus.y;
        int half = (int)lround(sqrt(fmax(radius * radius - down * down, 0)));
        cover_sides(canvas, (Box){focus.x - half, y, focus.x + half, y + 1}, transition);
    }
}

/* Each square takes the colour at its middle, and the whole darkens, mostly toward the end. */
static void paint_mosaic(Canvas *canvas, const Transition *transition)
{
    int side = 1 + hidden_part(transition, LARGEST_MOSAIC - 1);
    for (int top = 0; top < canvas->height; top += side) {
        uint32_t *row = canvas_row(canvas, top);
        const uint32_t *middle = canvas_row(canvas, min_int(top + side / 2, canvas->height - 1));
        for (int left = 0; left < canvas->width; left += side) {
            uint32_t color = middle[min_int(left + side / 2, canvas->width - 1)];
            for (int x = left; x < min_int(left + side, canvas->width); x++) {
                row[x] = color;
            }
        }
        for (int y = top + 1; y < min_int(top + side, canvas->height); y++) {
            memcpy(canvas_row(canvas, y), row, (size_t)canvas->width * sizeof *row);
        }
    }
    paint_fade(canvas, transition->color, hidden_part(transition, transition->hidden));
}

void transition_paint(Canvas *canvas, const Transition *transition)
{
    int width = canvas->width;
    int height = canvas->height;
    int across = hidden_part(transition, width);
    int down = hidden_part(transition, height);
    auto style = transition->style;
    if (transition->hidden == FULLY_HIDDEN) {
        style = TRANSITION_FADE;
    }
    switch (style) {
    case TRANSITION_FADE:
        paint_fade(canvas, transition->color, transition->hidden);
        break;
    case TRANSITION_BLOCKS:
        paint_blocks(canvas, transition);
        break;
    case TRANSITION_BLINDS:
        paint_blinds(canvas, transition);
        break;
    case TRANSITION_WIPE_LEFT:
        cover(canvas, (Box){width - across, 0, width, height}, transition);
        break;
    case TRANSITION_WIPE_RIGHT:
        cover(canvas, (Box){0, 0, across, height}, transition);
        break;
    case TRANSITION_WIPE_UP:
        cover(canvas, (Box){0, height - down, width, height}, transition);
        break;
    case TRANSITION_WIPE_DOWN:
        cover(canvas, (Box){0, 0, width, down}, transition);
        break;
    case TRANSITION_DOORS:
        cover_sides(canvas, (Box){across / 2, 0, width - across / 2, height}, transition);
        break;
    case TRANSITION_IRIS:
        paint_iris(canvas, transition);
        break;
    case TRANSITION_MOSAIC:
        paint_mosaic(canvas, transition);
        break;
    }
}
