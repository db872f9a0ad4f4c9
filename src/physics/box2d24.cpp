// physics.h on Box2D 2.4, the version that Debian packages.
#include "physics/physics.h"

#include <box2d/b2_distance.h>
#include <box2d/box2d.h>
#include <cmath>
#include <cstdio>
#include <deque>

namespace {

// What this version has no place for in a fixture.
struct ShapeData {
    PhysicsId id;
    bool pre_solve;
    float belt_speed;
};

// A fixture's user data is its id, with the pre-solve flag, if it belongs to a body. For an edge
// of the ground, it points to a ShapeData.
ShapeData data_of(b2Fixture *fixture) {
    uintptr_t data = fixture->GetUserData().pointer;
    if (fixture->GetType() == b2Shape::e_edge) {
        return *reinterpret_cast<const ShapeData *>(data);
    }
    return {static_cast<PhysicsId>(data >> 1), (data & 1) != 0, 0};
}

b2Vec2 to_floats(Vec value) {
    return {static_cast<float>(value.x), static_cast<float>(value.y)};
}

Vec from_floats(b2Vec2 value) {
    return vec(value.x, value.y);
}

float to_angle(Vec rotation) {
    return static_cast<float>(std::atan2(rotation.y, rotation.x));
}

b2Body *body_of(PhysicsBody body) {
    return reinterpret_cast<b2Body *>(static_cast<uintptr_t>(body.handle));
}

b2FixtureDef fixture_def(const b2Shape *shape, PhysicsFilter filter, double friction) {
    b2FixtureDef fixture;
    fixture.shape = shape;
    fixture.friction = static_cast<float>(friction);
    fixture.filter.categoryBits = filter.category;
    fixture.filter.maskBits = filter.mask;
    return fixture;
}

// Polygons and edges touch when they are 0.02 apart in this version, and come to rest at 0.015.
// Shapes are made smaller by this much, so that they stop where they do in version 3.
double skin_of(const b2Body *body, double mass) {
    if (body->GetType() == b2_kinematicBody) {
        return 0;
    }
    return body->IsBullet() && mass > 0 ? physics_traits.corner_radius : 1.5 * b2_linearSlop;
}

} // namespace

struct Physics : b2ContactListener {
    PhysicsWorldDef def;
    b2World world;
    b2Body *ground;
    std::deque<ShapeData> edges;

    explicit Physics(const PhysicsWorldDef &world_def)
        : def(world_def), world(to_floats(vec(0, -world_def.gravity))) {
        b2BodyDef body;
        ground = world.CreateBody(&body);
        world.SetContactListener(this);
    }

    b2Vec2 to_world(Vec point) const {
        return to_floats(vec_sub(point, def.origin));
    }

    Vec from_world(b2Vec2 point) const {
        return vec_add(def.origin, from_floats(point));
    }

    void PreSolve(b2Contact *contact, const b2Manifold * /*old*/) override {
        b2Fixture *a = contact->GetFixtureA(), *b = contact->GetFixtureB();
        ShapeData first = data_of(a), second = data_of(b);
        contact->SetTangentSpeed(first.belt_speed);
        if (first.pre_solve || second.pre_solve) {
            b2WorldManifold manifold;
            contact->GetWorldManifold(&manifold);
            PhysicsContact found = {
                {first.id, second.id},
                {from_world(a->GetBody()->GetPosition()), from_world(b->GetBody()->GetPosition())},
                from_floats(manifold.normal)};
            contact->SetEnabled(def.pre_solve(def.context, &found) != PHYSICS_IGNORE);
        }
    }
};

PhysicsVersion physics_version() {
    PhysicsVersion version;
    // The revision is left out, because 2.4.1 calls itself 2.4.0.
    std::snprintf(version.text, sizeof version.text, "%d.%d", b2_version.major, b2_version.minor);
    return version;
}

const PhysicsTraits physics_traits = {0.001, 0.019, true};

Physics *physics_create(const PhysicsWorldDef *def) {
    return new Physics(*def);
}

