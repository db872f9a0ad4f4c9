// A feel as the fields of GMTK's Platformer Toolkit, with a tile as one Unity unit.
#include <math.h>

#include "analysis/export/export.h"
#include "analysis/measure.h"
#include "control/ability.h"

// Unity's fixed step, in seconds.
#define UNITY_TIME_STEP 0.02

typedef struct ToolkitField {
    const char *component, *name;
    int row;         // the tunable that it is exported from
    double min, max; // of its slider in Unity's inspector
} ToolkitField;

#define MOVEMENT "characterMovement"
#define JUMP "characterJump"

static const ToolkitField fields[] = {
    {MOVEMENT, "maxSpeed", TUNABLE_run_max_speed, 0, 20},
    {MOVEMENT, "maxAcceleration", TUNABLE_run_acceleration, 0, 100},
    {MOVEMENT, "maxDecceleration", TUNABLE_run_deceleration, 0, 100},
    {MOVEMENT, "maxTurnSpeed", TUNABLE_run_turn_speed, 0, 100},
    {MOVEMENT, "maxAirAcceleration", TUNABLE_air_acceleration, 0, 100},
    {MOVEMENT, "maxAirDeceleration", TUNABLE_air_deceleration, 0, 100},
    {MOVEMENT, "maxAirTurnSpeed", TUNABLE_air_turn_speed, 0, 100},
    {MOVEMENT, "friction", TUNABLE_run_friction, 0, INFINITY},
    {MOVEMENT, "useAcceleration", TUNABLE_run_instant, 0, 1},
    {JUMP, "jumpHeight", TUNABLE_jump_height, 2, 5.5},
    {JUMP, "timeToJumpApex", TUNABLE_jump_time_to_apex, 0.2, 1.25},
    {JUMP, "downwardMovementMultiplier", TUNABLE_jump_fall_gravity, 1, 10},
    {JUMP, "jumpCutOff", TUNABLE_jump_release_gravity, 1, 10},
    {JUMP, "maxAirJumps", TUNABLE_jump_air_jumps, 0, 1},
    {JUMP, "speedLimit", TUNABLE_jump_max_fall_speed, 0, INFINITY},
    {JUMP, "coyoteTime", TUNABLE_assist_coyote_time, 0, 0.3},
    {JUMP, "jumpBuffer", TUNABLE_assist_jump_buffer, 0, 0.3},
};

// How high the Toolkit's shortest jump rises. Its first step has plain gravity, and the cut-off
// multiplies that of the others.
static double toolkit_tap_height(const Feel *values, double cut_off) {
    double launch = 2 * values->jump_height / values->jump_time_to_apex;
    double loss = launch / values->jump_time_to_apex * UNITY_TIME_STEP, height = 0;
    double speed = launch - loss;
    while (speed > 0) {
        height += speed * UNITY_TIME_STEP;
        speed -= loss * cut_off;
    }
    return height;
}

// The cut-off is the Toolkit's only way to shorten a jump, so it stands in for the release gravity,
// the shortest height and the held launch together. It is 1 for a jump of fixed height.
static double solve_cut_off(const Feel *feel, const Feel *values) {
    g_autoptr(Measurer) measurer = measurer_create();
    Metrics metrics = measure_motion(measurer, feel, false);
    double tap = metrics.values[METRIC_TAP_JUMP_HEIGHT];
    if (feel->jump_charge_time > 0 || fabs(tap / metrics.values[METRIC_JUMP_HEIGHT] - 1) < 0.005) {
        return 1;
    }
    double low = tunables[TUNABLE_jump_release_gravity].least;
    double high = tunables[TUNABLE_jump_release_gravity].most;
    while (high - low > 1e-4) {
        double middle = (low + high) / 2;
        *(toolkit_tap_height(values, middle) > tap ? &low : &high) = middle;
    }
    return round(high * 1000) / 1000;
}

