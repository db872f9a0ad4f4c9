// What the app's own files share.
#ifndef FEELKIT_APP_APP_INTERNAL_H
#define FEELKIT_APP_APP_INTERNAL_H

#include "app/app.h"

Screen *app_top_screen(const App *app); // or NULL
void app_remove_closed_screens(App *app);
// Draws the iris over the frame.
void app_draw_iris(App *app);
// Ends the journey if the iris has shut.
void app_finish_transition(App *app);
void app_cancel_transition(App *app);
void app_flush_log(App *app);

// The one asked for, else the remembered one, else the default.
SchemeFile *app_load_first_scheme(const App *app, GError **error);
void app_use_next_scheme(App *app);
bool app_watch_scheme(App *app);

#endif
