#include "sim/sim.h"

#include <math.h>
#include <string.h>

#include "sim/things.h"

static const double respawn_delay = 0.5;

struct Sim {
    const Level *level;
    Feel feel;
    SimState state;
    Body body;
    bool *taken; // for each thing
};

static double tick_length(const Sim *sim) {
    return 1 / sim->feel.time_tick_rate;
}

// No body is wider than its level.
static Vec standing_size(const Sim *sim) {
    return vec(fmin(sim->feel.body_width, sim->level->width), sim->feel.body_height);
}

// Gives the body its feel's size, clear of everything: standing, or else crouched where it is.
static void fit_body(Sim *sim) {
    SimState *state = &sim->state;
    state->size = state->standing_size = standing_size(sim);
    state->control.crouched_height = 0;
    double half = state->size.x / 2;
    state->position.x = CLAMP(state->position.x, half, sim->level->width - half);
    terrain_begin_tick(sim->body.terrain, state->time, tick_length(sim));
    Vec low = {state->size.x, control_crouched_height(&sim->feel)};
    if (low.y < state->size.y && !terrain_has_room(sim->body.terrain, body_box(&sim->body), 0) &&
        terrain_has_room(sim->body.terrain, box_standing(state->position, low), 0)) {
        state->control.crouched_height = state->size.y = low.y;
    }
    body_fit(&sim->body, 0);
}

static void spawn(Sim *sim) {
    SimState *state = &sim->state;
    state->phase = SIM_PLAYING;
    state->position = state->spawn;
    state->velocity = vec(0, 0);
    state->bounce = 0;
    // A button that is still held from the last life is not a new press.
    state->control = (ControlState){.held = state->control.held};
    fit_body(sim);
    state->control.grounded = state->grounded;
}

static void enter_level(Sim *sim, const Level *level) {
    g_clear_pointer(&sim->body.terrain, terrain_destroy);
    g_free(sim->taken);
    sim->level = level;
    sim->body = (Body){
        .terrain = terrain_create(level), .state = &sim->state, .walkable = sim->body.walkable};
    sim->taken = g_new0(bool, level->things->len + 1);
}

Sim *sim_create(const Level *level, const Feel *feel) {
    Sim *sim = g_new0(Sim, 1);
    enter_level(sim, level);
    sim_set_feel(sim, feel);
    sim_restart(sim);
    return sim;
}

void sim_destroy(Sim *sim) {
    if (sim) {
        terrain_destroy(sim->body.terrain);
        g_free(sim->taken);
        g_free(sim);
    }
}

void sim_restart(Sim *sim) {
    memset(sim->taken, 0, sim->level->things->len);
    sim->state = (SimState){.spawn = sim->level->start, .checkpoint = -1, .thing = -1};
    spawn(sim);
}

void sim_set_feel(Sim *sim, const Feel *feel) {
    sim->feel = *feel;
    sim->body.walkable = cos(feel->slope_max_angle * G_PI / 180) - 1e-9;
}

// The index of the thing in `level` that is the same as `thing`, or -1.
static int find_again(const Level *level, const Thing *thing) {
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    level_find_things(level, thing->box, found);
    for (guint i = 0; i < found->len; i++) {
        guint index = g_array_index(found, guint, i);
        if (g_array_index(level->things, Thing, index).kind == thing->kind) {
            return (int)index;
        }
    }
    return -1;
}

void sim_set_level(Sim *sim, const Level *level) {
    SimState *state = &sim->state;
    const GArray *before = sim->level->things;
    g_autofree bool *was_taken = g_steal_pointer(&sim->taken);
    enter_level(sim, level);
    state->coins = 0;
    for (guint i = 0; i < before->len; i++) {
        int again = was_taken[i] ? find_again(level, &g_array_index(before, Thing, i)) : -1;
        if (again >= 0 && !sim->taken[again]) {
            sim->taken[again] = true;
            state->coins++;
        }
    }
    if (state->checkpoint >= 0) {
        state->checkpoint = find_again(level, &g_array_index(before, Thing, state->checkpoint));
    }
    state->spawn = state->checkpoint >= 0 ? state->spawn : level->start;
    state->thing = -1;

    terrain_begin_tick(sim->body.terrain, state->time, tick_length(sim));
    if (state->position.x < level->width &&
        terrain_has_room(sim->body.terrain, body_box(&sim->body), 0)) {
        body_fit(&sim->body, 0);
    } else {
        sim_restart(sim);
    }
}

