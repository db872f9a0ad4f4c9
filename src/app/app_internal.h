// Functions that only the files of app/ call.
#ifndef FEELKIT_APP_APP_INTERNAL_H
#define FEELKIT_APP_APP_INTERNAL_H

#include "app/app.h"

// screen_stack.c
typedef struct ScreenStack ScreenStack;
ScreenStack *screen_stack_create(const ScreenType *const *screen_types);
void screen_stack_destroy(ScreenStack *stack);
// Closes every screen at the end of this frame, without calling `may_quit`.
void screen_stack_force_quit(ScreenStack *stack);
bool screen_stack_reload_changed(ScreenStack *stack);
// Runs the screen and draws the iris over it. Returns whether anything is animating.
bool screen_stack_run_frame(ScreenStack *stack, Screen *screen);
// Removes the closed screens, and opens the next one if the iris has closed.
void screen_stack_end_frame(App *app);

// reload_scheme_sounds.c
typedef struct HotReload HotReload;
HotReload *hot_reload_create(const Audio *audio);
void hot_reload_destroy(HotReload *reload);
// Reloads the changed files of the app and of every screen. Returns whether there were any.
bool hot_reload_poll(App *app);

// debug_log.c
DebugLog debug_log_create(void);
void debug_log_clear(DebugLog *log);
void debug_log_event(App *app, const SDL_Event *event);
// Prints the lines from before this frame.
void debug_log_flush(DebugLog *log);

// active_scheme.c
// The scheme from the command line, else the one in the options, else the default.
SchemeFile *app_load_initial_scheme(const App *app, GError **error);
// Takes the file and switches to it, without saving the choice.
void app_set_scheme(App *app, SchemeFile *file);
void app_use_next_scheme(App *app);

#endif
