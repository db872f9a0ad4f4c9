#include "ui/keeper.h"

static const char NAME_FIELD[] = "name of the feel";

void keeper_clear(Keeper *keeper) {
    g_clear_pointer(&keeper->next, feel_file_destroy);
    g_clear_pointer(&keeper->complaint, g_free);
}

static void cancel(Keeper *keeper) {
    keeper_clear(keeper);
    keeper->leaving = false;
    keeper->question = KEEPER_QUIET;
}

// Does what was waiting.
static void go_on(Keeper *keeper) {
    keeper->may_leave = keeper->leaving;
    if (keeper->next) {
        // The answer may have been to save to that very file.
        g_autoptr(FeelFile) fresh =
            feel_file_load(keeper->tuning->folders, keeper->next->files->pdata[0], NULL);
        tuning_open(keeper->tuning, fresh ? fresh : keeper->next);
    }
    cancel(keeper);
}

static void complain(Keeper *keeper, const GError *error) {
    g_free(keeper->complaint);
    keeper->complaint = g_strdup(error->message);
    keeper->question = KEEPER_NAME;
}

void keeper_save_as(Keeper *keeper) {
    Tuning *tuning = keeper->tuning;
    tuning_list(tuning);
    g_autofree char *stem =
        g_utf8_substring(tuning->name, 0, MIN(g_utf8_strlen(tuning->name, -1), 14));
    for (int copy = 2; copy == 2 || tuning_find(tuning, keeper->name) >= 0; copy++) {
        g_snprintf(keeper->name, sizeof keeper->name, "%s-%d", stem, copy);
    }
    keeper->question = KEEPER_NAME;
    ui_edit(keeper->ui, NAME_FIELD, keeper->name);
}

static void finish_saving(Keeper *keeper) {
    ui_toast(keeper->ui, "Saved %s", keeper->tuning->path);
    go_on(keeper);
}

// Where the file cannot be saved over, the work can still go under another name.
static void overwrite(Keeper *keeper) {
    g_autoptr(GError) error = NULL;
    if (tuning_save(keeper->tuning, &error)) {
        finish_saving(keeper);
    } else {
        keeper_save_as(keeper);
        complain(keeper, error);
    }
}

static void save_unless_edited(Keeper *keeper) {
    const Tuning *tuning = keeper->tuning;
    g_autoptr(FeelFile) file = feel_file_load(tuning->folders, tuning->path, NULL);
    if (file && tuning_differences(&file->feel, &tuning->saved)) {
        keeper->question = KEEPER_CONFLICT;
    } else {
        overwrite(keeper);
    }
}

void keeper_save(Keeper *keeper) {
    const Tuning *tuning = keeper->tuning;
    if (!tuning->path) {
        keeper_save_as(keeper);
    } else if (folders_is_shipped(tuning->folders, &feel_shelf, tuning->path)) {
        keeper->question = KEEPER_SHIPPED;
    } else if (tuning->from_blend) {
        keeper->question = KEEPER_BLEND;
    } else {
        save_unless_edited(keeper);
    }
}

static void save_under_name(Keeper *keeper, bool may_replace) {
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&keeper->complaint, g_free);
    g_autofree char *path = tuning_path_for(keeper->tuning, keeper->name, &error);
    if (path && !may_replace && g_file_test(path, G_FILE_TEST_EXISTS)) {
        keeper->question = KEEPER_REPLACE;
    } else if (path && tuning_save_as(keeper->tuning, path, &error)) {
        finish_saving(keeper);
    } else {
        complain(keeper, error);
        ui_edit(keeper->ui, NAME_FIELD, keeper->name);
    }
}

static void replace(Keeper *keeper) {
    save_under_name(keeper, true);
}

bool keeper_open(Keeper *keeper, const char *name) {
    g_autoptr(GError) error = NULL;
    FeelFile *file = feel_file_load(keeper->tuning->folders, name, &error);
    if (!file) {
        ui_toast(keeper->ui, "%s", error->message);
        return false;
    }
    cancel(keeper);
    keeper->next = file;
    if (tuning_is_unsaved(keeper->tuning)) {
        keeper->question = KEEPER_UNSAVED;
    } else {
        go_on(keeper);
    }
    return true;
}

void keeper_cycle(Keeper *keeper, int step) {
    Tuning *tuning = keeper->tuning;
    tuning_list(tuning);
    int count = (int)tuning->paths->len, at = tuning_index(tuning);
    for (int tries = 0; tries < count; tries++) {
        at = (at + step + 2 * count) % count;
        if (keeper_open(keeper, tuning->paths->pdata[at])) {
            break;
        }
    }
}

