// The step that chooses a study's courses.
#include "game/campaign/level_list.h"
#include "level/load.h"
#include "playtest/studies/study_screen.h"

enum { COLUMNS = 3 };

static void add_level(GPtrArray *levels, Level *level) {
    if (level) {
        g_ptr_array_add(levels, g_strdup(level->path));
        g_ptr_array_add(levels, g_strdup(level->title));
        level_destroy(level);
    }
}

// The study's courses as it was opened, the user's and the shipped courses, and every level of the
// level select that loads. A level may be listed twice.
static GPtrArray *list_levels(App *app, const GArray *entries) {
    GPtrArray *levels = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        char *path = g_str_equal(entry->section, "courses")
                         ? study_find_course(app->folders, entry, NULL)
                         : NULL;
        if (path) {
            g_ptr_array_add(paths, path);
        }
    }
    g_autofree char *own = g_build_filename(app->folders->user, course_asset_kind.own, NULL);
    g_ptr_array_extend_and_steal(paths, asset_path_list_folder(own, course_asset_kind.extensions));
    g_ptr_array_extend_and_steal(paths, asset_path_list(app->folders, &course_asset_kind));
    for (guint i = 0; i < paths->len; i++) {
        add_level(levels, level_load(app->folders, paths->pdata[i], NULL));
    }
    g_auto(LevelList) level_list = level_list_create(app);
    for (guint i = 0; i < level_list.entries->len; i++) {
        add_level(levels, level_list_load_entry(&level_list, app, i));
    }
    return levels;
}

static void list_choices(StudyScreen *screen) {
    App *app = screen->screen.app;
    screen->levels = screen->levels ? screen->levels : list_levels(app, screen->entries);
    for (guint i = 0; i < screen->levels->len; i += 2) {
        const char *path = screen->levels->pdata[i];
        g_autofree char *folder = g_path_get_dirname(path);
        study_screen_add_choice(screen, path, screen->levels->pdata[i + 1])->note =
            g_str_has_suffix(folder, course_asset_kind.own) ? "short course" : NULL;
    }
    for (guint i = 0; i < screen->entries->len; i++) {
        const IniEntry *entry = &g_array_index(screen->entries, IniEntry, i);
        if (g_str_equal(entry->section, "courses")) {
            g_autofree char *path = study_find_course(app->folders, entry, NULL);
            StudyChoice *choice = study_screen_add_choice(screen, path, entry->key);
            choice->key = entry->key;
            choice->note = path ? choice->note : "missing";
        }
    }
}

void courses_page_add(StudyScreen *screen, const char *path) {
    if (study_screen_may_edit(screen, true)) {
        g_autoptr(GError) error = NULL;
        study_edit_add_course(screen->screen.app->folders, screen->path, path, &error);
        study_screen_edited(screen, error);
    }
}

void courses_page_run(StudyScreen *screen, UiRect area, UiRect footer) {
    Ui *ui = screen->screen.app->ui;
    if (!screen->choices) {
        list_choices(screen);
    }
    int count = screen->choices ? (int)screen->choices->len : 0;
    UiRect list = ui_list_begin(ui, area, count, COLUMNS, &screen->scroll);
    for (int i = 0; i < count; i++) {
        const StudyChoice *choice = &g_array_index(screen->choices, StudyChoice, i);
        if (!ui_list_row(ui, choice->label, ui_list_cell(list, i, COLUMNS), choice->label,
                         choice->note, choice->key ? UI_LIST_CHECKED : UI_LIST_UNCHECKED)) {
            continue;
        }
        if (choice->key) {
            study_screen_set(screen, "courses", choice->key, NULL, true);
        } else {
            courses_page_add(screen, choice->path);
        }
    }
    ui_scroll_end(ui);
    if (ui_button(ui, ui_cut_right(&footer, 270), "Add a level file", UI_PLAIN)) {
        study_screen_pick_files(ui);
    }
    if (screen->study) {
        g_autofree char *text = g_strdup_printf("%d ticked", screen->study->course_count);
        ui_label(ui, footer, (UiTextStyle){UI_BODY, PIXEL_MUTED, UI_CENTRE}, text);
    }
}
