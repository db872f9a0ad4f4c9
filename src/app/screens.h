// The screens that anything may open. An `open` pushes one on to the shell's stack, and a `go`
// leaves all the others for it.
#ifndef FEELKIT_APP_SCREENS_H
#define FEELKIT_APP_SCREENS_H

#include "app/session.h"
#include "app/setup.h"

void title_screen_go(Shell *shell);
// It starts at the level that was left, or with NULL where the game would carry on.
void levels_screen_go(Shell *shell, const Level *from);
void ending_screen_go(Shell *shell);

// To a level, or to the editor in it. One that does not load is a toast, and nothing is left.
void play_go(Shell *shell, const char *path, bool edit);
// Loads a level with the feel that the player would get. Clear the setup even after an error.
bool play_load(Setup *setup, const Shell *shell, const char *path, GError **error);
// The feel for every level, from the command line or the options; or NULL.
const char *play_chosen_feel(const Shell *shell);
// A session of the game proper, with the workbench and live files. The setup must outlive it.
Session *play_create_session(Shell *shell, const Setup *setup, bool record, GError **error);
// Opens the editor over the play screen.
void play_edit(Session *session);

// Plays the session, which must have the workbench and outlive the screen, with a pause menu and a
// goal screen.
void play_screen_open(Session *session);
// The same, but it takes the session and the setup that it was made from.
void play_screen_adopt(Session *session, Setup *setup);

void pause_screen_open(Session *session);
void goal_screen_open(Session *session);

// `session` takes a newly chosen feel, and may be NULL.
void options_screen_open(Shell *shell, Session *session);

// Choosing a control scheme, and rebinding it.
void rebind_screen_open(Shell *shell);

// ui_menu() with the menus' sounds. `focused` is the caller's to keep, and starts at 0.
int screen_menu(Shell *shell, UiRect area, const UiItem *items, int count, int *focused);

// The row of prompts at the foot of a menu.
void screen_menu_prompts(Shell *shell, UiRect area, const char *back);

// The same two in the game's own look.
SkinChoice screen_choose(Shell *shell, UiRect area, const SkinItem *items, int count, int *focused);
void screen_prompts(Shell *shell, const char *back);

// A ScreenKind's `event`, which opens a level that is dropped on the window.
bool screen_take_drop(Screen *screen, const SDL_Event *event);

// Whether the player has asked to go back, with its sound.
bool screen_goes_back(Shell *shell);

#endif
