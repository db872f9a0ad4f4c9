#include "editor/tool_panel.h"

#include "editor/palette.h"
#include "editor/widgets.h"

enum {
    HEADING = 28,
    TOOL_ROW = 33,
    TOOLS_HEIGHT = 10 + (EDITOR_TOOL_COUNT + 1) / 2 * TOOL_ROW,
    COLUMNS = 6,
    SLOT = 34,
    PITCH = 38
};

// Each icon is a line through points on a square of 24 units.
static const struct {
    const char *name;
    int count;
    Vec icon[8];
} tools[EDITOR_TOOL_COUNT] = {
    {"Select", 8, {{6, 4}, {6, 18}, {10, 15}, {13, 21}, {15, 20}, {13, 14}, {18, 13}, {6, 4}}},
    {"Brush", 8, {{14, 7}, {5, 16}, {4, 20}, {8, 19}, {20, 7}, {17, 4}, {14, 7}, {17, 10}}},
    {"Rectangle", 5, {{4, 6}, {20, 6}, {20, 18}, {4, 18}, {4, 6}}},
    {"Erase", 8, {{20, 19}, {8, 19}, {4, 15}, {14, 5}, {20, 11}, {12, 19}, {15, 16}, {9, 10}}},
    {"Pick", 8, {{12, 3}, {6, 13}, {6, 17}, {10, 21}, {14, 21}, {18, 17}, {18, 13}, {12, 3}}},
    {"Pan", 8, {{7, 8}, {3, 12}, {7, 16}, {3, 12}, {21, 12}, {17, 8}, {21, 12}, {17, 16}}},
    {"Play from a spot", 4, {{7, 5}, {19, 12}, {7, 19}, {7, 5}}},
};

static bool draw_tool(const Canvas *canvas, UiRect area, EditorCommand tool) {
    Ui *ui = canvas->ui;
    UiResponse response = ui_interact_mouse(ui, tools[tool].name, area);
    bool chosen = tool == canvas->tool;
    ui_fill(ui, area, 6,
            editor_hover_colour(response, chosen ? ui_mix(UI_RAISED, UI_ACCENT, 0.25)
                                                 : ui_mix(UI_SURFACE, UI_RAISED, 0.6)));
    UiRect square = ui_centred(ui_cut_left(&area, 30), 24, 24);
    for (int i = 1; i < tools[tool].count; i++) {
        Vec stroke[] = {vec_add(tools[tool].icon[i - 1], vec(square.x, square.y)),
                        vec_add(tools[tool].icon[i], vec(square.x, square.y))};
        ui_line(ui, stroke, 2, 1.8, chosen ? UI_ACCENT : UI_MUTED);
    }
    ui_label(ui, area, (UiTextStyle){UI_SMALL, UI_TEXT, UI_LEFT}, tools[tool].name);
    ui_label(ui, ui_inset(area, 7, 0), (UiTextStyle){UI_SMALL, UI_FAINT, UI_RIGHT},
             editor_prompt(ui_input(ui), tool).text);
    return response.pressed;
}

// Draws the command's key at the right of the row, and takes that part off.
static void draw_key_cap(Ui *ui, UiRect *row, EditorCommand command) {
    KeyLabel key = editor_prompt(ui_input(ui), command);
    if (*key.text) {
        UiRect cap = ui_cut_right(row, ui_key_cap_width(ui, key.text) + 4);
        ui_key_cap(ui, vec(cap.x + 4, cap.y + cap.h / 2), key.text);
    }
}

static EditorCommand draw_tools(const Canvas *canvas, UiRect area) {
    EditorCommand command = EDITOR_NONE;
    UiRect row = ui_cut_top(&area, 6);
    for (EditorCommand tool = 0; tool < EDITOR_TOOL_COUNT; tool++) {
        row = tool % 2 ? row : ui_inset(ui_cut_top(&area, TOOL_ROW), 0, 2);
        bool alone = tool % 2 == 0 && tool + 1 == EDITOR_TOOL_COUNT;
        UiRect place = row;
        if (tool % 2 == 0 && !alone) {
            place = ui_cut_left(&row, 124);
            ui_cut_left(&row, 4);
        }
        if (draw_tool(canvas, place, tool)) {
            command = tool;
        }
    }
    draw_key_cap(canvas->ui, &row, EDITOR_NEXT_TOOL);
    return command;
}

static UiRect slot_at(const Palette *palette, int index) {
    bool ground = index < palette->ground_count;
    int ground_rows = (palette->ground_count + COLUMNS - 1) / COLUMNS;
    int place = ground ? index : index - palette->ground_count;
    int row = place / COLUMNS + (ground ? 0 : ground_rows);
    return (UiRect){place % COLUMNS * PITCH,
                    TOOLS_HEIGHT + (ground ? 1 : 2) * HEADING + row * PITCH, SLOT, SLOT};
}

UiRect tool_panel_slot(Cell cell) {
    Palette palette = palette_create();
    return slot_at(&palette, palette_index(&palette, cell));
}

static void draw_heading(Ui *ui, UiRect row, bool ground) {
    ui_label(ui, row, (UiTextStyle){UI_SMALL, UI_MUTED, UI_LEFT}, ground ? "Ground" : "Entities");
    if (ground) {
        row.y -= 2;
        draw_key_cap(ui, &row, EDITOR_NEXT_CELL);
    }
    if (ground && input_device(ui_input(ui)) == INPUT_PAD) {
        draw_key_cap(ui, &row, EDITOR_PREVIOUS_CELL);
    }
}

static void draw_palette(Canvas *canvas, UiRect area) {
    Ui *ui = canvas->ui;
    Palette palette = palette_create();
    bool paints = canvas->tool == EDITOR_BRUSH || canvas->tool == EDITOR_RECTANGLE;
    int hovered = -1;
    for (int i = 0; i < palette.count; i++) {
        Cell cell = palette.cells[i];
        UiRect slot = slot_at(&palette, i);
        slot.x += area.x;
        slot.y += area.y;
        if (i == 0 || i == palette.ground_count) {
            draw_heading(ui, (UiRect){area.x, slot.y - HEADING, area.w, HEADING}, i == 0);
        }
        g_autofree char *id = g_strdup_printf("palette %d", cell);
        UiResponse response = ui_interact_mouse(ui, id, slot);
        if (response.pressed) {
            canvas_select_cell(canvas, cell);
        }
        hovered = response.hovered ? i : hovered;
        if (cell == canvas->cell) {
            ui_fill(ui, ui_inset(slot, -2.5, -2.5), 7, paints ? UI_ACCENT : UI_FAINT);
        }
        editor_icon(canvas, slot, cell, editor_hover_colour(response, UI_BORDER));
    }
    if (hovered >= 0) {
        g_autofree char *name = palette_name(palette.cells[hovered]);
        UiRect row = {area.x, area.y + slot_at(&palette, hovered).y, area.w + 14, SLOT};
        editor_tooltip(ui, row, name, palette_help(palette.cells[hovered]));
    }
}

EditorCommand tool_panel_draw(Canvas *canvas, UiRect area) {
    EditorCommand command = draw_tools(canvas, area);
    draw_palette(canvas, area);
    return command;
}
