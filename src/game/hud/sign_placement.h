// Chooses where a sign's text goes, so that it covers no hazard and never the hero. Units are
// tiles.
#ifndef FEELKIT_GAME_HUD_SIGN_PLACEMENT_H
#define FEELKIT_GAME_HUD_SIGN_PLACEMENT_H

#include "level/sign.h"
#include "sim/sim.h"

// Where the text was last put, so that it stays there while it can. Start with all zeros.
typedef struct SignPlacement {
    const Sign *sign; // only compared, since its level may have gone
    Vec offset;       // from the sign's foot to the middle of the text
} SignPlacement;

// Finds a box of that size inside `area`. Returns false if there is no clear place for it.
bool sign_placement_find(SignPlacement *placement, const Sim *sim, const Sign *sign, Vec size,
                         Box area, Box *box);

#endif
