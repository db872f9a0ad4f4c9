// The panel's page that makes a study from saved feels.
#include <string.h>

#include "workbench/panel.h"

enum { ROW = 32, LINE = 24 };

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

static void create_study(Ui *ui, PanelStudy *page, const AssetFolders *folders) {
    g_autoptr(GError) error = NULL;
    g_autofree char *path = study_create_file(folders, page->paths, &error);
    g_autofree char *name = path ? asset_path_stem(path) : NULL;
    page->created = g_intern_string(name);
    ui_toast(ui, "%s%s", path ? "Wrote " : "", path ? path : error->message);
}

static void draw_commands(Ui *ui, UiRect area, const char *name) {
    g_autofree char *play = g_strdup_printf("feelkit playtest %s", name);
    g_autofree char *pack = g_strdup_printf("feelkit pack %s -o %s.tar.gz", name, name);
    const char *lines[] = {"Play it here, or pack it for the others:", play, pack};
    ui_fill(ui, area, 8, UI_SUNKEN);
    area = ui_inset(area, 12, 6);
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        ui_label(ui, ui_cut_top(&area, LINE),
                 (UiTextStyle){UI_SMALL, i ? UI_ACCENT : UI_MUTED, UI_LEFT}, lines[i]);
    }
}

const char *panel_study_page(Panel *panel, UiRect area) {
    Ui *ui = panel->ui;
    PanelStudy *page = &panel->study;
    const Tuning *tuning = panel->tuning;
    ui_cut_bottom(&area, 8);
    if (page->created) {
        draw_commands(ui, ui_cut_bottom(&area, 3 * LINE + 12), page->created);
        ui_cut_bottom(&area, 8);
    }
    UiRect button = ui_cut_bottom(&area, 36), list = ui_inset(area, -8, 0);
    ui_cut_bottom(&list, 8);
    panel_rows_heading(ui, &list, "Feels to compare");
    run_picks(ui, list, page, tuning);
    bool enough = page->count >= STUDY_MIN_FEELS;
    if (ui_button(ui, button, "Make a study", enough ? UI_PRIMARY : UI_DISABLED) &&
        !page->created) {
        create_study(ui, page, tuning->folders);
    }
    return "Pick two to six saved feels for a blind playtest on three short courses. "
           "To enter the one that you are tuning, save it first.";
}
