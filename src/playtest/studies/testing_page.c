// The step that runs a study on this machine, or makes a file that runs it on another.
#include <glib/gstdio.h>

#include "app/platform.h"
#include "playtest/pack/pack.h"
#include "playtest/studies/result_store.h"
#include "playtest/studies/study_screen.h"

static const struct {
    const char *label, *extension, *advice, *if_missing;
} formats[] = {
    {"A web page", ".html", "They open it in a browser", "Needs a feelkit built with “make web”"},
    {"For Windows", ".zip", "They unpack it and start the program in it",
     "Needs a feelkit built with “make windows”"},
    {"For Linux", ".tar.gz", "They unpack it and start “play”",
     "Only feelkit for Linux can make it"},
};
enum { FORMAT_COUNT = G_N_ELEMENTS(formats) };

// The task owns this until it has finished.
typedef struct PackJob {
    const AssetFolders *folders;
    char *study_path, *output;
    int format;
    GPtrArray *warnings;
    GError *error;
} PackJob;

typedef struct TestPage {
    bool can_make[FORMAT_COUNT];
    PackJob job; // its `output` is NULL unless its dialog is open
    PlatformTask *task;

    Playtest playtest; // its `app` is NULL unless it is running
    char *results_folder;
} TestPage;

static void clear_job(PackJob *job) {
    g_free(job->study_path);
    g_free(job->output);
    g_clear_pointer(&job->warnings, g_ptr_array_unref);
    g_clear_error(&job->error);
    *job = (PackJob){0};
}

static void end_playtest(TestPage *page) {
    Playtest *playtest = &page->playtest;
    if (playtest->result && playtest->save_error) {
        playtest_save(playtest);
    }
    if (playtest->kind == PLAYTEST_TRIAL) {
        g_autoptr(GPtrArray) paths = result_list(page->results_folder);
        for (guint i = 0; i < paths->len; i++) {
            g_remove(paths->pdata[i]);
        }
        g_rmdir(page->results_folder);
    }
    json_decref(playtest->description);
    playtest_clear(playtest);
    *playtest = (Playtest){0};
    g_clear_pointer(&page->results_folder, g_free);
}

void test_page_destroy(TestPage *page) {
    if (!page) {
        return;
    }
    if (page->task) {
        platform_task_finish(page->task);
    }
    if (page->playtest.app) {
        end_playtest(page);
    }
    clear_job(&page->job);
    g_free(page);
}

static void start_playtest(StudyScreen *screen, PlaytestKind kind) {
    App *app = screen->screen.app;
    TestPage *page = screen->test_page;
    g_autoptr(GError) error = NULL;
    json_auto_t *description = playtest_describe_study(app->folders, screen->study, &error);
    if (description) {
        page->results_folder = kind == PLAYTEST_TRIAL ? g_dir_make_tmp("feelkit-XXXXXX", &error)
                                                      : result_store_folder(app->folders);
    }
    if (error) {
        ui_toast(app->ui, "%s", error->message);
        return;
    }
    page->playtest = (Playtest){.app = app,
                                .study = screen->study,
                                .description = json_incref(description),
                                .folder = page->results_folder,
                                .kind = kind};
    playtest_open(&page->playtest);
}

static void pack(void *data) {
    PackJob *job = data;
    pack_study(job->folders, job->study_path, job->output, job->warnings, &job->error);
}

// Testers see the file's name, so it says nothing about the feels.
static void start_packing(StudyScreen *screen, int format) {
    const AssetFolders *folders = screen->screen.app->folders;
    TestPage *page = screen->test_page;
    g_autofree char *folder = platform_downloads_files()
                                  ? g_strdup(g_get_tmp_dir())
                                  : g_build_filename(folders->user, "to-send", NULL);
    g_autofree char *name =
        g_strdup_printf("playtest-%.6s%s", screen->study->hash, formats[format].extension);
    g_mkdir_with_parents(folder, 0777);
    page->job = (PackJob){.folders = folders,
                          .study_path = g_strdup(screen->path),
                          .output = g_build_filename(folder, name, NULL),
                          .format = format,
                          .warnings = g_ptr_array_new_with_free_func(g_free)};
    page->task = platform_task_start(pack, &page->job);
}

static char *describe_job(const PackJob *job) {
    enum { MAX_WARNINGS = 3 };
    g_autofree char *name = platform_downloads_files() ? g_filename_display_basename(job->output)
                                                       : g_filename_display_name(job->output);
    GString *text = g_string_new(NULL);
    g_string_printf(
        text,
        "Send each tester this file:\n%s\n\n%s. At the end, it gives them a result to send you.",
        name, formats[job->format].advice);
    for (guint i = 0; i < MIN(job->warnings->len, MAX_WARNINGS); i++) {
        g_autofree char *warning = g_strdup(job->warnings->pdata[i]);
        // Advice for the command line follows the semicolon.
        g_string_append_printf(text, "\n\nWarning: %s", g_strdelimit(warning, ";", '\0'));
    }
    if (job->warnings->len > MAX_WARNINGS) {
        g_string_append_printf(text, "\n(and %u more)", job->warnings->len - MAX_WARNINGS);
    }
    return g_string_free(text, false);
}

