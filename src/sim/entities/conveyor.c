#include "level/mover.h"
#include "sim/appearance.h"
#include "sim/entity_behaviour.h"

typedef struct Conveyor {
    double speed;
} Conveyor;

static void fit_cell(Entity *entity, const Level *level, int x, int y) {
    double direction = level_cell(level, x, y) == CELL_CONVEYOR_LEFT ? -1 : 1;
    ((Conveyor *)entity->settings)->speed = direction * level->conveyor_speed;
}

static void surface(const Entity *entity, Surface *ground) {
    ground->belt_speed = ((const Conveyor *)entity->settings)->speed;
}

// In a cell, it is drawn with the terrain.
static void draw(const Appearance *appearance) {
    double speed = ((const Conveyor *)appearance->entity->settings)->speed;
    if (!appearance->entity->from_cell) {
        Picture belt =
            appearance_looping(appearance, speed < 0 ? "conveyor_left" : "conveyor_right",
                               FIT_SLICED, appearance->entity->box);
        belt.seconds *= fabs(speed);
        appearance_add(appearance, belt);
    }
}

static RaisedEffect rattle(const Sim *sim, guint index) {
    static const Effect effect = {.sound = "conveyor", .min_interval = 0.24};
    const Entity *entity = level_entity(sim->level, index);
    bool runs = ((const Conveyor *)entity->settings)->speed != 0;
    return effect_near(sim, runs ? &effect : NULL, entity->box, 3.5);
}

const EntityKind entity_conveyor = {
    .name = "conveyor",
    .help = "Makes the ground in its box carry whatever stands on it.",
    .map_names = "conveyorbelt",
    .sprite = "conveyor_right",
    .properties =
        (const EntityProperty[]){
            {.key = "speed",
             .type = PROPERTY_NUMBER,
             .offset = offsetof(Conveyor, speed),
             .min = -MOVER_MAX_SPEED,
             .max = MOVER_MAX_SPEED,
             .help = "tiles a second to the right"},
            {0},
        },
    .defaults = &(const Conveyor){4},
    .settings_size = sizeof(Conveyor),
    .cell_box = {{0, 0}, {1, 1}},
    .fit_cell = fit_cell,
    .behaviour = &(const EntityBehaviour){.surface = surface},
    .aid = AID_SPEED,
    .draw = draw,
    .ambient_effect = rattle,
};
