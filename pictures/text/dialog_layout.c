#include "pictures/text/dialog.h"

enum {
    LINE_HEIGHT = 16,
    LINES_PER_PAGE = 4,
    FACE_ROOM = 72,
    NAME_COLUMNS = 13,
    CURSOR_PADDING = 4,
    UNWRAPPED = 1 << 28,
};

static void place_window(Dialog *dialog, Point screen, int hero_y)
{
    DialogStyle *style = &dialog->style;
    int fitting = (screen.y / 2 - 2 * SKIN_BORDER) / dialog->line_height;
    dialog->lines_per_page = clamp_int(fitting, 1, LINES_PER_PAGE);
    int height = dialog->lines_per_page * dialog->line_height + 2 * SKIN_BORDER;
    if (style->placement == PLACE_AUTO) {
        style->placement = hero_y >= screen.y - height ? PLACE_TOP : PLACE_BOTTOM;
    }
    int top = (screen.y - height) * (int)style->placement / PLACE_BOTTOM;
    dialog->window = box_at(0, top, screen.x, height);
    Box area = {SKIN_BORDER, top + SKIN_BORDER, screen.x - SKIN_BORDER, top + height - SKIN_BORDER};
    if (style->face.image && style->face.on_right) {
        area.right -= FACE_ROOM;
    } else if (style->face.image) {
        area.left += FACE_ROOM;
    }
    dialog->text_area = area;
}

static void shape_grid(Dialog *dialog, Font *font, int room)
{
    Prompt *prompt = &dialog->prompt;
    int widest = font_glyph(font, '0')->advance;
    for (int i = 0; prompt->items && i < prompt->count; i++) {
        widest = max_int(widest, passage_wrap(&prompt->items[i], font, UNWRAPPED, 1));
    }
    prompt->pitch = (Point){widest + 2 * CURSOR_PADDING, dialog->line_height};
    prompt->columns = prompt->kind == PROMPT_NUMBER ? prompt->count : 1;
    if (prompt->kind == PROMPT_CHOICE) {
        prompt->pitch.x = min_int(widest + 2 * CHOICE_INDENT, room);
    } else if (prompt->kind == PROMPT_NAME) {
        prompt->pitch.x = max_int(prompt->pitch.x, dialog->line_height);
        prompt->columns = clamp_int(room / prompt->pitch.x, 1, NAME_COLUMNS);
    }
    prompt->rows = (prompt->count + prompt->columns - 1) / prompt->columns;
}

/* Beside the message's window, or alone in the middle when there is no text. */
static void place_popup(Dialog *dialog, Point screen)
{
    Prompt *prompt = &dialog->prompt;
    Box window = dialog->window;
    bool below = dialog->style.placement == PLACE_TOP;
    int room = below ? screen.y - window.bottom : window.top;
    int heading = prompt->kind == PROMPT_NAME ? dialog->line_height + CURSOR_PADDING : 0;
    int margins = 2 * SKIN_BORDER + heading;
    prompt->rows = clamp_int((room - margins) / dialog->line_height, 1, prompt->rows);
    Point grid = {prompt->columns * prompt->pitch.x, prompt->rows * prompt->pitch.y};
    Point size = {grid.x + 2 * SKIN_BORDER, grid.y + margins};
    Point corner = {(screen.x - size.x) / (heading ? 2 : 1),
                    below ? window.bottom : window.top - size.y};
    if (!dialog->text.count) {
        corner.y = (screen.y - size.y) / 2;
        dialog->window = (Box){};
    }
    prompt->popup = box_at(corner.x, corner.y, size.x, size.y);
    prompt->grid = box_at(corner.x + SKIN_BORDER, corner.y + SKIN_BORDER + heading, grid.x, grid.y);
}

static void place_prompt(Dialog *dialog, Font *font, Point screen)
{
    Prompt *prompt = &dialog->prompt;
    const Passage *text = &dialog->text;
    int used = text->count ? text->cells[text->count - 1].line % dialog->lines_per_page + 1 : 0;
    shape_grid(dialog, font, screen.x - 2 * SKIN_BORDER);
    bool fits = used + prompt->rows <= dialog->lines_per_page &&
                prompt->pitch.x * prompt->columns <= box_width(dialog->text_area);
    if (prompt->kind == PROMPT_NAME || (used && !fits)) {
        place_popup(dialog, screen);
    } else {
        if (prompt->kind == PROMPT_CHOICE) {
            prompt->pitch.x = box_width(dialog->text_area);
        }
        prompt->rows = min_int(prompt->rows, dialog->lines_per_page);
        prompt->grid =
            box_at(dialog->text_area.left, dialog->text_area.top + used * prompt->pitch.y,
                   prompt->columns * prompt->pitch.x, prompt->rows * prompt->pitch.y);
    }
    prompt_scroll_to_cursor(prompt);
}

void dialog_arrange(Dialog *dialog, Font *font, Point screen, int hero_y)
{
    dialog->line_height = max_int(LINE_HEIGHT, font_height(font) + 1);
    place_window(dialog, screen, hero_y);
    passage_wrap(&dialog->text, font, box_width(dialog->text_area), dialog->lines_per_page);
    if (dialog->prompt.kind == PROMPT_NONE) {
        return;
    }
    place_prompt(dialog, font, screen);
    /* A page that was kept from the last message is on view already, unless it no longer fits. */
    if (dialog->shown && dialog->text.cells[dialog->shown - 1].line >= dialog->lines_per_page) {
        dialog->shown = 0;
    }
    if (dialog->shown == dialog->text.count) {
        dialog->phase = PHASE_ASKING;
    }
}
