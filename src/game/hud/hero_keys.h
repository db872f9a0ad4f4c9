// The keys that do something for the hero as they are now, for signs and lists of keys.
#ifndef FEELKIT_GAME_HUD_HERO_KEYS_H
#define FEELKIT_GAME_HUD_HERO_KEYS_H

#include "level/sign.h"
#include "sim/feel_moves.h"
#include "sim/sim.h"
#include "ui/ui.h"

enum { HERO_KEYS_MAX = FEEL_MOVE_COUNT + 2 };

// Fills in a prompt for running, for jumping and for each other move that the hero has. Without
// `all`, only moves with a button of their own are listed. Returns how many there are.
int hero_keys_list(const Input *input, const Sim *sim, bool all, UiPrompt prompts[HERO_KEYS_MAX]);

// Whether the hero has the move that the sign is about.
bool hero_keys_can_follow_sign(const Sim *sim, const Sign *sign);

#endif
