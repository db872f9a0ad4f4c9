// Buttons, lists, sliders, toggles, tabs and scrolling.
#include <math.h>

#include "ui/ui_internal.h"

static const double KNOB = 8;

bool ui_button(Ui *ui, UiRect area, const char *label, UiButtonKind kind) {
    UiResponse response = ui_interact(ui, label, area);
    SDL_Color fill = kind == UI_PRIMARY ? UI_ACCENT : UI_RAISED;
    SDL_Color ink = kind == UI_PRIMARY ? UI_SUNKEN : UI_TEXT;
    if (kind == UI_DISABLED) {
        fill = ui_mix(UI_SURFACE, UI_RAISED, 0.45);
        ink = UI_FAINT;
    } else if (response.hovered) {
        fill = ui_mix(fill, response.held ? UI_SUNKEN : UI_TEXT, 0.14);
    }
    if (ui_is_highlighted(ui, response)) {
        ui_fill(ui, ui_inset(area, -2, -2), 8, UI_TEXT);
    }
    ui_fill(ui, area, 6, fill);
    ui_label(ui, ui_inset(area, 4, 0), (UiTextStyle){UI_BODY, ink, UI_CENTRE}, label);
    return response.activated && kind != UI_DISABLED;
}

static void draw_item(Ui *ui, UiRect row, const UiMenuItem *item, bool highlighted) {
    if (highlighted) {
        ui_fill(ui, row, 8, ui_mix(UI_RAISED, UI_ACCENT, 0.15));
        ui_fill(ui, (UiRect){row.x + 8, row.y + 11, 4, row.h - 22}, 2, UI_ACCENT);
    }
    row = ui_inset(row, 24, 0);
    if (item->detail) {
        double width = fmin(row.w * 0.6, ui_text_width(ui, UI_BODY, item->detail) + 12);
        ui_label(ui, ui_cut_right(&row, width),
                 (UiTextStyle){UI_BODY, highlighted ? UI_ACCENT : UI_MUTED, UI_RIGHT},
                 item->detail);
    }
    ui_label(ui, row, (UiTextStyle){UI_LARGE, item->disabled ? UI_FAINT : UI_TEXT, UI_LEFT},
             item->label);
}

int ui_menu(Ui *ui, UiRect area, const UiMenuItem *items, int count, int *focused) {
    int chosen = -1, focus = -1;
    UiRect rest = ui_scroll_begin(ui, area, count * UI_MENU_ITEM_HEIGHT, &ui->menu_offset);
    for (int i = 0; i < count; i++) {
        UiRect row = ui_inset(ui_cut_top(&rest, UI_MENU_ITEM_HEIGHT), 0, 2);
        UiResponse response = ui_interact(ui, items[i].label, row);
        if (response.hovered && ui->mouse.moved) {
            ui->focus = g_array_index(ui->focus_items, UiFocusItem, ui->focus_items->len - 1).id;
        }
        focus = response.focused ? i : focus;
        chosen = response.activated && !items[i].disabled ? i : chosen;
        draw_item(ui, row, &items[i], ui_is_highlighted(ui, response));
    }
    ui_scroll_end(ui);
    if (focused) {
        *focused = focus;
    }
    return chosen;
}

static int take_horizontal_nav(Ui *ui, UiResponse response) {
    return response.focused && !ui->edit.id ? ui_take_nav(ui, NAV_RIGHT) - ui_take_nav(ui, NAV_LEFT)
                                            : 0;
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

// A value beyond the track's end comes back gradually.
static double step_value(UiRange range, double value, int presses) {
    double next = value > range.max
                      ? value * (1 + 0.05 * presses)
                      : fraction_to_value(range, value_to_fraction(range, value) + 0.01 * presses);
    next = value + copysign(fmax(fabs(next - value), range.step * abs(presses)), presses);
    return CLAMP(ui_snap(next, range.step), range.min, fmax(range.max, value));
}

bool ui_slider(Ui *ui, const char *id, UiRect area, UiRange range, double *value) {
    UiResponse response = ui_interact(ui, id, area);
    UiRect track = ui_centred(area, area.w - 2 * KNOB, 4);
    double before = *value, knob = track.x + track.w * value_to_fraction(range, before);
    int presses = take_horizontal_nav(ui, response);
    bool beside_knob = response.pressed && fabs(ui->mouse.at.x - knob) > KNOB;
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
    ui_fill(ui, track, 2, UI_BORDER);
    ui_fill(ui, (UiRect){fmin(zero, centre.x), track.y, fabs(centre.x - zero), 4}, 2, UI_ACCENT);
    if (highlighted) {
        ui_circle(ui, centre, KNOB + 2, UI_ACCENT);
    }
    ui_circle(ui, centre, KNOB - 1, UI_TEXT);
    return *value != before;
}

bool ui_toggle(Ui *ui, const char *id, UiRect area, bool *value) {
    UiResponse response = ui_interact(ui, id, area);
    bool before = *value;
    int presses = take_horizontal_nav(ui, response);
    *value = presses ? presses > 0 : before != response.activated;
    UiRect pill = ui_centred(ui_cut_left(&area, 40 + 2 * KNOB), 40, 20);
    if (ui_is_highlighted(ui, response)) {
        ui_fill(ui, ui_inset(pill, -2, -2), 12, UI_TEXT);
    }
    ui_fill(ui, pill, 10,
            ui_mix(*value ? UI_ACCENT : UI_BORDER, UI_TEXT, response.hovered ? 0.15 : 0));
    ui_circle(ui, vec(pill.x + (*value ? 30 : 10), pill.y + 10), 7, *value ? UI_SUNKEN : UI_MUTED);
    return *value != before;
}

static void draw_chevron(Ui *ui, UiRect area, double direction, SDL_Color colour) {
    Vec tip = {area.x + area.w / 2 + 3 * direction, area.y + area.h / 2};
    Vec points[] = {{tip.x - 5 * direction, tip.y - 5}, tip, {tip.x - 5 * direction, tip.y + 5}};
    ui_line(ui, points, 3, 1.8, colour);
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
    int steps = response.activated ? (backwards ? -1 : 1) : take_horizontal_nav(ui, response);
    bool changed = count > 0 && step_choice(chosen, count, steps);
    ui_bordered_box(ui, area, 6, UI_RAISED, ui_is_highlighted(ui, response) ? UI_TEXT : UI_RAISED);
    SDL_Color arrows = response.hovered ? UI_ACCENT : UI_MUTED;
    draw_chevron(ui, ui_cut_left(&area, 26), -1, arrows);
    draw_chevron(ui, ui_cut_right(&area, 26), 1, arrows);
    ui_label(ui, area, (UiTextStyle){UI_BODY, UI_TEXT, UI_CENTRE},
             count > 0 ? labels[*chosen] : "");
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
        SDL_Color ink = i == shown ? UI_ACCENT : response.hovered ? UI_TEXT : UI_MUTED;
        ui_label(ui, tab, (UiTextStyle){UI_SMALL, ink, UI_CENTRE}, labels[i]);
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
        ui_fill(ui, (UiRect){bar.x + 6, top, 5, thumb}, 2, response.hovered ? UI_MUTED : UI_BORDER);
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
