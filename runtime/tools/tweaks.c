#include "runtime/tools/tweaks.h"

#include <string.h>

#include "runtime/tools/project_edit.h"

enum { PANEL_COLUMNS = 31, VALUE_COLUMNS = 6, LARGE_STEP = 10, LIST_ROWS = 14, HINT_ROWS = 4 };

static const Bank *bank_of(const Game *game, Tweak tweak)
{
    return tweak.is_switch ? &game->switches : &game->variables;
}

static Path label_of(Tweak tweak)
{
    return tweak.name ? path_format("%s", tweak.name)
                      : path_format("%c[%d]", tweak.is_switch ? 'S' : 'V', tweak.id);
}

static bool is_same(Tweak a, Tweak b)
{
    return a.id == b.id && a.is_switch == b.is_switch;
}

static bool is_heros(Tweak tweak)
{
    return !tweak.is_switch && (tweak.id == VAR_HERO_SPEED || tweak.id == VAR_HERO_SIZE);
}

static void add_row(Tweaks *tweaks, Tweak tweak)
{
    const char *filter = tweaks->filter.line.text;
    if (!filter[0] || strstr(label_of(tweak).text, filter)) {
        tweaks->rows =
            memory_reserve(tweaks->rows, &tweaks->capacity, tweaks->count + 1, sizeof tweak);
        tweaks->rows[tweaks->count++] = tweak;
    }
}

/* Each id once: those with a name, then the project's others that are in use. */
static void add_bank(Tweaks *tweaks, const Game *game, bool is_switch, bool engines)
{
    const Bank *bank = is_switch ? &game->switches : &game->variables;
    uint8_t listed[LIMIT_ID / 8 + 1] = {};
    for (int i = 0; i < bank->name_count; i++) {
        Tweak tweak = {bank->names[i].text, bank->names[i].id, is_switch};
        int bit = 1 << tweak.id % 8;
        if ((tweak.id <= LAST_ENGINE_ID) == engines && !is_heros(tweak) &&
            !(listed[tweak.id / 8] & bit)) {
            add_row(tweaks, tweak);
        }
        listed[tweak.id / 8] |= (uint8_t)bit;
    }
    for (int id = LAST_ENGINE_ID + 1; !engines && id < min_int(bank->capacity, LIMIT_ID + 1);
         id++) {
        Tweak tweak = {nullptr, id, is_switch};
        if ((bank_get(bank, id) || is_same(tweak, tweaks->chosen)) &&
            !(listed[id / 8] >> id % 8 & 1)) {
            add_row(tweaks, tweak);
        }
    }
}

/* Returns the chosen row, or -1 if there are none. */
static int list_rows(Tweaks *tweaks, const Game *game)
{
    tweaks->count = 0;
    add_row(tweaks, (Tweak){"hero_speed", VAR_HERO_SPEED, false});
    add_row(tweaks, (Tweak){"hero_size", VAR_HERO_SIZE, false});
    for (int engines = 0; engines <= 1; engines++) {
        add_bank(tweaks, game, false, engines);
        add_bank(tweaks, game, true, engines);
    }
    int row = tweaks->count - 1;
    while (row > 0 && !is_same(tweaks->rows[row], tweaks->chosen)) {
        row--;
    }
    tweaks->chosen = row >= 0 ? tweaks->rows[row] : (Tweak){};
    return row;
}

/* Whether NAME=VALUE would find it by that name, on a line of a recording too. */
static bool has_plain_name(Game *game, Tweak tweak)
{
    int id;
    Error unknown = {};
    return tweak.name && !strpbrk(tweak.name, "# \t\r\n") &&
           variables_find(game, tweak.name, &id, &unknown) == bank_of(game, tweak) &&
           id == tweak.id;
}

static bool set(Workbench *bench, Tweak tweak, const char *value)
{
    if (has_plain_name(bench->game, tweak)) {
        return workbench_change(bench, LINE_SET, path_format("%s=%s", tweak.name, value).text);
    }
    return tweak.is_switch
               ? workbench_change(bench, LINE_LUA, path_format("S[%d] = %s", tweak.id, value).text)
               : workbench_change(bench, LINE_SET, path_format("%d=%s", tweak.id, value).text);
}

