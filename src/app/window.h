// The window and its renderer, and frame pacing.
#ifndef FEELKIT_APP_WINDOW_H
#define FEELKIT_APP_WINDOW_H

#include <SDL.h>

#include "base/error.h"

typedef struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    bool paced; // frames are shown at the display's rate, rather than as fast as possible
    bool vsync;
    gint64 next_frame_us;
} Window;

// Starts SDL's video and shows the window. Call window_close() even after an error.
bool window_open(Window *window, bool paced, bool full_screen, GError **error);
// Also shuts SDL down.
void window_close(Window *window);

// The step of window_open() that makes the hidden window and its renderer. On X11 that is the
// software renderer, unless `try_gpu` is set and OpenGL turns out not to be emulated, or the user
// has named one in SDL_RENDER_DRIVER. After a failure, SDL_GetError() says why.
bool window_create_renderer(Window *window, bool full_screen, bool try_gpu);

// The size at which the window opens on a screen of this size: the multiple of 640x360 that
// is nearest to two thirds of it, and at least 1280x720 if that fits.
SDL_Point window_size_for_screen(int screen_width, int screen_height);

void window_set_title(const Window *window, const char *title);

// Waits until the next frame is due, which takes no time if vsync has already waited.
void window_wait(Window *window);

bool window_is_full_screen(const Window *window);
bool window_is_hidden(const Window *window);

// Saves what has been drawn and not yet presented.
bool window_save_png(const Window *window, const char *path, GError **error);

#endif
