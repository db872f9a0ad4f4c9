#include "sim/entities/reload.h"

#include "sim/entities/block_common.h"
#include "sim/hero_grab.h"
#include "sim/power.h"

typedef struct Reload {
    Block block;
    double seconds;
} Reload;

// Its switches go off first, so that a hatch has shut by the time that its load is back.
enum { LOADED, SPRUNG, CLOSING, RETIRED, EMPTY };
static const double closing_seconds = 0.4;
// A load that has done its work is taken away this much later.
static const double retired_seconds = 0.9;

static const Effect smashed = {"break",
                               {{&particle_puff, 12, 8, 0.5, 0, 1, TINT_DUST},
                                {&particle_chip, 16, 12, 0.8, 0.25, 0.7, TINT_DUST}},
                               0};

static bool starts_in(const Level *level, guint body, Box box) {
    return box_contains(box, box_at_point(level_body(level, body)->centre));
}

static bool is_load(const Sim *sim, guint index, guint body) {
    return starts_in(sim->level, body, level_entity(sim->level, index)->box) &&
           bodies_is_loose(sim, body) && !level_body(sim->level, body)->passes_hero;
}

static bool is_sprung(const Sim *sim, guint index) {
    const Entity *entity = level_entity(sim->level, index);
    bool has_gone = false;
    for (guint i = 0; !has_gone && i < sim->level->bodies->len; i++) {
        has_gone = is_load(sim, index, i) &&
                   !box_contains(entity->box, box_at_point(sim_body(sim, i)->centre));
    }
    return has_gone || (entity->sources && power_is_on(sim, index));
}

static void turn_off_switches(Sim *sim, const Entity *entity) {
    for (guint i = 0; entity->sources && i < entity->sources->len; i++) {
        guint source = g_array_index(entity->sources, guint, i);
        if (level_entity(sim->level, source)->type == ENTITY_SWITCH) {
            *entity_states_edit(sim, source) = (EntityState){0};
        }
    }
}

static Box start_box(const Sim *sim, guint body) {
    return level_body_entity(sim->level, body)->box;
}

static bool can_put_back(const Sim *sim, guint index) {
    for (guint i = 0; i < sim->level->bodies->len; i++) {
        if (is_load(sim, index, i) &&
            (block_has_hero(sim, start_box(sim, i)) || hero_grab_is_load(&sim->state, i))) {
            return false;
        }
    }
    return true;
}

static void put_back(Sim *sim, guint body) {
    static const Effect puff = {"respawn", {{&particle_puff, 9, 7, 0.45, 0, 1, TINT_WHITE}}, 0};
    const LevelBody *start = level_body(sim->level, body);
    effect_raise(sim, (RaisedEffect){&puff, sim_body(sim, body)->centre, 0.7, -1});
    effect_raise(sim, (RaisedEffect){&puff, start->centre, 0.7, -1});
    *entity_states_edit(sim, level_body_assembly(sim->level, body)->entity) = (EntityState){0};
    bodies_move(sim, body, start->centre);
}

static void take_away_loads(Sim *sim, guint index, const Effect *effect) {
    const double out_of_sight = -100;
    for (guint i = 0; i < sim->level->bodies->len; i++) {
        if (is_load(sim, index, i)) {
            effect_raise(sim, (RaisedEffect){effect, sim_body(sim, i)->centre, 1, -1});
            bodies_move(sim, i, vec(level_body(sim->level, i)->centre.x, out_of_sight));
        }
    }
}

