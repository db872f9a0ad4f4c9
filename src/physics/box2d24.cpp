// physics.h on Box2D 2.4, the version that Debian packages.
#include "physics/physics.h"

// Not box2d.h, which may be that of a Box2D 3 earlier on the include path.
#include <box2d/b2_body.h>
#include <box2d/b2_chain_shape.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_contact.h>
#include <box2d/b2_edge_shape.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_polygon_shape.h>
#include <box2d/b2_world.h>
#include <cmath>
#include <cstdio>
#include <vector>

struct Physics {
    Vec origin = {0, 0};
    b2World world{b2Vec2(0, 0)};
    b2Body *ground = nullptr;
    b2Body *body = nullptr;
};

namespace {

b2Vec2 to_floats(Vec value) {
    return {static_cast<float>(value.x), static_cast<float>(value.y)};
}

b2Vec2 to_world(const Physics *physics, Vec point) {
    return to_floats(vec_sub(point, physics->origin));
}

b2Body *body_of(PhysicsPlatform platform) {
    return reinterpret_cast<b2Body *>(static_cast<uintptr_t>(platform.handle));
}

b2Body *create_body(Physics *physics, b2BodyType type) {
    b2BodyDef body;
    body.type = type;
    body.fixedRotation = true;
    return physics->world.CreateBody(&body);
}

void attach_box(b2Body *body, Vec size) {
    b2PolygonShape box;
    box.SetAsBox(static_cast<float>(size.x / 2), static_cast<float>(size.y / 2));
    body->CreateFixture(&box, 1)->SetFriction(0);
}

// The world's own query names a chain but not its edge, so this asks the broad phase.
struct Search {
    const b2BroadPhase &tree;
    const b2Body *ground;
    PhysicsEdgeFound *found;
    void *context;

    bool QueryCallback(int32 id) const {
        const auto *proxy = static_cast<const b2FixtureProxy *>(tree.GetUserData(id));
        if (proxy->fixture->GetBody() == ground) {
            found(context, static_cast<uint32_t>(proxy->fixture->GetUserData().pointer) +
                               static_cast<uint32_t>(proxy->childIndex));
        }
        return true;
    }
};

} // namespace

PhysicsVersion physics_version() {
    PhysicsVersion version;
    // The revision is left out, because 2.4.1 calls itself 2.4.0.
    std::snprintf(version.text, sizeof version.text, "%d.%d", b2_version.major, b2_version.minor);
    return version;
}

Physics *physics_create(Vec origin) {
    auto *physics = new Physics;
    physics->origin = origin;
    physics->world.SetAllowSleeping(false);
    physics->ground = create_body(physics, b2_staticBody);
    physics->body = create_body(physics, b2_dynamicBody);
    attach_box(physics->body, vec(1, 1));
    return physics;
}

void physics_destroy(Physics *physics) {
    delete physics;
}

void physics_add_chain(Physics *physics, const PhysicsChain *chain) {
    std::vector<b2Vec2> points(static_cast<size_t>(chain->count));
    for (size_t i = 0; i < points.size(); i++) {
        points[i] = to_world(physics, chain->points[i]);
    }
    b2ChainShape shape;
    if (chain->loop) {
        shape.CreateLoop(points.data(), chain->count);
    } else {
        shape.CreateChain(&points[1], chain->count - 2, points.front(), points.back());
    }
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.friction = 0;
    fixture.filter.maskBits = chain->blocks ? 0xFFFF : 0;
    fixture.userData.pointer = chain->first_id;
    physics->ground->CreateFixture(&fixture);
    // This version lists every pair of overlapping new edges before it sees that none can collide.
    // Chain by chain, that list stays short.
    const_cast<b2ContactManager &>(physics->world.GetContactManager()).FindNewContacts();
}

void physics_find_edges(Physics *physics, Box box, PhysicsEdgeFound *found, void *context) {
    Search search{physics->world.GetContactManager().m_broadPhase, physics->ground, found, context};
    search.tree.Query(&search, b2AABB{to_world(physics, box.min), to_world(physics, box.max)});
}

PhysicsPlatform physics_add_platform(Physics *physics, Vec size) {
    b2Body *body = create_body(physics, b2_kinematicBody);
    attach_box(body, size);
    return {reinterpret_cast<uintptr_t>(body)};
}

void physics_drive_platform(Physics *physics, PhysicsPlatform platform, Vec centre, Vec velocity) {
    body_of(platform)->SetTransform(to_world(physics, centre), 0);
    body_of(platform)->SetLinearVelocity(to_floats(velocity));
}

void physics_remove_platform(Physics *physics, PhysicsPlatform platform) {
    physics->world.DestroyBody(body_of(platform));
}

void physics_resize_body(Physics *physics, Vec size) {
    physics->body->DestroyFixture(physics->body->GetFixtureList());
    attach_box(physics->body, vec_sub(size, vec(2 * PHYSICS_SKIN, 2 * PHYSICS_SKIN)));
}

void physics_place_body(Physics *physics, Vec centre) {
    physics->body->SetTransform(to_world(physics, centre), 0);
}

PhysicsBody physics_step(Physics *physics, Vec velocity, double seconds) {
    physics->body->SetLinearVelocity(to_floats(velocity));
    // This version slows any body that would travel more than b2_maxTranslation in a step.
    double travel = std::sqrt(vec_dot(velocity, velocity)) * seconds;
    int steps = 1 + static_cast<int>(travel / (0.95 * b2_maxTranslation));
    for (int i = 0; i < steps; i++) {
        physics->world.Step(static_cast<float>(seconds / steps), 8, 3);
    }
    b2Vec2 centre = physics->body->GetPosition();
    b2Vec2 after = physics->body->GetLinearVelocity();
    return {vec_add(physics->origin, vec(centre.x, centre.y)), vec(after.x, after.y)};
}
