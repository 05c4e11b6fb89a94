#include "pictures/sheet.h"

void sheets_declare(Sheets *sheets, Arena *arena, int image, Sheet sheet)
{
    sheets->by_image =
        arena_reserve(arena, sheets->by_image, &sheets->capacity, image + 1, sizeof sheet);
    sheets->by_image[image] = sheet;
}

Sheet sheets_get(const Sheets *sheets, int image)
{
    bool declared = image < sheets->capacity && sheets->by_image[image].columns;
    return declared ? sheets->by_image[image] : (Sheet){1, 1};
}

Box sheet_cell(Sheet sheet, const Image *image, int cell)
{
    if (cell < 1 || cell > sheet.columns * sheet.rows) {
        return (Box){0};
    }
    int width = image->width / sheet.columns;
    int height = image->height / sheet.rows;
    return box_at((cell - 1) % sheet.columns * width, (cell - 1) / sheet.columns * height, width,
                  height);
}

int sheet_cell_of(Sheet sheet, const Look *look, Direction direction)
{
    if (look->cell) {
        return look->cell;
    }
    if (sheet.columns != DIRECTION_UP) {
        return 1;
    }
    return (int)look->pose % sheet.rows * sheet.columns + (int)direction;
}
