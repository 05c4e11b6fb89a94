/* Paints into 32-bit pixels in memory. Everything is clipped, so any coordinates are safe. */
#ifndef RMRUN_PICTURES_CANVAS_H
#define RMRUN_PICTURES_CANVAS_H
#include "base/geometry.h"
#include "pictures/image.h"
#include "pictures/paint.h"

typedef struct Canvas {
    uint32_t *pixels; /* 0x..RRGGBB, `width` to a row. The top byte means nothing. */
    int width, height;
} Canvas;

/* A part of an image, and where its top left goes. What of `source` is off the image is cut off. */
typedef struct Sprite {
    const Image *image;
    Box source;
    Point position;
    Paint paint;
} Sprite;

/* Stretches a sprite and then turns it, about a pivot. Its paint's flips come first. Each pixel of
 * the canvas takes the colour that lies under its centre. */
typedef struct Transform {
    double x, y;             /* Where the pivot goes, from the sprite's `position`. */
    double pivot_x, pivot_y; /* From the top left of the unstretched sprite. */
    double scale_x, scale_y; /* 1 is the natural size; a negative one mirrors. */
    double degrees;          /* Clockwise. */
    double wave;             /* Rows of the canvas shift sideways by up to this many pixels. */
    double wave_length;      /* In pixels of the canvas. */
    double wave_phase;       /* In turns. */
} Transform;

/* Black. Release with canvas_free. */
Canvas canvas_new(int width, int height);
void canvas_free(Canvas *canvas);

static inline Box canvas_box(const Canvas *canvas)
{
    return (Box){0, 0, canvas->width, canvas->height};
}

static inline uint32_t *canvas_row(const Canvas *canvas, int y)
{
    return canvas->pixels + (ptrdiff_t)y * canvas->width;
}

/* `color` is ARGB, and blends by its alpha. */
void canvas_fill(Canvas *canvas, Box box, uint32_t color);
void canvas_tone(Canvas *canvas, Tone tone);
void canvas_draw(Canvas *canvas, const Sprite *sprite);
void canvas_draw_transformed(Canvas *canvas, const Sprite *sprite, const Transform *transform);
/* Whether canvas_draw would replace every pixel. */
bool canvas_is_covered(const Canvas *canvas, const Sprite *sprite);

#endif
