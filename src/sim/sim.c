#include "sim/sim.h"

#include <string.h>

#include "sim/hero_feel.h"
#include "sim/hero_grab.h"
#include "sim/hero_ground.h"
#include "sim/hero_room.h"
#include "sim/hero_tumble.h"
#include "sim/hero_weight.h"
#include "sim/sim_internal.h"
#include "sim/skip.h"
#include "sim/snapshot.h"
#include "sim/world.h"

static const double respawn_delay = 0.5;

static void put_at_rest(Sim *sim, Vec feet) {
    SimState *state = &sim->state;
    state->position = feet;
    state->velocity = vec(0, 0);
    state->bounce = 0;
    state->deflected = false;
    state->collision = (ControlImpact){0};
    state->launch = (ControlLaunch){0};
    // A button that is still held from the last life is not a new press.
    state->control = (ControlState){.held = state->control.held};
    hero_grab_forget(state);
}

static void settle_in_world(Sim *sim) {
    world_look_around(sim);
    hero_room_fit(sim);
    sim->state.control.grounded = sim->state.grounded;
}

// Each life starts in a fresh world, so a crate that was lost is back where the level puts it.
static void spawn(Sim *sim) {
    SimState *state = &sim->state;
    state->phase = SIM_PLAYING;
    put_at_rest(sim, state->spawn);
    no_damage_reset(sim);
    state->feel_changes.gate = state->feel_changes.spawn_gate;
    state->feel_gate_time = 0;
    hero_feel_update(sim);
    entity_states_respawn(sim);
    world_create(sim);
    entity_states_finish_respawn(sim);
    settle_in_world(sim);
}

static void enter_level(Sim *sim, const Level *level) {
    g_free(sim->taken);
    sim->level = level;
    sim->taken = g_new0(bool, level->entities->len + 1);
    entity_states_create(sim);
}

Sim *sim_create(const Level *level, const Feel *feel) {
    Sim *sim = g_new0(Sim, 1);
    sim->level = level;
    sim_set_feel(sim, feel);
    sim_restart(sim);
    return sim;
}

void sim_destroy(Sim *sim) {
    if (sim) {
        world_destroy(sim);
        entity_states_destroy(sim);
        g_free(sim->taken);
        g_free(sim);
    }
}

void sim_restart(Sim *sim) {
    enter_level(sim, sim->level);
    sim->state = (SimState){.spawn = sim->level->start, .checkpoint = -1, .entity = -1};
    sim->state.feel_changes = hero_feel_at_start(sim->level);
    spawn(sim);
}

void sim_retry(Sim *sim) {
    sim->state.retrying = sim->state.phase == SIM_PLAYING;
}

void sim_skip(Sim *sim) {
    sim->state.skipping = sim->state.phase != SIM_FINISHED;
}

// The index of the entity in `level` that is the same as `entity`, or -1.
static int find_again(const Level *level, const Entity *entity) {
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    level_find_entities(level, entity->box, found);
    for (guint i = 0; i < found->len; i++) {
        guint index = g_array_index(found, guint, i);
        if (level_entity(level, index)->type == entity->type) {
            return (int)index;
        }
    }
    return -1;
}

void sim_set_level(Sim *sim, const Level *level) {
    SimState *state = &sim->state;
    const Level *before = sim->level;
    // A level that plays the same, as after a change to its title or scenery, keeps all as it is.
    bool is_same = g_str_equal(level->hash, before->hash);
    g_autofree guint *indexes = is_same ? level_match_entities(before, level) : NULL;
    g_autoptr(SimSnapshot) kept = is_same ? snapshot_for_edited_level(sim, indexes) : NULL;
    g_autofree bool *was_taken = g_steal_pointer(&sim->taken);
    g_autoptr(GArray) at_checkpoint = g_array_ref(sim->entities.at_checkpoint);
    enter_level(sim, level);
    if (is_same) {
        entity_states_renumber(at_checkpoint, indexes, sim->entities.at_checkpoint);
    }
    state->coins = state->secrets = 0;
    for (guint i = 0; i < before->entities->len; i++) {
        int again = was_taken[i] ? find_again(level, level_entity(before, i)) : -1;
        if (again >= 0 && !sim->taken[again]) {
            sim->taken[again] = true;
            state->coins += level_entity(before, i)->type == ENTITY_COIN;
            state->secrets += level_entity(before, i)->type == ENTITY_SECRET;
        }
    }
    if (state->checkpoint >= 0) {
        state->checkpoint = find_again(level, level_entity(before, (guint)state->checkpoint));
    }
    state->spawn = state->checkpoint >= 0 ? state->spawn : level->start;
    FeelChanges old_start = hero_feel_at_start(before), new_start = hero_feel_at_start(level);
    state->feel_changes = feel_changes_carry_over(&state->feel_changes, &old_start, &new_start);
    if (state->checkpoint < 0 && !is_same) {
        state->feel_changes.spawn_gate = FEEL_GATE_NORMAL;
    }
    hero_feel_update(sim);
    state->entity = -1;
    state->events = 0;
    if (!is_same) {
        hero_grab_forget(state);
        no_damage_reset(sim);
    }
    world_create(sim);
    snapshot_restore(sim, kept);
    world_look_around(sim);
    if (state->position.x < level->width && hero_room_is_clear(sim, hero_box(sim))) {
        hero_ground_sense(sim, NULL);
    } else {
        sim_restart(sim);
    }
}

