// The dialog that writes the proposed feel for another engine.
#include "analysis/export/export.h"
#include "app/platform.h"
#include "base/file.h"
#include "playtest/studies/study_screen.h"

static const struct {
    const char *label, *note, *ending;
    char *(*write)(const Export *export);
} formats[] = {
    {"Unity", "the fields of GMTK's Platformer Toolkit", "-toolkit.json", export_gmtk_toolkit},
    {"Any engine", "JSON, at 16 pixels a tile", ".json", export_json},
    {"C", "a header for feelkit's controller library", ".h", export_c},
    {"feelkit", "a feel file, for the rest of the team", ".ini", export_ini},
};

// An earlier export may have been edited since, so a different one is never replaced.
static char *choose_path(const AssetFolders *folders, const char *name, const char *ending,
                         const char *text) {
    const AssetKind kind = {.own = "exports", .extensions = STRING_LIST(ending)};
    g_autofree char *file = g_strconcat(name, ending, NULL);
    g_autofree char *first = g_build_filename(folders->user, kind.own, file, NULL);
    g_autofree char *stored = file_read_text(first, INIFILE_MAX_MIB, NULL);
    return g_strcmp0(stored, text) == 0 ? g_steal_pointer(&first)
                                        : asset_path_unused(folders, &kind, name);
}

static void write_export(App *app, size_t format, const char *name, const Feel *feel) {
    g_autoptr(GError) error = NULL;
    g_autofree char *text = formats[format].write(&(Export){name, feel, 16});
    g_autofree char *path = choose_path(app->folders, name, formats[format].ending, text);
    if (!file_write_creating_folder(path, text, &error)) {
        ui_toast(app->ui, "%s", error->message);
        return;
    }
    platform_show_file(path);
    if (!platform_downloads_files()) {
        ui_toast(app->ui, "Wrote %s", path);
    }
}

bool export_dialog_run(App *app, const char *name, const Feel *feel) {
    const int count = G_N_ELEMENTS(formats);
    UiRect area = ui_dialog_begin(app->ui, "Export the feel", 600,
                                  count * UI_LIST_ROW_HEIGHT + 12 + STUDY_BUTTON_HEIGHT);
    bool open = true;
    for (int i = 0; i < count; i++) {
        if (ui_list_row(app->ui, formats[i].label, ui_list_cell(area, i, 1), formats[i].label,
                        formats[i].note, UI_LIST_PLAIN)) {
            write_export(app, (size_t)i, name, feel);
            open = false;
        }
    }
    open &= !ui_button(app->ui, ui_cut_bottom(&area, STUDY_BUTTON_HEIGHT), "Cancel", UI_PLAIN) &&
            !ui_take_back(app->ui);
    ui_dialog_end(app->ui);
    return open;
}
