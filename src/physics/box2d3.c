// physics.h on Box2D 3.1.
#include "physics/physics.h"

#include <box2d/box2d.h>
#include <glib.h>
#include <math.h>

// Four sub-steps at 60 Hz. Contacts are then equally stiff at every tick rate.
static const double sub_steps_a_second = 240;

struct Physics {
    PhysicsWorldDef def;
    b2WorldId world;
    b2BodyId ground;
};

// Box2D keeps its worlds in one table, which it does not guard against threads.
G_LOCK_DEFINE_STATIC(worlds);

static b2Vec2 to_floats(Vec value) {
    return (b2Vec2){(float)value.x, (float)value.y};
}

static Vec from_floats(b2Vec2 value) {
    return vec(value.x, value.y);
}

static b2Vec2 to_world(const Physics *physics, Vec point) {
    return to_floats(vec_sub(point, physics->def.origin));
}

static Vec from_world(const Physics *physics, b2Vec2 point) {
    return vec_add(physics->def.origin, from_floats(point));
}

static b2Rot to_rotation(Vec rotation) {
    return (b2Rot){(float)rotation.x, (float)rotation.y};
}

// Queries have a category of their own, which every shape accepts.
static const uint64_t query_category = 1U << 16;

static b2Filter to_filter(PhysicsFilter filter) {
    return (b2Filter){filter.category, filter.mask | query_category, 0};
}

static PhysicsId id_of(b2ShapeId shape) {
    return GPOINTER_TO_UINT(b2Shape_GetUserData(shape));
}

PhysicsVersion physics_version(void) {
    b2Version found = b2GetVersion();
    PhysicsVersion version;
    g_snprintf(version.text, sizeof version.text, "%d.%d.%d", found.major, found.minor,
               found.revision);
    return version;
}

const PhysicsTraits physics_traits = {0.02, 0, false};

static bool pre_solve(b2ShapeId a, b2ShapeId b, b2Manifold *manifold, void *context) {
    const Physics *physics = context;
    PhysicsContact contact = {{id_of(a), id_of(b)},
                              {from_world(physics, b2Body_GetPosition(b2Shape_GetBody(a))),
                               from_world(physics, b2Body_GetPosition(b2Shape_GetBody(b)))},
                              from_floats(manifold->normal)};
    PhysicsResponse response = manifold->pointCount > 0
                                   ? physics->def.pre_solve(physics->def.context, &contact)
                                   : PHYSICS_IGNORE;
    // The solver is rigid for shapes that are still apart.
    for (int i = 0; response == PHYSICS_COLLIDE_RIGIDLY && i < manifold->pointCount; i++) {
        manifold->points[i].separation = fmaxf(manifold->points[i].separation, 1e-5F);
    }
    return response != PHYSICS_IGNORE;
}

Physics *physics_create(const PhysicsWorldDef *def) {
    b2WorldDef world = b2DefaultWorldDef();
    world.gravity = to_floats(vec(0, -def->gravity));
    world.maximumLinearSpeed = 1e6F;
    Physics *physics = g_new0(Physics, 1);
    physics->def = *def;
    G_LOCK(worlds);
    physics->world = b2CreateWorld(&world);
    G_UNLOCK(worlds);
    g_assert(B2_IS_NON_NULL(physics->world));
    b2World_SetPreSolveCallback(physics->world, pre_solve, physics);
    b2BodyDef ground = b2DefaultBodyDef();
    physics->ground = b2CreateBody(physics->world, &ground);
    return physics;
}

void physics_destroy(Physics *physics) {
    G_LOCK(worlds);
    b2DestroyWorld(physics->world);
    G_UNLOCK(worlds);
    g_free(physics);
}

void physics_step(Physics *physics, double seconds) {
    b2World_Step(physics->world, (float)seconds, MAX((int)(seconds * sub_steps_a_second + 0.5), 1));
}

void physics_set_continuous(Physics *physics, bool continuous) {
    b2World_EnableContinuous(physics->world, continuous);
}

