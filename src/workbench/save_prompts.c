#include "workbench/save_prompts.h"

#include "sim/feel_loan.h"
#include "workbench/feel_library.h"

static const char NAME_FIELD[] = "name of the feel";

void save_prompts_clear(SavePrompts *save_prompts) {
    g_clear_pointer(&save_prompts->next, feel_file_destroy);
    g_clear_pointer(&save_prompts->error_message, g_free);
}

static void cancel(SavePrompts *save_prompts) {
    save_prompts_clear(save_prompts);
    save_prompts->leaving = false;
    save_prompts->question = SAVE_PROMPT_NONE;
}

// Performs the action that was waiting for confirmation.
static void run_pending(SavePrompts *save_prompts) {
    save_prompts->may_leave = save_prompts->leaving;
    if (save_prompts->next) {
        // Load the file again, since the user may just have saved to it.
        g_autoptr(FeelFile) fresh = feel_file_load(save_prompts->tuning->folders,
                                                   save_prompts->next->files->pdata[0], NULL);
        tuning_open(save_prompts->tuning, fresh ? fresh : save_prompts->next);
    }
    cancel(save_prompts);
}

static void set_error(SavePrompts *save_prompts, const GError *error) {
    g_free(save_prompts->error_message);
    save_prompts->error_message = g_strdup(error->message);
    save_prompts->question = SAVE_PROMPT_NAME;
}

void save_prompts_save_as(SavePrompts *save_prompts) {
    Tuning *tuning = save_prompts->tuning;
    tuning_rescan_feels(tuning);
    g_autofree char *stem =
        g_utf8_substring(tuning->name, 0, MIN(g_utf8_strlen(tuning->name, -1), 14));
    for (int copy = 2; copy == 2 || tuning_find(tuning, save_prompts->name) >= 0; copy++) {
        g_snprintf(save_prompts->name, sizeof save_prompts->name, "%s-%d", stem, copy);
    }
    save_prompts->question = SAVE_PROMPT_NAME;
    ui_start_editing(save_prompts->ui, NAME_FIELD, save_prompts->name);
}

static void finish_saving(SavePrompts *save_prompts) {
    const Tuning *tuning = save_prompts->tuning;
    g_autofree char *borrowed = feel_loan_list_moves(tuning_borrowed_moves(tuning));
    ui_toast(save_prompts->ui, "Saved %s%s%s", tuning->path,
             *borrowed ? ", without the moves that this level lends: " : "", borrowed);
    run_pending(save_prompts);
}

// If the file cannot be overwritten, offers to save under another name.
static void overwrite(SavePrompts *save_prompts) {
    g_autoptr(GError) error = NULL;
    if (tuning_save(save_prompts->tuning, &error)) {
        finish_saving(save_prompts);
    } else {
        save_prompts_save_as(save_prompts);
        set_error(save_prompts, error);
    }
}

static void save_unless_edited(SavePrompts *save_prompts) {
    const Tuning *tuning = save_prompts->tuning;
    g_autoptr(FeelFile) file = feel_file_load(tuning->folders, tuning->path, NULL);
    if (file && tuning_count_differences(&file->feel, &tuning->saved)) {
        save_prompts->question = SAVE_PROMPT_CONFLICT;
    } else {
        overwrite(save_prompts);
    }
}

void save_prompts_save(SavePrompts *save_prompts) {
    const Tuning *tuning = save_prompts->tuning;
    if (!tuning->path) {
        save_prompts_save_as(save_prompts);
    } else if (asset_path_is_shipped(tuning->folders, &feel_asset_kind, tuning->path)) {
        save_prompts->question = SAVE_PROMPT_SHIPPED;
    } else if (tuning->from_blend) {
        save_prompts->question = SAVE_PROMPT_BLEND;
    } else {
        save_unless_edited(save_prompts);
    }
}

static void save_under_name(SavePrompts *save_prompts, bool may_replace) {
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&save_prompts->error_message, g_free);
    g_autofree char *path =
        feel_library_path_for(save_prompts->tuning->folders, save_prompts->name, &error);
    if (path && !may_replace && g_file_test(path, G_FILE_TEST_EXISTS)) {
        save_prompts->question = SAVE_PROMPT_REPLACE;
    } else if (path && tuning_save_as(save_prompts->tuning, path, &error)) {
        finish_saving(save_prompts);
    } else {
        set_error(save_prompts, error);
        ui_start_editing(save_prompts->ui, NAME_FIELD, save_prompts->name);
    }
}

static void replace(SavePrompts *save_prompts) {
    save_under_name(save_prompts, true);
}

bool save_prompts_open_feel(SavePrompts *save_prompts, const char *name) {
    g_autoptr(GError) error = NULL;
    FeelFile *file = feel_file_load(save_prompts->tuning->folders, name, &error);
    if (!file) {
        ui_toast(save_prompts->ui, "%s", error->message);
        return false;
    }
    cancel(save_prompts);
    save_prompts->next = file;
    if (tuning_is_unsaved(save_prompts->tuning)) {
        save_prompts->question = SAVE_PROMPT_UNSAVED;
    } else {
        run_pending(save_prompts);
    }
    return true;
}

void save_prompts_cycle_feel(SavePrompts *save_prompts, int step) {
    Tuning *tuning = save_prompts->tuning;
    tuning_rescan_feels(tuning);
    int count = (int)tuning->paths->len, index = tuning_index(tuning);
    for (int tries = 0; tries < count; tries++) {
        index = (index + step + 2 * count) % count;
        if (save_prompts_open_feel(save_prompts, tuning->paths->pdata[index])) {
            break;
        }
    }
}

