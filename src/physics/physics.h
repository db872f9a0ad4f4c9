// All that the game asks of Box2D. box2d3.c and box2d24.cpp each implement this header with calls
// and no rules, and the build links one of them. Units are tiles, seconds and radians.
#ifndef FEELKIT_PHYSICS_PHYSICS_H
#define FEELKIT_PHYSICS_PHYSICS_H

#include <stdint.h>

#include "base/geometry.h"

#ifdef __cplusplus
extern "C" {
#endif

// Such as "3.1.1".
typedef struct PhysicsVersion {
    char text[32];
} PhysicsVersion;

PhysicsVersion physics_version(void);

// How the versions differ when shapes meet.
typedef struct PhysicsTraits {
    // A contact is made between shapes that are this close when a step begins. Without one, a body
    // sinks in a little on 2.4; on 3, it sinks in further or loses the rest of its step.
    double contact_range;
    double corner_radius; // by which a character's corners are rounded, so that they meet later
    bool sweeps_bodies;   // a character is stopped at a dynamic body even without a contact
} PhysicsTraits;

extern const PhysicsTraits physics_traits;

// The caller's own number for a shape.
typedef uint32_t PhysicsId;

// Two shapes that touch, of which at least one asked for `pre_solve`.
typedef struct PhysicsContact {
    PhysicsId ids[2];
    Vec centres[2]; // of their bodies
    Vec normal;     // from the first to the second
} PhysicsContact;

typedef enum PhysicsResponse {
    PHYSICS_IGNORE, // the shapes pass through each other on this step
    PHYSICS_COLLIDE,
    // Box2D 3's contacts give under force. This one does not, but nor does it undo an overlap.
    PHYSICS_COLLIDE_RIGIDLY,
} PhysicsResponse;

// Called during a step.
typedef PhysicsResponse PhysicsPreSolve(void *context, const PhysicsContact *contact);

typedef struct PhysicsWorldDef {
    Vec origin; // floats are finest near it
    double gravity;
    PhysicsPreSolve *pre_solve;
    void *context;
} PhysicsWorldDef;

typedef struct Physics Physics;

Physics *physics_create(const PhysicsWorldDef *def);
void physics_destroy(Physics *physics);

// No body may travel 2 tiles in a step, or Box2D 2.4 slows it down.
void physics_step(Physics *physics, double seconds);
// Whether fast bodies are swept, so that they cannot pass through the ground. At first they are.
void physics_set_continuous(Physics *physics, bool continuous);

// Two shapes collide if each has the other's category in its mask.
typedef struct PhysicsFilter {
    uint16_t category, mask;
    bool pre_solve;
} PhysicsFilter;

typedef struct PhysicsMaterial {
    double friction;
    double belt_speed; // how fast the top of the shape moves to the right
} PhysicsMaterial;

// An open chain of one-sided static edges, with solid on its left.
typedef struct PhysicsChainDef {
    const Vec *points;                // the first and last only show how the outline goes on
    const PhysicsMaterial *materials; // for the edge that starts at each point
    int count;                        // at least 4
    PhysicsFilter filter;
    PhysicsId first_id, id_step; // how its edges are numbered
} PhysicsChainDef;

void physics_add_chain(Physics *physics, const PhysicsChainDef *def);

typedef struct PhysicsBody {
    uint64_t handle; // 0 for none, which to a joint is the ground
} PhysicsBody;

typedef struct PhysicsState {
    Vec centre;
    Vec rotation; // cosine and sine
    Vec velocity;
    double spin;
    bool awake;
} PhysicsState;

typedef enum PhysicsBodyType {
    PHYSICS_DYNAMIC,
    PHYSICS_KINEMATIC,
    PHYSICS_CHARACTER, // dynamic, with no rotation, and never asleep
} PhysicsBodyType;

typedef struct PhysicsBodyDef {
    PhysicsBodyType type;
    PhysicsState state;
    double gravity_scale, damping, spin_damping;
    uint32_t number; // what physics_for_each_moved() calls it; UINT32_MAX leaves it out
} PhysicsBodyDef;

// A box, or a circle round its centre if `radius` is above 0.
typedef struct PhysicsShapeDef {
    Box box; // relative to the body
    double radius;
    double mass;
    double friction;
    PhysicsFilter filter;
    PhysicsId id;
} PhysicsShapeDef;

PhysicsBody physics_create_body(Physics *physics, const PhysicsBodyDef *def);
// Also destroys its joints.
void physics_destroy_body(Physics *physics, PhysicsBody body);
void physics_add_shape(PhysicsBody body, const PhysicsShapeDef *def);

PhysicsState physics_body_state(const Physics *physics, PhysicsBody body);
// Also turns it upright.
void physics_place_body(Physics *physics, PhysicsBody body, Vec centre);
void physics_set_velocity(PhysicsBody body, Vec velocity);
// Acts through the next step, at a point in the world.
void physics_apply_force(Physics *physics, PhysicsBody body, Vec force, Vec point);

// Reports the dynamic bodies that the last step moved or put to sleep, and perhaps others that
// are asleep. The callback may set a body's velocity.
typedef void PhysicsBodyMoved(void *context, uint32_t number, const PhysicsState *state);
void physics_for_each_moved(Physics *physics, PhysicsBodyMoved *moved, void *context);

typedef enum PhysicsJointType { PHYSICS_HINGE, PHYSICS_ROPE } PhysicsJointType;

// Joined bodies do not collide with each other.
typedef struct PhysicsJointDef {
    PhysicsJointType type;
    PhysicsBody bodies[2]; // only the first may be the ground
    Vec anchors[2];        // relative to each body, or in the world for the ground
    double length;         // of a rope
    double max_angle;      // if above 0, how far a hinge turns each way
    double motor_speed, motor_torque;
} PhysicsJointDef;

void physics_add_joint(Physics *physics, const PhysicsJointDef *def);

// Reports at least every shape of these categories that reaches into `box`, in no set order.
typedef void PhysicsShapeFound(void *context, PhysicsId id);
void physics_query(Physics *physics, Box box, uint16_t categories, PhysicsShapeFound *found,
                   void *context);

// A convex shape: a circle, an edge or a polygon.
typedef struct PhysicsHull {
    Vec points[4];
    int count;
    double radius;
} PhysicsHull;

// Box2D's shape cast, of a box that is centred on the origin. It stops about 0.005 short of the
// hull, and the two must start 0.01 apart. False if the box gets through all of `move`.
bool physics_cast(const PhysicsHull *hull, Vec half_size, Vec move, double *fraction);

#ifdef __cplusplus
}
#endif

#endif
