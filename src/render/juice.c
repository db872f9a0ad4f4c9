#include "render/juice.h"

#include <math.h>

enum { TINT_ORANGE = 0xf58438, TINT_TEAL = 0x6eebd7, TINT_PINK = 0xff82a0, TINT_ICE = 0xc8f0ff };

typedef enum EmitterAnchor { AT_FEET, AT_BODY, AT_THING } EmitterAnchor;

static const struct {
    unsigned events;
    EmitterAnchor anchor;
    Emitter emitter;
} bursts[] = {
    {SIM_COIN, AT_THING, {&particle_spark, 6, 6, 0.4, 0, 1, TINT_GOLD}},
    {SIM_COIN, AT_THING, {&particle_spark, 1, 0, 0.3, 0, 1, TINT_WHITE}},
    {SIM_CHECKPOINT | SIM_GOAL, AT_THING, {&particle_ring, 1, 0, 0.35, 0, 0, TINT_WHITE}},
    {SIM_CHECKPOINT | SIM_GOAL, AT_THING, {&particle_spark, 12, 12, 0.7, 0.25, 0.6, TINT_GOLD}},
    {SIM_GOAL, AT_THING, {&particle_chip, 20, 17, 1.4, 0.25, 0.3, TINT_PINK}},
    {SIM_GOAL, AT_THING, {&particle_chip, 20, 14, 1.4, 0.25, 0.35, TINT_TEAL}},
    {SIM_GOAL, AT_THING, {&particle_chip, 20, 20, 1.4, 0.25, 0.25, TINT_GOLD}},
    {SIM_DIE | SIM_RESPAWN | CONTROL_DASH, AT_BODY, {&particle_ring, 1, 0, 0.3, 0, 0, TINT_WHITE}},
    {SIM_DIE, AT_BODY, {&particle_puff, 10, 14, 0.55, 0, 1, TINT_ORANGE}},
    {SIM_DIE, AT_BODY, {&particle_spark, 8, 18, 0.45, 0, 1, TINT_WHITE}},
    {SIM_DIE, AT_BODY, {&particle_chip, 10, 9, 0.7, 0.25, 0.6, TINT_TEAL}},
    {CONTROL_DASH, AT_BODY, {&particle_spark, 5, 5, 0.3, 0, 1, TINT_TEAL}},
    {CONTROL_AIR_JUMP, AT_FEET, {&particle_ring, 1, 0, 0.22, 0, 0, TINT_WHITE}},
    {CONTROL_SPRING, AT_FEET, {&particle_spark, 5, 10, 0.35, 0.25, 0.3, TINT_GOLD}},
    {CONTROL_BOUNCE, AT_BODY, {&particle_spark, 4, 7, 0.22, 0, 1, TINT_WHITE}},
    {CONTROL_HIT | CONTROL_TUMBLE, AT_BODY, {&particle_ring, 1, 0, 0.25, 0, 0, TINT_WHITE}},
    {CONTROL_HIT | CONTROL_STUN | CONTROL_TUMBLE,
     AT_BODY,
     {&particle_spark, 8, 11, 0.4, 0, 1, TINT_GOLD}},
    {CONTROL_GRAB, AT_BODY, {&particle_puff, 3, 3, 0.25, 0, 1, TINT_DUST}},
    {CONTROL_THROW, AT_BODY, {&particle_spark, 4, 7, 0.2, 0.25, 0.4, TINT_WHITE}},
    {CONTROL_RECOVER | CONTROL_CHARGE, AT_FEET, {&particle_puff, 4, 3, 0.3, 0.25, 0.5, TINT_DUST}},
};

