#include "runtime/window/window.h"

#include <SDL_opengl.h>
#include <string.h>

#include "events/flow/flow.h"
#include "events/flow/settings.h"

static int scale_within(Point room, Point screen)
{
    return min_int(room.x / screen.x, room.y / screen.y);
}

/* Never larger than the display, which may be another one than when the setting was made. */
static int chosen_scale(const Window *window, Point screen)
{
    enum { FRAME_HEIGHT = 40, AUTOMATIC_PERCENT = 85 };
    SDL_Rect desktop = {};
    int display = window->handle ? SDL_GetWindowDisplayIndex(window->handle) : 0;
    SDL_GetDisplayUsableBounds(max_int(display, 0), &desktop);
    Point room = {desktop.w, desktop.h - FRAME_HEIGHT};
    Point modest = {room.x * AUTOMATIC_PERCENT / 100, room.y * AUTOMATIC_PERCENT / 100};
    int scale = window->scale_setting ? window->scale_setting : scale_within(modest, screen);
    return max_int(1, min_int(scale, scale_within(room, screen)));
}

static void set_icon(const Window *window, Library *library, Error *error)
{
    int id = flow_load_icon(library, error);
    if (id) {
        const Image *icon = images_get(library->images, id);
        SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
            icon->pixels, icon->width, icon->height, 32, icon->width * (int)sizeof *icon->pixels,
            SDL_PIXELFORMAT_ARGB8888);
        SDL_SetWindowIcon(window->handle, surface);
        SDL_FreeSurface(surface);
    }
}

/* With no graphics card, Mesa still offers OpenGL, at several times the cost of a plain copy. */
static bool is_emulated(SDL_Renderer *renderer)
{
    SDL_RendererInfo info;
    SDL_GetRendererInfo(renderer, &info);
    if (strcmp(info.name, "opengl") != 0 || strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0) {
        return false;
    }
    union {
        void *address;
        const char *(APIENTRY *call)(GLenum name);
    } get_string = {SDL_GL_GetProcAddress("glGetString")};
    const char *name = get_string.address ? get_string.call(GL_RENDERER) : nullptr;
    return name && strstr(name, "llvmpipe");
}

static SDL_Renderer *open_renderer(SDL_Window *handle)
{
    SDL_Renderer *renderer = SDL_CreateRenderer(handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!renderer || !is_emulated(renderer)) {
        return renderer;
    }
    SDL_DestroyRenderer(renderer);
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return SDL_CreateRenderer(handle, -1, SDL_RENDERER_SOFTWARE);
}

static bool start_video(Error *error)
{
    /* SDL would turn SIGINT and SIGTERM into events, which a stuck game never reads. */
    SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_RENDER_SCALE_QUALITY, "nearest", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
#ifdef __linux__
    /* Wayland's library prints a complaint of its own where it cannot be running. */
    if (!SDL_getenv("XDG_RUNTIME_DIR") && !SDL_getenv("WAYLAND_DISPLAY")) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,kmsdrm");
    }
#endif
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0 ||
        strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0) {
        return fail(error,
                    "there is no display to open a window on; use --headless to run without one");
    }
    /* While text input is on, an input method may keep keys for itself. */
    SDL_StopTextInput();
    return true;
}

bool window_open(Window *window, Library *library, Error *error)
{
    *window = (Window){.scale_setting = settings_number(library, SETTING_WINDOW_SCALE)};
    if (!start_video(error)) {
        return false;
    }
    Point screen = library->project.screen;
    int scale = chosen_scale(window, screen);
    window->handle = SDL_CreateWindow(
        library->project.title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, scale * screen.x,
        scale * screen.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    window->renderer = window->handle ? open_renderer(window->handle) : nullptr;
    window->frame = window->renderer
                        ? SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_XRGB8888,
                                            SDL_TEXTUREACCESS_STREAMING, screen.x, screen.y)
                        : nullptr;
    if (!window->frame) {
        return fail(error, "cannot open a window: %s", SDL_GetError());
    }
    set_icon(window, library, error);
    window_follow_settings(window, library);
    SDL_ShowWindow(window->handle);
    return !error->failed;
}

void window_close(Window *window)
{
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_Quit();
}

void window_follow_settings(Window *window, Library *library)
{
    bool fullscreen = cJSON_IsTrue(settings_get(library, SETTING_FULLSCREEN));
    if (fullscreen != window->fullscreen) {
        window->fullscreen = fullscreen;
        SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        SDL_ShowCursor(fullscreen ? SDL_DISABLE : SDL_ENABLE);
    }
    int scale_setting = settings_number(library, SETTING_WINDOW_SCALE);
    if (scale_setting != window->scale_setting && !fullscreen) {
        window->scale_setting = scale_setting;
        Point screen = library->project.screen;
        int scale = chosen_scale(window, screen);
        SDL_SetWindowSize(window->handle, scale * screen.x, scale * screen.y);
    }
}

void window_remember_scale(const Window *window, Library *library)
{
    Point size;
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    int scale = max_int(1, scale_within(size, library->project.screen));
    if (!window->fullscreen && scale != chosen_scale(window, library->project.screen)) {
        settings_set_number(library, SETTING_WINDOW_SCALE, scale);
    }
}

/* Only a window that is smaller than the canvas gets a scale that is not whole. */
static Point shown_size(Point room, Point canvas)
{
    int scale = scale_within(room, canvas);
    if (scale > 0) {
        return (Point){scale * canvas.x, scale * canvas.y};
    }
    return (Point){min_int(room.x, room.y * canvas.x / canvas.y),
                   min_int(room.y, room.x * canvas.y / canvas.x)};
}

void window_draw(Window *window, const Canvas *canvas)
{
    SDL_GetRendererOutputSize(window->renderer, &window->size.x, &window->size.y);
    Point room = window->size;
    Point shown = shown_size(room, (Point){canvas->width, canvas->height});
    SDL_Rect area = {(room.x - shown.x) / 2, (room.y - shown.y) / 2, shown.x, shown.y};
    window->game_area = box_at(area.x, area.y, area.w, area.h);
    SDL_UpdateTexture(window->frame, nullptr, canvas->pixels,
                      canvas->width * (int)sizeof *canvas->pixels);
    SDL_SetRenderDrawColor(window->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(window->renderer);
    SDL_RenderCopy(window->renderer, window->frame, nullptr, &area);
}

void window_present(Window *window)
{
    SDL_RenderPresent(window->renderer);
}
