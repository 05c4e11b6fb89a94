/* How images are cut into cells. Scripts declare it, so it lives in the arena. */
#ifndef RMRUN_PICTURES_SHEET_H
#define RMRUN_PICTURES_SHEET_H
#include "base/arena.h"
#include "maps/actor.h"
#include "pictures/canvas.h"

typedef struct Sheet {
    int columns, rows;
    bool charset; /* RPG Maker's layout: 4 x 2 characters, each 3 poses by up, right, down, left. */
    bool opaque;  /* Palette index 0 is a colour like any other. */
    bool from_file; /* A script file declared it as it loaded. */
} Sheet;

enum { CHARSET_COLUMNS = 12, CHARSET_ROWS = 8, CHARSET_CHARACTERS = 8 };

typedef struct Sheets {
    Sheet *by_image;
    int capacity;
} Sheets;

void sheets_declare(Sheets *sheets, Arena *arena, int image, Sheet sheet);
/* For before the script files run again. What was declared in play stays. */
void sheets_forget_files(Sheets *sheets);
/* For whoever gives a Look a `character`: an image of a CharSet's size becomes one. Returns whether
 * the image is now a CharSet. */
bool sheets_use_characters(Sheets *sheets, Arena *arena, const Images *images, int image);
/* The built-in people are walking sheets without a script saying so. */
void sheets_declare_builtin(Sheets *sheets, Arena *arena, const Images *images, int image);
/* An image that was not declared is one cell. */
Sheet sheets_get(const Sheets *sheets, int image);
/* Cells count from 1, left to right and then down. One out of range is empty. */
Box sheet_cell(Sheet sheet, const Image *image, int cell);
/* The cell that shows `look` facing `direction`. */
int sheet_cell_of(Sheet sheet, const Look *look, Direction direction);
/* All of `look`, which has an image, but for its place. */
Sprite sheets_sprite(const Sheets *sheets, const Images *images, const Look *look,
                     Direction direction);

#endif
