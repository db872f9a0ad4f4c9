// The screens that anything may open. An `open` pushes one on to the app's stack, and a `go`
// leaves all the others for it.
#ifndef FEELKIT_GAME_SCREENS_H
#define FEELKIT_GAME_SCREENS_H

#include "game/launch_config.h"
#include "game/session.h"

void title_screen_enter(App *app);
// It starts at the level that was left, or with NULL where the game would carry on.
void level_select_screen_enter(App *app, const Level *from);
void ending_screen_enter(App *app);

// To a level, or to the editor in it. One that does not load is a toast, and nothing is left.
void play_launch(App *app, const char *path, bool edit);
// Loads a level with the feel that the player would get. Clear the config even after an error.
bool play_load(LaunchConfig *config, const App *app, const char *path, GError **error);
// The feel for every level, from the command line or the options; or NULL.
const char *play_chosen_feel(const App *app);
// A session of the game proper, with the workbench and live files. The config must outlive it.
Session *play_create_session(App *app, const LaunchConfig *config, bool record, GError **error);
// Opens the editor over the play screen.
void play_open_editor(Session *session);

// Plays the session, which must have the workbench and outlive the screen, with a pause menu and a
// goal screen.
void play_screen_open(Session *session);
// The same, but it takes the session and the config that it was made from.
void play_screen_open_owned(Session *session, LaunchConfig *config);

void pause_screen_open(Session *session);
void goal_screen_open(Session *session);

// `session` takes a newly chosen feel, and may be NULL.
void options_screen_open(App *app, Session *session);

// Choosing a control scheme, and rebinding it.
void controls_screen_open(App *app);

// ui_menu() with the menus' sounds. `focused` is the caller's to keep, and starts at 0.
int screen_menu(App *app, UiRect area, const UiMenuItem *items, int count, int *focused);

// The row of prompts at the foot of a menu.
void screen_menu_prompts(App *app, UiRect area, const char *back);

// The same two in the game's own look.
SkinMenuResult screen_skin_menu(App *app, UiRect area, const SkinMenuItem *items, int count,
                                int *focused);
void screen_skin_prompts(App *app, const char *back);

// A ScreenType's `event`, which opens a level that is dropped on the window.
bool screen_handle_file_drop(Screen *screen, const SDL_Event *event);

// Whether the player has asked to go back, with its sound.
bool screen_back_pressed(App *app);

#endif