void sim_restore(Sim *sim, const SimState *state) {
    sim->state = *state;
}

void sim_place(Sim *sim, Vec feet) {
    sim->state.spawn = feet;
    spawn(sim);
}

static ControlResult run_controller(Sim *sim, ControlIntent intent) {
    SimState *state = &sim->state;
    ControlSenses senses = {.velocity = state->velocity,
                            .grounded = state->grounded,
                            .ground_normal = state->ground.normal,
                            .on_one_way = state->grounded && state->ground.one_way,
                            .spring_height = state->bounce,
                            .locked = state->phase != SIM_PLAYING,
                            .cast = body_cast,
                            .world = &sim->body};
    things_sense(sim->level, &sim->body, &senses);
    state->bounce = 0;
    return control_tick(&sim->feel, &state->control, intent, &senses);
}

static unsigned live(Sim *sim, ControlIntent intent, double dt) {
    SimState *state = &sim->state;
    Vec size = standing_size(sim);
    if (state->stuck || size.x != state->standing_size.x || size.y != state->standing_size.y) {
        fit_body(sim);
    }
    if (state->stuck) {
        state->velocity = vec(0, 0);
        return 0;
    }
    terrain_begin_tick(sim->body.terrain, state->time, dt);
    ControlResult result = run_controller(sim, intent);

    Passage passage = {state->position, dt, sim->feel.assist_hurt_margin, sim->taken};
    bool was_grounded = state->grounded;
    bool whole = body_move(&sim->body, &result, dt, sim->feel.assist_crush_escape);
    unsigned events = result.events;
    if (state->grounded && !was_grounded) {
        state->impact = fmax(state->velocity.y - result.velocity.y, 0);
        events |= SIM_LAND;
    }
    bool lost = !whole || body_box(&sim->body).max.y < 0;
    if (state->phase == SIM_FINISHED) {
        // The run is over, so a body that is crushed or falls just stays where it was.
        if (lost) {
            state->position = passage.from;
            state->velocity = vec(0, 0);
        }
        return events;
    }
    events |= things_touch(sim->level, &sim->body, &passage) | (lost ? SIM_DIE : 0);
    if (events & SIM_GOAL) {
        state->phase = SIM_FINISHED;
        return events & ~(unsigned)SIM_DIE;
    }
    if (events & SIM_DIE) {
        state->phase = SIM_DEAD;
        state->respawn_time = state->time + dt + respawn_delay;
        state->velocity = vec(0, 0);
        state->deaths++;
    }
    return events;
}

unsigned sim_tick(Sim *sim, ControlIntent intent) {
    SimState *state = &sim->state;
    double dt = tick_length(sim);
    bool dead = state->phase == SIM_DEAD;
    state->events = dead ? 0 : live(sim, intent, dt);
    state->time += dt;
    if (dead && state->time + dt / 2 >= state->respawn_time) {
        state->control.held = intent;
        spawn(sim);
        state->events = SIM_RESPAWN;
    }
    return state->events;
}

const SimState *sim_state(const Sim *sim) {
    return &sim->state;
}

const Level *sim_level(const Sim *sim) {
    return sim->level;
}

const Feel *sim_feel(const Sim *sim) {
    return &sim->feel;
}

bool sim_is_taken(const Sim *sim, guint thing) {
    return sim->taken[thing];
}

const char *sim_event_name(unsigned event) {
    static const struct {
        unsigned event;
        const char *name;
    } names[] = {
        {CONTROL_JUMP, "jump"},
        {CONTROL_AIR_JUMP, "air_jump"},
        {CONTROL_WALL_JUMP, "wall_jump"},
        {CONTROL_DASH, "dash"},
        {CONTROL_SPRING, "spring"},
        {SIM_LAND, "land"},
        {SIM_COIN, "coin"},
        {SIM_CHECKPOINT, "checkpoint"},
        {SIM_DIE, "die"},
        {SIM_RESPAWN, "respawn"},
        {SIM_GOAL, "goal"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (names[i].event == event) {
            return names[i].name;
        }
    }
    return NULL;
}