void physics_add_chain(Physics *physics, const PhysicsChainDef *def) {
    g_autofree b2Vec2 *points = g_new(b2Vec2, (size_t)def->count);
    g_autofree b2SurfaceMaterial *materials = g_new(b2SurfaceMaterial, (size_t)def->count);
    for (int i = 0; i < def->count; i++) {
        points[i] = to_world(physics, def->points[i]);
        materials[i] = (b2SurfaceMaterial){.friction = (float)def->materials[i].friction,
                                           .tangentSpeed = (float)def->materials[i].belt_speed};
    }
    b2ChainDef chain = b2DefaultChainDef();
    chain.points = points;
    chain.materials = materials;
    chain.count = chain.materialCount = def->count;
    chain.filter = to_filter(def->filter);
    b2ShapeId *edges = g_new(b2ShapeId, (size_t)def->count);
    int count = b2Chain_GetSegments(b2CreateChain(physics->ground, &chain), edges, def->count);
    for (int i = 0; i < count; i++) {
        b2Shape_SetUserData(edges[i], GUINT_TO_POINTER(def->first_id + def->id_step * (uint32_t)i));
        b2Shape_EnablePreSolveEvents(edges[i], def->filter.pre_solve);
    }
    g_free(edges);
}

PhysicsBody physics_create_body(Physics *physics, const PhysicsBodyDef *def) {
    b2BodyDef body = b2DefaultBodyDef();
    body.type = def->type == PHYSICS_KINEMATIC ? b2_kinematicBody : b2_dynamicBody;
    body.position = to_world(physics, def->state.centre);
    body.rotation = to_rotation(def->state.rotation);
    body.linearVelocity = to_floats(def->state.velocity);
    body.angularVelocity = (float)def->state.spin;
    body.isAwake = def->state.awake;
    body.linearDamping = (float)def->damping;
    body.angularDamping = (float)def->spin_damping;
    body.fixedRotation = def->type != PHYSICS_DYNAMIC;
    body.enableSleep = def->type != PHYSICS_CHARACTER;
    body.gravityScale = (float)def->gravity_scale;
    body.userData = def->type == PHYSICS_DYNAMIC ? GUINT_TO_POINTER(def->number + 1) : NULL;
    return (PhysicsBody){b2StoreBodyId(b2CreateBody(physics->world, &body))};
}

void physics_destroy_body(Physics *physics, PhysicsBody body) {
    (void)physics;
    b2DestroyBody(b2LoadBodyId(body.handle));
}

void physics_add_shape(PhysicsBody body, const PhysicsShapeDef *def) {
    Vec size = box_size(def->box);
    double area = def->radius > 0 ? G_PI * def->radius * def->radius : size.x * size.y;
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.density = (float)(def->mass / area);
    shape.material.friction = (float)def->friction;
    shape.filter = to_filter(def->filter);
    shape.enablePreSolveEvents = def->filter.pre_solve;
    shape.userData = GUINT_TO_POINTER(def->id);
    if (def->radius > 0) {
        b2Circle circle = {to_floats(box_centre(def->box)), (float)def->radius};
        b2CreateCircleShape(b2LoadBodyId(body.handle), &shape, &circle);
    } else {
        b2Polygon box = b2MakeOffsetBox((float)size.x / 2, (float)size.y / 2,
                                        to_floats(box_centre(def->box)), b2Rot_identity);
        b2CreatePolygonShape(b2LoadBodyId(body.handle), &shape, &box);
    }
}

static PhysicsState state_of(const Physics *physics, b2BodyId body, b2Transform transform,
                             bool awake) {
    return (PhysicsState){from_world(physics, transform.p), vec(transform.q.c, transform.q.s),
                          from_floats(b2Body_GetLinearVelocity(body)),
                          b2Body_GetAngularVelocity(body), awake};
}

PhysicsState physics_body_state(const Physics *physics, PhysicsBody body) {
    b2BodyId id = b2LoadBodyId(body.handle);
    return state_of(physics, id, b2Body_GetTransform(id), b2Body_IsAwake(id));
}

void physics_place_body(Physics *physics, PhysicsBody body, Vec centre) {
    b2Body_SetTransform(b2LoadBodyId(body.handle), to_world(physics, centre), b2Rot_identity);
}

