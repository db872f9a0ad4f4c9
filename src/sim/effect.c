#include "sim/effect.h"

#include "sim/sim_internal.h"

const ParticleKind particle_puff = {.sprite = "puff", .drag = 6, .gravity = -1.5};
const ParticleKind particle_heavy_puff = {
    .sprite = "puff", .drag = 6, .gravity = -1.5, .shake = 0.5};
const ParticleKind particle_spark = {.sprite = "spark", .drag = 6};
const ParticleKind particle_ring = {.sprite = "ring", .drag = 6};
const ParticleKind particle_chip = {.drag = 2, .gravity = 12};

// An effect is at its full loudness up to the first distance, and silent from the second.
static const double near_distance = 8, far_distance = 36;
// A hit that changes a body's speed by this much is at its strongest.
static const double strongest_hit = 18;

static void add(EffectList *list, RaisedEffect effect) {
    if (list->count < EFFECT_MAX_PER_TICK) {
        list->items[list->count++] = effect;
    }
}

void effect_raise(Sim *sim, RaisedEffect effect) {
    add(&sim->effects, effect);
}

double effect_loudness(const Sim *sim, const RaisedEffect *effect) {
    double distance = vec_length(vec_sub(effect->position, sim->state.position));
    double nearness = (far_distance - distance) / (far_distance - near_distance);
    return CLAMP(effect->strength, 0, 1) * CLAMP(nearness, 0, 1);
}

// Of several that share one min_interval, the loudest is kept.
static void offer(const Sim *sim, EffectList *list, RaisedEffect effect) {
    if (!effect.effect || effect.strength <= 0) {
        return;
    }
    effect.strength = fmin(effect.strength, 1);
    for (int i = 0; effect.effect->min_interval > 0 && i < list->count; i++) {
        RaisedEffect *other = &list->items[i];
        if (other->effect == effect.effect) {
            *other = effect_loudness(sim, &effect) > effect_loudness(sim, other) ? effect : *other;
            return;
        }
    }
    add(list, effect);
}

// Notes the time if it is due. A time in the future is from before a restart.
static bool take_turn(EffectHistory *history, const Effect *effect, double now) {
    int slot = 0;
    while (slot < EFFECT_MAX_LIMITED - 1 && history->played[slot].effect &&
           history->played[slot].effect != effect) {
        slot++;
    }
    double age = now - history->played[slot].time;
    if (history->played[slot].effect == effect && age >= 0 && age < effect->min_interval) {
        return false;
    }
    history->played[slot].effect = effect;
    history->played[slot].time = now;
    return true;
}

static RaisedEffect hit_effect(const Sim *sim) {
    guint body = (guint)sim->state.hit_body;
    return (RaisedEffect){entity_kind(level_body_entity(sim->level, body))->hit_effect,
                          box_feet(bodies_shape(sim, body).bounds),
                          sim->state.hit_speed / strongest_hit,
                          (int)level_body_assembly(sim->level, body)->entity};
}

static RaisedEffect push_effect(const SimState *state) {
    static const Effect scrape = {
        "push_scrape", {{&particle_puff, 0.6, 1.5, 0.3, 0.25, 0.3, TINT_DUST}}, 1 / 12.0};
    Vec front = vec(state->size.x * (state->control.facing_left ? -0.5 : 0.5), 0.1);
    return (RaisedEffect){&scrape, vec_add(state->position, front),
                          fabs(state->velocity.x - state->ground.velocity.x) - 0.2, -1};
}

RaisedEffect effect_near(const Sim *sim, const Effect *effect, Box box, double range) {
    Vec hero = sim->state.position;
    Vec nearest = vec(CLAMP(hero.x, box.min.x, box.max.x), CLAMP(hero.y, box.min.y, box.max.y));
    return (RaisedEffect){effect, box_feet(box), 1 - vec_length(vec_sub(nearest, hero)) / range,
                          -1};
}

static void offer_ambient(const Sim *sim, EffectList *list) {
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(guint));
    level_find_entities(sim->level, box_grow(hero_box(sim), EFFECT_AMBIENT_RANGE), found);
    for (guint i = 0; i < found->len; i++) {
        guint index = g_array_index(found, guint, i);
        const EntityKind *kind = entity_kind(level_entity(sim->level, index));
        if (kind->ambient_effect) {
            offer(sim, list, kind->ambient_effect(sim, index));
        }
    }
}

EffectList effect_collect(const Sim *sim, EffectHistory *history) {
    const SimState *state = &sim->state;
    EffectList offered = {.count = 0}, due = {.count = 0};
    for (int i = 0; i < sim->effects.count; i++) {
        offer(sim, &offered, sim->effects.items[i]);
    }
    if (state->events & SIM_BODY_HIT) {
        offer(sim, &offered, hit_effect(sim));
    }
    if (state->control.pose == CONTROL_PUSH && state->phase != SIM_DEAD) {
        offer(sim, &offered, push_effect(state));
    }
    for (guint i = 0; sim->bodies.moved && i < sim->bodies.moved->len; i++) {
        guint body = g_array_index(sim->bodies.moved, guint, i);
        const EntityKind *kind = entity_kind(level_body_entity(sim->level, body));
        if (kind->motion_effect) {
            offer(sim, &offered, kind->motion_effect(sim, body));
        }
    }
    offer_ambient(sim, &offered);
    for (int i = 0; i < offered.count; i++) {
        const RaisedEffect *effect = &offered.items[i];
        if (effect->effect->min_interval == 0 ||
            (effect_loudness(sim, effect) > 0 && take_turn(history, effect->effect, state->time))) {
            add(&due, *effect);
        }
    }
    return due;
}

RaisedEffect effect_creak(const Sim *sim, guint body) {
    static const Effect creak = {.sound = "creak", .min_interval = 0.6};
    const SimState *state = &sim->state;
    if (!state->grounded || state->ground.body != (int)body) {
        return (RaisedEffect){.effect = NULL};
    }
    double speed = vec_length(state->ground.velocity);
    double strength = state->events & SIM_LAND ? 1 : speed > 0.4 ? 0.4 + speed / 8 : 0;
    return (RaisedEffect){&creak, state->position, strength, -1};
}
