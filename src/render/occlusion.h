// Which parts of the viewport are covered by opaque things, so that what is behind them need not be
// drawn. It may miss a few pixels at the sides of a cover, but never calls a visible pixel hidden.
#ifndef FEELKIT_RENDER_OCCLUSION_H
#define FEELKIT_RENDER_OCCLUSION_H

#include <SDL.h>
#include <glib.h>
#include <stdbool.h>

enum { OCCLUSION_WORDS = 4 };

// One bit for each of the narrow columns that the viewport is divided into.
typedef struct ColumnSet {
    guint64 words[OCCLUSION_WORDS];
} ColumnSet;

typedef struct Occlusion {
    SDL_Rect viewport;
    int column_width;
    ColumnSet *visible; // for each row of pixels
} Occlusion;

// Nothing is covered at first.
Occlusion occlusion_create(SDL_Rect viewport);
void occlusion_clear(Occlusion *occlusion);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Occlusion, occlusion_clear)

// Join rectangles that meet side by side before the call, or the seam stays visible.
void occlusion_cover(Occlusion *occlusion, SDL_Rect rect);

// The columns that show in any of the screen rows from `top` up to `bottom`.
ColumnSet occlusion_visible_columns(const Occlusion *occlusion, int top, int bottom);
// Whether any of those columns lies between these screen positions.
bool occlusion_shows(const Occlusion *occlusion, const ColumnSet *columns, int left, int right);
bool occlusion_shows_row(const Occlusion *occlusion, int y);

#endif
