#include "level/mover.h"
#include "sim/entities/enemy.h"

typedef struct Flyer {
    Enemy enemy;
    Mover flight; // of its centre
} Flyer;

// One that has no path goes this far up and down again.
static const double usual_rise = 2;
// How fast it makes up for being knocked off its path, in tiles a second squared.
static const double agility = 90;

static Vec place_at(const Entity *entity, double seconds) {
    return mover_box(&((const Flyer *)entity->settings)->flight, seconds).min;
}

static void fit_box(Entity *entity) {
    Mover *flight = &((Flyer *)entity->settings)->flight;
    Vec ends[] = {box_centre(entity->box), vec_add(box_centre(entity->box), vec(0, usual_rise))};
    if (!flight->path) {
        flight->path = g_array_append_vals(g_array_new(false, false, sizeof(Vec)), ends, 2);
    }
}

static Box bounds(Entity *entity) {
    return box_grow(mover_finish(&((Flyer *)entity->settings)->flight),
                    box_size(entity_flyer.cell_box).x / 2);
}

// The solver and the editor see where it is meant to be. Its body is what the hero meets.
static Collider collider(const Entity *entity, double seconds) {
    return (Collider){COLLIDER_NONE,
                      box_around(place_at(entity, seconds), box_size(entity_flyer.cell_box)), true};
}

static double period(const Entity *entity) {
    return ((const Flyer *)entity->settings)->flight.period;
}

static void build(const Entity *entity, Level *level) {
    LevelBody body = enemy_body_def(entity);
    body.centre = place_at(entity, 0);
    body.lift = 1;
    body.passes_ground = true;
    assembly_add_body(level, body);
}

static unsigned tick(Sim *sim, guint index) {
    const Entity *entity = level_entity(sim->level, index);
    guint own = enemy_body(sim, index);
    const SimBody *body = sim_body(sim, own);
    Vec place = place_at(entity, sim->state.time);
    Vec course =
        vec_scale(vec_sub(place_at(entity, sim->state.time + sim->dt), place), 1 / sim->dt);
    EnemySenses senses;
    if (!enemy_begin_tick(sim, index, &senses)) {
        return 0;
    }
    Vec error = vec_sub(place, body->centre);
    // A new life starts its body at the start of the path, but the clock has gone on.
    if (vec_equal(body->velocity, vec(0, 0)) && vec_length(error) > 0.001 &&
        vec_equal(body->centre, level_body(sim->level, own)->centre)) {
        bodies_recreate(sim, own, place, course);
        return 0;
    }
    Vec change = vec_sub(vec_add(course, vec_scale(error, 6)), body->velocity);
    double limit = fmax(agility * sim->dt, 2 * ((const Flyer *)entity->settings)->flight.speed);
    bodies_set_velocity(
        sim, own,
        vec_add(body->velocity, vec_scale(change, limit / fmax(vec_length(change), limit))));
    if (course.x * enemy_direction(sim, index) < -0.01) {
        enemy_turn(sim, index);
    }
    return 0;
}

static void draw(const Appearance *appearance) {
    bool spiked = ((const Enemy *)appearance->entity->settings)->spiked;
    enemy_draw(appearance,
               (Picture){.sprite = spiked ? "spiked_flyer" : "flyer",
                         .fit = FIT_CENTRED,
                         .animation = ANIMATION_LOOP,
                         .seconds = appearance->clock},
               spiked ? "spiked_flyer_down" : "flyer_down");
}

static const EntityProperty properties[] = {
    {.key = "path",
     .type = PROPERTY_PATH,
     .offset = offsetof(Flyer, flight.path),
     .required = true,
     .help = "comma-separated waypoints for its centre; a glyph flies 2 tiles up and back"},
    {.key = "speed",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Flyer, flight.speed),
     .max = 20,
     .help = "tiles a second"},
    {.key = "phase",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Flyer, flight.phase),
     .max = 1,
     .help = "the fraction of a round trip that is done at the start"},
    {.key = "loop",
     .type = PROPERTY_FLAG,
     .offset = offsetof(Flyer, flight.loop),
     .help = "from the last waypoint, head for the first instead of turning back"},
    ENEMY_SPIKED_PROPERTY,
    {0},
};

const EntityKind entity_flyer = {
    .name = "flyer",
    .help = "An enemy that flies along a path, through any ground.",
    .map_names = "flier flyingenemy bat bee wasp bird ghost fly butterfly parrot",
    .sprite = "flyer",
    .properties = properties,
    .defaults = &(const Flyer){.flight.speed = 2.5},
    .settings_size = sizeof(Flyer),
    .cell_box = {{0.15, 0.15}, {0.85, 0.85}},
    .fit_box = fit_box,
    .bounds = bounds,
    .collider = collider,
    .moves = true,
    .ticks = true,
    .build = build,
    .period = period,
    .draw = draw,
    .behaviour = &(const EntityBehaviour){.tick = tick,
                                          .meet_hero = enemy_meet_hero,
                                          .has_turned = enemy_has_turned,
                                          .adjust_body = enemy_adjust_body},
};
