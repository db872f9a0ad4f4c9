// Buttons, sliders, toggles, selectors, tabs and scrolling areas.
#include <math.h>

#include "ui/ui_internal.h"

static const double KNOB_RADIUS = 8;

bool ui_button(Ui *ui, UiRect area, const char *label, UiButtonKind kind) {
    UiResponse response = ui_interact(ui, label, area);
    ui->theme->button(ui, area, label, kind, response);
    bool clicked = response.activated && kind != UI_DISABLED;
    ui_play_sound(ui, clicked ? UI_SOUND_CHOOSE : UI_SOUND_NONE);
    return clicked;
}

static double value_to_fraction(UiRange range, double value) {
    double fraction = (value - range.min) / (range.max - range.min);
    return pow(CLAMP(fraction, 0, 1), 1 / fmax(range.curve, 1));
}

static double fraction_to_value(UiRange range, double fraction) {
    return range.min + (range.max - range.min) * pow(CLAMP(fraction, 0, 1), fmax(range.curve, 1));
}

double ui_snap(double value, double step) {
    // Dividing gives 0.3 where multiplying gives 0.30000000000000004.
    return step < 1 ? round(value / step) / round(1 / step) : round(value / step) * step;
}

// A value above the range's maximum changes by 5% a press, and does not jump to the maximum.
static double step_value(UiRange range, double value, int presses) {
    double next = value > range.max
                      ? value * (1 + 0.05 * presses)
                      : fraction_to_value(range, value_to_fraction(range, value) + 0.01 * presses);
    next = value + copysign(fmax(fabs(next - value), range.step * abs(presses)), presses);
    return CLAMP(ui_snap(next, range.step), range.min, fmax(range.max, value));
}

bool ui_slider(Ui *ui, const char *id, UiRect area, UiRange range, double *value) {
    UiResponse response = ui_interact(ui, id, area);
    UiRect track = ui_centred(area, area.w - 2 * KNOB_RADIUS, 4);
    double before = *value, knob = track.x + track.w * value_to_fraction(range, before);
    int presses = ui_take_horizontal_nav(ui, response);
    bool beside_knob = response.pressed && fabs(ui->mouse.at.x - knob) > KNOB_RADIUS;
    if (response.held && (ui->mouse.moved || beside_knob)) {
        double next =
            ui_snap(fraction_to_value(range, (ui->mouse.at.x - track.x) / track.w), range.step);
        *value = CLAMP(next, range.min, range.max);
    } else if (presses) {
        *value = step_value(range, before, presses);
    }
    double zero = track.x + track.w * value_to_fraction(range, 0);
    Vec centre = {track.x + track.w * value_to_fraction(range, *value), track.y + 2};
    bool highlighted = response.hovered || response.held || ui_is_highlighted(ui, response);
    UiRect filled = {fmin(zero, centre.x), track.y, fabs(centre.x - zero), track.h};
    ui->theme->slider(ui, track, filled, centre, highlighted);
    return *value != before;
}

bool ui_toggle(Ui *ui, const char *id, UiRect area, bool *value) {
    UiResponse response = ui_interact(ui, id, area);
    bool before = *value;
    int presses = ui_take_horizontal_nav(ui, response);
    *value = presses ? presses > 0 : before != response.activated;
    UiRect pill = ui_centred(ui_cut_left(&area, 40 + 2 * KNOB_RADIUS), 40, 20);
    if (ui_is_highlighted(ui, response)) {
        ui_fill(ui, ui_inset(pill, -2, -2), 12, UI_TEXT);
    }
    ui_fill(ui, pill, 10,
            ui_mix(*value ? UI_ACCENT : UI_BORDER, UI_TEXT, response.hovered ? 0.15 : 0));
    ui_circle(ui, vec(pill.x + (*value ? 30 : 10), pill.y + 10), 7, *value ? UI_SUNKEN : UI_MUTED);
    return *value != before;
}

static bool step_choice(int *chosen, int count, int steps) {
    int before = *chosen;
    *chosen = ((before + steps) % count + count) % count;
    return *chosen != before;
}

bool ui_selector(Ui *ui, const char *id, UiRect area, const char *const *labels, int count,
                 int *chosen) {
    UiResponse response = ui_interact(ui, id, area);
    bool backwards = response.held && ui->mouse.at.x < area.x + area.w / 3;
    int steps = response.activated ? (backwards ? -1 : 1) : ui_take_horizontal_nav(ui, response);
    bool changed = count > 0 && step_choice(chosen, count, steps);
    ui->theme->selector(ui, area, count > 0 ? labels[*chosen] : "", response);
    ui_play_sound(ui, changed ? UI_SOUND_CHOOSE : UI_SOUND_NONE);
    return changed;
}

bool ui_tabs(Ui *ui, UiRect area, const char *const *labels, int count, int *chosen) {
    int before = *chosen;
    if (!ui->edit.id) {
        step_choice(chosen, count, ui_take_nav(ui, NAV_NEXT) - ui_take_nav(ui, NAV_PREVIOUS));
    }
    double spare = area.w;
    for (int i = 0; i < count; i++) {
        spare -= ui_text_width(ui, UI_SMALL, labels[i]);
    }
    ui_fill(ui, (UiRect){area.x, area.y + area.h - 1, area.w, 1}, 0, UI_BORDER);
    int shown = *chosen;
    for (int i = 0; i < count; i++) {
        UiRect tab = ui_cut_left(&area, ui_text_width(ui, UI_SMALL, labels[i]) + spare / count);
        UiResponse response = ui_interact_mouse(ui, labels[i], tab);
        *chosen = response.pressed ? i : *chosen;
        SDL_Color colour = i == shown ? UI_ACCENT : response.hovered ? UI_TEXT : UI_MUTED;
        ui_label(ui, tab, (UiTextStyle){UI_SMALL, colour, UI_CENTRE}, labels[i]);
        if (i == shown) {
            ui_fill(ui, ui_inset(ui_cut_bottom(&tab, 3), 3, 0), 1, UI_ACCENT);
        }
    }
    return *chosen != before;
}

UiRect ui_scroll_begin(Ui *ui, UiRect area, double height, double *offset) {
    double hidden = fmax(0, height - area.h);
    UiRect contents = area;
    if (hidden > 0) {
        UiRect bar = ui_cut_right(&contents, 12);
        double thumb = fmax(24, bar.h * bar.h / height);
        UiResponse response = ui_interact_mouse(ui, "scroll bar", bar);
        if (response.held) {
            *offset = hidden * (ui->mouse.at.y - bar.y - thumb / 2) / (bar.h - thumb);
        } else if (ui_mouse_in(ui, area) && !ui->held) {
            *offset -= ui->mouse.wheel * 48;
        }
        double top = bar.y + (bar.h - thumb) * CLAMP(*offset / hidden, 0, 1);
        UiPalette colours = ui->theme->palette();
        ui_fill(ui, (UiRect){bar.x + 6, top, 5, thumb}, 2,
                response.hovered ? colours.muted : colours.border);
    }
    *offset = CLAMP(*offset, 0, hidden);
    ui->scroll_offset = offset;
    ui_clip(ui, &area);
    return (UiRect){contents.x, contents.y - *offset, contents.w, height};
}

void ui_scroll_end(Ui *ui) {
    ui->scroll_offset = NULL;
    ui_clip(ui, NULL);
}
