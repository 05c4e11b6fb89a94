/* How images are cut into cells. Scripts declare it, so it lives in the arena. */
#ifndef RMRUN_PICTURES_SHEET_H
#define RMRUN_PICTURES_SHEET_H
#include "base/arena.h"
#include "maps/actor.h"
#include "pictures/image.h"

typedef struct Sheet {
    int columns, rows;
} Sheet;

typedef struct Sheets {
    Sheet *by_image;
    int capacity;
} Sheets;

void sheets_declare(Sheets *sheets, Arena *arena, int image, Sheet sheet);
/* An image that was not declared is one cell. */
Sheet sheets_get(const Sheets *sheets, int image);
/* Cells count from 1, left to right and then down. One out of range is empty. */
Box sheet_cell(Sheet sheet, const Image *image, int cell);
/* The cell that shows `look` facing `direction`. */
int sheet_cell_of(Sheet sheet, const Look *look, Direction direction);

#endif
