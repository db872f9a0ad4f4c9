// The rigid bodies and joints that a level starts with. Those of one entity are an assembly, which
// goes into the physics world and out of it as a whole.
#ifndef FEELKIT_LEVEL_BODY_ASSEMBLY_H
#define FEELKIT_LEVEL_BODY_ASSEMBLY_H

#include "base/error.h"
#include "level/entity.h"

enum { LEVEL_MAX_BODIES = 4096 };

// Masses are in heroes. Box2D cannot hold up one body on another that is very much lighter.
#define BODY_MIN_MASS 0.05
#define BODY_MAX_MASS 100.0
#define BODY_MIN_SIZE 0.25
#define BODY_MAX_SIZE 32.0
#define BODY_FRICTION 0.6
#define BODY_PLANK_THICKNESS 0.25

// The row for `mass` in a kind's table of properties.
#define BODY_MASS_PROPERTY(Settings, text)                                                         \
    {                                                                                              \
        .key = "mass", .type = PROPERTY_NUMBER, .offset = offsetof(Settings, mass),                \
        .min = BODY_MIN_MASS, .max = BODY_MAX_MASS, .help = (text)                                 \
    }

static inline double body_clamp_size(double size) {
    return CLAMP(size, BODY_MIN_SIZE, BODY_MAX_SIZE);
}

// The radius of the largest round body that fits in the box.
static inline double body_fit_radius(Box box) {
    return body_clamp_size(fmin(box_size(box).x, box_size(box).y)) / 2;
}

typedef struct LevelBody {
    Vec centre;
    double angle; // radians, anticlockwise
    Vec size;
    bool round; // a circle whose diameter is its size
    double mass;
    double lift; // the fraction of its weight that is taken off
    double damping, spin_damping;
    bool passes_ground; // as the planks of a bridge do, whose ends are set in it
    bool passes_hero;   // as an enemy does
    bool intangible;    // it meets nothing at all
    bool frictionless;
    double wheel_radius; // if above 0, a box rolls on a wheel in each of its bottom corners
    // Set by level_finish():
    guint assembly;
    guint glyph_number; // from 1 in reading order among its kind's glyphs, or 0
} LevelBody;

typedef enum JointType { JOINT_HINGE, JOINT_CHAIN } JointType;

enum { JOINT_GROUND = -1 };

typedef struct LevelJoint {
    JointType type;
    int bodies[2];    // indexes in Level.bodies; the first may be JOINT_GROUND
    Vec anchors[2];   // in the level, at the start. A hinge has both at one point
    double max_angle; // if above 0, how many radians a hinge turns each way
    double motor_speed, motor_torque;
} LevelJoint;

typedef struct Assembly {
    guint entity;
    guint first_body, body_count, first_joint, joint_count;
} Assembly;

// For an EntityKind's `build`. Returns the body's index.
int assembly_add_body(Level *level, LevelBody body);
void assembly_add_joint(Level *level, LevelJoint joint);
void assembly_add_hinge(Level *level, int first, int second, Vec at);

// The part of level_finish() that builds them all.
void assembly_build_all(Level *level);

// Before level_finish(): how many bodies the cells and entities will make.
int64_t assembly_count_bodies(const Level *level);

// For a reader, before level_finish(): false if the level would have too many bodies.
bool assembly_check_limit(const Level *level, GError **error);

// Where an end of a joint is on its body, relative to the body's centre and before it is turned.
// An end that is on the ground is given in the level.
Vec assembly_local_anchor(const Level *level, const LevelJoint *joint, int end);

// What a trace calls it. The caller frees it.
char *assembly_body_name(const Level *level, guint body);

#endif
