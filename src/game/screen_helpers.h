// Menu sounds, prompts and file drops, which several screens share.
#ifndef FEELKIT_GAME_SCREEN_HELPERS_H
#define FEELKIT_GAME_SCREEN_HELPERS_H

#include "app/app.h"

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
