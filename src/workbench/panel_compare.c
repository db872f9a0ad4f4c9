// The panel's Blend page, and its Show page for ghosts, overlays and time controls.
#include <math.h>

#include "analysis/blend.h"
#include "workbench/panel.h"

static FeelFile *load_choice(const Panel *panel, int choice) {
    g_autoptr(GError) error = NULL;
    const Tuning *tuning = panel->tuning;
    FeelFile *file = feel_file_load(tuning->folders, tuning->paths->pdata[choice], &error);
    if (!file) {
        ui_toast(panel->ui, "%s", error->message);
    }
    return file;
}

static bool run_blend(Panel *panel, UiRect area) {
    static const char *const ids[] = {"blend from", "blend to"};
    Ui *ui = panel->ui;
    PanelBlend *blend = &panel->blend;
    const GPtrArray *names = panel->tuning->names;
    UiRect ends = ui_cut_top(&area, 32);
    bool changed = false;
    for (int end = 0; end < 2; end++) {
        int *choice = &blend->choices[end];
        *choice = CLAMP(*choice, 0, (int)names->len - 1);
        changed |= ui_selector(ui, ids[end], ui_column(ends, end, 2, 80),
                               (const char *const *)names->pdata, (int)names->len, choice);
    }
    changed |= ui_slider(ui, "blend", area, (UiRange){0, 1, 0.01, 1}, &blend->fraction);
    char percent[8];
    g_snprintf(percent, sizeof percent, "%d%%", (int)lround(blend->fraction * 100));
    ui_label(ui, ends, (UiTextStyle){UI_LARGE, blend->in_use ? UI_ACCENT : UI_FAINT, UI_CENTRE},
             blend->in_use ? percent : "Off");
    // Clicking the knob without moving it also applies the blend.
    return changed || (ui_has_focus(ui, "blend") && ui_is_dragging(ui) && ui_mouse_in(ui, area));
}

const char *panel_blend_page(Panel *panel, UiRect area, Feel *feel) {
    static const Metric metrics[] = {
        METRIC_TOP_SPEED,   METRIC_TIME_TO_TOP_SPEED, METRIC_REVERSE_TIME, METRIC_STOP_DISTANCE,
        METRIC_JUMP_HEIGHT, METRIC_TAP_JUMP_HEIGHT,   METRIC_AIR_TIME,     METRIC_RUNNING_GAP};
    Ui *ui = panel->ui;
    PanelBlend *blend = &panel->blend;
    ui_cut_top(&area, 12);
    if (panel->tuning->paths->len > 0 && run_blend(panel, ui_cut_top(&area, 72))) {
        g_autoptr(FeelFile) from = load_choice(panel, blend->choices[0]);
        g_autoptr(FeelFile) to = load_choice(panel, blend->choices[1]);
        if (from && to) {
            *feel = blend->result = blend_feels(&from->feel, &to->feel, blend->fraction);
        }
    }
    blend->in_use = !tuning_count_differences(feel, &blend->result);
    panel->measurements.sprint = panel->overlay->intent.run;
    measurements_update(&panel->measurements, feel, &panel->tuning->saved, ui_now(ui));
    measurements_draw(ui, ui_inset(ui_cut_bottom(&area, 2 * MEASUREMENTS_ROW_HEIGHT + 4), 4, 0),
                      &panel->measurements, metrics, G_N_ELEMENTS(metrics));
    double height = fmin(220, area.h / 2 - 8);
    graphs_run(ui, ui_cut_top(&area, height), &panel->graphs, &panel->measurements, NULL);
    ui_cut_top(&area, 8);
    graphs_jump(ui, ui_cut_top(&area, height), &panel->graphs, &panel->measurements, NULL);
    return "Slide to play a feel between these two. Keep it with Save as, or go back with Undo.";
}

bool panel_set_ghost(Panel *panel, int slot, int choice, const Sim *sim) {
    FeelFile *file = load_choice(panel, choice);
    if (file) {
        ghosts_set(&panel->overlay->ghosts, slot, panel->tuning->names->pdata[choice], &file->feel,
                   sim);
        panel->overlay->ghosts.slots[slot].file = file;
    }
    return file != NULL;
}

