// The panel's dialog that lists the feels, to play, rename or delete one.
#include <math.h>

#include "base/file.h"
#include "workbench/panel.h"

enum { WIDTH = 1000, MAX_LIST_HEIGHT = 552 };

// Lets go of a feel's old path, after it has been renamed or deleted.
static void follow_change(Panel *panel) {
    const FeelList *list = &panel->feel_list;
    Tuning *tuning = panel->tuning;
    for (int slot = 0; slot < GHOSTS_MAX; slot++) {
        if (panel->overlay->ghosts.slots[slot].name &&
            file_is_same(panel->overlay->ghosts.slots[slot].file->files->pdata[0], list->path)) {
            ghosts_remove(&panel->overlay->ghosts, slot);
        }
    }
    if (tuning->path) {
        bool is_current = file_is_same(tuning->path, list->path);
        g_autofree char *path = g_strdup(is_current ? list->new_path : tuning->path);
        tuning_move(tuning, path);
    }
    tuning_rescan_feels(tuning);
    panel->study = (PanelStudy){0};
}

// Returns the index of the feel that was chosen, or -1.
static int run_rows(Panel *panel, UiRect area) {
    const Tuning *tuning = panel->tuning;
    FeelList *list = &panel->feel_list;
    int chosen = feel_list_grid(list, area, tuning, &panel->feel_scroll);
    if (list->dialog == FEEL_LIST_DELETE && !list->error && tuning->path &&
        file_is_same(list->path, tuning->path)) {
        error_set(&list->error, (FileLocation){tuning->name, 0},
                  "you are playing it; choose another feel first");
    }
    return chosen;
}

void panel_choose_feel(Panel *panel) {
    Ui *ui = panel->ui;
    if (panel->save_prompts->question != SAVE_PROMPT_NONE) {
        panel->choosing_feel = false;
        feel_list_clear(&panel->feel_list);
        return;
    }
    if (panel->feel_list.dialog != FEEL_LIST_NONE) {
        if (feel_list_run_dialog(&panel->feel_list)) {
            follow_change(panel);
        }
        return;
    }
    double height = fmin(feel_list_grid_height(panel->tuning), MAX_LIST_HEIGHT);
    UiRect area = ui_dialog_begin(ui, "Feels", WIDTH, height + 48);
    int chosen = run_rows(panel, ui_cut_top(&area, height));
    UiRect row = ui_cut_bottom(&area, 36);
    bool closed =
        ui_button(ui, ui_cut_right(&row, 140), "Close", UI_PLAIN) || ui_take_nav(ui, NAV_BACK);
    ui_label(ui, row, (UiTextStyle){UI_SMALL, UI_MUTED, UI_LEFT},
             "Speeds are in tiles a second, and jumps in tiles. Save as makes a feel of your own.");
    ui_dialog_end(ui);
    if (chosen >= 0) {
        closed = chosen == tuning_index(panel->tuning) ||
                 save_prompts_open_feel(panel->save_prompts, panel->tuning->paths->pdata[chosen]);
    }
    if (closed) {
        panel->choosing_feel = false;
        feel_list_clear(&panel->feel_list);
    }
}
