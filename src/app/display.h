// The window and its renderer, and the pace at which frames are shown.
#ifndef FEELKIT_APP_DISPLAY_H
#define FEELKIT_APP_DISPLAY_H

#include <SDL.h>

#include "base/problem.h"

typedef struct Display {
    SDL_Window *window;
    SDL_Renderer *renderer;
    bool paced, vsync;
    gint64 frame_due; // microseconds
} Display;

// Starts SDL's video. Unless `paced`, frames are shown without waiting. Close it after an error
// too.
bool display_open(Display *display, bool paced, bool full_screen, GError **error);
// Ends SDL altogether.
void display_close(Display *display);

// The step of display_open() that makes the hidden window and its renderer. On X11 that is the
// software renderer, unless `try_gpu` is set and OpenGL turns out not to be emulated, or the user
// has named one in SDL_RENDER_DRIVER. After a failure, SDL_GetError() says why.
bool display_create_window(Display *display, bool full_screen, bool try_gpu);

// The size at which the window opens on a screen with this much room: the multiple of 640x360 that
// is nearest to two thirds of it, and at least 1280x720 if that fits.
SDL_Point display_window_size(int screen_width, int screen_height);

void display_set_title(const Display *display, const char *title);

// Waits until the next frame is due, which takes no time if vsync has already seen to it.
void display_wait(Display *display);

bool display_is_full_screen(const Display *display);
bool display_is_hidden(const Display *display);

// Saves what has been drawn and not yet presented.
bool display_save_png(const Display *display, const char *path, GError **error);

#endif
