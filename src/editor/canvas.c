// The camera, the cursor and the tools.
#include "editor/canvas.h"

#include <math.h>
#include <string.h>

#include "editor/palette.h"
#include "editor/select_tool.h"

// Screen pixels per tile.
static const double zooms[] = {8, 12, 16, 24, 32, 48, 64, 96};

static GridPoint clamp_to_level(const Level *level, GridPoint at) {
    return (GridPoint){CLAMP(at.x, 0, level->width - 1), CLAMP(at.y, 0, level->height - 1)};
}

Canvas canvas_create(Ui *ui, View *view, Document *document, Vec feet) {
    Canvas canvas = {.ui = ui,
                     .view = view,
                     .document = document,
                     .tool = EDITOR_BRUSH,
                     .cell = CELL_SOLID,
                     .selection = g_array_new(false, false, sizeof(Item)),
                     .drag.selection = g_array_new(false, false, sizeof(Item))};
    canvas.camera = (ViewFreeCamera){vec(feet.x, feet.y + 3), 32 * ui_scale(ui)};
    canvas.camera.scale = fmax(round(canvas.camera.scale / 8) * 8, zooms[0]);
    canvas_go_to(&canvas, feet);
    return canvas;
}

void canvas_clear_preview(Canvas *canvas) {
    g_clear_pointer(&canvas->arc, jump_arc_destroy);
    g_clear_pointer(&canvas->idle_sim, sim_destroy);
    g_clear_pointer(&canvas->preview, preview_destroy);
}

// Drops all that refers to the document.
static void forget_document(Canvas *canvas) {
    canvas_clear_preview(canvas);
    g_clear_pointer(&canvas->run, body_run_destroy);
    g_clear_pointer(&canvas->search, route_search_destroy);
    g_clear_error(&canvas->drag.error);
    canvas->drag.type = DRAG_NONE;
    g_array_set_size(canvas->selection, 0);
}

void canvas_clear(Canvas *canvas) {
    forget_document(canvas);
    g_clear_pointer(&canvas->clipboard, clipboard_destroy);
    g_array_unref(canvas->selection);
    g_array_unref(canvas->drag.selection);
}

void canvas_show_error(const Canvas *canvas, const GError *error) {
    const char *path = canvas->document->level->path;
    const char *after_path =
        error->message + (g_str_has_prefix(error->message, path) ? strlen(path) : 0);
    const char *cause = strstr(after_path, ": ");
    cause = cause ? cause + 2 : after_path;
    ui_toast(canvas->ui, "%c%s", g_ascii_toupper(*cause), cause + 1);
}

void canvas_set_document(Canvas *canvas, Document *document) {
    forget_document(canvas);
    canvas->stroke.active = false;
    canvas->document = document;
    canvas->origin = document->origin;
    canvas->cursor = clamp_to_level(document->level, canvas->cursor);
}

// The camera

Box canvas_visible_box(const Canvas *canvas) {
    Vec half = vec_scale(vec(canvas->viewport.w, canvas->viewport.h), 0.5 / canvas->camera.scale);
    return (Box){vec_sub(canvas->camera.centre, half), vec_add(canvas->camera.centre, half)};
}

static Vec pointer_in_world(const Canvas *canvas) {
    Box visible = canvas_visible_box(canvas);
    return vec(visible.min.x + (canvas->pointer.x - canvas->viewport.x) / canvas->camera.scale,
               visible.max.y - (canvas->pointer.y - canvas->viewport.y) / canvas->camera.scale);
}

static void pan(Canvas *canvas, Vec delta) {
    const Level *level = canvas->document->level;
    Vec centre = vec_add(canvas->camera.centre, delta);
    canvas->camera.centre =
        vec(CLAMP(centre.x, 0, level->width), CLAMP(centre.y, 0, level->height));
}

static Vec cursor_centre(const Canvas *canvas) {
    return vec(canvas->cursor.x + 0.5, canvas->cursor.y + 0.5);
}

