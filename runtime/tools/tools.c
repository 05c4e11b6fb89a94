#include "runtime/tools/tools.h"

#include <stdlib.h>

#include "runtime/tools/tools_state.h"

enum { STOPPED_REDRAW_MILLISECONDS = 100 };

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
    bool points = tools_are_open(tools) || tools->stopped || tools->bench.notices.error_count > 0;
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

static void draw(Tools *tools)
{
    tools_view_draw(tools);
    follow_needs(tools);
}

void tools_tell_player(Tools *tools, const char *text)
{
    report_on_terminal(nullptr, SEVERITY_WARNING, text);
    notices_add_news(&tools->bench.notices, text, COLOR_WARNING);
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
    Postponed postponed = {};
    bench->scope = (Scope){stop->task, stop->level};
    workbench_print(bench, stop->reason.text);
    for (tools->stopped = tools->was_stopped = true; tools->stopped;) {
        window_draw(window, &bench->session->scene.canvas);
        draw(tools);
        window_present(window);
        fflush(stdout);
        SDL_WaitEventTimeout(nullptr, STOPPED_REDRAW_MILLISECONDS);
        for (SDL_Event event; tools->stopped && SDL_PollEvent(&event);) {
            handle_while_stopped(tools, &event, &postponed);
        }
    }
    bench->scope = (Scope){};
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
