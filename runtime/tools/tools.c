#include "runtime/tools/tools.h"

#include <stdlib.h>

#include "events/actors.h"
#include "runtime/tools/console.h"
#include "runtime/tools/console_commands.h"
#include "runtime/tools/help.h"
#include "runtime/tools/overlay.h"
#include "runtime/tools/script_view.h"
#include "runtime/tools/tweaks.h"

enum { SPEED_FACTOR = 4, STOPPED_REDRAW_MILLISECONDS = 100 };

typedef enum Pace { PACE_NORMAL, PACE_SLOW, PACE_FAST, PACE_COUNT } Pace;

struct Tools {
    Workbench bench;
    Live *live;
    Reporter usual_reporter;
    int reloads;
    Console console;
    Tweaks tweaks;
    ScriptView scripts;
    bool shows_help, shows_overlay;
    int picked; /* The id of the actor that was clicked, on `picked_map` unless that is NULL. */
    const Map *picked_map;
    Pace pace;
    int slow_frames; /* Due, and not yet enough for a step. */
    int asked_frames;
    bool stopped;     /* In the middle of a frame. */
    bool was_stopped; /* The clock has run on meanwhile. */
};

static bool is_any_open(const Tools *tools)
{
    return tools->console.open || tools->tweaks.open || tools->scripts.open || tools->shows_overlay;
}

bool tools_have_keyboard(const Tools *tools)
{
    return tools->console.open || tools->tweaks.typing;
}

/* Text input and the pointer are on only while a tool has a use for them. */
static void follow_needs(const Tools *tools)
{
    if (tools_have_keyboard(tools) && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    } else if (!tools_have_keyboard(tools) && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
    bool points = is_any_open(tools) || tools->stopped || tools->bench.notices.error_count > 0;
    SDL_ShowCursor(points || !tools->bench.ui.window->fullscreen ? SDL_ENABLE : SDL_DISABLE);
}

static void go_on(Tools *tools, Step step)
{
    debugger_step(&tools->bench.debugger, step);
    tools->stopped = tools->bench.session->paused = false;
}

static void take_step(Tools *tools, SDL_Keysym key)
{
    if (key_has_ctrl(key)) {
        go_on(tools, STEP_INTO);
    } else if (tools->stopped) {
        go_on(tools, STEP_OVER);
    } else {
        tools->asked_frames += tools->bench.session->paused;
        tools->bench.session->paused = true;
    }
}

static void toggle_pause(Tools *tools)
{
    Session *session = tools->bench.session;
    bool pauses = !tools->stopped && !session->paused;
    go_on(tools, STEP_NONE);
    session->paused = pauses;
}

/* False if the key is not the tools'. */
static bool obey(Tools *tools, const SDL_KeyboardEvent *event)
{
    bool pressed = !event->repeat;
    switch (event->keysym.scancode) {
    case SDL_SCANCODE_F1:
        tools->shows_help ^= pressed;
        return true;
    case SDL_SCANCODE_F2:
        tools->console.open ^= pressed;
        tools->tweaks.typing = TYPING_NOTHING;
        return true;
    case SDL_SCANCODE_F3:
        tools->shows_overlay ^= pressed;
        return true;
    case SDL_SCANCODE_F4:
        tools->scripts.open ^= pressed;
        return true;
    case SDL_SCANCODE_F5:
        if (pressed && tools->stopped && key_has_ctrl(event->keysym)) {
            go_on(tools, STEP_OUT);
        } else if (pressed) {
            toggle_pause(tools);
        }
        return true;
    case SDL_SCANCODE_F9:
        tools->tweaks.open ^= pressed;
        tools->tweaks.typing = TYPING_NOTHING;
        return true;
    case SDL_SCANCODE_F10:
        take_step(tools, event->keysym);
        return true;
    case SDL_SCANCODE_F11:
        tools->pace = (tools->pace + pressed) % PACE_COUNT;
        return true;
    default:
        return false;
    }
}

static bool is_function_key(const SDL_Event *event)
{
    return event->type == SDL_KEYDOWN && event->key.keysym.scancode >= SDL_SCANCODE_F1 &&
           event->key.keysym.scancode <= SDL_SCANCODE_F12;
}

static bool route(Tools *tools, const SDL_Event *event)
{
    if (is_function_key(event)) {
        return obey(tools, &event->key);
    }
    if (tools->console.open && !tools->tweaks.typing) {
        return console_handle_event(&tools->console, &tools->bench, event);
    }
    return tools->tweaks.open && tweaks_handle_event(&tools->tweaks, &tools->bench, event);
}

bool tools_handle_event(Tools *tools, const SDL_Event *event)
{
    ui_handle_event(&tools->bench.ui, event);
    bool taken = !tools->bench.session->options->packed && route(tools, event);
    if (taken) {
        follow_needs(tools);
    }
    return taken;
}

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

/* NULL if there is none, or no longer. */
static Actor *picked_actor(const Tools *tools)
{
    Game *game = tools->bench.game;
    return tools->picked_map == game->world.map ? actors_by_id(game, tools->picked) : NULL;
}

static void pick_actor(Tools *tools)
{
    Workbench *bench = &tools->bench;
    Actor *actor = overlay_pick(bench);
    tools->picked = actor ? actor->id : 0;
    tools->picked_map = actor ? bench->game->world.map : NULL;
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
        tools->picked_map = NULL;
    }
    if (bench->ui.clicked) {
        pick_actor(tools);
    }
}

