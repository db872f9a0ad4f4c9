#include "sim/appearance.h"
#include "sim/area.h"
#include "sim/entity_behaviour.h"
#include "sim/power.h"

typedef struct Wind {
    Area area;
    int direction;
    double speed;
} Wind;

static const char *const direction_names[] = {"right", "left", "up", "down", NULL};
static const Vec directions[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

// The wind drags a body of this mass for each square tile as it does the hero, and a denser one
// less.
static const double light_density = 0.5;
static const Effect gust = {.sound = "wind", .min_interval = 0.5};

static void sense(const Sim *sim, guint index, ControlSenses *senses) {
    const Entity *entity = level_entity(sim->level, index);
    const Wind *wind = entity->settings;
    if (box_contains(entity->box, box_at_point(box_centre(hero_box(sim)))) &&
        power_is_on(sim, index)) {
        senses->wind = vec_add(senses->wind, vec_scale(directions[wind->direction], wind->speed));
    }
}

static void blow(Sim *sim, guint index, guint body, double fraction) {
    const Wind *wind = level_entity(sim->level, index)->settings;
    const LevelBody *def = level_body(sim->level, body);
    Vec direction = directions[wind->direction], velocity = sim_body(sim, body)->velocity;
    double lightness = fmin(light_density * def->size.x * def->size.y / def->mass, 1);
    double gain = fmax(wind->speed - vec_dot(velocity, direction), 0) * CONTROL_WIND_DRAG *
                  lightness * fraction * sim->dt;
    bodies_set_velocity(sim, body, vec_add(velocity, vec_scale(direction, gain)));
}

static unsigned tick(Sim *sim, guint index) {
    const double earshot = 2;
    if (!power_is_on(sim, index)) {
        return 0;
    }
    area_for_each_body(sim, index, blow);
    if (box_overlaps(box_grow(level_entity(sim->level, index)->box, earshot), hero_box(sim))) {
        effect_raise(sim, (RaisedEffect){&gust, sim->state.position, 0.7, (int)index});
    }
    return 0;
}

// From 0 to 1, and always the same for one place and cycle.
static double scatter(int x, int y, int salt) {
    uint32_t hash = (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x85EBCA77U + (uint32_t)salt;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
    return (hash >> 8) / (double)(1 << 24);
}

// A streak starts somewhere in each square of a grid, drifts with the wind and fades.
static void draw_streak(const Appearance *appearance, int column, int row, double pitch) {
    enum { FRAMES = 7 };
    const double lifetime = 0.6;
    const Wind *wind = appearance->entity->settings;
    Vec direction = directions[wind->direction];
    double cycles = appearance->clock / lifetime + scatter(column, row, 0);
    double age = cycles - floor(cycles);
    int salt = 2 * (int)cycles * 7919;
    Vec start = vec(column + scatter(column, row, salt + 104729),
                    row + scatter(row, column, salt + 15485863));
    Vec at = vec_add(vec_scale(start, pitch),
                     vec_scale(direction, (age - 0.5) * lifetime * fmin(wind->speed, 16) / 2));
    if (box_contains(appearance->entity->box, box_at_point(at))) {
        appearance_add(appearance, (Picture){.sprite = "wind",
                                             .layer = LAYER_BEHIND_GROUND,
                                             .fit = FIT_CENTRED,
                                             .box = box_at_point(at),
                                             .frame = (int)(age * FRAMES),
                                             .rotation = direction});
    }
}

static void draw(const Appearance *appearance) {
    const double pitch = 1.75, margin = 3;
    if (appearance->sim && !power_is_on(appearance->sim, appearance->index)) {
        return;
    }
    Box box = box_grow(appearance->entity->box, margin),
        view = box_grow(appearance->visible, margin);
    for (int row = (int)floor(fmax(box.min.y, view.min.y) / pitch);
         row * pitch < fmin(box.max.y, view.max.y); row++) {
        for (int column = (int)floor(fmax(box.min.x, view.min.x) / pitch);
             column * pitch < fmin(box.max.x, view.max.x); column++) {
            draw_streak(appearance, column, row, pitch);
        }
    }
}

static const EntityProperty properties[] = {
    AREA_PROPERTIES,
    {.key = "direction",
     .type = PROPERTY_CHOICE,
     .offset = offsetof(Wind, direction),
     .choices = direction_names,
     .help = "the way that it blows"},
    {.key = "speed",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Wind, speed),
     .min = 0,
     .max = 50,
     .help = "tiles a second; above about 10, an updraft lifts a crate or the default hero"},
    {0},
};

const EntityKind entity_wind = {
    .name = "wind",
    .help = "Blows the hero and every body in its box. Light bodies move the most. If a switch or "
            "plate is linked to it, it blows only while powered.",
    .map_names = "airflow aircurrent",
    .sprite = "wind",
    .properties = properties,
    .defaults = &(const Wind){.area.size = {4, 4}, .speed = 12},
    .settings_size = sizeof(Wind),
    .cell_box = {{0, 0}, {1, 1}},
    .fit_box = area_fit_box,
    .bounds = area_bounds,
    .ticks = true,
    .takes_power = true,
    .draw = draw,
    .behaviour = &(const EntityBehaviour){.tick = tick, .sense = sense},
};
