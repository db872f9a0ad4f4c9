// The real simulation and the real view on a renderer whose pixels a test can read.
#ifndef FEELKIT_TESTS_VIEW_RIG_H
#define FEELKIT_TESTS_VIEW_RIG_H

#include "check.h"
#include "view/view.h"

typedef struct ViewRig {
    Folders folders; // its user's folder is its own, and starts empty
    SDL_Window *window;
    SDL_Surface *pixels; // RGB888; what the last view_rig_read() saw
    SDL_Renderer *renderer;
    Level *level;
    Sim *sim;
    View *view;
    ViewFrame frame;
    double owed; // the share of a tick that the clock has run since the last one
} ViewRig;

// A level that is not yet finished: a flat backdrop, three rows of floor, and the start on that.
Level *view_rig_floor(int width, int height, double start_x);

// Finishes the level and takes it over. With a `driver` the renderer is that one, in a window on
// the current display; with NULL it is the software one, on a surface.
ViewRig *view_rig_create(const char *driver, int width, int height, Level *level, const Feel *feel);
void view_rig_destroy(ViewRig *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewRig, view_rig_destroy)

// Writes a file in the rig's own sprites folder, and returns its path.
const char *view_rig_write(const ViewRig *rig, const char *name, const char *text);

// Runs the ticks that fall within `seconds`, as the game's loop does, and then draws one frame.
// It returns their events.
unsigned view_rig_frame(ViewRig *rig, double seconds, ControlIntent intent);
// Draws that many frames of one tick each.
unsigned view_rig_play(ViewRig *rig, int ticks, ControlIntent intent);

void view_rig_read(ViewRig *rig);
Uint32 view_rig_pixel(const ViewRig *rig, int x, int y); // as 0xRRGGBB
// Reads the frame, and sums it up in a number.
guint view_rig_digest(ViewRig *rig);

Box view_rig_seen(const ViewRig *rig);

#endif
