// The real simulation and the real view on a renderer whose pixels a test can read.
#ifndef FEELKIT_TESTS_SUPPORT_VIEW_FIXTURE_H
#define FEELKIT_TESTS_SUPPORT_VIEW_FIXTURE_H

#include "render/view.h"
#include "test.h"

typedef struct ViewFixture {
    AssetFolders folders; // has a separate user folder, which starts empty
    SDL_Window *window;
    SDL_Surface *pixels; // RGB888; what the last view_fixture_read() saw
    SDL_Renderer *renderer;
    Level *level;
    Sim *sim;
    View *view;
    ViewFrame frame;
    double tick_fraction; // the time since the last tick, as a fraction of a tick
} ViewFixture;

// A level that is not yet finished: a flat backdrop, three rows of floor, and the start on that.
Level *view_fixture_floor(int width, int height, double start_x);

// Finishes the level and takes ownership of it. With a `driver` the renderer is that one, in a
// window on the current display; with NULL it is the software one, on a surface.
ViewFixture *view_fixture_create(const char *driver, int width, int height, Level *level,
                                 const Feel *feel);
void view_fixture_destroy(ViewFixture *fixture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ViewFixture, view_fixture_destroy)

// Writes a file in the fixture's own sprites folder, and returns its path.
const char *view_fixture_write(const ViewFixture *fixture, const char *name, const char *text);

// Runs the ticks that fall within `seconds`, as the game's loop does, and then draws one frame.
// It returns their events.
unsigned view_fixture_frame(ViewFixture *fixture, double seconds, ControlIntent intent);
// Draws that many frames of one tick each.
unsigned view_fixture_play(ViewFixture *fixture, int ticks, ControlIntent intent);

void view_fixture_read(ViewFixture *fixture);
Uint32 view_fixture_pixel(const ViewFixture *fixture, int x, int y); // as 0xRRGGBB
// Reads the frame, and returns a hash of its pixels.
guint view_fixture_hash(ViewFixture *fixture);

Box view_fixture_visible_box(const ViewFixture *fixture);

#endif
