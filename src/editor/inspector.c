#include "editor/inspector.h"

#include "base/inifile.h"
#include "editor/header_text.h"
#include "editor/palette.h"
#include "editor/widgets.h"

enum { ROW = 28, LABEL = 24, GAP = 6, BUTTON = 32, HELP = 76 };

static void draw_text(Ui *ui, UiRect *area, SDL_Color colour, const char *text) {
    ui_cut_top(area, ui_paragraph(ui, *area, (UiTextStyle){UI_SMALL, colour, UI_LEFT}, text) + 10);
}

// `name` is the section's, or NULL for a glyph or for what is yet to be placed.
static void draw_title(const Canvas *canvas, UiRect *area, Cell cell, const char *name) {
    Ui *ui = canvas->ui;
    UiRect row = ui_cut_top(area, 42);
    editor_icon(canvas, ui_cut_left(&row, 42), cell, UI_BORDER);
    ui_cut_left(&row, 10);
    g_autofree char *title = palette_name(cell);
    g_autofree char *glyph = g_strdup_printf("Written as  %c", cell_kinds[cell].glyph);
    ui_label(ui, ui_cut_top(&row, 24), (UiTextStyle){UI_LARGE, UI_TEXT, UI_LEFT}, title);
    ui_label(ui, row, (UiTextStyle){UI_SMALL, UI_FAINT, UI_LEFT},
             name                       ? name
             : palette_is_section(cell) ? "Written in the header"
                                        : glyph);
    ui_cut_top(area, 10);
    draw_text(ui, area, UI_MUTED, palette_help(cell));
}

// Properties

// Most of a long range's track goes to its low end, where the usual values are.
static UiRange slider_range(const EntityProperty *property) {
    double span = property->max - property->min;
    double step = span <= 2 ? 0.01 : property->min < 0 && span > 200 ? 5 : span > 80 ? 0.1 : 0.05;
    return (UiRange){property->min, property->max, step,
                     property->min < 0 || span <= 10 ? 1 : log10(span) + 0.5};
}

static bool is_wide(const EntityProperty *property) {
    return property->type == PROPERTY_PATH || property->type == PROPERTY_TEXT ||
           property->type == PROPERTY_LINK;
}

static double row_height(const EntityProperty *property) {
    return ROW + GAP + (is_wide(property) ? LABEL : 0);
}

// Returns what the field holds after this frame, for the caller to free.
static char *run_field(Ui *ui, const char *id, UiRect area, const char *value) {
    char text[INIFILE_MAX_LINE];
    g_strlcpy(text, value, sizeof text);
    return g_strdup(ui_value_field(ui, id, area, text, sizeof text) ? g_strstrip(text) : value);
}

static char *run_pair(Ui *ui, const char *id, UiRect area, const char *value, bool is_size) {
    g_auto(GStrv) numbers = g_strsplit(value, " ", 2);
    for (int i = 0; i < 2; i++) {
        const char *axis = is_size ? (i ? "h" : "w") : (i ? "y" : "x");
        g_autofree char *part_id = g_strjoin(" ", id, axis, NULL);
        g_autofree char *before = numbers[i];
        UiRect field = ui_column(area, i, 2, 6);
        ui_label(ui, ui_cut_left(&field, 15), (UiTextStyle){UI_SMALL, UI_FAINT, UI_LEFT}, axis);
        numbers[i] = run_field(ui, part_id, field, before);
    }
    return g_strjoinv(" ", numbers);
}

// Returns the property's text after this frame, for the caller to free. It may change the entity.
static char *run_row(Ui *ui, UiRect area, Entity *entity, const EntityProperty *property) {
    void *value = entity_property(entity, property);
    g_autofree char *id = g_strconcat("property ", property->key, NULL);
    g_autofree char *label = palette_title(property->key);
    area.h -= GAP;
    ui_label(ui, is_wide(property) ? ui_cut_top(&area, LABEL) : ui_cut_left(&area, 76),
             (UiTextStyle){UI_SMALL, UI_TEXT, UI_LEFT}, label);
    if (property->type == PROPERTY_FLAG) {
        ui_toggle(ui, id, ui_cut_right(&area, 48), value);
        return header_text_value(entity, property);
    }
    if (property->type == PROPERTY_CHOICE) {
        int count = 0;
        while (property->choices[count]) {
            count++;
        }
        ui_selector(ui, id, area, property->choices, count, value);
        return header_text_value(entity, property);
    }
    if (property->type == PROPERTY_NUMBER) {
        g_autofree char *slider = g_strconcat("slider ", property->key, NULL);
        ui_slider(ui, slider, ui_cut_left(&area, area.w - 58), slider_range(property), value);
        ui_cut_left(&area, 2);
    }
    g_autofree char *text = header_text_value(entity, property);
    return property->type == PROPERTY_POINT || property->type == PROPERTY_SIZE
               ? run_pair(ui, id, area, text, property->type == PROPERTY_SIZE)
               : run_field(ui, id, area, text);
}

// A glyph gets a section when one of its properties is changed.
static void set_property(Canvas *canvas, Item *item, const char *key, const char *value) {
    Item before = *item;
    g_autoptr(GError) error = NULL;
    if (!item_make_section(canvas->document, item, &error) ||
        !document_set_property(canvas->document, (guint)item->section, key, value, &error)) {
        canvas_show_error(canvas, error);
        if (before.section < 0) {
            document_cancel_step(canvas->document);
            *item = before;
        }
    }
}

