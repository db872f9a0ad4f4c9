#include "sim/things.h"

#include <math.h>

// How far under the feet a ladder is followed: less than the cell between two of them.
static const double ladder_look = 0.9;

static const Thing *thing_at(const Level *level, Surroundings near, guint i) {
    return &g_array_index(level->things, Thing, g_array_index(near.things, guint, i));
}

// Whether a ladder crosses the line through the body's middle, between two heights.
static bool spans(const Thing *ladder, double x, double low, double high) {
    return box_overlaps(ladder->box, (Box){{x - SWEEP_SLOP, low}, {x + SWEEP_SLOP, high}});
}

static void sense_ladders(const Level *level, Surroundings near, Box body, ControlSenses *senses) {
    Vec feet = box_feet(body);
    bool underfoot = false;
    double foot = feet.y;
    for (guint i = 0; i < near.things->len; i++) {
        const Thing *ladder = thing_at(level, near, i);
        if (ladder->kind != THING_LADDER ||
            !spans(ladder, feet.x, feet.y - ladder_look, body.max.y)) {
            continue;
        }
        senses->ladder |= spans(ladder, feet.x, feet.y + SWEEP_SLOP, body.max.y);
        underfoot |= spans(ladder, feet.x, feet.y - 0.01, feet.y - 0.005);
        senses->ladder_offset = box_centre(ladder->box).x - feet.x;
        foot = fmin(foot, ladder->box.min.y);
    }
    senses->ladder_below = underfoot ? feet.y - foot : 0;
}

void things_sense(const Level *level, const Body *body, ControlSenses *senses) {
    const SimState *state = body->state;
    Box box = body_box(body);
    Surroundings near = terrain_around(body->terrain, box_grow(box, ladder_look));
    sense_ladders(level, near, box, senses);
    bool on_level = state->grounded && state->ground.mover < 0;
    Vec underfoot = vec_sub(state->ground.point, vec(0, 0.01));
    Box sole = box_grow((Box){underfoot, underfoot}, SWEEP_SLOP);
    double leftwards = 0, rightwards = 0;
    for (guint i = 0; i < near.things->len; i++) {
        const Thing *thing = thing_at(level, near, i);
        if (thing->kind == THING_ICE) {
            senses->on_ice |= on_level && box_overlaps(thing->box, sole);
        } else if (thing->kind == THING_CONVEYOR && on_level && box_overlaps(thing->box, sole)) {
            leftwards = fmin(leftwards, thing->value);
            rightwards = fmax(rightwards, thing->value);
        }
    }
    senses->ground_velocity = vec(leftwards + rightwards, 0);
    for (guint i = 0; state->grounded && i < near.movers->len; i++) {
        const NearMover *mover = &g_array_index(near.movers, NearMover, i);
        if (mover->index == state->ground.mover) {
            senses->ground_velocity = mover->velocity;
            senses->platform = mover->index + 1;
        }
    }
}

// A box and its move over the tick.
typedef struct Path {
    Box box;
    Vec move;
} Path;

// Narrows the span of the move in which a point, going from 0 by `move`, is between two bounds.
static bool clip_span(double low, double high, double move, double span[2]) {
    if (move != 0) {
        span[0] = fmax(span[0], fmin(low / move, high / move));
        span[1] = fmin(span[1], fmax(low / move, high / move));
    }
    return move != 0 ? span[0] < span[1] : low < 0 && high > 0;
}

static bool crosses_box(Path path, Box box, double span[2]) {
    Vec low = vec_sub(box.min, path.box.max), high = vec_sub(box.max, path.box.min);
    span[0] = 0;
    span[1] = 1;
    return clip_span(low.x, high.x, path.move.x, span) &&
           clip_span(low.y, high.y, path.move.y, span);
}

