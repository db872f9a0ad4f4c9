// How a kind of entity says what it looks like, without knowing the renderer. On each frame that it
// is in view, its `draw` hook adds pictures, which name sprites of the sheets. See docs/art.md.
#ifndef FEELKIT_SIM_APPEARANCE_H
#define FEELKIT_SIM_APPEARANCE_H

#include "sim/sim.h"

// No picture reaches further than this from its entity's box or from one of its bodies.
#define APPEARANCE_MAX_OVERHANG 3.0
// The same for scenery.
#define APPEARANCE_SCENERY_OVERHANG 12.0

// From back to front. Within a layer, pictures are drawn in the order in which they were added.
typedef enum PictureLayer {
    LAYER_BACK = -2, // paths and chains
    LAYER_BEHIND_GROUND,
    LAYER_FIXED,  // the default
    LAYER_MOVING, // platforms and rigid bodies
    LAYER_OVER_MOVING,
    LAYER_OVER_HERO,
} PictureLayer;

typedef enum PictureFit {
    FIT_STANDING,  // at its own size, on the middle of the box's bottom edge
    FIT_CENTRED,   // at its own size
    FIT_STRETCHED, // to the box
    FIT_SLICED,    // repeated over the box, with `border` kept at the edges
    FIT_PATTERN,   // repeated over the box, lined up with the level's cells
    FIT_LINE,      // an upright sprite, repeated from `box.min` to `box.max`; dots if it has none
    // Repeated from the box's bottom left corner. A side of exactly 1 has the sprite's own length.
    FIT_REPEATED,
    FIT_GROUND, // no sprite: the box's cells, drawn as ground that joins what is round them
} PictureFit;

typedef enum PictureAnimation {
    ANIMATION_NONE, // shows `frame`
    ANIMATION_LOOP, // shows the frame that is due after `seconds`
    ANIMATION_ONCE, // likewise, counted from `frame`; when it is over, frame 0
} PictureAnimation;

typedef struct Picture {
    const char *sprite;
    PictureLayer layer;
    PictureFit fit;
    Box box;
    Vec border; // in tiles
    PictureAnimation animation;
    int frame;
    double seconds;
    // Round the box's centre, as a cosine and a sine; or zero. A pattern or a line has none.
    Vec rotation;
    Vec motion;    // over the last tick, which decides how it is rounded to pixels
    bool mirrored; // not for a pattern or a line
    double fade;   // of ground: from 0 when it is opaque to 1 when it is clear
} Picture;

typedef struct Appearance {
    const Level *level;
    const Sim *sim; // or NULL, for the level as it starts
    const Entity *entity;
    guint index;              // the entity's, in Level.entities
    const Assembly *assembly; // its bodies and joints, or NULL
    Box visible;
    double clock;         // seconds, for animation
    double before, after; // the simulation's time, either side of the last tick
    double fraction;      // how far through that tick the frame is
    double effect_age;    // seconds since it raised an effect or launched the hero, or INFINITY
    GArray *pictures;     // of Picture
} Appearance;

// Where a rigid body is on this frame.
typedef struct BodyPose {
    Vec centre, rotation, motion;
} BodyPose;

// Adds the entity's pictures. A kind with no `draw` shows its sprite, looping: stretched over each
// of its bodies, or else standing in its box.
void appearance_add_entity(const Appearance *appearance);

void appearance_add(const Appearance *appearance, Picture picture);
// The picture's box is relative to the body's centre, and turns with it. `body` counts from the
// entity's first. The layer is LAYER_MOVING unless the picture gives another.
void appearance_add_on_body(const Appearance *appearance, guint body, Picture picture);
// Adds a FIT_LINE between the ends of a joint, which counts from the entity's first.
void appearance_add_along_joint(const Appearance *appearance, guint joint, Picture picture);

// A picture that loops by the clock.
Picture appearance_looping(const Appearance *appearance, const char *sprite, PictureFit fit,
                           Box box);
// The whole cell of an entity that was made from one, or else its box.
Box appearance_cell_box(const Appearance *appearance);
// A box of one of the entity's bodies, relative to its centre.
Box appearance_body_box(const Appearance *appearance, guint body);

// `body` is an index in Level.bodies.
BodyPose appearance_body_pose(const Level *level, const Sim *sim, guint body, double fraction);

// Replaces `found` with the indexes in Level.assemblies of those that may show in the box. `sim`
// may be NULL.
void appearance_find_assemblies(const Level *level, const Sim *sim, Box box, GArray *found);

static inline Box box_at_point(Vec point) {
    return (Box){point, point};
}

#endif
