// The living picture behind a menu: a level from assets/scenes, with the fox running about in it.
#ifndef FEELKIT_GAME_MENU_BACKGROUND_H
#define FEELKIT_GAME_MENU_BACKGROUND_H

#include "app/app.h"
#include "app/timestep.h"
#include "render/view.h"

// Set the first and zero the rest to start.
typedef struct MenuBackground {
    const char *name;
    bool load_attempted; // to load it
    Level *level;
    Sim *sim;
    View *view;
    Timestep timestep;
    double target_x; // where the fox is heading, in tiles from the middle
} MenuBackground;

void menu_background_clear(MenuBackground *background);

// Moves it on by this frame's time, and fills the window. It loads when first drawn; a failure is a
// toast and a plain background. `theme` is NULL for the scene's own.
void menu_background_draw(MenuBackground *background, App *app, const char *theme);

// Puts the mark under that place on the screen, in the Ui's units.
void menu_background_set_target(MenuBackground *background, const App *app, double x);

#endif
