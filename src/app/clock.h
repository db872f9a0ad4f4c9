// Turns the time between frames into whole ticks of a fixed step. Zero a Clock to start.
#ifndef FEELKIT_APP_CLOCK_H
#define FEELKIT_APP_CLOCK_H

#include <stdbool.h>

typedef struct Clock {
    double owed; // seconds that have passed and are not yet ticked
    double held; // seconds of hit-stop that are left
} Clock;

// Lets real time pass, at `speed`, and returns how much game time that is. A stall counts as one
// ordinary frame, so that the game goes on from where it was.
double clock_advance(Clock *clock, double seconds, double speed);

// Takes one tick's worth of the time owed, if there is that much.
bool clock_take_tick(Clock *clock, double tick_rate);

// How far the present lies between the last two states, from 0 to 1.
double clock_share(const Clock *clock, double tick_rate);

#endif