static unsigned tick(Sim *sim, guint index) {
    const Entity *entity = level_entity(sim->level, index);
    const EntityState *state = sim_entity_state(sim, index);
    double age = sim->state.time - state->since;
    if (state->phase == LOADED && is_sprung(sim, index)) {
        entity_states_set_phase(sim, index, SPRUNG);
    } else if (state->phase == SPRUNG && age >= ((const Reload *)entity->settings)->seconds) {
        turn_off_switches(sim, entity);
        entity_states_set_phase(sim, index, CLOSING);
    } else if (state->phase == CLOSING && age >= closing_seconds && can_put_back(sim, index)) {
        for (guint i = 0; i < sim->level->bodies->len; i++) {
            if (is_load(sim, index, i)) {
                put_back(sim, i);
            }
        }
        entity_states_set_phase(sim, index, LOADED);
    } else if (state->phase == RETIRED && age >= retired_seconds && can_put_back(sim, index)) {
        take_away_loads(sim, index, &smashed);
        entity_states_set_phase(sim, index, EMPTY);
    }
    return 0;
}

void reload_retire(Sim *sim, guint body) {
    for (guint i = 0; i < sim->level->entities->len; i++) {
        if (level_entity(sim->level, i)->type == ENTITY_RELOAD && is_load(sim, i, body)) {
            entity_states_set_phase(sim, i, RETIRED);
        }
    }
}

// A trap that has done its work is empty in a new life, or its switch would set it off again.
static void respawn(Sim *sim, guint index) {
    bool is_spent = sim_entity_state(sim, index)->phase >= RETIRED;
    entity_states_set_phase(sim, index, is_spent ? EMPTY : sim_entity_state(sim, index)->phase);
    if (is_spent) {
        take_away_loads(sim, index, NULL);
    }
}

// A trap with no switch is set off by riding its cart.
static SolverHint hint(const Sim *sim, guint index) {
    SolverHint hint = {.is_changed = sim_entity_state(sim, index)->phase != LOADED};
    bool is_waiting = !hint.is_changed && !level_entity(sim->level, index)->sources;
    for (guint i = 0; is_waiting && i < sim->level->bodies->len; i++) {
        if (is_load(sim, index, i) && level_body(sim->level, i)->wheel_radius > 0) {
            Box cart = start_box(sim, i);
            return (SolverHint){.work_left = 1,
                                .has_target = true,
                                .target = box_move(cart, vec(0, box_size(cart).y))};
        }
    }
    return hint;
}

// A lamp at the top of its box shows whether it is loaded.
static void draw(const Appearance *appearance) {
    enum { READY_FRAME, BUSY_FRAME, DARK_FRAME };
    Box box = appearance->entity->box;
    int phase = block_drawn_state(appearance).phase;
    bool is_lit = phase < RETIRED && fmod(appearance->clock * 4, 2) < 1;
    appearance_add(appearance, (Picture){.sprite = "reload",
                                         .layer = LAYER_BEHIND_GROUND,
                                         .box = box_at_point(vec(box_centre(box).x, box.max.y - 1)),
                                         .frame = phase == LOADED ? READY_FRAME
                                                  : is_lit        ? BUSY_FRAME
                                                                  : DARK_FRAME});
}

static const EntityProperty properties[] = {
    BLOCK_AT_PROPERTY,
    BLOCK_SIZE_PROPERTY,
    {.key = "seconds",
     .type = PROPERTY_NUMBER,
     .offset = offsetof(Reload, seconds),
     .min = 0.5,
     .max = 3600,
     .help = "from when a body leaves its box, or a switch powers it, until it resets them"},
    {0},
};

const EntityKind entity_reload = {
    .name = "reload",
    .help = "Resets a trap: it puts back the loose bodies that start in its box, and turns off the "
            "switches that name it. A body that drives a boss away is taken away instead.",
    .map_class = "feelkit_reload",
    .sprite = "reload",
    .properties = properties,
    .defaults = &(const Reload){.block.size = {3, 3}, .seconds = 4},
    .settings_size = sizeof(Reload),
    .cell_box = {{0, 0}, {3, 3}},
    .fit_box = block_fit_box,
    .bounds = block_bounds,
    .ticks = true,
    .takes_power = true,
    .draw = draw,
    .behaviour =
        &(const EntityBehaviour){
            .tick = tick, .kept_at_checkpoints = true, .respawn = respawn, .hint = hint},
};
