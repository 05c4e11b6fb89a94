#include "runtime/tools/ui.h"

#include <string.h>

#include "pictures/text/utf8.h"

/* The text is as large as it can be with room for this many units: 80 columns by 30 rows. */
enum { LEAST_WIDTH = 480, LEAST_HEIGHT = 360, ATLAS_COLUMNS = 32, ASCII = 128, WHEEL_ROWS = 3 };

static void drop_atlas(Ui *ui)
{
    if (ui->atlas) {
        SDL_DestroyTexture(ui->atlas);
    }
    ui->atlas = nullptr;
    memset(ui->characters, 0, sizeof ui->characters);
}

void ui_free(Ui *ui)
{
    drop_atlas(ui);
    font_close(ui->font);
}

static void place_mouse(Ui *ui, int x, int y)
{
    Point points;
    SDL_GetWindowSize(ui->window->handle, &points.x, &points.y);
    ui->mouse = (Point){x * ui->window->size.x / points.x, y * ui->window->size.y / points.y};
}

void ui_handle_event(Ui *ui, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION && !ui->clicked) {
        place_mouse(ui, event->motion.x, event->motion.y);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        place_mouse(ui, event->button.x, event->button.y);
        ui->clicked = true;
    } else if (event->type == SDL_MOUSEWHEEL) {
        ui->wheel -= WHEEL_ROWS * event->wheel.y;
    }
}

Box ui_begin(Ui *ui)
{
    Point size = ui->window->size;
    int scale = max_int(1, min_int(size.x / LEAST_WIDTH, size.y / LEAST_HEIGHT));
    if (scale != ui->scale) {
        drop_atlas(ui);
    }
    ui->scale = scale;
    return (Box){GAP, GAP, size.x / scale - GAP, size.y / scale - GAP};
}

void ui_end(Ui *ui)
{
    ui->clicked = false;
    ui->wheel = 0;
}

Box ui_cut_top(Box *room, int height)
{
    Box strip = *room;
    room->top = strip.bottom = min_int(room->top + height, room->bottom);
    return strip;
}

Box ui_cut_bottom(Box *room, int height)
{
    Box strip = *room;
    room->bottom = strip.top = max_int(room->bottom - height, room->top);
    return strip;
}

Box ui_cut_left(Box *room, int width)
{
    Box strip = *room;
    room->left = strip.right = min_int(room->left + width, room->right);
    return strip;
}

Box ui_cut_right(Box *room, int width)
{
    Box strip = *room;
    room->right = strip.left = max_int(room->right - width, room->left);
    return strip;
}

Box ui_cut_panel(Box *room, int rows)
{
    rows = min_int(rows, (box_height(*room) - PANEL_TRIM) / ROW);
    Box panel = ui_cut_top(room, rows > 0 ? PANEL_TRIM + rows * ROW : 0);
    ui_cut_top(room, GAP);
    return panel;
}

SDL_Rect ui_rect(Box box)
{
    return (SDL_Rect){box.left, box.top, box_width(box), box_height(box)};
}

static Box in_pixels(const Ui *ui, Box box)
{
    int scale = ui->scale;
    return (Box){box.left * scale, box.top * scale, box.right * scale, box.bottom * scale};
}

