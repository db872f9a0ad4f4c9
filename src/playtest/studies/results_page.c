// The step that shows a study's decision, opens its report, and plays the feel that it proposes.
#include "app/platform.h"
#include "base/file.h"
#include "game/play_launch.h"
#include "playtest/report/decision.h"
#include "playtest/report/report_files.h"
#include "playtest/studies/study_screen.h"
#include "workbench/feel_library.h"

enum { DIAL_ROW = 34 };

static void draw_paragraph(Ui *ui, UiRect *area, UiTextStyle style, const char *text) {
    ui_cut_top(area, ui_paragraph(ui, *area, style, text) + 10);
}

// Each tester's setting is a dot, and the proposal is the gold mark.
static void draw_dial(Ui *ui, UiRect row, const Report *report, int index) {
    const DialSummary *summary = &report->dial;
    const char *from = report->study->feels[summary->dial.from].name;
    const char *to = report->study->feels[summary->dial.to].name;
    if (summary->dial.separate) {
        ui_label(ui, ui_cut_left(&row, 80), STUDY_BODY_TEXT, study_dial_name(index));
    }
    ui_label(ui, ui_cut_left(&row, 110), (UiTextStyle){UI_SMALL, PIXEL_TEXT, UI_RIGHT}, from);
    ui_label(ui, ui_cut_right(&row, 110), (UiTextStyle){UI_SMALL, PIXEL_TEXT, UI_LEFT}, to);
    UiRect track = ui_centred(row, row.w - 36, 0);
    ui_fill(ui, ui_inset(track, 0, -2), 0, PIXEL_BORDER);
    UiRect mark = {track.x + track.w * summary->findings[index].proposal, track.y, 0, 0};
    ui_fill(ui, ui_inset(mark, -2, -14), 0, PIXEL_GOLD);
    for (guint i = 0; i < summary->testers->len; i++) {
        double setting = g_array_index(summary->testers, DialTester, i).mean[index];
        ui_circle(ui, vec(track.x + track.w * setting, track.y), 7, ui_fade(PIXEL_TEAL, 0.75));
    }
}

static void draw_decision(Ui *ui, UiRect area, const Report *report, Decision decision) {
    g_autofree char *text = decision_text(report, decision);
    g_autofree char *step = decision_next_step_text(report, decision);
    g_autofree char *next = g_strconcat("Next: ", step, NULL);
    g_autofree char *votes = report_winner_text(report, REPORT_OVERALL);
    g_autofree char *fairness = report_fairness_text(report);
    g_autofree char *details = g_strconcat("Votes: ", votes, ". ", fairness, NULL);
    draw_paragraph(ui, &area, (UiTextStyle){UI_HEADING, PIXEL_TEXT, UI_LEFT}, text);
    draw_paragraph(ui, &area, (UiTextStyle){UI_LARGE, PIXEL_TEAL, UI_LEFT}, next);
    // What does not fit is left to the report.
    const DialSummary *summary = &report->dial;
    int dials = summary->testers->len > 0 ? study_dial_count(summary->dial) : 0;
    for (int i = 0; i < dials && area.h >= (dials - i) * DIAL_ROW; i++) {
        draw_dial(ui, ui_cut_top(&area, DIAL_ROW), report, i);
    }
    ui_cut_top(&area, dials > 0 ? 10 : 0);
    if (report_has_opponents(report) &&
        ui_paragraph_height(ui, area.w, STUDY_BODY_TEXT, details) <= area.h) {
        ui_paragraph(ui, area, STUDY_BODY_TEXT, details);
    }
}

static void draw_testers(StudyScreen *screen, UiRect area) {
    enum { ROW = 32 };
    Ui *ui = screen->screen.app->ui;
    const GPtrArray *results = screen->report->results;
    g_autofree char *heading =
        g_strdup_printf("%u tester%s", results->len, results->len == 1 ? "" : "s");
    area = study_screen_card(ui, area, heading);
    UiRect list = ui_scroll_begin(ui, area, (double)ROW * results->len, &screen->scroll);
    for (guint i = 0; i < results->len; i++) {
        const Result *result = results->pdata[i];
        bool complete = result_is_complete(result);
        g_autofree char *rounds = g_strdup_printf("%u of %u rounds", result_rounds_played(result),
                                                  result_rounds_planned(result));
        UiRect row = ui_cut_top(&list, ROW);
        ui_label(ui, ui_cut_right(&row, 116),
                 (UiTextStyle){UI_SMALL, complete ? PIXEL_MUTED : PIXEL_GOLD, UI_RIGHT},
                 complete ? "finished" : rounds);
        ui_label(ui, row, (UiTextStyle){UI_LARGE, PIXEL_TEXT, UI_LEFT}, result->name);
    }
    ui_scroll_end(ui);
}

