// Turns the time between frames into whole ticks of a fixed step. Zero a Timestep to start.
#ifndef FEELKIT_APP_TIMESTEP_H
#define FEELKIT_APP_TIMESTEP_H

#include <stdbool.h>

typedef struct Timestep {
    double accumulator; // seconds that have passed and are not yet ticked
    double hit_stop;    // seconds of hit-stop that are left
} Timestep;

// Lets real time pass, at `speed`, and returns how much game time that is. A stall counts as one
// ordinary frame, so that the game goes on from where it was.
double timestep_advance(Timestep *timestep, double seconds, double speed);

// Takes one tick's worth of the time owed, if there is that much.
bool timestep_take_tick(Timestep *timestep, double tick_rate);

// How far the present lies between the last two states, from 0 to 1.
double timestep_fraction(const Timestep *timestep, double tick_rate);

#endif