static void scroll_to_cursor(Canvas *canvas) {
    Vec max_offset = vec_scale(box_size(canvas_visible_box(canvas)), 0.35);
    Vec offset = vec_sub(cursor_centre(canvas), canvas->camera.centre);
    pan(canvas, vec_sub(offset, vec(CLAMP(offset.x, -max_offset.x, max_offset.x),
                                    CLAMP(offset.y, -max_offset.y, max_offset.y))));
}

// Zooms one step, keeping the world point `fixed` at the same screen position.
static void zoom(Canvas *canvas, int direction, Vec fixed) {
    double before = canvas->camera.scale, after = before;
    for (size_t i = 0; i < G_N_ELEMENTS(zooms); i++) {
        if (direction > 0 ? zooms[i] > before && after == before : zooms[i] < before) {
            after = zooms[i];
        }
    }
    canvas->camera.scale = after;
    pan(canvas, vec_scale(vec_sub(fixed, canvas->camera.centre), 1 - before / after));
}

void canvas_go_to(Canvas *canvas, Vec feet) {
    canvas->cursor =
        clamp_to_level(canvas->document->level, grid_point_at(vec(feet.x, feet.y + 0.25)));
    canvas->point = cursor_centre(canvas);
    canvas->follows_mouse = false;
    scroll_to_cursor(canvas);
}

void canvas_sync_origin(Canvas *canvas) {
    const Document *document = canvas->document;
    GridPoint delta = {document->origin.x - canvas->origin.x,
                       document->origin.y - canvas->origin.y};
    canvas->origin = document->origin;
    canvas->cursor = clamp_to_level(
        document->level, (GridPoint){canvas->cursor.x + delta.x, canvas->cursor.y + delta.y});
    pan(canvas, vec(delta.x, delta.y));
    if (delta.x || delta.y) {
        canvas->point = cursor_centre(canvas);
        g_array_set_size(canvas->selection, 0);
    }
    select_tool_prune(canvas);
}

// Running and solving

void canvas_toggle_run(Canvas *canvas, const Feel *feel) {
    g_autoptr(GError) error = NULL;
    if (canvas->run) {
        g_clear_pointer(&canvas->run, body_run_destroy);
        return;
    }
    canvas->run = body_run_create(canvas->document, feel, &error);
    if (error) {
        canvas_show_error(canvas, error);
    }
}

void canvas_toggle_search(Canvas *canvas, const Feel *feel) {
    g_autoptr(GError) error = NULL;
    bool starts = !canvas->search || route_search_is_stale(canvas->search, canvas->document, feel);
    g_clear_pointer(&canvas->search, route_search_destroy);
    canvas->search = starts ? route_search_start(canvas->document, feel, &error) : NULL;
    if (error) {
        canvas_show_error(canvas, error);
    }
}

const char *canvas_solve_label(const Canvas *canvas) {
    if (!canvas->search || canvas->search_is_stale) {
        return "Solve";
    }
    return route_search_solution(canvas->search) ? "Hide route" : "Stop solving";
}

// The tools

static void set_tool(Canvas *canvas, EditorCommand tool) {
    canvas->tool = tool;
    if (tool != EDITOR_SELECT && tool != EDITOR_PAN) {
        g_array_set_size(canvas->selection, 0);
    }
}

void canvas_select_cell(Canvas *canvas, Cell cell) {
    canvas->cell = cell;
    set_tool(canvas, canvas->tool == EDITOR_RECTANGLE ? EDITOR_RECTANGLE : EDITOR_BRUSH);
}

static void pick(Canvas *canvas) {
    const Level *level = canvas->document->level;
    Item item;
    bool found = item_find_at(level, canvas->point, false, &item);
    canvas_select_cell(canvas, item_cell(level, found ? item : (Item){-1, canvas->cursor}));
}

// The point may be outside the level, where the cursor cannot follow.
static void move_cursor(Canvas *canvas, Vec point) {
    Stroke *stroke = &canvas->stroke;
    GridPoint to = grid_point_at(point);
    canvas->point = point;
    canvas->cursor = clamp_to_level(canvas->document->level, to);
    if (stroke->active && stroke->tool == EDITOR_BRUSH) {
        document_paint_line(canvas->document, stroke->from, to, stroke->cell);
        stroke->from = to;
    } else if (stroke->active && stroke->tool == EDITOR_SELECT) {
        select_tool_drag(canvas);
    }
}

