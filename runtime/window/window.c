#include "runtime/window/window.h"

bool window_open(Window *window, const char *title, Point screen, Error *error)
{
    *window = (Window){0};
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0 ||
        SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0) {
        return fail(error,
                    "there is no display to open a window on; use --headless to run without one");
    }
    window->handle = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      3 * screen.x, 3 * screen.y, SDL_WINDOW_RESIZABLE);
    window->renderer = window->handle ? SDL_CreateRenderer(window->handle, -1, 0) : NULL;
    window->frame = window->renderer
                        ? SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_XRGB8888,
                                            SDL_TEXTUREACCESS_STREAMING, screen.x, screen.y)
                        : NULL;
    return window->frame || fail(error, "cannot open a window: %s", SDL_GetError());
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

void window_draw(Window *window, const Canvas *canvas)
{
    SDL_GetRendererOutputSize(window->renderer, &window->size.x, &window->size.y);
    int scale =
        max_int(1, min_int(window->size.x / canvas->width, window->size.y / canvas->height));
    SDL_Rect area = {(window->size.x - scale * canvas->width) / 2,
                     (window->size.y - scale * canvas->height) / 2, scale * canvas->width,
                     scale * canvas->height};
    window->game_area = box_at(area.x, area.y, area.w, area.h);
    SDL_UpdateTexture(window->frame, NULL, canvas->pixels,
                      canvas->width * (int)sizeof *canvas->pixels);
    SDL_SetRenderDrawColor(window->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(window->renderer);
    SDL_RenderCopy(window->renderer, window->frame, NULL, &area);
}

void window_present(Window *window)
{
    SDL_RenderPresent(window->renderer);
}
