// Turns the time between frames into whole ticks of a fixed step. A zeroed one is ready to use.
#ifndef FEELKIT_APP_TIMESTEP_H
#define FEELKIT_APP_TIMESTEP_H

#include <stdbool.h>

typedef struct Timestep {
    double accumulator; // seconds that have passed and are not yet ticked
    double hit_stop;    // seconds of hit-stop that are left
} Timestep;

// Adds real time, scaled by `speed`, and returns the game time that passed. A long stall counts as
// one ordinary frame, so that the game does not jump ahead.
double timestep_advance(Timestep *timestep, double seconds, double speed);

// Subtracts one tick from the accumulator, if it holds that much.
bool timestep_take_tick(Timestep *timestep, double tick_rate);

// The interpolation factor between the last two states, from 0 to 1.
double timestep_fraction(const Timestep *timestep, double tick_rate);

#endif