static void draw_property_help(Ui *ui, UiRect area, const EntityProperty *property) {
    g_autofree char *title = palette_title(property->key);
    g_autofree char *text = g_strdup_printf("%s: %s", title, property->help);
    ui_clip(ui, &area);
    draw_text(ui, &area, UI_MUTED, text);
    ui_clip(ui, NULL);
}

static void draw_properties(Canvas *canvas, UiRect area, Item *item) {
    Ui *ui = canvas->ui;
    g_auto(Entity) entity = item_entity(canvas->document->level, *item);
    double height = 0;
    ENTITY_FOR_EACH_PROPERTY(&entity) {
        height += row_height(property);
    }
    UiRect list = ui_cut_top(&area, fmin(height, area.h - HELP));
    UiRect rows = ui_scroll_begin(ui, list, height, &canvas->inspector_scroll);
    const EntityProperty *hovered = NULL;
    ENTITY_FOR_EACH_PROPERTY(&entity) {
        UiRect row = ui_cut_top(&rows, row_height(property));
        hovered = ui_mouse_in(ui, row) ? property : hovered;
        g_autofree char *before = header_text_value(&entity, property);
        g_autofree char *after = run_row(ui, row, &entity, property);
        if (!g_str_equal(before, after)) {
            set_property(canvas, item, property->key, after);
        }
    }
    ui_scroll_end(ui);
    ui_cut_top(&area, GAP);
    if (hovered && hovered->help) {
        draw_property_help(ui, area, hovered);
    }
    // All of one drag along a slider is one step.
    if (!ui_is_dragging(ui) && !canvas->stroke.active) {
        document_commit_step(canvas->document);
    }
}

// Without a selection

static const char *placement_hint(Cell cell) {
    if (!palette_is_section(cell)) {
        int type = cell_entity_type(cell);
        return type >= 0 && entity_kinds[type]->bounds
                   ? "Click or drag to paint. Select one to change its properties."
                   : "Click or drag to paint. The right button erases.";
    }
    g_auto(Entity) entity = entity_create((EntityType)cell_entity_type(cell));
    return properties_find(&entity, PROPERTY_PATH, 0)
               ? "Drag from where it starts to where it goes."
               : "Click to place one, or drag over the cells that it should fill.";
}

static void draw_tool_help(const Canvas *canvas, UiRect area) {
    static const char *const help[EDITOR_TOOL_COUNT][4] = {
        [EDITOR_SELECT] = {"Select",
                           "Click an entity, or drag a box round several. Shift adds to "
                           "the selection.",
                           "Drag it to move it, or drag a handle to reshape or link it. Ctrl gives "
                           "finer steps.",
                           "Ctrl+C copies, and Ctrl+V pastes at the pointer."},
        [EDITOR_ERASER] = {"Erase", "Drag over cells to empty them, or click an entity."},
        [EDITOR_PICKER] = {"Pick", "Click something in the level to place more of it."},
        [EDITOR_PAN] = {"Pan", "Drag to move the view. The middle button does so with any tool."},
        [EDITOR_PLAY_TOOL] = {"Play from a spot", "Click where the hero should begin."},
    };
    const char *const *lines = help[canvas->tool];
    if (!lines[0]) {
        draw_title(canvas, &area, canvas->cell, NULL);
        draw_text(canvas->ui, &area, UI_ACCENT, placement_hint(canvas->cell));
        return;
    }
    ui_label(canvas->ui, ui_cut_top(&area, 24), (UiTextStyle){UI_LARGE, UI_TEXT, UI_LEFT},
             lines[0]);
    ui_cut_top(&area, 10);
    for (size_t i = 1; i < G_N_ELEMENTS(*help) && lines[i]; i++) {
        draw_text(canvas->ui, &area, UI_MUTED, lines[i]);
    }
}

static EditorCommand draw_buttons(Ui *ui, UiRect *area) {
    UiRect row = ui_cut_top(area, BUTTON);
    ui_cut_top(area, 12);
    bool duplicates = editor_button(ui, ui_column(row, 0, 2, 8), "Duplicate", UI_PLAIN);
    bool deletes = editor_button(ui, ui_column(row, 1, 2, 8), "Delete", UI_PLAIN);
    return duplicates ? EDITOR_DUPLICATE : deletes ? EDITOR_DELETE : EDITOR_NONE;
}

EditorCommand inspector_draw(Canvas *canvas, UiRect area) {
    Ui *ui = canvas->ui;
    const Level *level = canvas->document->level;
    if (canvas->selection->len == 0) {
        draw_tool_help(canvas, area);
        return EDITOR_NONE;
    }
    if (canvas->selection->len > 1) {
        g_autofree char *title = g_strdup_printf("%u selected", canvas->selection->len);
        ui_label(ui, ui_cut_top(&area, 24), (UiTextStyle){UI_LARGE, UI_TEXT, UI_LEFT}, title);
        ui_cut_top(&area, 10);
        draw_text(ui, &area, UI_MUTED, "Drag any of them to move them all.");
        return draw_buttons(ui, &area);
    }
    Item *item = &g_array_index(canvas->selection, Item, 0);
    draw_title(canvas, &area, item_cell(level, *item),
               item->section >= 0 ? level_entity(level, (guint)item->section)->name : NULL);
    EditorCommand command =
        item_cell(level, *item) == CELL_START ? EDITOR_NONE : draw_buttons(ui, &area);
    if (item_is_editable(level, *item)) {
        draw_properties(canvas, area, item);
    }
    return command;
}
