// What one picture is drawn with: the renderer, the sprites, and where the world lies on the
// screen.
//
// Everything is drawn at whole screen pixels, and what stands still shares one origin. So tiles
// meet without seams, and nothing shifts against the ground as the camera moves.
#ifndef FEELKIT_RENDER_DRAW_H
#define FEELKIT_RENDER_DRAW_H

#include "level/level.h"
#include "render/atlas.h"

// What shows past the level's sides and bottom.
typedef enum DrawEdgeMode {
    DRAW_EDGE_NONE,
    DRAW_EDGE_EXTEND, // of the cells at the edge, for a shake to reveal
    DRAW_EDGE_WALLS,
} DrawEdgeMode;

typedef struct DrawContext {
    SDL_Renderer *renderer;
    Atlas *const *atlases; // by AtlasKind
    const Level *level;
    SDL_Rect viewport;
    double scale;     // screen pixels per tile
    Vec exact_origin; // where the world's origin is on the screen
    SDL_Point origin; // the same, rounded
    Box visible;
    double clock; // seconds, for animation
    DrawEdgeMode edge_mode;
    bool open_top; // the air above the level is in view
} DrawContext;

// Sets the viewport and all that follows from it.
void draw_set_viewport(DrawContext *context, SDL_Rect viewport, Vec centre, double scale);

int draw_to_pixels(const DrawContext *context, double tiles);
SDL_Point draw_to_screen(const DrawContext *context, Vec world);
SDL_Rect draw_to_screen_rect(const DrawContext *context, Box world);
// For what moves: along an axis on which it does, it is rounded once, so it cannot jitter against a
// camera that follows it.
SDL_Point draw_to_screen_moving(const DrawContext *context, Vec world, Vec motion);

const Sprite *draw_get_sprite(const DrawContext *context, SpriteId name);

// Draws one tile of a frame into a cell. A larger frame is a pattern that repeats over the level.
void draw_sprite_tile(const DrawContext *context, SpriteId name, int frame, int x, int y);
// Draws a frame at its own size, with the middle of its bottom edge at `foot`.
void draw_sprite_standing(const DrawContext *context, SpriteId name, int frame, Vec foot);
// Draws a frame at its own size round a point. `paint` may be NULL.
void draw_sprite_centred(const DrawContext *context, SpriteId name, int frame, Vec centre,
                         const SpriteStyle *paint);
void draw_sprite_stretched(const DrawContext *context, SpriteId name, int frame, SDL_Rect to);
// Draws what is not clear of the first frame, as large as fits in the viewport.
void draw_sprite_icon(const DrawContext *context, SpriteId name);
// Fills `to` by repeating the frame, but for a rim that many tiles wide, which stays at the edges.
void draw_nine_slice(const DrawContext *context, SpriteId name, int frame, SDL_Rect to, Vec rim);

void draw_fill_rect(const DrawContext *context, SDL_Rect rect, SDL_Color colour);
// A square that many of the art's pixels wide.
void draw_square(const DrawContext *context, Vec centre, double size, SDL_Color colour);

// The colour with its alpha scaled by a share from 0 to 1.
SDL_Color draw_fade_colour(SDL_Color colour, double fraction);

// A number from 0 to 1 that looks random, and is always the same for the same arguments.
double draw_noise(int x, int y, int salt);

#endif