bool keeper_reload(Keeper *keeper, GError **error) {
    Tuning *tuning = keeper->tuning;
    if (!tuning->path) {
        return true;
    }
    g_autoptr(FeelFile) file = feel_file_load(tuning->folders, tuning->path, error);
    if (!file) {
        return false;
    }
    tuning_set_files(tuning, file);
    if (!tuning_differences(&file->feel, &tuning->saved)) {
        return true;
    }
    if (!tuning_is_unsaved(tuning) || !tuning_differences(&file->feel, &tuning->feel)) {
        tuning_take_edit(tuning, file);
    } else if (keeper->question != KEEPER_QUIET) {
        keeper->edit_waits = true;
    } else if (tuning_differences(&file->feel, &keeper->declined)) {
        keeper->declined = file->feel;
        keeper->question = KEEPER_EDITED;
    }
    return true;
}

static void load_edit(Keeper *keeper) {
    g_autoptr(GError) error = NULL;
    Tuning *tuning = keeper->tuning;
    g_autoptr(FeelFile) file = feel_file_load(tuning->folders, tuning->path, &error);
    if (file) {
        tuning_take_edit(tuning, file);
        keeper->declined = (Feel){0};
    } else {
        ui_toast(keeper->ui, "%s", error->message);
    }
    cancel(keeper);
}

bool keeper_may_leave(Keeper *keeper) {
    if (!tuning_is_unsaved(keeper->tuning)) {
        return true;
    }
    cancel(keeper);
    keeper->leaving = true;
    keeper->question = KEEPER_UNSAVED;
    return false;
}

static void ask_name(Keeper *keeper) {
    Ui *ui = keeper->ui;
    const char *note = keeper->complaint ? keeper->complaint
                                         : "Every value is written, to your own folder of feels.";
    const UiStyle style = {UI_BODY, keeper->complaint ? UI_DANGER : UI_MUTED, UI_LEFT};
    UiRect area =
        ui_dialog_begin(ui, "Save as", 480, ui_paragraph_height(ui, 480, style, note) + 116);
    bool entered = input_nav(ui_input(ui), NAV_ACCEPT) > 0;
    bool save =
        ui_field(ui, NAME_FIELD, ui_cut_top(&area, 44), keeper->name, sizeof keeper->name) &&
        entered;
    ui_cut_top(&area, 12);
    ui_paragraph(ui, area, style, note);
    UiRect row = ui_cut_bottom(&area, 40);
    save |= ui_button(ui, ui_column(row, 0, 2, 12), "Save", UI_PRIMARY);
    bool cancelled = ui_button(ui, ui_column(row, 1, 2, 12), "Cancel", UI_PLAIN);
    ui_dialog_end(ui);
    if (save) {
        save_under_name(keeper, false);
    } else if (cancelled || input_nav(ui_input(ui), NAV_BACK)) {
        cancel(keeper);
    }
}

// The first answer has the focus, so it is one that loses nothing for good.
static const struct {
    const char *title, *text; // the text follows the feel's name
    const char *answers[3];
    void (*acts[3])(Keeper *keeper);
} questions[] = {
    [KEEPER_UNSAVED] = {"Save your tuning?",
                        "has changes that are not saved.",
                        {"Save", "Discard", "Cancel"},
                        {keeper_save, go_on, cancel}},
    [KEEPER_SHIPPED] = {"Save a copy?",
                        "comes with feelkit. A copy of your own leaves it as it is.",
                        {"Save a copy", "Overwrite", "Cancel"},
                        {keeper_save_as, save_unless_edited, cancel}},
    [KEEPER_BLEND] = {"Save the blend as a new feel?",
                      "would lose its own values if the blend were saved over it.",
                      {"New feel", "Overwrite", "Cancel"},
                      {keeper_save_as, save_unless_edited, cancel}},
    [KEEPER_CONFLICT] =
        {"The file has changed",
         "was edited in another program. Overwriting replaces the values set there.",
         {"Save a copy", "Overwrite", "Cancel"},
         {keeper_save_as, overwrite, cancel}},
    [KEEPER_EDITED] = {"The file has changed",
                       "was edited in another program, and you have unsaved tuning here. If you "
                       "load the file, Undo brings your tuning back.",
                       {"Load the file", "Keep mine"},
                       {load_edit, cancel}},
    [KEEPER_REPLACE] = {"Replace that feel?",
                        "is already in your folder.",
                        {"Rename", "Replace", "Cancel"},
                        {keeper_save_as, replace, cancel}},
};

void keeper_draw(Keeper *keeper) {
    KeeperQuestion question = keeper->question;
    if (question == KEEPER_NAME) {
        ask_name(keeper);
    } else if (question != KEEPER_QUIET) {
        const char *name = question == KEEPER_REPLACE ? keeper->name : keeper->tuning->name;
        g_autofree char *text = g_strdup_printf("“%s” %s", name, questions[question].text);
        const char *const *answers = questions[question].answers;
        int answer =
            ui_question(keeper->ui, questions[question].title, text, answers, answers[2] ? 3 : 2);
        if (answer >= 0) {
            questions[question].acts[answer](keeper);
        }
    } else if (keeper->edit_waits) {
        keeper->edit_waits = false;
        keeper_reload(keeper, NULL);
    }
}
