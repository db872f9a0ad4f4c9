#include "analysis/solve/world_summary.h"

#include <math.h>

#include "sim/solver_hint.h"

// Nothing further away than this affects the next move.
static const double near_distance = 6;
// The hero's position already implies the phase of a platform underfoot, so it counts as this far
// away, and the next one is preferred.
static const double underfoot_distance = 4;
// A body that is slower than this counts as still.
static const double min_speed = 0.2;

static double distance_to(Box box, Vec point) {
    double across = MAX(box.min.x - point.x, point.x - box.max.x);
    return MAX(across, MAX(box.min.y - point.y, point.y - box.max.y));
}

static double distance_to_body(const Sim *sim, guint body, Vec point) {
    return distance_to(
        box_around(sim_body(sim, body)->centre, level_body(sim_level(sim), body)->size), point);
}

static bool is_loose(const Level *level, guint body) {
    return level_body_assembly(level, body)->joint_count == 0;
}

int world_track_pushed(const Sim *sim, int pushed) {
    const double forget_distance = 24;
    const SimState *state = sim_state(sim);
    if (state->control.carrying) {
        return (int)state->load - 1;
    }
    // A cart that the hero rides is something to wait on.
    if (pushed != WORLD_NO_BODY && state->grounded && state->ground.body == pushed &&
        level_body(sim_level(sim), (guint)pushed)->wheel_radius > 0) {
        return WORLD_NO_BODY;
    }
    if (state->control.pose != CONTROL_PUSH) {
        bool is_far = pushed != WORLD_NO_BODY &&
                      distance_to_body(sim, (guint)pushed, state->position) > forget_distance;
        return is_far ? WORLD_NO_BODY : pushed;
    }
    double direction = state->control.held.x;
    Vec hands = vec_add(state->position, vec(direction * state->size.x / 2, state->size.y / 2));
    double nearest = 0.5;
    for (guint i = 0; i < sim_level(sim)->bodies->len; i++) {
        if (sim_body(sim, i)->velocity.x * direction > min_speed && is_loose(sim_level(sim), i) &&
            distance_to_body(sim, i, hands) < nearest) {
            nearest = distance_to_body(sim, i, hands);
            pushed = (int)i;
        }
    }
    return pushed;
}

// Gives the summary the phase of the nearest entity that follows the clock. Returns its distance.
static double find_clock_phase(WorldSummary *summary, const Level *level, const SimState *state,
                               GArray *found) {
    double nearest = near_distance;
    level_find_entities(level, box_grow((Box){state->position, state->position}, nearest), found);
    for (guint i = 0; i < found->len; i++) {
        const Entity *entity = level_entity(level, g_array_index(found, guint, i));
        double period = entity_period(entity);
        if (period == 0) {
            continue;
        }
        double distance = distance_to(entity->box, state->position);
        distance = distance <= 0.1 && entity_is_platform(entity) ? underfoot_distance : distance;
        if (distance < nearest) {
            nearest = distance;
            summary->is_timed = true;
            summary->phase = fmod(state->time, period);
        }
    }
    return nearest;
}

// A swing is slow at the ends of its arc, but is still worth waiting for. A bridge only shakes.
static bool is_in_motion(const Sim *sim, guint index) {
    const SimBody *body = sim_body(sim, index);
    return body->awake && (is_loose(sim_level(sim), index)
                               ? vec_length(body->velocity) > min_speed
                               : level_body_assembly(sim_level(sim), index)->body_count == 1);
}

// A body has no period, so its phase is made from its position, its tilt and the way it is going.
static void find_body_phase(WorldSummary *summary, const Sim *sim, int pushed, double nearest) {
    const double seconds_per_tile = 0.4, seconds_going_left = 1e4;
    const SimState *state = sim_state(sim);
    for (guint i = 0; i < sim_level(sim)->bodies->len; i++) {
        if ((int)i == pushed || !is_in_motion(sim, i)) {
            continue;
        }
        bool is_underfoot = state->grounded && state->ground.body == (int)i;
        double distance =
            is_underfoot ? underfoot_distance : distance_to_body(sim, i, state->position);
        if (distance < nearest) {
            const SimBody *body = sim_body(sim, i);
            double tilt = level_body(sim_level(sim), i)->round ? 0 : body->rotation.y;
            nearest = distance;
            summary->is_timed = true;
            summary->phase = (body->centre.x + body->centre.y + 3 * tilt) * seconds_per_tile +
                             (body->velocity.x < -min_speed ? seconds_going_left : 0);
        }
    }
}

// From a distance only its rough place counts, so that the hero does not explore the whole level
// again for each tile that it has moved.
static void add_pushed_body(WorldSummary *summary, const Sim *sim, guint body) {
    summary->pushed_at = sim_body(sim, body)->centre;
    summary->is_pushed_near = distance_to_body(sim, body, sim_state(sim)->position) < near_distance;
    double cell = summary->is_pushed_near ? 1 : 8;
    uint64_t key =
        world_hash_combine(summary->changes, 2 * (int64_t)(body + 1) + summary->is_pushed_near);
    key = world_hash_combine(key, world_quantize(summary->pushed_at.x / cell));
    summary->changes = world_hash_combine(key, world_quantize(summary->pushed_at.y / cell));
}

// The hashes are added up, so that the order in which the hero made the changes does not count. A
// timer counts only within the hero's reach, and the oldest is the next to act.
static void add_entity_states(WorldSummary *summary, const Sim *sim) {
    const double timer_distance = 1.5;
    const SimState *state = sim_state(sim);
    const GArray *changed = sim_changed_entities(sim);
    double oldest = -1;
    for (guint i = 0; i < changed->len; i++) {
        guint index = g_array_index(changed, guint, i);
        SolverHint hint = sim_solver_hint(sim, index);
        summary->entity_changes +=
            hint.is_changed ? world_hash_combine((uint64_t)hint.stage, index + 1) : 0;
        if (hint.is_timed && distance_to(sim_entity_collider(sim, index, state->time).box,
                                         state->position) < timer_distance + hint.timer_range) {
            oldest = fmax(oldest, state->time - sim_entity_state(sim, index)->since);
        }
    }
    int collected = state->feel_changes.collected;
    summary->entity_changes += collected ? world_hash_combine(0, -collected) : 0;
    summary->changes += summary->entity_changes;
    if (oldest >= 0) {
        summary->is_timed = true;
        summary->phase += oldest;
    }
}

WorldSummary world_summarize(const Sim *sim, int pushed, GArray *scratch) {
    WorldSummary summary = {0};
    double nearest = find_clock_phase(&summary, sim_level(sim), sim_state(sim), scratch);
    find_body_phase(&summary, sim, pushed, nearest);
    add_entity_states(&summary, sim);
    if (pushed != WORLD_NO_BODY) {
        add_pushed_body(&summary, sim, (guint)pushed);
    }
    return summary;
}

WorldSummary world_summarize_clock(const Level *level, const SimState *state, GArray *scratch) {
    WorldSummary summary = {0};
    find_clock_phase(&summary, level, state, scratch);
    return summary;
}
