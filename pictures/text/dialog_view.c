#include "pictures/text/dialog.h"

enum { NAME_COLOR = 4, BLANK_COLOR = 3 };

typedef struct View {
    const Dialog *dialog;
    const DialogArt *art;
    Canvas *canvas;
} View;

/* `position` is the top left of the character's place on its line. */
static void draw_character(const View *view, uint32_t character, uint32_t color, Point position)
{
    if (character >= ' ') {
        position.y += (view->dialog->line_height - font_height(view->art->font)) / 2;
        skin_draw_glyph(view->art->skin, view->canvas, font_glyph(view->art->font, character),
                        position, color);
    }
}

static void draw_centred(const View *view, uint32_t character, uint32_t color, Box box)
{
    int spare = box_width(box) - font_glyph(view->art->font, character)->advance;
    draw_character(view, character, color, (Point){box.left + spare / 2, box.top});
}

static void draw_page(const View *view)
{
    const Dialog *dialog = view->dialog;
    for (int i = dialog->page_start; i < dialog->shown; i++) {
        const Cell *cell = &dialog->text.cells[i];
        int down = cell->line % dialog->lines_per_page * dialog->line_height;
        draw_character(view, cell->character, cell->color,
                       (Point){dialog->text_area.left + cell->x, dialog->text_area.top + down});
    }
}

static void draw_face(const View *view)
{
    const Face *face = &view->dialog->style.face;
    Box window = view->dialog->window;
    int columns = max_int(view->art->face->width / FACE_SIDE, 1);
    Sprite sprite = {
        .image = view->art->face,
        .source = box_at(face->index % columns * FACE_SIDE, face->index / columns * FACE_SIDE,
                         FACE_SIDE, FACE_SIDE),
        .position = {face->on_right ? window.right - 2 * SKIN_BORDER - FACE_SIDE : 2 * SKIN_BORDER,
                     (window.top + window.bottom - FACE_SIDE) / 2},
        .paint.flip_x = face->flipped};
    canvas_draw(view->canvas, &sprite);
}

/* What does not fit gives way to an ellipsis. */
static void draw_choice(const View *view, const Passage *label, Box box)
{
    int room = box_width(box) - CHOICE_INDENT;
    for (int i = 0; i < label->count; i++) {
        const Cell *cell = &label->cells[i];
        bool cut = i + 1 < label->count && (cell[1].line || cell[1].x > room - CHOICE_INDENT);
        draw_character(view, cut ? U'…' : cell->character, cell->color,
                       (Point){box.left + CHOICE_INDENT + cell->x, box.top});
        if (cut) {
            return;
        }
    }
}

static void draw_name(const View *view)
{
    const Prompt *prompt = &view->dialog->prompt;
    int pitch = min_int(prompt->pitch.x * 3 / 4, box_width(prompt->grid) / prompt->longest);
    int left = (prompt->grid.left + prompt->grid.right - pitch * prompt->longest) / 2;
    for (int i = 0; i < prompt->longest; i++) {
        bool typed = i < prompt->length;
        draw_centred(view, typed ? prompt->entry[i] : '_', typed ? NAME_COLOR : BLANK_COLOR,
                     box_at(left + i * pitch, prompt->popup.top + SKIN_BORDER, pitch, 0));
    }
}

static void draw_item(const View *view, int item)
{
    const Prompt *prompt = &view->dialog->prompt;
    Box box =
        box_at(prompt->grid.left + item % prompt->columns * prompt->pitch.x,
               prompt->grid.top + (item / prompt->columns - prompt->top_row) * prompt->pitch.y,
               prompt->pitch.x, prompt->pitch.y);
    if (item == prompt->cursor) {
        skin_draw_cursor(view->art->skin, view->canvas, box, view->dialog->phase_frames);
    }
    if (prompt->kind == PROMPT_CHOICE) {
        draw_choice(view, &prompt->items[item], box);
    } else if (prompt->kind == PROMPT_NAME) {
        draw_centred(view, prompt->items[item].cells[0].character,
                     item >= prompt->count - 2 ? NAME_COLOR : 0, box);
    } else {
        draw_centred(view, prompt->entry[item], 0, box);
    }
}

static void draw_arrow(const View *view, Box window, Direction direction)
{
    skin_draw_arrow(view->art->skin, view->canvas, window, direction, view->dialog->phase_frames);
}

static void draw_prompt(const View *view)
{
    const Prompt *prompt = &view->dialog->prompt;
    bool popup = !box_is_empty(prompt->popup);
    if (popup && !view->dialog->style.transparent) {
        skin_draw_window(view->art->skin, view->canvas, prompt->popup);
    }
    if (prompt->kind == PROMPT_NAME) {
        draw_name(view);
    }
    int end = min_int((prompt->top_row + prompt->rows) * prompt->columns, prompt->count);
    for (int item = prompt->top_row * prompt->columns; item < end; item++) {
        draw_item(view, item);
    }
    if (prompt->top_row > 0) {
        draw_arrow(view, popup ? prompt->popup : view->dialog->window, DIRECTION_UP);
    }
    if (end < prompt->count) {
        draw_arrow(view, popup ? prompt->popup : view->dialog->window, DIRECTION_DOWN);
    }
}

/* It comes in from the nearest edge, and slows as it arrives; in the middle it unfolds. */
static Box sliding_box(const Dialog *dialog, int openness)
{
    Box box = dialog->window;
    int left = SLIDE_FRAMES - openness;
    int hidden = box_height(box) * left * left / (SLIDE_FRAMES * SLIDE_FRAMES);
    if (dialog->style.placement == PLACE_MIDDLE) {
        return (Box){box.left, box.top + hidden / 2, box.right, box.bottom - hidden / 2};
    }
    return box_moved(box, (Point){0, dialog->style.placement == PLACE_TOP ? -hidden : hidden});
}

void dialog_draw(const Dialog *dialog, const DialogArt *art, Canvas *canvas, int openness)
{
    View view = {dialog, art, canvas};
    bool has_window = !box_is_empty(dialog->window);
    if (has_window && !dialog->style.transparent) {
        skin_draw_window(art->skin, canvas, sliding_box(dialog, openness));
    }
    if (openness < SLIDE_FRAMES) {
        return;
    }
    if (has_window && art->face) {
        draw_face(&view);
    }
    draw_page(&view);
    if (dialog->phase == PHASE_WAITING) {
        draw_arrow(&view, dialog->window, DIRECTION_DOWN);
    } else if (dialog->phase >= PHASE_ASKING && dialog->prompt.kind != PROMPT_NONE) {
        draw_prompt(&view);
    }
}
