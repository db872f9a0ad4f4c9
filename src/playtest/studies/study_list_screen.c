// The Playtests screen: the user's studies, the shipped ones, and results whose study is not here.
#include <glib/gstdio.h>

#include "game/menus/menu_background.h"
#include "playtest/studies/result_store.h"
#include "playtest/studies/study_screen.h"

typedef struct Row {
    char *path; // NULL for results without their study
    char *hash; // NULL for a study that does not load
    char *title, *note;
    guint testers;
    bool is_own;
} Row;

typedef struct StudyListScreen {
    Screen screen;
    MenuBackground background;
    GArray *rows; // of Row; NULL until the screen comes to the top
    GPtrArray *dropped;
    char *requested; // a study to open on the first frame, or NULL
    int deleting;    // the row that is being asked about, or -1
    double scroll;
} StudyListScreen;

static void clear_row(void *data) {
    Row *row = data;
    g_free(row->path);
    g_free(row->hash);
    g_free(row->title);
    g_free(row->note);
}

static int find_hash(const GArray *rows, const char *hash) {
    for (guint i = 0; i < rows->len; i++) {
        if (g_strcmp0(g_array_index(rows, Row, i).hash, hash) == 0) {
            return (int)i;
        }
    }
    return -1;
}

static void append_testers(GString *note, guint testers) {
    if (testers > 0) {
        g_string_append_printf(note, "  ·  %u tester%s", testers, testers == 1 ? "" : "s");
    }
}

static Row describe_study(const AssetFolders *folders, const char *path, const GPtrArray *groups) {
    g_autoptr(Study) study = study_load(folders, path, NULL);
    Row row = {.path = g_strdup(path),
               .hash = study ? g_strdup(study->hash) : NULL,
               .title = study ? g_strdup(study->title) : asset_path_stem(path),
               .is_own = !asset_path_is_shipped(folders, &study_asset_kind, path)};
    GString *note = g_string_new(!study ? "not ready" : row.is_own ? "" : "example  ·  ");
    for (int i = 0; study && i < study->feel_count; i++) {
        g_string_append_printf(note, "%s%s", i ? ", " : "", study->feels[i].name);
    }
    for (guint i = 0; i < groups->len; i++) {
        const ResultGroup *group = groups->pdata[i];
        row.testers +=
            g_strcmp0(group->hash, row.hash) == 0 ? g_hash_table_size(group->testers) : 0;
    }
    append_testers(note, row.testers);
    row.note = g_string_free(note, false);
    return row;
}

static GArray *list_rows(const AssetFolders *folders) {
    GArray *rows = g_array_new(false, false, sizeof(Row));
    g_array_set_clear_func(rows, clear_row);
    g_autoptr(GPtrArray) groups = result_store_list(folders);
    g_autoptr(GPtrArray) paths = asset_path_list(folders, &study_asset_kind);
    guint own_count = 0;
    for (guint i = 0; i < paths->len; i++) {
        Row row = describe_study(folders, paths->pdata[i], groups);
        guint position = row.is_own ? own_count++ : rows->len;
        g_array_insert_val(rows, position, row);
    }
    for (guint i = 0; i < groups->len; i++) {
        const ResultGroup *group = groups->pdata[i];
        if (find_hash(rows, group->hash) < 0) {
            guint testers = g_hash_table_size(group->testers);
            GString *note = g_string_new("results only");
            append_testers(note, testers);
            Row row = {.hash = g_strdup(group->hash),
                       .title = g_strdup(group->title),
                       .note = g_string_free(note, false),
                       .testers = testers};
            g_array_insert_val(rows, own_count, row);
        }
    }
    return rows;
}

static void forget_rows(StudyListScreen *list) {
    g_clear_pointer(&list->rows, g_array_unref);
    list->deleting = -1;
}

static void open_row(StudyListScreen *list, int index) {
    const Row *row = &g_array_index(list->rows, Row, index);
    study_screen_open(list->screen.app, row->path, row->hash,
                      row->testers > 0 ? STEP_RESULTS : STEP_FEELS);
}

static void handle_drops(StudyListScreen *list) {
    App *app = list->screen.app;
    if (study_exists(app->folders, list->dropped->pdata[0])) {
        study_screen_open(app, list->dropped->pdata[0], NULL, STEP_FEELS);
        return;
    }
    g_auto(ResultImport) import = result_store_import(app->folders, list->dropped);
    if (import.problem) {
        ui_toast(app->ui, "%s", import.problem);
    }
    forget_rows(list);
    list->rows = list_rows(app->folders);
    if (import.hash && find_hash(list->rows, import.hash) >= 0) {
        open_row(list, find_hash(list->rows, import.hash));
    }
}

static void create_study(App *app) {
    g_autoptr(GError) error = NULL;
    g_autofree char *path = study_edit_create(app->folders, &error);
    if (path) {
        study_screen_open(app, path, NULL, STEP_FEELS);
    } else {
        ui_toast(app->ui, "%s", error->message);
    }
}

static void draw_introduction(Ui *ui, UiRect area) {
    static const char *const cards[][2] = {
        {"Choose feels", "Put the ways of moving that your team disagrees about side by side."},
        {"Everyone plays blind", "They know them only as A and B, here or on their own computers."},
        {"Get a decision", "Take the winner, or play the blend that the team would mind least."}};
    for (int i = 0; i < (int)G_N_ELEMENTS(cards); i++) {
        UiRect card =
            study_screen_card(ui, ui_column(area, i, G_N_ELEMENTS(cards), 12), cards[i][0]);
        ui_paragraph(ui, card, STUDY_BODY_TEXT, cards[i][1]);
    }
}

