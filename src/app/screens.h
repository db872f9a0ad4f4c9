// The screens that anything may open. Each function pushes one on to the shell's stack.
#ifndef FEELKIT_APP_SCREENS_H
#define FEELKIT_APP_SCREENS_H

#include "app/session.h"

// Plays the session, which must outlive the screen, with a pause menu and a goal screen.
void play_screen_open(Session *session);

void pause_screen_open(Session *session);
void goal_screen_open(Session *session);

// Choosing a control scheme, and rebinding it.
void rebind_screen_open(Shell *shell);

// ui_menu() with the menus' sounds. `focused` is the caller's to keep, and starts at 0.
int screen_menu(Shell *shell, UiRect area, const UiItem *items, int count, int *focused);

// The row of prompts at the foot of a menu.
void screen_menu_prompts(Shell *shell, UiRect area, const char *back);

// Whether the player has asked to go back, with its sound.
bool screen_goes_back(Shell *shell);

#endif