void sim_restore(Sim *sim, const SimState *state, SimSnapshot *snapshot) {
    bool is_same_feel =
        memcmp(&sim->state.feel_changes, &state->feel_changes, sizeof(FeelChanges)) == 0;
    sim->state = *state;
    if (!is_same_feel) {
        hero_feel_update(sim);
    }
    snapshot_restore(sim, snapshot);
}

void sim_place(Sim *sim, Vec feet) {
    FeelChanges *changes = &sim->state.feel_changes;
    changes->withheld = 0;
    changes->spawn_gate = changes->gate;
    sim->state.spawn = feet;
    spawn(sim);
}

static ControlResult run_controller(Sim *sim, ControlIntent intent) {
    SimState *state = &sim->state;
    const SimGround *ground = &state->ground;
    ControlSenses senses = {.velocity = state->velocity,
                            .grounded = state->grounded,
                            .spring_height = state->bounce,
                            .impact = state->collision,
                            .launch = state->launch,
                            .locked = state->phase != SIM_PLAYING,
                            .cast = hero_room_cast,
                            .world = &sim};
    // The feet grip the floor, so the run goes on at the speed that it had.
    senses.velocity.x = state->deflected ? state->control.written.x : senses.velocity.x;
    // A step that turns out to be no floor must not become a launch.
    senses.velocity.y -= fmin(state->step_speed, fmax(senses.velocity.y, 0));
    state->step_speed = 0;
    if (state->grounded) {
        bool on_mover = ground->entity >= 0 && ground->body < 0;
        senses.ground_normal = ground->normal;
        senses.ground_velocity =
            on_mover ? movers_shape(sim, (guint)ground->entity).velocity : ground->velocity;
        senses.platform = on_mover ? ground->entity + 1 : 0;
        // The turn that a landing gives to a seesaw is no speed of the hero's own.
        if (ground->body >= 0 && !state->control.grounded && ground->velocity.x != 0) {
            senses.velocity.x +=
                ground->velocity.x - sim_body(sim, (guint)ground->body)->velocity.x;
        }
        senses.on_ice = ground->icy;
        senses.on_one_way = ground->one_way;
    }
    nearby_cover(sim, box_grow(hero_box(sim), 1));
    triggers_sense(sim, &senses);
    if (sim->bodies.active_count > 0) {
        sim->hero.following = state->grounded;
        hero_weight_sense_load(sim, intent.x, &senses);
    }
    senses.no_room_to_stand = state->tumbling && !hero_tumble_has_room_to_stand(sim);
    state->bounce = 0;
    state->launch.type = CONTROL_LAUNCH_NONE;
    bool uses_hands =
        sim->bodies.active_count > 0 && (intent.grab || state->load != 0 || sim->bodies.load != 0);
    int liftable = uses_hands ? hero_grab_sense(sim, &senses) : -1;
    sim->held_before = state->control.held;
    ControlResult result = control_tick(&sim->feel, &state->control, intent, &senses);
    if (uses_hands) {
        hero_grab_apply(sim, &result, liftable);
    }
    return result;
}

// The hero stays where they were at the start of the tick, so they are never drawn inside a wall.
static void stop_at(Sim *sim, Vec position) {
    sim->state.position = position;
    sim->state.velocity = vec(0, 0);
}

static void kill_hero(Sim *sim) {
    SimState *state = &sim->state;
    state->phase = SIM_DEAD;
    state->respawn_time = state->time + sim->dt + respawn_delay;
    state->velocity = vec(0, 0);
    state->deaths++;
}

