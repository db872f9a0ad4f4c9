// All that the game asks of Box2D: a world of chains and platforms with one dynamic body in it.
// box2d3.c and box2d24.cpp each implement this header, and the build links one of them.
#ifndef FEELKIT_PHYSICS_PHYSICS_H
#define FEELKIT_PHYSICS_PHYSICS_H

#include <stdint.h>

#include "base/geometry.h"

#ifdef __cplusplus
extern "C" {
#endif

// Box2D's shape is this much smaller all round than the body that it stands for. Both versions
// act on shapes within 0.02 of each other, each in its own way; this keeps that out of sight.
#define PHYSICS_SKIN 0.03

typedef struct Physics Physics;

// Such as "3.1.1".
typedef struct PhysicsVersion {
    char text[32];
} PhysicsVersion;

PhysicsVersion physics_version(void);

// Box2D's floats are finest near `origin`. The body has no gravity, friction or rotation.
Physics *physics_create(Vec origin);
void physics_destroy(Physics *physics);

typedef struct PhysicsChain {
    const Vec *points; // solid is on the left
    int count;         // at least 4
    bool loop;         // if not, the first and last points only show how the outline goes on
    bool blocks;       // if not, it is only there for physics_find_edges()
    uint32_t first_id; // its edges are numbered on from this
} PhysicsChain;

void physics_add_chain(Physics *physics, const PhysicsChain *chain);

// Reports at least every chain edge that passes through `box`, in no set order.
typedef void PhysicsEdgeFound(void *context, uint32_t id);
void physics_find_edges(Physics *physics, Box box, PhysicsEdgeFound *found, void *context);

// A kinematic box.
typedef struct PhysicsPlatform {
    uint64_t handle;
} PhysicsPlatform;

PhysicsPlatform physics_add_platform(Physics *physics, Vec size);
void physics_drive_platform(Physics *physics, PhysicsPlatform platform, Vec centre, Vec velocity);
void physics_remove_platform(Physics *physics, PhysicsPlatform platform);

typedef struct PhysicsBody {
    Vec centre, velocity;
} PhysicsBody;

void physics_resize_body(Physics *physics, Vec size);
void physics_place_body(Physics *physics, Vec centre);

// Writes the velocity into the body, steps the world, and reads the body back.
PhysicsBody physics_step(Physics *physics, Vec velocity, double seconds);

#ifdef __cplusplus
}
#endif

#endif
