#include "analysis/export/export.h"

#include <math.h>

#include "analysis/blend.h"
#include "control/ability.h"

json_t *export_json_value(const Tunable *tunable, const Feel *feel, double scale) {
    double value = tunable_get(tunable, feel);
    return tunable->kind == TUNABLE_TOGGLE  ? json_boolean(value != 0)
           : tunable->kind == TUNABLE_COUNT ? json_integer((json_int_t)value)
                                            : json_real(value * scale);
}

char *export_json_text(json_t *document) {
    g_autofree char *text = json_dumps(document, JSON_INDENT(2) | JSON_REAL_PRECISION(8));
    json_decref(document);
    return g_strconcat(text, "\n", NULL);
}

static double unit_scale(const Tunable *tunable, double pixels_per_tile) {
    return g_str_has_prefix(tunable->unit, "tiles")   ? pixels_per_tile
           : g_str_has_suffix(tunable->unit, "/tile") ? 1 / pixels_per_tile
                                                      : 1;
}

static int tap_ticks(const Feel *feel) {
    return MAX(control_ticks(feel, feel->jump_min_time), 1);
}

// The speed that releasing the button cuts a jump to, or infinity. The controller works it out
// when the shortest tap ends.
static double release_speed(const Feel *feel) {
    ControlState state = {0};
    ControlSenses senses = {.grounded = true};
    for (int tick = 0; tick <= tap_ticks(feel); tick++) {
        senses.velocity =
            control_tick(feel, &state, (ControlIntent){.jump = true}, &senses).velocity;
        senses.grounded = false;
    }
    return state.arc.cut_speed;
}

static json_t *real_or_null(double value) {
    return isfinite(value) ? json_real(value) : json_null();
}

// What the stepping code in docs/export.md needs for a standing jump.
static json_t *jump_values(const Feel *feel, double scale) {
    ControlArc arc = control_arc(feel, feel->jump_height, feel->jump_time_to_apex);
    double gravity = arc.gravity * scale, apex_gravity = gravity * feel->jump_apex_gravity;
    double cap = feel->jump_max_fall_speed > 0 ? feel->jump_max_fall_speed : INFINITY;
    const struct {
        const char *key;
        double value;
    } values[] = {
        {"jump_speed", arc.launch_speed * scale},
        {"jump_hold_time", arc.hold_time},
        {"gravity", gravity},
        {"fall_gravity", gravity * feel->jump_fall_gravity},
        {"release_gravity", gravity * feel->jump_release_gravity},
        {"max_fall_speed", cap * scale},
        {"apex_speed", arc.launch_speed * feel->jump_apex_band * scale},
        {"apex_gravity", apex_gravity},
        {"apex_fall_gravity", apex_gravity * feel->jump_fall_gravity},
        {"min_hold_time", tap_ticks(feel) / feel->time_tick_rate},
        {"release_speed", release_speed(feel) * scale},
        {"min_jump_height", arc.shortest * scale},
    };
    json_t *jump = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
        json_object_set_new(jump, values[i].key, real_or_null(values[i].value));
    }
    return jump;
}

// A feel whose standing jump is this one's jump from top speed.
static Feel with_running_jump(const Feel *feel) {
    Feel running = *feel;
    running.jump_height += feel->jump_run_height;
    running.jump_time_to_apex += feel->jump_run_time;
    running.jump_hold_time *= running.jump_time_to_apex / feel->jump_time_to_apex;
    return running;
}

// A feel whose jump is this one's at full charge: a plain arc, which the button does not shape.
static Feel with_full_charge(const Feel *feel) {
    Feel full = *feel;
    double gravity = control_arc_to(feel, feel->jump_height).gravity;
    full.jump_time_to_apex = sqrt(2 * feel->jump_height / gravity);
    full.jump_charge_time = full.jump_hold_time = full.jump_apex_band = full.jump_min_height = 0;
    full.jump_run_height = full.jump_run_time = 0;
    full.jump_release_gravity = 1;
    return full;
}

static json_t *charge_values(const Feel *feel, double scale) {
    double gravity = control_arc_to(feel, feel->jump_height).gravity;
    double weakest = sqrt(2 * gravity * fmin(feel->jump_min_height, feel->jump_height));
    double sideways =
        feel->jump_charge_speed > 0 ? feel->jump_charge_speed : control_top_speed(feel);
    return json_pack("{sf sf sf}", "time", feel->jump_charge_time, "min_jump_speed",
                     weakest * scale, "sideways_speed", sideways * scale);
}

// What most engines ask for in place of a height and a time.
static json_t *physical_values(const Feel *feel, double scale) {
    bool charges = feel->jump_charge_time > 0;
    Feel standing = charges ? with_full_charge(feel) : *feel;
    Feel rates = blend_instant_as_rates(feel), running = with_running_jump(&standing);
    json_t *values =
        json_pack("{sf sf sf sf}", "top_speed", control_top_speed(feel) * scale, "acceleration",
                  rates.run_acceleration * scale, "deceleration", rates.run_deceleration * scale,
                  "turn_acceleration", rates.run_turn_speed * scale);
    json_object_update_new(values, jump_values(&standing, scale));
    json_object_set_new(values, "running_jump", jump_values(&running, scale));
    json_object_set_new(values, "charge", charges ? charge_values(feel, scale) : json_null());
    return values;
}

char *export_json(const Export *export) {
    double scale = export->pixels_per_tile;
    json_t *document = json_pack("{si ss sf ss so}", "format", EXPORT_FORMAT, "name", export->name,
                                 "pixels_per_tile", scale, "units", "pixels and seconds", "physics",
                                 physical_values(export->feel, scale));
    for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
        if (!json_object_get(document, row->section)) {
            json_object_set_new(document, row->section, json_object());
        }
        json_object_set_new(json_object_get(document, row->section), row->key,
                            export_json_value(row, export->feel, unit_scale(row, scale)));
    }
    return export_json_text(document);
}

// Non-ASCII characters become their code points, so that different names stay different.
static char *to_identifier(const char *name) {
    GString *out = g_string_new(NULL);
    for (const char *at = name; *at; at = g_utf8_next_char(at)) {
        if ((guchar)*at > 127) {
            g_string_append_printf(out, "u%04x", g_utf8_get_char(at));
        } else {
            g_string_append_c(out, g_ascii_isalnum(*at) ? g_ascii_tolower(*at) : '_');
        }
    }
    return g_string_free(out, false);
}

char *export_c(const Export *export) {
    g_autofree char *name = to_identifier(export->name);
    GString *out = g_string_new(NULL);
    // The suffix keeps "default" from clashing with the library's feel_default().
    g_string_printf(out,
                    "// A feel for feelkit's controller. Build with: pkg-config --cflags --libs "
                    "feelkit-control\n#pragma once\n\n#include <feelkit/control.h>\n\n"
                    "static inline Feel feel_%s_values(void) {\n    Feel feel = feel_default();\n",
                    name);
    for (const Tunable *row = tunables; row < tunables + TUNABLE_ROWS; row++) {
        if (tunable_is_movement(row) || tunable_get(row, export->feel) != row->initial) {
            g_string_append_printf(out, "    feel.%s_%s = %s;\n", row->section, row->key,
                                   feel_format_value(row, export->feel).text);
        }
    }
    return g_string_free(g_string_append(out, "    return feel;\n}\n"), false);
}

char *export_ini(const Export *export) {
    GString *out = g_string_new(NULL);
    feel_write(out, export->feel);
    return g_string_free(out, false);
}
