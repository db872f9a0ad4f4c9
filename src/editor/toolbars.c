#include "editor/toolbars.h"

#include <math.h>

#include "editor/inspector.h"
#include "editor/overlay.h"
#include "editor/tool_panel.h"
#include "editor/widgets.h"

enum { TOP = 52, LEFT = 252, RIGHT = 260, FOOTER = 40, PAD = 14 };

// Takes it off the right of the row.
static bool button(Ui *ui, UiRect *row, const char *label, double width, UiButtonKind kind) {
    UiRect area = ui_cut_right(row, width);
    ui_cut_right(row, 8);
    return editor_button(ui, area, label, kind);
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
        int width;
        UiButtonKind kind;
    } buttons[] = {{"Menu", EDITOR_MENU, 72, UI_PLAIN},
                   {"Play", EDITOR_PLAY, 68, UI_PRIMARY},
                   {"Save", EDITOR_SAVE, 68, UI_PLAIN},
                   {canvas_solve_label(canvas), EDITOR_SOLVE, 116, UI_PLAIN},
                   {canvas->run ? "Put back" : "Run bodies", EDITOR_RUN_BODIES, 108, UI_PLAIN},
                   {"Map size", EDITOR_RESIZE, 92, UI_PLAIN},
                   {"Redo", EDITOR_REDO, 68, button_kind(document_can_redo(document))},
                   {"Undo", EDITOR_UNDO, 68, button_kind(document_can_undo(document))}};
    ui_fill(ui, area, 0, UI_SURFACE);
    ui_fill(ui, ui_cut_bottom(&area, 1), 0, UI_BORDER);
    area = ui_inset(area, PAD, 9);
    EditorCommand command = EDITOR_NONE;
    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++) {
        command = button(ui, &area, buttons[i].label, buttons[i].width, buttons[i].kind)
                      ? buttons[i].command
                      : command;
    }
    g_autofree char *name = g_filename_display_basename(status->path);
    ui_cut_left(&area, ui_label(ui, (UiRect){area.x, area.y, area.w - 90, area.h},
                                (UiTextStyle){UI_LARGE, UI_TEXT, UI_LEFT}, name) +
                           PAD);
    bool unsaved = document_is_unsaved(document);
    ui_label(ui, area, (UiTextStyle){UI_BODY, unsaved ? UI_GOLD : UI_FAINT, UI_LEFT},
             unsaved ? "Unsaved" : "Saved");
    return command;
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
    ui_label(ui, ui_cut_right(&area, 190), (UiTextStyle){UI_SMALL, UI_MUTED, UI_RIGHT}, position);
    const UiPrompt prompts[] = {{editor_prompt(input, EDITOR_USE_TOOL), "Use tool"},
                                {editor_prompt(input, EDITOR_ERASE), "Erase"},
                                {editor_prompt(input, EDITOR_UNDO), "Undo"},
                                {editor_prompt(input, EDITOR_PLAY_HERE), "Play from here"},
                                {editor_prompt(input, EDITOR_PLAY), "Play"},
                                {editor_prompt(input, EDITOR_RUN_BODIES), "Run bodies"},
                                {editor_prompt(input, EDITOR_SOLVE), "Solve"},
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

// Draws what the solver says at the bottom of `area`, and takes that part off.
static void draw_search(const Canvas *canvas, UiRect *area, const char *feel_name) {
    Ui *ui = canvas->ui;
    const Solution *solution = route_search_solution(canvas->search);
    g_autofree char *answer = route_search_describe(canvas->search);
    g_autofree char *text = canvas->search_is_stale
                                ? g_strdup("The level or the feel has changed since this search.")
                            : feel_name ? g_strdup_printf("%s Feel: %s.", answer, feel_name)
                                        : g_strdup(answer);
    SDL_Color colour = !solution || canvas->search_is_stale ? UI_BORDER
                       : solution->end == SOLVE_FOUND       ? OVERLAY_ROUTE
                                                            : UI_DANGER;
    const UiTextStyle style = {UI_BODY, UI_TEXT, UI_CENTRE};
    double width = fmin(ui_text_width(ui, UI_BODY, text) + 4, area->w - 4 * PAD);
    double height = ui_paragraph_height(ui, width, style, text);
    ui_cut_bottom(area, PAD);
    UiRect box = ui_centred(ui_cut_bottom(area, height + PAD), width, height);
    ui_bordered_box(ui, ui_inset(box, -PAD, -PAD / 2.0), 8, UI_SURFACE, colour);
    ui_paragraph(ui, box, style, text);
}

static EditorCommand draw_right(Canvas *canvas, UiRect area, const ToolbarsStatus *status) {
    Ui *ui = canvas->ui;
    ui_fill(ui, area, 0, UI_SURFACE);
    ui_fill(ui, ui_cut_left(&area, 1), 0, UI_BORDER);
    area = ui_inset(area, PAD, PAD);
    if (status->feel_name && !canvas->hide_arc && canvas->tool != EDITOR_SELECT) {
        g_autofree char *text = g_strdup_printf("Jump arc: %s", status->feel_name);
        ui_label(ui, ui_cut_bottom(&area, 20), (UiTextStyle){UI_SMALL, UI_GOLD, UI_LEFT}, text);
    }
    return inspector_draw(canvas, area);
}

EditorCommand toolbars_draw(Canvas *canvas, const ToolbarsStatus *status) {
    Ui *ui = canvas->ui;
    UiRect area = ui_screen(ui);
    UiRect top = ui_cut_top(&area, TOP), footer = ui_cut_bottom(&area, FOOTER);
    UiRect left = ui_cut_left(&area, LEFT), right = ui_cut_right(&area, RIGHT);
    ui_show_focus(ui, false);
    // The side panel comes first, so that what was typed there is kept whatever is clicked next.
    EditorCommand from_right = draw_right(canvas, right, status);
    canvas_draw(canvas, area, status->feel, status->elapsed);
    if (canvas->search) {
        draw_search(canvas, &area, status->feel_name);
    }
    ui_set_toast_area(ui, area);
    if (status->warning) {
        draw_warning(ui, area, status->warning);
    }
    draw_footer(canvas, footer);
    EditorCommand from_top = draw_top(canvas, top, status);
    ui_fill(ui, left, 0, UI_SURFACE);
    ui_fill(ui, ui_cut_right(&left, 1), 0, UI_BORDER);
    EditorCommand from_left = tool_panel_draw(canvas, ui_inset(left, PAD - 0.5, 4));
    return from_left != EDITOR_NONE ? from_left : from_right != EDITOR_NONE ? from_right : from_top;
}

bool toolbars_draw_testing(Ui *ui, UiRect area, bool unsaved) {
    KeyLabel key = input_prompt(ui_input(ui), ACTION_EDITOR);
    UiPrompt prompt = {*key.text ? key : input_prompt(ui_input(ui), ACTION_MENU),
                       unsaved ? "Back to editing (unsaved)" : "Back to editing"};
    UiRect pill = ui_centred(ui_cut_top(&area, 38), ui_prompts_width(ui, &prompt, 1) + 2 * PAD, 38);
    UiResponse response = ui_interact_mouse(ui, "back to editing", pill);
    ui_bordered_box(ui, pill, 8, editor_hover_colour(response, UI_SURFACE),
                    unsaved ? UI_GOLD : UI_BORDER);
    ui_prompts(ui, pill, UI_CENTRE, &prompt, 1);
    return response.activated;
}
