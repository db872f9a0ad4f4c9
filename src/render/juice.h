// Turns the simulation's events into effects, scaled by the feel's [juice] values. A value of zero
// turns its effect off.
#ifndef FEELKIT_RENDER_JUICE_H
#define FEELKIT_RENDER_JUICE_H

#include "render/particles.h"
#include "render/view.h"

enum { JUICE_AFTERIMAGES = 8 };

// A value that starts at `strength` and decays to zero.
typedef struct Pulse {
    double strength, start_time;
} Pulse;

// An after-image of a dash.
typedef struct Afterimage {
    ViewGhost ghost;
    double spawn_time;
} Afterimage;

// A zeroed struct has no effects. Times use DrawContext.clock.
typedef struct Juice {
    Particles particles;
    Afterimage afterimages[JUICE_AFTERIMAGES];
    guint afterimages_added;
    Pulse stretch, shake, flash;
    ViewFeedback feedback;
    double emit_accumulator; // the part of a particle that is due but not yet made
    int random_index;        // random numbers used
} Juice;

typedef struct JuiceTick {
    const Sim *sim;
    Vec feet; // as drawn
    SDL_Color dust;
    double clock;
    const EffectList *effects; // or NULL
} JuiceTick;

void juice_tick(Juice *juice, const JuiceTick *tick);

double juice_stretch(const Juice *juice, double clock);
Vec juice_shake(const Juice *juice, double clock);
double juice_flash(const Juice *juice, double clock);
// An after-image at that time. Its tint is transparent once it has faded.
ViewGhost juice_afterimage(const Juice *juice, int index, double clock);

#endif
