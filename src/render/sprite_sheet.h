// A PNG on a grid of square tiles, ready to draw at any size.
//
// A software renderer copies quickly but scales and blends slowly, so each region of a sheet is
// scaled once and cached, and only partly transparent regions are blended. A graphics card draws
// straight from the sheet, unless the scale would make its pixels uneven.
#ifndef FEELKIT_RENDER_SPRITE_SHEET_H
#define FEELKIT_RENDER_SPRITE_SHEET_H

#include <SDL.h>

#include "base/error.h"
#include "render/texture.h"

enum { SPRITE_SHEET_MAX_SIDE = 4096, SPRITE_SHEET_MAX_MIB = 64 };

// The turned copies of sprites that turned_sprite.c has made.
typedef struct TurnedCache {
    GHashTable *newer, *older; // each may be NULL
    double newer_pixels;
} TurnedCache;

typedef struct SpriteSheet {
    SDL_Renderer *renderer;
    SDL_Surface *pixels; // ARGB8888
    int tile;            // pixels a side
    int columns, rows;
    guint8 *opacities;       // of Opacity, top row first
    SDL_Rect *tile_bounds;   // of each tile's visible pixels; empty until first needed
    Texture texture;         // unscaled; loaded when first used
    GSList **scaled_regions; // the cache, indexed by top left tile
    int scaled_tile;         // its pixels per tile, or 0 to draw unscaled
    bool is_software;
    // Set for letters and icons, which show in a few sizes and tints at once.
    bool caches_each_style;
    TurnedCache turned;
    struct SpriteSheet *grey;  // NULL until first used
    struct SpriteSheet *ghost; // likewise
} SpriteSheet;

typedef struct SpriteStyle {
    SDL_Color tint;
    double angle; // degrees clockwise, around `pivot`
    SDL_Point pivot;
    bool mirrored;
} SpriteStyle;

// `location` is the line that names the file.
SpriteSheet *sprite_sheet_load(SDL_Renderer *renderer, const char *path, int tile,
                               FileLocation location, GError **error);
// A light greyscale copy, for tinting. The sheet owns it.
SpriteSheet *sprite_sheet_greyscale(SpriteSheet *sheet);
// The same, but half clear inside a solid outline and a white rim, to show on any background.
SpriteSheet *sprite_sheet_ghost(SpriteSheet *sheet);
void sprite_sheet_destroy(SpriteSheet *sheet);

// Sets the screen pixels per tile. A change empties the cache.
void sprite_sheet_set_scale(SpriteSheet *sheet, double scale);

// The whole sheet, unscaled. The sheet owns these.
Raster sprite_sheet_raster(const SpriteSheet *sheet);
const Texture *sprite_sheet_texture(SpriteSheet *sheet);

Opacity sprite_sheet_opacity(const SpriteSheet *sheet, SDL_Rect tiles);
SDL_Color sprite_sheet_pixel(const SpriteSheet *sheet, int x, int y);

// The bounding box, in tiles, of the visible pixels in these whole tiles.
SDL_FRect sprite_sheet_trim(const SpriteSheet *sheet, SDL_FRect tiles);

// `from` is in tiles from the top left corner. `style` may be NULL.
void sprite_sheet_draw(SpriteSheet *sheet, SDL_FRect from, SDL_Rect to, const SpriteStyle *style);
// The same for a part of the tiles `whole` that changes from frame to frame. They are cached once.
void sprite_sheet_draw_part(SpriteSheet *sheet, SDL_Rect whole, SDL_FRect from, SDL_Rect to,
                            const SpriteStyle *style);

#endif
