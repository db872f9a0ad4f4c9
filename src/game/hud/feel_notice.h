// The card that describes a feel for a few seconds after it has been chosen, with the moves that it
// borrows from the level or lacks.
#ifndef FEELKIT_GAME_HUD_FEEL_NOTICE_H
#define FEELKIT_GAME_HUD_FEEL_NOTICE_H

#include "app/app.h"
#include "workbench/tuning.h"

// Start with all zeros.
typedef struct FeelNotice {
    const char *name; // interned
    double seconds_left;
} FeelNotice;

// Call once a frame. Returns whether the card is showing.
bool feel_notice_update(FeelNotice *notice, App *app, const Tuning *tuning);

// Draws the card in the top right corner of the area.
void feel_notice_draw(Ui *ui, UiRect area, const Tuning *tuning);

#endif