// The Toolkit applies a step's gravity before it moves, which is an exact arc that starts half a
// step's gravity slower. So it is asked for an apex half a step later, at the gravity that is
// wanted.
static Feel convert_to_toolkit(const Feel *feel) {
    Feel values = *feel;
    double time = feel->jump_time_to_apex, gravity = 2 * feel->jump_height / (time * time);
    // A held launch or a light apex makes our gravity differ from that of the plain arc.
    double gravity_ratio = control_arc(feel, feel->jump_height, time).gravity / gravity;
    values.jump_time_to_apex = time + UNITY_TIME_STEP / 2;
    values.jump_height = gravity * values.jump_time_to_apex * values.jump_time_to_apex / 2;
    values.jump_fall_gravity *= gravity_ratio;
    values.jump_release_gravity = solve_cut_off(feel, &values);
    values.jump_air_jumps = MIN(feel->jump_air_jumps, 1);
    values.run_instant = !feel->run_instant; // useAcceleration is the inverse of run.instant
    if (feel->jump_max_fall_speed == 0) {
        values.jump_max_fall_speed = CONTROL_SAFETY_FALL_SPEED;
    }
    return values;
}

// Lists the values that have no Toolkit field, if they differ from the default or describe the
// body and its strength.
static json_t *list_unsupported(const Feel *feel, const bool *exported) {
    json_t *unsupported = json_object();
    for (int i = 0; i < TUNABLE_ROWS; i++) {
        const Tunable *row = &tunables[i];
        bool matters = tunable_get(row, feel) != row->initial ||
                       g_str_equal(row->section, "body") || i == TUNABLE_push_strength;
        bool cut = i == TUNABLE_jump_air_jumps && feel->jump_air_jumps > 1;
        if ((matters && !exported[i]) || cut) {
            json_object_set_new(unsupported, row->name, export_json_value(row, feel, 1));
        }
    }
    return unsupported;
}

static json_t *list_notes(const Feel *feel) {
    json_t *notes = json_pack("[ss]",
                              "One tile is one unit. jumpHeight and timeToJumpApex are raised, so "
                              "that at a fixed step of "
                              "0.02 s the jump really is as high and as long as this feel's.",
                              "The camera and the juice are not carried over.");
    bool late_jumps =
        feel->assist_coyote_time > 0 || feel->assist_jump_buffer > 0 || feel->jump_air_jumps > 0;
    if (late_jumps && feel->jump_fall_gravity != 1) {
        json_array_append_new(
            notes, json_string("The Toolkit launches buffered, coyote and double jumps from the "
                               "falling gravity, so they rise too high. No value fixes that: "
                               "compute its launch speed from the rising gravity."));
    }
    if (feel->jump_charge_time > 0) {
        json_array_append_new(notes, json_string("The Toolkit has no charged jump. It jumps on the "
                                                 "press, always to the height of a full charge."));
    }
    if (control_needs_impacts(feel)) {
        json_array_append_new(notes,
                              json_string("The Toolkit's character cannot bounce, slide down "
                                          "slopes, be stunned or tumble."));
    }
    if (feel->grab_rope || feel->grab_ledge_reach > 0 || feel->grab_strength > 0) {
        json_array_append_new(notes,
                              json_string("The Toolkit has no grab button, so its character cannot "
                                          "hang from ropes, hold ledges or carry things."));
    }
    if (feel->swim_speed > 0) {
        json_array_append_new(notes, json_string("The Toolkit's character cannot swim."));
    }
    return notes;
}

char *export_gmtk_toolkit(const Export *export) {
    const Feel *feel = export->feel;
    Feel values = convert_to_toolkit(feel);
    // Its launch speed ignores the rising multiplier, so only 1 gives the height that is asked for.
    json_t *document = json_pack("{si ss s{} s{sf sb}}", "format", EXPORT_FORMAT, "name",
                                 export->name, MOVEMENT, JUMP, "upwardMovementMultiplier", 1.0,
                                 "variablejumpHeight", values.jump_release_gravity != 1);
    json_t *outside = json_array();
    bool exported[TUNABLE_ROWS] = {false};
    exported[TUNABLE_jump_min_height] = feel->jump_charge_time == 0; // by jumpCutOff
    for (const ToolkitField *field = fields; field < fields + G_N_ELEMENTS(fields); field++) {
        const Tunable *row = &tunables[field->row];
        double value = tunable_get(row, &values);
        exported[field->row] = true;
        json_object_set_new(json_object_get(document, field->component), field->name,
                            export_json_value(row, &values, 1));
        if (value < field->min || value > field->max) {
            json_array_append_new(outside, json_string(field->name));
        }
    }
    json_object_update_new(
        document, json_pack("{so so so}", "no_equivalent", list_unsupported(feel, exported),
                            "outside_its_sliders", outside, "notes", list_notes(&values)));
    return export_json_text(document);
}
