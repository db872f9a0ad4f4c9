// The animated background of a menu: a level from assets/scenes, with the fox running in it.
#ifndef FEELKIT_GAME_MENUS_MENU_BACKGROUND_H
#define FEELKIT_GAME_MENUS_MENU_BACKGROUND_H

#include "app/app.h"
#include "app/timestep.h"
#include "game/campaign/rewards.h"
#include "render/view.h"

// Set `name` and zero the other fields.
typedef struct MenuBackground {
    const char *name;
    bool load_attempted;
    Level *level;
    Sim *sim;
    View *view;
    Timestep timestep;
    double target_x;            // where the fox is heading, in tiles from the middle
    bool stays_grounded;        // it does not jump, because the menu is just over its head
    const Reward *tried_reward; // what it wears instead of the player's choice, or NULL
} MenuBackground;

void menu_background_clear(MenuBackground *background);

// Advances it by this frame's time and fills the window. The first call loads it; if that fails, it
// shows a toast and a plain colour. `theme` is NULL for the scene's own.
void menu_background_draw(MenuBackground *background, App *app, const char *theme);

// Makes the fox run to this x on the screen, in the Ui's units.
void menu_background_set_target(MenuBackground *background, const App *app, double x);

#endif
