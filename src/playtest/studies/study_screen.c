#include "playtest/studies/study_screen.h"

#include <string.h>

#include "app/platform.h"
#include "base/file.h"
#include "level/load.h"
#include "playtest/report/report_files.h"
#include "playtest/studies/result_store.h"

static const struct {
    const char *label, *help;
    void (*run)(StudyScreen *screen, UiRect area, UiRect footer);
    bool needs_study;
} steps[STEP_COUNT] = {
    {"1 Feels", "Tick two to six feels to compare. Testers never see their names.", feels_page_run,
     false},
    {"2 Courses", "Tick up to eight levels to play them on. Short ones work best.",
     courses_page_run, false},
    {"3 Questions", "After playing two feels, a tester picks one and may rate both from 1 to 5.",
     questions_page_run, true},
    {"4 Method", "Keep the comparison fair, and look for a middle that the team can agree on.",
     method_page_run, false},
    {"5 Test", "Try it yourself first. Then testers play it here, or on their own computers.",
     test_page_run, true},
    {"6 Results", "Drop the files that testers send back on this window.", results_page_run, true},
};

static void clear_choices(StudyScreen *screen) {
    g_clear_pointer(&screen->choices, g_array_unref);
}

static void load_study(StudyScreen *screen) {
    clear_choices(screen);
    g_clear_pointer(&screen->entries, g_array_unref);
    g_clear_pointer(&screen->study, study_destroy);
    g_clear_error(&screen->error);
    screen->entries = screen->path ? inifile_read(screen->path, &screen->error) : NULL;
    if (screen->entries) {
        screen->study = study_load(screen->screen.app->folders, screen->path, &screen->error);
    } else {
        screen->entries = g_array_new(false, false, sizeof(IniEntry));
    }
    const char *hash = screen->study ? screen->study->hash : NULL;
    if (screen->path && g_strcmp0(hash, screen->hash) != 0) {
        g_free(screen->hash);
        screen->hash = g_strdup(hash);
        screen->results_stale = true;
    }
    screen->stale = false;
    g_autoptr(GPtrArray) names = study_edit_feel_names(screen->entries);
    app_log(screen->screen.app, "study with %u feels on %d courses", names->len,
            screen->study ? screen->study->course_count : 0);
}

static void load_results(StudyScreen *screen) {
    g_clear_pointer(&screen->report, report_destroy);
    g_autoptr(GPtrArray) groups = result_store_list(screen->screen.app->folders);
    for (guint i = 0; i < groups->len; i++) {
        const ResultGroup *group = groups->pdata[i];
        if (g_strcmp0(group->hash, screen->hash) == 0) {
            g_autoptr(GPtrArray) excluded = g_ptr_array_new_with_free_func(g_free);
            g_autoptr(Report) report = report_load(group->paths, excluded);
            screen->report = report->study ? g_steal_pointer(&report) : NULL;
        }
    }
    screen->results_stale = false;
    app_log(screen->screen.app, "results of %u testers",
            screen->report ? screen->report->testers->len : 0);
}

// The message without the study's own path and line, which mean nothing on this screen.
static const char *plain_message(const StudyScreen *screen, const GError *error) {
    const char *rest = screen->path && g_str_has_prefix(error->message, screen->path)
                           ? strstr(error->message + strlen(screen->path), ": ")
                           : NULL;
    return rest ? rest + 2 : error->message;
}

static bool is_shipped(const StudyScreen *screen) {
    return asset_path_is_shipped(screen->screen.app->folders, &study_asset_kind, screen->path);
}

bool study_screen_may_edit(StudyScreen *screen, bool affects_results) {
    screen->asks_about_change =
        is_shipped(screen) || (affects_results && screen->report && !screen->may_change);
    return !screen->asks_about_change;
}

void study_screen_edited(StudyScreen *screen, const GError *error) {
    screen->stale = true;
    if (error) {
        ui_toast(screen->screen.app->ui, "Not changed: %s", plain_message(screen, error));
    }
}

void study_screen_set(StudyScreen *screen, const char *section, const char *key, const char *value,
                      bool affects_results) {
    if (study_screen_may_edit(screen, affects_results)) {
        g_autoptr(GError) error = NULL;
        // Settings may also come before the first section.
        bool is_bare = g_str_equal(section, "study") && inifile_find(screen->entries, "", key);
        inifile_update(screen->path, is_bare ? "" : section, key, value, &error);
        study_screen_edited(screen, error);
    }
}

static void clear_choice(void *data) {
    g_free(((StudyChoice *)data)->label);
    g_free(((StudyChoice *)data)->path);
}

StudyChoice *study_screen_add_choice(StudyScreen *screen, const char *path, const char *label) {
    if (!screen->choices) {
        screen->choices = g_array_new(false, false, sizeof(StudyChoice));
        g_array_set_clear_func(screen->choices, clear_choice);
    }
    for (guint i = 0; path && i < screen->choices->len; i++) {
        StudyChoice *choice = &g_array_index(screen->choices, StudyChoice, i);
        if (choice->path && !choice->key && file_is_same(choice->path, path)) {
            return choice;
        }
    }
    StudyChoice choice = {.label = g_strdup(label), .path = g_strdup(path)};
    g_array_append_val(screen->choices, choice);
    return &g_array_index(screen->choices, StudyChoice, screen->choices->len - 1);
}

