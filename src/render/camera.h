// The camera that follows the hero, by the feel's [camera] values. It moves with the ticks and is
// interpolated like the hero, so the frame rate cannot change its path.
#ifndef FEELKIT_RENDER_CAMERA_H
#define FEELKIT_RENDER_CAMERA_H

#include "sim/sim.h"

typedef struct CameraInput {
    const Feel *feel;
    const SimState *hero;
    Vec level; // its size
} CameraInput;

typedef struct CameraPose {
    Vec centre;
    Vec feet; // the hero's
} CameraPose;

typedef struct Camera {
    Vec half;                 // of the view's size, in tiles
    CameraPose before, after; // either side of the last tick
    Vec anchor;               // the middle of the dead zone
    double look;              // how far ahead of that it looks
    double floor;             // the height at which the hero last had a hold
} Camera;

// Screen pixels per tile at zoom 1. The art's pixels come out whole wherever that is close.
int camera_base_scale(int width, int height);

void camera_snap(Camera *camera, const CameraInput *input);
void camera_tick(Camera *camera, const CameraInput *input);
// For each frame. It also brings the view back inside a level that has shrunk.
void camera_resize(Camera *camera, const CameraInput *input, Vec half);

Vec camera_centre(const Camera *camera, double fraction);

#endif
