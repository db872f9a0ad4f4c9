#include "sim/entities/enemy.h"

#include "sim/hero_impact.h"

// A crate or boulder that comes at an enemy faster than this knocks it over.
static const double knock_speed = 1.5;
// A beaten enemy hops, and then falls out of the level for this long.
static const double down_hop = 12, down_seconds = 1.2;
// How fast its feet bring it to the speed that it wants, in tiles a second squared.
static const double grip = 120;
// Ground whose normal is flatter than this is a wall.
static const double min_floor_normal = 0.6;
// The height of a stomp's bounce as a fraction of the feel's jump, without and with the button.
static const double low_bounce = 0.45, high_bounce = 1.15;
static const Vec hit_velocity = {9, 9};

static const Enemy *settings_of(const Sim *sim, guint index) {
    return level_entity(sim->level, index)->settings;
}

static Vec size_of(const Entity *entity) {
    return box_size(entity_kind(entity)->cell_box);
}

void enemy_fit_box(Entity *entity) {
    ((Enemy *)entity->settings)->at = box_feet(entity->box);
}

Box enemy_bounds(Entity *entity) {
    return box_standing(((const Enemy *)entity->settings)->at, size_of(entity));
}

LevelBody enemy_body_def(const Entity *entity) {
    double height = size_of(entity).y;
    return (LevelBody){.centre = vec_add(((const Enemy *)entity->settings)->at, vec(0, height / 2)),
                       .size = {height, height},
                       .round = true,
                       .mass = 0.25,
                       .frictionless = true,
                       .passes_hero = true};
}

void enemy_build(const Entity *entity, Level *level) {
    assembly_add_body(level, enemy_body_def(entity));
}

guint enemy_body(const Sim *sim, guint index) {
    return bodies_first_of_entity(sim, index);
}

bool enemy_is_up(const Sim *sim, guint index) {
    int phase = sim_entity_state(sim, index)->phase;
    return phase != ENEMY_DOWN && phase != ENEMY_GONE;
}

bool enemy_has_turned(const Sim *sim, guint index) {
    return sim_entity_state(sim, index)->value != 0;
}

double enemy_direction(const Sim *sim, guint index) {
    return (settings_of(sim, index)->facing != 0) != enemy_has_turned(sim, index) ? 1 : -1;
}

void enemy_turn(Sim *sim, guint index) {
    EntityState *state = entity_states_edit(sim, index);
    state->value = 1 - state->value;
}

void enemy_adjust_body(const Sim *sim, guint index, guint body G_GNUC_UNUSED, LevelBody *def) {
    if (!enemy_is_up(sim, index)) {
        def->intangible = true;
        def->lift = sim_entity_state(sim, index)->phase == ENEMY_GONE;
    }
}

static void knock_down(Sim *sim, guint index, Vec velocity) {
    static const Effect down = {"enemy_down",
                                {{&particle_puff, 6, 6, 0.4, 0.25, 1, TINT_WHITE},
                                 {&particle_spark, 5, 10, 0.35, 0.25, 0.5, TINT_GOLD}},
                                0};
    guint body = enemy_body(sim, index);
    Vec centre = sim_body(sim, body)->centre;
    entity_states_set_phase(sim, index, ENEMY_DOWN);
    bodies_recreate(sim, body, centre, velocity);
    effect_raise(sim, (RaisedEffect){&down, centre, 1, -1});
}

enum { MAX_SHAPES = 48 };

// The shapes in a box, but for one body's own.
typedef struct Surroundings {
    const Sim *sim;
    PhysicsId self;
    int count;
    Shape shapes[MAX_SHAPES];
} Surroundings;

static Shape shape_with_id(const Sim *sim, PhysicsId id) {
    if (shape_id_type(id) == SHAPE_EDGE) {
        return *terrain_edge(sim, id);
    }
    return shape_id_type(id) == SHAPE_MOVER ? movers_shape(sim, shape_id_index(id))
                                            : bodies_shape(sim, shape_id_index(id));
}

static void add_shape(void *context, PhysicsId id) {
    Surroundings *around = context;
    if (id != around->self && around->count < MAX_SHAPES) {
        around->shapes[around->count++] = shape_with_id(around->sim, id);
    }
}

static void look_around(Surroundings *around, const Sim *sim, guint body, Box box) {
    around->sim = sim;
    around->self = shape_id(SHAPE_BODY, body);
    around->count = 0;
    physics_query(sim->physics, box, CATEGORY_GROUND | CATEGORY_MOVER | CATEGORY_BODY, add_shape,
                  around);
}

static bool is_enemy(const Sim *sim, const Shape *shape) {
    return shape_is_dynamic(shape) &&
           level_body(sim->level, shape_id_index(shape->id))->passes_hero;
}