void study_screen_pick_files(Ui *ui) {
    if (!platform_pick_files()) {
        ui_toast(ui, "Drag the files from their folder, and drop them on this window");
    }
}

UiRect study_screen_card(Ui *ui, UiRect area, const char *heading) {
    pixel_panel(ui, area, PIXEL_OUTLINE, PIXEL_BORDER);
    area = ui_inset(area, 20, 16);
    pixel_text(ui, ui_cut_top(&area, 26), STUDY_HEADING_TEXT, heading);
    ui_cut_top(&area, 6);
    return area;
}

static void go_to(StudyScreen *screen, StudyStep step) {
    screen->step = step;
    screen->scroll = 0;
    clear_choices(screen);
    app_log(screen->screen.app, "step %s", steps[step].label);
}

static void import_results(StudyScreen *screen) {
    Ui *ui = screen->screen.app->ui;
    g_auto(ResultImport) import = result_store_import(screen->screen.app->folders, screen->dropped);
    screen->results_stale = true;
    if (import.problem) {
        ui_toast(ui, "%s", import.problem);
    } else if (g_strcmp0(import.hash, screen->hash) != 0) {
        ui_toast(ui, "That is a result of other feels or courses. Find it under All playtests.");
    }
    if (import.count > 0 && g_strcmp0(import.hash, screen->hash) == 0) {
        go_to(screen, STEP_RESULTS);
    }
}

static void handle_drops(StudyScreen *screen) {
    const char *path = screen->dropped->pdata[0];
    bool is_feel = asset_path_has_extension(path, feel_asset_kind.extensions);
    g_autoptr(Level) level =
        screen->step == STEP_COURSES ? level_load(screen->screen.app->folders, path, NULL) : NULL;
    if (level || (screen->step == STEP_FEELS && is_feel)) {
        (level ? courses_page_add : feels_page_add)(screen, path);
        g_ptr_array_remove_index(screen->dropped, 0);
    } else {
        import_results(screen);
        g_ptr_array_set_size(screen->dropped, 0);
    }
}

static void ask_about_change(StudyScreen *screen) {
    App *app = screen->screen.app;
    bool shipped = is_shipped(screen);
    int answer = shipped
                     ? ui_message_box(app->ui, "Change a copy?",
                                      "This playtest comes with feelkit. You can change a copy.",
                                      STRING_LIST("Make a copy", "Cancel"), 2)
                     : ui_message_box(app->ui, "It has results",
                                      "With other feels, courses or matching it is another "
                                      "playtest. The results so far are kept, but apart.",
                                      STRING_LIST("Make a copy", "Change it", "Cancel"), 3);
    screen->asks_about_change = answer < 0;
    screen->may_change = answer == 0 || (answer == 1 && !shipped);
    if (answer == 0) {
        g_autoptr(GError) error = NULL;
        char *copy = study_edit_copy(app->folders, screen->path, &error);
        screen->may_change = copy != NULL;
        study_screen_edited(screen, error);
        if (copy) {
            g_free(screen->path);
            screen->path = copy;
            ui_toast(app->ui, "This is the copy. Make your change again.");
        }
    }
}

// What stops the study from being played, or is worth a warning; or NULL.
static char *describe_problem(const StudyScreen *screen) {
    g_autoptr(GPtrArray) names = study_edit_feel_names(screen->entries);
    if (screen->study) {
        return g_strdup(
            screen->study->matched_alike
                ? "Matching makes two of these feels the same. Turn it off under Method."
                : NULL);
    }
    if (!screen->error) {
        return NULL;
    }
    if (screen->entries->len > 0 && names->len < STUDY_MIN_FEELS) {
        return g_strdup(screen->step == STEP_FEELS ? NULL : "Tick at least two feels in step 1.");
    }
    GString *text = g_string_new(plain_message(screen, screen->error));
    g_string_replace(text, "set match = false", "turn matching off under Method", 1);
    if (strstr(text->str, "a line under [courses]")) {
        g_string_assign(text, "Tick at least one course in step 2.");
    }
    return g_string_free(text, false);
}

static void run_steps(StudyScreen *screen, UiRect row) {
    Ui *ui = screen->screen.app->ui;
    int turn = ui_is_typing(ui) ? 0 : ui_take_nav(ui, NAV_NEXT) - ui_take_nav(ui, NAV_PREVIOUS);
    int chosen = CLAMP((int)screen->step + turn, 0, STEP_COUNT - 1);
    for (int i = 0; i < STEP_COUNT; i++) {
        UiRect tab = ui_column(row, i, STEP_COUNT, 6);
        if (ui_button(ui, tab, steps[i].label, i == (int)screen->step ? UI_PRIMARY : UI_PLAIN)) {
            chosen = i;
        }
        if (i == (int)screen->step) {
            ui_fill(ui, (UiRect){tab.x + 6, tab.y + tab.h + 2, tab.w - 12, 3}, 0, PIXEL_TEAL);
        }
    }
    if (chosen != (int)screen->step) {
        go_to(screen, (StudyStep)chosen);
    }
}

