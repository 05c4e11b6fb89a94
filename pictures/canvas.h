/* Paints into 32-bit pixels in memory. Everything is clipped, so any coordinates are safe. */
#ifndef RMRUN_PICTURES_CANVAS_H
#define RMRUN_PICTURES_CANVAS_H
#include "base/geometry.h"
#include "pictures/image.h"

typedef struct Canvas {
    uint32_t *pixels; /* 0x..RRGGBB, `width` to a row. The top byte means nothing. */
    int width, height;
} Canvas;

/* All zeros paints the image as it is. */
typedef struct Paint {
    uint8_t transparency; /* 255 is invisible. */
    bool transpose;       /* Swaps x and y, before the flips. */
    bool flip_x, flip_y;
    uint32_t multiply; /* ARGB, unless 0. */
    uint32_t flash;    /* ARGB, where alpha is the strength. */
} Paint;

/* A part of an image, and where its top left goes. `source` lies within the image. */
typedef struct Sprite {
    const Image *image;
    Box source;
    Point position;
    Paint paint;
} Sprite;

/* Black. Release with canvas_free. */
Canvas canvas_new(int width, int height);
void canvas_free(Canvas *canvas);

static inline Box canvas_box(const Canvas *canvas)
{
    return (Box){0, 0, canvas->width, canvas->height};
}

/* `color` is ARGB, and blends by its alpha. */
void canvas_fill(Canvas *canvas, Box box, uint32_t color);
void canvas_draw(Canvas *canvas, const Sprite *sprite);

#endif