bool save_prompts_reload(SavePrompts *save_prompts, GError **error) {
    Tuning *tuning = save_prompts->tuning;
    if (!tuning->path) {
        return true;
    }
    g_autoptr(FeelFile) file = feel_file_load(tuning->folders, tuning->path, error);
    if (!file) {
        return false;
    }
    tuning_set_files(tuning, file);
    if (!tuning_count_differences(&file->feel, &tuning->saved)) {
        return true;
    }
    if (!tuning_is_unsaved(tuning) || !tuning_count_differences(&file->feel, &tuning->feel)) {
        tuning_reload(tuning, file);
    } else if (save_prompts->question != SAVE_PROMPT_NONE) {
        save_prompts->reload_pending = true;
    } else if (tuning_count_differences(&file->feel, &save_prompts->declined)) {
        save_prompts->declined = file->feel;
        save_prompts->question = SAVE_PROMPT_EDITED;
    }
    return true;
}

static void reload_from_disk(SavePrompts *save_prompts) {
    g_autoptr(GError) error = NULL;
    Tuning *tuning = save_prompts->tuning;
    g_autoptr(FeelFile) file = feel_file_load(tuning->folders, tuning->path, &error);
    if (file) {
        tuning_reload(tuning, file);
        save_prompts->declined = (Feel){0};
    } else {
        ui_toast(save_prompts->ui, "%s", error->message);
    }
    cancel(save_prompts);
}

bool save_prompts_may_leave(SavePrompts *save_prompts) {
    if (!tuning_is_unsaved(save_prompts->tuning)) {
        return true;
    }
    cancel(save_prompts);
    save_prompts->leaving = true;
    save_prompts->question = SAVE_PROMPT_UNSAVED;
    return false;
}

static void ask_name(SavePrompts *save_prompts) {
    Ui *ui = save_prompts->ui;
    const char *note = save_prompts->error_message
                           ? save_prompts->error_message
                           : "Every value is written, to your own folder of feels.";
    const UiTextStyle style = {UI_BODY, save_prompts->error_message ? UI_DANGER : UI_MUTED,
                               UI_LEFT};
    UiRect area =
        ui_dialog_begin(ui, "Save as", 480, ui_paragraph_height(ui, 480, style, note) + 116);
    bool entered = input_nav(ui_input(ui), NAV_ACCEPT) > 0;
    bool save = ui_text_field(ui, NAME_FIELD, ui_cut_top(&area, 44), save_prompts->name,
                              sizeof save_prompts->name) &&
                entered;
    ui_cut_top(&area, 12);
    ui_paragraph(ui, area, style, note);
    UiRect row = ui_cut_bottom(&area, 40);
    save |= ui_button(ui, ui_column(row, 0, 2, 12), "Save", UI_PRIMARY);
    bool cancelled = ui_button(ui, ui_column(row, 1, 2, 12), "Cancel", UI_PLAIN);
    ui_dialog_end(ui);
    if (save) {
        save_under_name(save_prompts, false);
    } else if (cancelled || input_nav(ui_input(ui), NAV_BACK)) {
        cancel(save_prompts);
    }
}

// The first answer has the focus, so it must never lose work permanently.
static const struct {
    const char *title, *text; // the text follows the feel's name
    const char *answers[3];
    void (*handlers[3])(SavePrompts *save_prompts);
} questions[] = {
    [SAVE_PROMPT_UNSAVED] = {"Save your tuning?",
                             "has changes that are not saved.",
                             {"Save", "Discard", "Cancel"},
                             {save_prompts_save, run_pending, cancel}},
    [SAVE_PROMPT_SHIPPED] = {"Save a copy?",
                             "comes with feelkit. A copy of your own leaves it as it is.",
                             {"Save a copy", "Overwrite", "Cancel"},
                             {save_prompts_save_as, save_unless_edited, cancel}},
    [SAVE_PROMPT_BLEND] = {"Save the blend as a new feel?",
                           "would lose its own values if the blend were saved over it.",
                           {"New feel", "Overwrite", "Cancel"},
                           {save_prompts_save_as, save_unless_edited, cancel}},
    [SAVE_PROMPT_CONFLICT] =
        {"The file has changed",
         "was edited in another program. Overwriting replaces the values set there.",
         {"Save a copy", "Overwrite", "Cancel"},
         {save_prompts_save_as, overwrite, cancel}},
    [SAVE_PROMPT_EDITED] =
        {"The file has changed",
         "was edited in another program, and you have unsaved tuning here. If you "
         "load the file, Undo brings your tuning back.",
         {"Load the file", "Keep mine"},
         {reload_from_disk, cancel}},
    [SAVE_PROMPT_REPLACE] = {"Replace that feel?",
                             "is already in your folder.",
                             {"Rename", "Replace", "Cancel"},
                             {save_prompts_save_as, replace, cancel}},
};

void save_prompts_draw(SavePrompts *save_prompts) {
    SavePrompt question = save_prompts->question;
    if (question == SAVE_PROMPT_NAME) {
        ask_name(save_prompts);
    } else if (question != SAVE_PROMPT_NONE) {
        const char *name =
            question == SAVE_PROMPT_REPLACE ? save_prompts->name : save_prompts->tuning->name;
        g_autofree char *text = g_strdup_printf("“%s” %s", name, questions[question].text);
        const char *const *answers = questions[question].answers;
        int answer = ui_message_box(save_prompts->ui, questions[question].title, text, answers,
                                    answers[2] ? 3 : 2);
        if (answer >= 0) {
            questions[question].handlers[answer](save_prompts);
        }
    } else if (save_prompts->reload_pending) {
        save_prompts->reload_pending = false;
        save_prompts_reload(save_prompts, NULL);
    }
}
