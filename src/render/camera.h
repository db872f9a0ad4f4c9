// The camera that follows the hero, tuned by the feel's [camera] values. It is updated every tick
// and interpolated for drawing, so its path does not depend on the frame rate.
#ifndef FEELKIT_RENDER_CAMERA_H
#define FEELKIT_RENDER_CAMERA_H

#include "sim/sim.h"

typedef struct CameraInput {
    const Feel *feel;
    const SimState *hero;
    Vec level_size; // in tiles
} CameraInput;

typedef struct CameraPose {
    Vec centre;
    Vec feet; // the hero's
} CameraPose;

typedef struct Camera {
    Vec half_size;            // of the view, in tiles
    CameraPose before, after; // before and after the last tick
    Vec anchor;               // the middle of the dead zone
    double lookahead;         // horizontal offset from the anchor
    double ground_y;          // where the hero was last on ground, a ladder or a wall
} Camera;

// Screen pixels per tile at zoom 1. Snaps to a multiple of the art's size when one is close.
int camera_base_scale(int width, int height);

void camera_snap(Camera *camera, const CameraInput *input);
void camera_tick(Camera *camera, const CameraInput *input);
// Call it every frame. It also moves the view back inside a level that has shrunk.
void camera_resize(Camera *camera, const CameraInput *input, Vec half_size);

Vec camera_centre(const Camera *camera, double fraction);

#endif