void physics_destroy(Physics *physics) {
    delete physics;
}

void physics_step(Physics *physics, double seconds) {
    physics->world.Step(static_cast<float>(seconds), 8, 6);
}

void physics_set_continuous(Physics *physics, bool continuous) {
    physics->world.SetContinuousPhysics(continuous);
}

// A chain shape has one material, so each edge is a fixture that knows its neighbours.
void physics_add_chain(Physics *physics, const PhysicsChainDef *def) {
    for (int i = 1; i + 2 < def->count; i++) {
        b2EdgeShape edge;
        edge.SetOneSided(physics->to_world(def->points[i - 1]), physics->to_world(def->points[i]),
                         physics->to_world(def->points[i + 1]),
                         physics->to_world(def->points[i + 2]));
        physics->edges.push_back({def->first_id + def->id_step * static_cast<PhysicsId>(i - 1),
                                  def->filter.pre_solve,
                                  static_cast<float>(def->materials[i].belt_speed)});
        b2FixtureDef fixture = fixture_def(&edge, def->filter, def->materials[i].friction);
        fixture.userData.pointer = reinterpret_cast<uintptr_t>(&physics->edges.back());
        physics->ground->CreateFixture(&fixture);
    }
    // This version lists every pair of overlapping new edges before it sees that none can collide.
    // Chain by chain, that list stays short.
    const_cast<b2ContactManager &>(physics->world.GetContactManager()).FindNewContacts();
}

PhysicsBody physics_create_body(Physics *physics, const PhysicsBodyDef *def) {
    b2BodyDef body;
    body.type = def->type == PHYSICS_KINEMATIC ? b2_kinematicBody : b2_dynamicBody;
    body.position = physics->to_world(def->state.centre);
    body.angle = to_angle(def->state.rotation);
    body.linearVelocity = to_floats(def->state.velocity);
    body.angularVelocity = static_cast<float>(def->state.spin);
    body.awake = def->state.awake;
    body.linearDamping = static_cast<float>(def->damping);
    body.angularDamping = static_cast<float>(def->spin_damping);
    body.fixedRotation = def->type != PHYSICS_DYNAMIC;
    body.allowSleep = def->type != PHYSICS_CHARACTER;
    body.bullet = def->type == PHYSICS_CHARACTER;
    body.gravityScale = static_cast<float>(def->gravity_scale);
    body.userData.pointer = def->type == PHYSICS_DYNAMIC ? def->number + 1 : 0;
    return {reinterpret_cast<uintptr_t>(physics->world.CreateBody(&body))};
}

void physics_destroy_body(Physics *physics, PhysicsBody body) {
    physics->world.DestroyBody(body_of(body));
}

void physics_add_shape(PhysicsBody body, const PhysicsShapeDef *def) {
    double skin = skin_of(body_of(body), def->mass);
    Vec size = box_size(box_grow(def->box, -skin));
    b2PolygonShape box;
    box.SetAsBox(static_cast<float>(size.x / 2), static_cast<float>(size.y / 2),
                 to_floats(box_centre(def->box)), 0);
    b2CircleShape circle;
    circle.m_radius = static_cast<float>(def->radius);
    circle.m_p = to_floats(box_centre(def->box));
    const b2Shape *shape = def->radius > 0 ? static_cast<b2Shape *>(&circle) : &box;
    b2MassData unit;
    shape->ComputeMass(&unit, 1);
    b2FixtureDef fixture = fixture_def(shape, def->filter, def->friction);
    fixture.density = static_cast<float>(def->mass / unit.mass);
    fixture.userData.pointer = static_cast<uintptr_t>(def->id) << 1 | def->filter.pre_solve;
    body_of(body)->CreateFixture(&fixture);
}

PhysicsState physics_body_state(const Physics *physics, PhysicsBody body) {
    const b2Body *found = body_of(body);
    const b2Transform &transform = found->GetTransform();
    return {physics->from_world(transform.p), vec(transform.q.c, transform.q.s),
            from_floats(found->GetLinearVelocity()), found->GetAngularVelocity(), found->IsAwake()};
}

