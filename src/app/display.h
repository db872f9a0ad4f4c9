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

void display_set_title(const Display *display, const char *title);

// Waits until the next frame is due, which takes no time if vsync has already seen to it.
void display_wait(Display *display);

bool display_is_full_screen(const Display *display);
bool display_is_hidden(const Display *display);

// Saves what has been drawn and not yet presented.
bool display_save_png(const Display *display, const char *path, GError **error);

#endif
