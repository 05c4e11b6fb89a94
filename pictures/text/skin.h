/* Draws the parts of windows from a System sheet, laid out as RPG Maker 2003's. */
#ifndef RMRUN_PICTURES_TEXT_SKIN_H
#define RMRUN_PICTURES_TEXT_SKIN_H
#include "pictures/font.h"

enum { SKIN_WIDTH = 160, SKIN_HEIGHT = 80, SKIN_BORDER = 8, SKIN_COLORS = 20 };

typedef struct Skin {
    const Image *image;
    bool tiled; /* Its background repeats, and is not stretched. */
} Skin;

void skin_draw_window(Skin skin, Canvas *canvas, Box box);
/* These two blink, by `frame`. */
void skin_draw_cursor(Skin skin, Canvas *canvas, Box box, int frame);
void skin_draw_arrow(Skin skin, Canvas *canvas, Box window, Direction up_or_down, int frame);
/* With its shadow. `color` is below SKIN_COLORS for one of the skin's own, or else ARGB. */
void skin_draw_glyph(Skin skin, Canvas *canvas, const Glyph *glyph, Point position, uint32_t color);

#endif
