#include "editor/toolbars.h"

#include <math.h>

#include "editor/palette.h"

enum { TOP = 52, SIDE = 228, FOOTER = 40, PAD = 14, PALETTE_COLUMNS = 5, GAP = 6 };

// Each icon is a line through points on a square of 24 units.
static const struct {
    const char *name;
    int count;
    Vec icon[8];
} tools[EDITOR_TOOL_COUNT] = {
    {"Brush", 8, {{14, 7}, {5, 16}, {4, 20}, {8, 19}, {20, 7}, {17, 4}, {14, 7}, {17, 10}}},
    {"Rectangle", 5, {{4, 6}, {20, 6}, {20, 18}, {4, 18}, {4, 6}}},
    {"Erase", 8, {{20, 19}, {8, 19}, {4, 15}, {14, 5}, {20, 11}, {12, 19}, {15, 16}, {9, 10}}},
    {"Pick", 8, {{6, 4}, {6, 18}, {10, 15}, {13, 21}, {15, 20}, {13, 14}, {18, 13}, {6, 4}}},
    {"Move the view",
     8,
     {{7, 8}, {3, 12}, {7, 16}, {3, 12}, {21, 12}, {17, 8}, {21, 12}, {17, 16}}},
    {"Play from a spot", 4, {{7, 5}, {19, 12}, {7, 19}, {7, 5}}},
};

static SDL_Color hover_colour(UiResponse response, SDL_Color fill) {
    return ui_mix(fill, response.held ? UI_SUNKEN : UI_TEXT, response.hovered ? 0.12 : 0);
}

// A mouse-only button, because the arrow keys move the cursor.
static bool button(Ui *ui, UiRect *row, const char *label, UiButtonKind kind) {
    UiRect area = ui_cut_right(row, fmax(ui_text_width(ui, UI_BODY, label) + 28, 68));
    ui_cut_right(row, 8);
    UiResponse response = {0};
    if (kind != UI_DISABLED) {
        response = ui_interact_mouse(ui, label, area);
    }
    SDL_Color text_colour = kind == UI_PRIMARY    ? UI_SUNKEN
                            : kind == UI_DISABLED ? UI_FAINT
                                                  : UI_TEXT;
    ui_fill(ui, area, 6, hover_colour(response, kind == UI_PRIMARY ? UI_ACCENT : UI_RAISED));
    ui_label(ui, area, (UiTextStyle){UI_BODY, text_colour, UI_CENTRE}, label);
    return response.activated;
}

static UiButtonKind button_kind(bool enabled) {
    return enabled ? UI_PLAIN : UI_DISABLED;
}

static EditorCommand draw_top(const Canvas *canvas, UiRect area, const ToolbarsStatus *status) {
    Ui *ui = canvas->ui;
    const Document *document = canvas->document;
    const struct {
        const char *label;
        EditorCommand command;
        UiButtonKind kind;
    } buttons[] = {{"Menu", EDITOR_MENU, UI_PLAIN},
                   {"Play", EDITOR_PLAY, UI_PRIMARY},
                   {"Save", EDITOR_SAVE, UI_PLAIN},
                   {"Map size", EDITOR_RESIZE, UI_PLAIN},
                   {"Redo", EDITOR_REDO, button_kind(document_can_redo(document))},
                   {"Undo", EDITOR_UNDO, button_kind(document_can_undo(document))}};
    ui_fill(ui, area, 0, UI_SURFACE);
    ui_fill(ui, ui_cut_bottom(&area, 1), 0, UI_BORDER);
    area = ui_inset(area, PAD, 9);
    EditorCommand command = EDITOR_NONE;
    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++) {
        command =
            button(ui, &area, buttons[i].label, buttons[i].kind) ? buttons[i].command : command;
    }
    g_autofree char *name = g_filename_display_basename(status->path);
    ui_cut_left(&area, ui_label(ui, ui_column(area, 0, 2, 0),
                                (UiTextStyle){UI_LARGE, UI_TEXT, UI_LEFT}, name) +
                           PAD);
    bool unsaved = document_is_unsaved(document);
    ui_label(ui, area, (UiTextStyle){UI_BODY, unsaved ? UI_GOLD : UI_FAINT, UI_LEFT},
             unsaved ? "Unsaved" : "Saved");
    return command;
}

