#include "level/body_assembly.h"
#include "level/cells.h"
#include "sim/appearance.h"
#include "sim/area.h"
#include "sim/entity_behaviour.h"

typedef struct Water {
    Area area;
    bool is_merged; // a cell whose row is looked after by a cell to its left
} Water;

// In heroes for each square tile. A crate floats with the hero on it.
static const double density = 2;
// The most that water lifts, as a multiple of a body's weight. Round bodies are stone, and sink.
static const double max_lift = 5, max_round_lift = 0.5;
// Per second, for a body that is all under water.
static const double drag = 10, spin_drag = 25;
// In radians a second squared: how hard a floating box is turned on to a flat side.
static const double righting = 450;
static const double min_splash_speed = 3, full_splash_speed = 18;

static const ParticleKind splash_particle = {.sprite = "splash", .drag = 1};
static const ParticleKind bubble_particle = {.sprite = "bubble", .drag = 3, .gravity = -4};
static const Effect splash = {"splash",
                              {{&splash_particle, 2, 0, 0.4, 0.25, 0, TINT_WHITE},
                               {&particle_chip, 10, 9, 0.5, 0.25, 0.25, 0xbfe6ff}},
                              0.1};
static const Effect bubbles = {NULL, {{&bubble_particle, 1, 1, 0.6, 0.25, 0.3, TINT_WHITE}}, 0.45};

// Water also fills the cells of coins, crates, slopes and so on that lie in its row.
static bool can_flood(Cell cell) {
    return cell != CELL_EMPTY && !cell_is_block(cell);
}

// The last cell that water at x could reach in one direction. Things that lead on to open air are
// not flooded.
static int flood_end(const Level *level, int x, int y, int step) {
    int last_water = x;
    while (x + step >= 0 && x + step < level->width && can_flood(level_cell(level, x + step, y))) {
        x += step;
        last_water = level_cell(level, x, y) == CELL_WATER ? x : last_water;
    }
    bool is_open =
        x + step >= 0 && x + step < level->width && level_cell(level, x + step, y) == CELL_EMPTY;
    return is_open ? last_water : x;
}

// The first water cell of a row takes the whole row, so that a pool costs little.
static void fit_cell(Entity *entity, const Level *level, int x, int y) {
    int left = x - 1;
    while (left >= 0 && level_cell(level, left, y) != CELL_WATER &&
           can_flood(level_cell(level, left, y))) {
        left--;
    }
    if (left >= 0 && level_cell(level, left, y) == CELL_WATER) {
        ((Water *)entity->settings)->is_merged = true;
        return;
    }
    entity_fit_box(entity, (Box){vec(flood_end(level, x, y, -1), y),
                                 vec(flood_end(level, x, y, 1) + 1, y + 1)});
}

static bool is_merged(const Entity *entity) {
    return ((const Water *)entity->settings)->is_merged;
}

// Whether there is neither ground nor more water just above the entity, at this x.
static bool is_surface(const Level *level, const Entity *entity, double x) {
    Vec above = vec(x, entity->box.max.y + 0.05);
    Cell cell = level_cell(level, (int)floor(above.x), (int)floor(above.y));
    if (cell == CELL_WATER || cell_is_block(cell)) {
        return false;
    }
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    level_find_entities(level, box_grow(box_at_point(above), 0.01), found);
    for (guint i = 0; i < found->len; i++) {
        const Entity *other = level_entity(level, g_array_index(found, guint, i));
        if (other->type == entity->type && box_contains(other->box, box_at_point(above))) {
            return false;
        }
    }
    return true;
}

static void sense(const Sim *sim, guint index, ControlSenses *senses) {
    const double look_up = 0.25;
    Box box = level_entity(sim->level, index)->box;
    Vec feet = sim->state.position;
    if (feet.x >= box.min.x && feet.x < box.max.x &&
        box.min.y < feet.y + sim->state.size.y + (senses->water_depth > 0 ? look_up : 0)) {
        senses->water_depth = fmax(senses->water_depth, box.max.y - feet.y);
    }
}

// For something that has just crossed the surface, either way.
static void raise_splash(Sim *sim, guint index, Box box, double vy) {
    const Entity *entity = level_entity(sim->level, index);
    Vec at = vec(box_centre(box).x, entity->box.max.y);
    double line = at.y - 0.4 * box_size(box).y;
    if (fabs(vy) > min_splash_speed && (box.min.y < line) != (box.min.y - vy * sim->dt < line) &&
        at.x > entity->box.min.x && at.x < entity->box.max.x &&
        is_surface(sim->level, entity, at.x)) {
        double strength = CLAMP(fabs(vy) / full_splash_speed, 0.5, 1);
        effect_raise(sim, (RaisedEffect){&splash, vec_add(at, vec(0, 0.85)), strength, (int)index});
    }
}

