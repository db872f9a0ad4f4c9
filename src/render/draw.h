// Drawing helpers, and their context: the renderer, the atlases and the world-to-screen transform.
//
// Everything is drawn at whole screen pixels, and static objects share one rounded origin, so tiles
// meet without seams and nothing jitters against the ground as the camera moves.
#ifndef FEELKIT_RENDER_DRAW_H
#define FEELKIT_RENDER_DRAW_H

#include "level/level.h"
#include "render/atlas.h"

// What shows past the level's sides and bottom.
typedef enum DrawEdgeMode {
    DRAW_EDGE_NONE,
    DRAW_EDGE_EXTEND, // repeats the edge cells, which screen shake can reveal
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
    bool high_contrast;
    // While a cover is drawn:
    const GArray *covers; // of Box: their empty cells count as ground
    double fade;          // of tiles, from 0 when they are opaque to 1 when they are clear
} DrawContext;

// Sets the viewport and computes the origin and the visible box.
void draw_set_viewport(DrawContext *context, SDL_Rect viewport, Vec centre, double scale);

int draw_to_pixels(const DrawContext *context, double tiles);
SDL_Point draw_to_screen(const DrawContext *context, Vec world);
SDL_Rect draw_to_screen_rect(const DrawContext *context, Box world);
// For moving objects. Along an axis of motion it rounds only the final screen position, so that the
// object does not jitter against a camera that follows it.
SDL_Point draw_to_screen_moving(const DrawContext *context, Vec world, Vec motion);

const Sprite *draw_get_sprite(const DrawContext *context, SpriteId id);
// By its name in any of the atlases, or NULL.
const Sprite *draw_look_up_sprite(const DrawContext *context, const char *name);
// The same for a name that the program gives, so it warns once if there is none.
const Sprite *draw_find_sprite(const DrawContext *context, const char *name);

// Draws one tile of a frame into a cell. A larger frame is a pattern that repeats over the level.
void draw_sprite_tile(const DrawContext *context, SpriteId id, int frame, int x, int y);
// The same for a part of a row of cells, within one repeat of the pattern.
void draw_pattern_part(const DrawContext *context, const Sprite *sprite, int frame, Box part);
// The tile of the sheet that those two draw in a cell.
SDL_Rect draw_pattern_tile(const Sprite *sprite, int frame, int x, int y);
// Draws a frame at its own size, with the middle of its bottom edge at `foot`. `style` may be NULL.
void draw_sprite_standing(const DrawContext *context, const Sprite *sprite, int frame, Vec foot,
                          const SpriteStyle *style);
// Draws the first frame without its transparent margin, scaled to fit the viewport.
void draw_sprite_icon(const DrawContext *context, const Sprite *sprite);
// Fills `to` by tiling the middle of the frame. The frame's `border`, in tiles, stays at the edges.
void draw_nine_slice(const DrawContext *context, const Sprite *sprite, int frame, SDL_Rect to,
                     Vec border);

void draw_fill_rect(const DrawContext *context, SDL_Rect rect, SDL_Color colour);
// `size` is in art pixels.
void draw_square(const DrawContext *context, Vec centre, double size, SDL_Color colour);

// The colour with its alpha scaled by a fraction from 0 to 1.
SDL_Color draw_fade_colour(SDL_Color colour, double fraction);

// A hash of the arguments, from 0 to 1.
double draw_noise(int x, int y, int seed);

#endif
