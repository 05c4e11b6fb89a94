/* The window: shows a canvas at a whole multiple of its size, with the tools over it. */
#ifndef RMRUN_RUNTIME_WINDOW_WINDOW_H
#define RMRUN_RUNTIME_WINDOW_WINDOW_H
#include <SDL.h>

#include "events/library.h"
#include "pictures/canvas.h"

typedef struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Texture *frame;
    Point size;    /* Of the whole window, in real pixels. */
    Box game_area; /* Where the last canvas went. */
    /* The player's settings, as last applied. */
    bool fullscreen;
    int scale_setting;
} Window;

/* Release with window_close, whatever the result. */
bool window_open(Window *window, Library *library, Error *error);
void window_close(Window *window);
/* Applies the player's settings that have changed. */
void window_follow_settings(Window *window, Library *library);
/* Keeps, for the next run, the scale that the player has dragged the window to. */
void window_remember_scale(const Window *window, Library *library);
/* More may be drawn with `renderer` before window_present. */
void window_draw(Window *window, const Canvas *canvas);
void window_present(Window *window);

#endif