void canvas_end_stroke(Canvas *canvas) {
    Stroke *stroke = &canvas->stroke;
    if (stroke->active && stroke->tool == EDITOR_SELECT) {
        select_tool_release(canvas);
    } else if (stroke->active && stroke->tool == EDITOR_RECTANGLE &&
               palette_is_section(stroke->cell)) {
        select_tool_place(canvas, stroke->from, canvas->cursor);
    } else if (stroke->active && stroke->tool == EDITOR_RECTANGLE) {
        document_paint_rectangle(canvas->document, stroke->from, canvas->cursor, stroke->cell);
    }
    stroke->active = false;
    if (canvas->document->hit_body_limit) {
        ui_toast(canvas->ui, "A level can have at most %d rigid bodies", LEVEL_MAX_BODIES);
    }
    select_tool_finish(canvas, NULL);
}

static void begin_stroke(Canvas *canvas, EditorCommand tool, bool erase, Key key) {
    canvas_end_stroke(canvas);
    GridPoint at = grid_point_at(canvas->point);
    // What is clicked while the bodies run is not where it seems, so the click only puts them back.
    if (canvas->run && (erase || (tool != EDITOR_PAN && tool != EDITOR_PLAY_TOOL))) {
        g_clear_pointer(&canvas->run, body_run_destroy);
        return;
    }
    if (tool == EDITOR_PICKER && !erase) {
        pick(canvas);
        return;
    }
    if (tool == EDITOR_PLAY_TOOL && !erase) {
        canvas->play_requested = true;
        return;
    }
    erase |= tool == EDITOR_ERASER;
    if (erase && tool != EDITOR_RECTANGLE && select_tool_erase(canvas)) {
        return;
    }
    tool = erase && tool != EDITOR_RECTANGLE ? EDITOR_BRUSH : tool;
    tool = !erase && tool == EDITOR_BRUSH && palette_is_section(canvas->cell) ? EDITOR_RECTANGLE
                                                                              : tool;
    GridPoint from = tool == EDITOR_RECTANGLE ? canvas->cursor : at;
    canvas->stroke = (Stroke){true, tool, erase ? CELL_EMPTY : canvas->cell, from, key};
    if (tool == EDITOR_BRUSH && canvas->stroke.cell != CELL_START &&
        level_cell(canvas->document->level, at.x, at.y) == CELL_START) {
        ui_toast(canvas->ui, "A level needs its start; paint it somewhere else to move it");
    }
    if (tool == EDITOR_SELECT) {
        select_tool_press(canvas);
    }
    move_cursor(canvas, canvas->point);
}

static bool update_pointer(Canvas *canvas, Vec pointer) {
    canvas->pointer = pointer;
    return SDL_PointInRect(&(SDL_Point){(int)pointer.x, (int)pointer.y}, &canvas->viewport);
}

void canvas_handle_mouse(Canvas *canvas, const SDL_Event *event, double pixels) {
    const Stroke *stroke = &canvas->stroke;
    bool dragging = stroke->active && stroke->key == KEY_NONE;
    if (event->type == SDL_MOUSEMOTION) {
        Vec before = pointer_in_world(canvas);
        bool inside =
            update_pointer(canvas, vec_scale(vec(event->motion.x, event->motion.y), pixels));
        if (dragging && stroke->tool == EDITOR_PAN) {
            pan(canvas, vec_sub(before, pointer_in_world(canvas)));
        } else if (inside || (dragging && stroke->tool != EDITOR_BRUSH)) {
            canvas->follows_mouse = true;
            move_cursor(canvas, pointer_in_world(canvas));
        }
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button <= SDL_BUTTON_RIGHT &&
               update_pointer(canvas, vec_scale(vec(event->button.x, event->button.y), pixels))) {
        canvas_end_stroke(canvas);
        canvas->follows_mouse = true;
        move_cursor(canvas, pointer_in_world(canvas));
        begin_stroke(canvas, event->button.button == SDL_BUTTON_MIDDLE ? EDITOR_PAN : canvas->tool,
                     event->button.button == SDL_BUTTON_RIGHT, KEY_NONE);
    } else if (event->type == SDL_MOUSEBUTTONUP && dragging) {
        canvas_end_stroke(canvas);
    } else if (event->type == SDL_MOUSEWHEEL && update_pointer(canvas, canvas->pointer)) {
        pan(canvas, vec(event->wheel.x * 64 / canvas->camera.scale, 0));
        if (event->wheel.y) {
            zoom(canvas, event->wheel.y, pointer_in_world(canvas));
        }
    }
}

