#include "workbench/panel_rows.h"

#include <math.h>
#include <string.h>

#include "formats/feel_file.h"

static const double ROW = 30, HEADING = 32;

typedef struct Section {
    const char *name, *title;
    PanelPage page;
} Section;

static const Section sections[] = {
    {"run", "On the ground: for a slippery hero, lower the two grip sliders", PAGE_RUN},
    {"air", "In the air", PAGE_RUN},
    {"sprint", NULL, PAGE_RUN},
    {"jump", NULL, PAGE_JUMP},
    {"fast_fall", NULL, PAGE_JUMP},
    {"assist", "Assists", PAGE_ASSISTS},
    {"camera", NULL, PAGE_CAMERA},
    {"juice", NULL, PAGE_JUICE},
};

// Tunables whose names start with `prefix` have no effect while the tunable `row` equals `off`.
static const struct {
    const char *prefix;
    int row;
    double off;
    const char *reason;
} dependencies[] = {
    {"run.acceleration", TUNABLE_run_instant, 1, "Instant is on, so this counts only on ice."},
    {"run.deceleration", TUNABLE_run_instant, 1, "Instant is on, so this counts only on ice."},
    {"run.turn_speed", TUNABLE_run_instant, 1, "Instant is on, so this counts only on ice."},
    {"sprint.", TUNABLE_sprint_speed, 1, "Raise Speed to turn sprinting on."},
    {"jump.air_jump_height", TUNABLE_jump_air_jumps, 0, "Raise Air jumps to use this."},
    {"jump.apex_", TUNABLE_jump_apex_band, 0, "Raise Apex band to use this."},
    {"wall.slide_", TUNABLE_wall_slide_speed, 0, "Raise Slide speed to turn sliding on."},
    {"wall.jump_", TUNABLE_wall_jump_height, 0, "Raise Jump height to turn wall jumps on."},
    {"wall.steer_time", TUNABLE_wall_jump_height, 0, "Raise Jump height to turn wall jumps on."},
    {"wall.coyote_time", TUNABLE_wall_jump_height, 0, "Raise Jump height to turn wall jumps on."},
    {"wall.reach", TUNABLE_wall_jump_height, 0, "Raise Jump height to turn wall jumps on."},
    {"dash.", TUNABLE_dash_speed, 0, "Raise Speed to turn the dash on."},
    {"jump.charge_", TUNABLE_jump_charge_time, 0, "Raise Charge time to turn the charged jump on."},
    {"slope.slide_", TUNABLE_slope_slide_angle, 0, "Raise Slide angle to turn sliding on."},
    {"stun.", TUNABLE_stun_time, 0, "Raise Time to turn stuns on."},
    {"grab.swing", TUNABLE_grab_rope, 0, "Turn Rope on to use this."},
    {"grab.climb_speed", TUNABLE_grab_rope, 0, "Turn Rope on to use this."},
    {"grab.carry_speed", TUNABLE_grab_strength, 0, "Raise Strength to turn carrying on."},
    {"grab.throw_speed", TUNABLE_grab_strength, 0, "Raise Strength to turn carrying on."},
    {"swim.", TUNABLE_swim_speed, 0, "Raise Speed to turn swimming on."},
    {"crouch.", TUNABLE_crouch_height, 1, "Lower Height to turn crouching on."},
};

const char *panel_rows_inactive_reason(const Tunable *tunable, const Feel *feel) {
    for (size_t i = 0; i < G_N_ELEMENTS(dependencies); i++) {
        const Tunable *other = &tunables[dependencies[i].row];
        if (other != tunable && tunable_get(other, feel) == dependencies[i].off &&
            g_str_has_prefix(tunable->name, dependencies[i].prefix)) {
            return dependencies[i].reason;
        }
    }
    return NULL;
}

static Section section_of(const Tunable *tunable) {
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++) {
        if (strcmp(sections[i].name, tunable->section) == 0) {
            return sections[i];
        }
    }
    return (Section){tunable->section, NULL, PAGE_MOVES};
}

