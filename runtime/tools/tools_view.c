/* Lays the open tools out over the game. */
#include "events/actors.h"
#include "runtime/tools/console_commands.h"
#include "runtime/tools/help.h"
#include "runtime/tools/overlay.h"
#include "runtime/tools/tools_state.h"

static void draw_pace(Tools *tools, Box *room)
{
    Ui *ui = &tools->bench.ui;
    Path text =
        path_format("Speed %s %d   F11", tools->pace == PACE_SLOW ? "÷" : "×", SPEED_FACTOR);
    if (tools->bench.session->paused) {
        text = path_format("Paused at frame %d   F5 go on   F10 step", tools->bench.game->frame);
    }
    Box row = ui_cut_bottom(room, ROW);
    ui_label(ui, (Point){row.left, row.top}, text.text, COLOR_WARNING);
    ui_cut_bottom(room, GAP / 2);
}

/* Null if there is none, or no longer. */
static Actor *picked_actor(const Tools *tools)
{
    Game *game = tools->bench.game;
    return tools->picked_map == game->world.map ? actors_by_id(game, tools->picked) : nullptr;
}

static void pick_actor(Tools *tools)
{
    Workbench *bench = &tools->bench;
    Actor *actor = overlay_pick(bench);
    tools->picked = actor ? actor->id : 0;
    tools->picked_map = actor ? bench->game->world.map : nullptr;
    if (actor && tools->console.open) {
        console_commands_describe(bench, actor);
    }
}

static void draw_over_world(Tools *tools)
{
    if (tools->shows_overlay) {
        overlay_draw_world(&tools->bench);
    }
    if (picked_actor(tools)) {
        overlay_mark_actor(&tools->bench, picked_actor(tools));
    }
}

/* Last of the panels, because a click that none of them took is on the world. */
static void draw_world_panels(Tools *tools, Box room)
{
    Workbench *bench = &tools->bench;
    if (tools->shows_overlay) {
        overlay_draw_figures(bench, &room);
    }
    if (tools->scripts.open) {
        script_view_draw_running(&tools->scripts, bench, &room);
    }
    if (picked_actor(tools) && overlay_draw_actor(bench, picked_actor(tools), &room)) {
        tools->picked_map = nullptr;
    }
    if (bench->ui.clicked) {
        pick_actor(tools);
    }
}

void tools_view_draw(Tools *tools)
{
    Workbench *bench = &tools->bench;
    Ui *ui = &bench->ui;
    Box whole = ui_begin(ui);
    Box room = whole;
    /* In the middle of a frame the world may be half changed, so it is left alone. */
    bool looks_at_world = tools_are_open(tools) && !tools->stopped;
    if (looks_at_world) {
        draw_over_world(tools);
    }
    notices_draw_errors(&bench->notices, ui, &room, live_fault(tools->live));
    if (tools->console.open) {
        console_draw(&tools->console, bench, &room);
    }
    if (tools->tweaks.open) {
        tweaks_draw(&tools->tweaks, bench, &room);
    }
    if (tools->stopped) {
        script_view_draw_stop(&tools->scripts, bench, room);
    } else if (bench->session->paused || tools->pace != PACE_NORMAL) {
        draw_pace(tools, &room);
    }
    if (looks_at_world) {
        draw_world_panels(tools, room);
    }
    notices_draw_news(&bench->notices, ui, &room);
    if (tools->shows_help) {
        help_draw(ui, whole);
    }
    ui_end(ui);
}
