/* Measures and draws UTF-8 text, in the built-in pixel font or a TrueType one. A font needs no
 * game. It is not const only because it keeps each glyph from its first use. */
#ifndef RMRUN_PICTURES_FONT_H
#define RMRUN_PICTURES_FONT_H
#include "pictures/canvas.h"

enum { PIXEL_FONT_WIDTH = 6, PIXEL_FONT_HEIGHT = 12, SWATCH_SIDE = 16 };

typedef struct Font Font;

typedef struct Glyph {
    uint8_t *coverage; /* One byte to a pixel, row by row. */
    Box box;           /* Where those pixels go, from the top left of the character's place. */
    int advance;
    bool known;   /* The rest has been filled in. */
    bool missing; /* The font lacks the character, and this is the placeholder. */
} Glyph;

/* What glyphs are filled with: an ARGB colour, or else a square of SWATCH_SIDE in an image. */
typedef struct Ink {
    uint32_t color;
    const Image *image;
    Point swatch;
} Ink;

Font *font_open_builtin();
/* `size` is in pixels. The built-in font supplies what this one lacks. Null on failure. */
Font *font_open_true_type(const Files *files, const char *path, int size, bool smooth,
                          Error *error);
/* Accepts null. */
void font_close(Font *font);

/* From one line to the next. */
int font_height(const Font *font);
/* Never null, and valid as long as the font. */
Glyph *font_glyph(Font *font, uint32_t character);
void glyph_draw(const Glyph *glyph, Canvas *canvas, Point position, Ink ink);

/* In these three, "\n" starts a line, and colours are ARGB. The shadow falls one pixel right and
 * down, and there is none if it is 0. */
Point font_measure(Font *font, const char *text);
void font_draw(Font *font, Canvas *canvas, Point top_left, const char *text, uint32_t color,
               uint32_t shadow);

#endif
