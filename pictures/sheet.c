#include "pictures/sheet.h"

void sheets_declare(Sheets *sheets, Arena *arena, int image, Sheet sheet)
{
    sheets->by_image =
        arena_reserve(arena, sheets->by_image, &sheets->capacity, image + 1, sizeof sheet);
    sheets->by_image[image] = sheet;
}

void sheets_forget_files(Sheets *sheets)
{
    for (int image = 0; image < sheets->capacity; image++) {
        if (sheets->by_image[image].from_file) {
            sheets->by_image[image] = (Sheet){};
        }
    }
}

Sheet sheets_get(const Sheets *sheets, int image)
{
    bool declared = image < sheets->capacity && sheets->by_image[image].columns;
    return declared ? sheets->by_image[image] : (Sheet){.columns = 1, .rows = 1};
}

void sheets_declare_builtin(Sheets *sheets, Arena *arena, const Images *images, int image)
{
    enum { CELL_WIDTH = 16, CELL_HEIGHT = 24 };
    const Image *pixels = images_get(images, image);
    if (images_is_builtin(images, image) && sheets_get(sheets, image).columns == 1 &&
        pixels->width == DIRECTION_UP * CELL_WIDTH && pixels->height % CELL_HEIGHT == 0) {
        sheets_declare(sheets, arena, image,
                       (Sheet){.columns = DIRECTION_UP, .rows = pixels->height / CELL_HEIGHT});
    }
}

bool sheets_use_characters(Sheets *sheets, Arena *arena, const Images *images, int image)
{
    enum { WIDTH = 288, HEIGHT = 256 };
    Sheet sheet = sheets_get(sheets, image);
    const Image *pixels = images_get(images, image);
    if (pixels->width != WIDTH || pixels->height != HEIGHT) {
        return sheet.charset;
    }
    sheets_declare(sheets, arena, image,
                   (Sheet){CHARSET_COLUMNS, CHARSET_ROWS, true, sheet.opaque, sheet.from_file});
    return true;
}

Box sheet_cell(Sheet sheet, const Image *image, int cell)
{
    if (cell < 1 || cell > sheet.columns * sheet.rows) {
        return (Box){};
    }
    if (sheet.columns * sheet.rows == 1) {
        return box_at(0, 0, image->width, image->height);
    }
    int width = image->width / sheet.columns;
    int height = image->height / sheet.rows;
    return box_at((cell - 1) % sheet.columns * width, (cell - 1) / sheet.columns * height, width,
                  height);
}

static int charset_cell(const Look *look, Direction direction)
{
    enum { POSES = 3, FACINGS = 4, ACROSS = CHARSET_COLUMNS / POSES };
    static const int columns[] = {[POSE_STANDING] = 1, [POSE_LEFT_FOOT] = 0, [POSE_RIGHT_FOOT] = 2};
    static const int rows[] = {
        [DIRECTION_UP] = 0, [DIRECTION_RIGHT] = 1, [DIRECTION_DOWN] = 2, [DIRECTION_LEFT] = 3};
    int character = floor_mod(look->character, CHARSET_CHARACTERS);
    int column = character % ACROSS * POSES + columns[look->pose % POSES];
    int row = character / ACROSS * FACINGS + rows[direction];
    return row * CHARSET_COLUMNS + column + 1;
}

int sheet_cell_of(Sheet sheet, const Look *look, Direction direction)
{
    if (look->cell) {
        return look->cell;
    }
    if (sheet.charset) {
        return charset_cell(look, direction);
    }
    if (sheet.columns != DIRECTION_UP) {
        return 1;
    }
    return (int)look->pose % sheet.rows * sheet.columns + (int)direction;
}

Sprite sheets_sprite(const Sheets *sheets, const Images *images, const Look *look,
                     Direction direction)
{
    Sheet sheet = sheets_get(sheets, look->image);
    const Image *image = images_get(images, look->image);
    return (Sprite){.image = image,
                    .source = sheet_cell(sheet, image, sheet_cell_of(sheet, look, direction)),
                    .paint = {.transparency = look->transparency,
                              .flip_x = look->mirrored,
                              .opaque = sheet.opaque && image->keyed,
                              .flash = look->flash}};
}
