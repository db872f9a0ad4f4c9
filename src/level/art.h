// A map's own pictures, whatever its format: images, the tiles cut from them, and layers of tiles.
// It holds no pixels; render/ reads the images. Units are the map's pixels, with y down.
#ifndef FEELKIT_LEVEL_ART_H
#define FEELKIT_LEVEL_ART_H

#include "level/level.h"

// A tile as it is placed: its index in LevelArt.tiles, which is 0 for none, and these flags.
// The flips are where Tiled has them.
#define ART_FLIP_X 0x80000000u
#define ART_FLIP_Y 0x40000000u
#define ART_FLIP_DIAGONAL 0x20000000u
#define ART_FLIP_MASK (ART_FLIP_X | ART_FLIP_Y | ART_FLIP_DIAGONAL)
#define ART_HAS_OWNER 0x10000000u // in a grid: ArtLayer.owners says what it is the picture of
#define ART_INDEX_MASK 0x0FFFFFFFu

enum { ART_NO_IMAGE = -1 };

typedef struct ArtColour {
    uint8_t red, green, blue, alpha;
} ArtColour;

// An affine transform, which maps the unit square to a parallelogram.
typedef struct ArtTransform {
    Vec origin, across, down;
} ArtTransform;

typedef struct ArtImage {
    char *path;
    int width, height;
    bool missing;  // or unreadable: it is drawn as a placeholder
    ArtColour key; // the colour that stands for transparent, if its alpha is not 0
} ArtImage;

typedef struct ArtRect {
    int x, y, width, height;
} ArtRect;

typedef struct ArtFrame {
    guint tile;
    double end; // milliseconds from the start of the loop
} ArtFrame;

typedef struct ArtTile {
    int image; // an index in LevelArt.images, or ART_NO_IMAGE for a patch of `colour`
    ArtRect source;
    ArtColour colour;
    Vec size, offset;               // on a grid, where it stands on its cell's bottom left corner
    guint first_frame, frame_count; // in LevelArt.frames
} ArtTile;

typedef enum ArtOwnerKind {
    ART_SCENERY,
    ART_MARKER, // shown in a picture of the map, but not in play
    ART_ENTITY, // it moves with the entity, and goes when that does
} ArtOwnerKind;

typedef struct ArtOwner {
    ArtOwnerKind kind;
    guint index; // in Level.entities
    Vec centre;  // of the entity's collider where the picture is, in tiles
} ArtOwner;

typedef struct ArtSprite {
    ArtTransform transform;
    guint tile;
    float opacity;
    ArtOwner owner;
} ArtSprite;

typedef struct ArtGrid {
    int left, top, columns, rows; // in cells
    Vec cell;
    uint32_t *tiles; // top row first, or NULL
} ArtGrid;

typedef enum ArtBlend { ART_BLEND_NORMAL, ART_BLEND_ADD, ART_BLEND_MULTIPLY } ArtBlend;

// A grid, and sprites over it. A point p of it is drawn at
// offset + zoom * p + (camera - anchor) * (1 - parallax), where camera is the centre of the view.
typedef struct ArtLayer {
    bool visible;
    bool is_marker; // shown in a picture of the map, but not in play
    Vec offset, parallax, anchor;
    double zoom;
    ArtColour tint; // with the opacity
    ArtBlend blend;
    bool repeat_x, repeat_y; // its only sprite repeats without end
    ArtGrid grid;
    GHashTable *owners; // from a position in grid.tiles to an ArtOwner, or NULL
    GArray *sprites;    // of ArtSprite, back to front
    // Set by art_finish():
    double overhang;       // how far a tile of the grid can stick out of its cell
    GArray *sprite_bounds; // of Box: where each sprite can be
    SpatialIndex index;    // of those
} ArtLayer;

struct LevelArt {
    GArray *images, *tiles, *frames, *layers; // layers run from back to front
    guint first_foreground;                   // this layer and the later ones cover the hero
    bool right_to_left, bottom_to_top;        // the order in which a grid is drawn
    ArtColour background;                     // its alpha is 0 if the map has none
    Box frame;                                // what a picture of the whole map shows
    Vec static_camera;                        // the camera position for such a picture
    bool render_background; // such a picture shows the background, which in Tiled it does not
    Vec origin;             // the level's bottom left corner
    double unit;            // pixels per tile of the level
};

LevelArt *art_create(void);
void art_destroy(void *level_art);

// Appends a visible, empty layer. The pointer lasts until the next one is added.
ArtLayer *art_add_layer(LevelArt *art);

// Prepares a finished level's art for art_draw_layers().
void art_finish(const Level *level);

// Whether the game must draw this entity of a map that has its own art.
static inline bool art_entity_needs_sprite(const Entity *entity) {
    return !entity->from_cell && !entity->has_map_art;
}

static inline ArtLayer *art_layer(const LevelArt *art, guint index) {
    return &g_array_index(art->layers, ArtLayer, index);
}

static inline ArtTile *art_tile(const LevelArt *art, uint32_t tile_ref) {
    return &g_array_index(art->tiles, ArtTile, tile_ref & ART_INDEX_MASK);
}

static inline Vec art_to_level(const LevelArt *art, Vec pixel) {
    return vec((pixel.x - art->origin.x) / art->unit, (art->origin.y - pixel.y) / art->unit);
}

static inline Vec art_from_level(const LevelArt *art, Vec point) {
    return vec(art->origin.x + point.x * art->unit, art->origin.y - point.y * art->unit);
}

static inline ArtTransform art_transform_from_box(Box box) {
    return (ArtTransform){box.min, {box.max.x - box.min.x, 0}, {0, box.max.y - box.min.y}};
}

static inline Vec art_transform_point(ArtTransform transform, Vec uv) {
    return vec_add(transform.origin,
                   vec_add(vec_scale(transform.across, uv.x), vec_scale(transform.down, uv.y)));
}

Box art_transform_bounds(ArtTransform transform);

// The same area, with its picture mirrored as the flags of `tile_ref` say.
ArtTransform art_transform_flipped(ArtTransform transform, uint32_t tile_ref);

// Where a tile is drawn when it stands in the cell whose bottom left corner is `corner`.
ArtTransform art_transform_on_grid(const LevelArt *art, uint32_t tile_ref, Vec corner);

// One tile to draw.
typedef struct ArtQuad {
    guint tile; // the current frame, if it is animated
    ArtTransform transform;
    ArtColour tint;
    ArtBlend blend;
} ArtQuad;

// Where a rigid body is, in tiles. A rotation is a cosine and a sine.
typedef struct ArtBodyPose {
    Vec centre, rotation;
    bool mirrored;
} ArtBodyPose;

typedef struct ArtDrawRequest {
    Box region;
    bool still;  // the map as its editor shows it: with markers, and nothing moved
    double time; // seconds
    // Unless it is still: sets where an entity's collider is, and returns false if it is gone.
    bool (*find_entity)(const void *context, guint entity, Vec *centre);
    ArtBodyPose (*find_body)(const void *context, guint body);
    void (*draw)(const void *context, const ArtQuad *quad);
    const void *context;
} ArtDrawRequest;

// Draws what layers `first` to `end` - 1 of the level's art show in a region, from back to front.
// The cost follows the region's size, not the map's.
void art_draw_layers(const Level *level, guint first, guint end, const ArtDrawRequest *request);

#endif
