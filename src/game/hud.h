// The HUD: coins, time, the feel's name, a hint, signs and errors.
#ifndef FEELKIT_GAME_HUD_H
#define FEELKIT_GAME_HUD_H

#include "render/view.h"
#include "ui/ui.h"

// Any of the texts may be NULL.
typedef struct Hud {
    SDL_Rect viewport; // the game's
    const char *feel_name;
    bool unsaved;       // marks the feel's name
    bool hint;          // shows the controls
    const char *status; // such as "Slow motion"
    double goal_time;   // the time to show once the goal is reached
    const char *error;  // shown in a banner instead of the hint
} Hud;

// Whether anything at the bottom of the screen would hide the hero.
bool hud_has_thin_floor(const Level *level);

// Call after view_draw(), between ui_begin() and ui_end(). Returns the area that the HUD leaves
// free.
UiRect hud_draw(Ui *ui, const View *view, const Sim *sim, const Hud *hud);

#endif