/* A switch flips, whatever the step. */
static void nudge(Workbench *bench, Tweak tweak, int step)
{
    int64_t value = bank_get(bank_of(bench->game, tweak), tweak.id);
    int64_t least = is_heros(tweak) ? 0 : INT32_MIN;
    value = tweak.is_switch ? !value : SDL_min(SDL_max(value + step, least), INT32_MAX);
    set(bench, tweak, values_show_slot(tweak.is_switch, (int32_t)value).text);
}

static void edit(Tweaks *tweaks, Workbench *bench)
{
    if (tweaks->chosen.is_switch) {
        nudge(bench, tweaks->chosen, 1);
    } else {
        tweaks->typing = TYPING_VALUE;
        editor_set(&tweaks->value, "");
    }
}

static void write_back(Workbench *bench)
{
    int speed = bank_get(&bench->game->variables, VAR_HERO_SPEED);
    int size = bank_get(&bench->game->variables, VAR_HERO_SIZE);
    Error error = {};
    if (project_edit_write_hero(bench->game->library->files, speed, size, &error)) {
        workbench_announce(
            bench, path_format("Wrote speed %d and size %d to " PROJECT_FILE, speed, size).text);
    } else {
        workbench_refuse(bench, path_format("Not written: %s", error.text).text);
    }
}

static void handle_typing(Tweaks *tweaks, Workbench *bench, const SDL_Event *event)
{
    LineEditor *editor = tweaks->typing == TYPING_VALUE ? &tweaks->value : &tweaks->filter;
    SDL_Keysym key = event->type == SDL_KEYDOWN ? event->key.keysym : (SDL_Keysym){};
    if (key.sym == SDLK_ESCAPE) {
        editor_set(editor, "");
        tweaks->typing = TYPING_NOTHING;
    } else if (!key_is_enter(key)) {
        editor_handle_event(editor, event);
    } else if (tweaks->typing == TYPING_FILTER || !editor->line.text[0] ||
               set(bench, tweaks->chosen, editor->line.text)) {
        tweaks->typing = TYPING_NOTHING;
    }
}

static int move_of(SDL_Keysym key)
{
    bool ctrl = key_has_ctrl(key);
    return (key.sym == SDLK_PAGEDOWN || (ctrl && key.sym == SDLK_DOWN)) -
           (key.sym == SDLK_PAGEUP || (ctrl && key.sym == SDLK_UP));
}

static int step_of(SDL_Keysym key)
{
    SDL_Scancode code = key.scancode;
    int way = (code == SDL_SCANCODE_EQUALS || code == SDL_SCANCODE_KP_PLUS) -
              (code == SDL_SCANCODE_MINUS || code == SDL_SCANCODE_KP_MINUS);
    return key_has_ctrl(key) ? LARGE_STEP * (way + (key.sym == SDLK_RIGHT) - (key.sym == SDLK_LEFT))
                             : way;
}

bool tweaks_handle_event(Tweaks *tweaks, Workbench *bench, const SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN && event->type != SDL_TEXTINPUT) {
        return false;
    }
    int row = list_rows(tweaks, bench->game);
    if (tweaks->typing) {
        handle_typing(tweaks, bench, event);
        return true;
    }
    SDL_Keysym key = event->type == SDL_KEYDOWN ? event->key.keysym : (SDL_Keysym){};
    if (key_has_ctrl(key) && key.sym == SDLK_s) {
        write_back(bench);
    } else if (key_has_ctrl(key) && key.sym == SDLK_f) {
        tweaks->typing = TYPING_FILTER;
    } else if (row >= 0 && move_of(key)) {
        tweaks->chosen = tweaks->rows[floor_mod(row + move_of(key), tweaks->count)];
    } else if (row >= 0 && step_of(key)) {
        nudge(bench, tweaks->chosen, step_of(key));
    } else if (row >= 0 && key.sym == SDLK_TAB && !(key.mod & KMOD_ALT)) {
        edit(tweaks, bench);
    } else {
        return false;
    }
    tweaks->follows_choice = true;
    return true;
}

static void draw_arrow(Workbench *bench, Box box, Tweak tweak, int way)
{
    ui_text(&bench->ui, box_moved(box, (Point){COLUMN / 2, 0}), way < 0 ? "◀" : "▶", COLOR_ACCENT);
    if (ui_button(&bench->ui, box)) {
        nudge(bench, tweak, way * (SDL_GetModState() & KMOD_CTRL ? LARGE_STEP : 1));
    }
}