// For naming files. A result's own texts come from elsewhere, so they are not used as paths.
static char *file_stem(const StudyScreen *screen) {
    return screen->path ? asset_path_stem(screen->path) : g_strdup("playtest");
}

static char *feel_name(const StudyScreen *screen) {
    g_autofree char *stem = file_stem(screen);
    return g_strconcat(stem, "-choice", NULL);
}

static void open_report(const StudyScreen *screen) {
    App *app = screen->screen.app;
    g_autoptr(GError) error = NULL;
    g_autofree char *stem = file_stem(screen), *name = g_strconcat(stem, "-report.html", NULL);
    g_autofree char *path = g_build_filename(app->folders->user, "reports", name, NULL);
    g_autofree char *page = report_page(app->folders, screen->report, &error);
    if (!page || !file_write_creating_folder(path, page, &error)) {
        ui_toast(app->ui, "%s", error->message);
        return;
    }
    app_log(app, "report %s", path);
    if (!platform_open_file(path)) {
        ui_toast(app->ui, "No browser opened. The report is in %s", path);
    }
}

static char *save_feel(const StudyScreen *screen, const Feel *feel, GError **error) {
    const AssetFolders *folders = screen->screen.app->folders;
    g_autofree char *name = feel_name(screen);
    return feel_library_add(folders, name, feel, error);
}

static void save_and_play(const StudyScreen *screen, const Feel *feel) {
    App *app = screen->screen.app;
    g_autoptr(GError) error = NULL;
    g_autofree char *path = save_feel(screen, feel, &error);
    if (!path) {
        ui_toast(app->ui, "%s", error->message);
        return;
    }
    g_autofree char *name = asset_path_stem(path);
    ui_toast(app->ui, "Saved among your feels as %s", name);
    app_log(app, "proposed feel %s", path);
    play_launch_with_feel(app, screen->study ? screen->study->courses[0].level->path : "mixed",
                          path);
}

static void draw_empty(Ui *ui, UiRect area) {
    pixel_panel(ui, area, PIXEL_OUTLINE, PIXEL_BORDER);
    area = ui_centred(area, 640, 190);
    UiRect icon = ui_cut_top(&area, 70);
    pixel_icon(ui, PIXEL_FLAG, vec(icon.x + icon.w / 2, icon.y + 30), 4);
    pixel_text(ui, ui_cut_top(&area, 50), (PixelTextStyle){3, PIXEL_TEXT, UI_CENTRE},
               "No results yet");
    ui_paragraph(ui, area, (UiTextStyle){UI_LARGE, PIXEL_MUTED, UI_CENTRE},
                 "The decision appears here once a tester has played on this computer, or you have "
                 "added a result that one sent.");
}

void results_page_export(StudyScreen *screen) {
    g_autofree char *name = feel_name(screen);
    Feel feel;
    screen->exporting = screen->report &&
                        decision_feel(screen->report, decision_make(screen->report), &feel) &&
                        export_dialog_run(screen->screen.app, name, &feel);
}

static void run_decision(StudyScreen *screen, UiRect area) {
    Ui *ui = screen->screen.app->ui;
    const Report *report = screen->report;
    Decision decision = decision_make(report);
    area = study_screen_card(
        ui, area, report->simulated ? "The decision of simulated testers" : "The decision");
    Feel feel;
    if (decision_feel(report, decision, &feel)) {
        UiRect row = ui_cut_bottom(&area, STUDY_BUTTON_HEIGHT);
        if (ui_button(ui, ui_column(row, 0, 2, 12), "Save and play", UI_PRIMARY)) {
            save_and_play(screen, &feel);
        }
        screen->exporting |= ui_button(ui, ui_column(row, 1, 2, 12), "Export", UI_PLAIN);
    }
    draw_decision(ui, area, report, decision);
}

void results_page_run(StudyScreen *screen, UiRect area, UiRect footer) {
    Ui *ui = screen->screen.app->ui;
    UiRect last = ui_cut_right(&footer, 330);
    ui_cut_right(&footer, 12);
    if (screen->report) {
        draw_testers(screen, ui_cut_right(&area, 330));
        ui_cut_right(&area, 12);
        run_decision(screen, area);
    } else {
        draw_empty(ui, area);
    }
    if (screen->report && ui_button(ui, ui_cut_right(&footer, 330), "Open the report", UI_PLAIN)) {
        open_report(screen);
    }
    if (ui_button(ui, last, "Add results", screen->report ? UI_PLAIN : UI_PRIMARY)) {
        study_screen_pick_files(ui);
    }
}
