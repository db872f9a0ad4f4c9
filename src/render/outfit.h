// What the hero wears: a coat, which recolours the fur and the scarf, and a trail of particles.
#ifndef FEELKIT_RENDER_OUTFIT_H
#define FEELKIT_RENDER_OUTFIT_H

#include "render/particles.h"

typedef enum Coat {
    COAT_RED,
    COAT_ARCTIC,
    COAT_BLOSSOM,
    COAT_MIDNIGHT,
    COAT_STARLIGHT,
    COAT_GOLDEN,
    COAT_COUNT
} Coat;

typedef enum Trail {
    TRAIL_NONE,
    TRAIL_LEAVES,
    TRAIL_STARDUST,
    TRAIL_EMBERS,
    TRAIL_RAINBOW,
    TRAIL_COUNT
} Trail;

// All zeros is the usual look.
typedef struct Outfit {
    Coat coat;
    Trail trail;
} Outfit;

// Recolours a hero's atlas that has just been loaded. Only the shipped fox's colours change, so a
// user's own hero keeps its look.
void outfit_apply_coat(Atlas *hero, Coat coat);

// Call after each tick. `clock` is the DrawContext's.
void outfit_emit_trail(Trail trail, Particles *particles, const Sim *sim, double clock);

// The colour of the trail's particle with this number.
SDL_Color outfit_trail_colour(Trail trail, guint index);

#endif
