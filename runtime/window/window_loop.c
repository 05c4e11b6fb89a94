#include "runtime/window/window_loop.h"

#include "base/system.h"
#include "runtime/live/live.h"
#include "runtime/tools/tools.h"

static Keys read_keyboard(void)
{
    static const SDL_Scancode codes[] = {SDL_SCANCODE_LEFT,  SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,
                                         SDL_SCANCODE_DOWN,  SDL_SCANCODE_Z,     SDL_SCANCODE_X,
                                         SDL_SCANCODE_LSHIFT};
    Keys keys = 0;
    for (int key = 0; key < COUNT_OF(codes); key++) {
        keys |= (Keys)SDL_GetKeyboardState(NULL)[codes[key]] << key;
    }
    return keys;
}

bool window_loop_run(Session *session, Error *error)
{
    Window window;
    const Project *project = &session->library->project;
    bool open = window_open(&window, project->title, project->screen, error);
    Live *live = open ? live_open(session) : NULL;
    Tools *tools = open ? tools_open(session, &window, live) : NULL;
    for (int64_t next = system_now(); open && !session_is_over(session); next += 1000000000 / 60) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT) {
                open = false;
            }
            if (!tools_handle_event(tools, &event)) {
                live_handle_event(live, &event);
            }
        }
        live_poll(live);
        for (int steps = tools_steps(tools, 1); steps > 0 && !session_is_over(session); steps--) {
            session_step(session, tools_have_keyboard(tools) ? 0 : read_keyboard());
        }
        window_draw(&window, session_draw(session));
        tools_draw(tools);
        window_present(&window);
        if (next > system_now()) {
            system_sleep(next - system_now());
        }
    }
    tools_close(tools);
    live_close(live);
    window_close(&window);
    return !error->failed;
}