// Whether the shape reaches a level or upright line.
static bool meets_line(const Shape *shape, Vec from, Vec to) {
    Box line = box_grow(box_union(box_at_point(from), box_at_point(to)), 0.01);
    Vec normal;
    return box_overlaps(shape->bounds, line) &&
           (shape_is_edge(shape)
                ? shape_gap_along(shape, line, shape->normal) < 0 &&
                      shape_gap_along(shape, line, vec_scale(shape->normal, -1)) < 0
                : shape_gap(shape, line, &normal) < 0);
}

// From the nearest point of the shape's outline to this point.
static Vec offset_from(const Shape *shape, Vec point) {
    const PhysicsHull *hull = &shape->hull;
    Vec best = vec_sub(point, hull->points[0]);
    for (int i = 0; hull->count > 1 && i < hull->count; i++) {
        Vec side = vec_sub(hull->points[(i + 1) % hull->count], hull->points[i]);
        Vec offset = vec_sub(point, hull->points[i]);
        double along = vec_dot(offset, side) / vec_dot(side, side);
        offset = vec_sub(offset, vec_scale(side, CLAMP(along, 0, 1)));
        best = vec_dot(offset, offset) < vec_dot(best, best) ? offset : best;
    }
    return best;
}

// `ahead` leads from the body's centre to its front.
static void sense_contact(const Shape *shape, const SimBody *body, Vec ahead, EnemySenses *senses) {
    const double margin = 0.05, max_rise = 2.5;
    Vec offset = offset_from(shape, body->centre);
    double distance = vec_length(offset);
    if (distance == 0 || distance - shape->hull.radius > fabs(ahead.x) + margin ||
        (shape_is_edge(shape) && vec_dot(offset, shape->normal) <= 0)) {
        return;
    }
    Vec normal = vec_scale(offset, 1 / distance);
    if (normal.y < min_floor_normal) {
        // The end of a floor, as at the top of a slope, is no wall.
        bool is_floor = shape_is_edge(shape) && shape->normal.y >= min_floor_normal;
        senses->wall_ahead |= !is_floor && vec_dot(normal, ahead) < -0.3 * fabs(ahead.x);
        return;
    }
    // One that a spring has just launched is still close to the ground. At the foot of a slope,
    // the floor to follow is the one ahead.
    Vec velocity = shape_surface_velocity(shape, vec_sub(body->centre, offset));
    if (vec_dot(vec_sub(body->velocity, velocity), normal) < max_rise &&
        (!senses->grounded || vec_dot(normal, ahead) < vec_dot(senses->ground_normal, ahead))) {
        senses->grounded = true;
        senses->ground_normal = normal;
        senses->ground_velocity = velocity;
    }
}

static bool is_floor_ahead(const Shape *shape, Vec centre, Vec ahead) {
    // A ball on a slope of 45 degrees is 1.4 radii above it, and the ground ahead is 1 lower still.
    const double slope_depth = 2.6;
    Vec front = vec_add(centre, ahead);
    return meets_line(shape, front, vec_sub(front, vec(0, slope_depth * fabs(ahead.x))));
}

// Whether the shape is a loose body that will run into the box on this tick.
static bool knocks(const Sim *sim, const Shape *shape, Box box, Vec ground_velocity) {
    if (!shape_is_dynamic(shape) || is_enemy(sim, shape) ||
        !bodies_is_loose(sim, shape_id_index(shape->id))) {
        return false;
    }
    Vec normal;
    double gap = shape_gap(shape, box, &normal);
    double speed = vec_dot(vec_sub(shape->velocity, ground_velocity), normal);
    return speed > knock_speed && normal.y < 0.7 &&
           gap < (speed + SIM_GRAVITY * sim->dt) * sim->dt + 0.03;
}

bool enemy_begin_tick(Sim *sim, guint index, EnemySenses *senses) {
    const EntityState *state = sim_entity_state(sim, index);
    guint own = enemy_body(sim, index);
    const SimBody *body = sim_body(sim, own);
    if (state->phase == ENEMY_DOWN && sim->state.time > state->since + down_seconds) {
        entity_states_set_phase(sim, index, ENEMY_GONE);
        bodies_recreate(sim, own, body->centre, vec(0, 0));
    }
    if (!enemy_is_up(sim, index)) {
        return false;
    }
    Box box = box_around(body->centre, level_body(sim->level, own)->size);
    Vec ahead = vec(enemy_direction(sim, index) * box_size(box).x / 2, 0);
    Surroundings around;
    look_around(&around, sim, own, box_grow(box, 0.8));
    *senses = (EnemySenses){.edge_ahead = true};
    for (int i = 0; i < around.count; i++) {
        sense_contact(&around.shapes[i], body, ahead, senses);
        senses->edge_ahead =
            senses->edge_ahead && !is_floor_ahead(&around.shapes[i], body->centre, ahead);
    }
    for (int i = 0; i < around.count; i++) {
        if (knocks(sim, &around.shapes[i], box, senses->ground_velocity)) {
            knock_down(sim, index, vec(around.shapes[i].velocity.x, down_hop));
            return false;
        }
    }
    return true;
}

