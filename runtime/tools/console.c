#include "runtime/tools/console.h"

#include <string.h>

#include "events/inspect/names.h"
#include "runtime/tools/console_commands.h"

enum { PAGE_LINES = 5, LISTED_NAMES = 40, LEAST_ROWS = 4, HEIGHT_PERCENT = 38 };

static void run(Workbench *bench, const char *line)
{
    Path shown;
    bench->in_console = true;
    if (line[0] == ':') {
        console_commands_run(bench, line);
    } else if (bench->debugger.stop && names_peek(bench->game, bench->scope, line, &shown)) {
        workbench_print(bench, shown.text);
    } else {
        workbench_change(bench, LINE_CONSOLE, line);
    }
    bench->in_console = false;
}

static void submit(Console *console, Workbench *bench)
{
    const char *typed = console->editor.line.text;
    Path line = path_format("%s", typed + strspn(typed, " "));
    for (size_t length = strlen(line.text); length > 0 && line.text[length - 1] == ' ';) {
        line.text[--length] = '\0';
    }
    editor_set(&console->editor, "");
    console->recalled = console->scrolled = 0;
    if (!line.text[0]) {
        return;
    }
    PathList *history = &console->history;
    if (history->count == 0 || strcmp(history->paths[history->count - 1], line.text) != 0) {
        path_list_add(history, line.text);
    }
    workbench_log(bench, path_format("> %s", line.text).text, COLOR_ACCENT);
    run(bench, line.text);
}

static void recall(Console *console, int way)
{
    const PathList *history = &console->history;
    if (console->recalled == 0) {
        console->draft = console->editor.line;
    }
    console->recalled = clamp_int(console->recalled + way, 0, history->count);
    editor_set(&console->editor, console->recalled
                                     ? history->paths[history->count - console->recalled]
                                     : console->draft.text);
}

/* Adds what can stand at the end of `line`, and returns where in it that starts. */
static const char *offer(Workbench *bench, const char *line, PathList *names)
{
    if (line[0] == ':') {
        return console_commands_offer(bench, line, names);
    }
    const char *word = line + strlen(line);
    while (word > line && names_allow(word[-1])) {
        word--;
    }
    names_offer(bench->game, bench->scope, line, word, names);
    return word;
}

static void cut_to_common_start(Path *common, const char *name)
{
    size_t length = 0;
    while (common->text[length] && common->text[length] == name[length]) {
        length++;
    }
    while (length > 0 && ((unsigned char)common->text[length] & 0xc0) == 0x80) {
        length--;
    }
    common->text[length] = '\0';
}

/* Types as much as all the names that fit have in common, and lists them if there are several. */
static void complete(Console *console, Workbench *bench)
{
    Path line = path_format("%.*s", console->editor.cursor, console->editor.line.text);
    PathList names = {};
    const char *word = offer(bench, line.text, &names);
    values_sort(&names);
    Path common = {""};
    Path list = {""};
    int count = 0;
    for (int i = 0; i < names.count; i++) {
        const char *name = names.paths[i];
        if (!path_starts_with(name, word) || (i > 0 && strcmp(name, names.paths[i - 1]) == 0)) {
            continue;
        }
        if (count++ == 0) {
            common = path_format("%s", name + strlen(word));
            list = path_format("%s", name);
        } else if (count <= LISTED_NAMES + 1) {
            list = path_format("%s %s", list.text, count <= LISTED_NAMES ? name : "...");
        }
        cut_to_common_start(&common, name + strlen(word));
    }
    path_list_free(&names);
    editor_insert(&console->editor, common.text);
    if (count > 1) {
        workbench_log(bench, list.text, COLOR_FAINT);
    }
}

bool console_handle_event(Console *console, Workbench *bench, const SDL_Event *event)
{
    SDL_Keysym key = event->type == SDL_KEYDOWN ? event->key.keysym : (SDL_Keysym){};
    if (key_is_enter(key)) {
        submit(console, bench);
    } else if (key.sym == SDLK_ESCAPE) {
        console->open = false;
    } else if (key.sym == SDLK_TAB) {
        complete(console, bench);
    } else if (key.sym == SDLK_UP || key.sym == SDLK_DOWN) {
        recall(console, key.sym == SDLK_UP ? 1 : -1);
    } else if (key.sym == SDLK_PAGEUP || key.sym == SDLK_PAGEDOWN) {
        console->scrolled += key.sym == SDLK_PAGEUP ? PAGE_LINES : -PAGE_LINES;
    } else {
        editor_handle_event(&console->editor, event);
    }
    return event->type == SDL_KEYDOWN || event->type == SDL_TEXTINPUT;
}

static void draw_log(Console *console, Workbench *bench, Box room)
{
    Ui *ui = &bench->ui;
    int kept = (int)SDL_min(bench->logged, LOG_LINES);
    console->scrolled = clamp_int(console->scrolled - ui_wheel(ui, room), 0, max_int(kept - 1, 0));
    for (int back = console->scrolled; back < kept && box_height(room) >= ROW; back++) {
        const LogLine *line = &bench->log[(bench->logged - 1 - back) % LOG_LINES];
        int rows = min_int(ui_count_rows(line->text, box_width(room)), box_height(room) / ROW);
        Box place = ui_cut_bottom(&room, rows * ROW);
        ui_paragraph(ui, &place, line->text, line->color);
    }
}

void console_draw(Console *console, Workbench *bench, Box *room)
{
    Ui *ui = &bench->ui;
    int rows = max_int(LEAST_ROWS, (box_height(*room) * HEIGHT_PERCENT / 100 - PANEL_TRIM) / ROW);
    Box panel = ui_cut_bottom(room, PANEL_TRIM + rows * ROW);
    ui_cut_bottom(room, GAP);
    Box inside = ui_panel(ui, panel, "Console", COLOR_ACCENT,
                          bench->debugger.stop ? "type a name to see its value   F2"
                                               : "Lua, or :help   Tab completes   ↑↓ history   F2");
    Box prompt = ui_cut_bottom(&inside, ROW);
    ui_fill(ui, prompt, COLOR_TITLE);
    editor_draw(&console->editor, ui, ui_text(ui, prompt, "> ", COLOR_WARNING));
    draw_log(console, bench, inside);
    ui_click(ui, panel);
}