static void turn_level(Sim *sim, guint body, double fraction) {
    const LevelBody *def = level_body(sim->level, body);
    const SimBody *state = sim_body(sim, body);
    // The sine of four times its angle, which is 0 with any side down.
    double cosine = state->rotation.x, sine = state->rotation.y;
    double tilt = def->round ? 0 : 4 * sine * cosine * (cosine * cosine - sine * sine);
    double inertia = def->mass * vec_dot(def->size, def->size) / 12;
    double torque = -inertia * fraction * (righting * tilt + spin_drag * state->spin);
    for (int side = -1; side <= 1; side += 2) {
        physics_apply_force(sim->physics, sim->bodies.handles[body], vec(0, side * torque / 2),
                            vec_add(state->centre, vec(side, 0)));
    }
}

static void buoy(Sim *sim, guint index, guint body, double fraction) {
    const LevelBody *def = level_body(sim->level, body);
    Vec velocity = sim_body(sim, body)->velocity;
    if (!sim_body(sim, body)->awake) {
        return;
    }
    raise_splash(sim, index, bodies_shape(sim, body).bounds, velocity.y);
    double lift = fmin(density * def->size.x * def->size.y / def->mass,
                       def->round ? max_round_lift : max_lift);
    velocity = vec_scale(velocity, 1 - drag * fraction * sim->dt);
    velocity.y += lift * fraction * (1 - def->lift) * SIM_GRAVITY * sim->dt;
    bodies_set_velocity(sim, body, velocity);
    if (bodies_is_loose(sim, body) && !def->passes_hero) {
        turn_level(sim, body, def->round ? fraction / 10 : fraction);
    }
}

static unsigned tick(Sim *sim, guint index) {
    const Entity *entity = level_entity(sim->level, index);
    if (is_merged(entity)) {
        return 0;
    }
    area_for_each_body(sim, index, buoy);
    Box hero = hero_box(sim);
    raise_splash(sim, index, hero, sim->state.velocity.y);
    Vec over_head = vec(sim->state.position.x, hero.max.y + 0.6);
    if (sim->state.phase == SIM_PLAYING && box_contains(entity->box, box_at_point(over_head))) {
        effect_raise(sim, (RaisedEffect){&bubbles, vec_sub(over_head, vec(0, 0.7)), 1, (int)index});
    }
    return 0;
}

// It is translucent, and is drawn both behind what is in it and over that.
static void draw_part(const Appearance *appearance, const char *sprite, Box box) {
    static const PictureLayer layers[] = {LAYER_BEHIND_GROUND, LAYER_OVER_HERO};
    for (size_t i = 0; i < G_N_ELEMENTS(layers) && box.min.y < box.max.y; i++) {
        Picture picture = appearance_looping(appearance, sprite, FIT_PATTERN, box);
        picture.layer = layers[i];
        appearance_add(appearance, picture);
    }
}

static void draw(const Appearance *appearance) {
    const Entity *entity = appearance->entity;
    Box box = entity->box;
    // The surface's picture is lined up with the cells, so it needs a top that is.
    bool has_waves = fabs(remainder(box.max.y, 1)) < 0.01;
    double waves = fmax(box.max.y - 1, box.min.y);
    int last = (int)ceil(fmin(box.max.x, appearance->visible.max.x));
    for (int x = (int)floor(fmax(box.min.x, appearance->visible.min.x));
         x < last && !is_merged(entity); x++) {
        Box column = {{fmax(x, box.min.x), box.min.y}, {fmin(x + 1, box.max.x), box.max.y}};
        if (has_waves && is_surface(appearance->level, entity, box_centre(column).x)) {
            draw_part(appearance, "water_surface", (Box){{column.min.x, waves}, column.max});
            column.max.y = waves;
        }
        draw_part(appearance, "water", column);
    }
}

const EntityKind entity_water = {
    .name = "water",
    .help = "Crates float in it and boulders sink. A feel with no swim.speed passes through it as "
            "through air.",
    .sprite = "water_surface",
    .properties = (const EntityProperty[]){AREA_PROPERTIES, {0}},
    .defaults = &(const Water){.area.size = {4, 2}},
    .settings_size = sizeof(Water),
    .cell_box = {{0, 0}, {1, 1}},
    .fit_cell = fit_cell,
    .fit_box = area_fit_box,
    .bounds = area_bounds,
    .ticks = true,
    .aid = AID_SWIM,
    .is_costly = true,
    .draw = draw,
    .behaviour = &(const EntityBehaviour){.tick = tick, .sense = sense},
};
