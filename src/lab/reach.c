#include "lab/reach.h"

#include <math.h>

// The search stops trying new ways after this many ticks.
enum { TICK_BUDGET = 14000 };

// One way to cross. Each extra move is used as soon as the flight has come to its stage: below 0
// that is the share of the launch speed left, and above 0 the time spent falling, in times to apex.
typedef struct Way {
    int late_ticks; // spent running off the edge before jumping
    bool dash_off;  // they are spent dashing, and the jump keeps the speed
    double jump_stage, dash_stage;
    double last_delay; // added to the stage of the last air jump, to use up the spare height
    ControlIntent aim;
    bool dash_first; // the dashes come before the air jumps
} Way;

typedef struct Search {
    Rig *rig;
    const Feel *feel;
    const SimState *start;
    Reach best;
    int ticks;
} Search;

static ControlIntent choose_input(const Search *search, const Way *way, int tick,
                                  int falling_ticks) {
    const SimState *state = search->rig->state;
    const ControlState *control = &state->control;
    const Feel *feel = search->feel;
    if (tick <= way->late_ticks) {
        return (ControlIntent){
            .x = 1, .dash = way->dash_off && tick == 0, .jump = tick == way->late_ticks};
    }
    if (control->pose == CONTROL_DASHING) {
        return way->aim;
    }
    bool jumps_left = control->air_jumps_used < feel->jump_air_jumps;
    bool dashes_left = feel->dash_speed > 0 && control->dashes_used < feel->dash_count;
    double stage = control->velocity.y > 0
                       ? -control->velocity.y / control->arc.launch_speed
                       : falling_ticks / (feel->time_tick_rate * feel->jump_time_to_apex);
    if (dashes_left && (way->dash_first || !jumps_left)) {
        ControlIntent dash = way->aim;
        dash.dash = true;
        return stage >= way->dash_stage && !control->held.dash
                   ? dash
                   : (ControlIntent){.x = 1, .jump = true};
    }
    bool is_last = control->air_jumps_used == feel->jump_air_jumps - 1;
    double jump_stage = way->jump_stage + (is_last ? way->last_delay : 0);
    // The button has to come up for a tick before it can be pressed again.
    return (ControlIntent){.x = 1,
                           .jump = !(jumps_left && stage >= jump_stage && control->held.jump)};
}

// Whether the body may yet come back up to the floor's height.
static bool has_hope(const Search *search) {
    const SimState *state = search->rig->state;
    const Feel *feel = search->feel;
    double jump = fmax(feel->jump_height, feel->jump_air_jump_height);
    double lift =
        jump * (feel->jump_air_jumps - state->control.air_jumps_used) +
        2 * feel->dash_speed * feel->dash_time * (feel->dash_count - state->control.dashes_used);
    return state->velocity.y >= 0 || state->position.y + lift + 1 >= RIG_FLOOR;
}

static Reach try_way(Search *search, Way way) {
    Rig *rig = search->rig;
    const Feel *feel = search->feel;
    const SimState *state = rig->state;
    double half = feel->body_width / 2, lowest = RIG_FLOOR - feel->assist_ledge_correction;
    Reach reach = {0, 0};
    int falling_ticks = 0;
    rig_start(rig, search->start, RIG_CLIFF + half - 1e-3);
    for (int tick = 0; tick < rig_patience(rig) && (tick <= way.late_ticks || has_hope(search));
         tick++) {
        Vec before = state->position;
        rig_tick(rig, choose_input(search, &way, tick, falling_ticks));
        falling_ticks = state->velocity.y < 0 ? falling_ticks + 1 : 0;
        search->ticks++;
        Vec after = state->position;
        if (state->grounded && tick > way.late_ticks) {
            break;
        }
        if (before.y >= lowest && after.y < lowest) {
            // A correction goes by the height at the start of the tick that meets the ledge.
            double share =
                feel->assist_ledge_correction > 0 ? 1 : (before.y - lowest) / (before.y - after.y);
            double x = vec_lerp(before, after, share).x;
            reach.gap = fmax(reach.gap, x + half - RIG_CLIFF);
        }
        reach.ledge = fmax(reach.ledge, after.y - lowest);
        // A dash that is not rising has a correction of its own.
        if (state->control.pose == CONTROL_DASHING && state->velocity.x > 0 &&
            state->velocity.y <= 0) {
            double height = before.y + feel->dash_correction - RIG_FLOOR;
            reach.ledge = fmax(reach.ledge, height);
            reach.gap = fmax(reach.gap, height >= 0 ? after.x + half - RIG_CLIFF : 0);
        }
    }
    search->best =
        (Reach){fmax(search->best.gap, reach.gap), fmax(search->best.ledge, reach.ledge)};
    return reach;
}

// Climbs to the value of one timing that goes furthest, in steps that shrink to a tick.
static void tune(Search *search, Way *way, double *timing) {
    const Feel *feel = search->feel;
    double one_tick = 1 / (feel->time_tick_rate * feel->jump_time_to_apex);
    double best = *timing, widest = try_way(search, *way).gap;
    for (int halvings = 1; ldexp(2, -halvings) > one_tick; halvings++) {
        for (int side = 1; side >= -1; side -= 2) {
            while (search->ticks < TICK_BUDGET) {
                *timing = best + ldexp(side, -halvings);
                double gap = try_way(search, *way).gap;
                if (gap <= widest) {
                    break;
                }
                widest = gap;
                best = *timing;
            }
        }
    }
    *timing = best;
}

static void try_timings(Search *search, Way way) {
    if (search->feel->jump_air_jumps > 0) {
        tune(search, &way, &way.jump_stage);
    }
    if (search->feel->dash_speed > 0) {
        tune(search, &way, &way.dash_stage);
    }
    if (search->feel->jump_air_jumps > 1) {
        tune(search, &way, &way.last_delay);
    }
}

Reach reach_find(Rig *rig, const SimState *start) {
    const Feel *feel = sim_feel(rig->sim);
    Search search = {rig, feel, start, {0, 0}, 0};
    const ControlIntent level = {.x = 1}, diagonal = {.x = 1, .up = true}, up = {.up = true};
    // Height is best with every move made at the top of the last.
    try_way(&search, (Way){.aim = up});
    int coyote = control_ticks(feel, feel->assist_coyote_time);
    Way way = {.jump_stage = 0.5, .dash_stage = 0.5, .aim = level};
    double widest = 0;
    for (int part = 0; part <= 4 && (part == 0 || coyote > 0); part++) {
        Way late = way;
        late.late_ticks = coyote * part / 4;
        double gap = try_way(&search, late).gap;
        if (gap >= widest) {
            widest = gap;
            way = late;
        }
    }
    try_timings(&search, way);
    if (feel->dash_speed == 0) {
        return search.best;
    }
    try_way(&search, (Way){.aim = level});
    Way dashing = way;
    dashing.dash_off = true;
    dashing.late_ticks = MAX(MIN(coyote, control_ticks(feel, feel->dash_time) - 1), 0) +
                         control_ticks(feel, feel->dash_freeze);
    dashing.late_ticks = MAX(dashing.late_ticks, 1);
    try_way(&search, dashing);
    way.aim = diagonal;
    try_timings(&search, way);
    if (feel->jump_air_jumps > 0) {
        way.dash_first = true;
        try_timings(&search, way);
        way.aim = level;
        try_timings(&search, way);
    }
    return search.best;
}
