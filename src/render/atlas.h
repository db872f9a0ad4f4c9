// An INI file that says where each sprite lies in a sheet. There are three in use: the hero's, the
// things' and a theme's, which also has colours and the layers of a backdrop. See docs/art.md.
#ifndef FEELKIT_RENDER_ATLAS_H
#define FEELKIT_RENDER_ATLAS_H

#include "base/geometry.h"
#include "render/sprite_sheet.h"

enum { ATLAS_MAX_LAYERS = 8 };

typedef enum AtlasKind { ATLAS_HERO, ATLAS_THINGS, ATLAS_THEME, ATLAS_KIND_COUNT } AtlasKind;

typedef enum SpriteId {
#define SPRITE(atlas, name) SPRITE_##name,
#include "render/sprites.def"
#undef SPRITE
    SPRITE_COUNT
} SpriteId;

// In tiles. Frames run to the right, and carry on at the left of the sheet below.
typedef struct Sprite {
    SpriteSheet *sheet;
    int column, row, width, height;
    int frames;
    double rate; // frames a second
} Sprite;

// A picture that repeats sideways. If its top or bottom row is opaque, that colour carries on.
typedef struct ParallaxLayer {
    SpriteSheet *sheet;
    double bottom; // tiles above the bottom of the view, when that is the bottom of the level
    double scroll; // the share of the camera's motion that it follows
    double drift;  // tiles a second
} ParallaxLayer;

typedef struct Atlas {
    SpriteSheet *sheet;
    Sprite sprites[SPRITE_COUNT];
    ParallaxLayer layers[ATLAS_MAX_LAYERS]; // the farthest first
    int layer_count;
    SDL_Color sky, dust, speck;
    double specks; // specks in the air, in a view of the usual size
    Vec wind;      // that carries them
} Atlas;

typedef struct AtlasRequest {
    SDL_Renderer *renderer;
    AtlasKind kind;
    const char *path;
    bool backdrop;    // whether to load the layers
    GPtrArray *files; // gains the path of each file that is tried, even if it is broken
} AtlasRequest;

Atlas *atlas_load(const AtlasRequest *request, GError **error);
void atlas_destroy(Atlas *atlas);

AtlasKind sprite_atlas(SpriteId name);

// The tiles of a frame. Frame numbers wrap round.
SDL_FRect sprite_frame(const Sprite *sprite, int frame);
// The frame that shows after that many seconds of looping.
int sprite_frame_at(const Sprite *sprite, double seconds);
// The same for an animation that plays once: -1 when it is over.
int sprite_frame_once(const Sprite *sprite, double seconds);

#endif