void physics_place_body(Physics *physics, PhysicsBody body, Vec centre) {
    body_of(body)->SetTransform(physics->to_world(centre), 0);
}

void physics_set_velocity(PhysicsBody body, Vec velocity) {
    body_of(body)->SetLinearVelocity(to_floats(velocity));
}

void physics_apply_force(Physics *physics, PhysicsBody body, Vec force, Vec point) {
    body_of(body)->ApplyForce(to_floats(force), physics->to_world(point), true);
}

void physics_for_each_moved(Physics *physics, PhysicsBodyMoved *moved, void *context) {
    for (b2Body *body = physics->world.GetBodyList(); body; body = body->GetNext()) {
        if (body->GetUserData().pointer != 0) {
            PhysicsState state = physics_body_state(physics, {reinterpret_cast<uintptr_t>(body)});
            moved(context, static_cast<uint32_t>(body->GetUserData().pointer - 1), &state);
        }
    }
}

void physics_add_joint(Physics *physics, const PhysicsJointDef *def) {
    bool grounded = def->bodies[0].handle == 0;
    b2Vec2 anchor = grounded ? physics->to_world(def->anchors[0]) : to_floats(def->anchors[0]);
    b2DistanceJointDef rope;
    rope.localAnchorA = anchor;
    rope.localAnchorB = to_floats(def->anchors[1]);
    rope.length = rope.maxLength = static_cast<float>(def->length);
    b2RevoluteJointDef hinge;
    hinge.localAnchorA = anchor;
    hinge.localAnchorB = to_floats(def->anchors[1]);
    hinge.enableLimit = def->max_angle > 0;
    hinge.lowerAngle = static_cast<float>(-def->max_angle);
    hinge.upperAngle = static_cast<float>(def->max_angle);
    hinge.enableMotor = def->motor_torque > 0;
    hinge.motorSpeed = static_cast<float>(def->motor_speed);
    hinge.maxMotorTorque = static_cast<float>(def->motor_torque);
    b2JointDef *joint = def->type == PHYSICS_ROPE ? static_cast<b2JointDef *>(&rope) : &hinge;
    joint->bodyA = grounded ? physics->ground : body_of(def->bodies[0]);
    joint->bodyB = body_of(def->bodies[1]);
    joint->collideConnected = grounded;
    physics->world.CreateJoint(joint);
}

void physics_query(Physics *physics, Box box, uint16_t categories, PhysicsShapeFound *found,
                   void *context) {
    struct Query : b2QueryCallback {
        uint16_t categories;
        PhysicsShapeFound *found;
        void *context;

        bool ReportFixture(b2Fixture *fixture) override {
            if ((fixture->GetFilterData().categoryBits & categories) != 0) {
                found(context, data_of(fixture).id);
            }
            return true;
        }
    } query;
    query.categories = categories;
    query.found = found;
    query.context = context;
    physics->world.QueryAABB(&query, {physics->to_world(box.min), physics->to_world(box.max)});
}

bool physics_cast(const PhysicsHull *hull, Vec half_size, Vec move, double *fraction) {
    // This version stops 0.01 short, or on the surface of a circle.
    b2Vec2 half = to_floats(vec_sub(half_size, vec(b2_linearSlop, b2_linearSlop)));
    b2Vec2 box[] = {{-half.x, -half.y}, {half.x, -half.y}, {half.x, half.y}, {-half.x, half.y}};
    b2Vec2 points[4];
    for (int i = 0; i < hull->count; i++) {
        points[i] = to_floats(hull->points[i]);
    }
    b2ShapeCastInput input;
    input.proxyA.Set(points, hull->count, static_cast<float>(hull->radius) + b2_polygonRadius);
    input.proxyB.Set(box, 4, 0);
    input.transformA.SetIdentity();
    input.transformB.SetIdentity();
    input.translationB = to_floats(move);
    b2ShapeCastOutput output;
    bool hit = b2ShapeCast(&output, &input);
    *fraction = output.lambda;
    return hit;
}
