// The step that chooses a study's feels.
#include "playtest/studies/study_screen.h"
#include "workbench/feel_library.h"

enum { COLUMNS = 2 };

// The user's own feels come first, and those that only this study names come last.
static void list_choices(StudyScreen *screen) {
    const AssetFolders *folders = screen->screen.app->folders;
    g_autoptr(GPtrArray) paths = asset_path_list(folders, &feel_asset_kind);
    for (int own = 1; own >= 0; own--) {
        for (guint i = 0; i < paths->len; i++) {
            if (feel_library_is_own(folders, paths->pdata[i]) == own) {
                g_autofree char *name = asset_path_stem(paths->pdata[i]);
                study_screen_add_choice(screen, paths->pdata[i], name);
            }
        }
    }
    for (guint i = 0; i < screen->entries->len; i++) {
        const IniEntry *entry = &g_array_index(screen->entries, IniEntry, i);
        bool is_feel = g_str_equal(entry->section, "feels");
        if (is_feel || g_str_equal(entry->section, "blends")) {
            g_autofree char *path = is_feel ? asset_path_find(folders, &feel_asset_kind,
                                                              entry->value, entry->location, NULL)
                                            : NULL;
            StudyChoice *choice = study_screen_add_choice(screen, path, entry->key);
            choice->key = entry->key;
            choice->note = is_feel ? "its file is missing" : "a blend";
        }
    }
}

void feels_page_add(StudyScreen *screen, const char *path) {
    if (study_screen_may_edit(screen, true)) {
        const AssetFolders *folders = screen->screen.app->folders;
        g_autoptr(GError) error = NULL;
        g_autoptr(FeelFile) file = feel_file_load(folders, path, &error);
        if (file) {
            study_edit_add_feel(folders, screen->path, path, &error);
        }
        study_screen_edited(screen, error);
    }
}

static void toggle(StudyScreen *screen, const StudyChoice *choice) {
    if (!choice->key) {
        feels_page_add(screen, choice->path);
    } else if (study_screen_may_edit(screen, true)) {
        g_autoptr(GError) error = NULL;
        study_edit_remove_feel(screen->path, choice->key, &error);
        study_screen_edited(screen, error);
    }
}

void feels_page_run(StudyScreen *screen, UiRect area, UiRect footer) {
    Ui *ui = screen->screen.app->ui;
    if (!screen->choices) {
        list_choices(screen);
    }
    int count = screen->choices ? (int)screen->choices->len : 0;
    g_autoptr(GString) ticked = g_string_new(NULL);
    UiRect list = ui_list_begin(ui, area, count, COLUMNS, &screen->scroll);
    for (int i = 0; i < count; i++) {
        const StudyChoice *choice = &g_array_index(screen->choices, StudyChoice, i);
        UiListMark mark = choice->key ? UI_LIST_CHECKED : UI_LIST_UNCHECKED;
        UiRect row = ui_list_cell(list, i, COLUMNS);
        if (choice->path ? feel_list_row(&screen->feel_list, row, choice->path, choice->label, mark)
                         : ui_list_row(ui, choice->label, row, choice->label, choice->note, mark)) {
            toggle(screen, choice);
        }
        if (choice->key) {
            g_string_append_printf(ticked, "%s%s", ticked->len ? ", " : "Ticked: ", choice->label);
        }
    }
    ui_scroll_end(ui);
    ui_label(ui, footer, (UiTextStyle){UI_BODY, PIXEL_MUTED, UI_CENTRE},
             ticked->len ? ticked->str
                         : "To add a feel of your own, tune one in a level and save it.");
}
