#include "workbench/feel_list.h"

#include "control/control.h"
#include "formats/feel_file.h"
#include "workbench/feel_library.h"

static const char NAME_FIELD[] = "new name of the feel";
enum { GRID_COLUMNS = 2, BUTTON_WIDTH = 72 };

// What a row shows, kept so that files are not read on every frame.
typedef struct Summary {
    bool is_own;
    char note[64];
    char *description; // or NULL
} Summary;

void feel_list_clear(FeelList *list) {
    g_clear_pointer(&list->summaries, g_hash_table_unref);
    g_clear_pointer(&list->path, g_free);
    g_clear_pointer(&list->new_path, g_free);
    g_clear_error(&list->error);
    list->dialog = FEEL_LIST_NONE;
}

static void free_summary(void *summary) {
    g_free(((Summary *)summary)->description);
    g_free(summary);
}

static const Summary *get_summary(FeelList *list, const char *path) {
    if (!list->summaries) {
        list->summaries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_summary);
    }
    Summary *summary = g_hash_table_lookup(list->summaries, path);
    if (!summary) {
        summary = g_new(Summary, 1);
        *summary = (Summary){feel_library_is_own(list->folders, path), "does not load", NULL};
        g_autoptr(FeelFile) file = feel_file_load(list->folders, path, NULL);
        if (file) {
            summary->description = g_strdup(file->description);
            g_snprintf(summary->note, sizeof summary->note, "speed %s · jump %s",
                       text_from_fixed(control_top_speed(&file->feel), 1).text,
                       text_from_fixed(file->feel.jump_height, 1).text);
        }
        g_hash_table_insert(list->summaries, g_strdup(path), summary);
    }
    return summary;
}

static void open_dialog(FeelList *list, FeelListDialog dialog, const char *path) {
    feel_list_clear(list);
    list->dialog = dialog;
    list->path = g_strdup(path);
    g_autofree char *name = asset_path_stem(path);
    g_autofree char *start = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), 31));
    g_strlcpy(list->name, start, sizeof list->name);
    if (dialog == FEEL_LIST_RENAME) {
        ui_start_editing(list->ui, NAME_FIELD, list->name);
    } else {
        feel_library_is_unused(list->folders, path, &list->error);
    }
}

// Cuts the buttons of one of the user's feels from the right of the row.
static UiRect cut_buttons(const FeelList *list, UiRect *row, const Summary *summary) {
    return ui_cut_right(row, summary->is_own && !list->read_only ? 2 * (BUTTON_WIDTH + 4) : 0);
}

static void run_buttons(FeelList *list, UiRect area, const char *path, const char *name) {
    for (FeelListDialog dialog = FEEL_LIST_RENAME; area.w > 1 && dialog <= FEEL_LIST_DELETE;
         dialog++) {
        const char *label = dialog == FEEL_LIST_RENAME ? "Rename" : "Delete";
        g_autofree char *id = g_strjoin(" ", label, name, NULL);
        ui_cut_left(&area, 4);
        if (ui_list_action(list->ui, id, ui_cut_left(&area, BUTTON_WIDTH), label)) {
            open_dialog(list, dialog, path);
        }
    }
}

bool feel_list_row(FeelList *list, UiRect area, const char *path, const char *name,
                   UiListMark mark) {
    const Summary *summary = get_summary(list, path);
    UiRect buttons = cut_buttons(list, &area, summary);
    bool chosen = ui_list_row(list->ui, name, area, name, summary->note, mark);
    run_buttons(list, buttons, path, name);
    return chosen;
}

double feel_list_grid_height(const Tuning *tuning) {
    guint rows = (tuning->paths->len + GRID_COLUMNS - 1) / GRID_COLUMNS;
    return (double)rows * UI_LIST_TALL_ROW_HEIGHT - UI_LIST_GAP;
}

int feel_list_grid(FeelList *list, UiRect area, const Tuning *tuning, double *scroll) {
    int current = tuning_index(tuning), chosen = -1;
    if (!list->summaries && current >= 0) {
        ui_focus(list->ui, tuning->names->pdata[current]);
    }
    UiRect rows = ui_scroll_begin(list->ui, area, feel_list_grid_height(tuning), scroll), row = {0};
    for (int i = 0; i < (int)tuning->paths->len; i++) {
        if (i % GRID_COLUMNS == 0) {
            row = ui_cut_top(&rows, UI_LIST_TALL_ROW_HEIGHT);
            row.h = UI_LIST_TALL_ROW_HEIGHT - UI_LIST_GAP;
        }
        const char *path = tuning->paths->pdata[i], *name = tuning->names->pdata[i];
        const Summary *summary = get_summary(list, path);
        UiRect cell = ui_column(row, i % GRID_COLUMNS, GRID_COLUMNS, 12);
        UiRect buttons = cut_buttons(list, &cell, summary);
        const char *note = i == 0 && tuning->level_feel ? "this level's own" : summary->note;
        if (ui_list_tall_row(list->ui, name, cell, name, note, summary->description,
                             i == current ? UI_LIST_CURRENT : UI_LIST_PLAIN)) {
            chosen = i;
        }
        run_buttons(list, buttons, path, name);
    }
    ui_scroll_end(list->ui);
    return chosen;
}

static bool run_rename(FeelList *list) {
    Ui *ui = list->ui;
    const char *note =
        list->error ? list->error->message : "Your other feels and playtests keep finding it.";
    const UiTextStyle style = {UI_BODY, list->error ? UI_DANGER : UI_MUTED, UI_LEFT};
    UiRect area = ui_dialog_begin(ui, "Rename the feel", 520,
                                  ui_paragraph_height(ui, 520, style, note) + 116);
    bool rename =
        ui_text_field(ui, NAME_FIELD, ui_cut_top(&area, 44), list->name, sizeof list->name) &&
        input_nav(ui_input(ui), NAV_ACCEPT) > 0;
    ui_cut_top(&area, 12);
    ui_paragraph(ui, area, style, note);
    UiRect row = ui_cut_bottom(&area, 44);
    rename |= ui_button(ui, ui_column(row, 0, 2, 12), "Rename", UI_PRIMARY);
    if (ui_button(ui, ui_column(row, 1, 2, 12), "Cancel", UI_PLAIN) ||
        input_nav(ui_input(ui), NAV_BACK)) {
        list->dialog = FEEL_LIST_NONE;
    }
    ui_dialog_end(ui);
    if (rename) {
        g_clear_error(&list->error);
        list->new_path = feel_library_rename(list->folders, list->path, list->name, &list->error);
    }
    return list->new_path != NULL;
}

static bool run_delete(FeelList *list) {
    if (list->error) {
        if (ui_message_box(list->ui, "Cannot delete it", list->error->message, STRING_LIST("OK"),
                           1) == 0) {
            list->dialog = FEEL_LIST_NONE;
        }
        return false;
    }
    g_autofree char *text = g_strdup_printf("“%s” will be gone for good.", list->name);
    int answer = ui_confirm_delete(list->ui, "Delete the feel?", text);
    list->dialog = answer == 0 ? FEEL_LIST_NONE : list->dialog;
    return answer > 0 && feel_library_delete(list->folders, list->path, &list->error);
}

bool feel_list_run_dialog(FeelList *list) {
    bool changed = list->dialog != FEEL_LIST_NONE &&
                   (list->dialog == FEEL_LIST_RENAME ? run_rename : run_delete)(list);
    list->dialog = changed ? FEEL_LIST_NONE : list->dialog;
    return changed;
}