static void run_rows(StudyListScreen *list, UiRect area) {
    Ui *ui = list->screen.app->ui;
    UiRect rows = ui_list_begin(ui, area, (int)list->rows->len, 1, &list->scroll);
    for (int i = 0; i < (int)list->rows->len; i++) {
        const Row *row = &g_array_index(list->rows, Row, i);
        UiRect cell = ui_list_cell(rows, i, 1), button = ui_cut_right(&cell, row->is_own ? 88 : 0);
        ui_cut_left(&button, 4);
        if (ui_list_row(ui, row->title, cell, row->title, row->note, UI_LIST_PLAIN)) {
            open_row(list, i);
        }
        g_autofree char *id = g_strconcat("Delete ", row->title, NULL);
        if (row->is_own && ui_list_action(ui, id, button, "Delete")) {
            list->deleting = i;
        }
    }
    ui_scroll_end(ui);
}

static void ask_to_delete(StudyListScreen *list) {
    Ui *ui = list->screen.app->ui;
    const Row *row = &g_array_index(list->rows, Row, list->deleting);
    g_autofree char *text = g_strdup_printf(
        "“%s” will be gone for good. Its feels, courses and results are kept.", row->title);
    int answer = ui_confirm_delete(ui, "Delete the playtest?", text);
    if (answer > 0 && g_remove(row->path) != 0) {
        ui_toast(ui, "%s cannot be deleted", row->path);
    }
    if (answer >= 0) {
        forget_rows(list);
    }
}

static void run_window(StudyListScreen *list) {
    App *app = list->screen.app;
    const double introduction = 112, gap = 14, margin = 12;
    double height = introduction + gap + 2 * (STUDY_BUTTON_HEIGHT + margin) +
                    list->rows->len * UI_LIST_ROW_HEIGHT;
    UiRect area =
        ui_window(app->ui, "Playtests", STUDY_WINDOW_WIDTH, MIN(height, STUDY_WINDOW_HEIGHT));
    draw_introduction(app->ui, ui_cut_top(&area, introduction));
    ui_cut_top(&area, gap);
    UiRect row = ui_cut_top(&area, STUDY_BUTTON_HEIGHT);
    UiRect footer = ui_cut_bottom(&area, STUDY_BUTTON_HEIGHT);
    if (ui_button(app->ui, row, "New playtest", UI_PRIMARY)) {
        create_study(app);
    }
    run_rows(list, ui_inset(area, 0, margin));
    if (ui_button(app->ui, ui_cut_left(&footer, 210), "Back", UI_PLAIN) ||
        ui_take_nav(app->ui, NAV_BACK)) {
        app_change_screen(app, SCREEN_TITLE, NULL);
    }
    if (ui_button(app->ui, ui_cut_right(&footer, 270), "Add results", UI_PLAIN)) {
        study_screen_pick_files(app->ui);
    }
    ui_label(app->ui, ui_inset(footer, 16, 0), (UiTextStyle){UI_BODY, PIXEL_MUTED, UI_RIGHT},
             "Have testers sent their results? Drop them on this window.");
}

static void backdrop(Screen *screen) {
    menu_background_draw(&((StudyListScreen *)screen)->background, screen->app, NULL);
}

static bool frame(Screen *screen) {
    StudyListScreen *list = (StudyListScreen *)screen;
    App *app = screen->app;
    audio_play_music(app->audio, "title");
    backdrop(screen);
    if (list->requested) {
        study_screen_open(app, list->requested, NULL, STEP_COURSES);
        g_clear_pointer(&list->requested, g_free);
        return true;
    }
    list->rows = list->rows ? list->rows : list_rows(app->folders);
    if (list->dropped->len > 0) {
        handle_drops(list);
        g_ptr_array_set_size(list->dropped, 0);
    }
    run_window(list);
    if (list->deleting >= 0) {
        ask_to_delete(list);
    }
    if (app_top_screen(app) != screen) {
        forget_rows(list);
    }
    return !list->rows;
}

static bool event(Screen *screen, const SDL_Event *sdl_event) {
    return study_screen_queue_drop(((StudyListScreen *)screen)->dropped, sdl_event);
}

static void close_screen(Screen *screen) {
    StudyListScreen *list = (StudyListScreen *)screen;
    forget_rows(list);
    menu_background_clear(&list->background);
    g_ptr_array_unref(list->dropped);
    g_free(list->requested);
}

// With `args.study_path`, that study is opened over the list.
static bool open_screen(Screen *screen, ScreenArgs args) {
    StudyListScreen *list = (StudyListScreen *)screen;
    list->background.name = "title";
    list->dropped = g_ptr_array_new_with_free_func(g_free);
    list->requested = g_strdup(args.study_path);
    list->deleting = -1;
    return true;
}

const ScreenType study_list_screen_type = {
    .name = "playtests",
    .size = sizeof(StudyListScreen),
    .open = open_screen,
    .frame = frame,
    .event = event,
    .backdrop = backdrop,
    .close = close_screen,
};