static PanelPage page_of(const Tunable *tunable) {
    return section_of(tunable).page;
}

// "Max speed" for "max_speed".
static PanelRowText key_to_label(const char *key) {
    PanelRowText words;
    g_strlcpy(words.text, key, sizeof words.text);
    g_strdelimit(words.text, "_", ' ')[0] = g_ascii_toupper(key[0]);
    return words;
}

// Someone who wants a slippery hero looks for friction, so these three say what they change.
static PanelRowText row_label(const Tunable *tunable) {
    static const char *const notes[TUNABLE_ROWS] = {[TUNABLE_run_deceleration] = " (grip)",
                                                    [TUNABLE_run_turn_speed] = " (grip)",
                                                    [TUNABLE_run_friction] = " (top speed)"};
    PanelRowText label = key_to_label(tunable->key);
    const char *note = notes[tunable - tunables];
    g_strlcat(label.text, note ? note : "", sizeof label.text);
    return label;
}

PanelRowText panel_rows_format(const Tunable *tunable, const Feel *feel) {
    double value = tunable_get(tunable, feel);
    PanelRowText shown;
    if (tunable->kind == TUNABLE_TOGGLE) {
        g_strlcpy(shown.text, value != 0 ? "on" : "off", sizeof shown.text);
    } else {
        g_ascii_formatd(shown.text, sizeof shown.text, fabs(value) < 1e4 ? "%.4g" : "%.0f", value);
    }
    return shown;
}

static UiRange range_of(const Tunable *tunable) {
    UiRange range = {tunable->least, tunable->usual_most, 1, 1};
    double span = range.max - range.min;
    if (tunable->kind == TUNABLE_RATE) {
        range.curve = 2; // slow rates differ the most
        range.step = 0.5;
    } else if (tunable->kind == TUNABLE_REAL) {
        range.step = span > 60 ? 1 : span > 9 ? 0.1 : span > 3 ? 0.05 : span > 0.35 ? 0.01 : 0.005;
    }
    return range;
}

static bool ends_in_thousands(const char *text) {
    const char *comma = strrchr(text, ',');
    if (!comma || strlen(comma) != 4 || strspn(comma + 1, "0123456789") != 3) {
        return false;
    }
    while (comma > text && comma[-1] == '0') {
        comma--;
    }
    return comma > text && g_ascii_isdigit(comma[-1]);
}

// Accepts a decimal comma, unless it could also be a thousands separator.
static void parse_typed_value(Ui *ui, const Tunable *tunable, Feel *feel, char *text) {
    g_autoptr(GError) error = NULL;
    if (!ends_in_thousands(g_strstrip(text))) {
        g_strdelimit(text, ",", '.');
    }
    double value = 0;
    if (feel_parse_value(tunable, text, &value, (FileLocation){"Not changed", 0}, &error)) {
        tunable_set(tunable, feel, value);
    } else {
        ui_toast(ui, "%s", error->message);
    }
}

static void run_number(Ui *ui, UiRect row, const Tunable *tunable, Feel *feel, bool start_typing) {
    g_autofree char *field = g_strconcat(tunable->name, "=", NULL);
    UiRect unit = ui_cut_right(&row, 66), box = ui_inset(ui_cut_right(&row, 62), 3, 4);
    double value = tunable_get(tunable, feel);
    if (ui_slider(ui, tunable->name, row, range_of(tunable), &value)) {
        tunable_set(tunable, feel, value);
    }
    PanelRowText shown = panel_rows_format(tunable, feel), typed = shown;
    // The shown value is rounded, so accepting it as it stands changes nothing.
    if (ui_value_field(ui, field, box, typed.text, sizeof typed.text) &&
        strcmp(typed.text, shown.text) != 0) {
        parse_typed_value(ui, tunable, feel, typed.text);
    }
    if (start_typing) {
        ui_start_editing(ui, field, shown.text);
    }
    ui_cut_left(&unit, 2);
    ui_label(ui, unit, (UiTextStyle){UI_SMALL, UI_FAINT, UI_LEFT}, tunable->unit);
}

