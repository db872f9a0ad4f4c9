// What the shell's own files share.
#ifndef FEELKIT_APP_SHELL_PARTS_H
#define FEELKIT_APP_SHELL_PARTS_H

#include "app/shell.h"

Screen *shell_top(const Shell *shell); // or NULL
void shell_remove_closed(Shell *shell);
// Draws the iris over the frame.
void shell_draw_iris(Shell *shell);
// Ends the journey if the iris has shut.
void shell_arrive(Shell *shell);
void shell_forget_journey(Shell *shell);
void shell_flush_log(Shell *shell);

// The one asked for, else the remembered one, else the default.
SchemeFile *shell_load_first_scheme(const Shell *shell, GError **error);
void shell_use_next_scheme(Shell *shell);
bool shell_watch_scheme(Shell *shell);

#endif
