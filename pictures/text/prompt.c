#include "pictures/text/dialog.h"

void prompt_scroll_to_cursor(Prompt *prompt)
{
    int row = prompt->cursor / prompt->columns;
    prompt->top_row = clamp_int(prompt->top_row, row - prompt->rows + 1, row);
}

static Cue put_cursor(Prompt *prompt, int cursor)
{
    Cue cue = cursor == prompt->cursor ? CUE_NONE : CUE_CURSOR;
    prompt->cursor = cursor;
    prompt_scroll_to_cursor(prompt);
    return cue;
}

/* A new press wraps around the edge, and a held key stops there. */
static int moved(int place, int step, int count, bool repeated)
{
    return repeated ? clamp_int(place + step, 0, count - 1) : floor_mod(place + step, count);
}

static Cue move(Prompt *prompt, Point step, bool repeated)
{
    int columns = prompt->columns;
    if (prompt->kind == PROMPT_NUMBER && step.y) {
        uint32_t *digit = &prompt->entry[prompt->cursor];
        *digit = (uint32_t)('0' + floor_mod((int)*digit - '0' - step.y, 10));
        return CUE_CURSOR;
    }
    int row = moved(prompt->cursor / columns, step.y, (prompt->count - 1) / columns + 1, repeated);
    int in_row = min_int(columns, prompt->count - row * columns);
    int column = moved(min_int(prompt->cursor % columns, in_row - 1), step.x, in_row, repeated);
    return put_cursor(prompt, row * columns + column);
}

static Cue erase_letter(Prompt *prompt)
{
    if (!prompt->length) {
        return CUE_NONE;
    }
    prompt->length--;
    return CUE_CANCEL;
}

static Cue press_letter(Prompt *prompt, bool *finished)
{
    if (prompt->cursor == prompt->count - 2) {
        return erase_letter(prompt);
    }
    if (prompt->cursor == prompt->count - 1) {
        while (prompt->length && prompt->entry[prompt->length - 1] == ' ') {
            prompt->length--;
        }
        *finished = prompt->length > 0;
        return *finished ? CUE_CONFIRM : CUE_CANCEL;
    }
    if (prompt->length == prompt->longest) {
        return CUE_CANCEL;
    }
    prompt->entry[prompt->length++] = prompt->items[prompt->cursor].cells[0].character;
    if (prompt->length == prompt->longest) {
        put_cursor(prompt, prompt->count - 1);
    }
    return CUE_CONFIRM;
}

static Cue cancel(Prompt *prompt, bool *finished)
{
    if (prompt->on_cancel == CANCEL_REFUSED) {
        return CUE_NONE;
    }
    prompt->cursor = prompt->on_cancel;
    *finished = true;
    return CUE_CANCEL;
}

Cue prompt_press(Prompt *prompt, Press press, bool repeated, bool *finished)
{
    bool naming = prompt->kind == PROMPT_NAME;
    switch (press) {
    case PRESS_NONE:
        return CUE_NONE;
    case PRESS_MENU:
        return naming ? put_cursor(prompt, prompt->count - 1) : CUE_NONE;
    case PRESS_CANCEL:
        return naming ? erase_letter(prompt) : cancel(prompt, finished);
    case PRESS_ACTION:
        *finished = !naming;
        return naming ? press_letter(prompt, finished) : CUE_CONFIRM;
    default:
        return move(prompt,
                    (Point){(press == PRESS_RIGHT) - (press == PRESS_LEFT),
                            (press == PRESS_DOWN) - (press == PRESS_UP)},
                    repeated);
    }
}