static void draw_key_cap(Ui *ui, UiRect *row, EditorCommand command) {
    KeyLabel key = editor_prompt(ui_input(ui), command);
    if (*key.text) {
        UiRect cap = ui_cut_right(row, ui_key_cap_width(ui, key.text) + GAP);
        ui_key_cap(ui, vec(cap.x, cap.y + cap.h / 2), key.text);
    }
}

static UiRect draw_heading(Ui *ui, UiRect *area, const char *text) {
    UiRect row = ui_cut_top(area, 36);
    ui_label(ui, row, (UiTextStyle){UI_SMALL, UI_MUTED, UI_LEFT}, text);
    return row;
}

static EditorCommand draw_tools(const Canvas *canvas, UiRect *area) {
    Ui *ui = canvas->ui;
    UiRect heading = draw_heading(ui, area, "Tool");
    draw_key_cap(ui, &heading, EDITOR_NEXT_TOOL);
    EditorCommand command = EDITOR_NONE;
    for (EditorCommand tool = 0; tool < EDITOR_TOOL_COUNT; tool++) {
        UiRect row = ui_inset(ui_cut_top(area, 33), 0, 1);
        UiResponse response = ui_interact_mouse(ui, tools[tool].name, row);
        bool chosen = tool == canvas->tool;
        ui_fill(ui, row, 6,
                hover_colour(response, chosen ? ui_mix(UI_RAISED, UI_ACCENT, 0.2) : UI_SURFACE));
        UiRect square = ui_centred(ui_cut_left(&row, 42), 24, 24);
        Vec points[G_N_ELEMENTS(tools->icon)];
        for (int i = 0; i < tools[tool].count; i++) {
            points[i] = vec_add(tools[tool].icon[i], vec(square.x, square.y));
        }
        for (int i = 1; i < tools[tool].count; i++) {
            ui_line(ui, points + i - 1, 2, 1.8, chosen ? UI_ACCENT : UI_MUTED);
        }
        draw_key_cap(ui, &row, tool);
        ui_label(ui, row, (UiTextStyle){UI_BODY, UI_TEXT, UI_LEFT}, tools[tool].name);
        command = response.pressed ? tool : command;
    }
    return command;
}

static void draw_palette(Canvas *canvas, UiRect area) {
    Ui *ui = canvas->ui;
    UiRect heading = draw_heading(ui, &area, "Cell"), row = {0};
    draw_key_cap(ui, &heading, EDITOR_NEXT_CELL);
    if (input_device(ui_input(ui)) == INPUT_PAD) {
        draw_key_cap(ui, &heading, EDITOR_PREVIOUS_CELL);
    }
    Cell labelled = canvas->cell;
    double side = ui_column(area, 0, PALETTE_COLUMNS, GAP).w;
    Palette palette = palette_create();
    for (int i = 0; i < palette.count; i++) {
        Cell cell = palette.cells[i];
        row = i % PALETTE_COLUMNS ? row : ui_inset(ui_cut_top(&area, side + GAP), 0, GAP / 2.0);
        UiRect slot = ui_column(row, i % PALETTE_COLUMNS, PALETTE_COLUMNS, GAP);
        UiResponse response = ui_interact_mouse(ui, cell_kinds[cell].name, slot);
        if (response.pressed) {
            canvas_select_cell(canvas, cell);
        }
        labelled = response.hovered ? cell : labelled;
        if (cell == canvas->cell) {
            ui_fill(ui, ui_inset(slot, -2.5, -2.5), 8, UI_ACCENT);
        }
        ui_fill(ui, slot, 6, hover_colour(response, UI_BORDER));
        SDL_Rect icon = ui_to_pixels(ui, ui_centred(slot, 32, 32));
        icon.h = icon.w;
        view_draw_cell(canvas->view, cell, icon);
    }
    g_autofree char *name = g_strdup(cell_kinds[labelled].name);
    *name = g_ascii_toupper(*name);
    ui_label(ui, ui_cut_top(&area, 34), (UiTextStyle){UI_BODY, UI_TEXT, UI_LEFT}, name);
    g_autofree char *glyph = g_strdup_printf("Written as  %c", cell_kinds[labelled].glyph);
    ui_label(ui, ui_cut_top(&area, 16), (UiTextStyle){UI_SMALL, UI_FAINT, UI_LEFT}, glyph);
}

