#include "runtime/tools/line_editor.h"

#include <string.h>

#include "events/inspect/names.h"
#include "pictures/text/utf8.h"

void editor_set(LineEditor *editor, const char *text)
{
    editor->line = path_format("%s", text);
    editor->cursor = (int)strlen(editor->line.text);
}

void editor_insert(LineEditor *editor, const char *text)
{
    char *line = editor->line.text;
    if (strlen(line) + strlen(text) >= sizeof editor->line.text) {
        return;
    }
    editor->line = path_format("%.*s%s%s", editor->cursor, line, text, line + editor->cursor);
    for (; *text; text++, editor->cursor++) {
        if ((unsigned char)*text < ' ') {
            line[editor->cursor] = ' ';
        }
    }
}

/* The next character's place in the direction `way`, or the next word's. */
static int neighbour(const LineEditor *editor, int way, bool by_word)
{
    const char *line = editor->line.text;
    int end = way < 0 ? 0 : (int)strlen(line);
    int place = editor->cursor;
    for (bool in_word = false; place != end;) {
        in_word |= names_allow(line[place - (way < 0)]);
        place += way;
        bool inside_character = ((unsigned char)line[place] & 0xc0) == 0x80;
        if (place != end && !inside_character &&
            (!by_word || (in_word && !names_allow(line[place - (way < 0)])))) {
            break;
        }
    }
    return place;
}

static void erase_to(LineEditor *editor, int place)
{
    char *line = editor->line.text;
    const char *rest = line + max_int(place, editor->cursor);
    editor->cursor = min_int(place, editor->cursor);
    memmove(line + editor->cursor, rest, strlen(rest) + 1);
}

static void paste(LineEditor *editor)
{
    char *text = SDL_GetClipboardText();
    editor_insert(editor, text);
    SDL_free(text);
}

static void handle_key(LineEditor *editor, SDL_Keysym key)
{
    bool ctrl = key_has_ctrl(key);
    if (key.sym == SDLK_LEFT || key.sym == SDLK_RIGHT) {
        editor->cursor = neighbour(editor, key.sym == SDLK_LEFT ? -1 : 1, ctrl);
    } else if (key.sym == SDLK_BACKSPACE || key.sym == SDLK_DELETE) {
        erase_to(editor, neighbour(editor, key.sym == SDLK_BACKSPACE ? -1 : 1, ctrl));
    } else if (key.sym == SDLK_HOME || (ctrl && key.sym == SDLK_a)) {
        editor->cursor = 0;
    } else if (key.sym == SDLK_END || (ctrl && key.sym == SDLK_e)) {
        editor->cursor = (int)strlen(editor->line.text);
    } else if (ctrl && key.sym == SDLK_u) {
        erase_to(editor, 0);
    } else if (ctrl && key.sym == SDLK_v) {
        paste(editor);
    } else if (ctrl && key.sym == SDLK_c) {
        SDL_SetClipboardText(editor->line.text);
    }
}

void editor_handle_event(LineEditor *editor, const SDL_Event *event)
{
    if (event->type == SDL_TEXTINPUT) {
        editor_insert(editor, event->text.text);
    } else if (event->type == SDL_KEYDOWN) {
        handle_key(editor, event->key.keysym);
    }
}

void editor_draw(const LineEditor *editor, Ui *ui, Box line)
{
    const char *shown = editor->line.text;
    int cursor = ui_width(path_format("%.*s", editor->cursor, shown).text);
    for (; cursor > 0 && cursor > box_width(line) - 2 * COLUMN; cursor -= COLUMN) {
        utf8_next(&shown);
    }
    ui_text(ui, line, shown, COLOR_TEXT);
    ui_fill(ui, box_at(line.left + cursor - 1, line.top + 1, 1, box_height(line) - 1),
            COLOR_WARNING);
}