static void run_window(StudyScreen *screen) {
    Ui *ui = screen->screen.app->ui;
    const char *title = screen->study    ? screen->study->title
                        : screen->report ? screen->report->study->title
                                         : "A playtest";
    bool was_typing = ui_is_typing(ui);
    UiRect area = ui_window(ui, title, STUDY_WINDOW_WIDTH, STUDY_WINDOW_HEIGHT);
    UiRect tabs = ui_cut_top(&area, screen->path ? STUDY_BUTTON_HEIGHT : 0);
    UiRect help = ui_cut_top(&area, 54), footer = ui_cut_bottom(&area, STUDY_BUTTON_HEIGHT);
    ui_cut_bottom(&area, 12);
    UiRect back = ui_cut_left(&footer, 210);
    UiRect next = ui_cut_right(&footer, screen->step < STEP_RESULTS ? 170 : 0);
    ui_cut_left(&footer, 12);
    ui_cut_right(&footer, next.w > 0 ? 12 : 0);
    g_autofree char *problem = describe_problem(screen);
    if (problem) {
        UiTextStyle style = {UI_BODY, PIXEL_GOLD, UI_LEFT};
        ui_paragraph(ui, ui_centred(help, help.w, ui_paragraph_height(ui, help.w, style, problem)),
                     style, problem);
    } else {
        ui_label(ui, help, (UiTextStyle){UI_LARGE, PIXEL_TEXT, UI_LEFT}, steps[screen->step].help);
    }
    // The steps come last, so that a page can finish a text that is being typed. The focus wraps
    // round, so they are still above the page for the arrow keys.
    if (screen->study || !screen->path || !steps[screen->step].needs_study) {
        steps[screen->step].run(screen, area, footer);
    }
    if (next.w > 0 && ui_button(ui, next, "Next", UI_PRIMARY)) {
        go_to(screen, screen->step + 1);
    }
    if (ui_button(ui, back, "All playtests", UI_PLAIN) ||
        (!was_typing && ui_take_nav(ui, NAV_BACK))) {
        app_pop_screen(&screen->screen);
    }
    if (screen->path) {
        run_steps(screen, tabs);
    }
}

static bool frame(Screen *base) {
    StudyScreen *screen = (StudyScreen *)base;
    audio_play_music(base->app->audio, "title");
    if (screen->dropped->len > 0) {
        handle_drops(screen);
    }
    if (screen->stale) {
        load_study(screen);
    }
    if (screen->results_stale) {
        load_results(screen);
    }
    app_draw_backdrop(base);
    run_window(screen);
    if (screen->asks_about_change) {
        ask_about_change(screen);
    } else if (screen->exporting) {
        results_page_export(screen);
    } else if (feel_list_run_dialog(&screen->feel_list)) {
        screen->stale = true;
    }
    bool busy = test_page_update(screen);
    return busy || screen->stale || screen->results_stale || screen->dropped->len > 0;
}

bool study_screen_queue_drop(GPtrArray *dropped, const SDL_Event *event) {
    if (event->type == SDL_DROPFILE) {
        g_ptr_array_add(dropped, g_strdup(event->drop.file));
    }
    return event->type == SDL_DROPFILE;
}

static bool event(Screen *base, const SDL_Event *sdl_event) {
    return study_screen_queue_drop(((StudyScreen *)base)->dropped, sdl_event);
}

static void close_screen(Screen *base) {
    StudyScreen *screen = (StudyScreen *)base;
    test_page_destroy(screen->test_page);
    feel_list_clear(&screen->feel_list);
    clear_choices(screen);
    g_clear_pointer(&screen->levels, g_ptr_array_unref);
    g_clear_pointer(&screen->entries, g_array_unref);
    g_clear_pointer(&screen->study, study_destroy);
    g_clear_pointer(&screen->report, report_destroy);
    g_clear_error(&screen->error);
    g_ptr_array_unref(screen->dropped);
    if (screen->path) {
        study_edit_remove_if_untouched(screen->path);
    }
    g_free(screen->path);
    g_free(screen->hash);
}

void study_screen_open(App *app, const char *path, const char *hash, StudyStep step) {
    static const ScreenType type = {
        .name = "study", .frame = frame, .event = event, .close = close_screen};
    StudyScreen *screen = g_new(StudyScreen, 1);
    *screen = (StudyScreen){.path = g_strdup(path),
                            .hash = g_strdup(hash),
                            .step = step,
                            .dropped = g_ptr_array_new_with_free_func(g_free),
                            .stale = true,
                            .results_stale = true,
                            .feel_list = {.ui = app->ui, .folders = app->folders}};
    app_push_screen(app, &screen->screen, &type);
}
