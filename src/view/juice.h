// Turns the simulation's events into effects, by the feel's [juice] values. Each effect grows from
// nothing as its value grows from zero.
#ifndef FEELKIT_VIEW_JUICE_H
#define FEELKIT_VIEW_JUICE_H

#include "view/particles.h"
#include "view/view.h"

enum { JUICE_ECHOES = 8 };

// Something that starts at a strength and dies away.
typedef struct Pulse {
    double strength, started;
} Pulse;

// An after-image of a dash.
typedef struct Echo {
    ViewGhost ghost;
    double born;
} Echo;

// Zero is "no effects". Times are by the stage's clock.
typedef struct Juice {
    Particles particles;
    Echo echoes[JUICE_ECHOES];
    guint echoes_added;
    Pulse stretch, shake, flash;
    ViewFeedback feedback;
    double owed; // the part of a particle that is due but not yet made
    int draws;   // random numbers used
} Juice;

typedef struct JuiceTick {
    const Sim *sim;
    Vec feet; // as drawn
    SDL_Color dust;
    double clock;
} JuiceTick;

void juice_tick(Juice *juice, const JuiceTick *tick);

double juice_stretch(const Juice *juice, double clock);
Vec juice_shake(const Juice *juice, double clock);
double juice_flash(const Juice *juice, double clock);
// An echo as it looks now; its tint is clear once it has gone.
ViewGhost juice_echo(const Juice *juice, int index, double clock);

#endif