// Fractions of the feel's values. A landing's are also scaled by its strength.
static const struct {
    unsigned events;
    double shake, hit_stop, flash, rumble, rumble_seconds;
} impacts[] = {
    {SIM_DIE, 1, 1, 1, 1, 0.25},
    {SIM_LAND, 0.7, 0.4, 0, 0.7, 0.1},
    {CONTROL_DASH, 0.4, 0, 0, 0.5, 0.08},
    {CONTROL_SPRING, 0.2, 0, 0, 0.5, 0.1},
    {SIM_CHECKPOINT, 0, 0, 0.5, 0.4, 0.1},
    {SIM_GOAL, 0, 0, 0.7, 0.6, 0.3},
    {SIM_PICKUP, 0.6, 9, 0, 1, 0.4},
    {SIM_FEEL_GATE, 0.3, 0.7, 0, 0.6, 0.12},
    {SIM_COIN, 0, 0, 0, 0.2, 0.04},
    {CONTROL_GRAB | CONTROL_THROW, 0.1, 0, 0, 0.3, 0.05},
    {CONTROL_BOUNCE, 0.15, 0, 0, 0.3, 0.05},
    {CONTROL_HIT | CONTROL_STUN | CONTROL_TUMBLE, 0.8, 0.7, 0, 0.9, 0.15},
};

static SDL_Color colour_of(uint32_t tint) {
    return (SDL_Color){(Uint8)(tint >> 16), (Uint8)(tint >> 8), (Uint8)tint, 255};
}

static double next_random(Juice *juice) {
    juice->random_index = (juice->random_index + 1) % (1 << 30);
    return draw_noise(juice->random_index, 0, 0);
}

static void emit(Juice *juice, const JuiceTick *tick, Vec position, Emitter emitter, int count) {
    for (int i = 0; i < count; i++) {
        double turn = emitter.heading + emitter.spread * ((i + next_random(juice)) / count - 0.5);
        double speed = emitter.speed * (0.5 + 0.5 * next_random(juice));
        Particle particle = {emitter.kind,
                             position,
                             vec(speed * cos(2 * G_PI * turn), speed * sin(2 * G_PI * turn)),
                             tick->clock,
                             emitter.lifetime * (0.7 + 0.3 * next_random(juice)),
                             emitter.tint == TINT_DUST ? tick->dust : colour_of(emitter.tint)};
        particles_add(&juice->particles, particle);
    }
}

// A fractional count is rounded up or down at random.
static void emit_burst(Juice *juice, const JuiceTick *tick, Vec position, Emitter emitter) {
    emit(juice, tick, position, emitter, (int)(emitter.count + next_random(juice)));
}

static void emit_continuous(Juice *juice, const JuiceTick *tick, Vec position, Emitter emitter) {
    juice->emit_accumulator += emitter.count;
    emit(juice, tick, position, emitter, (int)juice->emit_accumulator);
    juice->emit_accumulator -= floor(juice->emit_accumulator);
}

// The landing's speed, where 1 is that of a full jump on level ground.
static double landing_strength(const Feel *feel, const SimState *state) {
    double full_jump_speed =
        2 * feel->jump_height / feel->jump_time_to_apex * sqrt(feel->jump_fall_gravity);
    return fmin(state->impact / fmax(full_jump_speed, 1), 1.6);
}