static void draw_row(Tweaks *tweaks, Workbench *bench, Box row, Tweak tweak)
{
    Ui *ui = &bench->ui;
    bool chosen = is_same(tweak, tweaks->chosen);
    int32_t value = bank_get(bank_of(bench->game, tweak), tweak.id);
    Path shown = values_show_slot(tweak.is_switch, value);
    if (chosen) {
        ui_fill(ui, row, COLOR_CHOSEN);
    }
    Box name = row;
    Box more = ui_cut_right(&name, 2 * COLUMN);
    Box field = ui_cut_right(&name, max_int(VALUE_COLUMNS * COLUMN, ui_width(shown.text)));
    Box less = ui_cut_right(&name, 2 * COLUMN);
    bool typed = chosen && tweaks->typing == TYPING_VALUE;
    if (typed) {
        ui_fill(ui, box_union(less, more), 0xff000000);
        editor_draw(&tweaks->value, ui, (Box){less.left + 2, row.top, row.right, row.bottom});
    } else {
        ui_text_right(ui, field, shown.text,
                      value ? (tweak.is_switch ? COLOR_GOOD : COLOR_WARNING) : COLOR_FAINT);
    }
    if (chosen && !typed && !tweak.is_switch) {
        draw_arrow(bench, less, tweak, -1);
        draw_arrow(bench, more, tweak, 1);
    }
    bool engines = tweak.id <= LAST_ENGINE_ID && !is_heros(tweak);
    ui_text(ui, name, label_of(tweak).text, engines && !chosen ? COLOR_FAINT : COLOR_TEXT);
    bool edits = ui_button(ui, field);
    if (edits || ui_button(ui, row)) {
        tweaks->chosen = tweak;
        tweaks->typing = TYPING_NOTHING;
    }
    if (edits) {
        edit(tweaks, bench);
    }
}

static void draw_hints(Workbench *bench, Box room)
{
    static const char *const hints[HINT_ROWS][2] = {{"PgUp PgDn", "choose"},
                                                    {"- +  Ctrl+←→", "by 1, by 10"},
                                                    {"Tab  Ctrl+F", "type, find"},
                                                    {"Ctrl+S", "save speed and size"}};
    ui_fill(&bench->ui, ui_cut_top(&room, 1), COLOR_CHOSEN);
    ui_cut_top(&room, 1);
    for (int i = 0; i < HINT_ROWS; i++) {
        Box row = ui_cut_top(&room, ROW);
        ui_text_right(&bench->ui, ui_text(&bench->ui, row, hints[i][0], COLOR_ACCENT), hints[i][1],
                      COLOR_FAINT);
        if (i == HINT_ROWS - 1 && ui_button(&bench->ui, row)) {
            write_back(bench);
        }
    }
}

void tweaks_draw(Tweaks *tweaks, Workbench *bench, Box *room)
{
    Ui *ui = &bench->ui;
    Box column = ui_cut_right(room, PANEL_COLUMNS * COLUMN);
    Box panel = ui_cut_top(&column, PANEL_TRIM + (LIST_ROWS + HINT_ROWS) * ROW + 2);
    ui_cut_right(room, GAP);
    Box list = ui_panel(ui, panel, "Variables", COLOR_ACCENT, "F9");
    draw_hints(bench, ui_cut_bottom(&list, HINT_ROWS * ROW + 2));
    if (tweaks->typing == TYPING_FILTER || tweaks->filter.line.text[0]) {
        editor_draw(&tweaks->filter, ui,
                    ui_text(ui, ui_cut_top(&list, ROW), "Find ", COLOR_ACCENT));
    }
    int chosen = list_rows(tweaks, bench->game);
    int shown = box_height(list) / ROW;
    if (tweaks->follows_choice) {
        tweaks->first_row = clamp_int(tweaks->first_row, chosen - shown + 1, chosen);
    }
    tweaks->follows_choice = false;
    int first = tweaks->first_row = ui_scroll(ui, list, tweaks->first_row, tweaks->count);
    for (int i = first; i < min_int(first + shown, tweaks->count); i++) {
        draw_row(tweaks, bench, ui_cut_top(&list, ROW), tweaks->rows[i]);
    }
    ui_click(ui, panel);
}
