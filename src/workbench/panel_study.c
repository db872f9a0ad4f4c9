// The panel's page that makes a study from saved feels.
#include <string.h>

#include "workbench/panel.h"

enum { ROW = 32 };

static int find_pick(const PanelStudy *page, const char *path) {
    int index = 0;
    while (index < page->count && !g_str_equal(page->paths[index], path)) {
        index++;
    }
    return index;
}

static void toggle_pick(Ui *ui, PanelStudy *page, const char *path) {
    int index = find_pick(page, path);
    if (index < page->count) {
        memmove(page->paths + index, page->paths + index + 1,
                (size_t)(page->count-- - index) * sizeof *page->paths);
    } else if (page->count < STUDY_MAX_FEELS) {
        page->paths[page->count++] = g_intern_string(path);
    } else {
        ui_toast(ui, "A study takes up to %d feels", STUDY_MAX_FEELS);
    }
    page->created = NULL;
}

static void run_picks(Ui *ui, UiRect area, PanelStudy *page, const Tuning *tuning) {
    UiRect list = ui_scroll_begin(ui, area, (double)ROW * tuning->paths->len, &page->scroll);
    for (guint i = 0; i < tuning->paths->len; i++) {
        const char *path = tuning->paths->pdata[i];
        bool picked = find_pick(page, path) < page->count;
        UiRect row = ui_inset(ui_cut_top(&list, ROW), 18, 2);
        if (ui_toggle(ui, path, ui_cut_left(&row, 64), &picked)) {
            toggle_pick(ui, page, path);
        }
        if ((int)i == tuning_index(tuning) &&
            tuning_count_differences(&tuning->feel, &tuning->saved)) {
            ui_label(ui, ui_cut_right(&row, 150), (UiTextStyle){UI_SMALL, UI_GOLD, UI_RIGHT},
                     "as last saved");
        }
        ui_label(ui, row, (UiTextStyle){UI_BODY, picked ? UI_TEXT : UI_MUTED, UI_LEFT},
                 tuning->names->pdata[i]);
    }
    ui_scroll_end(ui);
}

static void open_study(Ui *ui, PanelStudy *page, const AssetFolders *folders) {
    if (!page->created) {
        g_autoptr(GError) error = NULL;
        g_autofree char *path = study_create_file(folders, page->paths, &error);
        if (!path) {
            ui_toast(ui, "%s", error->message);
            return;
        }
        page->created = g_intern_string(path);
    }
    page->requested = true;
    page->requested_path = page->created;
}

const char *panel_study_page(Panel *panel, UiRect area) {
    Ui *ui = panel->ui;
    PanelStudy *page = &panel->study;
    const Tuning *tuning = panel->tuning;
    ui_cut_bottom(&area, 8);
    UiRect buttons = ui_cut_bottom(&area, 36), list = ui_inset(area, -8, 0);
    ui_cut_bottom(&list, 8);
    panel_rows_heading(ui, &list, "Feels to compare");
    run_picks(ui, list, page, tuning);
    bool enough = page->count >= STUDY_MIN_FEELS;
    if (ui_button(ui, ui_column(buttons, 0, 2, 8), "Make a playtest",
                  enough ? UI_PRIMARY : UI_DISABLED)) {
        open_study(ui, page, tuning->folders);
    }
    if (ui_button(ui, ui_column(buttons, 1, 2, 8), "All playtests", UI_PLAIN)) {
        page->requested = true;
        page->requested_path = NULL;
    }
    return "Pick two to six feels for a blind playtest. To enter the one that you are tuning, save "
           "it first.";
}