static void emit_dust(Juice *juice, const JuiceTick *tick) {
    const SimState *state = sim_state(tick->sim);
    const Feel *feel = sim_effective_feel(tick->sim);
    double seconds = 1 / feel->time_tick_rate, speed = state->control.velocity.x;
    Vec feet = vec_add(tick->feet, vec(0, 0.1));
    Emitter dust = {&particle_puff, 0, 3, 0.36, speed > 0 ? 0.42 : 0.08, 0.12, TINT_DUST};
    if (state->control.pose == CONTROL_SKID || state->control.pose == CONTROL_SLIDE) {
        dust.count = feel->juice_skid_dust * seconds;
        dust.heading = 0.5 - dust.heading;
        dust.speed = 3 + fabs(speed);
    } else if (state->control.pose == CONTROL_WALL_SLIDE) {
        dust.count = feel->juice_skid_dust * seconds / 2;
        dust.heading = 0.25;
        feet.x += state->size.x * (state->control.facing_left ? -0.5 : 0.5);
    } else if (state->grounded) {
        dust.count = feel->juice_run_dust * fabs(speed) * seconds;
    }
    if (state->feel_changes.gate == FEEL_GATE_SLIPPERY) {
        dust.kind = &particle_spark;
        dust.tint = TINT_ICE;
        dust.count *= 2;
    }
    emit_continuous(juice, tick, feet, dust);
    if (state->events & (CONTROL_JUMP | CONTROL_AIR_JUMP | CONTROL_WALL_JUMP)) {
        Vec takeoff = vec_sub(feet, vec_scale(state->velocity, seconds));
        emit_burst(juice, tick, takeoff,
                   (Emitter){&particle_puff, feel->juice_jump_dust, 4, 0.35, 0.25, 0.5, TINT_DUST});
    }
    for (int side = 0; side < 2 && (state->events & SIM_LAND); side++) {
        double impact = landing_strength(feel, state);
        emit_burst(juice, tick, feet,
                   (Emitter){&particle_puff, feel->juice_land_dust * impact / 2, 3 + 5 * impact,
                             0.4, side ? 0.03 : 0.47, 0.07, TINT_DUST});
    }
}

static void emit_event_bursts(Juice *juice, const JuiceTick *tick) {
    const SimState *state = sim_state(tick->sim);
    const GArray *things = sim_level(tick->sim)->entities;
    // Clamped, so that a death below the level is still visible.
    Vec body = vec(tick->feet.x, fmax(tick->feet.y + state->size.y / 2, 0.3));
    Vec anchors[] = {[AT_FEET] = tick->feet, [AT_BODY] = body, [AT_THING] = body};
    if ((guint)state->entity < things->len) {
        anchors[AT_THING] = box_centre(g_array_index(things, Entity, state->entity).box);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(bursts); i++) {
        if (state->events & bursts[i].events) {
            Emitter emitter = bursts[i].emitter;
            emitter.count *= sim_effective_feel(tick->sim)->juice_bursts;
            emit_burst(juice, tick, anchors[bursts[i].anchor], emitter);
        }
    }
}

static void emit_effect(Juice *juice, const JuiceTick *tick, const RaisedEffect *raised) {
    for (int i = 0; i < EFFECT_MAX_EMITTERS && raised->effect->emitters[i].kind; i++) {
        Emitter emitter = raised->effect->emitters[i];
        emitter.count *= raised->strength * sim_effective_feel(tick->sim)->juice_bursts;
        emit_burst(juice, tick, raised->position, emitter);
    }
}

// Decays to exactly zero in `seconds`.
static double pulse_value(Pulse pulse, double clock, double seconds) {
    double remaining = fmax(1 - (clock - pulse.start_time) / seconds, 0);
    return pulse.strength * remaining * remaining;
}

static const double shake_seconds = 0.35, flash_seconds = 0.16, afterimage_seconds = 0.25;

static void trigger_pulse(Pulse *pulse, double strength, double clock, double seconds) {
    if (strength > pulse_value(*pulse, clock, seconds)) {
        *pulse = (Pulse){strength, clock};
    }
}

static void shake_by_effect(Juice *juice, const JuiceTick *tick, const RaisedEffect *raised) {
    const ParticleKind *kind = raised->effect->emitters[0].kind;
    double fraction = kind ? kind->shake * effect_loudness(tick->sim, raised) : 0;
    trigger_pulse(&juice->shake, fraction * sim_effective_feel(tick->sim)->juice_shake, tick->clock,
                  shake_seconds);
}