static void draw(Tools *tools)
{
    Workbench *bench = &tools->bench;
    Ui *ui = &bench->ui;
    Box whole = ui_begin(ui);
    Box room = whole;
    /* In the middle of a frame the world may be half changed, so it is left alone. */
    bool looks_at_world = is_any_open(tools) && !tools->stopped;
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
    if (!bench->session->options->packed) {
        notices_draw_news(&bench->notices, ui, &room);
    }
    if (tools->shows_help) {
        help_draw(ui, whole);
    }
    ui_end(ui);
    follow_needs(tools);
}

void tools_draw(Tools *tools)
{
    debugger_detach(tools->bench.game);
    draw(tools);
}

/* What the window's own loop must still hear of, once the frame is over. */
typedef struct Postponed {
    SDL_Event *events;
    int count, capacity;
} Postponed;

static void handle_while_stopped(Tools *tools, const SDL_Event *event, Postponed *postponed)
{
    if (tools_handle_event(tools, event)) {
        return;
    }
    if (is_function_key(event)) {
        workbench_refuse(&tools->bench, "No rewind or reload in the middle of a frame; F5 goes on");
    } else if (event->type == SDL_QUIT || event->type == SDL_KEYUP ||
               (event->type >= SDL_CONTROLLERAXISMOTION &&
                event->type <= SDL_CONTROLLERDEVICEREMOVED)) {
        postponed->events = memory_reserve(postponed->events, &postponed->capacity,
                                           postponed->count + 1, sizeof *event);
        postponed->events[postponed->count++] = *event;
    }
    if (event->type == SDL_QUIT) {
        tools->bench.debugger.count = 0;
        go_on(tools, STEP_NONE);
    }
}

/* The window's loop is further up the stack, so this one stands in for it. */
static void wait_while_stopped(void *context, const Stop *stop)
{
    Tools *tools = context;
    Workbench *bench = &tools->bench;
    Window *window = bench->ui.window;
    Postponed postponed = {0};
    bench->scope = (Scope){stop->task, stop->level};
    workbench_print(bench, stop->reason.text);
    for (tools->stopped = tools->was_stopped = true; tools->stopped;) {
        window_draw(window, &bench->session->scene.canvas);
        draw(tools);
        window_present(window);
        fflush(stdout);
        SDL_WaitEventTimeout(NULL, STOPPED_REDRAW_MILLISECONDS);
        for (SDL_Event event; tools->stopped && SDL_PollEvent(&event);) {
            handle_while_stopped(tools, &event, &postponed);
        }
    }
    bench->scope = (Scope){0};
    SDL_PeepEvents(postponed.events, postponed.count, SDL_ADDEVENT, 0, 0);
    free(postponed.events);
}

static void follow_news(Tools *tools)
{
    Workbench *bench = &tools->bench;
    const char *news = live_take_news(tools->live);
    if (news) {
        notices_add_news(&bench->notices, news, COLOR_GOOD);
    }
    if (tools->reloads != live_reload_count(tools->live)) {
        tools->reloads = live_reload_count(tools->live);
        notices_dismiss(&bench->notices);
        source_close(&tools->scripts.source);
    }
    if (bench->debugger.ran_out) {
        bench->debugger.ran_out = false;
        bench->session->paused = true;
        workbench_announce(bench, "The script has ended");
    }
}

int tools_steps(Tools *tools, int due)
{
    follow_news(tools);
    debugger_attach(&tools->bench.debugger, tools->bench.game);
    int asked = tools->asked_frames;
    due = tools->was_stopped ? min_int(due, 1) : due;
    tools->asked_frames = 0;
    tools->was_stopped = false;
    if (tools->bench.session->paused) {
        return asked;
    }
    if (tools->pace == PACE_SLOW) {
        due += tools->slow_frames;
        tools->slow_frames = due % SPEED_FACTOR;
        return due / SPEED_FACTOR;
    }
    return tools->pace == PACE_FAST ? due * SPEED_FACTOR : due;
}

Tools *tools_open(Session *session, Window *window, Live *live)
{
    Tools *tools = memory_new(1, sizeof *tools);
    Workbench *bench = &tools->bench;
    bench->session = session;
    bench->game = session->game;
    bench->ui.window = window;
    bench->debugger = (Debugger){.on_stop = wait_while_stopped, .context = tools};
    tools->live = live;
    tools->usual_reporter = session->library->reporter;
    session->library->reporter = (Reporter){workbench_report, bench};
    if (session->library->error_count > 0) {
        notices_add_error(&bench->notices, session->library->first_error.text);
    }
    return tools;
}

void tools_close(Tools *tools)
{
    if (!tools) {
        return;
    }
    tools->bench.session->library->reporter = tools->usual_reporter;
    path_list_free(&tools->console.history);
    free(tools->tweaks.rows);
    script_view_free(&tools->scripts);
    workbench_free(&tools->bench);
    free(tools);
}
