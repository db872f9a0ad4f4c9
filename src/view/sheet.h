// A PNG on a grid of square tiles, ready to draw at any size.
//
// A software renderer copies quickly but scales and blends slowly. So when a part of a sheet is
// first drawn, it is resized to the screen's scale and kept, and only what must be is blended.
// A graphics card draws straight from the sheet, unless the scale would make its pixels uneven.
#ifndef FEELKIT_VIEW_SHEET_H
#define FEELKIT_VIEW_SHEET_H

#include <SDL.h>

#include "base/problem.h"

enum { SHEET_MOST_SIDE = 4096, SHEET_LIMIT_MIB = 64 };

// Bits, so that the cover of several tiles is the union of theirs.
typedef enum SheetCover { SHEET_CLEAR = 1, SHEET_OPAQUE = 2, SHEET_MIXED = 3 } SheetCover;

typedef struct Sheet {
    SDL_Renderer *renderer;
    SDL_Surface *pixels; // ARGB8888
    int tile;            // pixels a side
    int columns, rows;
    guint8 *covers;     // of SheetCover, top row first
    SDL_Texture *plain; // or NULL until it is wanted
    GSList **pieces;    // the resized parts, by their top left tile
    int fitted_tile;    // their pixels a side, or 0 if none are wanted
} Sheet;

typedef struct SheetPaint {
    SDL_Color tint;
    double angle; // degrees clockwise, round `pivot`
    SDL_Point pivot;
    bool mirrored;
} SheetPaint;

// `asker` is the line that names the file.
Sheet *sheet_load(SDL_Renderer *renderer, const char *path, int tile, Place asker, GError **error);
// A copy in pale greys, which takes any tint.
Sheet *sheet_bleach(const Sheet *sheet);
void sheet_destroy(Sheet *sheet);

// Readies the sheet for drawing at that many screen pixels per tile.
void sheet_fit(Sheet *sheet, double scale);

SheetCover sheet_cover(const Sheet *sheet, SDL_Rect tiles);
SDL_Color sheet_pixel(const Sheet *sheet, int x, int y);

// The least part of these tiles that holds all that is not clear in them.
SDL_FRect sheet_trim(const Sheet *sheet, SDL_FRect tiles);

// `from` is in tiles from the top left corner. `paint` may be NULL.
void sheet_draw(Sheet *sheet, SDL_FRect from, SDL_Rect to, const SheetPaint *paint);

#endif
