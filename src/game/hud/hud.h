// The HUD: coins, time, the medal within reach, the feel's name, the keys, signs and errors.
#ifndef FEELKIT_GAME_HUD_HUD_H
#define FEELKIT_GAME_HUD_HUD_H

#include "game/campaign/level_info.h"
#include "game/campaign/time_trial.h"
#include "game/hud/sign_placement.h"
#include "render/view.h"
#include "ui/ui.h"
#include "workbench/tuning.h"

// Any of the texts may be NULL.
typedef struct Hud {
    SDL_Rect viewport;             // the game's
    const Tuning *tuning;          // or NULL, to leave out the feel's name and the hint
    SignPlacement *sign_placement; // kept between frames
    bool hidden;                   // shows only signs, the status and errors
    bool feel_is_new;              // shows the feel's name even so
    const char *status;            // such as "Slow motion"
    UiPrompt status_prompt;        // the key that ends it, or zeros
    double idle_seconds;           // since the player last moved or jumped
    double goal_time;              // the time to show once the goal is reached
    const char *error;             // shown in a banner instead of the hint
    // Set only while one of the game's levels is played with no tool open. The HUD then follows the
    // medals, and shows the feel's name and the keys only when they are of use.
    const TimeTrial *time_trial;
    const LevelInfo *level_info;
} Hud;

// Whether anything at the bottom of the screen would hide the hero.
bool hud_has_thin_floor(const Level *level);

// Draws, out of sight, the texts that the level will show, so that a graphics card has them before
// play.
void hud_prepare(Ui *ui, const Sim *sim, const Hud *hud);

// Call after view_draw(), between ui_begin() and ui_end(). Returns the area that the HUD leaves
// free.
UiRect hud_draw(Ui *ui, const View *view, const Sim *sim, const Hud *hud);

#endif
