// Drives a Box2D body of its own with feelkit's controller: run right, jump, land, climb a
// ramp and stop at a wall.
//
//   Box2D 3:    cc hero.c $(pkg-config --cflags --libs feelkit-control) -lbox2d -lm
//   Box2D 2.4:  c++ -x c++ hero.c $(pkg-config --cflags --libs feelkit-control) -lbox2d
#include <box2d/box2d.h>
#include <feelkit/control.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

// The collider hovers this far above the feet, so that it never drags on the ground.
static const float hover = 0.03F;

// The ground is a floor whose top is at y = 0, a ramp up to a ledge, and a wall.
enum { BLOCKS = 3, CORNERS = 4 };
static const b2Vec2 blocks[BLOCKS][CORNERS] = {
    {{-9, -1}, {30, -1}, {30, 0}, {-9, 0}},
    {{14, 0}, {30, 0}, {30, 1}, {16, 1}},
    {{20, 0}, {30, 0}, {30, 9}, {20, 9}},
};

typedef struct Hit {
    bool found;
    b2Vec2 point, normal;
} Hit;

// The engine's side. The hero has no gravity or friction, and its origin is the middle of its feet.
#if __has_include(<box2d/id.h>)

typedef b2BodyId Hero;
enum { GROUND = 1, HERO = 2 };

static Hero hero_create(float width, float height) {
    b2WorldDef world_def = b2DefaultWorldDef();
    b2WorldId world = b2CreateWorld(&world_def);
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.material.friction = 0;
    shape.filter.categoryBits = GROUND;
    b2BodyDef body = b2DefaultBodyDef();
    for (int i = 0; i < BLOCKS; i++) {
        b2Hull hull = b2ComputeHull(blocks[i], CORNERS);
        b2Polygon block = b2MakePolygon(&hull, 0);
        b2CreatePolygonShape(b2CreateBody(world, &body), &shape, &block);
    }

    body.type = b2_dynamicBody;
    body.fixedRotation = true;
    body.gravityScale = 0;
    Hero hero = b2CreateBody(world, &body);
    b2Vec2 centre = {0, (height + hover) / 2};
    b2Polygon box = b2MakeOffsetBox(width / 2, (height - hover) / 2, centre, b2Rot_identity);
    shape.filter.categoryBits = HERO;
    b2CreatePolygonShape(hero, &shape, &box);
    return hero;
}

static void hero_step(Hero hero, b2Vec2 *velocity, b2Vec2 *feet, float dt) {
    b2Body_SetLinearVelocity(hero, *velocity);
    b2World_Step(b2Body_GetWorld(hero), dt, 4);
    *velocity = b2Body_GetLinearVelocity(hero);
    *feet = b2Body_GetPosition(hero);
}

static Hit cast_down(Hero hero, b2Vec2 from, float length) {
    b2Vec2 down = {0, -length};
    b2QueryFilter filter = {HERO, GROUND};
    b2RayResult ray = b2World_CastRayClosest(b2Body_GetWorld(hero), from, down, filter);
    Hit hit = {ray.hit, ray.point, ray.normal};
    return hit;
}

#else

typedef b2Body *Hero;

static Hero hero_create(float width, float height) {
    static b2World world(b2Vec2(0, -10));
    b2PolygonShape shape;
    b2BodyDef body;
    for (int i = 0; i < BLOCKS; i++) {
        shape.Set(blocks[i], CORNERS);
        world.CreateBody(&body)->CreateFixture(&shape, 0);
    }

    body.type = b2_dynamicBody;
    body.fixedRotation = true;
    body.gravityScale = 0;
    Hero hero = world.CreateBody(&body);
    shape.SetAsBox(width / 2, (height - hover) / 2, b2Vec2(0, (height + hover) / 2), 0);
    hero->CreateFixture(&shape, 1)->SetFriction(0);
    return hero;
}

static void hero_step(Hero hero, b2Vec2 *velocity, b2Vec2 *feet, float dt) {
    hero->SetLinearVelocity(*velocity);
    hero->GetWorld()->Step(dt, 8, 3);
    *velocity = hero->GetLinearVelocity();
    *feet = hero->GetPosition();
}

static Hit cast_down(Hero hero, b2Vec2 from, float length) {
    struct Closest : b2RayCastCallback {
        Hit hit = {};
        float ReportFixture(b2Fixture *fixture, const b2Vec2 &point, const b2Vec2 &normal,
                            float fraction) override {
            if (fixture->GetBody()->GetType() != b2_staticBody) {
                return -1;
            }
            hit = {true, point, normal};
            return fraction;
        }
    } closest;
    hero->GetWorld()->RayCast(&closest, from, from - b2Vec2(0, length));
    return closest.hit;
}

#endif

// The controller's side, which is the same for any engine.

// The highest ground under either corner of the feet, from `above` them to `below` them.
static Hit find_ground(Hero hero, b2Vec2 feet, float width, float above, float below) {
    b2Vec2 left = {feet.x - width / 2, feet.y + above}, right = {feet.x + width / 2, left.y};
    Hit a = cast_down(hero, left, above + below), b = cast_down(hero, right, above + below);
    return !b.found || (a.found && a.point.y >= b.point.y) ? a : b;
}

int main(void) {
    Feel feel = feel_default();
    feel.jump_height = 4;
    float dt = (float)(1 / feel.time_tick_rate), width = (float)feel.body_width;
    ControlState state;
    ControlSenses senses;
    memset(&state, 0, sizeof state);
    memset(&senses, 0, sizeof senses);
    senses.grounded = true;
    Hero hero = hero_create(width, (float)feel.body_height);
    b2Vec2 feet = {0, 0};

    puts("tick,x,y,vx,grounded");
    for (int tick = 1; tick <= 160; tick++) {
        ControlIntent intent = {1, false, false, tick > 20, false, false, false};
        ControlResult result = control_tick(&feel, &state, intent, &senses);
        b2Vec2 velocity = {(float)result.velocity.x, (float)result.velocity.y};

        // Look under where the feet are going. If they are to be on the ground there, choose the vy
        // that takes them to it: that lands a fall, and follows slopes of up to 45 degrees.
        b2Vec2 ahead = {feet.x + velocity.x * dt, feet.y};
        float slope = fabsf(velocity.x) * dt + hover;
        float below = result.stay_grounded ? slope : fmaxf(-velocity.y * dt, 0);
        Hit ground = find_ground(hero, ahead, width, slope, below);
        senses.grounded = ground.found && (state.grounded || velocity.y <= 0);
        if (senses.grounded) {
            velocity.y = (ground.point.y - feet.y) / dt;
            senses.ground_normal.x = ground.normal.x;
            senses.ground_normal.y = ground.normal.y;
        }

        // Box2D moves the hero, and stops it at walls and ceilings. Keep what it gives.
        hero_step(hero, &velocity, &feet, dt);
        senses.velocity.x = velocity.x;
        senses.velocity.y = velocity.y;
        printf("%d,%.3f,%.3f,%.3f,%d\n", tick, feet.x, feet.y, velocity.x, senses.grounded);
    }
    return 0;
}
