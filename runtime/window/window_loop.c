#include "runtime/window/window_loop.h"

#include "base/system.h"
#include "events/flow/saves.h"
#include "events/flow/settings.h"
#include "events/messages/text.h"
#include "runtime/live/live.h"
#include "runtime/tools/tools.h"
#include "runtime/window/devices.h"
#include "runtime/window/pacer.h"
#include "runtime/window/speakers.h"

typedef struct Loop {
    Session *session;
    Window window;
    Devices devices;
    Speakers *speakers;
    Live *live;
    Tools *tools;
    Pacer pacer;
    bool in_recording; /* One whose saves stay in memory. */
    bool closed;
    bool warned; /* Of the save that is waiting. */
} Loop;

static bool is_alt_enter(const SDL_Event *event)
{
    const SDL_Keysym *key = &event->key.keysym;
    return event->type == SDL_KEYDOWN && (key->mod & KMOD_ALT) &&
           (key->scancode == SDL_SCANCODE_RETURN || key->scancode == SDL_SCANCODE_KP_ENTER);
}

/* The player may have been told that the game is saved, so he is warned before that is lost. */
static void close_or_warn(Loop *loop)
{
    static const char warning[] = "The game is saved when this scene ends. Close again to quit "
                                  "without saving.";
    loop->closed = session_finish_saving(loop->session) || loop->warned;
    if (!loop->closed) {
        loop->warned = true;
        tools_tell_player(loop->tools, text_translated(loop->session->game, warning));
    }
}

static void handle_event(Loop *loop, const SDL_Event *event)
{
    Session *session = loop->session;
    if (event->type == SDL_QUIT) {
        close_or_warn(loop);
        return;
    }
    if (is_alt_enter(event)) {
        if (!event->key.repeat) {
            settings_set(session->library, SETTING_FULLSCREEN,
                         cJSON_CreateBool(!loop->window.fullscreen));
        }
        return;
    }
    bool taken = tools_handle_event(loop->tools, event) || live_handle_event(loop->live, event);
    /* A key that was down before a tool opened must not stay down for ever. */
    if (!taken || event->type != SDL_KEYDOWN) {
        devices_handle_event(&loop->devices, &session->game->input, event);
    }
}

static void step(Loop *loop)
{
    Session *session = loop->session;
    bool typing = tools_have_keyboard(loop->tools);
    if (typing) {
        devices_drop_taps(&loop->devices);
    }
    Keys keys = devices_take_keys(&loop->devices, &session->game->input);
    session_step(session, typing ? 0 : keys);
    speakers_play_cues(loop->speakers, session->game);
    loop->warned &= saves_are_waiting(session->game);
    if (loop->in_recording && input_file_is_over(&session->input, session->input_place)) {
        loop->in_recording = false;
        tools_tell_player(loop->tools, "The recording has ended. Play on, but no save is kept.");
    }
}

/* One frame of the display, at whatever rate it is called. It never sleeps. */
static void run_frame(Loop *loop)
{
    Session *session = loop->session;
    loop->devices.dead_zone = settings_number(session->library, SETTING_DEAD_ZONE);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        handle_event(loop, &event);
    }
    live_poll(loop->live);
    int steps = tools_steps(loop->tools, pacer_take_steps(&loop->pacer, system_now()));
    for (; steps > 0 && !loop->closed && !session_is_over(session); steps--) {
        step(loop);
    }
    speakers_follow(loop->speakers, session->game);
    window_follow_settings(&loop->window, session->library);
    window_draw(&loop->window, session_draw(session));
    tools_draw(loop->tools);
    window_present(&loop->window);
    /* Whoever reads a trace from a pipe gets it as the game goes. */
    fflush(stdout);
}

static void play(Loop *loop)
{
    Session *session = loop->session;
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    loop->speakers = speakers_open();
    loop->live = live_open(session);
    loop->tools = tools_open(session, &loop->window, loop->live);
    speakers_play_cues(loop->speakers, session->game);
    loop->pacer.next = system_now();
    while (!loop->closed && !session_is_over(session)) {
        run_frame(loop);
        int64_t spare = loop->pacer.next - system_now();
        if (spare > 0) {
            system_sleep(spare);
        }
    }
    window_remember_scale(&loop->window, session->library);
    tools_close(loop->tools);
    live_close(loop->live);
    speakers_close(loop->speakers);
    devices_close(&loop->devices);
}

bool window_loop_run(Session *session, Error *error)
{
    Loop loop = {.session = session, .in_recording = !session->library->save_folder};
    if (window_open(&loop.window, session->library, error)) {
        play(&loop);
    }
    window_close(&loop.window);
    return !error->failed;
}
