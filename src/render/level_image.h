// A picture of a whole level, made with no display, with collision, paths and marks over it.
#ifndef FEELKIT_RENDER_LEVEL_IMAGE_H
#define FEELKIT_RENDER_LEVEL_IMAGE_H

#include <SDL.h>

#include "base/asset_path.h"
#include "level/level.h"

enum { LEVEL_IMAGE_MAX_SIDE = 32768, LEVEL_IMAGE_MAX_PIXELS = 1 << 27 };

typedef struct LevelImage {
    const Level *level;
    SDL_Surface *surface;   // RGBA32
    SDL_Renderer *renderer; // a software renderer on that surface
    Vec corner;             // the point of the level at its top left corner
    double scale;           // pixels per tile
    GPtrArray *files;       // the paths of the sprite files used to draw it
    GPtrArray *warnings;    // lines of text
} LevelImage;

// The pixels per tile of the level's own art.
double level_image_native_scale(const Level *level);

// Draws the level as it starts. A map is drawn as its editor exports it, so a Tiled map is
// transparent where it is empty. `scale` is lowered, with a warning, if the picture would be past
// the limits. The level must outlive the image.
LevelImage *level_image_create(const AssetFolders *folders, const Level *level, double scale,
                               GError **error);
void level_image_destroy(LevelImage *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LevelImage, level_image_destroy)

// Fills transparent areas with the map's background colour, or a dark default.
void level_image_fill_background(LevelImage *image);

// Draws the collider overlay, with the player at the start.
void level_image_draw_collision(LevelImage *image);

// A line through points of the level.
void level_image_draw_path(const LevelImage *image, const Vec *points, guint count,
                           SDL_Color colour);

// A box of the level, filled with a colour that may be translucent.
void level_image_fill_box(LevelImage *image, Box box, SDL_Color colour);

// A cross, such as for a death.
void level_image_draw_cross(LevelImage *image, Vec centre, SDL_Color colour);

#endif