static void apply_impact(Juice *juice, const JuiceTick *tick) {
    const SimState *state = sim_state(tick->sim);
    const Feel *feel = sim_effective_feel(tick->sim);
    ViewFeedback *feedback = &juice->feedback;
    for (size_t i = 0; i < G_N_ELEMENTS(impacts); i++) {
        if (!(state->events & impacts[i].events)) {
            continue;
        }
        // A heavy hero shakes the view even on landing from a jump.
        double soft = state->feel_changes.gate == FEEL_GATE_HEAVY ? 0.8 : 1.1;
        double fraction =
            impacts[i].events == SIM_LAND ? 2 * fmax(landing_strength(feel, state) - soft, 0) : 1;
        trigger_pulse(&juice->shake, fraction * impacts[i].shake * feel->juice_shake, tick->clock,
                      shake_seconds);
        trigger_pulse(&juice->flash, fraction * impacts[i].flash * feel->juice_flash, tick->clock,
                      flash_seconds);
        feedback->hit_stop =
            fmax(feedback->hit_stop, fraction * impacts[i].hit_stop * feel->juice_hit_stop);
        if (fraction * impacts[i].rumble * feel->juice_rumble > feedback->rumble) {
            feedback->rumble = fraction * impacts[i].rumble * feel->juice_rumble;
            feedback->rumble_seconds = impacts[i].rumble_seconds;
        }
    }
}

static void add_afterimage(Juice *juice, const JuiceTick *tick) {
    const SimState *state = sim_state(tick->sim);
    double last = juice->afterimages[(juice->afterimages_added - 1) % JUICE_AFTERIMAGES].spawn_time;
    if (state->control.pose == CONTROL_DASHING && tick->clock - last > 0.04) {
        SDL_Color tint =
            draw_fade_colour(colour_of(TINT_TEAL), sim_effective_feel(tick->sim)->juice_bursts);
        juice->afterimages[juice->afterimages_added++ % JUICE_AFTERIMAGES] =
            (Afterimage){view_ghost_from_states(state, state, 1, tint), tick->clock};
    }
}

void juice_tick(Juice *juice, const JuiceTick *tick) {
    const SimState *state = sim_state(tick->sim);
    const Feel *feel = sim_effective_feel(tick->sim);
    emit_event_bursts(juice, tick);
    for (int i = 0; tick->effects && i < tick->effects->count; i++) {
        const RaisedEffect *effect = &tick->effects->items[i];
        emit_effect(juice, tick, effect);
        shake_by_effect(juice, tick, effect);
    }
    apply_impact(juice, tick);
    if (state->phase == SIM_DEAD) {
        juice->stretch.strength = 0;
        juice->particles.trail_added = 0;
        return;
    }
    emit_dust(juice, tick);
    add_afterimage(juice, tick);
    particles_extend_trail(
        &juice->particles,
        (TrailPoint){vec_add(tick->feet, vec(0, state->size.y / 2)), state->time});
    if (state->events & (CONTROL_JUMP | CONTROL_WALL_JUMP | CONTROL_SPRING | CONTROL_BOUNCE |
                         CONTROL_LAUNCH | CONTROL_THROW)) {
        juice->stretch = (Pulse){feel->juice_stretch, tick->clock};
    } else if (state->events & SIM_LAND) {
        juice->stretch = (Pulse){-feel->juice_squash * landing_strength(feel, state), tick->clock};
    } else if (!state->grounded && juice->stretch.strength < 0) {
        juice->stretch.strength = 0; // nothing squashes the hero in the air
    }
}

double juice_stretch(const Juice *juice, double clock) {
    return pulse_value(juice->stretch, clock, 0.4) * cos((clock - juice->stretch.start_time) * 11);
}

Vec juice_shake(const Juice *juice, double clock) {
    double age = clock - juice->shake.start_time;
    return vec_scale(vec(sin(age * 83), cos(age * 67)),
                     pulse_value(juice->shake, clock, shake_seconds));
}

double juice_flash(const Juice *juice, double clock) {
    return pulse_value(juice->flash, clock, flash_seconds);
}

ViewGhost juice_afterimage(const Juice *juice, int index, double clock) {
    Afterimage afterimage = juice->afterimages[index];
    afterimage.ghost.tint = draw_fade_colour(
        afterimage.ghost.tint, 1 - (clock - afterimage.spawn_time) / afterimage_seconds);
    return afterimage.ghost;
}
