// What one picture is drawn with: the renderer, the sprites, and where the world lies on the
// screen.
//
// Everything is drawn at whole screen pixels, and what stands still shares one origin. So tiles
// meet without seams, and nothing shifts against the ground as the camera moves.
#ifndef FEELKIT_VIEW_STAGE_H
#define FEELKIT_VIEW_STAGE_H

#include "level/level.h"
#include "view/atlas.h"

// What shows past the level's sides and bottom.
typedef enum StageBeyond {
    STAGE_NOTHING,
    STAGE_MORE, // of the cells at the edge, for a shake to reveal
    STAGE_WALLS,
} StageBeyond;

typedef struct Stage {
    SDL_Renderer *renderer;
    Atlas *const *atlases; // by AtlasKind
    const Level *level;
    SDL_Rect viewport;
    double scale;     // screen pixels per tile
    Vec exact_origin; // where the world's origin is on the screen
    SDL_Point origin; // the same, rounded
    Box seen;
    double clock; // seconds, for animation
    StageBeyond beyond;
    bool open_top; // the air above the level is in view
} Stage;

// Sets the viewport and all that follows from it.
void stage_aim(Stage *stage, SDL_Rect viewport, Vec centre, double scale);

int stage_pixels(const Stage *stage, double tiles);
SDL_Point stage_point(const Stage *stage, Vec world);
SDL_Rect stage_rect(const Stage *stage, Box world);
// For what moves: along an axis on which it does, it is rounded once, so it cannot jitter against a
// camera that follows it.
SDL_Point stage_moving_point(const Stage *stage, Vec world, Vec motion);

const Sprite *stage_sprite(const Stage *stage, SpriteName name);

// Draws one tile of a frame into a cell. A larger frame is a pattern that repeats over the level.
void stage_tile(const Stage *stage, SpriteName name, int frame, int x, int y);
// Draws a frame at its own size, with the middle of its bottom edge at `foot`.
void stage_stand(const Stage *stage, SpriteName name, int frame, Vec foot);
// Draws a frame at its own size round a point. `paint` may be NULL.
void stage_centre(const Stage *stage, SpriteName name, int frame, Vec centre,
                  const SheetPaint *paint);
void stage_stretch(const Stage *stage, SpriteName name, int frame, SDL_Rect to);
// Draws what is not clear of the first frame, as large as fits in the viewport.
void stage_icon(const Stage *stage, SpriteName name);
// Fills `to` by repeating the frame, but for a rim that many tiles wide, which stays at the edges.
void stage_panel(const Stage *stage, SpriteName name, int frame, SDL_Rect to, Vec rim);

void stage_fill(const Stage *stage, SDL_Rect rect, SDL_Color colour);
// A square that many of the art's pixels wide.
void stage_dot(const Stage *stage, Vec centre, double size, SDL_Color colour);

// The colour with its alpha scaled by a share from 0 to 1.
SDL_Color stage_fade(SDL_Color colour, double share);

// A number from 0 to 1 that looks random, and is always the same for the same arguments.
double stage_noise(int x, int y, int salt);

#endif