void enemy_walk(Sim *sim, guint index, const EnemySenses *senses, double speed) {
    if (!senses->grounded) {
        return;
    }
    guint own = enemy_body(sim, index);
    const SimBody *body = sim_body(sim, own);
    Vec along = vec(senses->ground_normal.y, -senses->ground_normal.x);
    double now = vec_dot(vec_sub(body->velocity, senses->ground_velocity), along);
    // A charge has no room to slow down at an edge.
    double limit =
        senses->edge_ahead && now * enemy_direction(sim, index) > 0 ? INFINITY : grip * sim->dt;
    double change = CLAMP(speed * enemy_direction(sim, index) - now, -limit, limit);
    // One that stands still is left to fall asleep.
    if (fabs(change) > 0.001) {
        bodies_set_velocity(sim, own, vec_add(body->velocity, vec_scale(along, change)));
    }
    if (fabs(along.y) > 0.01) {
        double weight = level_body(sim->level, own)->mass * SIM_GRAVITY;
        physics_apply_force(sim->physics, sim->bodies.handles[own],
                            vec_scale(along, weight * along.y), body->centre);
    }
}

bool enemy_sees(const Sim *sim, guint index, double distance) {
    guint own = enemy_body(sim, index);
    Vec from = sim_body(sim, own)->centre, move = vec(enemy_direction(sim, index) * distance, 0);
    Box eye = box_around(from, vec(0.1, 0.1));
    Surroundings around;
    look_around(&around, sim, own, box_union(eye, box_move(eye, move)));
    for (int i = 0; i < around.count; i++) {
        const Shape *shape = &around.shapes[i];
        if (!shape->one_way && !is_enemy(sim, shape) &&
            meets_line(shape, from, vec_add(from, move))) {
            return false;
        }
    }
    return true;
}

static void bounce_hero(Sim *sim) {
    const Feel *feel = &sim->feel;
    const SimState *state = &sim->state;
    double fraction = state->control.held.jump ? high_bounce : low_bounce;
    double jump_speed = 2 * feel->jump_height / feel->jump_time_to_apex;
    hero_launch(sim, vec(state->deflected ? state->control.written.x : state->velocity.x,
                         jump_speed * sqrt(fraction)));
}

EnemyTouch enemy_touch_hero(Sim *sim, guint body, Vec size, bool spiked, unsigned *events) {
    const SimState *state = &sim->state;
    const SimBody *enemy = sim_body(sim, body);
    // As seen from the enemy, which then stands still where the tick found it.
    Vec from = sim->triggers.from, centre = enemy->previous_centre;
    Vec move = vec_sub(vec_sub(state->position, from), vec_sub(enemy->centre, centre));
    Box hero = box_standing(from, state->size);
    if (!box_overlaps(box_around(centre, size), box_union(hero, box_move(hero, move)))) {
        return ENEMY_MISSED;
    }
    Shape shape = shape_box(centre, size, vec(1, 0));
    bool is_above = !state->control.grounded && from.y > centre.y;
    if (is_above && !spiked) {
        if (move.y >= 0 || !triggers_sweep(&shape, hero, move)) {
            return ENEMY_MISSED;
        }
        bounce_hero(sim);
        *events |= SIM_STOMP;
        return ENEMY_STOMPED;
    }
    hero = triggers_vulnerable_part(sim, hero);
    if (!triggers_sweep(&shape, hero, move)) {
        return ENEMY_MISSED;
    }
    if (!sim->feel.knockback_survive) {
        *events |= SIM_DIE;
    } else if (!box_overlaps(shape.bounds, hero)) {
        // Only the start of a touch is a hit, so a cornered hero gets the controls back.
        hero_hit(sim, vec(copysign(hit_velocity.x, from.x - centre.x), hit_velocity.y));
    }
    return ENEMY_HURT;
}

unsigned enemy_meet_hero(Sim *sim, guint index) {
    unsigned events = 0;
    if (enemy_is_up(sim, index) &&
        enemy_touch_hero(sim, enemy_body(sim, index), size_of(level_entity(sim->level, index)),
                         settings_of(sim, index)->spiked, &events) == ENEMY_STOMPED) {
        knock_down(sim, index, vec(0, down_hop / 2));
    }
    return events;
}

void enemy_draw(const Appearance *appearance, Picture picture, const char *down_sprite) {
    const Sim *sim = appearance->sim;
    guint index = appearance->index, body = appearance->assembly->first_body;
    if (sim && sim_entity_state(sim, index)->phase == ENEMY_GONE) {
        return;
    }
    picture.layer = LAYER_MOVING;
    if (sim && !enemy_is_up(sim, index)) {
        picture = (Picture){.sprite = down_sprite, .fit = picture.fit, .layer = LAYER_OVER_MOVING};
    }
    BodyPose pose = appearance_body_pose(appearance->level, sim, body, appearance->fraction);
    picture.box = box_around(pose.centre, size_of(appearance->entity));
    picture.motion = pose.motion;
    picture.mirrored = sim ? enemy_direction(sim, index) < 0
                           : ((const Enemy *)appearance->entity->settings)->facing == 0;
    appearance_add(appearance, picture);
}