// Draws a row's name and its key, and returns where its widget goes.
static UiRect begin_row(Ui *ui, UiRect *area, const char *label, KeyLabel key) {
    UiRect row = ui_inset(ui_cut_top(area, 38), 0, 4);
    ui_cut_left(&row, 18);
    ui_label(ui, ui_cut_left(&row, 134), (UiTextStyle){UI_SMALL, UI_TEXT, UI_LEFT}, label);
    UiRect end = ui_cut_right(&row, 70);
    if (key.text[0]) {
        double x = end.x + end.w - 8 - ui_key_cap_width(ui, key.text);
        ui_key_cap(ui, vec(x, end.y + end.h / 2), key.text);
    }
    return row;
}

static void run_ghost_row(Panel *panel, UiRect *area, int slot, const Sim *sim) {
    Ui *ui = panel->ui;
    const GPtrArray *names = panel->tuning->names;
    int count = (int)names->len + 1;
    g_autofree const char **labels = g_new(const char *, (gsize)count);
    for (int i = 0; i < count; i++) {
        labels[i] = i ? names->pdata[i - 1] : "None";
    }
    char label[16];
    g_snprintf(label, sizeof label, "Ghost %d", slot + 1);
    const KeyLabel none = {""};
    KeyLabel key = slot ? none : input_prompt(ui_input(ui), ACTION_GHOST);
    UiRect row = begin_row(ui, area, label, key);
    ui_circle(ui, vec(row.x - 18, row.y + row.h / 2), 6, debug_overlay_ghost_colours[slot]);
    int before = tuning_find(panel->tuning, panel->overlay->ghosts.slots[slot].name) + 1;
    int chosen = before;
    if (ui_selector(ui, label, row, labels, count, &chosen)) {
        int step = chosen == (before + 1) % count ? 1 : -1;
        while (chosen > 0 && !panel_set_ghost(panel, slot, chosen - 1, sim)) {
            chosen = (chosen + step) % count;
        }
        if (chosen == 0) {
            ghosts_remove(&panel->overlay->ghosts, slot);
        }
    }
}

const char *panel_show_page(Panel *panel, UiRect area, const Sim *sim) {
    Ui *ui = panel->ui;
    const Input *input = ui_input(ui);
    DebugOverlay *overlay = panel->overlay;
    area = ui_inset(area, -8, 0);
    panel_rows_heading(ui, &area, "Ghosts");
    for (int slot = 0; slot < GHOSTS_MAX; slot++) {
        run_ghost_row(panel, &area, slot, sim);
    }
    if (ui_button(ui, begin_row(ui, &area, "", input_prompt(input, ACTION_REGROUP)), "Regroup",
                  UI_PLAIN)) {
        ghosts_move_to_hero(&overlay->ghosts, sim);
    }
    panel_rows_heading(ui, &area, "In the level");
    const struct {
        Action action;
        bool *shown;
    } toggles[] = {{ACTION_ARC, &overlay->show_arc},
                   {ACTION_PLOT, &overlay->show_plot},
                   {ACTION_OVERLAY, &overlay->show_colliders}};
    for (size_t i = 0; i < G_N_ELEMENTS(toggles); i++) {
        const char *label = actions[toggles[i].action].label;
        ui_toggle(ui, label, begin_row(ui, &area, label, input_prompt(input, toggles[i].action)),
                  toggles[i].shown);
    }
    panel_rows_heading(ui, &area, "Time");
    UiRect buttons = ui_inset(ui_cut_top(&area, 38), 18, 4),
           keys = ui_inset(ui_cut_top(&area, 26), 18, 0);
    static const Action time_actions[] = {ACTION_SLOW_MOTION, ACTION_FREEZE, ACTION_STEP};
    for (int i = 0; i < (int)G_N_ELEMENTS(time_actions); i++) {
        panel->clicked[time_actions[i]] |=
            ui_button(ui, ui_column(buttons, i, G_N_ELEMENTS(time_actions), 8),
                      actions[time_actions[i]].label, UI_PLAIN);
        const UiPrompt key = {input_prompt(input, time_actions[i]), ""};
        ui_prompts(ui, ui_column(keys, i, G_N_ELEMENTS(time_actions), 8), UI_CENTRE, &key, 1);
    }
    return "Ghosts race other feels on your input. The overlay shows "
           "colliders, inputs and assist windows.";
}
