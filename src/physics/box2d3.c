// physics.h on Box2D 3.1.
#include "physics/physics.h"

#include <box2d/box2d.h>
#include <glib.h>

enum { CATEGORY_EDGE = 1, CATEGORY_PLATFORM = 2, CATEGORY_BODY = 4, CATEGORY_PROBE = 8 };

struct Physics {
    Vec origin;
    b2WorldId world;
    b2BodyId ground, body;
    b2ShapeId shape;
};

// Box2D keeps its worlds in one table, which it does not guard against threads.
G_LOCK_DEFINE_STATIC(worlds);

static b2Vec2 to_floats(Vec value) {
    return (b2Vec2){(float)value.x, (float)value.y};
}

static b2Vec2 to_world(const Physics *physics, Vec point) {
    return to_floats(vec_sub(point, physics->origin));
}

PhysicsVersion physics_version(void) {
    b2Version found = b2GetVersion();
    PhysicsVersion version;
    g_snprintf(version.text, sizeof version.text, "%d.%d.%d", found.major, found.minor,
               found.revision);
    return version;
}

static b2BodyId create_body(const Physics *physics, b2BodyType type) {
    b2BodyDef body = b2DefaultBodyDef();
    body.type = type;
    body.fixedRotation = true;
    return b2CreateBody(physics->world, &body);
}

static b2ShapeId attach_box(b2BodyId body, Vec size, uint64_t category) {
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.material.friction = 0;
    shape.filter.categoryBits = category;
    b2Polygon box = b2MakeBox((float)size.x / 2, (float)size.y / 2);
    return b2CreatePolygonShape(body, &shape, &box);
}

Physics *physics_create(Vec origin) {
    b2WorldDef world = b2DefaultWorldDef();
    world.gravity = b2Vec2_zero;
    world.enableSleep = false;
    world.maximumLinearSpeed = 1e6F;
    Physics *physics = g_new0(Physics, 1);
    physics->origin = origin;
    G_LOCK(worlds);
    physics->world = b2CreateWorld(&world);
    G_UNLOCK(worlds);
    g_assert(B2_IS_NON_NULL(physics->world));
    physics->ground = create_body(physics, b2_staticBody);
    physics->body = create_body(physics, b2_dynamicBody);
    physics->shape = attach_box(physics->body, vec(1, 1), CATEGORY_BODY);
    return physics;
}

void physics_destroy(Physics *physics) {
    G_LOCK(worlds);
    b2DestroyWorld(physics->world);
    G_UNLOCK(worlds);
    g_free(physics);
}

void physics_add_chain(Physics *physics, const PhysicsChain *chain) {
    b2Vec2 *points = g_new(b2Vec2, (size_t)chain->count);
    for (int i = 0; i < chain->count; i++) {
        points[i] = to_world(physics, chain->points[i]);
    }
    b2SurfaceMaterial material = {.friction = 0};
    b2ChainDef shape = b2DefaultChainDef();
    shape.points = points;
    shape.count = chain->count;
    shape.isLoop = chain->loop;
    shape.materials = &material;
    shape.filter.categoryBits = CATEGORY_EDGE;
    shape.filter.maskBits = CATEGORY_PROBE | (chain->blocks ? CATEGORY_BODY : 0);
    b2ShapeId *edges = g_new(b2ShapeId, (size_t)chain->count);
    int count = b2Chain_GetSegments(b2CreateChain(physics->ground, &shape), edges, chain->count);
    for (int i = 0; i < count; i++) {
        b2Shape_SetUserData(edges[i], GUINT_TO_POINTER(chain->first_id + (uint32_t)i));
    }
    g_free(edges);
    g_free(points);
}

typedef struct Search {
    PhysicsEdgeFound *found;
    void *context;
} Search;

static bool report_edge(b2ShapeId shape, void *context) {
    const Search *search = context;
    search->found(search->context, GPOINTER_TO_UINT(b2Shape_GetUserData(shape)));
    return true;
}

void physics_find_edges(Physics *physics, Box box, PhysicsEdgeFound *found, void *context) {
    b2AABB bounds = {to_world(physics, box.min), to_world(physics, box.max)};
    b2QueryFilter filter = {.categoryBits = CATEGORY_PROBE, .maskBits = CATEGORY_EDGE};
    b2World_OverlapAABB(physics->world, bounds, filter, report_edge, &(Search){found, context});
}

PhysicsPlatform physics_add_platform(Physics *physics, Vec size) {
    b2BodyId body = create_body(physics, b2_kinematicBody);
    attach_box(body, size, CATEGORY_PLATFORM);
    return (PhysicsPlatform){b2StoreBodyId(body)};
}

void physics_drive_platform(Physics *physics, PhysicsPlatform platform, Vec centre, Vec velocity) {
    b2BodyId body = b2LoadBodyId(platform.handle);
    b2Body_SetTransform(body, to_world(physics, centre), b2Rot_identity);
    b2Body_SetLinearVelocity(body, to_floats(velocity));
}

void physics_remove_platform(Physics *physics, PhysicsPlatform platform) {
    (void)physics;
    b2DestroyBody(b2LoadBodyId(platform.handle));
}

void physics_resize_body(Physics *physics, Vec size) {
    b2Polygon box =
        b2MakeBox((float)(size.x / 2 - PHYSICS_SKIN), (float)(size.y / 2 - PHYSICS_SKIN));
    b2Shape_SetPolygon(physics->shape, &box);
    // This also renews the extents by which Box2D decides to sweep a fast body.
    b2Body_ApplyMassFromShapes(physics->body);
}

void physics_place_body(Physics *physics, Vec centre) {
    b2Body_SetTransform(physics->body, to_world(physics, centre), b2Rot_identity);
}

PhysicsBody physics_step(Physics *physics, Vec velocity, double seconds) {
    b2Body_SetLinearVelocity(physics->body, to_floats(velocity));
    // Sub-steps steady stacks and joints, and this world has neither.
    b2World_Step(physics->world, (float)seconds, 1);
    b2Vec2 centre = b2Body_GetPosition(physics->body);
    b2Vec2 after = b2Body_GetLinearVelocity(physics->body);
    return (PhysicsBody){vec_add(physics->origin, vec(centre.x, centre.y)), vec(after.x, after.y)};
}
