#include "pictures/text/dialog.h"

static void enter(Dialog *dialog, Phase phase)
{
    dialog->phase = phase;
    dialog->phase_frames = 0;
}

static bool is_on_page(const Dialog *dialog, int cell)
{
    const Passage *text = &dialog->text;
    return cell < text->count && text->cells[cell].line / dialog->lines_per_page ==
                                     text->cells[dialog->page_start].line / dialog->lines_per_page;
}

int dialog_page_end(const Dialog *dialog)
{
    int end = dialog->shown;
    while (is_on_page(dialog, end)) {
        end++;
    }
    return end;
}

static Phase phase_after_page(const Dialog *dialog)
{
    if (dialog->shown < dialog->text.count) {
        return PHASE_WAITING;
    }
    if (dialog->prompt.kind != PROMPT_NONE) {
        return PHASE_ASKING;
    }
    return dialog->text.closes_itself ? PHASE_DONE : PHASE_WAITING;
}

static void write_on(Dialog *dialog, bool hurried)
{
    dialog->ticks += TICKS_PER_FRAME;
    while (is_on_page(dialog, dialog->shown)) {
        const Cell *cell = &dialog->text.cells[dialog->shown];
        if (!hurried && cell->ticks > dialog->ticks) {
            return;
        }
        dialog->ticks = max_int(dialog->ticks - cell->ticks, 0);
        dialog->shown++;
        if (cell->awaits_key) {
            enter(dialog, PHASE_WAITING);
            return;
        }
    }
    enter(dialog, phase_after_page(dialog));
}

static void advance(Dialog *dialog)
{
    bool at_end = dialog->shown == dialog->text.count;
    if (!at_end && !is_on_page(dialog, dialog->shown)) {
        dialog->page_start = dialog->shown;
    }
    dialog->ticks = 0;
    enter(dialog, at_end && dialog->prompt.kind == PROMPT_NONE ? PHASE_DONE : PHASE_WRITING);
}

Cue dialog_step(Dialog *dialog, Press press, bool repeated)
{
    bool onward = press == PRESS_ACTION || press == PRESS_CANCEL;
    bool finished = false;
    Cue cue = CUE_NONE;
    dialog->phase_frames++;
    if (dialog->phase == PHASE_WRITING) {
        write_on(dialog, onward);
    } else if (dialog->phase == PHASE_WAITING && onward) {
        advance(dialog);
    } else if (dialog->phase == PHASE_ASKING) {
        cue = prompt_press(&dialog->prompt, press, repeated, &finished);
    }
    if (finished) {
        enter(dialog, PHASE_DONE);
    }
    return cue;
}