void canvas_navigate(Canvas *canvas) {
    Ui *ui = canvas->ui;
    GridPoint delta = {ui_take_nav(ui, NAV_RIGHT) - ui_take_nav(ui, NAV_LEFT),
                       ui_take_nav(ui, NAV_UP) - ui_take_nav(ui, NAV_DOWN)};
    // Accepting uses the tool, so the side panel's widgets must not get it.
    ui_take_nav(ui, NAV_ACCEPT);
    canvas->repeat_count = input_captured(ui_input(ui)) == KEY_NONE ? canvas->repeat_count : 0;
    if (delta.x || delta.y) {
        // The cursor speeds up while a direction is held, except when painting. The pan tool always
        // moves at full speed.
        int stride = canvas->stroke.active ? 1 : MIN(1 + canvas->repeat_count / 16, 8);
        canvas->repeat_count++;
        stride = canvas->tool == EDITOR_PAN ? 8 : stride;
        GridPoint to = {canvas->cursor.x + delta.x * stride, canvas->cursor.y + delta.y * stride};
        to = clamp_to_level(canvas->document->level, to);
        canvas->follows_mouse = false;
        move_cursor(canvas, box_centre(grid_box(to, to)));
        scroll_to_cursor(canvas);
    }
}

static void step_history(Canvas *canvas, EditorCommand command) {
    guint sections = canvas->document->level->entities->len;
    (command == EDITOR_UNDO ? document_undo : document_redo)(canvas->document);
    // The selected indexes may stand for other entities.
    if (canvas->document->level->entities->len != sections) {
        g_array_set_size(canvas->selection, 0);
    }
    canvas_sync_origin(canvas);
}

void canvas_run_command(Canvas *canvas, EditorCommand command, Key key) {
    canvas_end_stroke(canvas);
    command =
        command == EDITOR_DELETE && canvas->tool != EDITOR_SELECT && canvas->selection->len == 0
            ? EDITOR_ERASE
            : command;
    if (command >= EDITOR_SELECT_ALL && command <= EDITOR_DELETE) {
        select_tool_run_command(canvas, command);
        return;
    }
    switch (command) {
    case EDITOR_NEXT_TOOL:
        set_tool(canvas, (canvas->tool + 1) % EDITOR_TOOL_COUNT);
        break;
    case EDITOR_USE_TOOL:
    case EDITOR_ERASE:
        begin_stroke(canvas, canvas->tool, command == EDITOR_ERASE, key);
        break;
    case EDITOR_PICK:
        pick(canvas);
        break;
    case EDITOR_PREVIOUS_CELL:
    case EDITOR_NEXT_CELL:
        canvas_select_cell(canvas,
                           palette_step(canvas->cell, command == EDITOR_NEXT_CELL ? 1 : -1));
        break;
    case EDITOR_UNDO:
    case EDITOR_REDO:
        step_history(canvas, command);
        break;
    case EDITOR_ZOOM_OUT:
    case EDITOR_ZOOM_IN:
        zoom(canvas, command == EDITOR_ZOOM_IN ? 1 : -1, cursor_centre(canvas));
        break;
    case EDITOR_ARC:
        canvas->hide_arc = !canvas->hide_arc;
        break;
    default:
        set_tool(canvas, command);
    }
}
