// The editor's menu, and the dialog that resizes the map.
#include "editor/toolbars.h"

EditorCommand toolbars_menu(const Canvas *canvas) {
    const struct {
        EditorCommand command;
        const char *label;
    } rows[] = {{EDITOR_MENU, "Keep editing"},
                {EDITOR_PLAY, "Play"},
                {EDITOR_PLAY_HERE, "Play from the cursor"},
                {EDITOR_SAVE, "Save"},
                {EDITOR_RUN_BODIES, canvas->run ? "Put the bodies back" : "Let the bodies run"},
                {EDITOR_SOLVE, canvas_solve_label(canvas)},
                {EDITOR_RESIZE, "Map size"},
                {EDITOR_ARC, canvas->hide_arc ? "Show the jump arc" : "Hide the jump arc"},
                {EDITOR_LEAVE, "Leave the editor"}};
    enum { ROWS = G_N_ELEMENTS(rows) };
    Ui *ui = canvas->ui;
    KeyLabel keys[ROWS];
    UiMenuItem items[ROWS];
    for (int i = 0; i < ROWS; i++) {
        keys[i] = editor_prompt(ui_input(ui), rows[i].command);
        items[i] =
            (UiMenuItem){.label = rows[i].label, .value = *keys[i].text ? keys[i].text : NULL};
    }
    UiRect area = ui_dialog_begin(ui, "Level editor", 400, ROWS * UI_MENU_ITEM_HEIGHT);
    int chosen = ui_menu(ui, area, items, ROWS, NULL);
    chosen = ui_take_nav(ui, NAV_BACK) ? 0 : chosen;
    ui_dialog_end(ui);
    return chosen < 0 ? EDITOR_NONE : rows[chosen].command;
}

// Returns the number of cells to add (negative to remove), or 0.
static int run_resize_row(Ui *ui, UiRect row, const char *side) {
    static const int amounts[] = {1, 10, -1, -10};
    ui_label(ui, ui_cut_left(&row, 100), (UiTextStyle){UI_LARGE, UI_TEXT, UI_LEFT}, side);
    int chosen = 0;
    for (int i = 0; i < 4; i++) {
        g_autofree char *label =
            g_strdup_printf("%s %d", amounts[i] > 0 ? "Add" : "Cut", ABS(amounts[i]));
        chosen = ui_button(ui, ui_column(row, i, 4, 8), label, UI_PLAIN) ? amounts[i] : chosen;
    }
    return chosen;
}

EditorCommand toolbars_size_dialog(Canvas *canvas) {
    Ui *ui = canvas->ui;
    const Level *level = canvas->document->level;
    UiRect area = ui_dialog_begin(ui, "Map size", 460, 290);
    g_autofree char *size = g_strdup_printf("%d wide and %d high", level->width, level->height);
    ui_paragraph(ui, ui_cut_top(&area, 36), (UiTextStyle){UI_BODY, UI_ACCENT, UI_LEFT}, size);
    Margins margins = {0};
    const struct {
        const char *name;
        int *cells;
    } sides[] = {{"Right", &margins.right},
                 {"Left", &margins.left},
                 {"Top", &margins.top},
                 {"Bottom", &margins.bottom}};
    bool resize_requested = false;
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        *sides[i].cells = run_resize_row(ui, ui_inset(ui_cut_top(&area, 48), 0, 5), sides[i].name);
        resize_requested |= *sides[i].cells != 0;
    }
    UiRect row = ui_cut_bottom(&area, 40);
    bool done =
        ui_button(ui, ui_cut_right(&row, 140), "Done", UI_PRIMARY) || ui_take_nav(ui, NAV_BACK);
    ui_dialog_end(ui);
    g_autoptr(GError) error = NULL;
    if (resize_requested && !document_resize(canvas->document, margins, &error)) {
        ui_toast(ui, "%s", error->message);
    }
    canvas_sync_origin(canvas);
    return done ? EDITOR_MENU : EDITOR_NONE;
}
