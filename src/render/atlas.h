// A sprite atlas: an INI file that says where each sprite is in a sheet. The game uses four, for
// the hero, the objects, the decor and the theme. A theme also has colours and backdrop layers. See
// docs/art.md.
#ifndef FEELKIT_RENDER_ATLAS_H
#define FEELKIT_RENDER_ATLAS_H

#include "base/geometry.h"
#include "render/sprite_sheet.h"

enum { ATLAS_MAX_LAYERS = 8 };

typedef enum AtlasKind {
    ATLAS_HERO,
    ATLAS_THINGS,
    ATLAS_DECOR,
    ATLAS_THEME,
    ATLAS_KIND_COUNT
} AtlasKind;

typedef enum SpriteId {
#define SPRITE(atlas, name) SPRITE_##name,
#include "render/sprites.def"
#undef SPRITE
    SPRITE_COUNT
} SpriteId;

// In tiles. Frames run left to right, and continue at the left edge of the next row.
typedef struct Sprite {
    SpriteSheet *sheet;
    int column, row, width, height;
    int frames;
    double rate; // frames a second
} Sprite;

// An image that repeats horizontally. An opaque top or bottom row is extended to the screen's edge.
typedef struct ParallaxLayer {
    SpriteSheet *sheet;
    double bottom;  // tiles above the bottom of the view, with the camera at its lowest
    double scroll;  // the fraction of the camera's motion that it follows
    double drift;   // tiles a second
    int *flat_rows; // for each row of pixels, how many from there down are all one opaque colour
} ParallaxLayer;

typedef struct Atlas {
    SpriteSheet *sheet;
    GHashTable *named;            // of Sprite, by name
    GHashTable *missing;          // the names that draw_find_sprite() has warned of
    Sprite sprites[SPRITE_COUNT]; // copies of those in sprites.def
    struct Atlas *shipped;        // where the sprites that a user's file lacks come from, or NULL
    ParallaxLayer layers[ATLAS_MAX_LAYERS]; // the farthest first
    int layer_count;
    SDL_Color sky, dust, mote;
    SDL_Color light;   // multiplies the colours of the sheet
    SDL_Color pit;     // what a bottomless pit fades to
    double mote_count; // how many ambient particles are in view
    Vec wind;          // their velocity
} Atlas;

typedef struct AtlasRequest {
    SDL_Renderer *renderer;
    AtlasKind kind;
    const char *path;
    bool backdrop;    // whether to load the layers
    GPtrArray *files; // receives the path of each file read, even a broken one
    // If `path` is a user's file: the shipped one, which says what sprites there are.
    const char *shipped_path;
    const char *backdrop_name; // in lower case; NULL or an unknown name means the theme's first
} AtlasRequest;

Atlas *atlas_load(const AtlasRequest *request, GError **error);
void atlas_destroy(Atlas *atlas);

// The names of a theme file's backdrops. It has none if it cannot be read.
GStrv atlas_backdrop_names(const char *path);

// NULL if it has no such sprite.
const Sprite *atlas_find(const Atlas *atlas, const char *name);

AtlasKind sprite_atlas(SpriteId name);

// The tiles of a frame. Frame numbers wrap around.
SDL_FRect sprite_frame(const Sprite *sprite, int frame);
// The frame that shows after that many seconds of looping.
int sprite_frame_at(const Sprite *sprite, double seconds);
// The same for an animation that plays once: -1 when it is over.
int sprite_frame_once(const Sprite *sprite, double seconds);

#endif
