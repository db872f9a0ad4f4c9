// Draws the world: backdrop, level, hero, ghosts and effects, through a following camera. It reads
// the simulation and never changes it. Text is for ui/ to draw afterwards, on the same renderer.
//
//     after every sim_tick():  view_tick(view, sim);
//     on every frame:          view_draw(view, sim, &frame);
//
// "Screen" positions are the renderer's drawable pixels, with y down.
#ifndef FEELKIT_RENDER_VIEW_H
#define FEELKIT_RENDER_VIEW_H

#include <SDL.h>

#include "base/asset_path.h"
#include "render/draw.h"
#include "render/outfit.h"
#include "sim/sim.h"

enum {
    VIEW_TILE_PIXELS = 16, // of the art
    VIEW_MAX_GHOSTS = 6,
};

// A tinted, translucent hero. The caller interpolates its position.
typedef struct ViewGhost {
    Vec position; // the middle of the feet
    Vec size;     // of the collider; zero means the hero's
    ControlPose pose;
    bool facing_left;
    SDL_Color tint;
} ViewGhost;

// Where a level editor puts the camera. It is not kept inside the level.
typedef struct ViewFreeCamera {
    Vec centre;
    double scale; // screen pixels per tile
} ViewFreeCamera;

// Every field except the viewport may be left zero.
typedef struct ViewFrame {
    SDL_Rect viewport;    // all of it is drawn, and nothing outside it
    double fraction;      // 0 draws the state before the last tick and 1 the state after it
    double elapsed;       // game seconds since the last frame; 0 freezes the camera and effects
    double reduce_motion; // 0 to 1: how much of the shake and flash to leave out
    const ViewGhost *ghosts;
    int ghost_count;                   // at most VIEW_MAX_GHOSTS are drawn
    const ViewFreeCamera *free_camera; // or NULL, to follow the hero
    bool hide_hero;
    bool mirrored; // flips the picture from left to right; only for a window's renderer
    bool see_through_covers;
    bool high_contrast;
    // Unless NULL, this draws more: once just over the backdrop, and once just under the hero.
    void (*draw_layer)(void *data, const DrawContext *context, bool behind);
    void *layer_data;
} ViewFrame;

// Hit-stop and rumble, which the caller must apply.
typedef struct ViewFeedback {
    double hit_stop;       // seconds to freeze the simulation and the effects
    double rumble;         // 0 to 1
    double rumble_seconds; // how long that lasts
} ViewFeedback;

typedef struct View View;

// The renderer and the folders must outlive the view.
View *view_create(SDL_Renderer *renderer, const AssetFolders *folders, GError **error);
void view_destroy(View *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(View, view_destroy)

// Sets the level to draw, and loads its theme and any art of its own. The level must stay valid
// until the next call; the camera stays where it is, so call view_snap() too unless this is an edit
// of the last one. On an error the level is still set, and drawn with the sheets that were there.
bool view_set_level(View *view, const Level *level, GError **error);

// Reads the sheets again. On an error the last good ones stay.
bool view_reload(View *view, GError **error);

// Gives a graphics card every sheet that the level may come to show. Call it after a view_draw().
void view_prepare(View *view);

// The paths of the files that view_reload() reads. They last until it or view_set_level() is
// called.
const GPtrArray *view_files(const View *view);

// Setting the current one again does nothing.
void view_set_outfit(View *view, Outfit outfit);

// Call after each tick. Updates the camera and turns the tick's events into effects.
void view_tick(View *view, const Sim *sim);

// Moves the camera to the hero and clears the effects: for a new level, a restart or sim_place().
void view_snap(View *view, const Sim *sim);

// Returns and clears the feedback collected since the last call.
ViewFeedback view_take_feedback(View *view);

// Fills the viewport, so the caller need not clear it. It does not present.
void view_draw(View *view, const Sim *sim, const ViewFrame *frame);

// The ghost of a player `fraction` of the way through the tick between these states.
ViewGhost view_ghost_from_states(const SimState *before, const SimState *after, double fraction,
                                 SDL_Color tint);
// The same from two stored positions of the feet, `seconds` apart. The pose is guessed.
ViewGhost view_ghost_from_positions(Vec before, Vec after, double seconds, double fraction,
                                    SDL_Color tint);

// These four describe the last frame drawn.
SDL_FPoint view_to_screen(const View *view, Vec world);
Vec view_to_world(const View *view, SDL_FPoint screen);
double view_scale(const View *view);      // screen pixels per tile
Vec view_hero_position(const View *view); // the feet, interpolated

// Draws `region` of the level as it is at the start, with no hero, to fill `to`. For a picture with
// no window, create the view on SDL_CreateSoftwareRenderer(), which needs no SDL_Init().
void view_draw_region(View *view, Box region, SDL_Rect to);

// Draws one kind of cell, in the level's theme, over what is there.
void view_draw_cell(View *view, Cell cell, SDL_Rect to);

#endif