static void draw_footer(const Canvas *canvas, UiRect area) {
    Ui *ui = canvas->ui;
    const Input *input = ui_input(ui);
    const Level *level = canvas->document->level;
    GridPoint at = canvas->cursor, from = canvas->stroke.from;
    g_autofree char *position =
        canvas->stroke.active && canvas->stroke.tool == EDITOR_RECTANGLE
            ? g_strdup_printf("%d × %d cells", ABS(at.x - from.x) + 1, ABS(at.y - from.y) + 1)
            : g_strdup_printf("x %d   y %d   of %d × %d", at.x, at.y, level->width, level->height);
    ui_fill(ui, area, 0, UI_SURFACE);
    ui_fill(ui, ui_cut_top(&area, 1), 0, UI_BORDER);
    area = ui_inset(area, PAD, 0);
    ui_label(ui, ui_cut_right(&area, 230), (UiTextStyle){UI_SMALL, UI_MUTED, UI_RIGHT}, position);
    const UiPrompt prompts[] = {{editor_prompt(input, EDITOR_USE_TOOL), "Paint"},
                                {editor_prompt(input, EDITOR_ERASE), "Erase"},
                                {editor_prompt(input, EDITOR_PICK), "Pick"},
                                {editor_prompt(input, EDITOR_UNDO), "Undo"},
                                {editor_prompt(input, EDITOR_PLAY_HERE), "Play from here"},
                                {editor_prompt(input, EDITOR_PLAY), "Play"},
                                {editor_prompt(input, EDITOR_SAVE), "Save"},
                                {editor_prompt(input, EDITOR_MENU), "Menu"}};
    ui_prompts(ui, area, UI_LEFT, prompts, G_N_ELEMENTS(prompts));
}

static void draw_warning(Ui *ui, UiRect area, const char *text) {
    const UiTextStyle style = {UI_BODY, UI_TEXT, UI_LEFT};
    area = ui_inset(area, PAD, PAD);
    area.h = ui_paragraph_height(ui, area.w - 2 * PAD, style, text) + PAD;
    ui_bordered_box(ui, area, 8, UI_SURFACE, UI_GOLD);
    ui_paragraph(ui, ui_inset(area, PAD, PAD / 2.0), style, text);
}

EditorCommand toolbars_draw(Canvas *canvas, const ToolbarsStatus *status) {
    Ui *ui = canvas->ui;
    UiRect area = ui_screen(ui);
    UiRect top = ui_cut_top(&area, TOP), footer = ui_cut_bottom(&area, FOOTER);
    UiRect side = ui_cut_left(&area, SIDE);
    canvas_draw(canvas, area, status->feel);
    ui_set_toast_area(ui, area);
    if (status->warning) {
        draw_warning(ui, area, status->warning);
    }
    ui_fill(ui, side, 0, UI_SURFACE);
    ui_fill(ui, ui_cut_right(&side, 1), 0, UI_BORDER);
    side = ui_inset(side, PAD, 4);
    if (status->feel_name && !canvas->hide_arc) {
        g_autofree char *text = g_strdup_printf("Jump arc: %s", status->feel_name);
        ui_label(ui, ui_cut_bottom(&side, 32), (UiTextStyle){UI_SMALL, UI_GOLD, UI_LEFT}, text);
    }
    EditorCommand tool = draw_tools(canvas, &side);
    draw_palette(canvas, side);
    draw_footer(canvas, footer);
    EditorCommand command = draw_top(canvas, top, status);
    return tool == EDITOR_NONE ? command : tool;
}

bool toolbars_draw_testing(Ui *ui, UiRect area, bool unsaved) {
    KeyLabel key = input_prompt(ui_input(ui), ACTION_EDITOR);
    UiPrompt prompt = {*key.text ? key : input_prompt(ui_input(ui), ACTION_MENU),
                       unsaved ? "Back to painting (unsaved)" : "Back to painting"};
    UiRect pill = ui_centred(ui_cut_top(&area, 38), ui_prompts_width(ui, &prompt, 1) + 2 * PAD, 38);
    UiResponse response = ui_interact_mouse(ui, "back to painting", pill);
    ui_bordered_box(ui, pill, 8, hover_colour(response, UI_SURFACE), unsaved ? UI_GOLD : UI_BORDER);
    ui_prompts(ui, pill, UI_CENTRE, &prompt, 1);
    return response.activated;
}