void ui_fill_pixels(Ui *ui, Box box, uint32_t color)
{
    SDL_Renderer *renderer = ui->window->renderer;
    SDL_Rect rect = ui_rect(box);
    SDL_SetRenderDrawBlendMode(renderer,
                               color >> 24 == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, (Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color,
                           (Uint8)(color >> 24));
    if (!box_is_empty(box)) {
        SDL_RenderFillRect(renderer, &rect);
    }
}

void ui_fill(Ui *ui, Box box, uint32_t color)
{
    ui_fill_pixels(ui, in_pixels(ui, box), color);
}

Box ui_panel(Ui *ui, Box box, const char *title, uint32_t color, const char *hint)
{
    Box bar = ui_cut_top(&box, ROW + 2);
    ui_fill(ui, bar, COLOR_TITLE);
    ui_fill(ui, box, COLOR_PANEL);
    ui_fill(ui, (Box){bar.left, bar.top, bar.left + 1, box.bottom}, color);
    bar =
        ui_text(ui, (Box){bar.left + GAP, bar.top + 1, bar.right - GAP, bar.bottom}, title, color);
    if (ui_width(hint) + COLUMN <= box_width(bar)) {
        ui_text_right(ui, bar, hint, COLOR_FAINT);
    }
    return (Box){box.left + GAP, box.top + GAP / 2, box.right - GAP, box.bottom - GAP / 2};
}

static Box atlas_cell(const Ui *ui, int place)
{
    return in_pixels(
        ui, box_at(place % ATLAS_COLUMNS * COLUMN, place / ATLAS_COLUMNS * ROW, COLUMN, ROW));
}

/* Glyphs are enlarged once, because a software renderer is slow to stretch. */
static void put_in_atlas(Ui *ui, int place, uint32_t character)
{
    uint32_t pixels[COLUMN * ROW] = {};
    glyph_draw(font_glyph(ui->font, character), &(Canvas){pixels, COLUMN, ROW}, (Point){0, 0},
               (Ink){.color = 0xffffffff});
    Canvas large = canvas_new(COLUMN * ui->scale, ROW * ui->scale);
    for (int y = 0; y < large.height; y++) {
        for (int x = 0; x < large.width; x++) {
            canvas_row(&large, y)[x] = pixels[y / ui->scale * COLUMN + x / ui->scale];
        }
    }
    SDL_Rect cell = ui_rect(atlas_cell(ui, place));
    SDL_UpdateTexture(ui->atlas, &cell, large.pixels, large.width * (int)sizeof *large.pixels);
    canvas_free(&large);
    ui->characters[place] = character;
}

static void open_atlas(Ui *ui)
{
    Box last = atlas_cell(ui, ATLAS_GLYPHS - 1);
    ui->font = ui->font ? ui->font : font_open_builtin();
    ui->atlas = SDL_CreateTexture(ui->window->renderer, SDL_PIXELFORMAT_ARGB8888,
                                  SDL_TEXTUREACCESS_STREAMING, last.right, last.bottom);
    SDL_SetTextureBlendMode(ui->atlas, SDL_BLENDMODE_BLEND);
}

static int atlas_place(Ui *ui, uint32_t character)
{
    character = font_glyph(ui->font, character)->missing ? REPLACEMENT_CHARACTER : character;
    int place = character < ASCII ? (int)character : ASCII;
    while (place < ATLAS_GLYPHS - 1 && ui->characters[place] &&
           ui->characters[place] != character) {
        place++;
    }
    if (ui->characters[place] != character) {
        put_in_atlas(ui, place, character);
    }
    return place;
}

int ui_width(const char *text)
{
    int width = 0;
    while (utf8_next(&text)) {
        width += COLUMN;
    }
    return width;
}

Box ui_text(Ui *ui, Box line, const char *text, uint32_t color)
{
    enum { ELLIPSIS = 0x2026 };
    if (!ui->atlas) {
        open_atlas(ui);
    }
    SDL_SetTextureColorMod(ui->atlas, (Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color);
    for (; *text && box_width(line) >= COLUMN && box_height(line) >= ROW; line.left += COLUMN) {
        uint32_t character = utf8_next(&text);
        character = *text && box_width(line) < 2 * COLUMN ? ELLIPSIS : character;
        if (character > ' ') {
            SDL_Rect from = ui_rect(atlas_cell(ui, atlas_place(ui, character)));
            SDL_Rect to = ui_rect(in_pixels(ui, box_at(line.left, line.top, COLUMN, ROW)));
            SDL_RenderCopy(ui->window->renderer, ui->atlas, &from, &to);
        }
    }
    return line;
}

Box ui_text_right(Ui *ui, Box line, const char *text, uint32_t color)
{
    ui_text(ui, ui_cut_right(&line, ui_width(text)), text, color);
    return line;
}

/* Takes what fits in `width`, up to a space if there is one. */
static Path take_row(const char **text, int width)
{
    const char *start = *text;
    const char *end = start;
    const char *space = nullptr;
    int columns = clamp_int(width / COLUMN, 1, LIMIT_PATH / 4 - 1);
    for (; *end && *end != '\n' && columns > 0; columns--) {
        utf8_next(&end);
        space = *end == ' ' ? end : space;
    }
    end = *end && *end != '\n' && space ? space : end;
    *text = end + (*end == ' ' || *end == '\n');
    return path_format("%.*s", (int)(end - start), start);
}

int ui_count_rows(const char *text, int width)
{
    int rows = 0;
    do {
        take_row(&text, width);
        rows++;
    } while (*text);
    return rows;
}

void ui_paragraph(Ui *ui, Box *room, const char *text, uint32_t color)
{
    do {
        ui_text(ui, ui_cut_top(room, ROW), take_row(&text, box_width(*room)).text, color);
    } while (*text);
}

void ui_label(Ui *ui, Point corner, const char *text, uint32_t color)
{
    Box box = box_at(corner.x, corner.y, ui_width(text) + GAP, ROW);
    ui_fill(ui, box, (COLOR_PANEL & 0xffffff) | 0xc8000000);
    ui_cut_left(&box, GAP / 2);
    ui_text(ui, box, text, color);
}

static bool is_under_mouse(const Ui *ui, Box box)
{
    return box_holds(in_pixels(ui, box), ui->mouse);
}

bool ui_click(Ui *ui, Box box)
{
    bool taken = ui->clicked && is_under_mouse(ui, box);
    ui->clicked &= !taken;
    return taken;
}

bool ui_button(Ui *ui, Box box)
{
    if (is_under_mouse(ui, box)) {
        ui_fill(ui, box, COLOR_HOVER);
    }
    return ui_click(ui, box);
}

int ui_wheel(Ui *ui, Box box)
{
    int turn = is_under_mouse(ui, box) ? ui->wheel : 0;
    ui->wheel -= turn;
    return turn;
}

int ui_scroll(Ui *ui, Box list, int first, int count)
{
    int height = box_height(list);
    int shown = height / ROW;
    first = clamp_int(first + ui_wheel(ui, list), 0, max_int(count - shown, 0));
    if (count > shown && shown > 0) {
        int thumb = max_int(GAP, height * shown / count);
        int top = list.top + (int)((int64_t)(height - thumb) * first / (count - shown));
        ui_fill(ui, box_at(list.right + 1, top, 2, thumb), COLOR_FAINT);
    }
    return first;
}