static void run_row(Ui *ui, UiRect row, const Tunable *tunable, Feel *feel, const Feel *saved) {
    bool changed = tunable_get(tunable, feel) != tunable_get(tunable, saved);
    bool focused = ui_has_focus(ui, tunable->name) && !ui_is_typing(ui);
    bool accepted = focused && tunable->kind != TUNABLE_TOGGLE && ui_take_nav(ui, NAV_ACCEPT);
    bool on_pad = input_device(ui_input(ui)) == INPUT_PAD;
    bool revert = (focused && ui_take_nav(ui, NAV_CLEAR)) || (accepted && on_pad);
    UiRect whole = row, mark = ui_cut_left(&row, 18);
    if (changed) {
        g_autofree char *id = g_strconcat(tunable->name, "*", NULL);
        UiResponse response = ui_interact_mouse(ui, id, mark);
        ui_circle(ui, vec(mark.x + 9, mark.y + ROW / 2), response.hovered ? 6 : 3.5, UI_GOLD);
        revert |= response.activated;
    }
    ui_label(ui, ui_cut_left(&row, 134),
             (UiTextStyle){UI_SMALL, changed ? UI_GOLD : UI_TEXT, UI_LEFT},
             row_label(tunable).text);
    bool on = tunable_get(tunable, feel) != 0;
    if (tunable->kind != TUNABLE_TOGGLE) {
        run_number(ui, row, tunable, feel, accepted && !on_pad);
    } else if (ui_toggle(ui, tunable->name, row, &on)) {
        tunable_set(tunable, feel, on);
    }
    if (panel_rows_inactive_reason(tunable, feel)) {
        ui_fill(ui, whole, 0, ui_fade(UI_SURFACE, 0.55));
    }
    if (revert) {
        tunable_set(tunable, feel, tunable_get(tunable, saved));
    }
}

void panel_rows_heading(Ui *ui, UiRect *area, const char *title) {
    UiRect strip = ui_cut_top(area, HEADING);
    ui_cut_top(&strip, 8);
    ui_cut_left(&strip, 18);
    ui_cut_left(&strip,
                ui_label(ui, strip, (UiTextStyle){UI_SMALL, UI_ACCENT, UI_LEFT}, title) + 10);
    ui_fill(ui, ui_centred(strip, strip.w, 1), 0, UI_RAISED);
}

static bool starts_section(const Tunable *tunable) {
    return tunable == tunables || strcmp(tunable->section, tunable[-1].section) != 0;
}

const Tunable *panel_rows_draw(Ui *ui, UiRect area, PanelPage page, double *scroll, Feel *feel,
                               const Feel *saved, bool follow_focus) {
    const Tunable *listed[TUNABLE_ROWS], *hovered = NULL, *focused = NULL;
    int count = 0;
    double height = 0;
    for (const Tunable *tunable = tunables; tunable < tunables + TUNABLE_ROWS; tunable++) {
        if (page_of(tunable) == page) {
            listed[count++] = tunable;
            height += ROW + HEADING * starts_section(tunable);
        }
    }
    UiRect rest = ui_scroll_begin(ui, area, height, scroll);
    for (int i = 0; i < count; i++) {
        const Tunable *tunable = listed[i];
        if (starts_section(tunable)) {
            const char *title = section_of(tunable).title;
            panel_rows_heading(ui, &rest, title ? title : key_to_label(tunable->section).text);
        }
        UiRect row = ui_cut_top(&rest, ROW);
        if ((follow_focus || ui_is_dragging(ui)) && ui_has_focus(ui, tunable->name)) {
            focused = tunable;
            ui_fill(ui, row, 6, UI_RAISED);
        }
        hovered = ui_mouse_in(ui, row) && !ui_is_dragging(ui) ? tunable : hovered;
        run_row(ui, row, tunable, feel, saved);
    }
    ui_scroll_end(ui);
    return focused ? focused : hovered;
}
