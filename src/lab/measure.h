// What a feel really does, found by running the real tick on test ground. See docs/measure.md.
#ifndef FEELKIT_LAB_MEASURE_H
#define FEELKIT_LAB_MEASURE_H

#include "lab/reach.h"

typedef enum Figure {
    FIGURE_TICK_RATE,
    FIGURE_TOP_SPEED,
    FIGURE_TIME_TO_TOP_SPEED,
    FIGURE_STOP_TIME,
    FIGURE_STOP_DISTANCE,
    FIGURE_REVERSE_TIME,
    FIGURE_JUMP_HEIGHT,
    FIGURE_TIME_TO_APEX,
    FIGURE_AIR_TIME,
    FIGURE_TAP_JUMP_HEIGHT,
    FIGURE_RUNNING_JUMP_HEIGHT,
    FIGURE_RUNNING_JUMP_DISTANCE,
    FIGURE_RUNNING_AIR_TIME,
    // These come last, and cost most of the time.
    FIGURE_TERMINAL_SPEED,
    FIGURE_STANDING_GAP,
    FIGURE_RUNNING_GAP,
    FIGURE_STANDING_LEDGE,
    FIGURE_RUNNING_LEDGE,
    FIGURES
} Figure;

typedef struct FigureInfo {
    const char *key;   // "top_speed"
    const char *label; // "Top speed"
    const char *unit;
} FigureInfo;

extern const FigureInfo figure_info[FIGURES];

// NaN where there is none: no fall cap, or a stop that never comes.
typedef struct Figures {
    double of[FIGURES];
} Figures;

// Test ground, which can be used for one feel after another.
typedef struct Measurer Measurer;

Measurer *measurer_create(void);
void measurer_destroy(Measurer *measurer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Measurer, measurer_destroy)

// The figures before FIGURE_TERMINAL_SPEED, with the run button held or not. The rest are NaN.
Figures measure_motion(Measurer *measurer, const Feel *feel, bool sprint);

// Every figure.
Figures measure_all(Measurer *measurer, const Feel *feel, bool sprint);

// The jumps behind the gap and ledge figures, as an array of Leap. The caller frees it.
GArray *measure_leaps(Measurer *measurer, const Feel *feel);

typedef enum Curve {
    CURVE_SPEED_UP, // (seconds, tiles/s) from rest to top speed
    CURVE_STOP,     // from top speed to rest, with nothing held
    CURVE_TURN,     // from top speed to top speed the other way
    CURVE_JUMP,     // (tiles, tiles) of a standing jump, held
    CURVE_TAP_JUMP,
    CURVE_RUNNING_JUMP,
    CURVE_RUNNING_TAP_JUMP,
    CURVES
} Curve;

// An array of Vec from the last measurement: the start, then a point a tick. It is the measurer's.
const GArray *measure_curve(const Measurer *measurer, Curve curve);

// Whether the run button does anything.
bool measure_can_sprint(const Feel *feel);

#endif
