#include "lab/blend.h"

#include <glib.h>
#include <math.h>

#include "control/control.h"

// A rate of 0 never gets there. It blends as this many seconds, which feels much the same.
static const double NEVER = 4;

// Where 0 turns something off, a small value is no middle: a dash of speed 1 is a freeze. The
// values whose names start with `family` mean nothing at the end that has it off.
static const struct {
    int row;
    const char *family;
} switches[] = {
    {TUNABLE_dash_speed, "dash."},
    {TUNABLE_wall_jump_height, "wall.jump_"},
    {TUNABLE_wall_slide_time, "wall.slide_time"},
    {TUNABLE_wall_slide_speed, "wall.slide_"},
    {TUNABLE_ladder_speed, "ladder."},
    {TUNABLE_jump_min_height, "jump.min_height"},
};

// Where 0 means "the same as that other value".
static const struct {
    int row, other;
} stand_ins[] = {
    {TUNABLE_run_overspeed_rate, TUNABLE_run_acceleration},
    {TUNABLE_jump_air_jump_height, TUNABLE_jump_height},
    {TUNABLE_fast_fall_speed, TUNABLE_jump_max_fall_speed},
};

static double get(const Feel *feel, int row) {
    return tunable_get(&tunables[row], feel);
}

static double lerp(double from, double to, double share) {
    return from + (to - from) * share;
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

// The feel, written so that each of its values can be compared with the other's.
static Feel spell_out(const Feel *feel, const Feel *other) {
    Feel plain = other->run_instant ? *feel : blend_instant_as_rates(feel);
    for (size_t i = 0; i < G_N_ELEMENTS(stand_ins); i++) {
        int row = stand_ins[i].row;
        if (get(feel, row) == 0 && get(other, row) != 0) {
            tunable_set(&tunables[row], &plain, get(&plain, stand_ins[i].other));
        }
    }
    return plain;
}

static double blend_rate(const Feel *from, const Feel *to, int row, double share) {
    double top_a = control_top_speed(from), top_b = control_top_speed(to);
    double a = get(from, row), b = get(to, row);
    if (top_a == 0 || top_b == 0) {
        return lerp(a, b, share);
    }
    double seconds = lerp(a > 0 ? top_a / a : fmax(NEVER, top_b / b),
                          b > 0 ? top_b / b : fmax(NEVER, top_a / a), share);
    return lerp(top_a, top_b, share) / seconds;
}

static double blend_row(const Feel *from, const Feel *to, int row, double share) {
    double a = get(from, row), b = get(to, row), value = lerp(a, b, share);
    TunableKind kind = tunables[row].kind;
    if (a == b || kind == TUNABLE_TOGGLE || kind == TUNABLE_COUNT) {
        return share < 0.5 ? a : b;
    }
    bool is_cap = row == TUNABLE_jump_max_fall_speed || row == TUNABLE_fast_fall_speed;
    if (kind == TUNABLE_RATE) {
        value = blend_rate(from, to, row, share);
    } else if (is_cap && (a == 0 || b == 0)) {
        // No cap is the fastest fall of all, so these blend as the time to fall a tile.
        value = 1 / lerp(1 / (a > 0 ? a : CONTROL_SAFETY_FALL_SPEED),
                         1 / (b > 0 ? b : CONTROL_SAFETY_FALL_SPEED), share);
    }
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.4g", value), NULL);
}

Feel blend_feels(const Feel *from, const Feel *to, double share) {
    const Feel *nearer = share < 0.5 ? from : to;
    Feel blend = *nearer;
    if (share <= 0 || share >= 1) {
        return blend;
    }
    Feel a = spell_out(from, to), b = spell_out(to, from);
    for (int row = 0; row < TUNABLE_ROWS; row++) {
        tunable_set(&tunables[row], &blend, blend_row(&a, &b, row, share));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++) {
        bool one_has_it = (get(from, switches[i].row) == 0) != (get(to, switches[i].row) == 0);
        for (int row = 0; one_has_it && row < TUNABLE_ROWS; row++) {
            if (g_str_has_prefix(tunables[row].name, switches[i].family)) {
                tunable_set(&tunables[row], &blend, get(nearer, row));
            }
        }
    }
    return blend;
}