static bool crosses_saw(Path path, Box saw) {
    enum { SAMPLES = 8 };
    double span[2];
    if (!crosses_box(path, saw, span)) {
        return false;
    }
    Vec centre = box_centre(saw), half = vec_scale(box_size(saw), 0.5);
    for (int i = 0; i <= SAMPLES; i++) {
        double share = span[0] + (span[1] - span[0]) * i / SAMPLES;
        Box box = box_move(path.box, vec_scale(path.move, share));
        Vec away = vec((CLAMP(centre.x, box.min.x, box.max.x) - centre.x) / half.x,
                       (CLAMP(centre.y, box.min.y, box.max.y) - centre.y) / half.y);
        if (vec_dot(away, away) < 1) {
            return true;
        }
    }
    return false;
}

static unsigned touch(const Thing *thing, int index, SimState *state, bool *taken) {
    switch (thing->kind) {
    case THING_SPRING:
        // It lifts the feet to its height over its own base, wherever they met it.
        if (state->velocity.y <= 0 || state->grounded) {
            state->bounce = fmax(thing->box.min.y + thing->value - state->position.y, 0.1);
            state->thing = index;
        }
        return 0;
    case THING_COIN:
        if (taken[index]) {
            return 0;
        }
        taken[index] = true;
        state->coins++;
        state->thing = index;
        return SIM_COIN;
    case THING_GOAL:
        state->thing = index;
        return SIM_GOAL;
    default:
        return 0;
    }
}

// The body may touch two checkpoints at once, and must not keep swapping between them.
static unsigned reach_checkpoint(const Level *level, SimState *state, int index) {
    if (index < 0 || index == state->checkpoint) {
        return 0;
    }
    state->thing = state->checkpoint = index;
    state->spawn = box_feet(g_array_index(level->things, Thing, index).box);
    return SIM_CHECKPOINT;
}

static bool meets_moving_saw(const Level *level, Surroundings near, Path hurt, double dt) {
    for (guint i = 0; i < near.movers->len; i++) {
        const NearMover *mover = &g_array_index(near.movers, NearMover, i);
        Path seen = {hurt.box, vec_sub(hurt.move, vec_scale(mover->velocity, dt))};
        // Its teeth are forgiven, as those of a saw in a cell are.
        Box blade =
            box_grow(mover->box, -0.1 * fmin(box_size(mover->box).x, box_size(mover->box).y));
        if (g_array_index(level->movers, Mover, mover->index).kind == MOVER_SAW &&
            crosses_saw(seen, blade)) {
            return true;
        }
    }
    return false;
}

unsigned things_touch(const Level *level, const Body *body, const Passage *passage) {
    SimState *state = body->state;
    Path path = {box_grow(box_standing(passage->from, state->size), -SWEEP_SLOP),
                 vec_sub(state->position, passage->from)};
    Box swept = box_union(path.box, body_box(body));
    Surroundings near = terrain_around(body->terrain, swept);
    if (near.things->len == 0 && near.movers->len == 0) {
        return 0;
    }
    // The feet are spared less, or low spikes could never reach them.
    double margin = fmin(passage->hurt_margin, 0.45 * fmin(state->size.x, state->size.y));
    Path hurt = {box_grow(path.box, -margin), path.move};
    hurt.box.min.y = path.box.min.y + fmin(margin, 0.25);

    unsigned events = meets_moving_saw(level, near, hurt, passage->dt) ? SIM_DIE : 0;
    int checkpoint = -1;
    for (guint i = 0; i < near.things->len; i++) {
        const Thing *thing = thing_at(level, near, i);
        int index = (int)g_array_index(near.things, guint, i);
        double span[2];
        if (!box_overlaps(thing->box, swept) || !crosses_box(path, thing->box, span)) {
            continue;
        }
        if (thing->kind == THING_SPIKES || thing->kind == THING_SAW) {
            bool hurts = thing->kind == THING_SAW ? crosses_saw(hurt, thing->box)
                                                  : crosses_box(hurt, thing->box, span);
            events |= hurts ? SIM_DIE : 0;
        } else if (thing->kind == THING_CHECKPOINT) {
            checkpoint = checkpoint < 0 || index == state->checkpoint ? index : checkpoint;
        } else {
            events |= touch(thing, index, state, passage->taken);
        }
    }
    return events | reach_checkpoint(level, state, checkpoint);
}
