#include "analysis/blend.h"

#include <glib.h>
#include <math.h>

#include "control/control.h"

// A rate of 0 never reaches top speed. It is blended as if it took this many seconds.
static const double zero_rate_seconds = 4;

// Features that a value of 0 turns off. Blending towards 0 makes no sense for these (a dash of
// speed 1 is a freeze), so the values whose names start with `prefix` come from the nearer feel.
static const struct {
    int row;
    const char *prefix;
} feature_switches[] = {
    {TUNABLE_dash_speed, "dash."},
    {TUNABLE_wall_jump_height, "wall.jump_"},
    {TUNABLE_wall_slide_time, "wall.slide_time"},
    {TUNABLE_wall_slide_speed, "wall.slide_"},
    {TUNABLE_ladder_speed, "ladder."},
    {TUNABLE_jump_min_height, "jump.min_height"},
    {TUNABLE_jump_charge_time, "jump.charge_"},
    {TUNABLE_slope_slide_angle, "slope.slide_"},
    {TUNABLE_swim_speed, "swim."},
    {TUNABLE_stun_speed, "stun.speed"},
    {TUNABLE_stun_land_speed, "stun.land_speed"},
    {TUNABLE_tumble_speed, "tumble.speed"},
    {TUNABLE_tumble_land_speed, "tumble.land_speed"},
};

// Tunables for which 0 means "use the value of `other`".
static const struct {
    int row, other;
} fallbacks[] = {
    {TUNABLE_run_overspeed_rate, TUNABLE_run_acceleration},
    {TUNABLE_jump_air_jump_height, TUNABLE_jump_height},
    {TUNABLE_swim_jump_height, TUNABLE_jump_height},
    {TUNABLE_jump_charge_speed, TUNABLE_run_max_speed},
    {TUNABLE_fast_fall_speed, TUNABLE_jump_max_fall_speed},
};

static double get_value(const Feel *feel, int row) {
    return tunable_get(&tunables[row], feel);
}

static double lerp(double from, double to, double fraction) {
    return from + (to - from) * fraction;
}

Feel blend_instant_as_rates(const Feel *feel) {
    Feel rates = *feel;
    if (feel->run_instant) {
        double one_tick = control_top_speed(feel) * feel->time_tick_rate;
        rates.run_instant = false;
        tunable_set(&tunables[TUNABLE_run_acceleration], &rates, one_tick);
        tunable_set(&tunables[TUNABLE_run_deceleration], &rates, one_tick);
        tunable_set(&tunables[TUNABLE_run_turn_speed], &rates, 2 * one_tick);
    }
    return rates;
}

// Returns the feel with `instant` and fallback values made explicit, so it can be blended with
// `other`.
static Feel with_explicit_values(const Feel *feel, const Feel *other) {
    Feel expanded = other->run_instant ? *feel : blend_instant_as_rates(feel);
    for (size_t i = 0; i < G_N_ELEMENTS(fallbacks); i++) {
        int row = fallbacks[i].row;
        if (get_value(feel, row) == 0 && get_value(other, row) != 0) {
            tunable_set(&tunables[row], &expanded, get_value(&expanded, fallbacks[i].other));
        }
    }
    return expanded;
}

static double blend_rate(const Feel *from, const Feel *to, int row, double fraction) {
    double top_a = control_top_speed(from), top_b = control_top_speed(to);
    double a = get_value(from, row), b = get_value(to, row);
    if (top_a == 0 || top_b == 0) {
        return lerp(a, b, fraction);
    }
    double seconds = lerp(a > 0 ? top_a / a : fmax(zero_rate_seconds, top_b / b),
                          b > 0 ? top_b / b : fmax(zero_rate_seconds, top_a / a), fraction);
    return lerp(top_a, top_b, fraction) / seconds;
}

static double blend_row(const Feel *from, const Feel *to, int row, double fraction) {
    double a = get_value(from, row), b = get_value(to, row), value = lerp(a, b, fraction);
    TunableKind kind = tunables[row].kind;
    if (a == b || kind == TUNABLE_TOGGLE || kind == TUNABLE_COUNT) {
        return fraction < 0.5 ? a : b;
    }
    bool is_cap = row == TUNABLE_jump_max_fall_speed || row == TUNABLE_fast_fall_speed;
    if (kind == TUNABLE_RATE) {
        value = blend_rate(from, to, row, fraction);
    } else if (row == TUNABLE_body_mass) {
        // What a mass does depends on its ratio to another, so halfway from 0.25 to 4 is 1.
        value = a * pow(b / a, fraction);
    } else if (is_cap && (a == 0 || b == 0)) {
        // 0 means no cap, which is the fastest fall, so caps blend as the time to fall one tile.
        value = 1 / lerp(1 / (a > 0 ? a : CONTROL_SAFETY_FALL_SPEED),
                         1 / (b > 0 ? b : CONTROL_SAFETY_FALL_SPEED), fraction);
    }
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.4g", value), NULL);
}

Feel blend_feels(const Feel *from, const Feel *to, double fraction) {
    const Feel *nearer = fraction < 0.5 ? from : to;
    Feel blend = *nearer;
    if (fraction <= 0 || fraction >= 1) {
        return blend;
    }
    Feel a = with_explicit_values(from, to), b = with_explicit_values(to, from);
    for (int row = 0; row < TUNABLE_ROWS; row++) {
        tunable_set(&tunables[row], &blend, blend_row(&a, &b, row, fraction));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(feature_switches); i++) {
        bool only_one_enabled = (get_value(from, feature_switches[i].row) == 0) !=
                                (get_value(to, feature_switches[i].row) == 0);
        for (int row = 0; only_one_enabled && row < TUNABLE_ROWS; row++) {
            if (g_str_has_prefix(tunables[row].name, feature_switches[i].prefix)) {
                tunable_set(&tunables[row], &blend, get_value(nearer, row));
            }
        }
    }
    return blend;
}
