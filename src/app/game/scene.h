// The living picture behind a menu: a level from assets/scenes, with the fox running about in it.
#ifndef FEELKIT_APP_GAME_SCENE_H
#define FEELKIT_APP_GAME_SCENE_H

#include "app/clock.h"
#include "app/shell.h"
#include "view/view.h"

// Set the first and zero the rest to start.
typedef struct Scene {
    const char *name;
    bool tried; // to load it
    Level *level;
    Sim *sim;
    View *view;
    Clock clock;
    double mark; // where the fox is heading, in tiles from the middle
} Scene;

void scene_clear(Scene *scene);

// Moves it on by this frame's time, and fills the window. It loads when first drawn; a failure is a
// toast and a plain background. `theme` is NULL for the scene's own.
void scene_draw(Scene *scene, Shell *shell, const char *theme);

// Puts the mark under that place on the screen, in the Ui's units.
void scene_mark_under(Scene *scene, const Shell *shell, double x);

#endif