void physics_set_velocity(PhysicsBody body, Vec velocity) {
    b2Body_SetLinearVelocity(b2LoadBodyId(body.handle), to_floats(velocity));
}

void physics_apply_force(Physics *physics, PhysicsBody body, Vec force, Vec point) {
    b2Body_ApplyForce(b2LoadBodyId(body.handle), to_floats(force), to_world(physics, point), true);
}

void physics_for_each_moved(Physics *physics, PhysicsBodyMoved *moved, void *context) {
    b2BodyEvents events = b2World_GetBodyEvents(physics->world);
    for (const b2BodyMoveEvent *event = events.moveEvents;
         event < events.moveEvents + events.moveCount; event++) {
        if (event->userData) {
            PhysicsState state =
                state_of(physics, event->bodyId, event->transform, !event->fellAsleep);
            moved(context, GPOINTER_TO_UINT(event->userData) - 1, &state);
        }
    }
}

void physics_add_joint(Physics *physics, const PhysicsJointDef *def) {
    bool grounded = def->bodies[0].handle == 0;
    b2BodyId a = grounded ? physics->ground : b2LoadBodyId(def->bodies[0].handle);
    b2BodyId b = b2LoadBodyId(def->bodies[1].handle);
    b2Vec2 anchor = grounded ? to_world(physics, def->anchors[0]) : to_floats(def->anchors[0]);
    if (def->type == PHYSICS_ROPE) {
        b2DistanceJointDef rope = b2DefaultDistanceJointDef();
        rope.bodyIdA = a;
        rope.bodyIdB = b;
        rope.localAnchorA = anchor;
        rope.localAnchorB = to_floats(def->anchors[1]);
        rope.length = rope.maxLength = (float)def->length;
        rope.enableSpring = rope.enableLimit = true;
        rope.collideConnected = grounded;
        b2CreateDistanceJoint(physics->world, &rope);
        return;
    }
    b2RevoluteJointDef hinge = b2DefaultRevoluteJointDef();
    hinge.bodyIdA = a;
    hinge.bodyIdB = b;
    hinge.localAnchorA = anchor;
    hinge.localAnchorB = to_floats(def->anchors[1]);
    hinge.enableLimit = def->max_angle > 0;
    hinge.lowerAngle = (float)-def->max_angle;
    hinge.upperAngle = (float)def->max_angle;
    hinge.enableMotor = def->motor_torque > 0;
    hinge.motorSpeed = (float)def->motor_speed;
    hinge.maxMotorTorque = (float)def->motor_torque;
    hinge.collideConnected = grounded;
    b2CreateRevoluteJoint(physics->world, &hinge);
}

typedef struct Query {
    PhysicsShapeFound *found;
    void *context;
} Query;

static bool report_shape(b2ShapeId shape, void *context) {
    const Query *query = context;
    query->found(query->context, id_of(shape));
    return true;
}

void physics_query(Physics *physics, Box box, uint16_t categories, PhysicsShapeFound *found,
                   void *context) {
    b2AABB bounds = {to_world(physics, box.min), to_world(physics, box.max)};
    b2QueryFilter filter = {.categoryBits = query_category, .maskBits = categories};
    b2World_OverlapAABB(physics->world, bounds, filter, report_shape, &(Query){found, context});
}

bool physics_cast(const PhysicsHull *hull, Vec half_size, Vec move, double *fraction) {
    float x = (float)half_size.x, y = (float)half_size.y;
    // Box2D lets a cast sink a little way into a rounded shape.
    double radius = hull->radius > 0 ? hull->radius + 0.01 : 0;
    b2ShapeCastPairInput input = {.proxyA = {.count = hull->count, .radius = (float)radius},
                                  .proxyB = {{{-x, -y}, {x, -y}, {x, y}, {-x, y}}, 4, 0},
                                  .transformA = b2Transform_identity,
                                  .transformB = b2Transform_identity,
                                  .translationB = to_floats(move),
                                  .maxFraction = 1};
    for (int i = 0; i < hull->count; i++) {
        input.proxyA.points[i] = to_floats(hull->points[i]);
    }
    b2CastOutput output = b2ShapeCast(&input);
    *fraction = output.fraction;
    return output.hit;
}
