// A picture of a whole level, made with no display, with collision, paths and marks over it.
#ifndef FEELKIT_VIEW_PORTRAIT_H
#define FEELKIT_VIEW_PORTRAIT_H

#include <SDL.h>

#include "base/folders.h"
#include "level/level.h"

enum { PORTRAIT_MOST_SIDE = 32768, PORTRAIT_MOST_PIXELS = 1 << 27 };

typedef struct Portrait {
    const Level *level;
    SDL_Surface *surface; // RGBA32
    Vec corner;           // the point of the level at its top left corner
    double scale;         // pixels per tile
    GPtrArray *files;     // the paths of the game's own art that it was drawn with
    GPtrArray *warnings;  // lines of text
} Portrait;

// The pixels per tile of the level's own art.
double portrait_natural_scale(const Level *level);

// Draws the level as it starts. A map is drawn as its editor exports it, so a Tiled map is
// transparent where it is empty. `scale` is lowered, with a warning, if the picture would be past
// the limits. The level must outlive the portrait.
Portrait *portrait_create(const Folders *folders, const Level *level, double scale, GError **error);
void portrait_destroy(Portrait *portrait);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Portrait, portrait_destroy)

// Puts the map's background colour, or a dark one, behind what is transparent.
void portrait_fill_behind(Portrait *portrait);

// Outlines the ground, the things, the movers with their paths, and the start.
void portrait_draw_collision(Portrait *portrait);

// A line through points of the level.
void portrait_draw_path(Portrait *portrait, const Vec *points, guint count, SDL_Color colour);

// A box of the level, filled with a colour that may be translucent.
void portrait_fill_box(Portrait *portrait, Box box, SDL_Color colour);

// A cross, such as for a death.
void portrait_draw_cross(Portrait *portrait, Vec centre, SDL_Color colour);

bool portrait_save_png(const Portrait *portrait, const char *path, GError **error);

#endif
