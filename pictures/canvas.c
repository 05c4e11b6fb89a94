#include "pictures/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

Canvas canvas_new(int width, int height)
{
    return (Canvas){memory_new((size_t)width * (size_t)height, sizeof(uint32_t)), width, height};
}

void canvas_free(Canvas *canvas)
{
    free(canvas->pixels);
    canvas->pixels = NULL;
}

/* Divides two 16-bit lanes by 255, rounding to nearest. */
static inline uint32_t lanes_over_255(uint32_t lanes)
{
    lanes += 0x00800080;
    return ((lanes + ((lanes >> 8) & 0x00ff00ff)) >> 8) & 0x00ff00ff;
}

static inline uint32_t mix(uint32_t under, uint32_t over, uint32_t alpha)
{
    uint32_t red_blue = (over & 0xff00ff) * alpha + (under & 0xff00ff) * (255 - alpha);
    uint32_t green = ((over >> 8) & 0xff) * alpha + ((under >> 8) & 0xff) * (255 - alpha);
    return lanes_over_255(red_blue) | lanes_over_255(green) << 8;
}

static inline uint32_t multiplied(uint32_t a, uint32_t b)
{
    uint32_t product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        product |= lanes_over_255(((a >> shift) & 0xff) * ((b >> shift) & 0xff)) << shift;
    }
    return product;
}

void canvas_fill(Canvas *canvas, Box box, uint32_t color)
{
    box = box_intersection(box, canvas_box(canvas));
    uint32_t alpha = color >> 24;
    for (int y = box.top; y < box.bottom; y++) {
        uint32_t *row = canvas->pixels + (ptrdiff_t)y * canvas->width;
        for (int x = box.left; x < box.right; x++) {
            row[x] = alpha == 255 ? color : mix(row[x], color, alpha);
        }
    }
}

static void paint_row(uint32_t *restrict target, const uint32_t *restrict source, ptrdiff_t stride,
                      int count, const Paint *paint)
{
    for (int i = 0; i < count; i++) {
        uint32_t pixel =
            paint->multiply ? multiplied(source[i * stride], paint->multiply) : source[i * stride];
        uint32_t alpha = lanes_over_255((pixel >> 24) * (255U - paint->transparency));
        target[i] = mix(target[i], mix(pixel, paint->flash, paint->flash >> 24), alpha);
    }
}

static void mask_row(uint32_t *restrict target, const uint32_t *restrict source, int count)
{
    for (int i = 0; i < count; i++) {
        uint32_t mask = 0U - (source[i] >> 31);
        target[i] = (source[i] & mask) | (target[i] & ~mask);
    }
}

void canvas_draw(Canvas *canvas, const Sprite *sprite)
{
    const Image *image = sprite->image;
    const Paint *paint = &sprite->paint;
    int width = paint->transpose ? box_height(sprite->source) : box_width(sprite->source);
    int height = paint->transpose ? box_width(sprite->source) : box_height(sprite->source);
    Box whole = box_at(sprite->position.x, sprite->position.y, width, height);
    Box shown = box_intersection(whole, canvas_box(canvas));
    if (box_is_empty(shown)) {
        return;
    }

    ptrdiff_t across = paint->transpose ? image->width : 1;
    ptrdiff_t down = paint->transpose ? 1 : image->width;
    ptrdiff_t start = (ptrdiff_t)sprite->source.top * image->width + sprite->source.left;
    start += across * (paint->flip_x ? whole.right - 1 - shown.left : shown.left - whole.left);
    start += down * (paint->flip_y ? whole.bottom - 1 - shown.top : shown.top - whole.top);
    across = paint->flip_x ? -across : across;
    down = paint->flip_y ? -down : down;
    bool plain = across == 1 && !paint->transparency && !paint->multiply && !paint->flash &&
                 image->coverage != COVERAGE_BLENDED;
    for (int y = shown.top; y < shown.bottom; y++, start += down) {
        uint32_t *target = canvas->pixels + (ptrdiff_t)y * canvas->width + shown.left;
        if (plain) {
            mask_row(target, image->pixels + start, box_width(shown));
        } else {
            paint_row(target, image->pixels + start, across, box_width(shown), paint);
        }
    }
}