static unsigned play(Sim *sim, ControlIntent intent) {
    SimState *state = &sim->state;
    ControlResult result = run_controller(sim, intent);
    Vec from = state->position;
    bool was_grounded = state->grounded;
    bool crushed = !hero_move(sim, &result);
    if (crushed) {
        stop_at(sim, from);
        crushed = !hero_room_find(sim, sim->feel.assist_crush_escape);
    }
    unsigned events = result.events;
    if (sim->state.grounded && !was_grounded) {
        state->impact = fmax(state->ground.velocity.y - result.velocity.y, 0);
        events |= SIM_LAND;
    }
    // A bridge may sag below the level.
    bool is_held_up = state->grounded && state->ground.body >= 0 &&
                      !bodies_is_loose(sim, (guint)state->ground.body);
    bool lost = crushed || (hero_box(sim).max.y < 0 && !is_held_up);
    if (state->phase == SIM_FINISHED) {
        if (lost) {
            stop_at(sim, from); // the run is over, so nothing can kill
        }
        return events;
    }
    events |= triggers_touch_hero(sim, from) | (lost ? SIM_DIE : 0);
    if (sim->no_damage.on) {
        events = no_damage_tick(sim, events, crushed, lost && !crushed);
    }
    if (events & SIM_CHECKPOINT) {
        entity_states_reach_checkpoint(sim);
        state->feel_changes.spawn_gate = state->feel_changes.gate;
    }
    if (events & SIM_GOAL) {
        state->phase = SIM_FINISHED;
        return events & ~(unsigned)SIM_DIE;
    }
    if (events & SIM_DIE) {
        kill_hero(sim);
    }
    return events;
}

static void apply_assists(Sim *sim) {
    SimState *state = &sim->state;
    bool skips = state->skipping && state->phase != SIM_FINISHED;
    state->skipping = false;
    if (skips && skip_to_next_checkpoint(sim)) {
        spawn(sim);
        state->events = SIM_RESPAWN;
    } else if (sim->no_damage.needs_rescue) {
        put_at_rest(sim, no_damage_take_footing(sim));
        settle_in_world(sim);
        state->events |= SIM_RESPAWN;
    }
}

unsigned sim_tick(Sim *sim, ControlIntent intent) {
    SimState *state = &sim->state;
    state->events = 0;
    world_begin_tick(sim);
    if (state->retrying) {
        state->retrying = false;
        state->events |= SIM_DIE;
        kill_hero(sim);
    }
    bool dead = state->phase == SIM_DEAD;
    if (!dead && (state->stuck || !vec_equal(hero_room_standing_size(sim), state->standing_size))) {
        hero_room_fit(sim);
    }
    if (dead || state->stuck) {
        state->velocity = vec(0, 0);
        hero_remove(sim);
        for (int steps = world_min_steps(sim, sim->dt), i = 0; i < steps; i++) {
            world_step(sim, sim->dt / steps);
        }
    } else {
        unsigned events = play(sim, intent);
        state->events |= events;
    }
    state->events |= triggers_touch_bodies(sim);
    state->time += sim->dt;
    if (dead && state->time + sim->dt / 2 >= state->respawn_time) {
        state->control.held = intent;
        spawn(sim);
        state->events = SIM_RESPAWN;
    }
    if (state->skipping || sim->no_damage.needs_rescue) {
        apply_assists(sim);
    }
    return state->events;
}

const SimState *sim_state(const Sim *sim) {
    return &sim->state;
}

const Level *sim_level(const Sim *sim) {
    return sim->level;
}

bool sim_is_taken(const Sim *sim, guint entity) {
    return sim->taken[entity];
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
        {CONTROL_BOUNCE, "bounce"},
        {CONTROL_LAUNCH, "launch"},
        {CONTROL_HIT, "hit"},
        {CONTROL_STUN, "stun"},
        {CONTROL_TUMBLE, "tumble"},
        {CONTROL_RECOVER, "recover"},
        {CONTROL_CHARGE, "charge"},
        {CONTROL_GRAB, "grab"},
        {CONTROL_LET_GO, "let_go"},
        {CONTROL_THROW, "throw"},
        {SIM_LAND, "land"},
        {SIM_COIN, "coin"},
        {SIM_CHECKPOINT, "checkpoint"},
        {SIM_DIE, "die"},
        {SIM_RESPAWN, "respawn"},
        {SIM_GOAL, "goal"},
        {SIM_KEY, "key"},
        {SIM_UNLOCK, "unlock"},
        {SIM_STOMP, "stomp"},
        {SIM_REFILL, "refill"},
        {SIM_PICKUP, "pickup"},
        {SIM_FEEL_GATE, "feel_gate"},
        {SIM_SLIDER, "slider"},
        {SIM_SECRET, "secret"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (names[i].event == event) {
            return names[i].name;
        }
    }
    return NULL;
}
