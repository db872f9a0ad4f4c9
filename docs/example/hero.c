// Drives a Box2D body of its own with feelkit's controller: run right, jump, land.
//
//   Box2D 3:    cc hero.c $(pkg-config --cflags --libs feelkit-control) -lbox2d -lm
//   Box2D 2.4:  c++ -x c++ hero.c $(pkg-config --cflags --libs feelkit-control) -lbox2d
#include <box2d/box2d.h>
#include <feelkit/control.h>
#include <stdio.h>
#include <string.h>

// The engine's side: a floor whose top is at y = 0, and a hero with no gravity or friction.
#if __has_include(<box2d/id.h>)

typedef b2BodyId Hero;

static Hero hero_create(float width, float height) {
    b2WorldDef world_def = b2DefaultWorldDef();
    b2WorldId world = b2CreateWorld(&world_def);
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.material.friction = 0;
    b2BodyDef body = b2DefaultBodyDef();
    body.position.y = -1;
    b2Polygon box = b2MakeBox(100, 1);
    b2CreatePolygonShape(b2CreateBody(world, &body), &shape, &box);

    body.type = b2_dynamicBody;
    body.position.y = height / 2;
    body.fixedRotation = true;
    body.gravityScale = 0;
    Hero hero = b2CreateBody(world, &body);
    box = b2MakeBox(width / 2, height / 2);
    b2CreatePolygonShape(hero, &shape, &box);
    return hero;
}

static void hero_step(Hero hero, b2Vec2 *velocity, b2Vec2 *position, float dt) {
    b2Body_SetLinearVelocity(hero, *velocity);
    b2World_Step(b2Body_GetWorld(hero), dt, 4);
    *velocity = b2Body_GetLinearVelocity(hero);
    *position = b2Body_GetPosition(hero);
}

static bool hero_is_grounded(Hero hero) {
    b2ContactData contacts[4];
    for (int i = b2Body_GetContactData(hero, contacts, 4); i-- > 0;) {
        if (contacts[i].manifold.normal.y > 0.7F) {
            return true;
        }
    }
    return false;
}

#else

typedef b2Body *Hero;

static Hero hero_create(float width, float height) {
    static b2World world(b2Vec2(0, -10));
    b2PolygonShape box;
    b2BodyDef body;
    body.position.y = -1;
    box.SetAsBox(100, 1);
    world.CreateBody(&body)->CreateFixture(&box, 0);

    body.type = b2_dynamicBody;
    body.position.y = height / 2 + 0.015F; // where this version lets a body rest
    body.fixedRotation = true;
    body.gravityScale = 0;
    Hero hero = world.CreateBody(&body);
    box.SetAsBox(width / 2, height / 2);
    hero->CreateFixture(&box, 1)->SetFriction(0);
    return hero;
}

static void hero_step(Hero hero, b2Vec2 *velocity, b2Vec2 *position, float dt) {
    hero->SetLinearVelocity(*velocity);
    hero->GetWorld()->Step(dt, 8, 3);
    *velocity = hero->GetLinearVelocity();
    *position = hero->GetPosition();
}

static bool hero_is_grounded(Hero hero) {
    for (b2ContactEdge *edge = hero->GetContactList(); edge; edge = edge->next) {
        b2WorldManifold manifold;
        edge->contact->GetWorldManifold(&manifold);
        if (edge->contact->IsTouching() && manifold.normal.y > 0.7F) {
            return true;
        }
    }
    return false;
}

#endif

// The controller's side, which is the same for any engine.
int main(void) {
    Feel feel = feel_default();
    feel.jump_height = 4;
    ControlState state;
    ControlSenses senses;
    memset(&state, 0, sizeof state);
    memset(&senses, 0, sizeof senses);
    Hero hero = hero_create((float)feel.body_width, (float)feel.body_height);

    puts("tick,x,y,vx");
    for (int tick = 1; tick <= 120; tick++) {
        ControlIntent intent = {1, false, false, tick > 30, false, false};
        ControlResult result = control_tick(&feel, &state, intent, &senses);

        b2Vec2 velocity = {(float)result.velocity.x, (float)result.velocity.y}, position;
        hero_step(hero, &velocity, &position, (float)(1 / feel.time_tick_rate));

        senses.velocity.x = velocity.x;
        senses.velocity.y = velocity.y;
        // Box2D's contacts are those from before the step, so a body that has just jumped has one.
        senses.grounded = hero_is_grounded(hero) && result.velocity.y <= 0;
        printf("%d,%.3f,%.3f,%.3f\n", tick, position.x, position.y - feel.body_height / 2,
               velocity.x);
    }
    return 0;
}
