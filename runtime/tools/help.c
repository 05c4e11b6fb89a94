#include "runtime/tools/help.h"

enum { KEY_COLUMNS = 11, HELP_COLUMNS = 66 };

static const char *const keys[][2] = {
    {"F2", "Console: run Lua, go to a map, set breakpoints"},
    {"F3", "Overlay: walls, boxes, hit areas and zones"},
    {"F4", "Running events, with their lines and instructions"},
    {"F9", "Variables and switches; Ctrl+S saves speed and size"},
    {"Click", "With any of these open: look inside an event"},
    {"", ""},
    {"F5", "Pause, or go on"},
    {"F10", "One frame; at a breakpoint, the next line"},
    {"Ctrl+F10", "The next line of yours to run, inside calls too"},
    {"Ctrl+F5", "At a breakpoint: out of this function"},
    {"F11", "Slow, fast, then normal speed"},
    {"", ""},
    {"F6", "Set the bookmark"},
    {"F7", "Return to the bookmark"},
    {"F8", "Back three seconds; while paused, one frame"},
    {"Ctrl+F8", "Replay the last seconds with the files as they are"},
    {"F12", "Reload, restart parallel scripts, end a stuck one"},
    {"", ""},
    {"Alt+Enter", "Full screen"},
};

void help_draw(Ui *ui, Box room)
{
    Point centre = {(room.left + room.right) / 2, (room.top + room.bottom) / 2};
    Point half = {HELP_COLUMNS * COLUMN / 2, (PANEL_TRIM + COUNT_OF(keys) * ROW) / 2};
    Box panel = box_intersection(box_around(centre, half), room);
    ui_fill(ui, panel, COLOR_PANEL);
    Box list = ui_panel(ui, panel, "Keys", COLOR_ACCENT, "F1");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Box row = ui_cut_top(&list, ROW);
        ui_text(ui, ui_cut_left(&row, KEY_COLUMNS * COLUMN), keys[i][0], COLOR_WARNING);
        ui_text(ui, row, keys[i][1], COLOR_TEXT);
    }
}