static void run_finished_job(Ui *ui, PackJob *job) {
    enum { WIDTH = 860 };
    g_autofree char *text = job->error ? g_strdup(job->error->message) : describe_job(job);
    const UiTextStyle style = {UI_BODY, job->error ? UI_DANGER : PIXEL_TEXT, UI_LEFT};
    UiRect area = ui_dialog_begin(ui, job->error ? "No file was made" : "Ready to send", WIDTH,
                                  ui_paragraph_height(ui, WIDTH, style, text) + 70);
    ui_paragraph(ui, area, style, text);
    UiRect row = ui_cut_bottom(&area, STUDY_BUTTON_HEIGHT);
    if (!job->error &&
        ui_button(ui, ui_column(row, 0, 2, 12),
                  platform_downloads_files() ? "Download" : "Show the file", UI_PRIMARY) &&
        !platform_show_file(job->output)) {
        SDL_SetClipboardText(job->output);
        ui_toast(ui, "Its folder did not open, so its path was copied");
    }
    bool closed = ui_button(ui, ui_column(row, 1, 2, 12), "Close", UI_PLAIN) || ui_take_back(ui);
    ui_dialog_end(ui);
    if (closed) {
        clear_job(job);
    }
}

bool test_page_update(StudyScreen *screen) {
    App *app = screen->screen.app;
    TestPage *page = screen->test_page;
    if (page && page->playtest.app && app_top_screen(app) == &screen->screen) {
        if (page->playtest.failure) {
            ui_toast(app->ui, "%s", page->playtest.failure->message);
        }
        end_playtest(page);
        window_set_title(&app->window, "feelkit");
        screen->results_stale = true;
    }
    if (page && page->task && platform_task_poll(page->task)) {
        platform_task_finish(g_steal_pointer(&page->task));
        app_log(app, "packed %s", page->job.error ? page->job.error->message : page->job.output);
    }
    if (page && page->task) {
        UiRect area = ui_dialog_begin(app->ui, "Making the file", 620, 60);
        ui_paragraph(app->ui, area, (UiTextStyle){UI_LARGE, PIXEL_MUTED, UI_CENTRE},
                     "Checking that every feel can finish every course.\nThis can take a minute.");
        ui_dialog_end(app->ui);
    } else if (page && page->job.output) {
        run_finished_job(app->ui, &page->job);
    }
    return page && page->task;
}

static TestPage *create_page(const AssetFolders *folders) {
    TestPage *page = g_new0(TestPage, 1);
    for (int i = 0; i < FORMAT_COUNT; i++) {
        g_autofree char *name = g_strconcat("test", formats[i].extension, NULL);
        page->can_make[i] = pack_can_make(folders, name, NULL);
    }
    return page;
}

static void run_local(StudyScreen *screen, UiRect area, PlaytestKind kind) {
    Ui *ui = screen->screen.app->ui;
    bool is_trial = kind == PLAYTEST_TRIAL;
    area = study_screen_card(ui, area, is_trial ? "See what testers see" : "Take turns here");
    ui_paragraph(ui, area, STUDY_BODY_TEXT,
                 is_trial
                     ? "Play it through, and leave whenever you like. Your answers are not kept."
                     : "Each tester types a name and plays on this computer. Their answers go "
                       "straight to the results.");
    if (ui_button(ui, ui_cut_bottom(&area, STUDY_BUTTON_HEIGHT),
                  is_trial ? "Try the test" : "Start testing", UI_PLAIN)) {
        start_playtest(screen, kind);
    }
}

void test_page_run(StudyScreen *screen, UiRect area, G_GNUC_UNUSED UiRect footer) {
    App *app = screen->screen.app;
    screen->test_page = screen->test_page ? screen->test_page : create_page(app->folders);
    UiRect top = ui_cut_top(&area, 180);
    ui_cut_top(&area, 12);
    run_local(screen, ui_column(top, 0, 2, 12), PLAYTEST_TRIAL);
    run_local(screen, ui_column(top, 1, 2, 12), PLAYTEST_HOSTED);
    area = study_screen_card(app->ui, area, "Or make a file to send");
    ui_paragraph(app->ui, area, STUDY_BODY_TEXT,
                 "It holds the whole playtest, so testers install nothing. Each sends you back one "
                 "result file.");
    UiRect notes = ui_cut_bottom(&area, 26), row = ui_cut_bottom(&area, STUDY_BUTTON_HEIGHT);
    for (int i = 0; i < FORMAT_COUNT; i++) {
        bool can_make = screen->test_page->can_make[i];
        ui_label(app->ui, ui_column(notes, i, FORMAT_COUNT, 12),
                 (UiTextStyle){UI_SMALL, can_make ? PIXEL_MUTED : PIXEL_FAINT, UI_CENTRE},
                 can_make ? formats[i].advice : formats[i].if_missing);
        if (ui_button(app->ui, ui_column(row, i, FORMAT_COUNT, 12), formats[i].label,
                      can_make ? UI_PLAIN : UI_DISABLED)) {
            start_packing(screen, i);
        }
    }
}
